"""`advise WHO by=X`: the care that is open now, best first."""

from typing import Any

from msgspec.structs import replace

from charpie.engine import Move
from charpie.language.parser import Parsed
from charpie.language.request import Request
from charpie.language.writer import write_line
from charpie.odds.care import advice
from charpie.odds.care.bedside import Bedside, bedside_in
from charpie.odds.care.case import Patient
from charpie.odds.care.guidance import outline
from charpie.odds.care.outlook import LOST, REFUSED
from charpie.odds.findings import Findings
from charpie.questions.care_words import care_in_words, tell_if_bad, tell_no_care, tell_plan
from charpie.questions.forecast import effort_of
from charpie.questions.patient import patient_of, warn_of_no_rest
from charpie.questions.question import Question
from charpie.questions.report import Option, Report
from charpie.questions.wording import Writer
from charpie.views.moves import move_as_line
from charpie.views.view import View

_MOST_SHOWN = 8


def answer(question: Question, request: Request) -> Report:
    view, out = question.view, Writer(question.view)
    patient = patient_of(view.world, request)
    job, bedside = advice.Advice(view.world, patient), bedside_in(view.world, patient)
    findings = job.answer(effort_of(question, request.args))
    options = job.ranked(findings, bedside)
    if not tell_plan(out, job, bedside) and len(options) == 1:
        tell_no_care(out, bedside, job.case, findings.reasons.get(REFUSED))
    tell_if_bad(out, bedside, options[0].survival, options[0].fit)
    if len(options) > 1:
        out.say("advise-title", who=patient.who, by=patient.by)
    json = []
    for place, option in enumerate(options, 1):
        care = option.choice.care
        lines = [_line(view, care.move, patient)] if care else []
        json.append(_json(option, lines))
        if place <= _MOST_SHOWN or not care:
            if care:
                title = care_in_words(out, care, job.case)
            else:
                title, lines = _rest(question, out, bedside, job)
            outcome = _outcome(out, findings, option)
            out.blocks.append(Option(f"{place}. {title}", tuple(lines), outcome))
    warn_of_no_rest(out, [findings])
    if len(options) > 1:
        out.explain("advise-ranking")
    small_print = out.small_print([findings], dict.fromkeys([patient.who, patient.by]))
    return out.report(advice=small_print | {"lost": findings.chances[LOST,], "options": json})


def _rest(
    question: Question, out: Writer, bedside: Bedside, job: advice.Advice
) -> tuple[str, list[str]]:
    """Its title and its line. It lasts until care is worth weighing again, or else until fit."""
    if job.case.fighting:
        return out.words("advise-end-fight"), []
    seconds = min(seconds for _, seconds, _ in bedside.rest(job.case))
    if not seconds or bedside.ending(job.case):
        return out.words("advise-rest"), []
    steps = outline(bedside, job.cares, job.case).steps
    given: dict[str, Any] = dict(job.patient.rest)
    if len(job.choices) > 1 or steps:
        seconds = (steps[0].wait if steps and steps[0].is_sure else 0) or seconds
        title = out.words("advise-rest-until", time=out.rough(seconds))
        given["duration"] = seconds
    else:
        title, given["until"] = out.words("advise-rest"), "fit"
    return title, [_rest_line(question, job.patient.who, given)]


def _rest_line(question: Question, who: int, given: dict[str, Any]) -> str:
    view, rest = question.view, question.verbs.require("rest")
    parsed = Parsed(rest, (view.characters[who].name,), given=given)
    return write_line(parsed, view.world.rules, view.catalog.lang)


def _json(option: advice.Option, lines: list[str]) -> dict[str, Any]:
    return {
        "lines": lines,
        "survival": option.survival,
        "mean": option.mean,
        "dead": option.dead,
        "wounds": option.choice.wounds,
        "wounds_later": option.wounds_later,
    }


def _line(view: View, move: Move, patient: Patient) -> str:
    given = {"by": view.characters[patient.by].name, **move.args}
    args = {key: value for key, value in given.items() if value is not None}
    return move_as_line(view, patient.who, replace(move, args=args))


def _outcome(out: Writer, findings: Findings, option: advice.Option) -> str:
    survival = out.chance(findings, option.survival)
    if option.mean is None or option.fit < option.survival / 2:
        return out.words("advise-survival", survival=survival, lingers=option.survival > 0.5)
    mean = out.rough(round(option.mean))
    return out.words("advise-figures", survival=survival, mean=mean, now=option.mean < 0.5)
