"""A roster's columns: what their headers may say, and how people fill their cells."""

import re
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from enum import IntEnum
from functools import lru_cache
from itertools import islice
from typing import Any

from charpie.engine import limits, params
from charpie.engine.events import Refusal
from charpie.engine.game import Game
from charpie.engine.params import Kind, Param
from charpie.engine.parts import Shorthand, part_of
from charpie.engine.text.words import Word, fold, fold_word, spelt
from charpie.engine.world import World
from charpie.exchange.grid import Dated, Uncomputed, Value
from charpie.language.tokens import Token, clean
from charpie.language.values import read_value, write_value
from charpie.play.characters import GROUP, OFFSTAGE, TRAITS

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
WEAPONS = params.text("weapons|armes|weapon|arme|weapon name|nom de l'arme")
SUPPLIES = params.text("supplies|réserves|consumables|consommables|provisions")

_LONGEST_HEADER = 60
_FEWEST_INITIALS = 3
_AROUND = "\ufeff\u200b\xa0 \t\r\n:*?.#"
_NUMBERED = re.compile(r"[ _#-]*\d$")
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
_NOTHING = frozenset(["", "-", "–", "—", "−", "/", "n/a"])
_DASHES = str.maketrans("‐‑‒–—−", "------")
_TICKS = dict.fromkeys("xoyv1✓✔☑", "on") | dict.fromkeys("nf0☐", "off")
_GENDERS = {"m": Word("man|homme|mâle|masculine"), "f": Word("woman|femme|femelle|feminine")}
_NUMBER = re.compile(r"'?([-+]? ?\d{1,15}(?:[.,]\d{0,15})?(?:[eE][-+]?\d\d?)?) ?%?")
_GROUPED = re.compile(r"\d{1,3}( \d{3})+")
_DECIMAL_OR_GROUPED = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


def columns_of(game: Game[Any, Any]) -> tuple[Param, ...]:
    """A game's own score keeps its word, should it be one of the later columns'."""
    later = (GROUP, OFFSTAGE, *([WEAPONS] if game.combat else []), SUPPLIES)
    free = [p for p in later if not any(score.word.matches(p.name) for score in game.scores)]
    return (NAME, *game.scores, *TRAITS, NOTES, *free)


@lru_cache(maxsize=32)
def _by_spelling(game: Game[Any, Any]) -> dict[str, Param]:
    known = {
        spelling: p for p in (*columns_of(game), *game.scores) for spelling in p.word.spellings
    }
    counts: dict[str, Param] = {}
    for kind in game.supplies:
        spellings = [spelling + plural for spelling in kind.word.spellings for plural in ("", "s")]
        counts |= dict.fromkeys(spellings, Param(kind.word, Kind.INTEGER, high=limits.AMOUNT))
    others = _spellings(game, (*game.scores, *part_of(game, Shorthand).joined))
    return counts | others | known | dict.fromkeys(("sex", "sexe"), known["gender"])


@lru_cache(maxsize=32)
def _figures_by_spelling(game: Game[Any, Any]) -> dict[str, Param]:
    return _spellings(game, game.combat.arm_params if game.combat else ())


def _spellings(game: Game[Any, Any], among: Iterable[Param]) -> dict[str, Param]:
    spellings: dict[str, Param] = {}
    for param in among:
        headers = filter(None, part_of(game, Shorthand).headers.get(param.name, "").split("|"))
        spellings |= dict.fromkeys((*param.word.spellings, *map(fold_word, headers)), param)
    return spellings


def is_supply(game: Game[Any, Any], param: Param) -> bool:
    """Whether a column counts one of the game's own supplies."""
    return any(param.word is kind.word for kind in game.supplies)


def is_figure(game: Game[Any, Any], param: Param) -> bool:
    """Whether a column holds an option of `arm`."""
    return game.combat is not None and param in game.combat.arm_params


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
    initials = {at: p for at, p in _initials(game, headers).items() if p not in columns.values()}
    return dict(sorted((initials | columns | _weapon_columns(game, headers, columns)).items()))


