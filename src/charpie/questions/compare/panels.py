"""A comparison's plot."""

from charpie.engine.text.units import DAY
from charpie.questions.compare.cases import Asked, Variant
from charpie.questions.forecast import Measure
from charpie.questions.plot import Curve, Panel, Ticks, chance_ticks, round_ticks, time_ticks
from charpie.questions.wording import ROUNDING, Writer

_MOST_PANELS = 12
_MOST_TICKS = 10
# No chance under this shows on a plot.
_FLAT = 0.001


def panels_of(
    out: Writer, asked: Asked, variants: list[Variant], columns: list[Measure]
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


def _worth_plotting(columns: list[Measure], variants: list[Variant]) -> list[Measure]:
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
