"""What a campaign remembers beside its story, such as which entries were published."""

import sqlite3
from contextlib import closing
from pathlib import Path

from charpie.journal.database import Database, StorageError
from charpie.journal.integrity import setting_checksum

_SECONDS_TO_WAIT = 1


class Settings:
    """Bytes by key. Undo does not touch them, and changing one adds no entry."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, key: str) -> bytes | None:
        rows = self._database.execute("SELECT value, checksum FROM settings WHERE key = ?", (key,))
        if rows and setting_checksum(key, rows[0][0]) != rows[0][1]:
            raise self._database.error("campaign-damaged")
        return rows[0][0] if rows else None

    def under(self, prefix: str) -> dict[str, bytes]:
        """Those whose key starts with `prefix`."""
        rows = self._database.execute("SELECT key FROM settings WHERE instr(key, ?) = 1", (prefix,))
        return {key: self.get(key) or b"" for (key,) in rows}

    def put(self, key: str, value: bytes) -> None:
        row = (key, value, setting_checksum(key, value))
        with self._database.transaction():
            self._database.execute("INSERT OR REPLACE INTO settings VALUES (?, ?, ?)", row)

    def delete(self, key: str) -> None:
        with self._database.transaction():
            self._database.execute("DELETE FROM settings WHERE key = ?", (key,))


def peek(path: Path, key: str) -> bytes | None:
    """One setting of a file, which is not opened as a campaign: that would upgrade it.

    `None` if the file has none or is no campaign. Raises if the file is busy.
    """
    address = f"{path.absolute().as_uri()}?mode=rw"
    try:
        with closing(sqlite3.connect(address, _SECONDS_TO_WAIT, uri=True)) as connection:
            row = connection.execute("SELECT value FROM settings WHERE key = ?", (key,)).fetchone()
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY:
            raise StorageError("campaign-busy", file=str(path)) from error
        return None
    return row[0] if row and isinstance(row[0], bytes) else None
