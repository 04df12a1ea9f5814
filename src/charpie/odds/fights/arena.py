"""The fights of one question: which engine plays them, and what they add up to."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from math import inf
from typing import Any

import numpy as np
from msgspec.structs import replace

from charpie.engine.events import Refusal
from charpie.engine.game import Status
from charpie.engine.read_rules import ReadRules, rules_read
from charpie.engine.world import World
from charpie.odds.budget import Budget, OverBudgetError, StoppedError
from charpie.odds.care.aftermath import Aftermath, Aftermaths
from charpie.odds.explorer import Explorer
from charpie.odds.fights.lineup import Ends, Lineup, Winner
from charpie.odds.fights.many import Dice, ManyFights
from charpie.odds.fights.memory import Memory, TimerReadError
from charpie.odds.fights.plain import EveryFight, one_by_one
from charpie.odds.fights.tables import Array
from charpie.odds.findings import Findings
from charpie.odds.sampler import Sampler
from charpie.odds.solving import Effort, collector_paused
from charpie.play.time.ageing import elapse

_MOST_ENUMERATED = 3
# Fighters played at once, and states kept: together about 250 MB.
_MOST_CELLS, _MOST_STATES = 400_000, 150_000
# A move with more outcomes than this is left to the plain step, which plays fewer fights.
_MOST_OUTCOMES, _FIGHTS_ONE_BY_ONE = 20_000, 2_000
# The fights that share one set of draws.
_BLOCK = 1 << 16
# In fighters' turns: a quarter of an hour. Past a tenth of it at worst, a few fights tell first.
_LONGEST, _PILOT = 1_000_000_000, 16
_BADLY_HURT = 3


class Tally:
    """What the fights of one lineup have given so far. `kept` are the first, for their deaths."""

    def __init__(self, lineup: Lineup) -> None:
        self.lineup = lineup
        self.winners: Array = np.zeros(0, np.int8)
        self.kept: Ends | None = None
        self.is_exact = False
        self.sums = Findings().chances

    @property
    def fights(self) -> int:
        return len(self.winners)

    def mean(self, *key: object) -> float:
        return self.sums.get(key, 0.0) / (1 if self.is_exact else self.fights)

    @property
    def win(self) -> float:
        return self.mean("winner", Winner.FIRST)

    @property
    def losses(self) -> float:
        """How many of the first side are out at the end, on average."""
        return sum([self.mean(place, "out") for place in self.lineup.places(0)])

    @property
    def effort(self) -> int:
        """The fighters' turns that one fight takes."""
        turns = sum([key[1] * self.mean(*key) for key in self.sums if key[0] == "turns"])
        turns += self.lineup.turns * self.mean("winner", Winner.UNDECIDED)
        return round(turns * len(self.lineup.fighters)) + 1

    def gain_over(self, other: "Tally") -> tuple[float, float]:
        """On the same dice: how much more often the first side wins, and the 95% margin of that."""
        size = min(self.fights, other.fights)
        ours, theirs = (each.winners[:size] == Winner.FIRST for each in (self, other))
        gains = ours.astype(np.int8) - theirs
        return float(gains.mean()), float(1.96 * gains.std() / size**0.5)


