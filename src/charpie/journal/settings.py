"""What a campaign remembers beside its story, such as which entries were published."""

from charpie.journal.database import Database
from charpie.journal.integrity import setting_checksum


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
