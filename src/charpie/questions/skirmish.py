"""`skirmish A,B against=C,D`: who wins, how soon, and who dies."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from charpie.engine.text.words import spelt
from charpie.engine.world import World
from charpie.language.request import Request
from charpie.odds.fights.arena import Tally
from charpie.odds.fights.lineup import Winner
from charpie.odds.fights.search import armaments
from charpie.odds.findings import Findings, quantile
from charpie.odds.solving import Effort
from charpie.questions.encounter import Encounter, row_name, rows_of, side_name, weapon_name
from charpie.questions.forecast import Forecast, Measure
from charpie.questions.question import Question
from charpie.questions.report import Bars, Grid, Report
from charpie.questions.wording import Writer

_SIDES = ("first", "second")
_ROUGH, _WORTH_A_BAR = 300, 0.001
_CHANCES = ("grave", "out", "dying", "dead", "unfit")


class SkirmishForecast(Forecast):
    """Besides an arena's findings: `(place, key)` for `dying`, `dead`, `unaided`, `unfit`, `days`,
    `("any_dead", side)`, `("any_dead", "unaided")` and `("margin",)`, that of the deaths."""

    def __init__(self, question: Question, request: Request) -> None:
        self.asked = asked = Encounter(
            question, request, question.names.select(request.args["against"])
        )
        self.people, self.effort = asked.people, asked.effort
        self.lineup = asked.lineup(question.view.world)
        asked.check(question.view.world, self.lineup)

    def find(self, world: World, effort: Effort, out: Writer | None = None) -> Findings:
        """With `out`, a first rough answer goes to whoever is waiting."""
        asked, arena = self.asked, self.asked.arena(world, effort)
        with arena.working():
            lineup = asked.aimed(arena, asked.lineup(world))
            if not (tally := arena.exact(lineup)):
                tally = Tally(lineup)
                if out and asked.is_awaited:
                    arena.sample(min(_ROUGH, effort.samples), tally)
                    asked.sketch(out, lineup, tally.win)
                arena.step(0.8)
                arena.sample(effort.samples, tally)
            findings = arena.findings(tally)
            chances, calls = findings.chances, [(0, asked.by), (1, 0), *[(0, 0)] * bool(asked.by)]
            for done, (side, by) in enumerate(calls, 1):
                arena.step(0.8 + 0.2 * done / len(calls))
                is_main = done <= 2
                after = arena.aftermath(tally, side, by, days=is_main)
                chances["any_dead", side if is_main else "unaided"] = after.any_dead
                chances["margin",] = max(chances["margin",], float(after.margin))
                for place in lineup.places(side):
                    who = lineup.fighters[place].who
                    chances[place, "dead" if is_main else "unaided"] = after.dead[who]
                    if is_main:
                        chances[place, "unfit"] = after.unfit[who]
                    chances[place, "dying"] = after.dying[who]
                    if (days := after.days[who]) is not None:
                        chances[place, "days"] = float(days)
        # Two estimates of the same deaths must not make care look worse than none.
        for key in [key for key in chances if key[-1] == "unaided"]:
            aided = ("any_dead", 0) if key[0] == "any_dead" else (key[0], "dead")
            chances[aided] = min(chances[aided], chances[key])
        findings.read = arena.rules_read()
        return findings

    def warn(self, out: Writer, found: Sequence[Findings]) -> None:
        self.asked.warn(out, out.view.world, self.lineup)

    def measures(self, out: Writer, world: World, findings: Findings) -> list[Measure]:
        chances, lineup = findings.chances, self.lineup
        sides = [side_name(lineup, side) for side in (0, 1)]
        wins = [
            Measure(out.words("skirmish-win-of", side=name), "chance", chances["winner", side + 1])
            for side, name in enumerate(sides)
        ]
        length = Measure(out.words("skirmish-mean-turns"), "number", _mean_turns(findings))
        deaths = [
            Measure(
                out.words("skirmish-death-of", side=name),
                "chance",
                chances["any_dead", side],
                margin=chances["margin",],
            )
            for side, name in enumerate(sides)
        ]
        wounds = [
            Measure(
                out.words("skirmish-grave-of", name=row_name(lineup, places)),
                "chance",
                fmean(chances[place, "grave"] for place in places),
                lineup.fighters[places[0]].who,
            )
            for places in rows_of(lineup)
        ]
        return [*wins, length, *deaths, *wounds]

    def json(self, world: World, findings: Findings) -> dict[str, Any]:
        chances, lineup, characters = findings.chances, self.asked.lineup(world), {}
        for place, arms in enumerate(armaments(world.game, world.rules, lineup)):
            own: dict[str, Any] = {key: chances[place, key] for key in _CHANCES}
            own["days"] = chances.get((place, "days"))
            if (place, "unaided") in chances:
                own["dead_unaided"] = chances[place, "unaided"]
            own["weapon"] = arms.weapon and arms.weapon.name
            own["attack"] = next(iter(arms.attacks), None)
            own["defence"] = next(iter(arms.defences), None)
            characters[lineup.fighters[place].character.name] = own
        deaths = {name: chances["any_dead", side] for side, name in enumerate(_SIDES)}
        if self.asked.by:
            deaths["first_unaided"] = chances["any_dead", "unaided"]
        ends = (Winner.FIRST, Winner.SECOND, Winner.DRAW, Winner.UNDECIDED)
        return {
            "winner": {end.name.lower(): chances["winner", end] for end in ends},
            "turns": {str(turn): p for turn, p in sorted(findings.under("turns").items())},
            "characters": characters,
            "any_dead": deaths,
            "deaths_margin": chances["margin",],
            "tactic": dict(zip(_SIDES, (each.name for each in self.asked.tactics), strict=True)),
        }


read = SkirmishForecast


def _mean_turns(findings: Findings) -> float | None:
    turns = findings.under("turns")
    return sum(turn * p for turn, p in turns.items()) / sum(turns.values()) if turns else None


def _fates(out: Writer, forecast: SkirmishForecast, findings: Findings) -> Grid:
    lineup, chances, by = forecast.lineup, findings.chances, forecast.asked.by
    arms = armaments(out.view.world.game, out.view.world.rules, lineup)
    keys = ["out", "dying", "dead", *["unaided"] * bool(by), "unfit"]
    keys = [key for key in keys if key not in ("dying", "unfit") or _any(findings, key)]
    rows = []
    for places in rows_of(lineup):
        own = arms[places[0]]
        cells = [row_name(lineup, places), weapon_name(out, own.weapon) if own.attacks else "—"]
        for key in keys:
            # Nobody tends the foes.
            is_foe = bool(by) and places[0] in lineup.places(1)
            own_key = {"dead": "", "unaided": "dead"}.get(key, key) if is_foe else key
            cells.append(out.share(fmean(chances[p, own_key] for p in places)) if own_key else "—")
        # The mean would mislead if it left out most cases.
        recovering = [p for p in places if chances[p, "dead"] + chances[p, "unfit"] < 0.5]
        days = [chances[place, "days"] for place in recovering if (place, "days") in chances]
        rows.append((*cells, out.days(fmean(days)) if days else "—"))
    head = [out.words(f"skirmish-head-{key}", aided=bool(by)) for key in ("weapon", *keys, "days")]
    return Grid(("", *head), tuple(rows))


def _any(findings: Findings, key: str) -> bool:
    return any(chance for each, chance in findings.chances.items() if each[1:] == (key,))


def _explain_useless_care(out: Writer, forecast: SkirmishForecast, findings: Findings) -> None:
    by, chances = forecast.asked.by, findings.chances
    if (
        chances["any_dead", 0] < 0.9 * chances["any_dead", "unaided"]
        or chances["any_dead", 0] < 0.05
    ):
        return
    out_of = [
        chances[p, "out"] for p, each in enumerate(forecast.lineup.fighters) if each.who == by
    ]
    if out_of and out_of[0] >= 0.5:
        out.say("skirmish-healer-falls", by=by, chance=out.share(out_of[0]))
    else:
        options = tuple(spelt(param.word) for param in out.view.world.game.care_params)
        out.say("skirmish-care-fails", by=by, options=options, any=bool(options))


def answer(question: Question, request: Request) -> Report:
    forecast, out = SkirmishForecast(question, request), Writer(question.view)
    world, asked, lineup = question.view.world, forecast.asked, forecast.lineup
    findings = forecast.find(world, asked.effort, out)
    chances, turns = findings.chances, findings.under("turns")
    json = forecast.json(world, findings)
    forecast.warn(out, [findings])
    labels = {Winner.FIRST: side_name(lineup, 0), Winner.SECOND: side_name(lineup, 1)}
    for end in (Winner.DRAW, Winner.UNDECIDED):
        if chances["winner", end] >= _WORTH_A_BAR:
            labels[end] = out.words(f"skirmish-{end.name.lower()}", turns=asked.turns)
    bars = [out.bar(findings, label, chances["winner", end]) for end, label in labels.items()]
    out.blocks.append(Bars(out.words("skirmish-winner"), tuple(bars)))
    if mean := _mean_turns(findings):
        most = quantile(turns, sum(turns.values()) * 0.9) or 0
        out.say("skirmish-length", mean=out.number(mean), most=most)
    death = {"side": labels[Winner.FIRST], "chance": out.share(chances["any_dead", 0])}
    if asked.by:
        unaided = out.share(chances["any_dead", "unaided"])
        out.say("skirmish-death-aided", by=asked.by, unaided=unaided, **death)
        _explain_useless_care(out, forecast, findings)
    else:
        out.say("skirmish-death", **death)
    out.blocks.append(_fates(out, forecast, findings))
    out.explain(
        "skirmish-columns",
        copies=len(rows_of(lineup)) < len(lineup.fighters),
        unfit=_any(findings, "unfit"),
        exact=not findings.samples,
    )
    asked.state_terms(out, world, lineup)
    marks = out.small_print([findings], forecast.people)
    asked.state_margin(out, chances["margin",])
    return out.report(skirmish=marks | json)
