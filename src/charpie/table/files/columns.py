"""A roster's columns: what their headers may say, and how people fill their cells."""

import re
from collections.abc import Mapping
from decimal import Decimal
from enum import IntEnum
from functools import cache
from typing import Any

from charpie.engine import limits, params
from charpie.engine.events import Refusal
from charpie.engine.game import Game
from charpie.engine.params import Kind, Param
from charpie.engine.text.words import Word, fold, fold_word, spelt
from charpie.exchange.grid import Dated, Uncomputed, Value
from charpie.language.tokens import Token, clean
from charpie.language.values import read_value, write_value
from charpie.play.characters import GROUP, OFFSTAGE, TRAITS
from charpie.table.files.gear import WEAPONS

NAME = params.text(
    "name|nom|noms|names|character|characters|character name|personnage|personnages|perso"
    "|nom du personnage|nom du pj"
)
# These head the names only where nothing better does.
_OTHER_NAME = Word(
    "alias|pseudo|pseudonyme|surnom|nickname|handle|street name|prénom|first name|nom complet"
    "|full name|nom du perso|nom perso|nom personnage|nom de personnage|pj|pc|héros|hero"
)
NOTES = params.text("notes|notes|note", high=1_000)

_LONGEST_HEADER = 60
_QUALIFIED = re.compile(r"(.+?) ?(?:[(\[](.*)[)\]]|(%|(?:/|sur ) ?\d+))")
_UNIT = re.compile(
    r"(?:en |in |sur |out of |de )?(?:%|pts?|points?|cases|boxes|dice|des|/? ?d?\d+"
    r"|\d+ ?(?:-|–|a|to) ?\d+)|[a-z]{1,3} ?/ ?[a-z]{1,3}|x"
)
_MAXIMUM = re.compile(
    r"max(?:imum|imal|imaux|i)?[. _-]+(.+)|(.+?)[ _(-]+max(?:imum|imaux|i)?\.?\)?"
)
_POINTS = Word("points|points|point|pts|pt")
_WITH_UNIT = re.compile(r"(.*\d) ?([^\W\d_]+)\.?")
_NOTHING = frozenset(["", "-", "–", "—", "/", "n/a"])
_TICKS = dict.fromkeys("xoyv1✓✔☑", "on") | dict.fromkeys("nf0☐", "off")
_GENDERS = {"m": Word("man|homme|mâle|masculine"), "f": Word("woman|femme|femelle|feminine")}
_NUMBER = re.compile(r"'?([-+−]? ?\d{1,15}(?:[.,]\d{0,15})?(?:[eE][-+]?\d\d?)?) ?%?")
_GROUPED = re.compile(r"\d{1,3}( \d{3})+")
_DECIMAL_OR_GROUPED = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


def columns_of(game: Game[Any, Any]) -> tuple[Param, ...]:
    """A game's own score keeps its word, should it be one of the later columns'."""
    later = (GROUP, OFFSTAGE, *([WEAPONS] if game.combat else []))
    free = [p for p in later if not any(score.word.matches(p.name) for score in game.scores)]
    return (NAME, *game.scores, *TRAITS, NOTES, *free)


@cache
def _by_spelling(game: Game[Any, Any]) -> dict[str, Param]:
    known = {
        spelling: p for p in (*columns_of(game), *game.scores) for spelling in p.word.spellings
    }
    return known | dict.fromkeys(("sex", "sexe"), known["gender"])


class _Claim(IntEnum):
    """How surely a header names a column. Beside "HP max", "HP" is what is left of them."""

    LOOSE = 0
    PLAIN = 1
    MAXIMUM = 2


def columns_named(game: Game[Any, Any], headers: Mapping[int, str]) -> dict[int, Param]:
    """By position. Two headers with the same claim to a column are both kept, to be refused."""
    claims = {at: claim for at, header in headers.items() if (claim := _claim(game, header))}
    best = {param.key: rank for param, rank in sorted(claims.values(), key=lambda c: c[1])}
    columns: dict[int, Param] = {}
    for at, (param, rank) in claims.items():
        is_spare_name = param is NAME and rank is _Claim.LOOSE and NAME in columns.values()
        if rank is best[param.key] and not is_spare_name:
            columns[at] = param
    return columns


