"""What a game provides. `docs/adding-a-game.md` walks through it."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar, get_type_hints

from msgspec import Struct
from msgspec.structs import fields as fields_of
from msgspec.structs import replace

from charpie.engine.actions import Action
from charpie.engine.context import Context
from charpie.engine.events import Msg
from charpie.engine.params import Param
from charpie.engine.pieces import Piece
from charpie.engine.rulings import Rulebook
from charpie.engine.words import Word

S = TypeVar("S")
R = TypeVar("R")
Field = bool | int | str | tuple[str, ...]


class Status(StrEnum):
    DEAD = "dead"
    DYING = "dying"
    DOWN = "down"
    UP = "up"


class Beat(StrEnum):
    """What has just ended. An adventure or an episode first ends the shorter ones, from scene."""

    TURN = "turn"
    SCENE = "scene"
    EPISODE = "episode"
    ADVENTURE = "adventure"
    FIGHT = "fight"


class Move(Struct, frozen=True):
    """An action on a character, ready to be run or written as a line; `args` by Python name."""

    verb: str
    args: Mapping[str, Any] = {}


class Todo(Struct, frozen=True):
    """Something that needs the GM, within `seconds` if urgent; `move` would deal with it."""

    message: Msg
    seconds: int | None = None
    move: Move | None = None


class Care(Struct, frozen=True):
    """One way for a healer to help now: moves on the patient, in order, each with `by` added."""

    moves: tuple[Move, ...]


class SheetFile(Struct, frozen=True):
    """A character read from another program's file.

    `scores` and `fields` (of `settable`) go by Python name; `remarks` are shown on import.
    """

    name: str
    scores: Mapping[str, Any]
    fields: Mapping[str, Any] = {}
    remarks: tuple[Msg, ...] = ()


class Game(ABC, Generic[S, R]):
    """A rule set. Its folder holds `rules.toml`, `locale/` and `example.txt`.

    The state `S` is `Frozen` and has a `sheet`, itself `Frozen`, with a field for each of `scores`.
    The rules `R` are a `RuleSet` with an `ordinary` sheet, for the scores that `add` is not given.
    """

    word: Word
    state_type: type[S]
    rules_type: type[R]
    scores: tuple[Param, ...]
    actions: tuple[Action, ...]
    # The fields that `set` can overrule.
    settable: tuple[Param, ...] = ()
    # The options of `rest`.
    rest_params: tuple[Param, ...] = ()
    # The options of `advise` and `prognosis` that say in what conditions care is given.
    care_params: tuple[Param, ...] = ()
    # The fields that say how badly someone is hurt, which the odds show first. The odds name a
    # field by the message `field-NAME`, and a value that is text by `NAME-VALUE`.
    headline: tuple[str, ...] = ()
    # The endings, such as ".chum", of the files that `read_sheet` takes.
    sheet_files: tuple[str, ...] = ()
    # Whether `attack` is written, for skirmish forecasts.
    has_combat = False

    @property
    def name(self) -> str:
        return self.word.name

    @cached_property
    def folder(self) -> Path:
        return Path(str(sys.modules[type(self).__module__].__file__)).parent

    @cached_property
    def rulebook(self) -> Rulebook:
        rules_type: Any = self.rules_type
        sheet_type = get_type_hints(rules_type)["ordinary"]
        keys = {field.name: field.encode_name for field in fields_of(sheet_type)}
        scores = ("|".join([keys[p.key], p.word.french, *p.word.spellings]) for p in self.scores)
        return Rulebook(self.folder / "rules.toml", rules_type, tuple(map(Word, scores)))

    # --- A character's life

    @abstractmethod
    def create(self, rules: R, sheet: Any) -> S:
        """An unhurt character. May raise `Refusal` if the scores contradict one another."""

    def resheet(self, ctx: Context[S, R], state: S, sheet: Any) -> S:
        """The same character with other scores. A game whose tracks may shrink fits the wounds."""
        stored: Any = state
        changed: S = replace(stored, sheet=sheet)
        return changed

    def overrule(self, ctx: Context[S, R], state: S, values: dict[str, Any]) -> S:
        """`set`: the state with some of `settable` at these values, and all that follows.

        Like `resheet`, it may refuse, and never rolls.
        """
        stored: Any = state
        changed: S = replace(stored, **values)
        return changed

    @abstractmethod
    def kill(self, ctx: Context[S, R], state: S) -> S:
        """Dead by the GM's word."""

    def adopt(self, rules: R, state: S) -> S:
        """The state fitted to other rules than it was made under; `Refusal` if it cannot be.

        Called for everyone when a ruling changes, and for a character from another campaign.
        """
        return state

    def read_sheet(self, rules: R, content: bytes, file_stem: str) -> SheetFile:
        """The character in one of `sheet_files`, or a `Refusal` that says what is wrong."""
        raise NotImplementedError

    # --- Reading a state

    @abstractmethod
    def status(self, rules: R, state: S) -> Status: ...

    @abstractmethod
    def fields(self, rules: R, state: S) -> dict[str, Field]:
        """The JSON fields besides `status` and `scores`: `penalty` and the game's own."""

    @abstractmethod
    def draw(self, rules: R, state: S) -> Sequence[Piece]:
        """The card. Every box is on it, and every penalty with its `why`."""

    @abstractmethod
    def summary(self, rules: R, state: S) -> Msg:
        """The character in a few words, without their name or a running countdown."""

    @abstractmethod
    def hurt(self, rules: R, state: S) -> int:
        """How they look to others: 0 unhurt, 1 scratched, 2 hurt, 3 badly hurt."""

    def conceal(self, state: S) -> S:
        """The state as if its secrets had never been. All that players get is made from it."""
        return state

    def todo(self, rules: R, state: S) -> Sequence[Todo]:
        return ()

    # --- Time. `rest` is `None` for someone who was not told to rest.

    def turn_length(self, rules: R) -> int:
        """Seconds that `next turn` lets pass before the beat; 0 if a turn has no length."""
        return 0

    def units(self, rules: R) -> Mapping[Word, int]:
        """The game's own units of time, in seconds."""
        return {}

    def next_due(self, rules: R, state: S, rest: Any) -> int | None:
        """Seconds, at least 1, until a timer runs out; `None` if time changes nothing at all."""
        return None

    def elapse(self, ctx: Context[S, R], state: S, seconds: int, rest: Any) -> S:
        """Run the timers for at most `next_due` seconds, and resolve those that run out.

        Short of `next_due` it neither rolls nor speaks, and `a` then `b` equals `a + b`.
        """
        return state

    def begin_rest(self, ctx: Context[S, R], who: int, seconds: int, **options: Any) -> Hashable:
        """Like an action, it may refuse. It returns the `rest` that the methods around it get."""
        return True

    def end_rest(self, ctx: Context[S, R], state: S, seconds: int, rest: Any) -> S:
        return state

    def end_beat(self, ctx: Context[S, R], state: S, beat: Beat) -> S:
        """Called for each living character."""
        return state

    # --- Fights

    def initiative(self, rules: R, state: S) -> int:
        """Highest first, where the GM enters none; ties keep their order."""
        return 0

    def passes(self, rules: R, state: S) -> int:
        """How many times `next` comes to this character in a turn."""
        return int(self.status(rules, state) is Status.UP)

    # --- Forecasts

    def essence(self, state: S) -> S:
        """The state without what is only kept to be shown, so that a prognosis can merge more."""
        return state

    def unaided(self, state: S) -> S:
        """The same for someone who will get no more care: without what only a healer would read."""
        return state

    def fit(self, rules: R, state: S) -> bool:
        """Whether a prognosis counts them as recovered."""
        return self.status(rules, state) is Status.UP and not self.hurt(rules, state)

    def wounds(self, rules: R, state: S) -> float:
        """How much there is left to heal, in the game's own boxes or points. Advice lowers it."""
        return self.hurt(rules, state)

    def cares(self, rules: R, patient: S, healer: S, **options: Any) -> Sequence[Care]:
        """The alternatives that `advise` ranks, the plainest first. Refused ones are dropped.

        `options` are those of `care_params` that were typed; the moves must carry them.
        """
        return ()

    def attack(self, rules: R, attacker: S, foe: S) -> Move | None:
        """What a combatant does with their go in a skirmish: a move on the foe, with `by` added.

        The message `skirmish-tactic` states this tactic.
        """
        return None

    def gravely_wounded(self, rules: R, state: S) -> bool:
        return self.status(rules, state) is not Status.UP
