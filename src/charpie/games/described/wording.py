"""The messages that are made from a description: its title, help, labels and fields.

A file's text goes into Fluent only as an escaped literal, so it can call and insert nothing.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from charpie.dice.formulas import Number
from charpie.engine import Spelt
from charpie.engine.text.catalog import catalog, read_messages
from charpie.engine.text.units import format_duration
from charpie.engine.text.words import spelt
from charpie.games.described.actions import ways
from charpie.games.described.book import Book, Deed, Entry, Span
from charpie.games.described.source import LONGEST_TEXT

# These only word a field or a button, so a game's may take the place of Charpie's.
_SHARED = ("label-", "title-")


def _literal(text: str) -> str:
    escaped = re.sub(r'["\\\n]', lambda found: f"\\u{ord(found[0]):04X}", text)
    return f'{{ "{escaped}" }}'


def _help(entry: Entry) -> Spelt:
    return entry.keys["help"].text() if "help" in entry.keys else entry.label


def _texts(book: Book) -> Iterator[tuple[str, Spelt, Entry | None]]:
    """Each id with its text, and the entry after which it is named."""
    yield "game-title", book.title, None
    for key in ("about", "credit", "omits"):
        if key in book.keys:
            yield f"game-{key}", book.keys[key].text(LONGEST_TEXT), None
    for number in book.numbers:
        yield f"rule-{number.name}", _help(number), number
        yield f"title-rule-{number.name}", number.label, number
    for track in book.tracks:
        yield f"field-{track.name}", track.label, track
    for condition in book.visible:
        yield f"conditions-{condition.name}", condition.label, condition
    for entry in (*book.scores, *book.tracks, *book.visible):
        if "name" in entry.keys:
            yield f"label-{entry.name}", entry.label, entry
    for figure in book.figures:
        yield f"label-arm-{figure.name}", figure.label, figure
    for deed in book.deeds:
        if "help" in deed.keys or deed in book.actions:
            yield f"help-{deed.name}", _help(deed), deed
        if "name" in deed.keys:
            yield f"title-{deed.name}", deed.label, deed
        for option in deed.options:
            yield f"label-{deed.name}-{option.name}", option.label, option
    for option, word, way in (*ways(book, "tactic"), *ways(book, "defence")):
        yield f"way-{way.name}", option.label if word is option.word else spelt(word), option
    for test in book.tests:
        for outcome, _, _ in test.outcomes:
            yield f"verdict-{outcome.name}", outcome.label, None
    for purpose, label in book.purposes.items():
        yield f"roll-{purpose}", label, None


def check_ids(book: Book) -> None:
    """A name must not make a message that would hide one of Charpie's."""
    for id, _, entry in _texts(book):
        if entry and not id.startswith(_SHARED) and catalog("en").has(id):
            raise entry.part.wrong("file-name-reserved", text=entry.name)


def _terms(book: Book, deed: Deed, lang: str) -> Iterator[str]:
    """The lines of an action's help that say when it can be done, and what it costs."""
    keys, uses = deed.keys, [word.spelt(lang) for word in book.supplies if word.name == deed.uses]

    def lasting(key: str, span: Span | None) -> str:
        if span and isinstance(span.count, Number):
            return format_duration(span.count.number * (span.unit or book.turn), lang)
        return keys[key].string() if span else ""

    texts = {
        "needs": ", ".join([getattr(reason, lang) for _, reason in deed.needs]),
        "uses": "".join(uses),
        "takes": lasting("takes", deed.takes),
        "once-in": lasting("once", deed.once.lasts if deed.once else None),
    }
    yield from (f"{{ own-help-{id} }} {_literal(text)}" for id, text in texts.items() if text)
    if deed.once and not deed.once.lasts:
        yield "{ own-help-once }"


def sources(book: Book, lang: str) -> dict[str, str]:
    own = {id: f"{id} = {_literal(getattr(text, lang))}\n" for id, text, _ in _texts(book)}
    for deed in book.actions:
        own[f"help-{deed.name}"] += "".join(f"    {line}\n" for line in _terms(book, deed, lang))
    return read_messages(Path(__file__).parent, lang) | own
