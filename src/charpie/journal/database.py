"""Opening a campaign file, and its transactions."""

import os
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

from charpie.engine.events import Refusal
from charpie.journal import migrations
from charpie.journal.integrity import are_settings_sound, is_sound
from charpie.journal.schema import TABLES

APPLICATION_ID = int.from_bytes(b"Chrp")
SECONDS_TO_WAIT_FOR_A_WRITER = 30
# Before its first write a file is verified whole, unless that would keep the table waiting.
BYTES_VERIFIED_WHOLE = 5_000_000
ENTRIES_VERIFIED_OTHERWISE = 50

_SCHEMA = (
    *TABLES,
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {migrations.FORMAT_VERSION}",
)
_MESSAGES = {
    sqlite3.SQLITE_NOTADB: "not-a-campaign",
    sqlite3.SQLITE_CORRUPT: "campaign-damaged",
    sqlite3.SQLITE_ERROR: "campaign-damaged",
    sqlite3.SQLITE_CONSTRAINT: "campaign-damaged",
    sqlite3.SQLITE_FULL: "disk-full",
    sqlite3.SQLITE_READONLY: "campaign-read-only",
    sqlite3.SQLITE_PERM: "campaign-read-only",
    sqlite3.SQLITE_BUSY: "campaign-busy",
    sqlite3.SQLITE_CANTOPEN: "cannot-open-campaign",
}


class StorageError(Refusal):
    """The file cannot be read or written. Whatever transaction was open is lost whole."""


def _connect(path: Path | None) -> sqlite3.Connection:
    return sqlite3.connect(
        ":memory:" if path is None else path.absolute(),
        timeout=SECONDS_TO_WAIT_FOR_A_WRITER,
        isolation_level=None,
        check_same_thread=False,
    )


def _was_interrupted(path: Path) -> bool:
    """Whether a write was cut short, which SQLite takes back as soon as the file is read."""
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", 0, uri=True)) as file:
            file.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        return getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_READONLY_ROLLBACK
    return False


@contextmanager
def working_copy(path: Path) -> Iterator[sqlite3.Connection]:
    """Of a file and its rollback journal, so that SQLite can mend them and leave the originals."""
    import shutil
    from tempfile import TemporaryDirectory

    with TemporaryDirectory(prefix="charpie-") as folder:
        copy = shutil.copyfile(path, Path(folder, "copy"))
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{path}-journal", f"{copy}-journal")
        with closing(sqlite3.connect(copy)) as connection:
            yield connection


def _back_up(path: Path, version: int) -> Path:
    """A full disk or a power cut must not leave half a backup under a backup's name."""
    names = (f"{path.name}.format-{version}.{n}.backup" for n in count(1))
    backup = next(copy for copy in map(path.with_name, names) if not copy.exists())
    partial = backup.with_suffix(".partial")
    leftovers = (partial, Path(f"{partial}-journal"))
    try:
        for each in leftovers:
            each.unlink(missing_ok=True)
        # A connection cannot copy its file from within a transaction.
        with closing(_connect(path)) as reader:
            reader.execute("VACUUM INTO ?", (str(partial.absolute()),))
        with partial.open("rb+") as file:
            os.fsync(file.fileno())
        return partial.replace(backup)
    finally:
        for each in leftovers:
            with suppress(OSError):
                each.unlink()


