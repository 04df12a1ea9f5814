"""Reading what is left in a damaged campaign file."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from charpie.journal.database import working_copy
from charpie.journal.history import Entry, unpacked
from charpie.journal.integrity import entry_checksum, setting_checksum, value_checksum
from charpie.journal.migrations import FORMAT_VERSION, Upgrader

# The end of a damaged file is found by looking this far past the last trace of an entry.
_LONGEST_GAP = 5_000
_FAULTS = (sqlite3.Error, UnicodeDecodeError)


class Remains(NamedTuple):
    """What is left of one entry. It is `whole` if neither it nor any of its values is lost."""

    entry: Entry | None
    values: dict[int, bytes | None]
    mentions: list[int]
    whole: bool


def read_remains(path: Path) -> tuple[list[Remains], dict[str, bytes]]:
    """Of each entry in turn, and the settings that are intact. The file is not touched."""
    with working_copy(path) as connection:
        # Without this, SQLite reads nothing from a file that is shorter than it says.
        _rows(connection, "PRAGMA writable_schema = ON")
        return list(_remains(connection)), _settings(connection)


def _settings(connection: sqlite3.Connection) -> dict[str, bytes]:
    """Before format 3 they had no checksum."""
    return {
        key: value
        for key, value, *checksum in _rows(connection, "SELECT * FROM settings")[0]
        if isinstance(key, str) and isinstance(value, bytes)
        if checksum in ([], [setting_checksum(key, value)])
    }


def _rows(connection: sqlite3.Connection, query: str, *parameters: int) -> tuple[list[Any], bool]:
    """The rows that come before any fault, and whether there was none."""
    rows = []
    try:
        for row in connection.execute(query, parameters):
            rows.append(row)
    except _FAULTS:
        return rows, False
    return rows, True


def _by_entry(connection: sqlite3.Connection, table: str) -> dict[int, list[int]]:
    slots = defaultdict(list)
    for entry, slot in _rows(connection, f"SELECT entry, slot FROM {table}")[0]:
        if isinstance(slot, int):
            slots[entry].append(slot)
    return slots


def _remains(connection: sqlite3.Connection) -> Iterator[Remains]:
    # The index tells of values that have vanished from their table without a fault.
    indexed = _by_entry(connection, "versions INDEXED BY versions_of_slot")
    mentions = _by_entry(connection, "mentions")
    format, _ = _rows(connection, "PRAGMA user_version")
    upgrader = Upgrader(format[0][0] if format else FORMAT_VERSION)
    gap: list[Remains] = []
    for number in count(1):
        found, _ = _rows(connection, "SELECT * FROM entries WHERE number = ?", number)
        rows, read = _rows(connection, "SELECT * FROM versions WHERE entry = ?", number)
        intact = [row for row in found if entry_checksum(row[:-1]) == row[-1]]
        values = {row[1]: row[2] for row in rows if value_checksum(*row[:-1]) == row[-1]}
        entry = unpacked(Entry(*intact[0][:-1])) if intact else None
        has_all = read and len(values) == len(rows) and values.keys() >= set(indexed[number])
        values = upgrader.upgraded(values)
        gap.append(Remains(entry, values, mentions[number], bool(entry) and has_all))
        if found or rows or indexed[number] or mentions[number]:
            yield from gap
            gap = []
        elif len(gap) > _LONGEST_GAP:
            return
