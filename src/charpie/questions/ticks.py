"""The marks along a plot's axes."""

from math import ceil, floor, log10

from charpie.engine.text.units import DAY, HOUR, MINUTE
from charpie.questions.plot import Ticks
from charpie.questions.wording import Writer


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
