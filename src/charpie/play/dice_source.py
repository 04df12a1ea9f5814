"""Where a line's dice come from: answers already given, `dice=`, the program, or a question."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any

from charpie.dice import Roll
from charpie.dice.rolls import Answer, Uniform
from charpie.engine.frozen import Frozen

_ONE_DIE = re.compile(r"1?d|1F")
_KEPT = re.compile(r"\d[kd][hl]")


class Ask(Frozen):
    """A roll that a line needs: the `number`th on the `branch` of one character (0: the line's).

    That pair names it whatever the order of the answers. `who` rolls; `pool` says that the
    answer is a number of successes; `after` is the seconds since the line began.
    """

    branch: int
    number: int
    purpose: str
    dice: str
    who: int = 0
    pool: bool = False
    secret: bool = False
    after: int = 0
    in_wait: bool = False

    @property
    def place(self) -> tuple[int, int]:
        return self.branch, self.number

    @property
    def kind(self) -> str:
        """What there is to say of it. A lone `face` could be taken for a number of successes."""
        if self.pool:
            return "face" if _ONE_DIE.match(self.dice) else "successes"
        return "kept" if _KEPT.search(self.dice) else "total"


class Rolled(Frozen):
    """An answered roll; `real` if a person gave the answer."""

    ask: Ask
    answer: Answer
    real: bool = False


class Paused(Exception):
    """The line cannot go on without these rolls, none of which depends on another."""

    def __init__(self, asks: list[Ask]) -> None:
        super().__init__()
        self.asks = asks


# Dice that were thrown elsewhere, for the rolls that are theirs.
Offer = Callable[[Ask], Answer | None]


class DiceSource:
    """At a `manual` table the program rolls only the places in `delegated`; with no
    `uniform` to draw from, it rolls nothing.

    With `stop`, a wait ends where it would have asked.
    """

    def __init__(
        self,
        uniform: Uniform | None,
        given: Sequence[Answer] = (),
        *,
        manual: bool = False,
        earlier: Iterable[Rolled] = (),
        delegated: Collection[tuple[int, int]] = (),
        stop: bool = False,
        offer: Offer | None = None,
    ) -> None:
        self.left = list(reversed(given))
        self.stop = stop
        self._offer = offer
        self._uniform = uniform
        self._manual = manual
        self.earlier = tuple(earlier)
        self._earlier = {rolled.ask.place: rolled for rolled in self.earlier}
        self._delegated = delegated

    def answer(self, ask: Ask, roll: Roll[Any]) -> Rolled:
        earlier = self._earlier.get(ask.place)
        if earlier and earlier.ask == ask:
            return earlier
        if self.left:
            return Rolled(ask, self.left.pop(), True)
        if self._offer and (offered := self._offer(ask)):
            return Rolled(ask, offered, True)
        if self._uniform is None or (self._manual and ask.place not in self._delegated):
            raise Paused([ask])
        return Rolled(ask, roll.throw(self._uniform))

    def roll(self, ask: Ask, roll: Roll[Any]) -> Rolled:
        """For a roll that nobody is to be asked for, and that takes none of the dice typed."""
        left, manual, self.left, self._manual = self.left, self._manual, [], False
        try:
            return self.answer(ask, roll)
        finally:
            self.left, self._manual = left, manual
