"""The context that follows every way in which a step can go."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any, Self, TypeVar, TypeVarTuple

from charpie.dice import Dice, Roll
from charpie.engine.events import Refusal
from charpie.engine.game import Game
from charpie.engine.supplies import NO_PACK, Pack
from charpie.odds.budget import RUN, Budget, OverBudgetError
from charpie.odds.outcomes import (
    Branch,
    ChanceContext,
    Columns,
    Ctx,
    Outcomes,
    Spreads,
    bare,
    certain,
    merged,
    mixed,
)
from charpie.odds.waiting import ChanceScheduler
from charpie.odds.watched import Target, strike
from charpie.play.game_context import Passage
from charpie.play.steps import Step
from charpie.play.time.ageing import elapse

T = TypeVar("T")
Args = TypeVarTuple("Args")

# Outcomes kept of stages: about 100 MB if all are states.
_MOST_KEPT = 300_000
_OPERATIONS_PER_STATE = 80
_VALUES_PER_STATE = 4


class ForkError(Exception):
    """Raised when a rule rolls although it was being run as one that does not."""


def distribution(dice: Dice, budget: Budget) -> dict[int, float]:
    """The chance of each value; `OverBudgetError`, before any work, if it would cost too much."""
    values, operations = dice.effort()
    budget.hold(max(values // _VALUES_PER_STATE, operations // _OPERATIONS_PER_STATE))
    return dice.distribution()


class Explorer(ChanceContext):
    """Runs a step once for each path through its rolls.

    A character's state is held as a spread of outcomes, and only becomes a fork in the path if
    the step reads it again.
    """

    def __init__(
        self,
        game: Game[Any, Any],
        rules: Any,
        *,
        budget: Budget,
        fighting: bool = False,
        anyway: bool = False,
        kept: int = _MOST_KEPT,
    ) -> None:
        super().__init__(game, rules, budget)
        self._caches = defaultdict[tuple[bool, bool], dict[Hashable, Outcomes[Any]]](dict)
        self._kept, self._most_kept = 0, kept
        self._rolling: set[Callable[..., Any]] = set()
        self._spreads: Spreads = {}
        # At each fork, the index taken and how many there are; `None` where none is expected.
        self._path: list[list[int]] | None = None
        self._depth = 0
        self._chance = 1.0
        self.set_mode(fighting=fighting, anyway=anyway)

    def set_mode(self, *, fighting: bool, anyway: bool) -> None:
        self.fighting, self.anyway = fighting, anyway
        self._cache = self._caches[fighting, anyway]

    def explore(self, step: Step, states: Mapping[int, Any]) -> Iterator[tuple[Spreads, float]]:
        """Each branch of a step: everyone's spread, and the branch's chance."""
        return ((spreads, chance) for (spreads, _), chance in self.branches(step.run, states))

    def branches(self, run: Callable[[Ctx], Any], states: Mapping[int, Any]) -> list[Branch]:
        return self._paths(self._attempt, run, certain(states))

    def _attempt(self, run: Callable[[Ctx], Any], start: Spreads) -> tuple[Spreads, Any]:
        spreads = self._spreads = start.copy()
        try:
            return spreads, run(self)
        except Refusal as refusal:
            return start, bare(refusal)

    def attempt(self, run: Callable[[Ctx], Any]) -> Any:
        before = self._spreads.copy()
        try:
            return run(self)
        except Refusal as refusal:
            self._spreads.update(before)
            return bare(refusal)

    def outcomes(self, rule: Callable[..., T], /, *args: Any) -> Outcomes[T]:
        key = (rule, args)
        found = self._cache.get(key)
        if found is None:
            found = self._paths(rule, self, *args)
            if len(found) > 1:
                chances = merged(found)
                # The chances of a sure thing may not add up to exactly 1.
                found = [*chances.items()] if len(chances) > 1 else [(found[0][0], 1.0)]
            self._keep(key, found)
        return found

    def _keep(self, key: Hashable, outcomes: Outcomes[Any]) -> None:
        self._kept += len(outcomes) + 1
        if self._kept > self._most_kept:
            self._kept = 0
            for cache in self._caches.values():
                cache.clear()
        self._cache[key] = outcomes

    def _paths(self, run: Callable[..., T], *args: Any) -> list[tuple[T, float]]:
        outer = self._path, self._depth, self._chance
        path: list[list[int]] = []
        found, budget = [], self.budget
        try:
            while True:
                budget.spend(RUN)
                self._path, self._depth, self._chance = path, 0, 1.0
                found.append((run(*args), self._chance))
                while path and path[-1][0] + 1 == path[-1][1]:
                    path.pop()
                if not path:
                    return found
                path[-1][0] += 1
                if len(found) > budget.states:
                    raise OverBudgetError
        finally:
            self._path, self._depth, self._chance = outer

    def _choose(self, outcomes: Outcomes[T]) -> T:
        if len(outcomes) == 1:
            return outcomes[0][0]
        path = self._path
        if path is None:
            raise ForkError
        if self._depth == len(path):
            path.append([0, len(outcomes)])
        value, chance = outcomes[path[self._depth][0]]
        self._depth += 1
        self._chance *= chance
        return value

    def __getitem__(self, who: int) -> Any:
        spread = self._spreads[who]
        if len(spread) == 1:
            return spread[0][0]
        self[who] = state = self._choose(tuple(merged(spread).items()))
        return state

    def __setitem__(self, who: int, state: Any) -> None:
        self._spreads[who] = ((state, 1.0),)

    def pack(self, who: int) -> Pack:
        return self[-who] if -who in self._spreads else NO_PACK

    def everyone(self) -> Iterable[int]:
        return list(self._spreads)

    def roll(self, roll: Roll[T], purpose: str, *, by: int = 0, secret: bool = False) -> T:
        return self._choose(roll.outcomes())

    def amount(self, dice: Dice, purpose: str, *, by: int = 0, secret: bool = False) -> int:
        return self._choose(self.values(dice))

    def values(self, dice: Dice) -> Outcomes[int]:
        found = self._cache.get(dice)
        if found is None:
            self._keep(dice, found := tuple(distribution(dice, self.budget).items()))
        return found

    def stage(self, rule: Callable[[Self, *Args], T], /, *args: *Args) -> T:
        found: Outcomes[T] = self._cache.get((rule, args)) or self.outcomes(rule, *args)
        return found[0][0] if len(found) == 1 else self._choose(found)

    def change(self, who: int, rule: Callable[[Self, Any, *Args], Any], /, *args: *Args) -> None:
        if len(spread := self._spreads[who]) == 1:
            args_of = (spread[0][0], *args)
            self._spreads[who] = self._cache.get((rule, args_of)) or self.outcomes(rule, *args_of)
        else:
            self._spread(who, lambda state: self.outcomes(rule, state, *args))

    def change_by(
        self,
        who: int,
        rule: Callable[[Self, Any, T], Any],
        stage: Callable[[Self, *Args], T],
        /,
        *args: *Args,
    ) -> None:
        spread, blows = self._spreads[who], self._cache.get(key := (Columns, stage, args))
        if type(blows) is not Columns:
            self._keep(key, blows := Columns(*zip(*self.outcomes(stage, *args), strict=True)))
        if type(spread[0][0]) is Target:
            strike(spread[0][0], rule, blows)
        elif len(spread) == 1:
            self._spreads[who] = self._take(rule, blows, spread[0][0])
        else:
            self._spread(who, partial(self._take, rule, blows))

    def _take(self, rule: Callable[..., Any], blows: Columns, state: Any) -> Outcomes[Any]:
        """Most blows are taken without a roll: then there are no paths to keep track of."""
        if rule not in self._rolling:
            self.budget.spend(RUN * len(blows.values))
            path, self._path = self._path, None
            try:
                return Columns([rule(self, state, blow) for blow in blows.values], blows.chances)
            except ForkError:
                self._rolling.add(rule)
            finally:
                self._path = path
        return tuple(mixed(blows, lambda blow: self.outcomes(rule, state, blow)).items())

    def _spread(self, who: int, outcomes_of: Callable[[Any], Outcomes[Any]]) -> None:
        spread = self._spreads[who]
        if len(spread) == 1:
            self._spreads[who] = outcomes_of(spread[0][0])
        else:
            self._spreads[who] = tuple(mixed(spread, outcomes_of).items())

    def pass_time(self, passage: Passage, rests: Mapping[int, Hashable]) -> int:
        for who, spread in self._spreads.items():
            self._spreads[who] = self._live_through(spread, passage, rests.get(who))
        return passage.seconds

    def _live_through(
        self, spread: Outcomes[Any], passage: Passage, rest: Hashable
    ) -> Outcomes[Any]:
        def outcomes(state: Any, seconds: int, ends_turn: bool) -> Outcomes[Any]:
            return self.outcomes(elapse, state, seconds, rest, ends_turn)

        due = partial(self.due, rest=rest)
        scheduler = ChanceScheduler(passage, self.budget, due, self.feels_turns, outcomes)
        return tuple(scheduler.run(merged(spread)).items())
