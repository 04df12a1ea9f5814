"""A comparison as a report, a CSV file or a plot."""

from collections.abc import Iterator
from itertools import chain

from msgspec.structs import replace

from charpie.engine.text.labels import field_label, title
from charpie.exchange.delimited import Cell, write_figures
from charpie.language.request import Request
from charpie.questions.compare.axes import (
    Axis,
    FileAxis,
    RulingAxis,
    ScoreAxis,
)
from charpie.questions.compare.cases import Asked, Variant, labels_of, read, variants_of
from charpie.questions.compare.differences import (
    gap_in,
    pairs_of,
    set_side_by_side,
    tell_differences,
)
from charpie.questions.compare.panels import panels_of
from charpie.questions.forecast import Measure
from charpie.questions.plot import MOST_CURVES, svg
from charpie.questions.question import Question
from charpie.questions.report import Grid, Plot, Report
from charpie.questions.wording import ROUNDING, Writer, document, marks


def answer(question: Question, request: Request) -> Report:
    asked, out = read(question, request.given["question"]), Writer(question.view)
    variants = list(variants_of(out, asked))
    found = [variant.findings for variant in variants]
    # The fullest variant gives the order of the columns.
    by_size = sorted(variants, key=lambda variant: -len(variant.measures))
    columns = list({label: m for v in by_size for label, m in v.measures.items()}.values())
    telling = [column for column in columns if _tells(column, variants)]
    forecasts = dict.fromkeys(asked.forecasts.values())
    names = f" {out.words('compare-and')} ".join(_in_words(out, axis) for axis in asked.axes)
    out.say("compare-title", axes=names)
    for forecast in forecasts:
        forecast.warn(out, [each.findings for each in variants if each.forecast is forecast])
    out.blocks[:] = dict.fromkeys(out.blocks)
    unread = _never_read(out, asked, variants)
    doomed = [each.forecast.doomed(each.findings) for each in variants]
    differences = list(pairs_of(variants, set_side_by_side(asked)))
    if all(doomed):
        out.say("compare-all-die", names=out.names(list(dict.fromkeys(chain(*doomed)))))
    else:
        out.blocks.append(_grid(out, asked, variants, telling or columns))
        tell_differences(out, asked, differences, telling)
    telling, heading = telling or columns, out.words("compare-title", axes=names)

    def plot() -> str:
        return svg(heading, panels_of(out, asked, variants, telling), out.caption())

    if not all(doomed) and (len(asked.axes[-1].values) <= MOST_CURVES or len(asked.axes) == 1):
        out.blocks.append(Plot(plot))
    people = dict.fromkeys(who for forecast in forecasts for who in forecast.people)
    out.setting(asked.line, people)
    _tell_files(out, asked)
    json = out.small_print(found, people, variants[0].world)
    json |= {"never_read": unread} if unread else {}
    json["rows"] = [
        {
            "with": {a.key: a.values[p] for a, p in zip(asked.axes, each.places, strict=True)},
            asked.verb: marks([each.findings]) | each.forecast.json(each.world, each.findings),
        }
        for each in variants
    ]
    json["differences"] = [
        {
            "row": variants.index(each),
            "from": variants.index(first),
            "figures": {
                column.label: {"difference": gap[0], "margin": gap[1]}
                for column in telling
                if (gap := gap_in(first, each, column))
            },
        }
        for first, each in differences
    ]
    if asked.format == "svg":
        text = plot()
    elif asked.format == "csv":
        text = write_figures(_rows(out, asked, variants, columns), out.view.catalog.lang)
    else:
        return out.report(comparison=json)
    return document(asked.format, text, comparison=json)


def _in_words(out: Writer, axis: Axis) -> str:
    world, say = out.view.world, out.view.catalog
    if isinstance(axis, ScoreAxis):
        return f"{field_label(say, axis.score.word)} ({out.names(axis.people)})"
    if isinstance(axis, RulingAxis):
        return title(say, world.game.rulebook.keys[axis.rulings[0]], "rule")
    return axis.title


def _never_read(out: Writer, asked: Asked, variants: list[Variant]) -> list[str]:
    """Say which of the rulings that differ played no part, and return their keys.

    A rule may read one through a value that is worked out from it, so the results must agree too.
    """
    rulebook, unread = out.view.world.game.rulebook, list[str]()
    used = {name.replace("_", "-") for each in variants for name in each.findings.read}
    for at, axis in enumerate(asked.axes):
        pairs = pairs_of(variants, at)
        if all(first.findings.chances == other.findings.chances for first, other in pairs):
            unread += [key for key in axis.rulings if key not in used]
    for key in unread:
        out.say("compare-never-read", rule=title(out.view.catalog, rulebook.keys[key], "rule"))
    return unread


def _tell_files(out: Writer, asked: Asked) -> None:
    """What each file has where they differ."""
    for axis in asked.axes:
        if isinstance(axis, FileAxis):
            for name, rulings in zip(axis.labels, axis.cases, strict=True):
                world = replace(out.view.world, rulings=rulings)
                out.explain("compare-file", name=name, rules=out.rulings(world, axis.rulings))


def _tells(column: Measure, variants: list[Variant]) -> bool:
    """Whether a column is worth showing: not if it is always 0, absent or certain."""
    values = [variant.value(column) for variant in variants]
    sure = column.kind == "chance" and all((value or 0) > 1 - ROUNDING for value in values)
    return not sure and any(values)


def _grid(out: Writer, asked: Asked, variants: list[Variant], columns: list[Measure]) -> Grid:
    def cell(variant: Variant, column: Measure) -> str:
        value = variant.value(column)
        if value is None:
            return "—"
        if column.kind == "seconds":
            text = out.rough(value)
        else:
            text = out.percent(value) if column.kind == "chance" else out.number(value, 2)
        return f"≈ {text}" if variant.findings.samples else text

    head = (*(axis.title for axis in asked.axes), *(column.label for column in columns))
    rows = [(*labels_of(asked, each), *(cell(each, c) for c in columns)) for each in variants]
    return Grid(head, tuple(rows))


def _rows(
    out: Writer, asked: Asked, variants: list[Variant], columns: list[Measure]
) -> Iterator[list[Cell]]:
    heads = [column.label + " (s)" * (column.kind == "seconds") for column in columns]
    yield [*(axis.title for axis in asked.axes), *heads, out.words("odds-margin")]
    for variant in variants:
        values = [axis.values[p] for axis, p in zip(asked.axes, variant.places, strict=True)]
        keys = zip(values, labels_of(asked, variant), strict=True)
        cells: list[Cell] = [value if type(value) is int else label for value, label in keys]
        yield [*cells, *map(variant.value, columns), variant.findings.margin]
