"""How much each case differs from the first, and how sure that is."""

from collections.abc import Iterator
from math import hypot

from charpie.questions.compare.axes import (
    FileAxis,
)
from charpie.questions.compare.cases import Asked, Variant, labels_of
from charpie.questions.forecast import Measure
from charpie.questions.report import Grid
from charpie.questions.wording import Writer

# Over more values than this, the table itself shows the trend.
_MOST_SET_SIDE_BY_SIDE = 3


def set_side_by_side(asked: Asked) -> int:
    """The axis whose values are compared with its first: the files, or else the shorter."""
    axes = asked.axes
    if isinstance(axes[-1], FileAxis) or len(axes[-1].values) <= len(axes[0].values):
        return len(axes) - 1
    return 0


def pairs_of(variants: list[Variant], at: int) -> Iterator[tuple[Variant, Variant]]:
    """Each case after the one that has the first value on an axis, and is otherwise the same."""
    by_places = {each.places: each for each in variants}
    for each in variants:
        if each.places[at]:
            yield by_places[(*each.places[:at], 0, *each.places[at + 1 :])], each


def gap_in(first: Variant, other: Variant, column: Measure) -> tuple[float, float | None] | None:
    """The difference and its margin. A mean that was sampled has none that is known."""
    before, after = first.value(column), other.value(column)
    if before is None or after is None:
        return None
    if column.kind != "chance" and (first.findings.samples or other.findings.samples):
        return after - before, None
    return after - before, hypot(first.margin(column), other.margin(column))


def tell_differences(
    out: Writer, asked: Asked, pairs: list[tuple[Variant, Variant]], columns: list[Measure]
) -> None:
    axis = asked.axes[set_side_by_side(asked)]
    is_long = len(axis.values) > _MOST_SET_SIDE_BY_SIDE and not isinstance(axis, FileAxis)
    if is_long or not columns:
        return

    def cell(first: Variant, other: Variant, column: Measure) -> str:
        if (found := gap_in(first, other, column)) is None:
            return "—"
        (gap, margin), sign = found, "−" if found[0] < 0 else "+"
        if column.kind == "chance":
            within = f" ± {out.number(100 * margin)}" if margin else ""
            text = out.words("compare-points", gap=out.number(100 * abs(gap)) + within)
        else:
            text = out.rough(abs(gap)) if column.kind == "seconds" else out.number(abs(gap), 2)
        is_nil = text.partition(" ")[0] == "0"
        return "≈ " * (margin is None) + (text if is_nil else sign + text)

    head = (*(each.title for each in asked.axes), *(column.label for column in columns))
    rows = [(*labels_of(asked, b), *(cell(a, b, column) for column in columns)) for a, b in pairs]
    first = axis.labels[0] if isinstance(axis, FileAxis) else f"{axis.title}={axis.labels[0]}"
    out.say("compare-differences", first=first)
    out.blocks.append(Grid(head, tuple(rows)))
    if any(each.findings.samples for pair in pairs for each in pair):
        out.say("compare-within-margin")
