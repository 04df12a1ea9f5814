"""Courses drawn at random, for a question that is too large to follow whole."""

from bisect import bisect
from collections.abc import Callable
from contextlib import suppress
from itertools import accumulate
from typing import NamedTuple

from charpie.engine.events import Refusal
from charpie.odds.budget import RUN, OverBudgetError
from charpie.odds.care.bedside import Attempt, Bedside, usual
from charpie.odds.care.case import Case, Ending, Patient, Transition
from charpie.odds.care.outlook import Outlook
from charpie.odds.sampler import Sampler

_MOST_KEPT = 30_000
_STEP = RUN // 8
# Listing all that a rest may lead to costs as much as drawing it so many times.
_DRAWS_BEFORE_LISTING = 4

# What the healer does in a case; `None` is rest.
Policy = Callable[[Bedside, Case], Attempt | None]


def by_habit(bedside: Bedside, case: Case) -> Attempt | None:
    return usual(bedside.choices(case))


class _Next(NamedTuple):
    """The transitions from a case, with their chances added up; none for a rest not yet listed."""

    ending: Ending
    transitions: list[Transition]
    bounds: list[float]
    draws: list[None]


class Trials:
    def __init__(self, sampler: Sampler, patient: Patient, policy: Policy = by_habit) -> None:
        self.sampler, self._policy = sampler, policy
        self.bedside, self._drawing = Bedside(sampler.explorer, patient), Bedside(sampler, patient)
        self._next: dict[Case, _Next] = {}

    def pick(self, transitions: list[Transition]) -> Transition:
        return self.sampler.random.choices(transitions, [p for _, _, p in transitions])[0]

    def step(self, case: Case) -> Transition | None:
        """One that follows a reduced case; `None` if it has ended, or will never change."""
        self.sampler.budget.spend(_STEP)
        ending, transitions, bounds, draws = self._next.get(case) or self._meet(case)
        if bounds:
            return transitions[bisect(bounds, self.sampler.random.random())]
        if ending or transitions:
            return None if ending or transitions[0][0] == case else transitions[0]
        draws.append(None)
        if len(draws) == _DRAWS_BEFORE_LISTING:
            with suppress(OverBudgetError):
                self._keep(case, Ending.NONE, self.bedside.rest(case))
        return self._drawing.rest(case)[0]

    def draw(self, case: Case, now: int, horizon: int, outlook: Outlook) -> None:
        """Add one course to `outlook`."""
        case = self.bedside.reduced(case)
        while step := self.step(case):
            after, seconds, _ = step
            if now + seconds > horizon:
                if self.bedside.heals_at_end and now < horizon:
                    ((case, seconds, _),) = self._drawing.rest(case, horizon - now)
                    now += seconds
                break
            case, now = after, now + seconds
        outlook.add(self.bedside.ending(case), now, 1.0, self.bedside.wounds(case))

    def _meet(self, case: Case) -> _Next:
        if len(self._next) > _MOST_KEPT:
            self._next.clear()
        ending = self.bedside.ending(case)
        try:
            attempt = None if ending else self._policy(self.bedside, case)
        except OverBudgetError:
            raise Refusal("odds-too-long") from None
        outcomes = attempt.outcomes.items() if attempt else ()
        return self._keep(case, ending, [(after, 0, chance) for after, chance in outcomes])

    def _keep(self, case: Case, ending: Ending, transitions: list[Transition]) -> _Next:
        bounds = list(accumulate([chance for _, _, chance in transitions[:-1]]))
        self.sampler.budget.spend(RUN * (1 + len(transitions)))
        found = self._next[case] = _Next(ending, transitions, bounds, [])
        return found
