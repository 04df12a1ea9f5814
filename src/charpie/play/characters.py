"""Making a character, and the options that describe one on a line or in a roster."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from charpie.engine import limits, params
from charpie.engine.effects import own_sheet
from charpie.engine.events import Msg, Refusal, Spelt
from charpie.engine.game import Game
from charpie.engine.params import Kind, Param
from charpie.engine.text.words import Word, find_word, spelt
from charpie.engine.world import Character, World
from charpie.language.names import check_name
from charpie.language.request import Request
from charpie.language.selectors import BUILT_IN
from charpie.language.values import write_value
from charpie.play.packs import fresh

TRAITS = (
    params.flag("npc|pnj"),
    params.flag("hidden|caché|cachée|cachés|cachées"),
    params.choice("gender|genre", ("m|m|male|masculin|h", "f|f|female|féminin"), default=None),
)
_NO_GROUP = Word("none|aucun")
GROUP = Param(Word("group|groupe|groups|groupes"), Kind.NAMES, None)
OFFSTAGE = params.flag("offstage|coulisses|en-coulisses|hors-scène")


def new_character(world: World, name: str, given: Mapping[str, Any]) -> Character[Any]:
    """`given` holds scores and `TRAITS`, by Python name; other scores are an ordinary person's."""
    game = world.game
    scores = {param.key: given[param.key] for param in game.scores if param.key in given}
    sheet = replace(world.rules.ordinary, **scores, **traits_on_sheet(world, given))
    guessed = game.rulebook.source(world.rulings, "ordinary") == "assumed"
    assumed = tuple(
        param.name
        for param in game.scores
        if guessed and param.key not in scores and getattr(sheet, param.key)
    )
    traits = {param.key: given[param.key] for param in TRAITS if param.key in given}
    return Character(name, game.create(world.rules, sheet), assumed=assumed, **traits)


def traits_on_sheet(world: World, given: Mapping[str, Any]) -> dict[str, Any]:
    """A game whose rules ask who is an NPC has a field `npc` on its sheet."""
    return {"npc": given["npc"]} if "npc" in given and hasattr(world.rules.ordinary, "npc") else {}


def score_pair(param: Param, value: Any, world: World) -> Msg:
    text = Spelt(*(write_value(param, value, world.rules, lang) for lang in ("en", "fr")))
    return Msg(
        "key-value", {"key": spelt(param.word), "value": text.en if text.en == text.fr else text}
    )


def read_groups(typed: Iterable[str]) -> tuple[str, ...]:
    groups = [check_name(name.removeprefix("@")) for name in typed if not _NO_GROUP.matches(name)]
    for group in groups:
        if find_word(BUILT_IN, group):
            raise Refusal("name-reserved", name=group)
    if len(groups) > limits.GROUPS:
        raise Refusal("too-many-groups", limit=limits.GROUPS)
    return tuple(dict.fromkeys(groups))


def copy_of(world: World, model: Character[Any], given: Mapping[str, Any]) -> Character[Any]:
    """Unhurt and on stage, with the sheet and the weapons of `model` but for what is `given`."""
    game = world.game
    scored = [param for param in game.scores if param.key in given]
    sheet = replace(own_sheet(model.state), **{param.key: given[param.key] for param in scored})
    sheet = replace(sheet, **traits_on_sheet(world, given))
    known = {param.name for param in scored}
    return Character(
        "",
        game.create(world.rules, sheet),
        assumed=tuple(name for name in model.assumed if name not in known),
        weapons=model.weapons,
        in_hand=model.in_hand,
        pack=fresh(game, model.pack),
        **{param.key: given.get(param.key, getattr(model, param.key)) for param in TRAITS},
    )


def optional(declared: tuple[Param, ...]) -> tuple[Param, ...]:
    return tuple(replace(param, default=None) for param in declared)


def option_of(request: Request, param: Param) -> Any:
    """An option's value, unless the game has a score of that name, which keeps its word."""
    return request.given.get(param.key) if param in request.action.params else None


def options_left(game: Game[Any, Any], *options: Param) -> list[Param]:
    """Those of `options` whose word the game has not taken for a score or a field."""
    taken = {each for param in (*game.scores, *game.settable) for each in param.word.spellings}
    return [option for option in options if not option.word.spellings & taken]


def example_score(game: Game[Any, Any]) -> str:
    first = next((score for score in game.scores if score.kind is Kind.INTEGER), None)
    return f"{first.name}={min(max(first.low, 5), first.high)}" if first else "hidden"
