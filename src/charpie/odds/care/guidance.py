"""A plan's first steps, and what holds it back, in a form that can be put into words."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from charpie.engine import Care
from charpie.engine.events import Msg
from charpie.engine.world import World
from charpie.odds.budget import OverBudgetError
from charpie.odds.care.bedside import Attempt, Bedside, bedside_in
from charpie.odds.care.best_plan import WORK, Plan, best_plan
from charpie.odds.care.carer import Carer
from charpie.odds.care.case import Case, Ending, Patient, case_of, run_out
from charpie.odds.care.model import Model, Spread
from charpie.odds.care.values import chance_of_reaching, mean_over

_MOST_STEPS = 3
_MOST_RESTS = 50
# So many glances take the work of one plan.
_GLANCES = 12
# A chance under this does not show in a percentage.
_SHOWN = 5e-5


class Step(NamedTuple):
    """A care to give in a `case`, after a `wait` of so many seconds, with its chance.

    If it `follows`, the wait is only the time that the care before it takes. Unless it `is_sure`,
    the dice may make the wait shorter or longer.
    """

    wait: int
    care: Care
    case: Case
    success: float
    follows: bool
    is_sure: bool


class Outline(NamedTuple):
    """The steps for as long as all goes well, and those that follow a failure of the first."""

    steps: list[Step]
    after_failure: list[Step]
    failure_kills: bool = False


def outline(bedside: Bedside, cares: Mapping[Case, Care | None], start: Case) -> Outline:
    """Between cares, it takes the likeliest way."""

    def next_step(case: Case) -> Step | None:
        wait, busy, is_sure = 0, case.busy, True
        for _ in range(_MOST_RESTS):
            if bedside.ending(case) or (key := bedside.reduced(case)) not in cares:
                break
            if case.busy > key.busy:
                # The plan counts no time here, so it is followed as it sees the case.
                wait, case = wait + case.busy, key
            if (care := cares[key]) and (attempt := bedside.attempt(care, case)):
                return Step(wait, care, case, attempt.success, wait <= busy, is_sure)
            case, seconds, chance = max(bedside.rest(case), key=lambda transition: transition[2])
            wait, is_sure = wait + seconds, is_sure and chance == 1
        return None

    def steps_from(case: Case | None, last: Care | None = None) -> Iterator[Step]:
        for _ in range(_MOST_STEPS):
            if not (step := case and next_step(case)):
                return
            yield step
            if last and step.care.move == last.move:
                return
            case = bedside.likeliest(step.care, step.case)[0]

    steps = list(steps_from(start))
    if not steps:
        return Outline([], [])
    failed = bedside.likeliest(steps[0].care, steps[0].case)[1]
    kills = failed is not None and bedside.ending(failed) is Ending.DEAD
    return Outline(steps, list(steps_from(failed, steps[0].care)), kills)


def hopeless(bedside: Bedside, case: Case) -> list[Care]:
    """The cares that the rules allow now, but that this healer cannot succeed in."""
    case = case._replace(fighting=False)
    cares = bedside.offered(case)
    attempts: list[Attempt | None] = [bedside.attempt(care, case) for care in cares]
    possible = {bedside.kind(each.care) for each in attempts if each}
    found = {}
    for care in reversed(cares):
        if bedside.kind(care) not in possible and bedside.surely_fails(care, case):
            found[bedside.kind(care)] = care
    return list(reversed(found.values()))


def lacking(bedside: Bedside, case: Case) -> list[Msg]:
    """The refusals of the cares that are barred now for lack of a supply."""
    found: list[Msg] = []
    for care in bedside.offered(case) if case.packs else ():
        refusal = bedside.refusal_of(care, case._replace(fighting=False))
        if refusal and refusal.id == "too-few-left" and refusal not in found:
            found.append(refusal)
    return found


def running_out(plan: Plan, start: Spread, case: Case) -> dict[tuple[int, str], float]:
    """For each supply that the plan may use up, with its owner, the chance that it does."""
    model, emptied = plan.model, dict[tuple[int, str], list[int]]()
    for state in np.flatnonzero(model.endings() != Ending.DEAD).tolist():
        for supply in run_out(model.bedside.patient, case.packs, model.cases[state].packs):
            emptied.setdefault(supply, []).append(state)
    chances = {
        supply: mean_over(start, chance_of_reaching(model, plan.choices, states))
        for supply, states in emptied.items()
    }
    return {supply: chance for supply, chance in chances.items() if chance >= _SHOWN}


class Glance(NamedTuple):
    """The chances of surviving and of getting fit; if not `precise`, the least that they are."""

    survival: float
    fit: float
    precise: bool


def glance(world: World, patient: Patient) -> Glance | None:
    """The outcome of the best care that a small part of the usual work can find."""
    blind = Carer(world, patient, 1 / _GLANCES).next_care
    model = Model(bedside_in(world, patient, literal=False), blind)
    try:
        start = model.spread([(case_of(world, patient), 1.0)])
        plan = best_plan(model, [start], WORK // _GLANCES // 2, first_share=0.6)
    except OverBudgetError:
        return None
    values, precise = plan.values, plan.lost < _SHOWN
    dead = mean_over(start, values.dead if precise else values.dead + values.unplanned)
    fit = mean_over(start, values.fit + values.unplanned if precise else values.fit)
    return Glance(1 - dead, fit, precise)
