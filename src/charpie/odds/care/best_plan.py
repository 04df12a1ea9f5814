"""The best plan of care: survival first, then the time to be fit.

Likely states are explored with all their choices. In the others the healer follows a habit, and
the risk that is met there is counted as `lost`: a better plan could gain no more than that.
"""

from collections.abc import Iterator, Sequence
from math import isclose
from typing import NamedTuple

from charpie.engine import Care
from charpie.odds.budget import RUN
from charpie.odds.care.case import Case
from charpie.odds.care.model import Floats, Model, Spread
from charpie.odds.care.values import Choices, Values, mean_over

# No plan survives more often than the one found by more than this. It is shared between what is
# given up to heal sooner, what is never explored, and what a course in time lets go.
PRECISION = 1e-5
_GIVEN_UP, _MOST_UNEXPLORED, _FOR_THE_COURSE = 6e-6, 2e-6, 1e-6
# A tolerance is for one choice, and a course has many.
_TOLERANCES = (5e-6, 5e-7, 2e-8, 1e-9)
# The chance of coming to a state where habit decides, which may cost some time. More of it is let
# pass once a wider search has gained next to nothing.
_MOST_BY_HABIT, _MOST_BY_HABIT_IF_SETTLED, _SETTLED = 0.02, 0.2, 0.005
# No stage will make an answer exact if this much of a plan's course could not be followed, or if
# two stages have left this share of the doubt.
_MOST_UNFOLLOWED, _MOST_DOUBT_LEFT = 0.005, 0.7
_NEVER_ENDS = 1e-9
# A state is left out if even its likeliest path is under the cut. Where many paths lead to one
# state that is too much, and the cut is lowered.
_CUT, _CUT_TO_COMPARE = 1e-8, 1e-6
_HABIT_CUTS = (1e-8, 1e-9, 1e-10, 1e-12, 0.0)
# With this much left out by a cut, no cut will do.
_TOO_MANY_PATHS = 0.01
# In runs of a rule: a second or two.
WORK = 100_000 * RUN
# With this much, all told, a question gives way to sampling.
MOST_WORK = 3 * WORK


class Stage(NamedTuple):
    """Shares of the work: to weigh more choices, and the most that is spent by the stage's end.

    While more risk than `most_doubt` is in doubt, the stage would not be enough, and is skipped.
    """

    weighing: float
    in_all: float
    most_doubt: float = 1


# Most questions are settled by the short ones.
_STAGES = (
    *(Stage(0.02, 0.8), Stage(0.04, 1.0), Stage(0.1, 1.4, 10 * PRECISION)),
    *(Stage(0.4, 1.8), Stage(0.2, 2.2, 20 * PRECISION)),
)
# So little work is not worth saving: a question that it settles whole gets the very best plan.
_LEAST_WORK = 0.06


class Plan(NamedTuple):
    """`choices` has a choice for each state that the plan is likely to meet.

    `by_habit` is, from each state, the chance of coming to one where nothing was weighed. No plan
    survives more often by more than `doubt`. `is_whole` says that every state above the cut was
    weighed, and `is_quickest` that the search went far enough to vouch for the time.
    """

    model: Model
    choices: dict[int, int]
    values: Values
    by_habit: Floats
    lost: float
    doubt: float
    is_whole: bool
    is_quickest: bool = False

    @property
    def is_safest(self) -> bool:
        return self.doubt <= PRECISION - _FOR_THE_COURSE

    def cares(self) -> dict[Case, Care | None]:
        """What to do in each case, `None` being rest."""
        cases, cares = self.model.cases, self.model.cares
        return {cases[state]: cares[choice] for state, choice in self.choices.items()}

    def sound_cares(self, start: Spread) -> dict[Case, Care | None]:
        """The same, without the unlikely cases from which a new plan would do better."""
        cases, cares = self.model.cases, self.model.cares
        return {
            cases[state]: cares[choice]
            for state, choice in self.choices.items()
            if state in start or self.by_habit[state] <= 3 * _MOST_BY_HABIT
        }

    def endless(self) -> frozenset[int]:
        """The states from which the patient will neither die nor get fit."""
        ends = (self.values.dead + self.values.fit + self.values.unplanned).tolist()
        return frozenset(state for state in self.choices if ends[state] < _NEVER_ENDS)


