"""The context that follows every way in which a step can go."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from heapq import heappop, heappush
from typing import Any, TypeVar, TypeVarTuple

from charpie.dice import Roll
from charpie.engine.context import Context
from charpie.engine.events import Refusal
from charpie.engine.game import Game, Status
from charpie.engine.steps import Step

T = TypeVar("T")
Args = TypeVarTuple("Args")
Ctx = Context[Any, Any]
Outcomes = Sequence[tuple[T, float]]
Spreads = dict[int, Outcomes[Any]]


class OverBudgetError(Exception):
    """There are more ways than the explorer was allowed to follow."""


class Explorer(Context[Any, Any]):
    """Runs a step once for each path through its rolls.

    A character's state is held as a spread of outcomes, and only becomes a fork in the path if
    the step reads it again.
    """

    def __init__(
        self, game: Game[Any, Any], rules: Any, *, fighting: bool, anyway: bool, budget: int
    ) -> None:
        self.game = game
        self.rules = rules
        self.fighting = fighting
        self.anyway = anyway
        self._budget = budget
        self._cache: dict[Hashable, Outcomes[Any]] = {}
        self._spreads: Spreads = {}
        self._path: list[list[int]] = []
        self._depth = 0
        self._chance = 1.0

    def explore(self, step: Step, states: Mapping[int, Any]) -> Iterator[tuple[Spreads, float]]:
        """Each branch: everyone's spread, independent of the others, and the branch's chance.

        Where the rules refuse the step, nothing changes.
        """
        start: Spreads = {who: ((state, 1.0),) for who, state in states.items()}

        def run() -> Spreads:
            self._spreads = dict(start)
            try:
                step.run(self)
            except Refusal:
                return start
            return self._spreads

        return iter(self._paths(run))

    def _paths(self, run: Callable[[], T]) -> list[tuple[T, float]]:
        outer = self._path, self._depth, self._chance
        path: list[list[int]] = []
        found = []
        try:
            while True:
                self._budget -= 1
                if self._budget < 0:
                    raise OverBudgetError
                self._path, self._depth, self._chance = path, 0, 1.0
                found.append((run(), self._chance))
                while path and path[-1][0] + 1 == path[-1][1]:
                    path.pop()
                if not path:
                    return found
                path[-1][0] += 1
        finally:
            self._path, self._depth, self._chance = outer

    def _choose(self, outcomes: Outcomes[T]) -> T:
        if len(outcomes) == 1:
            return outcomes[0][0]
        if self._depth == len(self._path):
            self._path.append([0, len(outcomes)])
        value, chance = outcomes[self._path[self._depth][0]]
        self._depth += 1
        self._chance *= chance
        return value

    def _outcomes(self, rule: Callable[..., T], *args: Any) -> Outcomes[T]:
        key = (rule, args)
        if key not in self._cache:
            self._cache[key] = _merged(self._paths(lambda: rule(self, *args)))
        return self._cache[key]

    def __getitem__(self, who: int) -> Any:
        self[who] = state = self._choose(self._spreads[who])
        return state

    def __setitem__(self, who: int, state: Any) -> None:
        self._spreads[who] = ((state, 1.0),)

    def everyone(self) -> Iterable[int]:
        return list(self._spreads)

    def roll(self, roll: Roll[T], purpose: str, *, by: int = 0, secret: bool = False) -> T:
        return self._choose(roll.outcomes())

    def stage(self, rule: Callable[[Ctx, *Args], T], /, *args: *Args) -> T:
        return self._choose(self._outcomes(rule, *args))

    def change(self, who: int, rule: Callable[[Ctx, Any, *Args], Any], /, *args: *Args) -> None:
        self._spread(who, lambda state: self._outcomes(rule, state, *args))

    def change_by(
        self,
        who: int,
        rule: Callable[[Ctx, Any, T], Any],
        stage: Callable[[Ctx, *Args], T],
        /,
        *args: *Args,
    ) -> None:
        drawn = self._outcomes(stage, *args)
        self._spread(who, lambda state: _mixed(drawn, lambda one: self._outcomes(rule, state, one)))

    def _spread(self, who: int, outcomes_of: Callable[[Any], Outcomes[Any]]) -> None:
        self._spreads[who] = _mixed(self._spreads[who], outcomes_of)

    def pass_time(self, seconds: int, rests: Mapping[int, Hashable], *, is_turn: bool) -> int:
        for who, spread in self._spreads.items():
            self._spreads[who] = self._live_through(spread, seconds, rests.get(who))
        return seconds

    def _live_through(self, spread: Outcomes[Any], seconds: int, rest: Hashable) -> Outcomes[Any]:
        """From due moment to due moment, merging the equal states that reach the same one."""
        game, rules = self.game, self.rules
        moments, at = [0], {0: dict(spread), seconds: {}} if seconds else {0: dict(spread)}
        while moments and (now := heappop(moments)) < seconds:
            for state, chance in at.pop(now).items():
                self._budget -= 1
                if self._budget < 0:
                    raise OverBudgetError
                alive = game.status(rules, state) is not Status.DEAD
                due = game.next_due(rules, state, rest) if alive else None
                then = seconds if due is None else min(seconds, now + due)
                if then not in at:
                    at[then] = {}
                    heappush(moments, then)
                outcomes = self._outcomes(game.elapse, state, then - now, rest) if due else None
                for after, share in outcomes or ((state, 1.0),):
                    at[then][after] = at[then].get(after, 0.0) + chance * share
        return tuple(at[seconds].items())


def _merged(outcomes: Iterable[tuple[T, float]]) -> Outcomes[T]:
    merged: dict[T, float] = {}
    for value, chance in outcomes:
        merged[value] = merged.get(value, 0.0) + chance
    return tuple(merged.items())


def _mixed(outcomes: Outcomes[T], then: Callable[[T], Outcomes[Any]]) -> Outcomes[Any]:
    return _merged(
        (after, chance * share) for value, chance in outcomes for after, share in then(value)
    )
