"""`skirmish A,B against=C,D`: who wins, how soon, and at what price."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from charpie.engine.events import Msg, Refusal
from charpie.engine.game import Status
from charpie.engine.pieces import Tone
from charpie.engine.world import World
from charpie.language.request import Request
from charpie.odds.fights.lineup import DRAW, FIRST, SECOND, UNDECIDED
from charpie.odds.findings import Findings, quantile
from charpie.odds.skirmish import Skirmish
from charpie.odds.solving import Effort, solve
from charpie.questions.forecast import Forecast, Measure, effort_of, refuse_extras
from charpie.questions.histogram import number_bars
from charpie.questions.question import Question
from charpie.questions.report import Bars, Report
from charpie.questions.wording import Writer

_MOST_FIGHTERS = 100
# Where fights are played one at a time, more would keep the table waiting.
_FIGHTS_ONE_BY_ONE = 2_000
_MOST_NAMED = 3
_MOST_BARS = 8


class SkirmishForecast(Forecast):
    def __init__(self, question: Question, request: Request) -> None:
        refuse_extras(request)
        world, args = question.view.world, request.args
        if not world.game.has_combat:
            raise Refusal("skirmish-no-combat")
        self.sides = (request.targets, tuple(question.names.select(args["against"])))
        self.people = [*self.sides[0], *self.sides[1]]
        self.turns, self.effort = args["turns"], effort_of(question, args)
        combat = world.game.combat
        if combat and not combat.skirmishing and "samples" not in request.given:
            self.effort = replace(self.effort, samples=_FIGHTS_ONE_BY_ONE)
        if len(self.people) > _MOST_FIGHTERS:
            raise Refusal("skirmish-too-many", limit=_MOST_FIGHTERS)
        for who in self.people:
            if self.people.count(who) > 1:
                raise Refusal("named-twice", who=who)
        for side in self.sides:
            states = [world.characters[who].state for who in side]
            if all(world.game.status(world.rules, state) is not Status.UP for state in states):
                raise Refusal("skirmish-nobody-stands", who=side[0])
        self.unarmed = Skirmish(world, self.sides, self.turns).unarmed()
        if len(self.unarmed) == len(self.people):
            raise Refusal("skirmish-nobody-armed")

    def find(self, world: World, effort: Effort) -> Findings:
        return solve(Skirmish(world, self.sides, self.turns), effort)

    def warn(self, out: Writer, found: Sequence[Findings]) -> None:
        if self.unarmed:
            out.say("skirmish-unarmed", names=out.names(self.unarmed))

    def side(self, out: Writer, place: int) -> str:
        return out.names(self.sides[place], _MOST_NAMED)

    def measures(self, out: Writer, world: World, findings: Findings) -> list[Measure]:
        chances = findings.chances
        wins = [
            Measure(
                out.words("skirmish-win-of", side=self.side(out, place)),
                "chance",
                chances["winner", side],
            )
            for place, side in enumerate((FIRST, SECOND))
        ]
        length = Measure(out.words("skirmish-mean-turns"), "number", _mean_turns(findings))
        wounds = [
            Measure(out.words("skirmish-grave-of", who=who), "chance", chances[who, "grave"])
            for who in self.people
        ]
        return [*wins, length, *wounds]

    def json(self, world: World, findings: Findings) -> dict[str, Any]:
        chances = findings.chances
        return {
            "winner": {end: chances["winner", end] for end in (FIRST, SECOND, DRAW, UNDECIDED)},
            "turns": {str(turn): p for turn, p in sorted(findings.under("turns").items())},
            "characters": {
                world.characters[who].name: {key: chances[who, key] for key in ("grave", "out")}
                for who in self.people
            },
        }


read = SkirmishForecast


def _mean_turns(findings: Findings) -> float | None:
    turns = findings.under("turns")
    return sum(turn * p for turn, p in turns.items()) / sum(turns.values()) if turns else None


def answer(question: Question, request: Request) -> Report:
    asked, out = SkirmishForecast(question, request), Writer(question.view)
    findings = asked.find(question.view.world, asked.effort)
    asked.warn(out, [findings])
    winners, turns = findings.under("winner"), findings.under("turns")
    labels = {FIRST: asked.side(out, 0), SECOND: asked.side(out, 1)}
    labels |= {
        end: out.words(f"skirmish-{end}", turns=asked.turns)
        for end in (DRAW, UNDECIDED)
        if end in winners
    }
    bars = tuple(out.bar(findings, label, winners.get(end, 0.0)) for end, label in labels.items())
    out.blocks.append(Bars(out.words("skirmish-winner"), bars))
    if mean := _mean_turns(findings):
        median = quantile(turns, sum(turns.values()) / 2) or 0
        title = out.words("skirmish-length", mean=out.number(mean), median=median)
        out.blocks.append(Bars(title, number_bars(out, findings, turns, _MOST_BARS)))
    for key, tone in (("grave", Tone.WARNING), ("out", Tone.DANGER)):
        chances = [(out.name(who), findings.chances[who, key]) for who in asked.people]
        bars = tuple(out.bar(findings, name, chance, tone) for name, chance in chances)
        out.blocks.append(Bars(out.words(f"skirmish-{key}"), bars))
    out.explain("skirmish-method", tactic=Msg("skirmish-tactic"))
    marks = out.small_print([findings], asked.people)
    return out.report(skirmish=marks | asked.json(question.view.world, findings))
