"""A table's rulings as a TOML file that explains itself."""

import math
import re
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping
from textwrap import wrap
from typing import Any, NamedTuple

from charpie.engine.catalog import Catalog
from charpie.engine.events import Msg, Refusal, Spelt, msg
from charpie.engine.game import Game
from charpie.engine.rulings import Rulings
from charpie.engine.words import OFF, ON, Word, find_word, fold
from charpie.exchange import limits
from charpie.exchange.allowed import allowed, keys_allowed, shape_at, shapes
from charpie.exchange.decoding import decode, split_lines

GAME = Word("game|jeu")
CONFIRMED = Word("confirmed|confirmées|confirmés")

_LONGEST_LINE = 4_000
_DEEPEST = 8
_WIDTH = 98
# What a word processor, or a forum, makes of a file's quotes, spaces and minus signs.
_STRAIGHT = str.maketrans("“”«»‘\xa0\u202f−–", '""""\'  --')


class HouseRules(NamedTuple):
    """A file as it was typed. `confirmed` are rulings that the table vouches for, unchanged."""

    game: str | None
    values: dict[str, Any]
    confirmed: list[str]


def write_house_rules(game: Game[Any, Any], rulings: Rulings, say: Catalog) -> bytes:
    import tomlkit

    rulebook, types = game.rulebook, shapes(game)
    # TOML would want quotes around a key with an accent.
    keys = {key: _bare_key(word, say.lang) for key, word in rulebook.keys.items()}
    defaults = rulebook.defaults.values
    confirmed = [keys[key] for key in rulings.house if rulings.values[key] == defaults[key]]
    settings = [
        _comment(say("rules-file-head", game=Msg("game-title")))
        + tomlkit.dumps({GAME.spelt(say.lang): game.name}),
        _comment(say("rules-file-confirmed"))
        + tomlkit.dumps({_bare_key(CONFIRMED, say.lang): confirmed}),
    ]
    tables: list[str] = []
    for key, ruling in rulebook.rulings.items():
        value, what = rulings.values[key], allowed(types[key])
        if ruling.choices:
            spelt = {word.name: word.spelt(say.lang) for word in ruling.words}
            value = spelt[value]
            what = msg("allows-one-of", values=tuple(f'"{each}"' for each in spelt.values()))
        source = Msg(f"source-{rulebook.source(rulings, key)}")
        about = say("rules-file-about", text=Msg(f"rule-{key}"), source=source, allowed=what)
        parts = ["  " * (1 + depth) + say.text(each) for depth, each in keys_allowed(types[key])]
        text = tomlkit.dumps({keys[key]: value})
        # Whatever follows a table's heading belongs to that table.
        section = tables if text.startswith("[") else settings
        section.append(_comment("\n".join([about, *parts])) + text)
    return "\n".join(settings + tables).encode()


def _bare_key(word: Word, lang: str) -> str:
    return fold(word.spelt(lang)).replace("'", "-")


def _comment(text: str) -> str:
    lines = []
    for line in text.split("\n"):
        indent = " " * (len(line) - len(line.lstrip()))
        lines += wrap(line, _WIDTH, subsequent_indent=indent * 2, break_on_hyphens=False) or [""]
    return "".join(f"# {line}".rstrip() + "\n" for line in lines)


def read_house_rules(content: bytes) -> HouseRules:
    limits.check_size(len(content), limits.HOUSE_RULES)
    values = _parse(split_lines(unicodedata.normalize("NFC", decode(content))))
    game, confirmed = _take(values, GAME), _take(values, CONFIRMED) or []
    if game is not None and not isinstance(game, str):
        raise Refusal("ruling-wrong-type", key=Spelt(GAME.name, GAME.french), expected="str")
    if not isinstance(confirmed, list):
        key = Spelt(CONFIRMED.name, CONFIRMED.french)
        raise Refusal("ruling-wrong-type", key=key, expected="array")
    return HouseRules(game, values, list(map(str, confirmed)))


def _take(values: dict[str, Any], word: Word) -> Any:
    return values.pop(next(filter(word.matches, values), ""), None)


