"""All the verbs of a campaign, and the language read with them."""

from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from charpie.engine.actions import Verb
from charpie.engine.game import Game
from charpie.engine.world import World
from charpie.language.completion import Known, completions
from charpie.language.help import translated_examples
from charpie.language.parser import Parsed
from charpie.language.vocabulary import Vocabulary
from charpie.play.verbs import cast, dice, effects, fight, overruling, rulings, supplies, weapons
from charpie.table.commands import (
    amend,
    downtime,
    odds,
    proposals,
    reading,
    real_dice,
    setup,
    tally,
    telling,
    undo,
)
from charpie.table.commands.help import help_
from charpie.table.rights import may_propose, open_verbs
from charpie.views.view import View


def table_commands(game: Game[Any, Any] | None) -> tuple[Verb, ...]:
    """The verbs of every game, in the order of `help`. Some take their options from the game."""
    return (
        *((cast.add_verb(game), *overruling.verbs(game), *cast.VERBS) if game else ()),
        *((*weapons.verbs(game), *supplies.verbs(game)) if game else ()),
        *([effects.effect_verb(game)] if game else ()),
        *(downtime.verbs(game) if game else ()),
        *fight.VERBS,
        *dice.VERBS,
        *real_dice.COMMANDS,
        *proposals.COMMANDS,
        *reading.COMMANDS,
        help_,
        *telling.COMMANDS,
        tally.tally,
        *odds.commands(game),
        *undo.COMMANDS,
        *amend.COMMANDS,
        setup.game,
        rulings.rule,
        setup.rules,
    )


@lru_cache(maxsize=32)
def vocabulary(game: Game[Any, Any] | None) -> Vocabulary:
    return Vocabulary((*(game.actions if game else ()), *table_commands(game)))


def _verbs_of(world: World | None) -> Vocabulary:
    return vocabulary(world.game if world else None)


def read_line(line: str, world: World | None) -> Parsed:
    """A clean line, read under a campaign's game and rules."""
    return _verbs_of(world).read(line, world)


def examples(verb: Verb, world: World | None, lang: str) -> list[str]:
    return translated_examples(_verbs_of(world), verb, world, lang)


def verbs_open_to(view: View) -> list[Verb]:
    return open_verbs(vocabulary(view.game), view)


def verbs_to_propose(view: View) -> list[Verb]:
    """Those of which a player may propose a line."""
    return [verb for verb in vocabulary(view.game).actions if may_propose(view.viewer, verb)]


def complete(view: View, text: str) -> tuple[int, list[str]]:
    """Where the word at the end of `text` starts, and what it could be, for this viewer."""
    characters = [
        each if view.viewer.owns(who) else replace(each, weapons=())
        for who, each in view.characters.items()
    ]
    world = view.world if view.game else None
    known = Known(vocabulary(view.game), verbs_open_to(view), characters, world, view.catalog.lang)
    return completions(known, text)
