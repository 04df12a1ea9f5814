"""A prognosis: the course of a patient who rests, with the best care if they have a healer."""

from abc import abstractmethod

from msgspec.structs import replace

from charpie.engine import Care
from charpie.engine.world import World
from charpie.odds.budget import OverBudgetError
from charpie.odds.care.bedside import PLAN_STATES, Attempt, Bedside
from charpie.odds.care.best_plan import MOST_WORK, PRECISION, WORK, Plan, best_plan
from charpie.odds.care.carer import Carer
from charpie.odds.care.case import Case, Patient, case_of
from charpie.odds.care.following import follow
from charpie.odds.care.guidance import running_out
from charpie.odds.care.model import Model, Spread
from charpie.odds.care.outlook import GRID, LOST, Outlook, note_reasons
from charpie.odds.care.trials import Trials, by_habit
from charpie.odds.care.values import mean_over
from charpie.odds.explorer import Explorer
from charpie.odds.findings import Findings
from charpie.odds.sampler import Sampler
from charpie.odds.solving import Effort, Job, solve

# Where courses are long, fewer are drawn, so that an answer still comes within seconds.
_USUAL_SAMPLES, _FEWEST_SAMPLES = 10_000, 1_000
# Much of the work of the first samples is listing what follows each case, which is done once.
_SHARE_THAT_RECURS = 2
# While a secret lasts the healer may have to think again many times, so each plan gets less work.
_SHARE_WHILE_SECRET = 0.25


class CareJob(Job):
    """A question about one patient. Once it is answered, `cares` is the plan that was followed.

    `is_best` is false if the search for that plan had to stop short.
    """

    def __init__(self, world: World, patient: Patient) -> None:
        self.game, self.rules, self.patient = world.game, world.rules, patient
        self.case = case_of(world, patient)
        self.cares: dict[Case, Care | None] = {}
        self.is_best = not patient.by
        # By owner and supply, the chance that the plan uses the last.
        self.running_out: dict[tuple[int, str], float] = {}
        self._carer = Carer(world, patient, _SHARE_WHILE_SECRET)
        self._most_states, self._lost, self._sampling_work = 0, 0.0, 1

    def answer(self, effort: Effort) -> Findings:
        self._most_states = effort.states
        states = max(effort.states, PLAN_STATES) if self.patient.by else effort.states
        # Someone who asks for sampling, or for more of it than usual, gets what they ask for.
        is_free = effort.states and _FEWEST_SAMPLES < effort.samples <= _USUAL_SAMPLES
        samples = _FEWEST_SAMPLES if is_free else effort.samples
        findings = solve(self, replace(effort, states=states, samples=samples))
        if findings.samples and is_free:
            samples = min(effort.samples, _FEWEST_SAMPLES * (WORK // 2 // self._sampling_work))
            if samples > _FEWEST_SAMPLES:
                findings = solve(self, replace(effort, states=0, samples=samples))
        findings.chances[LOST,] += self._lost
        return findings

    def sample(self, sampler: Sampler, count: int) -> Findings:
        findings = self._sample(sampler, count)
        self._sampling_work = max(sampler.budget.spent // _SHARE_THAT_RECURS, 1)
        return findings

    @abstractmethod
    def _sample(self, sampler: Sampler, count: int) -> Findings: ...

    def _limit(self, explorer: Explorer) -> None:
        """Give way to sampling within seconds, unless the budget was raised."""
        explorer.budget.allow(MOST_WORK * max(1, self._most_states / PLAN_STATES) ** 2)

    def _planned(self, bedside: Bedside, case: Case) -> Attempt | None:
        if case not in self.cares:
            return by_habit(bedside, case)
        return bedside.attempt(care, case) if (care := self.cares[case]) else None

    def _model(self, explorer: Explorer) -> Model:
        return Model(Bedside(explorer, self.patient), self._carer.next_care)

    def _plan(self, model: Model, starts: list[Spread]) -> Plan:
        """Raises `OverBudgetError` if it can only be sampled."""
        plan = best_plan(model, starts)
        self.cares, self.is_best = plan.cares(), plan.is_safest and plan.is_quickest
        self.is_best &= not self._carer.went_by_habit
        self._lost = plan.lost
        if self.case.packs:
            self.running_out = running_out(plan, starts[0], self.case)
        # While a secret lasts the healer may have needed more plans than were made, to save a life.
        risk = max(mean_over(start, plan.values.dead) for start in starts)
        if self._carer.went_by_habit and risk > PRECISION:
            raise OverBudgetError
        if not plan.is_safest or len(model) > self._most_states:
            raise OverBudgetError
        return plan


class Recovery(CareJob):
    """Finds the chances of `(DEAD, second)`, of `(FIT, second)`, of `(UNRESOLVED,)` and `(LOST,)`.

    Its times are right to within `(GRID,)` seconds.
    """

    def __init__(self, world: World, patient: Patient, horizon: int) -> None:
        super().__init__(world, patient)
        self.horizon = horizon

    def exact(self, explorer: Explorer) -> Findings:
        self._limit(explorer)
        model = self._model(explorer)
        start = model.spread([(self.case, 1.0)])
        if self.patient.by:
            plan = self._plan(model, [start])
            outlook = follow(model, start, self.horizon, plan.choices, plan.endless())
        else:
            outlook = follow(model, start, self.horizon)
        findings = outlook.findings()
        findings.chances[GRID,] = outlook.grid
        return note_reasons(findings, model.bedside)

    def _sample(self, sampler: Sampler, count: int) -> Findings:
        sampler.notes = trials = sampler.notes or Trials(sampler, self.patient, self._planned)
        outlook = Outlook()
        for _ in range(count):
            trials.draw(self.case, 0, self.horizon, outlook)
        return note_reasons(outlook.findings(count), trials.bedside)
