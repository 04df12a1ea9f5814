"""`odds LINE then LINE…`: where each character would stand."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from charpie.engine.events import Msg
from charpie.engine.game import Status
from charpie.engine.supplies import supply_label
from charpie.engine.world import World
from charpie.odds.findings import Findings
from charpie.odds.plans import SKIPPED, VERDICT, Plan
from charpie.odds.solving import Effort, solve
from charpie.play.calls import Call
from charpie.play.steps import Wait
from charpie.questions.forecast import Forecast, Measure, states_of
from charpie.questions.histogram import number_bars
from charpie.questions.plan_lines import read_plan, unroll
from charpie.questions.question import Question
from charpie.questions.report import Bar, Bars, Report
from charpie.questions.wording import ROUNDING, Writer
from charpie.views.drawing import STATUS_TONES
from charpie.views.view import View

# The chance of each value, by field.
Columns = dict[str, dict[Any, float]]
_MOST_SHOWN = 12
_MOST_IN_FULL = 2
_MOST_BARS = 10


class _Skip(NamedTuple):
    """`chance` is the share of the line's repeats; the `reason` is the likeliest."""

    line: str
    chance: float
    reason: Msg


class PlanForecast(Forecast):
    def __init__(self, question: Question, text: str, repeat: int, effort: Effort) -> None:
        world = question.view.world
        self.effort, self.repeat = effort, repeat
        self.typed = read_plan(text, world, question.names, question.verbs)
        self._world, self._unrolled = world, unroll(self.typed, repeat, world)
        steps = [line.step for line in dict.fromkeys(self._unrolled.lines)]
        calls = [step for step in steps if isinstance(step, Call)]
        aimed = [who for call in calls for who in call.targets]
        aimed += [who for step in steps if isinstance(step, Wait) for who in step.resting]
        self.aimed = dict.fromkeys(aimed)
        self.people = list(self.aimed | dict.fromkeys(who for c in calls for who in c.others))

    def find(self, world: World, effort: Effort) -> Findings:
        unrolled = (
            self._unrolled if world is self._world else unroll(self.typed, self.repeat, world)
        )
        plan = Plan(world.game, world.rules, states_of(world), unrolled.lines)
        findings = solve(plan, effort)
        if plan.twins:
            found = defaultdict(list)
            for (who, name, value), chance in findings.chances.items():
                found[who].append((name, value, chance))
            for who, twin in plan.twins.items():
                findings.chances.update({(who, name, v): p for name, v, p in found[twin]})
        return findings

    def _skips(self, findings: Findings) -> Iterator[_Skip]:
        for number, typed in enumerate(self.typed):
            if times := self._unrolled.skipped[number]:
                yield _Skip(typed.line, times / self.repeat, self._unrolled.reasons[number])
            elif codes := findings.under(SKIPPED, number):
                reason = findings.reasons[SKIPPED, number, max(codes, key=codes.__getitem__)]
                yield _Skip(typed.line, min(sum(codes.values()) / self.repeat, 1.0), reason)

    def json(self, world: World, findings: Findings) -> dict[str, Any]:
        found, characters = _columns(findings), dict[str, dict[str, Any]]()
        for who, character in world.characters.items():
            names = ("status", *world.game.fields(world.rules, character.state))
            characters[character.name] = {name: _tidy(found[who].get(name, {})) for name in names}
            for name, column in found[who].items():
                field, _, item = name.partition(".")
                if item:
                    characters[character.name].setdefault(field, {})[item] = _tidy(column)
        skipped = [
            {"line": skip.line, "p": skip.chance, "code": skip.reason.id}
            for skip in self._skips(findings)
        ]
        more = {"verdict": _tidy(self._verdicts(findings)), "skipped": skipped}
        return {"characters": characters} | {key: value for key, value in more.items() if value}

    def _verdicts(self, findings: Findings) -> dict[str, float]:
        """The last line's verdicts, success first; none if it is played more than once."""
        verdicts = findings.under(VERDICT, len(self.typed) - 1) if self.repeat == 1 else {}
        return {word: verdicts[word] for word in sorted(verdicts, key=_verdict_order)}

    def _shown(self, world: World, found: dict[int, Columns]) -> list[int]:
        """Those aimed at, then the others whom it may change."""
        others = [who for who in world.characters if who not in self.aimed]
        return [*self.aimed, *(who for who in others if _changing(world, who, found[who]))]

    def measures(self, out: Writer, world: World, findings: Findings) -> list[Measure]:
        found, verdicts = _columns(findings), self._verdicts(findings).items()
        measures = [Measure(out.words(f"verdict-{word}"), "chance", p) for word, p in verdicts]
        people = list(self.aimed or world.characters)[:_MOST_SHOWN]
        for who in people:
            owner = f"{out.name(who)} · " * (len(people) > 1)
            for status in (Status.DEAD, Status.DYING, Status.DOWN, Status.UP):
                label = out.view.about(who, Msg(f"status-{status}"))
                measures.append(
                    Measure(owner + label, "chance", found[who]["status"].get(status, 0), who)
                )
            for name in world.game.headline:
                column, field = found[who].get(name, {}), _field(out, name)
                if _is_numeric(column):
                    label = out.words("odds-mean-of", field=field)
                    measures.append(Measure(owner + label, "number", _mean(column), who))
                    continue
                for value, chance in _ranked(out, name, column):
                    label = f"{field} · {_value(out, who, name, value)}"
                    measures.append(Measure(owner + label, "chance", chance, who))
        return measures

    def doomed(self, findings: Findings) -> list[int]:
        deaths = (findings.chances.get((who, "status", Status.DEAD), 0) for who in self.aimed)
        return list(self.aimed) if all(chance > 1 - ROUNDING for chance in deaths) else []

    def warn(self, out: Writer, found: Sequence[Findings]) -> None:
        skips = [skip for findings in found for skip in self._skips(findings)]
        always = {skip.line: skip.reason for skip in skips if skip.chance > 1 - ROUNDING}
        for line, reason in always.items():
            out.say("odds-always-refused", line=line, reason=reason)

    def report(self, view: View) -> Report:
        world, out = view.world, Writer(view)
        findings = self.find(world, self.effort)
        found, skips = _columns(findings), list(self._skips(findings))
        self.warn(out, [findings])
        shown = self._shown(world, found)
        if verdicts := self._verdicts(findings):
            bars = [out.bar(findings, out.words(f"verdict-{w}"), p) for w, p in verdicts.items()]
            out.blocks.append(Bars(self.typed[-1].line, tuple(bars)))
            shown = [who for who in shown if _changing(world, who, found[who])]
        for who in shown[:_MOST_SHOWN]:
            _draw(out, findings, who, found[who], brief=len(shown) > _MOST_IN_FULL)
        if len(shown) > _MOST_SHOWN:
            out.say("odds-more-people", count=len(shown) - _MOST_SHOWN)
        if not (shown or verdicts):
            out.say("odds-nothing-changes")
        for skip in skips:
            # That the dead are not struck again goes without saying.
            if skip.chance <= 1 - ROUNDING and skip.reason.id != "target-dead":
                chance = out.percent(skip.chance)
                out.explain("odds-skipped", line=skip.line, chance=chance, reason=skip.reason)
        marks = out.small_print(
            [findings], dict.fromkeys([*self.people[:_MOST_SHOWN], *shown[:_MOST_SHOWN]])
        )
        return out.report(odds=marks | self.json(world, findings))


