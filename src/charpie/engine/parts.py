"""The parts that few games have. `combat.py` and `care.py` hold the larger ones.

A game has the part of a `Protocol` by writing its members.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, Protocol, TypeVar, runtime_checkable

from msgspec import Struct

from charpie.engine.events import Msg

S = TypeVar("S")
R = TypeVar("R")
# A stored value as JSON. A key that had its default value is absent.
Stored = dict[str, Any]


@runtime_checkable
class Secretive(Protocol[S]):
    """A game whose state holds something that its own player must not know."""

    def conceal(self, state: S) -> S:
        """The state as if its secrets had never been. All that players get is made from it."""


class SheetFile(Struct, frozen=True):
    """A character read from another program's file.

    `scores` and `fields` (of `settable`) go by Python name; `remarks` are shown on import.
    """

    name: str
    scores: Mapping[str, Any]
    fields: Mapping[str, Any] = {}
    remarks: tuple[Msg, ...] = ()
    # By name, the options that `arm` would take, by Python name. The last one is in hand.
    weapons: Mapping[str, Mapping[str, Any]] = {}
    # The rounds left in those that are not full, and what is spent of the game's own supplies.
    rounds: Mapping[str, int] = {}
    spent: Mapping[str, int] = {}


@runtime_checkable
class ReadsSheets(Protocol):
    """A game that reads another program's character files."""

    # Their endings, such as ".chum".
    sheet_files: tuple[str, ...]

    def read_sheet(self, rules: Any, content: bytes, file_stem: str) -> SheetFile:
        """The character in one of them, or a `Refusal` that says what is wrong."""


class Upgrades(Generic[R]):
    """Brings what an earlier release stored up to date, as a file of that `format` is opened.

    Each method edits a value in place. It gets all those in the history, so that undo works.
    """

    def rulings(self, values: Stored, format: int) -> None:
        """The rulings' values, by key."""

    def character(self, rules: R, character: Stored, format: int) -> None:
        """A character, whose `state` is the game's. `rules` are those in force at the time."""


class Tallying(Generic[S, R]):
    """What `tally` needs to know beyond the card."""

    # The actions that count as care.
    cares: tuple[str, ...] = ("heal", "treat", "stabilise")

    def boxes(self, rules: R, state: S) -> int | None:
        """The damage that they bear, where `Game.wounds` counts more than that."""
        return None

    def lasting(self, rules: R, state: S) -> Sequence[Msg]:
        """Each injury that outlasts its wound."""
        return ()


@runtime_checkable
class Regenerates(Protocol):
    """A game that says how an effect heals. Otherwise its action `heal` does, given an amount."""

    def regain(self, ctx: Any, state: Any, points: int) -> Any:
        """The state with up to so many boxes or points back. It neither rolls nor refuses."""