def best_plan(
    model: Model,
    starts: Sequence[Spread],
    work: int = WORK,
    stages: Sequence[Stage] = _STAGES,
) -> Plan:
    """The best plan from each of `starts`, or the best that was found with so much `work`."""
    plans, enough = list[Plan](), model.budget.spent + _LEAST_WORK * work
    for plan in _ever_better(model, starts, work, stages):
        is_quickest = _is_quickest(plan, starts, plans[-1] if plans else None)
        plans.append(plan._replace(is_quickest=is_quickest))
        has_worked = plan.is_whole or model.budget.spent > enough
        if (plan.is_safest and is_quickest and has_worked) or _is_hopeless(plans, starts):
            break
    # A later stage may have run out of work before it had followed its plan to the end.
    return min(reversed(plans), key=lambda each: 0 if each.is_safest else each.doubt)


def _ever_better(
    model: Model, starts: Sequence[Spread], work: int, stages: Sequence[Stage]
) -> Iterator[Plan]:
    """A plan for each stage, and one more if its work allows it to go below the cut."""
    budget, begun, cut, doubt = model.budget, model.budget.spent, _CUT, 0.0
    for done, stage in enumerate(stages):
        budget.done = done / (len(stages) + 1)
        weighed_by, done_by = budget.spent + stage.weighing * work, begun + stage.in_all * work
        while doubt <= stage.most_doubt:
            whole = model.explore(starts, cut, model.choices, weighed_by)
            if not whole:
                # Choices are compared by what habit gives beyond them.
                halfway = (budget.spent + done_by) / 2
                model.explore(starts, _CUT_TO_COMPARE, model.choices_or_habit, halfway)
            yield (plan := _plan(model, starts, done_by, whole=whole))
            if not whole:
                doubt = plan.doubt
                break
            if not cut:
                return
            cut = doubt = 0.0


def _is_quickest(plan: Plan, starts: Sequence[Spread], earlier: Plan | None) -> bool:
    by_habit = _most(starts, plan.by_habit)
    if by_habit <= _MOST_BY_HABIT or by_habit > _MOST_BY_HABIT_IF_SETTLED or not earlier:
        return by_habit <= _MOST_BY_HABIT
    now, before = (mean_over(starts[0], each.values.seconds) for each in (plan, earlier))
    return isclose(now, before, rel_tol=_SETTLED)


def _is_hopeless(plans: Sequence[Plan], starts: Sequence[Spread]) -> bool:
    plan = plans[-1]
    if _most(starts, plan.values.unplanned) > _MOST_UNFOLLOWED:
        return True
    is_far = len(plans) > 2 and plan.doubt > 3 * PRECISION
    return is_far and plan.doubt > _MOST_DOUBT_LEFT * plans[-3].doubt


def _most(starts: Sequence[Spread], values: Floats) -> float:
    return max(mean_over(start, values) for start in starts)


def _plan(model: Model, starts: Sequence[Spread], most_work: float, *, whole: bool) -> Plan:
    options = Choices(model, habits=not whole)
    weighed: dict[int, int] = {}
    for tolerance in _TOLERANCES if model.options else ():
        weighed = options.quickest(tolerance, next(iter(starts[0])), whole=whole)
        if _most(starts, Values(model, weighed, options.risk).dead - options.risk) <= _GIVEN_UP:
            break
    choices, values = _completed(model, starts, weighed, most_work)
    if choices == weighed and len(options.risk) == len(model):
        values = Values(model, choices, options.risk)
    at_worst = values.dead + values.unplanned
    # A state with a single choice is in `options` too: it is as good as weighed.
    sure = {state: choice for state, choice in choices.items() if state in model.options}
    known = values if len(sure) == len(choices) else Values(model, sure)
    lost = max(_most(starts, at_worst - known.dead), 0.0)
    if all(len(each) == 1 for each in model.options.values()):
        least = known.dead
    else:
        least = options.risk if whole and len(options.risk) == len(model) else Choices(model).risk
    doubt = _most(starts, at_worst - least)
    return Plan(model, choices, values, known.unplanned, lost, doubt, whole)


def _completed(
    model: Model, starts: Sequence[Spread], weighed: dict[int, int], most_work: float
) -> tuple[dict[int, int], Values]:
    """The choices that are met from `starts`, those of habit included, and what they give."""
    choices: dict[int, int] = {}

    def choose(state: int) -> tuple[int]:
        choices[state] = weighed[state] if state in weighed else model.habit(state)
        return (choices[state],)

    left = 0.0
    for cut in _HABIT_CUTS:
        if cut and left > _TOO_MANY_PATHS:
            continue
        whole = model.explore(starts, cut, choose, most_work, free=weighed)
        values = Values(model, choices)
        if not whole or (left := _most(starts, values.unplanned)) <= _MOST_UNEXPLORED:
            break
    return choices, values
