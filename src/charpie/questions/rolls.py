"""`odds DICE`, and `odds DICE >= N`."""

import operator
from typing import Any

from charpie.dice import Dice, Sum
from charpie.dice.expression import Operation
from charpie.dice.notation import COMPARISONS, split_comparison
from charpie.engine.context import readings
from charpie.engine.events import Refusal
from charpie.engine.world import World
from charpie.language.values import read_dice
from charpie.odds.amounts import Amount
from charpie.odds.findings import Findings, quantile
from charpie.odds.solving import Effort, solve
from charpie.questions.forecast import Forecast, Measure
from charpie.questions.histogram import number_bars
from charpie.questions.report import Bars, Report
from charpie.questions.wording import Writer
from charpie.views.view import View

_SHOWN = {">=": "≥", "<=": "≤", "!=": "≠"}
_MOST_BARS = 20
# Only a game whose rolls count successes has this message.
_POOL_HINT = "odds-sum-not-pool"


class DiceForecast(Forecast):
    """The chance of each value."""

    def __init__(self, dice: Dice, effort: Effort) -> None:
        self.dice, self.effort, self.people = dice, effort, []

    def find(self, world: World, effort: Effort) -> Findings:
        return solve(Amount(world.game, self.dice), effort)

    def measures(self, out: Writer, world: World, findings: Findings) -> list[Measure]:
        return [
            Measure(out.words("odds-mean"), "number", _mean(findings)),
            Measure(out.words("odds-median"), "number", quantile(findings.chances, 0.5)),
        ]

    def json(self, world: World, findings: Findings) -> dict[str, Any]:
        chances = sorted(findings.chances.items()) if findings.samples else findings.chances.items()
        return {"values": {str(value): chance for value, chance in chances}}

    def draw(self, out: Writer, findings: Findings) -> None:
        chances, mean = findings.chances, out.number(_mean(findings), 2)
        median = quantile(chances, 0.5) or 0
        title = out.words("odds-dice", dice=str(self.dice), mean=mean, median=median)
        out.blocks.append(Bars(title, number_bars(out, findings, chances, _MOST_BARS, scaled=True)))

    def report(self, view: View) -> Report:
        out, findings = Writer(view), self.find(view.world, self.effort)
        self.draw(out, findings)
        for reading in readings(self.dice):
            out.say(reading.id, **reading.args)
        return out.report(odds=out.small_print([findings]) | self.json(view.world, findings))


class ComparisonForecast(DiceForecast):
    """The chance that a comparison holds, from the values of the gap between its two sides."""

    def __init__(self, left: Dice, sign: str, right: Dice, effort: Effort) -> None:
        super().__init__(Dice(Operation("−", left.root, right.root)), effort)
        self.left, self.sign, self.right = left, sign, right

    def _chance(self, findings: Findings) -> float:
        holds = COMPARISONS[self.sign]
        yes = [chance for gap, chance in findings.chances.items() if holds(gap, 0)]
        return 1.0 if len(yes) == len(findings.chances) else min(sum(yes, 0.0), 1.0)

    def measures(self, out: Writer, world: World, findings: Findings) -> list[Measure]:
        return [Measure(out.words("odds-yes"), "chance", self._chance(findings))]

    def json(self, world: World, findings: Findings) -> dict[str, Any]:
        return {"p": self._chance(findings)}

    def draw(self, out: Writer, findings: Findings) -> None:
        bar = out.bar(findings, out.words("odds-yes"), self._chance(findings))
        title = f"{self.left} {_SHOWN.get(self.sign, self.sign)} {self.right}"
        out.blocks.append(Bars(title, (bar,)))
        roll, face = self.left.root, self.right.constant or 0
        like_a_pool = type(roll) is Sum and roll.count > 1 and not roll.keep and face <= roll.sides
        if like_a_pool and face > 0 and out.view.catalog.has(_POOL_HINT):
            out.say(_POOL_HINT, counted=f"{roll}cs{self.sign}{face}")


def read_dice_question(text: str, effort: Effort) -> DiceForecast:
    left, *rest = split_comparison(text)
    if len(rest) > 2 or not all(part.strip() for part in (left, *rest)):
        raise Refusal("odds-unreadable-comparison", text=text)
    if rest:
        return ComparisonForecast(read_dice(left), rest[0], read_dice(rest[1]), effort)
    return DiceForecast(read_dice(left), effort)


def _mean(findings: Findings) -> float:
    return float(sum(map(operator.mul, findings.chances, findings.chances.values())))
