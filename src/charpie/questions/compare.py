"""`compare`: one question under several scores, rulings or values, as a table, CSV or a plot."""

import re
from collections.abc import Callable, Iterator
from itertools import product
from math import prod
from typing import NamedTuple

from charpie.engine.events import Refusal
from charpie.engine.text.units import DAY
from charpie.engine.text.words import find_word, spelt
from charpie.engine.world import World
from charpie.exchange.delimited import Cell, write_figures
from charpie.language.parser import ALL
from charpie.language.request import Request, bind
from charpie.language.tokens import Token, tokenise, unquote
from charpie.language.values import read_value
from charpie.odds.findings import Findings
from charpie.questions import odds, prognosis, skirmish
from charpie.questions.forecast import Forecast, Measure, part_of
from charpie.questions.options import DOCUMENT
from charpie.questions.plot import MOST_CURVES, Curve, Panel, Ticks, svg
from charpie.questions.question import Question
from charpie.questions.report import Grid, Plot, Report
from charpie.questions.rolls import DiceForecast
from charpie.questions.ticks import chance_ticks, round_ticks, time_ticks
from charpie.questions.variants import (
    MOST_VARIANTS,
    Axis,
    ScoreAxis,
    VariableAxis,
    read_axis,
    with_values,
)
from charpie.questions.wording import ROUNDING, Writer, document, marks

_COMPARABLE: dict[str, Callable[[Question, Request], Forecast]] = {
    "odds": odds.read,
    "prognosis": prognosis.read,
    "skirmish": skirmish.read,
}
_VARIABLE_KEY = re.compile(r"(?<!\S)\$(?=\w+\s*=)")
_MOST_AXES = 2
_MOST_PANELS = 12
_MOST_TICKS = 10
# No chance under this shows on a plot.
_FLAT = 0.001


class _Asked(NamedTuple):
    axes: list[Axis]
    format: str | None
    line: str
    verb: str
    # By the place of each axis's value.
    forecasts: dict[tuple[int, ...], Forecast]


class _Variant(NamedTuple):
    places: tuple[int, ...]
    forecast: Forecast
    world: World
    findings: Findings
    measures: dict[str, Measure]

    def value(self, column: Measure) -> float | None:
        return self.measures[column.label].value if column.label in self.measures else 0.0


def _tokens(text: str) -> Iterator[Token]:
    """As on any line, but a key may begin with `$`."""
    for token in tokenise(_VARIABLE_KEY.sub("_", text)):
        is_variable = token.key and text[token.start] == "$"
        yield token._replace(key=f"${token.key[1:]}") if token.key and is_variable else token


def _read(question: Question, text: str) -> _Asked:
    view, names = question.view, question.names
    people: list[int] = []
    keyed: list[Token] = []
    formats: list[str] = []
    for place, token in enumerate(_tokens(text)):
        action = None if token.key else question.verbs.find(token.value)
        if action and action.name in _COMPARABLE:
            line = text[token.start :]
            break
        if DOCUMENT.word.matches(token.key or "") or (
            not token.key and find_word(DOCUMENT.choices(None), token.value)
        ):
            formats.append(read_value(DOCUMENT, token, None, {}))
        elif token.key:
            keyed.append(token)
        elif place:
            raise Refusal("compare-needs-question")
        elif ALL.matches(token.value):
            people = names.everyone()
        else:
            people = [names.find(unquote(part)) for part in token.parts]
    else:
        raise Refusal("compare-needs-question")
    if not 1 <= len(keyed) <= _MOST_AXES:
        raise Refusal("compare-needs-axis")
    axes = [read_axis(view, token, people) for token in keyed]
    if len({axis.key for axis in axes}) < len(axes):
        raise Refusal("given-twice", name=axes[0].title)
    if people and not any(isinstance(axis, ScoreAxis) for axis in axes):
        raise Refusal("compare-needs-score")
    if prod(len(axis.values) for axis in axes) > MOST_VARIANTS:
        raise Refusal("compare-too-many", limit=MOST_VARIANTS)
    lines = {
        places: with_values(line, _variables(axes, places))
        for places in product(*(range(len(axis.values)) for axis in axes))
    }
    requests = {
        each: bind(each, question.verbs.read(each, view.world), names) for each in lines.values()
    }
    formats += filter(None, {request.given.get("format") for request in requests.values()})
    if len(formats) > 1:
        raise Refusal("given-twice", name=spelt(DOCUMENT.word))
    if formats == ["svg"] and len(axes) > 1 and len(axes[1].values) > MOST_CURVES:
        raise Refusal("compare-too-many-curves", limit=MOST_CURVES)
    read = {each: _COMPARABLE[action.name](question, requests[each]) for each in requests}
    of_dice = any(isinstance(forecast, DiceForecast) for forecast in read.values())
    if of_dice and not all(isinstance(axis, VariableAxis) for axis in axes):
        raise Refusal("compare-needs-question")
    forecasts = {places: read[each] for places, each in lines.items()}
    return _Asked(axes, formats[0] if formats else None, line, action.name, forecasts)


