"""Courses drawn at random, for a question that is too large to follow whole."""

from bisect import bisect
from collections.abc import Mapping
from itertools import accumulate
from typing import NamedTuple

from charpie.engine import Care
from charpie.engine.events import Refusal
from charpie.odds.budget import RUN, OverBudgetError
from charpie.odds.care.bedside import Bedside, usual
from charpie.odds.care.case import Case, Ending, Patient, Transition
from charpie.odds.care.outlook import Outlook
from charpie.odds.sampler import Sampler

_MOST_KEPT = 30_000
_STEP = RUN // 8


class _Next(NamedTuple):
    """The transitions from a case, with their chances added up; none if too many to list."""

    ending: Ending
    transitions: list[Transition]
    bounds: list[float]


class Trials:
    """Follows `cares`, and habit where they are silent."""

    def __init__(
        self, sampler: Sampler, patient: Patient, cares: Mapping[Case, Care | None]
    ) -> None:
        self.sampler, self.cares = sampler, cares
        self.bedside, self._drawing = Bedside(sampler.explorer, patient), Bedside(sampler, patient)
        self._next: dict[Case, _Next] = {}

    def pick(self, transitions: list[Transition]) -> Transition:
        return self.sampler.random.choices(transitions, [p for _, _, p in transitions])[0]

    def draw(self, case: Case, now: int, horizon: int, outlook: Outlook) -> None:
        """Add one course to `outlook`."""
        case = self.bedside.reduced(case)
        spend, uniform = self.sampler.budget.spend, self.sampler.random.random
        while True:
            spend(_STEP)
            ending, transitions, bounds = self._next.get(case) or self._list(case)
            if ending or (len(transitions) == 1 and transitions[0][0] == case):
                break
            if transitions:
                after, seconds, _ = transitions[bisect(bounds, uniform())]
            else:
                ((after, seconds, _),) = self._drawing.rest(case)
            if now + seconds > horizon:
                if self.bedside.heals_at_end and now < horizon:
                    ((case, seconds, _),) = self._drawing.rest(case, horizon - now)
                    ending, now = self.bedside.ending(case), now + seconds
                break
            case, now = after, now + seconds
        outlook.add(ending, now, 1.0, self.bedside.wounds(case))

    def _list(self, case: Case) -> _Next:
        if len(self._next) > _MOST_KEPT:
            self._next.clear()
        ending = self.bedside.ending(case)
        transitions = [] if ending else self._transitions(case)
        bounds = list(accumulate([chance for _, _, chance in transitions[:-1]]))
        self.sampler.budget.spend(RUN * len(transitions))
        found = self._next[case] = _Next(ending, transitions, bounds)
        return found

    def _transitions(self, case: Case) -> list[Transition]:
        bedside = self.bedside
        try:
            if case not in self.cares:
                attempt = usual(bedside.choices(case))
            else:
                attempt = bedside.attempt(care, case) if (care := self.cares[case]) else None
        except OverBudgetError:
            raise Refusal("odds-too-long") from None
        if attempt:
            return [(after, 0, chance) for after, chance in attempt.outcomes.items()]
        try:
            return bedside.rest(case)
        except OverBudgetError:
            return []
