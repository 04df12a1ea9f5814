"""Reading a comparison, and answering its question in each of its cases."""

import re
from collections.abc import Callable, Iterator
from itertools import product
from math import prod
from typing import NamedTuple

from charpie.engine.events import Refusal
from charpie.engine.text.words import find_word, spelt
from charpie.engine.world import World
from charpie.language.parser import ALL
from charpie.language.request import Request, bind
from charpie.language.tokens import Token, tokenise, unquote
from charpie.language.values import read_value
from charpie.odds.findings import Findings
from charpie.questions import odds, prognosis, skirmish
from charpie.questions.compare.axes import (
    MOST_VARIANTS,
    Axis,
    FileAxis,
    ScoreAxis,
    VariableAxis,
    read_axis,
    with_values,
)
from charpie.questions.forecast import Forecast, Measure, part_of
from charpie.questions.options import DOCUMENT
from charpie.questions.plot import MOST_CURVES
from charpie.questions.question import Question
from charpie.questions.rolls import DiceForecast
from charpie.questions.wording import Writer

_COMPARABLE: dict[str, Callable[[Question, Request], Forecast]] = {
    "odds": odds.read,
    "prognosis": prognosis.read,
    "skirmish": skirmish.read,
}
_VARIABLE_KEY = re.compile(r"(?<!\S)\$(?=\w+\s*=)")
_MOST_AXES = 2


class Asked(NamedTuple):
    axes: list[Axis]
    format: str | None
    line: str
    verb: str
    # By the place of each axis's value.
    forecasts: dict[tuple[int, ...], Forecast]


class Variant(NamedTuple):
    places: tuple[int, ...]
    forecast: Forecast
    world: World
    findings: Findings
    measures: dict[str, Measure]

    def value(self, column: Measure) -> float | None:
        if column.label in self.measures:
            return self.measures[column.label].value
        is_there = any(each.who == column.who for each in self.measures.values())
        return 0.0 if is_there else None

    def margin(self, column: Measure) -> float:
        low, high = self.findings.interval(self.value(column) or 0.0)
        return (high - low) / 2 + column.margin


def _tokens(text: str) -> Iterator[Token]:
    """As on any line, but a key may begin with `$`."""
    for token in tokenise(_VARIABLE_KEY.sub("_", text)):
        is_variable = token.key and text[token.start] == "$"
        yield token._replace(key=f"${token.key[1:]}") if token.key and is_variable else token


def read(question: Question, text: str) -> Asked:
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
            people = names.select([unquote(part) for part in token.parts])
    else:
        raise Refusal("compare-needs-question")
    axes: list[Axis] = [FileAxis(view, question.rule_files)] if question.rule_files else []
    if not 1 <= len(axes) + len(keyed) <= _MOST_AXES:
        raise Refusal("compare-needs-axis")
    # A plot has the first along it, and a curve for each file.
    axes = [*(read_axis(view, token, people) for token in keyed), *axes]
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
    by_line = {each: _COMPARABLE[action.name](question, requests[each]) for each in requests}
    of_dice = any(isinstance(forecast, DiceForecast) for forecast in by_line.values())
    if of_dice and not all(isinstance(axis, VariableAxis) for axis in axes):
        raise Refusal("compare-needs-question")
    forecasts = {places: by_line[each] for places, each in lines.items()}
    return Asked(axes, formats[0] if formats else None, line, action.name, forecasts)


def _variables(axes: list[Axis], places: tuple[int, ...]) -> dict[str, str]:
    pairs = zip(axes, places, strict=True)
    return {axis.key: axis.labels[place] for axis, place in pairs if type(axis) is VariableAxis}


def variants_of(out: Writer, asked: Asked) -> Iterator[Variant]:
    """Every variant is set up, and so checked, before any is answered."""
    worlds = {}
    for places in asked.forecasts:
        world = out.view.world
        # A file sets every ruling, so it comes before the one that is varied.
        pairs = zip(asked.axes, places, strict=True)
        for axis, place in sorted(pairs, key=lambda pair: not isinstance(pair[0], FileAxis)):
            world = axis.apply(world, place)
        worlds[places] = world
    for done, (places, world) in enumerate(worlds.items()):
        forecast = asked.forecasts[places]
        findings = forecast.find(world, part_of(forecast.effort, done, len(worlds)))
        measures = {each.label: each for each in forecast.measures(out, world, findings)}
        yield Variant(places, forecast, world, findings, measures)


def labels_of(asked: Asked, variant: Variant) -> list[str]:
    return [axis.labels[place] for axis, place in zip(asked.axes, variant.places, strict=True)]