def _variables(axes: list[Axis], places: tuple[int, ...]) -> dict[str, str]:
    pairs = zip(axes, places, strict=True)
    return {axis.key: axis.labels[place] for axis, place in pairs if type(axis) is VariableAxis}


def _variants(out: Writer, asked: _Asked) -> Iterator[_Variant]:
    """Every variant is set up, and so checked, before any is answered."""
    worlds = {}
    for places in asked.forecasts:
        world = out.view.world
        for axis, place in zip(asked.axes, places, strict=True):
            world = axis.apply(world, place)
        worlds[places] = world
    for done, (places, world) in enumerate(worlds.items()):
        forecast = asked.forecasts[places]
        findings = forecast.find(world, part_of(forecast.effort, done, len(worlds)))
        measures = {each.label: each for each in forecast.measures(out, world, findings)}
        yield _Variant(places, forecast, world, findings, measures)


def answer(question: Question, request: Request) -> Report:
    asked, out = _read(question, request.given["question"]), Writer(question.view)
    variants = list(_variants(out, asked))
    found = [variant.findings for variant in variants]
    # The fullest variant gives the order of the columns.
    by_size = sorted(variants, key=lambda variant: -len(variant.measures))
    columns = list({label: m for v in by_size for label, m in v.measures.items()}.values())
    telling = [column for column in columns if _tells(column, variants)] or columns
    forecasts = dict.fromkeys(asked.forecasts.values())
    for forecast in forecasts:
        forecast.warn(out, [each.findings for each in variants if each.forecast is forecast])
    out.blocks[:] = dict.fromkeys(out.blocks)
    out.blocks.append(_grid(out, asked, variants, telling))
    if len(asked.axes[-1].values) <= MOST_CURVES or len(asked.axes) == 1:
        out.blocks.append(Plot(lambda: svg(asked.line, _panels(out, asked, variants, telling))))
    people = dict.fromkeys(who for forecast in forecasts for who in forecast.people)
    json = out.small_print(found, people, variants[0].world)
    json["rows"] = [
        {
            "with": {a.key: a.values[p] for a, p in zip(asked.axes, each.places, strict=True)},
            asked.verb: marks([each.findings]) | each.forecast.json(each.world, each.findings),
        }
        for each in variants
    ]
    if asked.format == "svg":
        text = svg(asked.line, _panels(out, asked, variants, telling), out.sureness(found))
    elif asked.format == "csv":
        text = write_figures(_rows(out, asked, variants, columns), out.view.catalog.lang)
    else:
        return out.report(comparison=json)
    return document(asked.format, text, comparison=json)


def _tells(column: Measure, variants: list[_Variant]) -> bool:
    """Whether a column is worth showing: not if it is always 0, or always certain."""
    values = [variant.value(column) for variant in variants]
    sure = column.kind == "chance" and all((value or 0) > 1 - ROUNDING for value in values)
    return not sure and any(value != 0 for value in values)


