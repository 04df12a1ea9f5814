"""The parts that few games have. `combat.py` and `care.py` hold the larger ones.

A game has the part of a `Protocol` by writing its members. It holds any other in an attribute named
like its class: `upgrades = MyUpgrades()`.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Generic, Protocol, TypeVar, runtime_checkable

from msgspec import Struct

from charpie.engine.events import Msg
from charpie.engine.params import Param

S = TypeVar("S")
R = TypeVar("R")
P = TypeVar("P")
# A stored value as JSON. A key that had its default value is absent.
Stored = dict[str, Any]
_AUGMENTED = re.compile(r"(\d{1,7}) ?[(\[] ?(\d{1,7}) ?[)\]]")


def part_of(game: object, kind: type[P]) -> P:
    """The game's own, or one with the defaults."""
    return getattr(game, kind.__name__.lower(), None) or kind()


@runtime_checkable
class Secretive(Protocol[S]):
    """A game whose state holds something that its own player must not know."""

    def conceal(self, state: S) -> S:
        """The state as if its secrets had never been. All that players get is made from it."""


@runtime_checkable
class Diagnosed(Protocol[S]):
    """A game with secrets, some of which a healer can find out while a player cannot."""

    def diagnose(self, state: S) -> S:
        """The state as a healer knows it. Without this method, it is what `conceal` leaves."""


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

    def taken(self, rules: R, before: S, after: S, told: Sequence[Msg]) -> int:
        """A line's damage, where it can be more than the new boxes. `told` is what befell them."""
        return 0

    def lasting(self, rules: R, state: S) -> Sequence[Msg]:
        """Each injury that outlasts its wound."""
        return ()


@runtime_checkable
class Regenerates(Protocol):
    """A game that says how an effect heals. Otherwise its action `heal` does, given an amount."""

    def regain(self, ctx: Any, state: Any, points: int) -> Any:
        """The state with up to so many boxes or points back. It neither rolls nor refuses."""


@runtime_checkable
class Produces(Protocol[S]):
    """A game in which a timer or a beat makes supplies."""

    def produce(self, state: S) -> tuple[S, Sequence[tuple[str, int]]] | None:
        """The state without them, and what was made.

        Such a rule cannot reach the pack, so it leaves them in the state until the line ends.
        """


@runtime_checkable
class DerivesScores(Protocol):
    """A game whose sheet may leave a score at `None`."""

    def unstated_score(self, rules: Any, sheet: Any, key: str) -> int:
        """What the rules then read, from which an effect counts."""


@runtime_checkable
class Sidelines(Protocol):
    """A game in which one can be out of the fight without being down."""

    def why_down(self, state: Any) -> str:
        """`"down"`, or another word that has a message `looks-WORD`."""


class Shorthand:
    """How its players write a roster. Scores and options of `arm` go by their English name."""

    # More headers for a column: `{"passes": "IP|PI"}`.
    headers: Mapping[str, str] = {}
    # Each a stat block's header: in order, a letter and its score, or "" if the game reads none.
    initials: tuple[tuple[tuple[str, str], ...], ...] = ()
    # Columns of integers that give several scores at once.
    joined: Mapping[Param, tuple[str, ...]] = {}
    # Options of `arm` that, right after a weapon's name, are rather the end of that name.
    name_words: tuple[str, ...] = ()

    def score(self, name: str, text: str) -> str:
        """A score's cell, as `add` would take it. Of `4 (6)`, the rules use the augmented 6.

        A lower figure in brackets is something else, such as a modifier.
        """
        found = _AUGMENTED.fullmatch(text)
        return found[2] if found and int(found[2]) > int(found[1]) else text

    def options(self, name: str, text: str) -> dict[str, str]:
        """The options of `arm` that one of a weapon's figures stands for."""
        return {name: self.score(name, text)}


@runtime_checkable
class LeavesToTheGM(Protocol):
    """For a game whose text gives no odds for something that may kill."""

    def undecided(self, state: Any) -> Msg | None:
        """What the GM has yet to decide for them. A forecast supposes that nothing comes of it."""
