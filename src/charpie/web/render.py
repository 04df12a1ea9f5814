"""Templates. Everything is escaped unless a template says otherwise."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from pathlib import Path
from types import CodeType
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket, BytecodeCache
from msgspec.structs import astuple

from charpie.engine import Body, Box, Msg, Piece, Row, Track, Word, msg
from charpie.engine.text.catalog import Catalog
from charpie.engine.text.labels import capital, field_label, label, title
from charpie.engine.text.words import stem_of
from charpie.table import Verb, read_line, write_line, write_value
from charpie.views import Arg, Card, View
from charpie.web.assets import asset
from charpie.web.labels import without_syntax
from charpie.web.urls import in_browser, url
from charpie.web.wording import figures_of_weapon, headlines, in_words, told

_SPACE_TO_KEEP = re.compile(r"(?<=«) | (?=[»:;?!%])|(?<=\d) (?=(?:[jdhs]|min)\b)")


def prose(text: str) -> str:
    """A line must not break at the space beside French punctuation, or before a unit of time."""
    return _SPACE_TO_KEEP.sub("\u00a0", text)


def typed(view: View, english: str) -> str:
    """A line as the reader would type it, since the log shows what a button sent."""
    return write_line(read_line(english, view.world), view.world.rules, view.catalog.lang)


def about(view: View, who: int) -> Callable[[Arg], str]:
    """A function that words the labels of a character's pieces."""
    return lambda text: (
        text if isinstance(text, str) else without_syntax(view, view.about(who, text))
    )


def marks(pieces: Sequence[Piece]) -> set[Box]:
    """The kinds of mark that these pieces' boxes bear."""
    rows = [row for piece in pieces if isinstance(piece, Track) for row in piece.rows]
    return {box for row in (*rows, *_locations(pieces)) for box in row.boxes}


def _locations(pieces: Sequence[Piece]) -> list[Row]:
    return [row for piece in pieces if isinstance(piece, Body) for row in astuple(piece)]


def captions(pieces: Sequence[Piece]) -> list[Msg]:
    """Each caption that the boxes of a body bear, once."""
    found = [each for row in _locations(pieces) for each in row.captions]
    return list({each.id: each for each in found if isinstance(each, Msg)}.values())


def scores(view: View, card: Card) -> Iterator[tuple[Word, str, bool]]:
    """Each score that the sheet has, its value, and whether that is only assumed."""
    values = {**card.scores, **card.unstated}
    for param in view.world.game.scores:
        if (value := values.get(param.name, False)) is not False:
            text = write_value(param, value, view.world.rules, view.catalog.lang)
            yield param.word, text, param.name in (*card.assumed, *card.unstated)


def link(path: str, **query: Any) -> str:
    return f"{path}?{urlencode(query, doseq=True)}"


def needs_actor(action: Verb) -> bool:
    """Whether it is done by one character to another, as an attack or care is."""
    return any(param.key == "by" and param.required for param in action.params)


def form_for(view: View, action: Verb, names: Sequence[str]) -> str:
    """The address of an action's form, opened from some cards.

    The GM acts on those characters; a player's character does the attacking or the caring.
    """
    if names and needs_actor(action) and not view.viewer.is_gm:
        return link("form", verb=action.name, **{"p.by": names[0]})
    return link("form", verb=action.name, who=names)


def reinforcements(name: str, groups: Iterable[str] = ()) -> str:
    """The address of the form that adds copies of a character, numbered on."""
    values = {"p.name": stem_of(name), "p.like": name, "p.count": 1, "p.group": ", ".join(groups)}
    return link("form", verb="add", **values)


class _Compiled(BytecodeCache):
    """Shared by the environments, so that a second game or language compiles nothing again."""

    def __init__(self) -> None:
        self._code: dict[str, CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get(bucket.key)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.code


_COMPILED = _Compiled()


@lru_cache(maxsize=32)
def _environment(say: Catalog) -> Environment:
    """One for each catalog, so that macros can word things without being handed it."""
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=_COMPILED,
    )
    environment.globals |= {"t": say, "lang": say.lang, "link": link, "msg": msg}
    environment.globals |= {"url": url, "asset": asset, "in_browser": in_browser}
    environment.globals |= {"typed": typed, "about": about, "scores": scores, "marks": marks}
    environment.globals |= {"without_syntax": without_syntax, "reinforcements": reinforcements}
    environment.globals |= {"form_for": form_for, "in_words": in_words, "told": told}
    environment.globals |= {"captions": captions, "headlines": headlines}
    environment.globals |= {"figures_of_weapon": figures_of_weapon}
    environment.filters |= {
        "capital": capital,
        "prose": prose,
        "label": lambda word: label(word, say.lang),
        "field_label": partial(field_label, say),
        "in_full": partial(title, say),
        "shape": lambda thing: type(thing).__name__.lower(),
    }
    return environment


def render(template: str, say: Catalog, **values: Any) -> str:
    return _environment(say).get_template(template).render(values)
