"""`prognosis WHO`: whether they live, and when they are fit."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any

from charpie.engine.events import Msg, Refusal
from charpie.engine.game import Status
from charpie.engine.pieces import Tone
from charpie.engine.units import DAY, HOUR, MINUTE, YEAR
from charpie.engine.world import World
from charpie.odds.findings import Findings, quantile
from charpie.odds.recovery import DEAD, FIT, NO_REST, PLAYED, REFUSED, UNRESOLVED, Patient, Recovery
from charpie.odds.solving import Effort, solve
from charpie.table.command import Request
from charpie.table.forecasts.forecast import (
    Forecast,
    Measure,
    effort_of,
    part_of,
    refuse_extras,
)
from charpie.table.forecasts.plot import Curve, Panel, Ticks, round_ticks, svg
from charpie.table.forecasts.question import Question
from charpie.table.forecasts.report import Bars, Plot, Report
from charpie.table.forecasts.sheets import as_csv
from charpie.table.forecasts.wording import ROUNDING, Writer, document
from charpie.table.language.values import spelt

_LONGEST_HORIZON = 100 * YEAR
_MOST_POINTS = 200
# A curve is drawn until this much of what will happen has.
_NEARLY_ALL = 0.999
_WORTH_TELLING = 0.0001


class Course:
    """One patient's findings, by the second."""

    def __init__(self, findings: Findings, name: str = "") -> None:
        self.findings, self.name = findings, name
        self.events = {end: dict(sorted(findings.under(end).items())) for end in (FIT, DEAD)}
        self._running = {
            end: (list(events), [0.0, *accumulate(events.values())])
            for end, events in self.events.items()
        }
        self.dead, self.fit = (min(sum(self.events[end].values(), 0.0), 1) for end in (DEAD, FIT))
        self.unresolved = findings.chances[UNRESOLVED,]
        self.survival = min(self.fit + self.unresolved, 1.0) if self.dead else 1.0
        self.dead = self.dead if self.survival else 1.0

    def by(self, end: str, second: float) -> float:
        moments, totals = self._running[end]
        return min(totals[bisect(moments, second)], 1.0)

    def fit_by(self, share: float) -> int | None:
        """When so many of those who survive are fit."""
        return quantile(self.events[FIT], share * self.survival)

    @property
    def length(self) -> int:
        ends = [
            quantile(e, _NEARLY_ALL * sum(e.values())) or 0
            for e in self.events.values()
            if sum(e.values()) > 1 - _NEARLY_ALL
        ]
        return max(ends, default=0)

    def json(self) -> dict[str, Any]:
        return {
            "survival": self.survival,
            "unresolved": self.unresolved,
            "median": self.fit_by(0.5),
            "nine_in_ten": self.fit_by(0.9),
            "curve": [
                {"seconds": second, FIT: self.by(FIT, second), DEAD: self.by(DEAD, second)}
                for second in moments_of([self])
            ],
        }


def moments_of(courses: list[Course]) -> list[int]:
    """When something happens; of many such moments, enough to draw the curves, and the last."""
    events = [each for course in courses for each in course.events.values()]
    moments = sorted({0}.union(*events))
    if len(moments) <= _MOST_POINTS:
        return moments
    kept, since = [0], 0.0
    for second in moments[1:]:
        since += sum(each.get(second, 0.0) for each in events)
        if since > len(courses) / _MOST_POINTS or second == moments[-1]:
            kept.append(second)
            since = 0.0
    return kept