class Database:
    """A campaign file, or with no path one in memory. The caller lets one thread in at a time.

    It keeps SQLite's rollback journal rather than a write-ahead log, so that between two lines
    the campaign is one file, which a GM can copy.

    A file of an earlier format is upgraded, after a backup. If it is `read_only`, or cannot be
    written, a copy of it is upgraded in memory instead. Opening `read_only` never writes.
    """

    def __init__(self, path: Path | None, *, read_only: bool = False) -> None:
        self.path = path
        self._read_only = read_only
        self._is_copy = False
        self._depth = 0
        self._verified = path is None
        self._stamp: object = None
        try:
            self.connection = _connect(path)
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
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise self._explained(error) from error

    def _explained(self, error: Exception) -> StorageError:
        if isinstance(error, sqlite3.ProgrammingError):
            return self.error("campaign-closed")
        # Stored text that does not decode comes without a code.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        return self.error(_MESSAGES.get(code, "storage-failed"))

    def _stamp_now(self) -> object:
        try:
            file = self.path.stat() if self.path else None
        except OSError:
            return None
        return file and (file.st_mtime_ns, file.st_ctime_ns, file.st_size)

    def on_outside_change(self, check: Callable[[], None]) -> None:
        """Between transactions: call `check` if another program has written to the file.

        That may be a copy laid over it. SQLite tells by a counter, which the copy may share.
        """
        if (stamp := self._stamp_now()) != self._stamp:
            self.execute("PRAGMA shrink_memory")
            self._check_format()
            check()
            self._stamp = stamp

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
            if not self._verified:
                self.verify(whole=self._size() <= BYTES_VERIFIED_WHOLE)
            changes = self.connection.total_changes
            yield
            if self._is_copy and self.connection.total_changes != changes:
                raise self.error("campaign-read-only")
            self.execute("RELEASE inner" if nested else "COMMIT")
            if not nested:
                self._stamp = self._stamp_now()
        except BaseException:
            # On a full disk SQLite has already rolled back.
            if self.connection.in_transaction:
                self.execute("ROLLBACK TO inner" if nested else "ROLLBACK")
                if nested:
                    self.execute("RELEASE inner")
            raise
        finally:
            self._depth -= 1

    def verify(self, *, whole: bool = True) -> None:
        """Raise `StorageError` if the file is damaged: the `whole` of it, or its last entries."""
        if not is_sound(self.execute, None if whole else ENTRIES_VERIFIED_OTHERWISE):
            raise self.error("campaign-damaged")
        if self._version() == migrations.FORMAT_VERSION and not are_settings_sound(self.execute):
            raise self.error("campaign-damaged")
        self._verified = True

    def copy_to(self, path: Path) -> None:
        """Write the campaign, as it stands between two transactions, to a new file."""
        try:
            with closing(_connect(path)) as copy:
                self.connection.backup(copy)
        except sqlite3.Error as error:
            raise self._explained(error) from error

    def _size(self) -> int:
        """The bytes that the file has, by its own account."""
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return int(self.execute(query)[0][0])

    def _is_cut_short(self) -> bool:
        """SQLite fills a last page that is cut short with zeros, and says nothing."""
        if self.path is None or self._is_copy:
            return False
        size = self._size()
        try:
            return self.path.stat().st_size < size
        except OSError:
            return False

    def _is_blank(self) -> bool:
        marks = (
            "SELECT application_id, user_version FROM pragma_application_id, pragma_user_version"
        )
        return self.execute(marks) == [(0, 0)] and not self.execute("SELECT 1 FROM sqlite_master")

    def _prepare(self) -> None:
        if self.path and self._read_only and _was_interrupted(self.path):
            self._recover_in_memory(self.path)
        # FULL does not sync the removal of the rollback journal, which is what commits.
        self.execute("PRAGMA synchronous = EXTRA")
        # Spilling a long script to the file would lock readers out until it ends.
        self.execute("PRAGMA cache_spill = OFF")
        if self._is_blank():
            # SQLite takes a file of one byte for an empty one.
            if self.path and (self._read_only or self.path.stat().st_size == 1):
                raise self.error("not-a-campaign")
            self._verified = True
            with self.transaction():
                if self._is_blank():
                    for statement in _SCHEMA:
                        self.execute(statement)
        self._check_format()

    def _check_format(self) -> None:
        if self.execute("PRAGMA application_id") != [(APPLICATION_ID,)]:
            raise self.error("not-a-campaign")
        if self._version() > migrations.FORMAT_VERSION:
            raise self.error("campaign-too-new")
        if self._is_cut_short():
            raise self.error("campaign-damaged")
        if self._version() < migrations.FORMAT_VERSION:
            self._upgrade()

    def _version(self) -> int:
        return int(self.execute("PRAGMA user_version")[0][0])

    def _upgrade(self) -> None:
        if self.path is None or self._version() < 1:
            raise self.error("campaign-damaged")
        # An upgrade reads and writes the tables, which must not run a stranger's queries.
        ours = "lower(name) IN ('entries', 'versions', 'seats', 'settings')"
        foreign = f"type = 'trigger' OR (type = 'view' AND {ours})"
        if self.execute(f"SELECT 1 FROM sqlite_master WHERE {foreign}"):
            raise self.error("not-a-campaign")
        is_writable = all(os.access(each, os.W_OK) for each in (self.path, self.path.parent))
        try:
            if is_writable and not self._read_only:
                self._upgrade_file(self.path)
            else:
                self._upgrade_in_memory()
        except sqlite3.Error as error:
            raise self._explained(error) from error

    def _upgrade_file(self, path: Path) -> None:
        backup = None
        try:
            with self.transaction():
                # Another process may have got there first.
                if (version := self._version()) < migrations.FORMAT_VERSION:
                    backup = _back_up(path, version)
                    self._migrate()
        except OSError as error:
            raise self.error("storage-failed") from error
        except Refusal:
            # The campaign is as it was, and each new try would leave one more copy of it.
            if backup and self._version() == version:
                with suppress(OSError):
                    backup.unlink()
            raise

    def _recover_in_memory(self, path: Path) -> None:
        try:
            with working_copy(path) as copy:
                self.connection.close()
                self.connection = _connect(None)
                copy.backup(self.connection)
        except sqlite3.Error as error:
            raise self._explained(error) from error
        except OSError as error:
            raise self.error("storage-failed") from error
        self._is_copy = True

    def _upgrade_in_memory(self) -> None:
        with closing(self.connection) as file:
            self.connection = _connect(None)
            file.backup(self.connection)
        self._migrate()
        self._is_copy = True

    def _migrate(self) -> None:
        migrations.migrate(self.execute, self._version())
