"""What a GM can take away. Each file holds secrets: none is for players."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from charpie.engine.described import Described
from charpie.engine.effects import own_sheet
from charpie.engine.events import Refusal
from charpie.engine.params import Param
from charpie.engine.weapons import make_weapon
from charpie.engine.world import Character, World
from charpie.exchange.delimited import write_delimited
from charpie.exchange.grid import Rows, Value
from charpie.journal.archive import write_archive
from charpie.journal.backup import snapshot
from charpie.language.tokens import quote
from charpie.play.characters import GROUP, new_character
from charpie.play.verbs.weapons import armed
from charpie.table.files.asides import EXAMPLE
from charpie.table.files.columns import SUPPLIES, WEAPONS, columns_of, write_cell
from charpie.table.files.file import File
from charpie.table.files.gear import write_supplies, write_weapons
from charpie.table.files.log_sheet import log_rows
from charpie.table.service import Table
from charpie.table.verbs import examples, read_line, vocabulary

EXPORTS = (
    "roster.csv",
    "roster.xlsx",
    "blank.csv",
    "blank.xlsx",
    "log.csv",
    "log.xlsx",
    "rules.toml",
    "game.toml",
    "campaign.json",
    "campaign.charpie",
)


def export(table: Table, what: str, lang: str | None = None) -> File:
    """`what` is one of `EXPORTS`."""
    if what not in EXPORTS:
        raise ValueError(f"what must be one of {EXPORTS}, not {what!r}")
    try:
        return _exported(table, what, lang)
    except OSError:
        raise Refusal("export-failed") from None


def _exported(table: Table, what: str, lang: str | None) -> File:
    subject, form = what.split(".")
    with table.reading():
        world, say = table.world, table.catalog(lang)
        name = f"{world.game.name}-{say(f'file-name-{subject}')}.{form}"
        if form == "charpie":
            return File(name, snapshot(table.store.database))
        if form == "json":
            return File(name, write_archive(table.store.history))
        rows: Rows = log_rows(table.store, table.view(lang=lang)) if subject == "log" else ()
    if subject == "game":
        if not isinstance(world.game, Described):
            raise Refusal("game-not-described", game=say("game-title"))
        return File(name, world.game.description.encode())
    if form == "toml":
        from charpie.exchange.rules_writer import write_house_rules

        return File(name, write_house_rules(world.game, world.rulings, say))
    if subject == "blank":
        rows = _blank_rows(world, say.lang)
    elif subject == "roster":
        rows = _roster_rows(world, list(world.characters.values()), say.lang)
    if form == "csv":
        return File(name, write_delimited(rows, say.lang))
    from charpie.exchange.workbooks.writing import write_workbook

    title = say("file-name-log" if subject == "log" else "file-name-roster")
    return File(name, write_workbook(rows, title.capitalize()))


def _roster_rows(world: World, characters: Sequence[Character[Any]], lang: str) -> Rows:
    columns = columns_of(world.game)
    rows: list[list[Value]] = [[param.word.spelt(lang).capitalize() for param in columns]]
    for character in characters:
        values = [_value(world, character, param, lang) for param in columns]
        rows.append([write_cell(*p, world.rules, lang) for p in zip(columns, values, strict=True)])
    return rows


def _blank_rows(world: World, lang: str) -> Rows:
    """The header, and an ordinary person as an example, whom an import leaves aside."""
    example = new_character(world, EXAMPLE.spelt(lang), {})
    if combat := world.game.combat:
        line = examples(vocabulary(world.game).require("arm"), world, lang)[0]
        given = read_line(line, world).given
        example = armed(example, make_weapon(combat, world.rules, given["weapon"], given))
    return _roster_rows(world, [replace(example, assumed=())], lang)


def _value(world: World, character: Character[Any], param: Param, lang: str) -> Any:
    if param is WEAPONS:
        return write_weapons(world, character, lang)
    if param is GROUP:
        return ", ".join(map(quote, character.groups)) or None
    if param is SUPPLIES:
        return write_supplies(world, character, lang)
    if param not in world.game.scores:
        return getattr(character, param.key)
    value = getattr(own_sheet(character.state), param.key)
    # A score that nobody gave must not come back as one that somebody did.
    guessed = param.name in character.assumed and value == getattr(world.rules.ordinary, param.key)
    return None if guessed else value
