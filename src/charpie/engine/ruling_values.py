"""A ruling's value as people type and read it, and what is wrong with one."""

import re
from typing import Any

from charpie.dice import Dice, DiceError, parse_dice
from charpie.engine.events import Refusal, Spelt
from charpie.engine.text.units import UNITS, Duration, parse_duration
from charpie.engine.text.words import OFF, ON, Word, find_word, fold_word


def decode_value(kind: type, value: Any) -> Any:
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise ValueError("Expected `str`")
    if kind is Dice:
        try:
            return parse_dice(str(value))
        except DiceError:
            raise ValueError("Expected `dice`") from None
    try:
        seconds = parse_duration(str(value))
    except Refusal:
        seconds = 0
    if not seconds:
        raise ValueError("Expected `duration`")
    return Duration(seconds)


def translated_value(value: Any, words: tuple[Word, ...], lang: str) -> Any:
    if isinstance(value, dict):
        table = {}
        for key, item in value.items():
            if (name := translated_value(key, words, lang)) in table:
                raise Refusal("given-twice", name=key)
            table[name] = translated_value(item, words, lang)
        return table
    if isinstance(value, list | tuple):
        return [translated_value(item, words, lang) for item in value]
    word = find_word(words, value) if isinstance(value, str) else None
    return word.spelt(lang) if word else value


def written_value(value: Any, lang: str) -> str:
    if isinstance(value, dict):
        return (
            f"{{{', '.join(f'{key}={written_value(item, lang)}' for key, item in value.items())}}}"
        )
    if isinstance(value, list | tuple):
        return ",".join(written_value(item, lang) for item in value) or "[]"
    if isinstance(value, str) and value[:-1].isdigit() and (unit := find_word(UNITS, value[-1])):
        return value[:-1] + unit.spelt(lang)
    return (ON if value else OFF).spelt(lang) if isinstance(value, bool) else str(value)


def value_with(
    current: Any, steps: list[str], text: str, path: str, words: tuple[Word, ...]
) -> Any:
    """`current` with the part at `steps` replaced by `text`, read as what stands there.

    A step is a key of a table, or a place in a list, from 1.
    """
    if steps and isinstance(current, list | tuple):
        places = [str(place) for place in range(1, len(current) + 1)]
        if steps[0] not in places:
            raise Refusal("ruling-is-list", key=path, count=len(current))
        return [
            value_with(item, steps[1:], text, path, words) if place == steps[0] else item
            for place, item in zip(places, current, strict=True)
        ]
    if current == {} or (isinstance(current, list) and any(type(row) is dict for row in current)):
        raise Refusal("ruling-needs-a-file", key=path)
    if isinstance(current, dict):
        known = {fold_word(translated_value(key, words, "en")): key for key in current}
        name = known.get(fold_word(translated_value(steps[0], words, "en"))) if steps else None
        if name is None:
            keys = (
                Spelt(*(translated_value(k, words, lang) for lang in ("en", "fr"))) for k in current
            )
            raise Refusal("ruling-is-table", key=path, keys=tuple(keys))
        return current | {name: value_with(current[name], steps[1:], text, path, words)}
    if steps:
        raise Refusal("unknown-ruling", text=path, guesses=(), guessed=False)
    if isinstance(current, bool):
        if word := find_word((ON, OFF), text):
            return word is ON
        raise Refusal("not-on-or-off", text=text, name=path)
    if isinstance(current, list | tuple):
        return [_scalar(item.strip()) for item in text.split(",") if item.strip()]
    return text if isinstance(current, str) else _scalar(text)


def _scalar(text: str) -> int | float | str:
    plain = text.replace("−", "-").replace(",", ".")
    if re.fullmatch(r"[-+]?\d{1,12}(\.\d{1,6})?", plain, re.ASCII):
        return float(plain) if "." in plain else int(plain)
    return text


def explained(error: str) -> Refusal:
    """msgspec's complaint as a message in the user's language."""
    problem, _, place = error.partition(" - at `$")
    key = place.strip("`.")
    if found := re.match(r"Object (contains unknown|missing required) field `(.*)`", problem):
        code = "ruling-unknown-field" if "unknown" in found[1] else "ruling-missing-field"
        return Refusal(code, key=key, field=found[2])
    if found := re.match(r"Expected `\w+` (of length )?([<>]=?)? ?(-?[\d.]+)(,|$)", problem):
        code = "ruling-bad-length" if found[1] else "ruling-out-of-bounds"
        sign = {">=": "≥", "<=": "≤", None: "="}.get(found[2], found[2])
        return Refusal(code, key=key, bound=f"{sign} {found[3]}")
    if found := re.match(r"Expected `(\w+)[^`]*`(, got|$)", problem):
        return Refusal("ruling-wrong-type", key=key, expected=found[1])
    return Refusal("ruling-bad-value", key=key)
