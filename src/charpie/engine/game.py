"""What a game provides. `docs/adding-a-game.md` walks through it."""

import sys
import tomllib
from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Generic, TypeVar, get_type_hints

from msgspec.structs import fields as fields_of
from msgspec.structs import replace

from charpie.engine.actions import Action
from charpie.engine.care import KNOWN, Simplifier
from charpie.engine.care import Care as Care
from charpie.engine.combat import Combat
from charpie.engine.context import Context
from charpie.engine.effects import effects_of
from charpie.engine.events import Msg
from charpie.engine.health import Field as Field
from charpie.engine.health import Move as Move
from charpie.engine.health import Status as Status
from charpie.engine.health import Todo as Todo
from charpie.engine.params import Param
from charpie.engine.pieces import Piece
from charpie.engine.rulings import Rulebook
from charpie.engine.supplies import SupplyKind
from charpie.engine.text.catalog import Messages, read_messages
from charpie.engine.text.words import Word
from charpie.engine.timers import Beat as Beat
from charpie.engine.timers import Timer

S = TypeVar("S")
R = TypeVar("R")

_TURN = Word("turn|tour|turns|tours")


class Game(ABC, Generic[S, R]):
    """A rule set. Its folder holds `rules.toml`, `locale/` and `example.txt`.

    The state `S` is `Frozen`, with `gm_effects` and a `sheet` that has a field for each of
    `scores`. The rules `R` are a `RuleSet` with an `ordinary` sheet, for the scores that `add` is
    not given. What few games need is in `parts.py`.
    """

    # --- What every game writes

    word: Word
    state_type: type[S]
    rules_type: type[R]
    scores: tuple[Param, ...]
    actions: tuple[Action, ...]

    @abstractmethod
    def create(self, rules: R, sheet: Any) -> S:
        """An unhurt character. May raise `Refusal` if the scores contradict one another."""

    @abstractmethod
    def kill(self, ctx: Context[S, R], state: S) -> S:
        """Dead by the GM's word."""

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

    # --- What the GM sees and changes

    # The fields that `set` can overrule.
    settable: tuple[Param, ...] = ()
    # The fields that say how badly someone is hurt, which the odds show first. The odds name a
    # field by the message `field-NAME`, and a value that is text by `NAME-VALUE`.
    headline: tuple[str, ...] = ()
    # The supplies that its actions spend.
    supplies: tuple[SupplyKind, ...] = ()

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

    def adopt(self, rules: R, state: S) -> S:
        """The state fitted to other rules than it was made under; `Refusal` if it cannot be.

        Called for everyone when a ruling changes, and for a character from another campaign.
        """
        return state

    def todo(self, rules: R, state: S) -> Sequence[Todo]:
        return ()

    # --- Time. `rest` is `None` for someone who was not told to rest.

    # Those that run out at the same second end in this order.
    timers: tuple[Timer[S, R], ...] = ()
    # The options of `rest`.
    rest_params: tuple[Param, ...] = ()

    def turn_length(self, rules: R) -> int:
        """Seconds that `next turn` lets pass before the beat; 0 if a turn has no length."""
        return 0

    def turn_span(self, rules: R) -> int:
        """The seconds of a wait that count as a turn, which a turn with no length needs too."""
        return self.turn_length(rules)

    def units(self, rules: R) -> Mapping[Word, int]:
        """The game's own units of time, in seconds: by default the turn, if it has a length."""
        return {_TURN: length} if (length := self.turn_length(rules)) else {}

    def begin_rest(self, ctx: Context[S, R], who: int, seconds: int, **options: Any) -> Hashable:
        """Like an action, it may refuse. It returns the `rest` that the methods around it get."""
        return True

    def end_rest(self, ctx: Context[S, R], state: S, seconds: int, rest: Any) -> S:
        return state

    def end_beat(self, ctx: Context[S, R], state: S, beat: Beat) -> S:
        """Called for each living character."""
        return state

    # --- Fights

    combat: Combat[S, R] | None = None

    def initiative(self, rules: R, state: S) -> int:
        """Highest first, where the GM enters none; ties keep their order."""
        return 0

    def passes(self, rules: R, state: S) -> int:
        """How many times `next` comes to this character in a turn."""
        return int(self.status(rules, state) is Status.UP)

    # --- Care

    # The options of `advise` and `prognosis` that say in what conditions care is given.
    care_params: tuple[Param, ...] = ()
    simplifier: Simplifier[S, R] = Simplifier()

    def fit(self, rules: R, state: S) -> bool:
        """Whether they have recovered, as far as the game's own rules go."""
        return self.status(rules, state) is Status.UP and not self.hurt(rules, state)

    def wounds(self, rules: R, state: S) -> float:
        """How much there is left to heal, in the game's own boxes or points."""
        return self.hurt(rules, state)

    def cares(self, rules: R, patient: S, healer: S, **options: Any) -> Sequence[Care]:
        """All that the healer could do now, the usual care first. Refused ones are dropped.

        `options` are those of `care_params` that were typed; the moves must carry them.
        For someone who treats themselves, `healer is patient`.
        """
        return ()

    def describe_care(self, rules: R, patient: S, move: Move) -> Msg | None:
        """A move of `cares` in a doctor's words, such as "operate"; by default its verb."""
        return None

    # --- What the game is made of. A game that is not a folder gives these itself.

    @property
    def name(self) -> str:
        return self.word.name

    @cached_property
    def messages(self) -> Messages:
        return Messages(partial(read_messages, folder_of(self)))

    @cached_property
    def example(self) -> str:
        """An evening in French, every roll given; or nothing."""
        script = folder_of(self) / "example.txt"
        return script.read_text("utf-8") if script.is_file() else ""

    @cached_property
    def rulebook(self) -> Rulebook:
        rules_type: Any = self.rules_type
        sheet_type = get_type_hints(rules_type)["ordinary"]
        keys = {field.name: field.encode_name for field in fields_of(sheet_type)}
        scores = ("|".join([keys[p.key], p.word.french, *p.word.spellings]) for p in self.scores)
        declared = tomllib.loads((folder_of(self) / "rules.toml").read_text("utf-8"))
        return Rulebook(declared, rules_type, tuple(map(Word, scores)))


def folder_of(game: Game[Any, Any]) -> Path:
    """Where its class is written."""
    return Path(str(sys.modules[type(game).__module__].__file__)).parent


def care_options(game: Game[S, R]) -> tuple[Param, ...]:
    """Those that need a healer: the game's own, and whether the healer is told the GM's secrets."""
    return (*game.care_params, KNOWN)


def is_fit(game: Game[S, R], rules: R, state: S) -> bool:
    """Recovered, and under no effect of the GM's that will hurt them again."""
    return game.fit(rules, state) and not any(effect.damage for effect in effects_of(state))
