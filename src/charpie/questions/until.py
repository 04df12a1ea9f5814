"""`odds until=down LINE`: how many times it takes."""

from typing import Any

from charpie.engine.events import Msg, Refusal
from charpie.engine.game import Status
from charpie.engine.pieces import Tone
from charpie.engine.world import World
from charpie.odds.findings import Findings, quantile
from charpie.odds.plans import SKIPPED, Line
from charpie.odds.solving import Effort, solve
from charpie.odds.until import NOT_WITHIN, TIMES, Until
from charpie.questions.forecast import Forecast, Measure, states_of
from charpie.questions.histogram import number_bars
from charpie.questions.plan_lines import read_plan, unroll
from charpie.questions.question import Question
from charpie.questions.report import Bars, Report
from charpie.questions.wording import ROUNDING, Writer
from charpie.views.view import View

# Without `repeat=`. A sample pays for every round, and an exact answer only for new situations.
_MOST_ROUNDS, _MOST_SAMPLED_ROUNDS = 1_000, 100
_MOST_BARS = 12


class UntilForecast(Forecast):
    def __init__(
        self, question: Question, text: str, status: Status, repeat: int | None, effort: Effort
    ) -> None:
        world = question.view.world
        self.status, self.repeat, self.effort = status, repeat, effort
        self.typed = read_plan(text, world, question.names, question.verbs)
        lines = unroll(self.typed, 1, world).lines
        aimed = [who for line in lines for who in line.targets]
        if not aimed:
            raise Refusal("until-needs-target")
        self.who = aimed[0]
        named = (abs(key) for line in lines for key in line.named)
        self.people = list(dict.fromkeys([*aimed, *named]))

    def find(self, world: World, effort: Effort) -> Findings:
        rounds: list[list[Line]] = []
        for line in unroll(self.typed, self.repeat or _MOST_ROUNDS, world).lines:
            if not rounds or line.number <= rounds[-1][-1].number:
                rounds.append([])
            rounds[-1].append(line)
        goal, sampled = (self.who, self.status), self.repeat or _MOST_SAMPLED_ROUNDS
        return solve(
            Until(world.game, world.rules, states_of(world), rounds, goal, sampled), effort
        )

    def measures(self, out: Writer, world: World, findings: Findings) -> list[Measure]:
        times, never = findings.under(TIMES), sum(findings.under(NOT_WITHIN).values())
        return [
            Measure(out.words("until-mean"), "number", _mean(times)),
            Measure(out.words("until-median"), "number", quantile(times, 0.5)),
            Measure(out.words("until-never"), "chance", never if never > ROUNDING else 0.0),
        ]

    def json(self, world: World, findings: Findings) -> dict[str, Any]:
        times = findings.under(TIMES)
        return {
            "times": {str(count): times[count] for count in sorted(times)},
            "mean": _mean(times),
            "unresolved": sum(findings.under(NOT_WITHIN).values(), 0.0),
        }

    def report(self, view: View) -> Report:
        out, findings = Writer(view), self.find(view.world, self.effort)
        times, mean = findings.under(TIMES), _mean(findings.under(TIMES))
        bars = number_bars(out, findings, times, _MOST_BARS, gathered=True) if times else ()
        title = out.words("until-title", who=self.who, status=Msg(f"until-{self.status}"))
        if mean is not None:
            median = quantile(times, sum(times.values()) / 2) or 0
            title = out.words("until-with-mean", title=title, mean=out.number(mean), median=median)
        unresolved = {n: p for n, p in findings.under(NOT_WITHIN).items() if p > ROUNDING}
        for count, chance in unresolved.items():
            label = out.words("until-not-within", count=count)
            bars += (out.bar(findings, label, chance, Tone.WARNING),)
        out.blocks.append(Bars(title, bars))
        if refusals := findings.under(SKIPPED):
            reason = findings.reasons[SKIPPED, max(refusals, key=refusals.__getitem__)]
            (out.say if unresolved else out.explain)("until-refused", reason=reason)
        marks = out.small_print([findings], self.people)
        return out.report(odds=marks | self.json(view.world, findings))


def _mean(times: dict[int, float]) -> float | None:
    """Among the cases in which it happens."""
    return sum(count * p for count, p in times.items()) / sum(times.values()) if times else None
