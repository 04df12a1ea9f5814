"""Bringing an encounter on stage: for good, or only in a supposed world, to ask about it.

Both play the same lines, so the fight that begins is the one that was forecast.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import count
from random import Random
from typing import Any, NamedTuple

from charpie.engine.effects import own_sheet
from charpie.engine.events import Refusal
from charpie.engine.game import Status
from charpie.engine.text.words import stem_of
from charpie.engine.world import World
from charpie.language.names import Names
from charpie.language.parser import Parsed
from charpie.language.request import bind
from charpie.language.writer import write_line
from charpie.play.apply import apply
from charpie.play.dice_source import DiceSource
from charpie.play.draft import Draft
from charpie.questions.question import Progress, Question
from charpie.questions.report import Report
from charpie.table.command import QuestionVerb
from charpie.table.service import Table
from charpie.table.verbs import vocabulary
from charpie.views.view import View


class Breed(NamedTuple):
    """Foes who differ only by their number and their wounds. The first is the model."""

    name: str
    members: tuple[int, ...]


def bestiary(world: World) -> list[Breed]:
    """Whoever is offstage, and every NPC."""
    found: dict[tuple[Any, ...], list[int]] = {}
    for who, each in world.characters.items():
        if each.npc or each.offstage:
            stem = stem_of(each.name)
            found.setdefault((stem, own_sheet(each.state), each.weapons), []).append(who)
    return [Breed(key[0], tuple(members)) for key, members in found.items()]


def standing(world: World, breed: Breed) -> list[int]:
    """Those of its NPCs who are on stage and able to fight."""
    game, members = world.game, [(who, world.characters[who]) for who in breed.members]
    able = [(who, each) for who, each in members if each.npc and not each.offstage]
    return [who for who, each in able if game.status(world.rules, each.state) is Status.UP]


def is_hurt(world: World, who: int) -> bool:
    game, state = world.game, world.characters[who].state
    return game.status(world.rules, state) is not Status.UP or game.wounds(world.rules, state) > 0


class Staging:
    """`party` against so many of each breed. `foes` then holds who those are.

    Those who stand on stage come first, as they are. If enough wait unhurt in the wings, they
    come in person; otherwise the rest are new copies.
    """

    def __init__(
        self,
        world: World,
        party: Sequence[int],
        counts: Mapping[Breed, int],
        play: Callable[[World, Parsed], World],
    ) -> None:
        self.world, self.party, self._play = world, list(party), play
        self._recall([who for who in party if world.characters[who].offstage])
        self.foes = {breed: self._muster(breed, number) for breed, number in counts.items()}

    @property
    def all_foes(self) -> list[int]:
        return [who for ids in self.foes.values() for who in ids]

    def names(self, ids: Sequence[int]) -> tuple[str, ...]:
        return tuple(self.world.characters[who].name for who in ids)

    def parsed(self, verb: str, ids: Sequence[int], **given: Any) -> Parsed:
        action = vocabulary(self.world.game).require(verb)
        known = {param.key for param in action.params}
        given = {key: each for key, each in given.items() if each is not None and key in known}
        return Parsed(action, self.names(ids), given=given)

    def play(self, verb: str, ids: Sequence[int], **given: Any) -> None:
        self.world = self._play(self.world, self.parsed(verb, ids, **given))

    def _recall(self, ids: Sequence[int]) -> None:
        if ids:
            self.play("recall", ids)

    def _muster(self, breed: Breed, number: int) -> list[int]:
        world, cast = self.world, self.world.characters
        present = [who for who in standing(world, breed) if who not in self.party][:number]
        waiting = [who for who in breed.members if cast[who].offstage and cast[who].npc]
        waiting = [who for who in waiting if not is_hurt(world, who)]
        if (missing := number - len(present)) <= len(waiting):
            # Of `Guard`, `Guard1` and `Guard2`, the first is the last to leave the bestiary.
            called = sorted(waiting, key=lambda who: cast[who].name == breed.name)[:missing]
            self._recall(called)
            return present + called
        model = cast[breed.members[0]]
        traits = {"npc": None if model.npc else True, "group": model.groups or None}
        self.play("add", (), name=(breed.name,), like=model.name, count=missing, **traits)
        return present + [who for who in self.world.characters if who not in cast]


def supposing(world: World, parsed: Parsed) -> World:
    """Play a line, and store nothing."""
    ids = count(max(world.characters, default=0) + 1)
    draft = Draft(world, DiceSource(Random(0).random), new_id=lambda name: next(ids))
    return apply(draft, bind("", parsed, draft.names)).world


def playing(table: Table, lang: str) -> Callable[[World, Parsed], World]:
    def play(world: World, parsed: Parsed) -> World:
        if refusal := table.send(write_line(parsed, world.rules, lang), lang=lang).refusal:
            raise refusal
        return table.world

    return play


def answer_in(view: View, asked: Parsed, table: Table, progress: Progress) -> Report:
    """A question about a view's world, which need not be the table's."""
    verb, names = asked.action, Names(view.characters)
    assert isinstance(verb, QuestionVerb)
    question = Question(view, names, vocabulary(view.game), table.seed, progress)
    result = table.attempt(lambda: verb.answer(question, bind("", asked, names)))
    if isinstance(result, Refusal):
        raise result
    assert isinstance(result, Report)
    return result
