"""The part that every game must write: making a character, and reading how they are."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from charpie.engine.context import Context
from charpie.engine.events import Msg
from charpie.engine.pieces import Piece

S = TypeVar("S")
R = TypeVar("R")


Field = bool | int | str | tuple[str, ...]


class Status(StrEnum):
    DEAD = "dead"
    DYING = "dying"
    DOWN = "down"
    UP = "up"


class Move(Struct, frozen=True):
    """An action on a character, ready to be run or written as a line; `args` by Python name."""

    verb: str
    args: Mapping[str, Any] = {}


class Todo(Struct, frozen=True):
    """Something that needs the GM, within `seconds` if urgent; `move` would deal with it."""

    message: Msg
    seconds: int | None = None
    move: Move | None = None
    # A decision of the GM's: each answer's label, and the whole move that it plays in one tap.
    choices: tuple[tuple[Msg, Move], ...] = ()


class Health(ABC, Generic[S, R]):
    # --- A character's life

    @abstractmethod
    def create(self, rules: R, sheet: Any) -> S:
        """An unhurt character. May raise `Refusal` if the scores contradict one another."""

    def resheet(self, ctx: Context[S, R], state: S, sheet: Any) -> S:
        """The same character with other scores. A game whose tracks may shrink fits the wounds."""
        stored: Any = state
        changed: S = replace(stored, sheet=sheet)
        return changed

    def unstated_score(self, rules: R, sheet: Any, key: str) -> int:
        """What the rules read for a score that is `None`, from which an effect then counts."""
        return 0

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

    def produce(self, state: S) -> tuple[S, Sequence[tuple[str, int]]] | None:
        """Supplies that a timer or a beat has made, and the state without them.

        Such a rule cannot reach the pack, so it leaves them in the state until the line ends.
        """
        return None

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

    def why_down(self, state: S) -> str:
        """A word for someone who is out of the fight but not down, with a message `looks-WORD`."""
        return "down"

    def todo(self, rules: R, state: S) -> Sequence[Todo]:
        return ()
