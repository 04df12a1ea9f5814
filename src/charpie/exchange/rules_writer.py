"""A table's rulings as a TOML file that explains itself."""

import re
from textwrap import wrap
from typing import Any

import tomlkit

from charpie.engine.events import Msg
from charpie.engine.game import Game
from charpie.engine.rulings import Rulings
from charpie.engine.text.catalog import Catalog
from charpie.engine.text.words import Word, fold
from charpie.exchange.allowed import Allowed
from charpie.exchange.house_rules import CONFIRMED, GAME

_WIDTH = 98
_SHORT_FORM = 2


def write_house_rules(game: Game[Any, Any], rulings: Rulings, say: Catalog) -> bytes:
    rulebook, lang = game.rulebook, say.lang
    keys = {key: _bare_key(word, lang) for key, word in rulebook.keys.items()}
    defaults = rulebook.defaults.values
    confirmed = [keys[key] for key in rulings.house if rulings.values[key] == defaults[key]]
    settings = [
        _entry([say("rules-file-head", game=Msg("game-title"))], GAME.spelt(lang), game.name),
        _entry([say("rules-file-confirmed")], _bare_key(CONFIRMED, lang), confirmed),
    ]
    tables: list[str] = []
    described: dict[str, str] = {}
    for key, ruling in rulebook.rulings.items():
        value = rulebook.translated(key, rulings.values[key], lang)
        if ruling.choices:
            value = next(word.spelt(lang) for word in ruling.words if word.name == value)
        source = say("rules-file-source", source=Msg(f"source-{rulebook.source(rulings, key)}"))
        form = _form(keys[key], Allowed(game, key), described, say)
        entry = _entry([say(f"rule-{key}"), source, *form], keys[key], value)
        # Whatever follows a table's heading belongs to that table.
        (tables if re.search(r"^\[", entry, re.MULTILINE) else settings).append(entry)
    return "\n".join(settings + tables).encode()


def _bare_key(word: Word, lang: str) -> str:
    """TOML would want quotes around a key with an accent."""
    return fold(word.spelt(lang)).replace("'", "-")


def _form(key: str, allowed: Allowed, described: dict[str, str], say: Catalog) -> list[str]:
    """What a ruling allows. A long form is `described` once, under the first key that has it."""
    lines = ["  " * (1 + depth) + say.text(each) for depth, each in allowed.parts()]
    if allowed.takes_entries:
        return [say("rules-file-entries", key=key), *lines]
    if not allowed.is_table:
        return [say("rules-file-allowed", allowed=allowed.at()), *lines]
    first = described.setdefault("\n".join(lines), key)
    if first != key and len(lines) > _SHORT_FORM:
        return [say("rules-file-same-keys", key=first)]
    return [say("rules-file-keys"), *lines]


def _entry(comments: list[str], key: str, value: Any) -> str:
    lines = []
    for line in "\n".join(comments).split("\n"):
        indent = " " * (len(line) - len(line.lstrip()))
        unbreakable = re.sub(r"(?<=«) | (?=[»:;])", "\0", line)
        lines += wrap(unbreakable, _WIDTH, subsequent_indent=indent * 2, break_on_hyphens=False)
    comment = "".join(f"# {line}\n" for line in lines).replace("\0", " ")
    return comment + tomlkit.dumps({key: value})