class Prognosis(Forecast):
    """As a forecast to be compared, it is the course with care if a healer is named."""

    def __init__(self, question: Question, request: Request) -> None:
        self.patient, self.horizon = (
            patient_of(question.view.world, request),
            request.args["horizon"],
        )
        self.who, self.by = self.patient.who, self.patient.by
        self.effort = effort_of(question, request.args)
        self.people = list(dict.fromkeys([self.who, self.by or self.who]))
        if not 0 < self.horizon <= _LONGEST_HORIZON:
            raise Refusal("prognosis-horizon", limit=_LONGEST_HORIZON // YEAR)

    def find(self, world: World, effort: Effort, *, aided: bool = True) -> Findings:
        stays = aided and bool(self.by)
        return solve(Recovery(world, self.patient, self.horizon, stays=stays), effort)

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

    def json(self, world: World, findings: Findings) -> dict[str, Any]:
        return {"horizon": self.horizon, "aided" if self.by else "unaided": Course(findings).json()}


read = Prognosis


def patient_of(world: World, request: Request) -> Patient:
    refuse_extras(request)
    game, given, (who,), by = world.game, request.given, request.targets, request.args["by"] or 0
    for each in (who, by or who):
        if game.status(world.rules, world.characters[each].state) is Status.DEAD:
            raise Refusal("target-dead", who=each)
    rest = {p.key: given[p.key] for p in game.rest_params if p.key in given}
    typed = [param for param in game.care_params if param.key in given]
    for param in typed:
        if not by and param.key not in rest:
            raise Refusal("prognosis-needs-healer", name=spelt(param.word))
    return Patient(who, by, rest, {param.key: given[param.key] for param in typed})


def warn_of_no_rest(out: Writer, found: Sequence[Findings]) -> None:
    reasons = [findings.reasons[NO_REST] for findings in found if NO_REST in findings.reasons]
    if reasons:
        out.say("prognosis-no-rest", reason=reasons[0])


def answer(question: Question, request: Request) -> Report:
    asked, out, world = Prognosis(question, request), Writer(question.view), question.view.world
    names = {"unaided": out.words("prognosis-unaided")}
    if asked.by:
        names["aided"] = out.words("prognosis-aided", by=asked.by)
    courses = []
    for done, (key, name) in enumerate(names.items()):
        findings = asked.find(world, part_of(asked.effort, done, len(names)), aided=key == "aided")
        courses.append(Course(findings, name))
        _tell(out, asked, courses[-1], aided=key == "aided")
    found = [course.findings for course in courses]
    asked.warn(out, found)
    if any(course.length for course in courses):
        out.blocks.append(Plot(_plot(out, asked, courses)))
    out.explain("prognosis-method", horizon=rough(out, asked.horizon))
    if asked.by:
        out.explain("prognosis-care-method", by=asked.by)
    json = out.small_print(found, asked.people) | {"horizon": asked.horizon}
    json |= {key: course.json() for key, course in zip(names, courses, strict=True)}
    match request.args["format"]:
        case "svg":
            return document("svg", _plot(out, asked, courses, out.sureness(found)), prognosis=json)
        case "csv":
            text = as_csv(_rows(out, courses), out.view.catalog.lang)
            return document("csv", text, prognosis=json)
    return out.report(prognosis=json)


def _rounded(seconds: float) -> int:
    """Up to its two largest units: seconds mean nothing in a week's forecast."""
    unit = HOUR if seconds > DAY else MINUTE if seconds > HOUR else 1
    return -int(-seconds // unit) * unit


def rough(out: Writer, seconds: float) -> str:
    return out.view.catalog.duration(_rounded(seconds))


def _tell(out: Writer, asked: Prognosis, course: Course, *, aided: bool) -> None:
    findings, who = course.findings, asked.who
    if aided and not findings.under(PLAYED) and not course.by(FIT, 0):
        out.say("advise-no-care", who=who, by=asked.by, reason=findings.reasons.get(REFUSED, ""))
    neither = Msg("prognosis-neither", {"horizon": rough(out, asked.horizon)})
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
            half = out.words("prognosis-spread", median=half, most=most)
        out.say("prognosis-times", who=who, when=half, risk=risk)
        _steps(out, who, course)


def _when(out: Writer, seconds: int | None) -> str:
    if seconds:
        return out.words("prognosis-within", time=rough(out, seconds))
    return out.words("prognosis-beyond" if seconds is None else "prognosis-at-once")


def _steps(out: Writer, who: int, course: Course) -> None:
    """The curve, at a few of its moments, for those who have no plot."""
    shares = (0.1, 0.3, 0.5, 0.7, 0.9, 0.99)
    moments = {
        rough(out, t): t
        for s in shares
        if (t := quantile(course.events[FIT], s * course.fit)) is not None
    }
    if len(moments) > 1:
        bars = [
            out.bar(course.findings, label, course.by(FIT, _rounded(t)), Tone.GOOD)
            for label, t in moments.items()
        ]
        out.blocks.append(Bars(out.words("prognosis-fit-by", who=who), tuple(bars)))


def time_ticks(out: Writer, seconds: float) -> Ticks:
    unit = next((unit for unit in (DAY, HOUR, MINUTE) if seconds >= 3 * unit), 1)
    ticks = [int(tick) * unit for tick in round_ticks(0, seconds / unit, whole=True)]
    suffix = out.view.catalog.duration(unit).split()[1]
    return [(tick, f"{tick // unit} {suffix}") for tick in ticks]


def chance_ticks(out: Writer) -> Ticks:
    return [(quarter / 4, out.percent(quarter / 4)) for quarter in range(5)]


def _plot(out: Writer, asked: Prognosis, courses: list[Course], note: str = "") -> str:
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
    return svg(title, [panel], note)


def _rows(out: Writer, courses: list[Course]) -> Iterator[list[str | float]]:
    columns = [(course, end) for course in courses for end in (FIT, DEAD)]
    heads = [f"{out.words(f'prognosis-column-{end}')} ({course.name})" for course, end in columns]
    yield [out.words("prognosis-seconds"), *heads, out.words("odds-margin")]
    margin = max(course.findings.margin for course in courses)
    for second in moments_of(courses):
        yield [second, *(course.by(end, second) for course, end in columns), margin]