def _parse(lines: list[str]) -> dict[str, Any]:
    # The parser takes the square of a dotted key's length.
    if max(map(len, lines)) > _LONGEST_LINE:
        raise Refusal("line-too-long", limit=_LONGEST_LINE)
    while True:
        try:
            return tomllib.loads("\n".join(lines))
        except (ValueError, RecursionError) as error:
            found = re.search(r"at line (\d+)", str(error))
            at = int(found[1]) - 1 if found else len(lines) - 1
            twice = re.match("Cannot (overwrite|declare|mutate|redefine)|Duplicate", str(error))
        rest = [line.translate(_STRAIGHT).replace("’", "'") for line in lines[at:]]
        if twice or rest[0] == lines[at]:
            code = "rules-file-twice" if twice else "rules-file-syntax"
            raise Refusal(code, number=at + 1, text=lines[at].strip()[:80])
        lines = lines[:at] + rest


def overlay(game: Game[Any, Any], rulings: Rulings, file: HouseRules) -> Rulings:
    """`rulings` with the file's. What a table in the file leaves out is as the game has it."""
    rulebook, defaults = game.rulebook, game.rulebook.defaults.values
    given: dict[str, Any] = {}
    for text, value in file.values.items():
        key = rulebook.find(text)
        if key in given:
            raise Refusal("given-twice", name=text)
        _check_plain(value, text)
        if rulebook.rulings[key].choices:
            value = rulebook.read(rulings, key, str(value))[1]
        given[key] = _merged(defaults[key], value)
    changed = {key: value for key, value in given.items() if not _same(value, rulings.values[key])}
    house = [
        key
        for key in (*rulings.house, *changed)
        if key not in changed or (changed[key] != defaults[key])
    ]
    house += map(rulebook.find, file.confirmed)
    result = Rulings(rulings.values | changed, tuple(dict.fromkeys(house)))
    try:
        rulebook.resolve(result)
    except Refusal as refusal:
        raise _with_what_is_allowed(refusal, game, result) from None
    return result


def _same(one: Any, other: Any) -> bool:
    """`1 == True` would let a value of the wrong type pass for no change."""
    return bool(one == other) and sorted(map(repr, _leaves(one))) == sorted(
        map(repr, _leaves(other))
    )


def _leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _leaves(item)
    else:
        yield value


def _check_plain(value: Any, key: str, depth: int = 0) -> None:
    """Only what can be stored as JSON and shown in a terminal."""
    if isinstance(value, dict | list) and depth < _DEEPEST:
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            _check_plain(item, key, depth + 1)
    elif isinstance(value, str):
        if not " ".join(value.split(" ")).replace("\xa0", "").replace("\u202f", "").isprintable():
            raise Refusal("ruling-bad-value", key=key)
    elif not (isinstance(value, int | float) and abs(value) < 2**53 and math.isfinite(value)):
        raise Refusal("ruling-bad-value", key=key)


def _merged(default: Any, value: Any) -> Any:
    if isinstance(default, dict) and isinstance(value, dict):
        known = {fold(key): key for key in default}
        spelt = {known.get(fold(key), key): item for key, item in value.items()}
        if len(spelt) < len(value):
            raise Refusal("given-twice", name=tuple(key for key in value if key not in spelt))
        return default | {key: _merged(default.get(key), item) for key, item in spelt.items()}
    if isinstance(default, bool) and isinstance(value, str) and find_word((ON, OFF), value):
        return ON.matches(value)
    return value


def _with_what_is_allowed(refusal: Refusal, game: Game[Any, Any], rulings: Rulings) -> Refusal:
    path = refusal.message.args.get("key")
    key, *steps = re.findall(r"\[[^]]*\]|[^.[]+", str(path)) or [""]
    if key not in rulings.values:
        return refusal
    what = allowed(shape_at(shapes(game)[key], steps))
    rest = str(path).removeprefix(key)
    if steps[:1] == ["[...]"]:
        rest = rest.replace("[...]", f".{_entry_at_fault(game, rulings, key, refusal)}", 1)
    # People count a list's items from 1.
    rest = re.sub(r"\[(\d+)\]", lambda found: f" #{int(found[1]) + 1}", rest)
    spelt = game.rulebook.spelt(key)
    refusal.message.args["key"] = Spelt(spelt.en + rest, spelt.fr + rest)
    return Refusal("rules-file-fault", reason=refusal.message, allowed=what)


def _entry_at_fault(game: Game[Any, Any], rulings: Rulings, key: str, fault: Refusal) -> str:
    """The typed check stops at the first entry that is wrong, but does not name it."""
    entries: Mapping[str, Any] = rulings.values[key]
    for name, entry in entries.items():
        try:
            game.rulebook.resolve(Rulings(rulings.values | {key: {name: entry}}))
        except Refusal as refusal:
            if refusal.message == fault.message:
                return name
    return "…"
