"""The chances of a number, as bars."""

from collections.abc import Mapping

from charpie.odds.findings import Findings, quantile
from charpie.questions.report import Bar
from charpie.questions.wording import Writer

# The rows at either end gather what is rarer than this.
_TAIL = 0.001


def number_bars(
    out: Writer,
    findings: Findings,
    chances: Mapping[int, float],
    most: int,
    *,
    scaled: bool = False,
    gathered: bool = False,
) -> tuple[Bar, ...]:
    """A bar for each value, or for ranges past `most` values. `scaled` fills the longest.

    With ranges, or if `gathered`, the rare values at each end share a bar.
    """
    values = sorted(chances)
    groups = [[value] for value in values]
    if len(values) > most or gathered:
        total = sum(chances.values())
        low, high = (quantile(chances, total * share) or 0 for share in (_TAIL, 1 - _TAIL))
        width, by_place = (high - low) // most + 1, dict[int, list[int]]()
        for value in values:
            by_place.setdefault((min(max(value, low), high) - low) // width, []).append(value)
        groups = list(by_place.values())
    sums = [sum(map(chances.__getitem__, group)) for group in groups]
    number, scale = out.view.catalog.number, max(sums) if scaled else 1
    labels = [" … ".join(map(number, sorted({group[0], group[-1]}))) for group in groups]
    return tuple(
        Bar(label, min(chance / scale, 1.0), out.chance(findings, chance))
        for label, chance in zip(labels, sums, strict=True)
    )
