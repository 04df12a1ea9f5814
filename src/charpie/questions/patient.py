"""What a prognosis and advice share: the patient asked about, and what is found of them."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from charpie.engine.events import Refusal
from charpie.engine.game import Status, care_options
from charpie.engine.text.words import spelt
from charpie.engine.world import World
from charpie.language.request import Request
from charpie.odds.care.case import Patient
from charpie.odds.care.outlook import DEAD, FIT, NO_REST, UNRESOLVED
from charpie.odds.findings import Findings, quantile
from charpie.questions.forecast import refuse_extras
from charpie.questions.wording import Writer

_MOST_POINTS = 200
# A curve is drawn until this much of what will happen has.
_NEARLY_ALL = 0.999


def patient_of(world: World, request: Request) -> Patient:
    refuse_extras(request)
    game, given, (who,), by = world.game, request.given, request.targets, request.args["by"] or 0
    for each in (who, by or who):
        if game.status(world.rules, world.characters[each].state) is Status.DEAD:
            raise Refusal("target-dead", who=each)
    rest = {p.key: given[p.key] for p in game.rest_params if p.key in given}
    typed = [param for param in care_options(game) if param.key in given]
    for param in typed:
        if not by and param.key not in rest:
            raise Refusal("prognosis-needs-healer", name=spelt(param.word))
    return Patient(who, by, rest, {param.key: given[param.key] for param in typed})


def warn_of_no_rest(out: Writer, found: Sequence[Findings]) -> None:
    reasons = [findings.reasons[NO_REST] for findings in found if NO_REST in findings.reasons]
    if reasons:
        out.say("prognosis-no-rest", reason=reasons[0])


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
    def mean(self) -> float | None:
        """The seconds to be fit, among those who are by the horizon."""
        fit = self.events[FIT]
        return sum([t * p for t, p in fit.items()]) / sum(fit.values()) if self.fit else None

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
            "mean": self.mean,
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
