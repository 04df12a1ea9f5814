"""Reading a table's rulings from a TOML file."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec import json

from charpie.engine.events import Refusal
from charpie.engine.game import Game
from charpie.engine.rulings import Rulings
from charpie.engine.text.toml import Toml
from charpie.engine.text.words import OFF, ON, Word, find_word, fold, spelt
from charpie.exchange.allowed import Allowed

GAME = Word("game|jeu")
CONFIRMED = Word("confirmed|confirmées|confirmés")

_DEEPEST = 8
_LARGEST_NUMBER = 2**53


class HouseRules(NamedTuple):
    """A file as it was typed. `confirmed` are rulings that the table vouches for, unchanged."""

    game: str | None
    values: dict[str, Any]
    confirmed: list[str]


def read_house_rules(text: str) -> HouseRules:
    values = Toml(text).values
    game, confirmed = _take(values, GAME, str), _take(values, CONFIRMED, list)
    return HouseRules(game, values, list(map(str, confirmed or ())))


def _take(values: dict[str, Any], word: Word, kind: type) -> Any:
    value = values.pop(next(filter(word.matches, values), ""), None)
    if not isinstance(value, kind | None):
        key, expected = spelt(word), "str" if kind is str else "array"
        raise Refusal("ruling-wrong-type", key=key, expected=expected)
    return value


def overlay(game: Game[Any, Any], rulings: Rulings, file: HouseRules) -> Rulings:
    """`rulings` with the file's. What a table in the file leaves out is as the game has it."""
    rulebook, given = game.rulebook, {}
    for text, value in file.values.items():
        if (key := rulebook.find(text)) in given:
            raise Refusal("given-twice", name=text)
        _check_plain(value, text)
        if rulebook.rulings[key].choices:
            value = rulebook.read(rulings, key, str(value))[1]
        default = rulebook.translated(key, rulebook.defaults.values[key], "en")
        given[key] = _merged(default, rulebook.translated(key, value, "en"))

    def differs(key: str, other: Rulings) -> bool:
        # As JSON, so that `1` is not `true`.
        one, two = given[key], rulebook.translated(key, other.values[key], "en")
        return json.encode(one, order="sorted") != json.encode(two, order="sorted")

    changed = [key for key in given if differs(key, rulings)]
    own = {key: given[key] for key in changed if differs(key, rulebook.defaults)}
    house = [key for key in rulings.house if key not in changed]
    house += [*own, *map(rulebook.find, file.confirmed)]
    values = rulings.values | {key: rulebook.defaults.values[key] for key in changed} | own
    result = Rulings(values, tuple(dict.fromkeys(house)))
    try:
        rulebook.resolve(result)
    except Refusal as refusal:
        raise _with_what_is_allowed(refusal, game, result) from None
    return result


def differences(old: Any, new: Any, *steps: str) -> Iterator[tuple[tuple[str, ...], Any, Any]]:
    """What differs within a ruling, which may be a long table, and the keys that lead there."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from differences(old.get(key), new.get(key), *steps, key)
    elif old != new:
        yield steps, old, new


def _check_plain(value: Any, key: str, depth: int = 0) -> None:
    """Only what can be stored as JSON and shown in a terminal."""
    if isinstance(value, dict | list) and depth < _DEEPEST:
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            _check_plain(item, key, depth + 1)
    elif isinstance(value, str):
        if not re.sub("[\xa0\u202f]", "", value).isprintable():
            raise Refusal("ruling-bad-value", key=key)
    elif not (isinstance(value, int | float) and abs(value) < _LARGEST_NUMBER):
        raise Refusal("ruling-bad-value", key=key)


def _merged(default: Any, value: Any) -> Any:
    if isinstance(default, dict) and isinstance(value, dict):
        known = {fold(key).replace("_", "-"): key for key in default}
        given = {known.get(fold(key).replace("_", "-"), key): value[key] for key in value}
        if len(given) < len(value):
            raise Refusal("given-twice", name=tuple(key for key in value if key not in given))
        return default | {key: _merged(default.get(key), item) for key, item in given.items()}
    if isinstance(default, bool) and isinstance(value, str) and find_word((ON, OFF), value):
        return ON.matches(value)
    return value


def _with_what_is_allowed(refusal: Refusal, game: Game[Any, Any], rulings: Rulings) -> Refusal:
    """For a fault that the typed check found. Those that a game finds say it themselves."""
    args = refusal.message.args
    key, *steps = re.findall(r"\[[^]]*\]|[^.[]+", str(args.get("key"))) or [""]
    if key not in rulings.values or not refusal.code.startswith("ruling-"):
        return refusal
    allowed, path = Allowed(game, key), list[str]()
    for step in steps:
        if step == "[...]":
            step = _entry_at_fault(game, rulings, key, refusal) if not path else "…"
        elif step[1:-1].isdigit() and step.startswith("["):
            # People count a list's items from 1.
            step = f"#{int(step[1:-1]) + 1}"
        path.append(step)
    args["key"] = allowed.path(path)
    if "field" in args:
        args["field"] = allowed.word(str(args["field"]))
    if args.get("expected") in ("int", "float") and _is_quoted_number(rulings.values[key], steps):
        return Refusal("rules-file-quoted-number", key=args["key"])
    return Refusal("rules-file-fault", reason=refusal.message, allowed=allowed.at(steps))


def _is_quoted_number(value: Any, steps: list[str]) -> bool:
    """Whether there is one at the end of `steps`. A step that is no key may be any item."""
    if not steps:
        return isinstance(value, str) and bool(re.fullmatch(r"\s*[-+−]?\d+([.,]\d+)?\s*", value))
    if isinstance(value, dict):
        value = [value[steps[0]]] if steps[0] in value else list(value.values())
    return isinstance(value, list) and any(_is_quoted_number(item, steps[1:]) for item in value)


def _entry_at_fault(game: Game[Any, Any], rulings: Rulings, key: str, fault: Refusal) -> str:
    """The typed check stops at the first entry that is wrong, but does not name it."""
    for name, entry in rulings.values[key].items():
        try:
            game.rulebook.resolve(Rulings(rulings.values | {key: {name: entry}}))
        except Refusal as refusal:
            if refusal.message == fault.message:
                return str(name)
    return "…"
