"""What the rules do, kept in NumPy arrays that are filled in as fights need them."""

from collections.abc import Callable, Hashable, Iterable
from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import NDArray

from charpie.odds.arrays import Numbers, grown
from charpie.odds.outcomes import Outcomes

Array = NDArray[Any]
# Calls of `ctx.change`, in order: each a rule and its arguments.
Changes = tuple[tuple[Callable[..., Any], tuple[Any, ...]], ...]
# Given the places of some fighters in an array, a number from 0 to 1 for each.
Luck = Callable[[Array], Array]

_UNKNOWN = np.iinfo(np.int32).min
_SCATTER = np.int64(0x2545F4914F6CDD1D)
_SLOTS_A_KEY = 8
_MARKS = 32


class Numbered:
    """Gives each distinct value a number."""

    def __init__(self, *first: Hashable) -> None:
        self.values: list[Any] = list(first)
        self._numbers: dict[Any, int] = {value: at for at, value in enumerate(first)}

    def number(self, value: Any) -> int:
        number = self._numbers.setdefault(value, len(self.values))
        if number == len(self.values):
            self.values.append(value)
        return number


class Column:
    """A whole number for each numbered value, worked out when it is first asked for."""

    def __init__(self, of: Numbered, work: Callable[[Any], int]) -> None:
        self._values, self._work = of.values, work
        self._known: Numbers = np.zeros(0, np.int32)

    def take(self, numbers: Array) -> Numbers:
        if (lacking := len(self._values) - len(self._known)) > 0:
            more = np.full(lacking + len(self._known) // 2, _UNKNOWN, np.int32)
            self._known = np.concatenate([self._known, more])
        found: Numbers = self._known.take(numbers)
        if found.size and found.min() == _UNKNOWN:
            new = list(set(numbers[found == _UNKNOWN].tolist()))
            self._known[new] = [self._work(self._values[number]) for number in new]
            found = self._known.take(numbers)
        return found


class Memo:
    """A whole number for each of many sparse keys, with an array as a cache of a dict."""

    def __init__(self, work: Callable[[int], int]) -> None:
        self._work = work
        self._known: dict[int, int] = {}
        self._resize(10)

    def _resize(self, bits: int) -> None:
        self._bits = bits
        self._keys, self._values = np.full(1 << bits, -1, np.int64), np.zeros(1 << bits, np.int32)
        self._keep(np.array(list(self._known), np.int64), list(self._known.values()))

    def _slots(self, keys: Array) -> Array:
        slots: Array = ((keys * _SCATTER).view(np.uint64) >> np.uint64(64 - self._bits)).view(
            np.int64
        )
        return slots.astype(np.intp, copy=False)

    def _keep(self, keys: Array, values: list[int]) -> None:
        slots = self._slots(keys)
        self._keys[slots], self._values[slots] = keys, values

    def take(self, keys: Array) -> Numbers:
        slots, known = self._slots(keys), self._known
        found: Numbers = self._values.take(slots)
        if (missed := (self._keys.take(slots) != keys).nonzero()[0]).size:
            wanted, places = np.unique(keys.take(missed), return_inverse=True)
            listed = wanted.tolist()
            for key in listed:
                if key not in known:
                    known[key] = self._work(key)
            values = [known[key] for key in listed]
            found[missed] = np.array(values, np.int32).take(places)
            self._keep(wanted, values)
            if len(known) * _SLOTS_A_KEY > len(self._keys):
                self._resize((len(known) * _SLOTS_A_KEY).bit_length())
        return found


def paired(high: Array, low: Array | int) -> Array:
    return high.astype(np.int64) << 32 | low


class Lottery:
    """Rows of outcomes, laid end to end. An outcome is a few whole numbers.

    A higher draw gives a later outcome, so that two tactics given the same draws fare alike.
    """

    def __init__(self, width: int) -> None:
        self.outcomes: Numbers = np.zeros((width, 0), np.int32)
        # Where each outcome's share of the draws ends.
        self._bounds = np.zeros(0, np.float32)
        # For each row, the first outcome within each equal part of the draws.
        self._marks: Numbers = np.zeros(0, np.int32)
        self._rows = self._size = 0

    def add(self, outcomes: Iterable[Any], chances: Iterable[float]) -> int:
        bounds = np.array([*accumulate(chances)], np.float32)
        bounds[-1], start, row = 2, self._size, self._rows
        self._rows, self._size = row + 1, start + len(bounds)
        if self._size > len(self._bounds) or self._rows * _MARKS > len(self._marks):
            self.outcomes = grown(self.outcomes, len(self.outcomes), self._size)
            self._bounds = grown(self._bounds, self._size)
            self._marks = grown(self._marks, self._rows * _MARKS)
        self.outcomes[:, start : self._size] = np.array(list(outcomes), np.int32).T
        self._bounds[start : self._size] = bounds
        self._marks[row * _MARKS : self._rows * _MARKS] = start + bounds.searchsorted(
            _PARTS, "right"
        )
        return row

    def draw(self, rows: Array, luck: Array) -> Numbers:
        """The place of an outcome of each row."""
        places: Numbers = self._marks.take(rows * _MARKS + (luck * _MARKS).astype(np.int32))
        short = (luck >= self._bounds.take(places)).nonzero()[0]
        while short.size:
            places[short] += 1
            short = short[luck.take(short) >= self._bounds.take(places.take(short))]
        return places


_PARTS = np.arange(_MARKS, dtype=np.float32) / _MARKS


class Changing(Numbered):
    """Numbered values, and what each numbered change makes of each. Change 0 is none."""

    def __init__(self, results: Callable[[Any, Changes], Outcomes[Any]]) -> None:
        super().__init__()
        self.changes = Numbered(())
        self._results, self._rolled, self._after = results, Lottery(1), Memo(self._work)

    def change(self, rule: Callable[..., Any], *args: Any) -> int:
        return self.changes.number(((rule, args),))

    def _work(self, key: int) -> int:
        """The number of the value that follows, or if that is rolled for, a row made negative."""
        results = self._results(self.values[key >> 32], self.changes.values[key & 0xFFFFFFFF])
        if len(results) == 1:
            return self.number(results[0][0])
        numbers = [self.number(value) for value, _ in results]
        return ~self._rolled.add(numbers, [chance for _, chance in results])

    def after(self, numbers: Array, changes: Array | int, luck: Luck) -> Numbers:
        found = self._after.take(paired(numbers, changes))
        if found.size and found.min() < 0:
            rolled = (found < 0).nonzero()[0]
            places = self._rolled.draw(~found.take(rolled), luck(rolled))
            found[rolled] = self._rolled.outcomes[0].take(places)
        return found
