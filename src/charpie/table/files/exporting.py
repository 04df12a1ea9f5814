"""What a GM can take away. Each file holds secrets: none is for players."""

from charpie.engine.events import Refusal
from charpie.exchange.delimited import write_delimited
from charpie.exchange.grid import Rows
from charpie.journal.archive import write_archive
from charpie.journal.backup import snapshot
from charpie.table.files.file import File
from charpie.table.files.log_sheet import log_rows
from charpie.table.files.rosters import blank_rows, roster_rows
from charpie.table.service import Table

EXPORTS = (
    "roster.csv",
    "roster.xlsx",
    "blank.csv",
    "blank.xlsx",
    "log.csv",
    "log.xlsx",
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
        rows: Rows = log_rows(table.store, table.view(lang=lang)) if subject == "log" else ()
    if form == "toml":
        from charpie.exchange.rules_writer import write_house_rules

        return File(name, write_house_rules(world.game, world.rulings, say))
    if subject == "blank":
        rows = blank_rows(world, say.lang)
    elif subject == "roster":
        rows = roster_rows(world, list(world.characters.values()), say.lang)
    if form == "csv":
        return File(name, write_delimited(rows, say.lang))
    from charpie.exchange.workbooks.writing import write_workbook

    title = say("file-name-log" if subject == "log" else "file-name-roster")
    return File(name, write_workbook(rows, title.capitalize()))
