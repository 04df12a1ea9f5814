"""Moments of a campaign, read and written: a numbered day or a date, and the time of day."""

import re
from datetime import date

from charpie.engine.events import Refusal
from charpie.engine.text.units import DAY, HOUR, MINUTE
from charpie.engine.text.words import fold

# A moment is in seconds from the first day's midnight. With a calendar it counts from this far-off
# day instead, which stands for the eve of the year 1, so that a stored moment says which it is.
_CALENDAR = 10**10
_DAYS_IN_400_YEARS = 146_097
_ISO = re.compile(r"(?P<year>\d{3,4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)", re.ASCII)
_DAY_FIRST = re.compile(
    r"(?P<day>\d\d?)(?:er)?[-/. ](?P<month>\w+)\.?[-/. ]?(?<!\d)(?P<year>\d{3,4})", re.ASCII
)


def parse_time_of_day(text: str) -> int:
    """`8h`, `8h30`, `08:30` or `08:30:15`, in seconds from midnight."""
    match = re.fullmatch(r"([01]?\d|2[0-3]) ?[h:] ?([0-5]\d)?(?::([0-5]\d))?", fold(text), re.ASCII)
    if match is None:
        raise Refusal("unreadable-time", text=text)
    hours, minutes, seconds = map(int, match.groups("0"))
    return hours * HOUR + minutes * MINUTE + seconds


def _month_names(lang: str) -> dict[int, str]:
    from babel.dates import get_month_names

    return dict(get_month_names("wide", locale=lang))


def _month(text: str) -> int:
    if text.isdigit():
        return int(text)
    names = [item for lang in ("fr", "en") for item in _month_names(lang).items()]
    found = {number for number, name in names if len(text) > 2 and fold(name).startswith(text)}
    return found.pop() if len(found) == 1 else 0


def parse_date(text: str) -> int:
    """The midnight of `1720-03-15`, `15/03/1720` or `15 mars 1720`, as a moment."""
    found = _ISO.fullmatch(fold(text)) or _DAY_FIRST.fullmatch(fold(text))
    try:
        if found:
            day = date(int(found["year"]), _month(found["month"]), int(found["day"]))
            return (_CALENDAR + day.toordinal()) * DAY
    except ValueError:
        pass
    raise Refusal("unreadable-date", text=text)


def format_moment(moment: int, lang: str) -> str:
    """`jour 3, 14:05`, or with a calendar `15 mars 1720, 14:05`."""
    day, rest = divmod(moment, DAY)
    seconds = f":{rest % MINUTE:02}" if rest % MINUTE else ""
    time = f"{rest // HOUR:02}:{rest % HOUR // MINUTE:02}{seconds}"
    if day < _CALENDAR:
        return f"{'jour' if lang == 'fr' else 'day'} {day + 1}, {time}"
    # Python's dates end with the year 9999, and the calendar repeats every 400 years.
    cycles, days = divmod(day - _CALENDAR - 1, _DAYS_IN_400_YEARS)
    on = date.fromordinal(days + 1)
    number = "1er" if on.day == 1 and lang == "fr" else on.day
    return f"{number} {_month_names(lang)[on.month]} {on.year + 400 * cycles}, {time}"
