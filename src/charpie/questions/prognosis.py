"""`prognosis WHO`: whether they live, and when they are fit."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from charpie.engine.events import Msg, Refusal
from charpie.engine.pieces import Tone
from charpie.engine.text.units import YEAR
from charpie.engine.world import World
from charpie.exchange.delimited import write_figures
from charpie.language.request import Request
from charpie.odds.care.bedside import bedside_in
from charpie.odds.care.outlook import DEAD, FIT, GRID, LOST, REFUSED
from charpie.odds.care.prognosis import Recovery
from charpie.odds.findings import Findings, quantile
from charpie.odds.solving import Effort
from charpie.questions.care_words import tell_if_bad, tell_no_care, tell_plan
from charpie.questions.forecast import Forecast, Measure, effort_of, part_of
from charpie.questions.patient import Course, moments_of, patient_of, warn_of_no_rest
from charpie.questions.plot import Curve, Panel, chance_ticks, svg, time_ticks
from charpie.questions.question import Question
from charpie.questions.report import Bars, Plot, Report
from charpie.questions.wording import ROUNDING, Writer, document, rounded_up

_LONGEST_HORIZON = 100 * YEAR
_WORTH_TELLING = 0.0001


class Prognosis(Forecast):
    """As a forecast to be compared, it is the course with care if a healer is named."""

    def __init__(self, question: Question, request: Request) -> None:
        self.patient = patient_of(question.view.world, request)
        self.horizon = request.args["horizon"]
        self.who, self.by = self.patient.who, self.patient.by
        self.effort = effort_of(question, request.args)
        self.people = list(dict.fromkeys([self.who, self.by or self.who]))
        if not 0 < self.horizon <= _LONGEST_HORIZON:
            raise Refusal("prognosis-horizon", limit=_LONGEST_HORIZON // YEAR)

    def find(self, world: World, effort: Effort) -> Findings:
        return Recovery(world, self.patient, self.horizon).answer(effort)

    def warn(self, out: Writer, found: Sequence[Findings]) -> None:
        warn_of_no_rest(out, found)

    def measures(self, out: Writer, world: World, findings: Findings) -> list[Measure]:
        course = Course(findings)
        return [
            Measure(out.words("prognosis-survival"), "chance", course.survival),
            Measure(out.words("prognosis-median"), "seconds", course.fit_by(0.5)),
            Measure(out.words("prognosis-nine-in-ten"), "seconds", course.fit_by(0.9)),
            Measure(out.words("prognosis-unresolved"), "chance", course.unresolved),
        ]

    def doomed(self, findings: Findings) -> list[int]:
        return [self.who] * (Course(findings).survival < ROUNDING)

    def json(self, world: World, findings: Findings) -> dict[str, Any]:
        course = {"aided" if self.by else "unaided": Course(findings).json()}
        return {"horizon": self.horizon, "lost": findings.chances[LOST,], **course}


read = Prognosis


def answer(question: Question, request: Request) -> Report:
    asked, out, world = Prognosis(question, request), Writer(question.view), question.view.world
    names = {"unaided": out.words("prognosis-unaided")}
    if asked.by:
        names["aided"] = out.words("prognosis-aided", by=asked.by)
    courses = []
    for done, (key, name) in enumerate(names.items()):
        patient = asked.patient if key == "aided" else replace(asked.patient, by=0)
        job = Recovery(world, patient, asked.horizon)
        courses.append(Course(job.answer(part_of(asked.effort, done, len(names))), name))
        _tell(out, asked, courses[-1])
        if key == "aided" and not request.args["format"]:
            _tell_care(out, job, courses[-1])
    found = [course.findings for course in courses]
    asked.warn(out, found)
    caption: list[str] = []
    if any(course.length for course in courses):
        out.blocks.append(Plot(lambda: _plot(out, asked, courses, caption)))
    out.explain("prognosis-method", horizon=out.rough(asked.horizon))
    if asked.by:
        out.explain("prognosis-best-care", by=asked.by)
    if (grid := max(findings.chances[GRID,] for findings in found)) > 1:
        out.explain("prognosis-grid", grid=out.rough(grid))
    lost = max(findings.chances[LOST,] for findings in found)
    json = out.small_print(found, asked.people) | {"horizon": asked.horizon, "lost": lost}
    json |= {key: course.json() for key, course in zip(names, courses, strict=True)}
    setting = Writer(question.view)
    setting.setting(request.line, asked.people)
    caption += [*setting.caption(), *out.caption()]
    match request.args["format"]:
        case "svg":
            return document("svg", _plot(out, asked, courses, caption), prognosis=json)
        case "csv":
            text = write_figures(_rows(out, courses), out.view.catalog.lang)
            return document("csv", text, prognosis=json)
    return out.report(prognosis=json)


def _tell_care(out: Writer, job: Recovery, course: Course) -> None:
    bedside = bedside_in(out.view.world, job.patient)
    if not (tell_plan(out, job, bedside) or any(job.cares.values()) or course.by(FIT, 0)):
        tell_no_care(out, bedside, job.case, course.findings.reasons.get(REFUSED))
    # Whoever is unresolved at a near horizon may well get fit after it.
    fit = course.fit if job.horizon >= YEAR else course.survival
    tell_if_bad(out, bedside, course.survival, fit)


def _tell(out: Writer, asked: Prognosis, course: Course) -> None:
    findings, who = course.findings, asked.who
    neither = Msg("prognosis-neither", {"horizon": out.rough(asked.horizon)})
    ends = (
        (Msg("status-dead"), course.dead, Tone.DANGER),
        (Msg("prognosis-fit"), course.fit, Tone.GOOD),
        (neither, course.unresolved, Tone.WARNING),
    )
    survival = out.chance(findings, course.survival)
    title = out.words("prognosis-title", who=who, how=course.name, chance=survival)
    bars = [out.bar(findings, out.view.about(who, end), p, tone) for end, p, tone in ends if p]
    out.blocks.append(Bars(title, tuple(bars)))
    if risk := course.dead >= _WORTH_TELLING:
        median = quantile(course.events[DEAD], course.dead / 2) or 0
        spread = len(course.events[DEAD]) > 1
        out.say("prognosis-death", when=_when(out, median), spread=spread)
    if course.by(FIT, 0) > 1 - ROUNDING:
        out.say("prognosis-fit-now", who=who)
    elif course.fit:
        half, most = (_when(out, course.fit_by(share)) for share in (0.5, 0.9))
        if len(course.events[FIT]) > 1 or course.unresolved:
            half = out.words("prognosis-spread", median=half, most=most, same=half == most)
        out.say("prognosis-times", who=who, when=half, risk=risk)
        _steps(out, who, course)


def _when(out: Writer, seconds: int | None) -> str:
    if seconds:
        return out.words("prognosis-within", time=out.rough(seconds))
    return out.words("prognosis-beyond" if seconds is None else "prognosis-at-once")


def _steps(out: Writer, who: int, course: Course) -> None:
    """The curve, at a few of its moments, for those who have no plot."""
    shares = (0.1, 0.3, 0.5, 0.7, 0.9, 0.99)
    moments = {
        out.rough(t): t
        for s in shares
        if (t := quantile(course.events[FIT], s * course.fit)) is not None
    }
    if len(moments) > 1:
        bars = [
            out.bar(course.findings, label, course.by(FIT, rounded_up(t)), Tone.GOOD)
            for label, t in moments.items()
        ]
        out.blocks.append(Bars(out.words("prognosis-fit-by", who=who), tuple(bars)))


def _plot(out: Writer, asked: Prognosis, courses: list[Course], caption: list[str]) -> str:
    ticks = time_ticks(out, max(course.length for course in courses) * 1.02 or asked.horizon)
    end, curves = min(ticks[-1][0], asked.horizon), []
    for course in courses:
        moments = [*(second for second in moments_of([course]) if second < end), end]
        for event, message in ((FIT, "prognosis-fit"), (DEAD, "status-dead")):
            label = out.view.about(asked.who, Msg(message))
            label = f"{label}, {course.name}" if len(courses) > 1 else label
            curves.append(Curve(label, [(second, course.by(event, second)) for second in moments]))
    title = out.words("prognosis-plot", who=asked.who)
    panel = Panel(title, curves, out.words("prognosis-time"), ticks, chance_ticks(out), steps=True)
    return svg(title, [panel], caption)


def _rows(out: Writer, courses: list[Course]) -> Iterator[list[str | float]]:
    columns = [(course, end) for course in courses for end in (FIT, DEAD)]
    heads = [f"{out.words(f'prognosis-column-{end}')} ({course.name})" for course, end in columns]
    yield [out.words("prognosis-seconds"), *heads, out.words("odds-margin")]
    margin = max(course.findings.margin for course in courses)
    for second in moments_of(courses):
        yield [second, *(course.by(end, second) for course, end in columns), margin]
