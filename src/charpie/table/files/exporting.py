"""What a GM can take away. Each file holds secrets: none is for players."""

from charpie.engine.events import Refusal
from charpie.exchange.delimited import write_delimited
from charpie.journal.archive import write_archive
from charpie.journal.backup import snapshot
from charpie.table.files.file import File
from charpie.table.files.rosters import blank_rows, roster_rows
from charpie.table.service import Table

EXPORTS = (
    "roster.csv",
    "roster.xlsx",
    "blank.csv",
    "blank.xlsx",
    "rules.toml",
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
    if form == "toml":
        from charpie.exchange.rules_writer import write_house_rules

        return File(name, write_house_rules(world.game, world.rulings, say))
    characters = list(world.characters.values())
    rows = (
        blank_rows(world, say.lang)
        if subject == "blank"
        else roster_rows(world, characters, say.lang)
    )
    if form == "csv":
        return File(name, write_delimited(rows, say.lang))
    from charpie.exchange.workbooks.writing import write_workbook

    return File(name, write_workbook(rows, say("file-name-roster").capitalize()))