def _claim(game: Game[Any, Any], header: str) -> tuple[Param, _Claim] | None:
    if len(header) > _LONGEST_HEADER or header.isdigit():
        return None
    known, text = _by_spelling(game), fold(header.strip("\ufeff\u200b\xa0 \t\r\n:*?.#"))
    if param := known.get(fold_word(text)):
        return param, _Claim.PLAIN
    if _OTHER_NAME.matches(text):
        return NAME, _Claim.LOOSE
    found = _MAXIMUM.fullmatch(text)
    if found and (param := known.get(fold_word(found[1] or found[2]))):
        return param, _Claim.MAXIMUM
    # "Force (%)" and "Body (BOD)" are the score; "Force (bonus)" is something else.
    found = _QUALIFIED.fullmatch(text)
    if found and (param := known.get(fold_word(found[1]))):
        rest = (found[2] or found[3] or "").strip()
        if _UNIT.fullmatch(rest) or param.word.matches(rest):
            return param, _Claim.LOOSE
    return None


def read_cell(param: Param, cell: str, rules: Any) -> Any:
    """Its value, or `None` if it gives none. Weapons and groups stay text, for `gear.py`."""
    if isinstance(cell, Uncomputed) and param not in (WEAPONS, GROUP):
        raise Refusal("cell-uncomputed", text=cell[:_LONGEST_HEADER])
    if param is NOTES:
        return _notes(cell) or None
    if param is WEAPONS or param is GROUP:
        return None if cell.strip().lower() in _NOTHING else cell
    if isinstance(cell, Dated):
        raise Refusal("cell-dated", text=str(cell))
    text = clean(" ".join(cell.split()))
    if param is NAME:
        return text or None
    if text.lower() in _NOTHING:
        return None
    return read_value(param, Token(None, _as_typed(param, text), 0, 0), rules, {})


def _notes(cell: str) -> tuple[str, ...]:
    notes = tuple(filter(None, map(clean, cell.splitlines())))
    if len(notes) > limits.NOTES or any(len(note) > NOTES.high for note in notes):
        raise Refusal("cell-notes-too-long", notes=limits.NOTES, length=NOTES.high)
    return notes


def _as_typed(param: Param, text: str) -> str:
    """A cell as the command language would have it."""
    if (unit := _WITH_UNIT.fullmatch(text)) and any(
        w.matches(unit[2]) for w in (param.word, _POINTS)
    ):
        text = unit[1]
    match param.kind:
        case Kind.INTEGER if _DECIMAL_OR_GROUPED.fullmatch(text):
            raise Refusal("cell-ambiguous", text=text, name=spelt(param.word))
        case Kind.INTEGER if _GROUPED.fullmatch(text):
            return text.replace(" ", "")
        case Kind.INTEGER if found := _NUMBER.fullmatch(text):
            number = Decimal(found[1].replace(",", ".").replace("−", "-").replace(" ", ""))
            return str(int(number)) if number == int(number) else text
        case Kind.INTEGERS:
            return re.sub(r" ?[,;/|] ?| |(?<=\d)-", ",", text.strip("[]() "))
        case Kind.FLAG if text.lower() in _TICKS:
            return _TICKS[text.lower()]
        case Kind.CHOICE if param.name == "gender":
            return next((name for name, word in _GENDERS.items() if word.matches(text)), text)
    return text


def write_cell(param: Param, value: Any, rules: Any, lang: str) -> Value:
    """What `read_cell` reads back, even after a spreadsheet has opened and saved it."""
    if value is None or param.kind is Kind.INTEGER or param in (NAME, WEAPONS, GROUP):
        plain: Value = value
        return plain
    if param is NOTES:
        return "\n".join(value) or None
    # With commas or slashes, two numbers would become a decimal or a date.
    if param.kind is Kind.INTEGERS:
        return " ".join(map(str, value))
    return write_value(param, value, rules, lang)