def _verdict_order(word: str) -> tuple[bool, bool, str]:
    return word != "success", word != "failure", word


def _columns(findings: Findings) -> dict[int, Columns]:
    found: dict[int, Columns] = defaultdict(dict)
    for (who, name, value), chance in findings.chances.items():
        if who not in (SKIPPED, VERDICT) and chance:
            found[abs(who)].setdefault(name, {})[value] = chance
    return found


def _key(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _tidy(column: dict[Any, float]) -> dict[str, float]:
    """For JSON. A value that has no rival is certain, not 0.9999999999999999."""
    sure = len(column) == 1 and sum(column.values()) > 1 - ROUNDING
    return {_key(value): 1.0 if sure else min(chance, 1.0) for value, chance in _sorted(column)}


def _sorted(column: dict[Any, float]) -> list[tuple[Any, float]]:
    return sorted(column.items(), key=lambda item: item[0])


def _is_numeric(column: dict[Any, float]) -> bool:
    return bool(column) and all(type(value) is int for value in column)


def _mean(column: dict[Any, float]) -> float:
    return float(sum(value * chance for value, chance in column.items()))


def _changing(world: World, who: int, columns: Columns) -> list[str]:
    """The fields that may end otherwise than they are."""
    game, state = world.game, world.characters[who].state
    now = {"status": game.status(world.rules, state), **game.fields(world.rules, state)}
    now |= world.characters[who].pack.counts()
    changing = []
    for name, value in now.items():
        column, items = columns.get(name, {}), value if isinstance(value, tuple) else (value,)
        if column.keys() != set(items) or any(p < 1 - ROUNDING for p in column.values()):
            changing.append(name)
    return changing


def _field(out: Writer, name: str) -> str:
    field, _, item = name.partition(".")
    if item:
        label = supply_label(out.view.world.game.supplies, item)
        return out.view.text(label) if field == "supplies" else item
    return out.words(f"field-{name}".replace("_", "-"))


def _value(out: Writer, who: int, name: str, value: Any) -> str:
    if isinstance(value, bool):
        return out.words("odds-yes" if value else "odds-no")
    id = f"{name}-{value}".replace("_", "-")
    # A table's own condition has no message.
    return out.view.about(who, Msg(id)) if out.view.catalog.has(id) else str(value)


def _ranked(out: Writer, name: str, column: dict[Any, float]) -> list[tuple[Any, float]]:
    """In the order of the game's messages, which goes from the mildest level to the worst."""
    places = {id: place for place, id in enumerate(out.view.world.game.messages.sources("en"))}
    ids = {value: f"{name}-{value}".replace("_", "-") for value in column}
    return sorted(_sorted(column), key=lambda item: places.get(ids[item[0]], len(places)))


def _draw(out: Writer, findings: Findings, who: int, columns: Columns, *, brief: bool) -> None:
    """Add one character's bars. If `brief`, a numeric field only gets its mean."""
    world = out.view.world
    statuses = tuple(
        out.bar(findings, _value(out, who, "status", status), chance, STATUS_TONES[status])
        for status in Status
        if (chance := columns["status"].get(status))
    )
    out.blocks.append(Bars(out.name(who), statuses))
    changing, means = _changing(world, who, columns), []
    headline = [name for name in world.game.headline if name in changing]
    for name in dict.fromkeys(headline + changing):
        column = columns.get(name, {})
        if name in headline and not (brief and _is_numeric(column)):
            out.blocks.append(_field_bars(out, findings, who, name, column))
        elif _is_numeric(column):
            means.append(f"{_field(out, name)} {out.number(_mean(column))}")
    if means:
        out.explain("odds-means", means=" · ".join(means))


def _field_bars(
    out: Writer, findings: Findings, who: int, name: str, column: dict[Any, float]
) -> Bars:
    title = f"{out.name(who)} · {_field(out, name)}"
    if _is_numeric(column):
        if len(column) > 1:
            title = out.words("odds-with-mean", title=title, mean=out.number(_mean(column)))
        return Bars(title, number_bars(out, findings, column, _MOST_BARS))
    bars: list[Bar] = [
        out.bar(findings, _value(out, who, name, value), chance)
        for value, chance in _ranked(out, name, column)
    ]
    return Bars(title, tuple(bars) or (out.bar(findings, out.words("odds-none"), 1.0),))
