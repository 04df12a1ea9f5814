"""Following a plan through time: the chance of being fit, or dead, at each moment."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from charpie.odds.care.case import Ending
from charpie.odds.care.model import Floats, Integers, Model, Spread
from charpie.odds.care.outlook import Outlook

# A recovery roll can fail for ever, so ways less likely than this are let go, and counted as lost.
_NEGLIGIBLE = 1e-13
# With more ways than this at once, those a few seconds or minutes apart are followed as one.
_MOST_APART = 2_000
_CROWDED_NEGLIGIBLE = 1e-11
_GRIDS = (1, 60, 3_600)
_UNITS_PER_ROUND = 300
# In place of a choice. The chance of what a plan leaves out is already in its own loss.
_UNKNOWN, _ENDLESS, _UNPLANNED = -1, -2, -3


class _Ways(NamedTuple):
    """So many `chances` of being in `states` at `times`."""

    states: Integers
    times: Floats
    chances: Floats

    def where(self, kept: "np.ndarray[tuple[int, ...], np.dtype[np.bool_]]") -> "_Ways":
        return _Ways(self.states[kept], self.times[kept], self.chances[kept])

    def merged(self, grid: int) -> "_Ways":
        """Those in one state within the same `grid` seconds become one, at their mean time."""
        cells = np.ceil((self.times - 0.01) / grid).astype(np.int64)
        span = int(self.states.max()) + 1
        keys, places = np.unique(cells * span + self.states, return_inverse=True)
        chances = np.bincount(places, self.chances).astype(float)
        return _Ways(keys % span, np.bincount(places, self.times * self.chances) / chances, chances)


def _joined(each: list[_Ways]) -> _Ways:
    return each[0] if len(each) == 1 else _Ways(*map(np.concatenate, zip(*each, strict=True)))


def follow(
    model: Model,
    start: Spread,
    horizon: int,
    plan: Mapping[int, int] | None = None,
    endless: frozenset[int] = frozenset(),
) -> Outlook:
    """Follow `plan` as far as it goes, or else habit. From `endless` states nothing ever ends."""
    return _Follower(model, horizon, plan, endless).run(start)


class _Follower:
    """Short steps are taken before long ones, so that ways meet, and merge, before going on."""

    def __init__(
        self, model: Model, horizon: int, plan: Mapping[int, int] | None, endless: frozenset[int]
    ) -> None:
        self.model, self.horizon, self.plan, self.endless = model, horizon, plan, endless
        self.outlook = Outlook()
        self.negligible = _NEGLIGIBLE
        self._choices = np.zeros(0, np.int64)
        # By the order of magnitude of their next step.
        self._waiting: defaultdict[int, list[_Ways]] = defaultdict(list)

    def run(self, start: Spread) -> Outlook:
        states, chances = np.array(list(start), np.int64), np.array(list(start.values()))
        self._arrive(_Ways(states, np.zeros(len(states)), chances))
        budget = self.model.budget
        while self._waiting:
            held = sum([len(ways.states) for each in self._waiting.values() for ways in each])
            budget.hold(held)
            ways = self._take_all() if held <= _MOST_APART else self._take_soonest()
            budget.spend(_UNITS_PER_ROUND + len(ways.states))
            self._advance(ways)
            budget.done = max(budget.done, min(self.outlook.settled, 1.0))
        return self.outlook

    def _take_all(self) -> _Ways:
        waiting = [ways for each in self._waiting.values() for ways in each]
        self._waiting.clear()
        return _joined(waiting)

    def _take_soonest(self) -> _Ways:
        """Of the ways whose next step is shortest, those that are within a step of the first."""
        size = min(self._waiting)
        ways = _joined(self._waiting.pop(size))
        first = ways.times.argmin()
        step = self.model.durations(self._choices[ways.states[[first]]])[0]
        later = ways.times >= ways.times[first] + step
        if not (size and later.any() and len(later) > _MOST_APART):
            return ways
        self._waiting[size].append(ways.where(later))
        return ways.where(~later)

    def _advance(self, ways: _Ways) -> None:
        model, outlook = self.model, self.outlook
        ways = ways.merged(1) if len(ways.states) > _MOST_APART else ways
        rows, targets, seconds, shares = model.edges(self._choices[ways.states])
        after = _Ways(targets, ways.times[rows] + seconds, ways.chances[rows] * shares)
        sources = ways.states[rows]
        stuck = (targets == sources) & (shares > 1 - _NEGLIGIBLE)
        over = stuck | (after.times > self.horizon + 0.01)
        if over.any():
            left = _Ways(sources, ways.times[rows], after.chances)
            if model.bedside.heals_at_end:
                self._cut_short(left.where(over & ~stuck))
            self._leave(left.where(stuck if model.bedside.heals_at_end else over))
            after = after.where(~over)
        outlook.grid = max(outlook.grid, self._arrive(after, int(seconds.min())))

    def _cut_short(self, ways: _Ways) -> None:
        """A rest that heals as it ends is ended at the horizon."""
        model, bedside = self.model, self.model.bedside
        for state, time, chance in zip(*ways.merged(1), strict=True) if len(ways.states) else ():
            case, left = model.cases[state], round(self.horizon - time)
            for after, seconds, share in bedside.rest(case, left) if left else [(case, 0, 1.0)]:
                ending, wounds = bedside.ending(after), bedside.wounds(after)
                self.outlook.add(ending, round(time) + seconds, float(chance) * share, wounds)

    def _leave(self, ways: _Ways) -> None:
        self.outlook.unresolved += float(ways.chances.sum())
        self.outlook.wounds += float((self.model.wounds(ways.states) * ways.chances).sum())
        self.outlook.settled += float(ways.chances.sum())

    def _arrive(self, ways: _Ways, step: int = 0) -> int:
        """Record the ways that end, and queue the others. Returns the grid that was used."""
        model, outlook = self.model, self.outlook
        ways = ways.where(ways.chances > 0)
        if not len(ways.states):
            return 1
        for grid in _GRIDS:
            ways = ways.merged(grid)
            if len(ways.states) <= _MOST_APART or grid * 60 * 2 > step:
                break
        endings = model.endings(ways.states)
        for ending in (Ending.DEAD, Ending.FIT) if endings.any() else ():
            ended = ways.where(endings == ending)
            for time, chance, wounds in zip(
                ended.times.round().tolist(),
                ended.chances.tolist(),
                model.wounds(ended.states).tolist(),
                strict=True,
            ):
                outlook.add(ending, int(time), chance, wounds)
        if len(ways.states) > _MOST_APART:
            self.negligible = _CROWDED_NEGLIGIBLE
        going, faint = endings == 0, ways.chances < self.negligible
        outlook.lost += float(ways.chances[going & faint].sum())
        self._queue(ways.where(going & ~faint))
        return grid

    def _queue(self, ways: _Ways) -> None:
        model = self.model
        if missing := len(model) - len(self._choices):
            self._choices = np.concatenate([self._choices, np.full(missing, _UNKNOWN)])
        for state in sorted(set(ways.states[self._choices[ways.states] == _UNKNOWN].tolist())):
            choice = model.habit(state) if self.plan is None else self.plan.get(state, _UNPLANNED)
            self._choices[state] = _ENDLESS if state in self.endless else choice
        if ((choices := self._choices[ways.states]) < 0).any():
            self._leave(ways.where(choices == _ENDLESS))
            ways = ways.where(choices >= 0)
        sizes = (np.frexp(model.durations(self._choices[ways.states]))[1] + 1) // 2
        for size in sorted(set(sizes.tolist())):
            self._waiting[size].append(ways.where(sizes == size))
