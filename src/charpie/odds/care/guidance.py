"""A plan's first steps, and what holds it back, in a form that can be put into words."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from charpie.engine import Care
from charpie.engine.world import World
from charpie.odds.budget import OverBudgetError
from charpie.odds.care.bedside import Attempt, Bedside, Case, Ending, Patient, bedside_in, case_of
from charpie.odds.care.best_plan import WORK, Stage, best_plan
from charpie.odds.care.model import Model
from charpie.odds.care.values import mean_over

_MOST_STEPS = 3
_MOST_RESTS = 50
# A chance under this does not show in a percentage.
_SHOWN = 5e-5


class Step(NamedTuple):
    """A care to give in a `case`, after a `wait` of so many seconds, with its chance."""

    wait: int
    care: Care
    case: Case
    success: float


class Outline(NamedTuple):
    """The steps for as long as all goes well, and those that follow a failure of the first."""

    steps: list[Step]
    after_failure: list[Step]
    failure_kills: bool = False


def outline(bedside: Bedside, cares: Mapping[Case, Care | None], start: Case) -> Outline:
    """Between cares, it takes the likeliest way."""

    def next_step(case: Case) -> Step | None:
        wait = 0
        for _ in range(_MOST_RESTS):
            if bedside.ending(case) or (key := bedside.reduced(case)) not in cares:
                break
            if (care := cares[key]) and (attempt := bedside.attempt(care, case)):
                return Step(wait, care, case, attempt.success)
            case, seconds, _ = max(bedside.rest(case), key=lambda transition: transition[2])
            wait += seconds
        return None

    def steps_from(case: Case | None, last: Care | None = None) -> Iterator[Step]:
        for _ in range(_MOST_STEPS):
            if not (step := case and next_step(case)):
                return
            yield step
            if last and step.care.move == last.move:
                return
            case = bedside.likeliest(step.care.move, step.case)[0]

    steps = list(steps_from(start))
    if not steps:
        return Outline([], [])
    failed = bedside.likeliest(steps[0].care.move, steps[0].case)[1]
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


class Glance(NamedTuple):
    """The chances of surviving and of getting fit; if not `precise`, the least that they are."""

    survival: float
    fit: float
    precise: bool


def glance(world: World, patient: Patient) -> Glance | None:
    """The outcome of the best care that a small part of the usual work can find."""
    model = Model(bedside_in(world, patient, literal=False))
    try:
        start = model.spread([(case_of(world, patient), 1.0)])
        plan = best_plan(model, [start], WORK // 12, stages=[Stage(0.3, 0.9)])
    except OverBudgetError:
        return None
    values, precise = plan.values, plan.lost < _SHOWN
    dead = mean_over(start, values.dead if precise else values.dead + values.unplanned)
    fit = mean_over(start, values.fit + values.unplanned if precise else values.fit)
    return Glance(1 - dead, fit, precise)