def _initials(game: Game[Any, Any], headers: Mapping[int, str]) -> dict[int, Param]:
    """A lone letter could mean anything: only several of a stat block's are scores."""
    letters = {at: text.strip().upper() for at, text in headers.items() if len(text.strip()) == 1}
    found = (_in_block(letters, block) for block in part_of(game, Shorthand).initials)
    best, scores = max(found, key=len, default={}), {param.name: param for param in game.scores}
    return {at: scores[name] for at, name in best.items() if name}


def _in_block(letters: Mapping[int, str], block: Sequence[tuple[str, str]]) -> dict[int, str]:
    """Three in the block's order, which tells the two Cs of a French one apart; or else four."""
    names, rest = dict(block), iter(block)
    own = {at: letter for at, letter in letters.items() if letter in names}
    in_order = {at: name for at in own for name in islice((n for i, n in rest if i == own[at]), 1)}
    if len(in_order) == len(own) >= _FEWEST_INITIALS:
        return in_order
    is_plain = len(names) == len(block) and len(own) == len(letters) > _FEWEST_INITIALS
    return {at: names[letter] for at, letter in own.items()} if is_plain else {}


def _weapon_columns(
    game: Game[Any, Any], headers: Mapping[int, str], named: Mapping[int, Param]
) -> dict[int, Param]:
    """Those of weapons, and of their figures. With no weapon, "Damage" is as likely wounds."""
    if WEAPONS not in columns_of(game):
        return {}
    words = {
        at: fold_word(_NUMBERED.sub("", text.strip(_AROUND)))
        for at, text in headers.items()
        if len(text) <= _LONGEST_HEADER
    }
    known = _figures_by_spelling(game)
    figures = {at: known[word] for at, word in words.items() if word in known and at not in named}
    titled = {at: WEAPONS for at, word in words.items() if word in WEAPONS.word.spellings}
    weapons = {at: WEAPONS for at in titled if named.get(at, WEAPONS) is WEAPONS}
    # A game may have a score of that name, but then no figures go with it.
    weapons = weapons or (titled if figures else {})
    # "Type" is a weapon's only if it comes after one.
    return weapons and weapons | {
        at: param
        for at, param in figures.items()
        if at > min(weapons) or param.kind not in (Kind.CHOICE, Kind.FLAG)
    }


def _claim(game: Game[Any, Any], header: str) -> tuple[Param, _Claim] | None:
    if len(header) > _LONGEST_HEADER or header.isdigit():
        return None
    known, text = _by_spelling(game), fold(header.strip(_AROUND))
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


def read_cell(world: World, param: Param, cell: str) -> Any:
    """Its value, or `None` if it gives none."""
    if param is NOTES and not isinstance(cell, Uncomputed):
        return _notes(cell) or None
    text = " ".join(cell_text(cell).split())
    if param is NAME:
        return clean(" ".join(cell.split())) or None
    if not (text := clean(text)):
        return None
    text = as_typed(param, part_of(world.game, Shorthand).score(param.name, with_minus(text)))
    return read_value(param, Token(None, text, 0, 0), world.rules, {})


def cell_text(cell: str) -> str:
    """What was typed in it; nothing for a dash."""
    if isinstance(cell, Uncomputed):
        raise Refusal("cell-uncomputed", text=cell[:_LONGEST_HEADER])
    if isinstance(cell, Dated):
        raise Refusal("cell-dated", text=str(cell))
    return "" if cell.strip().lower() in _NOTHING else cell


def with_minus(text: str) -> str:
    """Books and word processors write a dash before a number."""
    return text.translate(_DASHES)


def _notes(cell: str) -> tuple[str, ...]:
    notes = tuple(filter(None, map(clean, cell.splitlines())))
    if len(notes) > limits.NOTES or any(len(note) > NOTES.high for note in notes):
        raise Refusal("cell-notes-too-long", notes=limits.NOTES, length=NOTES.high)
    return notes


def as_typed(param: Param, text: str) -> str:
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
            number = Decimal(found[1].replace(",", ".").replace(" ", ""))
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
    if value is None or param.kind is Kind.INTEGER or param in (NAME, WEAPONS, SUPPLIES, GROUP):
        plain: Value = value
        return plain
    if param is NOTES:
        return "\n".join(value) or None
    # With commas or slashes, two numbers would become a decimal or a date.
    if param.kind is Kind.INTEGERS:
        return " ".join(map(str, value))
    return write_value(param, value, rules, lang)
