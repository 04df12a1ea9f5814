"""What the rules do, kept in NumPy arrays that are filled in as fights need them."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import NDArray

from charpie.odds.arrays import Numbers, grown
from charpie.odds.budget import OverBudgetError
from charpie.odds.outcomes import Outcomes

Array = NDArray[Any]
# Calls of `ctx.change`, in order: each a rule and its arguments.
Changes = tuple[tuple[Callable[..., Any], tuple[Any, ...]], ...]
# Given the places of some fighters in an array, a number from 0 to 1 for each.
Luck = Callable[[Array], Array]

_UNKNOWN = np.iinfo(np.int32).min
_SCATTER = np.int64(0x2545F4914F6CDD1D)
_SLOTS_A_KEY, _DENSE_BITS, _MOST_BITS = 4, 22, 62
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
        self._seen, self._has_any = 0, False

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

    def has_any(self) -> bool:
        """Whether it is other than 0 for any value so far."""
        if not self._has_any and self._seen < len(self._values):
            self._has_any = bool(self.take(np.arange(self._seen, len(self._values))).any())
            self._seen = len(self._values)
        return self._has_any


class Memo:
    """A whole number for each combination of some numbered values, worked out when first needed.

    While they are few, an array has a cell for each. Past that it is a cache of a dict.
    """

    def __init__(self, work: Callable[..., int], *axes: Numbered) -> None:
        self._work, self._axes = work, [axis.values for axis in axes]
        self._known: dict[int, int] = {}
        self._bits, self._size = [0] * len(axes), 0
        self._values: Numbers = np.full(1, _UNKNOWN, np.int32)
        self._keys: Array | None = None

    def _widen(self, bits: list[int]) -> None:
        if sum(bits) > _MOST_BITS:
            raise OverBudgetError
        parts = self._parts(np.array(list(self._known), np.int64))
        self._bits = bits
        keys = self._key(parts, np.int64)
        self._known = dict(zip(keys.tolist(), self._known.values(), strict=True))
        self._lay_out()

    def _lay_out(self) -> None:
        is_sparse = sum(self._bits) > _DENSE_BITS
        size = 1 << (
            (len(self._known) * _SLOTS_A_KEY).bit_length() + 1 if is_sparse else sum(self._bits)
        )
        self._values = np.full(size, _UNKNOWN, np.int32)
        self._keys = np.full(size, -1, np.int64) if is_sparse else None
        self._keep(np.array(list(self._known), np.int64), list(self._known.values()))

    def _key(self, numbers: Sequence[Any], kind: type) -> Array:
        keys: Array = numbers[0].astype(kind)
        for own, bits in zip(numbers[1:], self._bits[1:], strict=True):
            keys <<= bits
            keys |= own
        return keys

    def _parts(self, keys: Array) -> list[Array]:
        parts = []
        for bits in self._bits[::-1]:
            parts.append(keys & (1 << bits) - 1)
            keys = keys >> bits
        return parts[::-1]

    def _slots(self, keys: Array) -> Array:
        if self._keys is None:
            return keys
        slots: Array = (keys * _SCATTER) >> 32 & len(self._keys) - 1
        return slots

    def _keep(self, keys: Array, values: list[int]) -> None:
        self._values[slots := self._slots(keys)] = values
        if self._keys is not None:
            self._keys[slots] = keys

    def take(self, *numbers: Any) -> Numbers:
        """An array of numbers for each axis; after the first, one number may stand for all."""
        if (size := sum(map(len, self._axes))) > self._size:
            self._size = size
            if any(
                len(axis) > 1 << bits for axis, bits in zip(self._axes, self._bits, strict=True)
            ):
                self._widen([max(len(axis).bit_length(), 3) for axis in self._axes])
        keys = self._key(numbers, np.int32 if self._keys is None else np.int64)
        found: Numbers = self._values.take(slots := self._slots(keys))
        missed = found == _UNKNOWN if self._keys is None else self._keys.take(slots) != keys
        if np.count_nonzero(missed):
            wanted = keys[missed]
            self._learn(np.array(list(set(wanted.tolist())), np.int64))
            if self._keys is None:
                found[missed] = self._values.take(wanted)
            else:
                found[missed] = list(map(self._known.__getitem__, wanted.tolist()))
        return found

    def _learn(self, keys: Array) -> None:
        known, listed = self._known, keys.tolist()
        for key, *numbers in zip(
            listed, *[part.tolist() for part in self._parts(keys)], strict=True
        ):
            if key not in known:
                known[key] = self._work(*numbers)
        self._keep(keys, [known[key] for key in listed])
        if self._keys is not None and len(known) * _SLOTS_A_KEY > len(self._keys):
            self._lay_out()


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
        self.rows = self._size = 0

    def add(self, outcomes: Iterable[Any], chances: Iterable[float]) -> int:
        bounds = np.array([*accumulate(chances)], np.float32)
        bounds[-1], start, row = 2, self._size, self.rows
        self.rows, self._size = row + 1, start + len(bounds)
        if self._size > len(self._bounds) or self.rows * _MARKS > len(self._marks):
            self.outcomes = grown(self.outcomes, len(self.outcomes), self._size)
            self._bounds = grown(self._bounds, self._size)
            self._marks = grown(self._marks, self.rows * _MARKS)
        self.outcomes[:, start : self._size] = np.array(list(outcomes), np.int32).T
        self._bounds[start : self._size] = bounds
        self._marks[row * _MARKS : self.rows * _MARKS] = start + bounds.searchsorted(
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
        self._results, self._rolled = results, Lottery(1)
        self._after = Memo(self._work, self, self.changes)

    def change(self, rule: Callable[..., Any], *args: Any) -> int:
        return self.changes.number(((rule, args),))

    def _work(self, number: int, change: int) -> int:
        """The number of the value that follows, or if that is rolled for, a row made negative."""
        if not change:
            return number
        results = self._results(self.values[number], self.changes.values[change])
        if len(results) == 1:
            return self.number(results[0][0])
        numbers = [self.number(value) for value, _ in results]
        return ~self._rolled.add(numbers, [chance for _, chance in results])

    def after(self, numbers: Array, changes: Array | int, luck: Luck | None = None) -> Numbers:
        """Only what never rolls, as a kit, can do without `luck`."""
        found = self._after.take(numbers, changes)
        if luck and self._rolled.rows and found.size and found.min() < 0:
            rolled = (found < 0).nonzero()[0]
            places = self._rolled.draw(~found.take(rolled), luck(rolled))
            found[rolled] = self._rolled.outcomes[0].take(places)
        return found
