"""What a roster says that a character carries: weapons, with their rounds, and supplies."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from msgspec.structs import replace

from charpie.engine import limits
from charpie.engine.effects import own_sheet
from charpie.engine.events import Refusal
from charpie.engine.params import Kind, Param
from charpie.engine.parts import Shorthand, part_of
from charpie.engine.supplies import Clip, Supply, supply_label
from charpie.engine.text.words import find_word, fold, spelt
from charpie.engine.weapons import Weapon, make_weapon
from charpie.engine.world import Character, World
from charpie.language.tokens import Token, clean, is_quoted, quote, tokenise, unquote
from charpie.language.values import write_value
from charpie.play.verbs.supplies import MOST, REFILL, own_name, stocked
from charpie.play.verbs.weapons import armed, weapon_as_text
from charpie.table.files.columns import as_typed, cell_text, with_minus
from charpie.table.verbs import read_line

_QUOTED = '"[^"]*"|«[^»]*»|“[^”]*”'
_WEAPON = re.compile(rf"(?:{_QUOTED}|[^;\r\n])+")
_LISTED = re.compile(rf"(?:{_QUOTED}|[^,;\r\n])+")
_BETWEEN_FIGURES = re.compile(r";|\r\n?|\n")
# A remark after an option's value, as in `pool=8 (10)`.
_APART = re.compile(r"(=\S*\w) +(?=\(\w{1,4}\)(?:\s|$))")
_WORDS_OF_A_NAME = 10
# No name ends with one of these: "Boule de feu" is not a "Boule de" that burns.
_LINK = re.compile("de|du|des|à|au|aux|en|et|la|le|les|of|the|and|with|to")
_OUT_OF = re.compile(r"(\d{1,7}) ?/ ?(\d{1,7})")
_COUNT = r"(?P<count>\d+)(?: ?/ ?(?P<max>\d+))?"
_COUNTED = (
    re.compile(rf"(?P<name>.+?)(?: ?[:=×] ?| x ?| \(?){_COUNT}\)?"),
    re.compile(rf"{_COUNT}(?: ?[x×])? (?P<name>.+)"),
)


def _items(pattern: re.Pattern[str], cell: str) -> list[str]:
    if len(cell) > limits.LINE_LENGTH:
        raise Refusal("line-too-long", limit=limits.LINE_LENGTH)
    return [clean(" ".join(item.split())) for item in pattern.findall(cell) if item.strip()]


def listed(cell: str) -> list[str]:
    """Between commas or semicolons, or a line each."""
    return _items(_LISTED, cell_text(cell))


# --- Weapons

# Options of `arm`, as they were typed.
Figures = Sequence[tuple[Param, str]]


class Armament(NamedTuple):
    """`left` is its rounds, if it is not full. It `is_doubtful` if its name could end elsewhere."""

    weapon: Weapon
    left: int | None
    is_doubtful: bool

    def given_to(self, character: Character[Any]) -> Character[Any]:
        character = armed(character, weapon := self.weapon)
        if self.left is None:
            return character
        clips = (*character.pack.clips, Clip(weapon.name, weapon.ammo, self.left))
        return replace(character, pack=replace(character.pack, clips=clips))


def weapons_in(cell: str, figures: Figures) -> list[tuple[str, Figures]]:
    """One a line or between semicolons, each with its share of the columns of `figures`."""
    items = _items(_WEAPON, cell_text(cell))
    apart: list[list[tuple[Param, str]]] = [[] for _ in items]
    for param, text in figures:
        if cell_text(text):
            if not items:
                raise Refusal("roster-no-weapon")
            values = _BETWEEN_FIGURES.split(text.rstrip())
            if len(values) != len(items):
                name = spelt(param.word)
                raise Refusal("roster-figures", name=name, found=len(values), count=len(items))
            for own, value in zip(apart, values, strict=True):
                own += [(param, clean(value))] if cell_text(value) else []
    return list(zip(items, apart, strict=True))


def read_weapon(world: World, item: str, apart: Figures) -> Armament:
    """As `arm` takes it: a name, then the options that are not `apart`."""
    combat, item = world.game.combat, _APART.sub(r"\1", item)
    assert combat
    by_word = {param.word: param for param in combat.arm_params}
    tokens, figures = [], list(apart)
    for token in tokenise(item):
        if token.key and (word := find_word(by_word, token.key)):
            figures.append((by_word[word], token.text))
        else:
            tokens.append(token)
    options, left = _options(world, figures)
    readings, refusals = [], []
    for count in _name_lengths(world, item, tokens, is_bare=bool(apart)):
        name = item[tokens[0].start : tokens[count - 1].end]
        name = name if count == 1 and is_quoted(name) else quote(name, always=True)
        words = [item[token.start : token.end] for token in tokens[count:]]
        try:
            given = read_line(" ".join(["arm someone", name, *words, *options]), world).given
            readings.append(make_weapon(combat, world.rules, given["weapon"], given))
        except Refusal as refusal:
            refusals.append(refusal)
    if not readings:
        nameless = Refusal("roster-no-weapon")
        raise min(refusals, key=lambda each: each.code == "unknown-word", default=nameless)
    return Armament(readings[0], left, len(readings) > 1 and not apart)


def _options(world: World, figures: Figures) -> tuple[list[str], int | None]:
    """As `arm` takes them, and the rounds left in `12/30`."""
    options, left = [], None
    for param, cell in figures:
        for name, text in (
            part_of(world.game, Shorthand).options(param.name, with_minus(cell)).items()
        ):
            if name == "ammo" and (found := _OUT_OF.fullmatch(text)):
                left, text = int(found[1]), found[2]
                if left > int(text):
                    raise Refusal("roster-over-maximum", text=cell)
            if name == param.name:
                text = as_typed(param, text)
            if text != "-":
                is_joined = param.several or param.kind in (Kind.INTEGERS, Kind.AMOUNT)
                options.append(f"{name}={text.replace(' ', '') if is_joined else quote(text)}")
    return list(dict.fromkeys(options)), left


def _name_lengths(world: World, item: str, tokens: Sequence[Token], *, is_bare: bool) -> list[int]:
    """How many words the name may have, the likeliest first. A cell needs no quotes around it.

    With its figures in other columns, a cell `is_bare`: it is all the name if it can be.
    """
    if not tokens or tokens[0].key or tokens[0].start:
        return []
    if is_quoted(tokens[0].value):
        return [1]
    run = [tokens[0]]
    for token in takewhile(lambda token: not token.key, tokens[1:_WORDS_OF_A_NAME]):
        if item[run[-1].end : token.start].strip():
            break
        run.append(token)
    words = [token.value for token in run]

    def goes_on(count: int) -> bool:
        word = words[count] if count < len(words) else ""
        return (len(word) > 1 and word.istitle()) or fold(word) in part_of(
            world.game, Shorthand
        ).name_words

    counts = [n for n, word in enumerate(words, 1) if not _LINK.fullmatch(word) or n == len(words)]
    return counts[::-1] if is_bare else sorted(counts, key=goes_on)


def write_weapons(world: World, character: Character[Any], lang: str) -> str | None:
    """The one in hand comes last, which is what puts it in hand again."""
    combat, written = world.game.combat, []
    assert combat
    ammo = next(param.word.spelt(lang) for param in combat.arm_params if param.key == "ammo")
    for weapon in sorted(character.weapons, key=lambda each: each is character.weapon):
        options = weapon_as_text(combat, world.rules, weapon, lang)
        if (left := character.pack.rounds(weapon.name)) not in (None, weapon.ammo):
            options = options.replace(f"{ammo}=", f"{ammo}={left}/")
        written.append(f"{quote(weapon.name)} {options}".strip())
    return "; ".join(written) or None


# --- Supplies


def read_supply(world: World, character: Character[Any], item: str) -> Character[Any]:
    """As `stock` takes it, or as in `3 potions`, `potion x3` and `luck 2/4`."""
    options = (t for t in tokenise(item) if find_word((MOST.word, REFILL.word), t.key or ""))
    end = next((token.start for token in options), len(item))
    head = item[:end].strip()
    found = [match.groupdict() for form in _COUNTED if (match := form.fullmatch(head))]
    if len(found) > 1:
        raise Refusal("roster-which-count", text=head)
    parts: dict[str, str] = found[0] if found else {"name": head, "count": "1", "max": ""}
    name = quote(unquote(parts["name"].strip()), always=True)
    most = f"max={parts['max']}" if parts["max"] else ""
    given = read_line(f"stock someone {name} {parts['count']} {most} {item[end:]}", world).given
    bounds = given.get("max"), given.get("refill")
    return with_supply(world, character, given["supply"], given["count"], *bounds)


def with_supply(
    world: World,
    character: Character[Any],
    name: str,
    count: int,
    most: int | None = None,
    refill: str | None = None,
) -> Character[Any]:
    kinds = {kind.name: kind for kind in world.game.supplies}
    singular = own_name(world.game, name.removesuffix("s"))
    name = singular if singular in kinds else own_name(world.game, name)
    if filled := _filled_by_sheet(world, character).get(name):
        most, refill = most or filled.most, refill or filled.refill or None
    if most and count > most:
        raise Refusal("roster-over-maximum", text=f"{count}/{most}")
    return replace(character, pack=stocked(character.pack, name, count, most, refill))


def _filled_by_sheet(world: World, character: Character[Any]) -> dict[str, Supply]:
    return {
        kind.name: Supply(kind.name, score, score, kind.refill)
        for kind in world.game.supplies
        if kind.score and (score := getattr(own_sheet(character.state), kind.score))
    }


def write_supplies(world: World, character: Character[Any], lang: str) -> str | None:
    """Without what the sheet would fill by itself."""
    written, filled = [], _filled_by_sheet(world, character)
    for supply in character.pack.supplies:
        if supply != filled.get(supply.name):
            label = supply_label(world.game.supplies, supply.name)
            name = label if isinstance(label, str) else label.fr if lang == "fr" else label.en
            text = f"{quote(name, always=name[0].isdigit())} {supply.count}"
            text += f"/{supply.most}" if supply.most else ""
            if supply.refill:
                moment = write_value(REFILL, supply.refill, world.rules, lang)
                text += f" {REFILL.word.spelt(lang)}={moment}"
            written.append(text)
    return "; ".join(written) or None
