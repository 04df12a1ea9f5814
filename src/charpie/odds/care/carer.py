"""What a healer does next for one patient, given what they know."""

import threading
from collections.abc import Iterable
from typing import Any, NamedTuple

from charpie.engine import Care
from charpie.engine.world import World
from charpie.odds.budget import OverBudgetError
from charpie.odds.care.bedside import Attempt, bedside_in, usual
from charpie.odds.care.case import Case, Patient

_Cares = dict[Case, Care | None]
# A course that keeps leaving its plans goes on by habit.
_MOST_PLANS = 20
# Each plan gets a quarter of the work of the one before, down to this share of the usual.
_LEAST_SHARE = 1 / 20
_MOST_CASES_KEPT = 60_000


class _Question(NamedTuple):
    """All that a plan depends on."""

    game: Any
    patient: Patient
    case: Case
    share: float
    rules: Any


# A line that waits for real dice is played again from its start at each answer.
_kept: list[tuple[_Question, _Cares]] = []
_keeping = threading.Lock()


def _plan_for(world: World, question: _Question) -> _Cares:
    with _keeping:
        found = next((cares for asked, cares in _kept if asked == question), None)
    if found is None:
        found = _find_plan(world, question)
        with _keeping:
            _kept.append((question, found))
            while len(_kept) > 200 or sum(len(cares) for _, cares in _kept[:-1]) > _MOST_CASES_KEPT:
                del _kept[0]
    return found


def _find_plan(world: World, question: _Question) -> _Cares:
    from charpie.odds.care.best_plan import MOST_WORK, WORK, best_plan
    from charpie.odds.care.model import Model

    model = Model(bedside_in(world, question.patient, literal=False))
    model.budget.allow(MOST_WORK * question.share)
    start = model.spread([(question.case, 1.0)])
    try:
        return best_plan(model, [start], int(WORK * question.share)).sound_cares(start)
    except OverBudgetError:
        return {}


class Carer:
    """Follows the best plan, and makes another when the patient or the healer has left it.

    `share` is how much of the usual work its first plan may take.
    """

    def __init__(self, world: World, patient: Patient, share: float) -> None:
        self.world, self.patient, self.share = world, patient, share
        self.bedside = bedside_in(world, patient)
        self._plans: list[_Cares] = []
        self._planned_healer: Any = None
        # What is left to heal, and the care to give next if that has not changed meanwhile.
        self._intended: tuple[float, Care | None] | None = None
        self.went_by_habit = False

    def next_care(self, case: Case) -> Care | None:
        """A care that the rules allow now, or `None` to rest."""
        bedside = self.bedside
        case, intended, self._intended = bedside.as_known(case), self._intended, None
        if case.busy and not (key := bedside.reduced(case)).busy:
            # The plan counts no time here, so it will not know the case once the healer is free.
            if known := [plan[key] for plan in self._plans if key in plan]:
                self._intended = bedside.wounds(case), known[-1]
            else:
                self._intended = intended
        attempts = list(bedside.choices(case))
        if attempts and attempts[0].care.urgent and (len(attempts) == 1 or bedside.ending(case)):
            return attempts[0].care
        if attempts and not bedside.ending(case):
            if intended and intended[0] == bedside.wounds(case) and not case.busy:
                care = intended[1]
            else:
                care = self._planned(case, attempts)
            if any(attempt.care == care for attempt in attempts):
                return care
        return None if case.busy or bedside.is_dying(case) else bedside.best_aside(case)

    def _planned(self, case: Case, attempts: list[Attempt]) -> Care | None:
        bedside, before = self.bedside, self._planned_healer
        keys = [bedside.reduced(case)]
        # A healer who rests too changes as no plan foresees, but seldom in what they can do.
        if before is not None and case.healer != before and bedside.healer.is_steady(before):
            foreseen = case._replace(healer=before)
            if _effects(bedside.choices(foreseen)) == _effects(attempts):
                keys.append(bedside.reduced(foreseen))
        if known := [plan[key] for plan in self._plans for key in keys if key in plan]:
            return known[-1]
        if len(self._plans) < _MOST_PLANS:
            world = self.world
            share = min(self.share, max(self.share / 4 ** len(self._plans), _LEAST_SHARE))
            question = _Question(world.game, self.patient, keys[0], share, world.rules)
            self._plans.append(_plan_for(world, question))
            self._planned_healer = case.healer
            if keys[0] in self._plans[-1]:
                return self._plans[-1][keys[0]]
        self.went_by_habit = True
        return attempt.care if (attempt := usual(attempts)) else None


def _effects(attempts: Iterable[Attempt]) -> list[Any]:
    return [(each.care, [(c.patient, p) for c, p in each.outcomes.items()]) for each in attempts]