class Arena:
    """Its lineups have the same `turns` and `distance`. Use it within `working`.

    `care` has the options of the care that is given afterwards.
    """

    def __init__(
        self, world: World, effort: Effort, turns: int, distance: float, care: Mapping[str, Any]
    ) -> None:
        self._care = care
        self.world, self.game, self.effort = world, world.game, effort
        self.rules: Any = ReadRules(world.rules)
        self._distance, self._horizon = distance, float(turns * world.game.turn_length(self.rules))
        self.budget = Budget(_MOST_OUTCOMES, self._report, runs=inf)
        self._memory: Memory | None = None
        self._dice: tuple[int, Dice] | None = None
        self._aftermaths: dict[tuple[int, int], Aftermaths] = {}
        # Set once the fights must be played one by one.
        self._most_fights = 0
        self._wanted = self._played = 0
        # The share of the question that is done, and that which the work in hand will bring it to.
        self._done = self.goal = self._told = 0.0

    @contextmanager
    def working(self) -> Iterator[None]:
        """Raises whatever `progress` raises."""
        try:
            with collector_paused():
                yield
        except StoppedError as stopped:
            raise stopped.cause from None

    def step(self, goal: float) -> None:
        """The work that follows brings the question up to this share."""
        self._done, self.goal, self.budget.done = self.goal, max(goal, self.goal), 0.0
        self.budget.report()

    def _report(self, share: float) -> None:
        self._told = max(self._told, self._done + share * (self.goal - self._done))
        if self.effort.progress:
            self.effort.progress(self._told)

    def exact(self, lineup: Lineup) -> Tally | None:
        """Few fights can be followed to every end, so little is spent on trying."""
        if self.effort.states and len(lineup.fighters) <= _MOST_ENUMERATED:
            budget = Budget(self.effort.states, self._report, runs=self.effort.states)
            with suppress(OverBudgetError):
                ends = EveryFight(Explorer(self.game, self.rules, budget=budget), lineup).run()
                tally = Tally(lineup)
                tally.is_exact = True
                self._add(tally, ends)
                return tally
        return None

    def sample(self, total: int, *tallies: Tally) -> None:
        """Play on until each has `total` fights. However that is split up, they are the same ones.

        Those that differ only in their orders are played together, which is quicker.
        """
        groups: dict[object, list[Tally]] = {}
        for tally in tallies:
            sides = [
                (s.aim, s.morale, [(f.who, f.priority) for f in s.fighters])
                for s in tally.lineup.sides
            ]
            groups.setdefault((tally.fights, repr(sides)), []).append(tally)
        self._wanted, self._played = sum([max(total - each.fights, 0) for each in tallies]), 0
        for group in groups.values():
            self._sample(total, group)

    def _sample(self, total: int, tallies: list[Tally]) -> None:
        first = tallies[0]
        cells = len(first.lineup.fighters) * len(tallies)
        needs_pilot = total * cells * first.lineup.turns > _LONGEST / 10
        while (left := min(total, self._most_fights or total) - first.fights) > 0:
            count = min(left, _MOST_CELLS // cells + 1, _BLOCK - first.fights % _BLOCK)
            if needs_pilot and first.fights < _PILOT:
                count = min(count, _PILOT)
            elif needs_pilot and left * first.effort * len(tallies) > _LONGEST:
                raise Refusal("odds-too-long")
            fights = range(first.fights, first.fights + count)
            if played := self._play([each.lineup for each in tallies], fights):
                self._played += count * len(tallies)
                for tally, ends in zip(tallies, played, strict=True):
                    self._add(tally, ends)

    def _play(self, lineups: list[Lineup], fights: range) -> list[Ends]:
        """Nothing, if the fights must be played again in another way."""
        budget, count, block = self.budget, len(fights), fights.start // _BLOCK

        def report(share: float) -> None:
            budget.done = (self._played + share * count * len(lineups)) / self._wanted

        if self._most_fights:
            return [self._one_by_one(lineup, fights, report) for lineup in lineups]
        if not self._memory or len(self._memory.states.values) > _MOST_STATES:
            self._memory = Memory(self.game, self.rules, budget, self._distance, self._horizon)
        if not self._dice or self._dice[0] != block:
            self._dice = block, Dice(f"{self.effort.seed}/{block}")
        try:
            ends = ManyFights(self._memory, lineups, self._dice[1], fights).play(report)
        except TimerReadError:
            self._memory, self._horizon = None, inf
        except OverBudgetError:
            self._memory, self._most_fights, budget.states = None, _FIGHTS_ONE_BY_ONE, sys.maxsize
        else:
            return [ends.part(slice(at, at + count)) for at in range(0, len(ends.winners), count)]
        return []

    def _one_by_one(self, lineup: Lineup, fights: range, report: Callable[[float], None]) -> Ends:
        sampler = Sampler(self.game, self.rules, self.budget)
        sampler.random.seed(f"{self.effort.seed}/{fights.start}")
        return one_by_one(sampler, lineup, len(fights), report)

    def _add(self, tally: Tally, ends: Ends) -> None:
        weights = np.ones(len(ends.winners)) if ends.chances is None else ends.chances
        tally.winners, sums = np.concatenate([tally.winners, ends.winners]), tally.sums
        for winner, weight in enumerate(np.bincount(ends.winners, weights).tolist()):
            sums["winner", winner] += weight
        for turn, weight in enumerate(np.bincount(ends.turns, weights * (ends.winners > 0))):
            if weight:
                sums["turns", turn] += float(weight)
        used = np.flatnonzero(np.bincount(ends.numbers.ravel()))
        marks = np.zeros((2, used[-1] + 1), bool)
        marks[:, used] = np.array([self._marks(ends.states[each]) for each in used.tolist()]).T
        for key, marked in zip(("out", "grave"), marks, strict=True):
            for place, weight in enumerate((weights @ marked[ends.numbers]).tolist()):
                sums[place, key] += weight
        if (kept := tally.kept) is None:
            tally.kept = ends
        elif kept.states is ends.states and kept.numbers.size < _MOST_CELLS:
            assert kept.lags is not None and ends.lags is not None
            tally.kept = kept._replace(
                numbers=np.concatenate([kept.numbers, ends.numbers]),
                lags=np.concatenate([kept.lags, ends.lags]),
            )

    def _marks(self, state: Any) -> tuple[bool, bool]:
        """Whether they are out, and whether gravely wounded."""
        game, rules = self.game, self.rules
        assert game.combat
        is_out = game.status(rules, state) is not Status.UP
        if (is_grave := game.combat.gravely_wounded(rules, state)) is None:
            is_grave = is_out or game.hurt(rules, state) >= _BADLY_HURT
        return is_out, is_grave

    def aftermath(self, tally: Tally, side: int, by: int = 0, *, days: bool = True) -> Aftermath:
        """Its characters are the side's `Fighter.who`."""
        ends, places = tally.kept, tally.lineup.places(side)
        assert ends
        numbers = ends.numbers[:, places.start : places.stop]
        states = list(ends.states)
        if ends.lags is not None:
            self._catch_up(states, numbers, ends.lags[:, places.start : places.stop])
        if (side, by) not in self._aftermaths:
            world = replace(self.world, rules=self.rules)
            self._aftermaths[side, by] = Aftermaths(world, by, self.effort.seed, self._care)
        ids = [fighter.who for fighter in tally.lineup.sides[side].fighters]
        self.budget.report()
        return self._aftermaths[side, by].of(ids, states, numbers, ends.chances, days=days)

    def _catch_up(self, states: list[Any], numbers: Array, lags: Array) -> None:
        """Give the dying whose timers stood still the mean time that they have lain there."""
        ctx = Sampler(self.game, self.rules, self.budget)
        ctx.set_mode(fighting=True, anyway=False)
        means = np.bincount(numbers.ravel(), lags.ravel()) / np.bincount(numbers.ravel()).clip(1)
        for number in np.flatnonzero(means >= 1).tolist():
            if self.game.status(self.rules, states[number]) is Status.DYING:
                states[number] = elapse(ctx, states[number], int(means[number]), None)

    def rules_read(self) -> set[str]:
        return rules_read(self.rules)

    def findings(self, tally: Tally) -> Findings:
        """The chances of `("winner", Winner)`, of `("turns", n)` for the fights that end, and for
        each fighter of `(place, "grave")` and `(place, "out")`."""
        findings = Findings()
        findings.chances.update({key: tally.mean(*key) for key in tally.sums})
        findings.read = self.rules_read()
        if not tally.is_exact:
            findings.samples, findings.seed = tally.fights, self.effort.seed
        return findings