def _labels(asked: _Asked, variant: _Variant) -> list[str]:
    return [axis.labels[place] for axis, place in zip(asked.axes, variant.places, strict=True)]


def _grid(out: Writer, asked: _Asked, variants: list[_Variant], columns: list[Measure]) -> Grid:
    def cell(variant: _Variant, column: Measure) -> str:
        value = variant.value(column)
        if value is None:
            return "—"
        if column.kind == "seconds":
            text = out.rough(value)
        else:
            text = out.percent(value) if column.kind == "chance" else out.number(value, 2)
        return f"≈ {text}" if variant.findings.samples else text

    head = (*(axis.title for axis in asked.axes), *(column.label for column in columns))
    rows = [(*_labels(asked, each), *(cell(each, c) for c in columns)) for each in variants]
    return Grid(head, tuple(rows))


def _rows(
    out: Writer, asked: _Asked, variants: list[_Variant], columns: list[Measure]
) -> Iterator[list[Cell]]:
    heads = [column.label + " (s)" * (column.kind == "seconds") for column in columns]
    yield [*(axis.title for axis in asked.axes), *heads, out.words("odds-margin")]
    for variant in variants:
        values = [axis.values[p] for axis, p in zip(asked.axes, variant.places, strict=True)]
        keys = zip(values, _labels(asked, variant), strict=True)
        cells: list[Cell] = [value if type(value) is int else label for value, label in keys]
        yield [*cells, *map(variant.value, columns), variant.findings.margin]


def _panels(
    out: Writer, asked: _Asked, variants: list[_Variant], columns: list[Measure]
) -> list[Panel]:
    """One panel for each figure: the first key along it, a curve for each value of the second."""
    along, *others = asked.axes
    numeric = all(type(value) is int for value in along.values)
    xs: list[float] = along.values if numeric else list(range(len(along.values)))
    ticks: Ticks = sorted(zip(xs, along.labels, strict=True))
    if numeric and len(ticks) > _MOST_TICKS:
        ticks = [(x, out.number(x)) for x in round_ticks(min(xs), max(xs), whole=True)]
    names = [f"{axis.title}={label}" for axis in others for label in axis.labels] or [""]
    panels = []
    for column in _worth_plotting(columns, variants)[:_MOST_PANELS]:
        curves = []
        for place, name in enumerate(names):
            own = [
                (xs[each.places[0]], each.value(column)) for each in variants[place :: len(names)]
            ]
            curves.append(Curve(name, sorted(own, key=lambda point: point[0])))
        values = [0.0, *(variant.value(column) or 0.0 for variant in variants)]
        panels.append(
            Panel(column.label, curves, along.title, ticks, _heights(out, column.kind, values))
        )
    return panels


def _worth_plotting(columns: list[Measure], variants: list[_Variant]) -> list[Measure]:
    """Without the chances that would lie flat at 0, or that mirror an earlier one."""
    kept, drawn = list[Measure](), list[list[float]]()
    for column in columns:
        if column.kind == "chance":
            values = [variant.value(column) or 0.0 for variant in variants]
            gaps = ([abs(1 - a - b) for a, b in zip(values, d, strict=True)] for d in drawn)
            if max(values) <= _FLAT or any(max(each) < ROUNDING for each in gaps):
                continue
            drawn.append(values)
        kept.append(column)
    return kept or columns


def _heights(out: Writer, kind: str, values: list[float]) -> Ticks:
    if kind == "seconds":
        return time_ticks(out, max(values) or DAY)
    if kind == "chance" and not _FLAT < max(values) < 0.5:
        return chance_ticks(out)
    label = out.percent if kind == "chance" else lambda value: out.number(value, 3)
    return [(tick, label(tick)) for tick in round_ticks(min(values), max(values))]
