"""Taking many states through a list of blows, for a rule that is declared with `adds_up`."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from charpie.engine.shortcuts import SPLITS
from charpie.odds.arrays import Numbers, grown
from charpie.odds.budget import RUN
from charpie.odds.joint import StateIndex
from charpie.odds.watched import Rule

# So many cells of the table take the memory of one state.
_CELLS_A_STATE = 100


class BlowTable:
    """The number of the state that each state becomes by taking a box, or a blow that is not split.

    A cell holds that number plus 1, and 0 until the rule has been run for it. Row 0 stays empty.
    """

    def __init__(self, state_index: StateIndex, rule: Rule, sheet: Any) -> None:
        self._index, self._ctx, self._rule = state_index, state_index.explorer, rule
        self._sheet = sheet
        self._rows: dict[Any, int] = {}
        self._boxes: set[Any] = set()
        self._after: Numbers = np.zeros((1, 1), np.int32)
        # For a state that was reached by taking a box: that box's row, and the state before.
        self._origins: Numbers = np.zeros((2, 1), np.int32)

    def take(
        self, blows: Mapping[Any, float], chances: Mapping[int, float]
    ) -> Iterator[tuple[int, float]]:
        """Each state number after one of the blows, with its chance."""
        reached: dict[Any, NDArray[Any]] = {None: np.array(list(chances))}
        shares, totals = np.array(list(chances.values())), np.zeros(0)
        self._ctx.budget.hold(len(blows) * len(chances) // _CELLS_A_STATE)
        for blow, (smaller, last) in self._chain(blows).items():
            reached[blow] = self._step(last, reached[smaller])
            added = np.bincount(reached[blow], shares * blows[blow])
            totals = grown(totals, len(added))
            totals[: len(added)] += added
            self._ctx.budget.spend(RUN + (len(chances) + len(added) // 100) // 4)
        numbers = np.flatnonzero(totals)
        return zip(numbers.tolist(), totals[numbers].tolist(), strict=True)

    def _chain(self, blows: Mapping[Any, float]) -> dict[Any, tuple[Any, Any]]:
        """Each blow as an earlier one of them, or `None`, and what is left to take after that."""
        chain: dict[Any, tuple[Any, Any]] = {}
        for blow in blows:
            links = {}
            while blow is not None and blow not in chain:
                parts = SPLITS[self._rule](self._ctx.rules, self._sheet, blow)
                if parts:
                    # A blow that is made of boxes can come in any order too.
                    self._boxes.update((blow, parts[1]))
                links[blow] = parts if parts and parts[0] in blows else (None, blow)
                blow = links[blow][0]
            chain.update(reversed(links.items()))
        return chain

    def _step(self, blow: Any, numbers: NDArray[Any]) -> NDArray[Any]:
        ctx, index, states = self._ctx, self._index, self._index.states
        row = self._rows.setdefault(blow, len(self._rows) + 1)
        ctx.budget.hold(len(self._rows) * len(states) // _CELLS_A_STATE)
        after = self._after = grown(self._after, row + 1, len(states))
        origins = self._origins = grown(self._origins, 2, len(states))
        new = numbers[after[row, numbers] == 0]
        if blow in self._boxes:
            # The order of two boxes does not matter, and the other order is often known.
            other, before = origins[:, new]
            between = after[row, before]
            after[row, new] = np.where(between > 0, after[other, between - 1], 0)
            new = new[after[row, new] == 0]
        unknown = sorted(set(new.tolist()))
        ctx.budget.spend(RUN * len(unknown))
        rule, known = self._rule, len(states)
        found = np.array([index[rule(ctx, states[number], blow)] for number in unknown], np.int32)
        after[row, unknown] = found + 1
        if blow in self._boxes:
            origins = self._origins = grown(origins, 2, len(states))
            fresh = found >= known
            origins[0, found[fresh]] = row
            origins[1, found[fresh]] = np.array(unknown, np.int32)[fresh]
        reached: NDArray[Any] = after[row, numbers] - 1
        return reached
