"""A plan of care as a doctor would say it, and what would improve a bad outlook."""

from math import floor
from typing import Any

from msgspec.structs import replace

from charpie.engine import Care
from charpie.engine.care import KNOWN
from charpie.engine.events import Msg
from charpie.engine.game import Status
from charpie.engine.params import Kind, Param
from charpie.engine.supplies import supply_label
from charpie.engine.text.units import MINUTE
from charpie.engine.text.words import spelt
from charpie.odds.care.bedside import Bedside, words_for
from charpie.odds.care.case import Case, Patient, case_of
from charpie.odds.care.guidance import Step, glance, hopeless, lacking, outline
from charpie.odds.care.prognosis import CareJob
from charpie.odds.care.variations import variations
from charpie.questions.healers import best_healer
from charpie.questions.wording import ROUNDING, Writer

# An outlook is bad under these chances of surviving, and of ever getting fit.
_BAD_SURVIVAL, _BAD_RECOVERY = 0.8, 0.5
_WORTH_TELLING, _NEARLY = 0.05, 0.01


def care_in_words(out: Writer, care: Care, case: Case) -> str:
    return out.view.text(words_for(out.view.world, case.patient, care.move))


def tell_plan(out: Writer, job: CareJob, bedside: Bedside) -> bool:
    """Returns whether the plan holds any care."""
    _tell_limits(out, job, bedside)
    steps, retries, kills = outline(bedside, job.cares, job.case)
    if not steps:
        return False
    first = steps[0]
    said = [_step(out, first, now=True)]
    if first.success < 1 - ROUNDING:
        said[0] = out.words("care-with-chance", step=said[0], chance=out.percent(first.success))
    said += [_step(out, step) for step in steps[1:]]
    then = out.words("care-then")
    out.say("care-plan", by=job.patient.by, steps=then.join(said), fight=job.case.fighting)
    if kills:
        out.say("care-failure-kills", who=job.patient.who)
    elif retries:
        again = [_step(out, step, again=step.care.move == first.care.move) for step in retries]
        if again != said[1:]:
            out.say("care-if-failed", steps=then.join(again))
    if not job.is_best:
        out.explain("care-search-cut-short")
    for (who, supply), chance in job.running_out.items():
        label, sure = supply_label(job.game.supplies, supply), chance > 1 - ROUNDING
        out.say("care-runs-out", who=who, supply=label, chance=out.percent(chance), sure=sure)
    return True


def tell_no_care(out: Writer, bedside: Bedside, case: Case, reason: Msg | None) -> None:
    """What the healer lacks has been said already."""
    is_new = reason and reason not in lacking(bedside, case)
    who, by = bedside.patient.who, bedside.patient.by
    out.say("advise-no-care", who=who, by=by, reason=reason if reason and is_new else "")


def _tell_limits(out: Writer, job: CareJob, bedside: Bedside) -> None:
    """What the healer does not know, has run out of, or suffers from."""
    case, by = job.case, job.patient.by
    if bedside.as_known(case) is not case:
        out.say("care-secret", by=by, known=spelt(KNOWN.word))
    for lack in lacking(bedside, case):
        out.say("plain", text=lack)
    if case.healer is not None and job.game.status(job.rules, case.healer) is Status.DYING:
        out.say("care-healer-dying", by=by)


def _step(out: Writer, step: Step, *, now: bool = False, again: bool = False) -> str:
    what = out.words("care-again") if again else care_in_words(out, step.care, step.case)
    if step.follows and step.wait:
        is_long = step.wait >= MINUTE
        return out.words("care-next", what=what, time=out.rough(step.wait)) if is_long else what
    if step.wait:
        return out.words("care-later", what=what, sure=step.is_sure, time=out.rough(step.wait))
    return out.words("care-now", what=what) if now else what


def tell_if_bad(out: Writer, bedside: Bedside, survival: float, fit: float) -> None:
    """Say what the healer cannot do, and which other conditions or healer would do better."""
    if survival >= _BAD_SURVIVAL and fit >= _BAD_RECOVERY:
        return
    world, patient = out.view.world, bedside.patient
    case = case_of(world, patient)
    if cares := hopeless(bedside, case):
        what = tuple(care_in_words(out, care, case) for care in cares)
        out.say("care-hopeless", by=patient.by, what=", ".join(what))
    saving = survival < _BAD_SURVIVAL
    for how, chance, precise in _changes(out, patient, saving, survival if saving else fit):
        figure = out.percent(chance if precise else floor(chance * 100) / 100)
        id = "care-would-save" if saving else "care-would-heal"
        out.say(id, how=how, chance=figure, precise=precise)


def _changes(
    out: Writer, patient: Patient, saving: bool, before: float
) -> list[tuple[str, float, bool]]:
    """Another place or healer, where that is a real gain; failing those, a better number."""

    def gain(group: list[tuple[str, Patient]]) -> tuple[str, float, bool] | None:
        """The first of the group that does nearly as well as any."""
        found = []
        for how, changed in group:
            if seen := glance(out.view.world, changed):
                found.append((how, seen.survival if saving else seen.fit, seen.precise))
                if found[-1][1] >= 1 - _NEARLY:
                    break
        best = max([chance for _, chance, _ in found], default=0.0)
        good = (each for each in found if each[1] >= max(best - _NEARLY, before + _WORTH_TELLING))
        return next(good, None)

    places: list[list[tuple[str, Patient]]] = []
    numbers: list[list[tuple[str, Patient]]] = []
    for param, values in variations(out.view.world, patient):
        group = [(_option(out, param, value), changed) for value, changed in values]
        (numbers if param.kind is Kind.INTEGER else places).append(group)
    if (other := best_healer(out.view, patient.who)) and other != patient.by:
        places.append([(out.words("care-with-healer", by=other), replace(patient, by=other))])
    return [*filter(None, map(gain, places))] or [*filter(None, map(gain, numbers))]


def _option(out: Writer, param: Param, value: Any) -> str:
    """A game words its options as `care-with-OPTION`, which gets the `$value`."""
    if out.view.catalog.has(id := f"care-with-{param.name}"):
        return out.view.text(Msg(id, {"value": value}))
    if param.kind is Kind.CHOICE:
        value = spelt(next(w for w in param.choices(out.view.world.rules) if w.name == value))
    flag = param.kind is Kind.FLAG
    return out.words("care-with-option", name=spelt(param.word), value=value, flag=flag)
