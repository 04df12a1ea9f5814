"""An optional part of a game: what a prognosis and advice need to know."""

from collections.abc import Mapping
from math import ceil, log
from typing import Any, Generic, TypeVar

from msgspec import Struct

from charpie.engine import params
from charpie.engine.health import Move

S = TypeVar("S")
R = TypeVar("R")

KNOWN = params.flag("known|connu|connue|au-courant")
# A simplifier may leave out what happens less often than this.
_NEGLIGIBLE = 1e-7


class Care(Struct, frozen=True):
    """One way for a healer to help now: a single move on the patient, to which `by` is added.

    While an `urgent` care is open, only urgent ones are weighed. One that `spends` supplies is
    given only if it gains something. One that is `aside` changes neither survival nor the time to
    be fit, so no plan weighs it.
    `if_counted` and `unless_counted` open it by the supplies that its giver counts.

    A care works at once, then keeps the healer busy for `seconds`; with `per_point`, that long for
    each point of `wounds` that it heals. One that takes no time can be given meanwhile.
    """

    moves: tuple[Move]
    urgent: bool = False
    spends: bool = False
    aside: bool = False
    seconds: int = 0
    per_point: bool = False
    if_counted: str = ""
    unless_counted: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if len(self.moves) != 1:
            raise TypeError("a Care holds one move: offer each of these as a Care of its own")

    @property
    def move(self) -> Move:
        return self.moves[0]


class Simplifier(Generic[S, R]):
    """Optional: simpler states that have the same course, so that a prognosis can merge more.

    They only make answers faster. The conformance suite compares the answers with and without.
    """

    # The messages that tell of what `essence` leaves out. The account of a long rest keeps them.
    lasting_news: tuple[str, ...] = ()

    def essence(self, state: S) -> S:
        """The state without what is only kept to be shown, such as lasting injuries."""
        return state

    def unaided(self, state: S) -> S:
        """For someone who will get no more care: without what only a healer would read."""
        return state

    def aided(self, rules: R, patient: S, healer: S, options: Mapping[str, Any]) -> S:
        """For someone who rests under the best care, from a healer who is free and unchanging."""
        return patient

    def healer(self, rules: R, state: S) -> S:
        """For a healer, who neither rests nor gets care: without what cannot change their work."""
        return self.unaided(self.essence(state))

    def is_unhurried(self, rules: R, patient: S, healer: S, options: Mapping[str, Any]) -> bool:
        """Whether the time that the next cares take makes no difference to this patient."""
        return False


def enough_tries(chance: float) -> int:
    """For a simplifier: so many tries at this chance all but surely hold a success."""
    return ceil(log(_NEGLIGIBLE) / log(1 - chance)) if chance < 1 else 1
