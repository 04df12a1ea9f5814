"""Durations and distances, read and written."""

import re
from collections.abc import Mapping

from charpie.engine import limits
from charpie.engine.events import Refusal
from charpie.engine.text.words import Word, find_word, fold

MINUTE, HOUR, DAY, WEEK, YEAR = 60, 3_600, 86_400, 604_800, 365 * 86_400

UNITS: Mapping[Word, int] = {
    Word("s|s|sec|secs|second|seconds|seconde|secondes"): 1,
    Word("min|min|m|mn|mins|minute|minutes"): MINUTE,
    Word("h|h|hr|hrs|hour|hours|heure|heures"): HOUR,
    Word("d|j|day|days|jour|jours"): DAY,
    Word("w|sem|week|weeks|semaine|semaines"): WEEK,
    Word("mo|mois|month|months"): 30 * DAY,
    Word("y|an|a|year|years|ans|année|années"): YEAR,
}
_NUMBER = r"(\d{1,15})(?:[.,](\d{1,6}))?"
_PART = re.compile(rf"{_NUMBER} ?([a-z]*) ?", re.ASCII)
_DISTANCE = re.compile(rf"{_NUMBER} ?(km|cm|m|metres?|meters?|)", re.ASCII)


class Duration(int):
    """Seconds. As the type of a ruling, it is written `"5min"` in `rules.toml`."""


def parse_duration(text: str, game_units: Mapping[Word, int] | None = None) -> int:
    """`10s`, `1h30`, `1,5h`, `2 jours 3h`, or a number of the game's own units, in seconds."""
    units = {**UNITS, **(game_units or {})}
    folded, position, total, previous = fold(text), 0, 0, 0
    if folded.startswith(("-", "−")):
        raise Refusal("negative-amount", text=text)
    if folded == "0":
        return 0
    while position < len(folded) or not position:
        match = _PART.match(folded, position)
        if match is None:
            raise Refusal("unreadable-duration", text=text)
        whole, decimals, unit = match.groups("")
        # Only `1h30` and `2min30` drop a unit: `1d6` would be taken for dice.
        if not unit and previous in (HOUR, MINUTE) and not decimals and int(whole) < 60:
            size = previous // 60
        elif word := find_word(units, unit):
            size = units[word]
        else:
            raise Refusal("unreadable-duration", text=text)
        seconds, rest = divmod(int(whole + decimals) * size, 10 ** len(decimals))
        if rest:
            raise Refusal("unreadable-duration", text=text)
        total, position, previous = total + seconds, match.end(), size if unit else 0
    if total > limits.DURATION:
        raise Refusal("duration-too-long", limit=limits.DURATION // YEAR)
    return total


def _split(seconds: int, lang: str) -> list[tuple[int, str]]:
    parts = []
    for size, unit in ((DAY, "j" if lang == "fr" else "d"), (HOUR, "h"), (MINUTE, "min"), (1, "s")):
        count, seconds = divmod(seconds, size)
        if count:
            parts.append((count, unit))
    return parts or [(0, "s")]


def format_duration(seconds: int, lang: str) -> str:
    """Exact, never rounded: `1 j 12 h`."""
    return " ".join(f"{count} {unit}" for count, unit in _split(seconds, lang))


def write_duration(seconds: int, lang: str = "en") -> str:
    """As it would be typed: `1j12h`."""
    return "".join(f"{count}{unit}" for count, unit in _split(seconds, lang))


def parse_distance(text: str) -> float:
    """`7m`, `2,5m`, `50 cm` or a bare number, in metres."""
    if text.startswith(("-", "−")):
        raise Refusal("negative-amount", text=text)
    match = _DISTANCE.fullmatch(fold(text))
    if match is None:
        raise Refusal("unreadable-distance", text=text)
    whole, decimals, unit = match.groups("")
    metres = float(f"{whole}.{decimals}e{ {'km': 3, 'cm': -2}.get(unit, 0) }")
    if metres > limits.DISTANCE:
        raise Refusal("distance-too-long", limit=limits.DISTANCE)
    return metres
