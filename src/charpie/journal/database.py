"""Opening a campaign file, and its transactions. `docs/formats.md` describes the tables."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from charpie.engine.events import Refusal

APPLICATION_ID = int.from_bytes(b"Chrp")
FORMAT_VERSION = 1
SECONDS_TO_WAIT_FOR_A_WRITER = 30

_SCHEMA = (
    """CREATE TABLE entries (
        number INTEGER PRIMARY KEY, kind TEXT NOT NULL, line TEXT NOT NULL, sender TEXT NOT NULL,
        time INTEGER NOT NULL, record BLOB NOT NULL, first INTEGER NOT NULL,
        story INTEGER NOT NULL, undoable INTEGER NOT NULL, redoable INTEGER NOT NULL
    )""",
    "CREATE INDEX jumps ON entries (number) WHERE kind IN ('undo', 'redo', 'rewind')",
    """CREATE TABLE versions (
        entry INTEGER NOT NULL, slot INTEGER NOT NULL, value BLOB, PRIMARY KEY (entry, slot)
    ) WITHOUT ROWID""",
    "CREATE INDEX versions_of_slot ON versions (slot, entry)",
    """CREATE TABLE mentions (
        slot INTEGER NOT NULL, entry INTEGER NOT NULL, PRIMARY KEY (slot, entry)
    ) WITHOUT ROWID""",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)
_MESSAGES = {
    sqlite3.SQLITE_NOTADB: "not-a-campaign",
    sqlite3.SQLITE_CORRUPT: "campaign-damaged",
    sqlite3.SQLITE_ERROR: "campaign-damaged",
    sqlite3.SQLITE_FULL: "disk-full",
    sqlite3.SQLITE_READONLY: "campaign-read-only",
    sqlite3.SQLITE_PERM: "campaign-read-only",
    sqlite3.SQLITE_BUSY: "campaign-busy",
    sqlite3.SQLITE_CANTOPEN: "cannot-open-campaign",
}


class StorageError(Refusal):
    """The file cannot be read or written. Whatever transaction was open is lost whole."""


class Database:
    """A campaign file, or with no path one in memory. The caller lets one thread in at a time.

    It keeps SQLite's rollback journal rather than a write-ahead log, so that between two lines
    the campaign is one file, which a GM can copy.
    """

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self._depth = 0
        try:
            self.connection = sqlite3.connect(
                ":memory:" if path is None else path.absolute(),
                timeout=SECONDS_TO_WAIT_FOR_A_WRITER,
                isolation_level=None,
                check_same_thread=False,
            )
        except (sqlite3.Error, ValueError) as error:
            raise self.error("cannot-open-campaign") from error
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.connection.close()

    def error(self, code: str) -> StorageError:
        return StorageError(code, file=str(self.path or ""))

    def execute(self, statement: str, parameters: Sequence[object] = ()) -> list[Any]:
        try:
            return self.connection.execute(statement, parameters).fetchall()
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            raise self.error(_MESSAGES.get(code, "storage-failed")) from error

    @property
    def in_transaction(self) -> bool:
        return self._depth > 0

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All is stored or nothing, after any other writer. It may be nested."""
        nested = self._depth > 0
        if nested and not self.connection.in_transaction:
            raise self.error("storage-failed")
        self.execute("SAVEPOINT inner" if nested else "BEGIN IMMEDIATE")
        self._depth += 1
        try:
            yield
            self.execute("RELEASE inner" if nested else "COMMIT")
        except BaseException:
            # On a full disk SQLite has already rolled back.
            if self.connection.in_transaction:
                self.execute("ROLLBACK TO inner" if nested else "ROLLBACK")
                if nested:
                    self.execute("RELEASE inner")
            raise
        finally:
            self._depth -= 1

    def _is_blank(self) -> bool:
        marks = (
            "SELECT application_id, user_version FROM pragma_application_id, pragma_user_version"
        )
        return self.execute(marks) == [(0, 0)] and not self.execute("SELECT 1 FROM sqlite_master")

    def _prepare(self) -> None:
        self.execute("PRAGMA synchronous = FULL")
        # Spilling a long script to the file would lock readers out until it ends.
        self.execute("PRAGMA cache_spill = OFF")
        if self._is_blank():
            # SQLite takes a file of one byte for an empty one.
            if self.path and self.path.stat().st_size == 1:
                raise self.error("not-a-campaign")
            with self.transaction():
                if self._is_blank():
                    for statement in _SCHEMA:
                        self.execute(statement)
        if self.execute("PRAGMA application_id") != [(APPLICATION_ID,)]:
            raise self.error("not-a-campaign")
        if self.execute("PRAGMA user_version")[0][0] > FORMAT_VERSION:
            raise self.error("campaign-too-new")
