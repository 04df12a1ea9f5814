"""Curves as SVG. With no style, script or id, it fits in a page under a strict policy."""

from collections.abc import Callable, Iterator, Sequence
from html import escape
from math import ceil, floor, log10
from textwrap import wrap
from typing import NamedTuple

from charpie.engine.text.units import DAY, HOUR, MINUTE
from charpie.questions.wording import Writer

# Each stands out on white, and differs by its dashes too.
_COLOURS = ("#2f7fd1", "#d9542b", "#2a9660", "#a062c9", "#a8830c", "#7d8590")
_DASHES = ("none", "8 4", "2 4", "10 4 2 4", "14 4", "4 4")
MOST_CURVES = len(_COLOURS)

_WIDTH, _LEFT, _RIGHT = 560, 62, 34
_TITLE, _LEGEND_ROW, _AREA, _FOOT = 26, 20, 170, 52
_LETTER = 7.5
_TITLE_LETTERS, _CAPTION_LETTERS = 56, 84

Ticks = Sequence[tuple[float, str]]


class Curve(NamedTuple):
    """A `None` is a gap."""

    label: str
    points: Sequence[tuple[float, float | None]]


class Panel(NamedTuple):
    """The first and last ticks are an axis's ends. With `steps`, a value holds until the next."""

    title: str
    curves: Sequence[Curve]
    x_title: str
    x_ticks: Ticks
    y_ticks: Ticks
    steps: bool = False


def svg(title: str, panels: Sequence[Panel], caption: Sequence[str]) -> str:
    """It has its own white ground, so that it reads the same wherever it is posted."""
    parts, top = [], 6
    for line in wrap(title, _TITLE_LETTERS):
        top += 22
        parts.append(_text(8, top - 4, line, 'font-size="16" font-weight="bold"'))
    for panel in panels:
        legend, rows = _legend(panel.curves, top + _TITLE)
        area = top + _TITLE + rows * _LEGEND_ROW + 12
        parts += [_text(_LEFT, top + 18, panel.title, 'font-weight="bold"'), *legend]
        parts += _area(panel, area)
        top = area + _AREA + _FOOT
    for line in (line for text in caption for line in wrap(text, _CAPTION_LETTERS)):
        parts.append(_text(8, top + 8, line, 'font-size="12"'))
        top += 16
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="plot" viewBox="0 0 {_WIDTH} {top}" '
        'role="img" font-family="sans-serif" font-size="13" color="#222" fill="currentColor">'
    )
    ground = '<rect width="100%" height="100%" fill="#fff"/>'
    return "\n".join([head, f"<title>{_escaped(title)}</title>", ground, *parts, "</svg>"])


def _escaped(text: str) -> str:
    """XML has no way to write these two characters."""
    return escape(text).replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd")


def _text(x: float, y: float, text: str, attributes: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" {attributes}>{_escaped(text)}</text>'


def _stroke(place: int, path: str) -> str:
    return (
        f'<path class="series-{place}" d="{path}" fill="none" stroke="{_COLOURS[place]}" '
        f'stroke-width="2.5" stroke-dasharray="{_DASHES[place]}"/>'
    )


def _legend(curves: Sequence[Curve], top: float) -> tuple[list[str], int]:
    parts, x, row = [], float(_LEFT), 0
    for place, curve in enumerate(curves):
        if curve.label:
            width = 48 + _LETTER * len(curve.label)
            if not row or x + width > _WIDTH:
                x, row = _LEFT, row + 1
            y = top + row * _LEGEND_ROW - 6
            parts += [_stroke(place, f"M{x:.1f} {y - 4}h28"), _text(x + 34, y, curve.label)]
            x += width
    return parts, row


def _scale(ticks: Ticks, start: float, end: float) -> Callable[[float], float]:
    low, high = ticks[0][0], ticks[-1][0]
    return lambda value: start + (end - start) * (value - low) / ((high - low) or 1)


def _area(panel: Panel, top: float) -> Iterator[str]:
    bottom, right = top + _AREA, _WIDTH - _RIGHT
    x_of, y_of = _scale(panel.x_ticks, _LEFT, right), _scale(panel.y_ticks, bottom, top)
    lines = [f"M{_LEFT} {y_of(value):.1f}H{right}" for value, _ in panel.y_ticks]
    lines += [f"M{x_of(value):.1f} {bottom}v5" for value, _ in panel.x_ticks]
    yield f'<path class="grid" d="{"".join(lines)}" stroke="currentColor" stroke-opacity="0.25"/>'
    for value, label in panel.y_ticks:
        yield _text(_LEFT - 6, y_of(value) + 4, label, 'text-anchor="end"')
    for value, label in panel.x_ticks:
        yield _text(x_of(value), bottom + 19, label, 'text-anchor="middle"')
    yield _text((_LEFT + right) / 2, bottom + 38, panel.x_title, 'text-anchor="middle"')
    for place, curve in enumerate(panel.curves):
        path, joined = [], False
        for x, y in curve.points:
            if y is not None:
                left, up = f"{x_of(x):.1f}", f"{y_of(y):.1f}"
                line = f"H{left}V{up}" if panel.steps else f"L{left} {up}"
                path.append(line if joined else f"M{left} {up}")
                if not panel.steps:
                    yield f'<circle cx="{left}" cy="{up}" r="3" fill="{_COLOURS[place]}"/>'
            joined = y is not None
        if path:
            yield _stroke(place, "".join(path))


def round_ticks(low: float, high: float, *, whole: bool = False) -> list[float]:
    """A few round numbers that cover a range."""
    if high <= low:
        return [low, low + 1]
    power = 10.0 ** floor(log10((high - low) / 5))
    step = next(n * power for n in (1, 2, 5, 10) if n * power * 5 >= high - low)
    step = max(step, 1) if whole else step
    return [n * step for n in range(floor(low / step + 1e-9), ceil(high / step - 1e-9) + 1)]


def time_ticks(out: Writer, seconds: float) -> Ticks:
    unit = next((unit for unit in (DAY, HOUR, MINUTE) if seconds >= 3 * unit), 1)
    ticks = [int(tick) * unit for tick in round_ticks(0, seconds / unit, whole=True)]
    suffix = out.view.catalog.duration(unit).split()[1]
    return [(tick, f"{tick // unit} {suffix}") for tick in ticks]


def chance_ticks(out: Writer) -> Ticks:
    return [(quarter / 4, out.percent(quarter / 4)) for quarter in range(5)]
