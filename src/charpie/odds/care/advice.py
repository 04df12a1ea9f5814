"""Advice: each thing that a healer can do now, with its outcome if the best plan follows."""

from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from charpie.engine import Care, Move
from charpie.engine.text.units import DAY, YEAR
from charpie.engine.world import World
from charpie.odds.care.bedside import Bedside
from charpie.odds.care.best_plan import PRECISION
from charpie.odds.care.case import Ending, Patient, Transition
from charpie.odds.care.following import follow
from charpie.odds.care.model import Model
from charpie.odds.care.outlook import WOUNDS, Outlook, note_reasons
from charpie.odds.care.prognosis import CareJob
from charpie.odds.care.trials import Trials
from charpie.odds.explorer import Explorer
from charpie.odds.findings import Findings
from charpie.odds.sampler import Sampler

# The keys of an option's findings, after its place. Means are multiplied by their chance.
_DEAD, _FIT, _SECONDS, _DEAD_IN_A_DAY = "dead", "fit", "seconds", "dead-in-a-day"


class Choice(NamedTuple):
    """A care, or with `None` rest. `wounds` is the mean left just after it, to those who live."""

    care: Care | None
    success: float
    transitions: list[Transition]
    wounds: float | None


class Option(NamedTuple):
    """`survival`, `fit` and `mean` (seconds) are for the best plan afterwards.

    `dead` and `wounds_later` are for a day of rest with no other care.
    """

    choice: Choice
    survival: float
    fit: float
    mean: float | None
    dead: float
    wounds_later: float | None


class Advice(CareJob):
    def __init__(self, world: World, patient: Patient) -> None:
        super().__init__(world, patient)
        self.choices: list[Choice] = []
        self._alone = replace(patient, by=0)

    def _list(self, bedside: Bedside) -> list[Choice]:
        case, found = self.case, []
        for care in bedside.offered(case):
            if attempt := bedside.attempt(care, case):
                outcomes = attempt.outcomes.items()
                living = [(c, p) for c, p in outcomes if bedside.ending(c) is not Ending.DEAD]
                alive = sum([p for _, p in living])
                wounds = sum([p * bedside.wounds(c) for c, p in living]) / alive if alive else None
                transitions = [(after, 0, p) for after, p in outcomes]
                found.append(Choice(attempt.care, attempt.success, transitions, wounds))
        self.choices = [*found, Choice(None, 1.0, [(case, 0, 1.0)], bedside.wounds(case))]
        return self.choices

    def _ahead(self, bedside: Bedside, choice: Choice) -> list[Transition]:
        """Where the best plan takes over. It would do so at once, but for a rest."""
        case = self.case
        if bedside.ending(case) or (choice.care and choice.care.aside):
            return choice.transitions if bedside.ending(case) else [(case, 0, 1.0)]
        return choice.transitions if choice.care else bedside.rest(case)

    def exact(self, explorer: Explorer) -> Findings:
        self._limit(explorer)
        bedside, findings = Bedside(explorer, self.patient, literal=True), Findings()
        choices, model = self._list(bedside), self._model(explorer)
        ahead = [self._ahead(bedside, choice) for choice in choices]
        starts = [model.spread([(case, p) for case, _, p in each]) for each in ahead]
        plan = self._plan(model, [model.spread([(self.case, 1.0)]), *starts])
        values, chances = plan.values, findings.chances
        for place, transitions in enumerate(ahead):
            for case, seconds, chance in transitions:
                state = model.number(bedside.reduced(case))
                fit = float(values.fit[state])
                chances[place, _DEAD] += chance * float(values.dead[state])
                chances[place, _FIT] += chance * fit
                chances[place, _SECONDS] += chance * (float(values.seconds[state]) + seconds * fit)
        alone = Model(Bedside(explorer, self._alone))
        for place, choice in enumerate(choices):
            start = alone.spread([(c.alone(), p) for c, _, p in choice.transitions])
            _add_day(findings, place, follow(alone, start, DAY))
        return note_reasons(findings, bedside, model.bedside)

    def _sample(self, sampler: Sampler, count: int) -> Findings:
        if sampler.notes is None:
            aided = Trials(sampler, self.patient, self._planned)
            choices = self._list(Bedside(sampler.explorer, self.patient, literal=True))
            sampler.notes = aided, Trials(sampler, self._alone), choices
        (aided, alone, choices), findings = sampler.notes, Findings()
        drawing = Bedside(sampler, self.patient)
        for place, choice in enumerate(choices):
            outlook, day = Outlook(), Outlook()
            for _ in range(count):
                case, now, _ = aided.pick(self._ahead(drawing, choice))
                aided.draw(case, now, 100 * YEAR, outlook)
                case = aided.pick(choice.transitions)[0].alone()
                alone.draw(case, 0, DAY, day)
            findings.chances[place, _DEAD] = sum(outlook.dead.values())
            findings.chances[place, _FIT] = sum(outlook.fit.values())
            findings.chances[place, _SECONDS] = sum([t * p for t, p in outlook.fit.items()])
            _add_day(findings, place, day)
        return note_reasons(findings, aided.bedside)

    def ranked(self, findings: Findings, bedside: Bedside) -> list[Option]:
        """Best first. The first is what `rest` with this healer would do."""
        options = [_option(findings, place, each) for place, each in enumerate(self.choices)]
        tiers, highest = {}, inf
        for survival in sorted({each.survival for each in options}, reverse=True):
            tiers[survival] = highest = highest if highest - survival <= PRECISION else survival
        case = bedside.reduced(self.case)
        planned = self.cares.get(case)
        if case not in self.cares:
            planned = next((each.care for each in bedside.choices(case) if each.care.urgent), None)
        planned = planned or bedside.best_aside(self.case)

        def rank(option: Option) -> tuple[float, ...]:
            care, wounds = option.choice.care, option.choice.wounds
            return (
                (_move(care) != _move(planned))
                if planned or (case in self.cares and not case.fighting)
                else 0,
                -tiers[option.survival],
                -round(option.fit, 4),
                inf if option.mean is None else float(f"{option.mean:.4g}"),
                not (care and care.urgent),
                bool(care and care.spends),
                inf if wounds is None else round(wounds, 2),
            )

        return sorted(options, key=rank)


def _move(care: Care | None) -> Move | None:
    return care.move if care else None


def _add_day(findings: Findings, place: int, day: Outlook) -> None:
    findings.chances[place, _DEAD_IN_A_DAY] = sum(day.dead.values())
    findings.chances[place, WOUNDS] = day.wounds


def _option(findings: Findings, place: int, choice: Choice) -> Option:
    dead, fit, seconds, in_a_day, wounds = (
        findings.chances[place, key] for key in (_DEAD, _FIT, _SECONDS, _DEAD_IN_A_DAY, WOUNDS)
    )
    survival, alive = (_chance(1 - each) for each in (dead, in_a_day))
    mean, later = seconds / fit if fit else None, wounds / alive if alive else None
    return Option(choice, survival, _chance(fit), mean, 1 - alive, later)


def _chance(value: float) -> float:
    """What is sure but for the ways that were let go is sure."""
    return 0.0 if value < 1e-9 else min(value, 1.0)
