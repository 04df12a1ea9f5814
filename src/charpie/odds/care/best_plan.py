"""The best plan of care: survival first, then the time to be fit.

Likely states are explored with all their choices. In the others the healer follows a habit, and
the risk that is met there is counted as `lost`: a better plan could gain no more than that. The
search widens until the plan is shown to be the safest, and little is left to habit.
"""

from collections.abc import Mapping, Sequence
from math import isclose
from typing import NamedTuple

from charpie.engine import Care
from charpie.odds.budget import RUN
from charpie.odds.care.case import Case
from charpie.odds.care.model import Floats, Model, Spread
from charpie.odds.care.values import Choices, Values, mean_over

# No plan survives more often than the one found by more than this. A half of it may be given up to
# heal sooner, a quarter left unexplored, and a tenth let go by a course in time.
PRECISION = 1e-5
# The chance of coming to a state where habit decides, which may cost some time.
_MOST_BY_HABIT = 0.02
# A plan is weighed in the states that its likeliest path reaches this often.
_LIKELY = 1e-4
# The search has settled once it changes the mean time to be fit by less than this share.
_SETTLED = 0.002
# In runs of a rule: a second or two. With three times as much a question gives way to sampling.
WORK = 100_000 * RUN
MOST_WORK = 3 * WORK
# The first search gets this share of the work, which is enough to weigh a small question whole.
_FIRST_SHARE = 1 / 25


class Plan(NamedTuple):
    """`choices` has a choice for each state that the plan is likely to meet.

    `by_habit` is, from each state, the chance of coming to one where nothing was weighed. No plan
    survives more often by more than `doubt`. `is_whole` says that every state was weighed, and
    `is_quickest` that enough were to vouch for the time.
    """

    model: Model
    choices: dict[int, int]
    values: Values
    by_habit: Floats
    lost: float
    doubt: float
    is_whole: bool
    is_quickest: bool

    @property
    def is_safest(self) -> bool:
        return self.doubt <= 0.9 * PRECISION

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
        return frozenset(state for state in self.choices if ends[state] < PRECISION**2)


def best_plan(
    model: Model, starts: Sequence[Spread], work: int = WORK, first_share: float = _FIRST_SHARE
) -> Plan:
    """The best plan from each of `starts`, or the best that was found with about twice `work`."""
    budget, begun, plans = model.budget, model.budget.spent, list[Plan]()
    weighing, most_work = first_share * work, begun + 2 * work
    while not plans or budget.spent + weighing < most_work:
        budget.done = (budget.spent - begun) / MOST_WORK
        # The search is broad until a plan is shown to be the safest, then keeps to that plan.
        widens = not (plans and plans[-1].is_safest)
        whole = widens and model.explore(starts, 0.0, model.choices, budget.spent + weighing)
        if not (whole or (plans and widens)):
            cut = _LIKELY / 2 ** len(plans)
            _weigh_along(model, starts, plans[-1].choices if plans else {}, cut, most_work)
        plan = _plan(model, starts, most_work, whole=whole)
        if not whole:
            plan = plan._replace(is_quickest=_has_settled(plan, plans, starts))
        plans.append(plan)
        if whole or (plan.is_safest and plan.is_quickest):
            break
        weighing *= 1 if plan.is_safest else 2
    # The last search may have run out of work before it had followed its plan to the end.
    return min(reversed(plans), key=lambda each: 0 if each.is_safest else each.doubt)


def _has_settled(plan: Plan, earlier: Sequence[Plan], starts: Sequence[Spread]) -> bool:
    """It leaves little to habit, and is as quick as the best of the earlier plans, no quicker."""

    def seconds(each: Plan) -> float:
        return sum([mean_over(start, each.values.seconds) for start in starts])

    if not (earlier and seconds(plan)):
        return not seconds(plan)
    rivals = [each for each in earlier[-3:] if each.is_safest] or earlier[-1:]
    is_alike = isclose(seconds(plan), min(map(seconds, rivals)), rel_tol=_SETTLED, abs_tol=0.1)
    return is_alike and _most(starts, plan.by_habit) <= _MOST_BY_HABIT


def _weigh_along(
    model: Model, starts: Sequence[Spread], plan: Mapping[int, int], cut: float, most_work: float
) -> None:
    """Weigh the likely states of a plan, and follow habit beyond each choice, to compare them."""
    # A care that is worth giving first may be worth trying again, long after habit would give up.
    firsts = [care for state in starts[0] if state in plan and (care := model.cares[plan[state]])]

    def weighed(state: int) -> list[int]:
        choices = model.choices(state)
        again = [choice for choice in choices if model.cares[choice] in firsts]
        return [plan[state] if state in plan else model.usual_among(choices), *again]

    model.explore(starts, cut, weighed, most_work)
    model.explore(starts, _LIKELY, model.choices_or_habit, (model.budget.spent + most_work) / 2)


def _most(starts: Sequence[Spread], values: Floats) -> float:
    return max(mean_over(start, values) for start in starts)


def _plan(model: Model, starts: Sequence[Spread], most_work: float, *, whole: bool) -> Plan:
    options = Choices(model, habits=not whole)
    weighed: dict[int, int] = {}
    # A tolerance is for one choice, and a course has many.
    for thirds in range(9) if model.options else ():
        weighed = options.quickest(PRECISION / 2 / 3**thirds, next(iter(starts[0])), whole=whole)
        if _most(starts, Values(model, weighed, options.risk).dead - options.risk) <= PRECISION / 2:
            break
    choices, values = _completed(model, starts, weighed, most_work)
    if choices == weighed and len(options.risk) == len(model):
        values = Values(model, choices, options.risk)
    at_worst = values.dead + values.unplanned
    # A state with a single choice is in `options` too: it is as good as weighed.
    sure = {state: choice for state, choice in choices.items() if state in model.options}
    known = values if len(sure) == len(choices) else Values(model, sure)
    lost = max(_most(starts, at_worst - known.dead), 0.0)
    doubt = _most(starts, at_worst)
    if all(len(each) == 1 for each in model.options.values()):
        doubt = _most(starts, at_worst - known.dead)
    elif whole and len(options.risk) == len(model):
        doubt = _most(starts, at_worst - options.risk)
    elif doubt > PRECISION / 2:
        doubt = _most(starts, at_worst - Choices(model).risk)
    return Plan(model, choices, values, known.unplanned, lost, doubt, whole, is_quickest=whole)


def _completed(
    model: Model, starts: Sequence[Spread], weighed: dict[int, int], most_work: float
) -> tuple[dict[int, int], Values]:
    """The choices that are met from `starts`, those of habit included, and what they give."""
    choices: dict[int, int] = {}

    def choose(state: int) -> tuple[int]:
        choices[state] = weighed[state] if state in weighed else model.habit(state)
        return (choices[state],)

    # A state is left out if even its likeliest path is under the cut. Many paths may lead to one.
    cut = PRECISION / 1_000
    while True:
        done = model.explore(starts, cut, choose, most_work, free=weighed)
        values = Values(model, choices)
        if not (done and cut) or (left := _most(starts, values.unplanned)) <= PRECISION / 4:
            return choices, values
        is_vain = left > _MOST_BY_HABIT or cut < PRECISION**3
        cut *= 0 if is_vain else PRECISION / 8 / left
