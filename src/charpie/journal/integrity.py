"""Checksums. SQLite checks its pages' structure, not their content: a 3 could turn into a 7."""

import zlib
from collections.abc import Callable, Iterable, Sequence
from typing import Any

Execute = Callable[[str, Sequence[object]], list[Any]]

_RECORD = 5
_PAGE = 2_000


def _checksum(fields: Iterable[object], content: object) -> int:
    head = zlib.crc32("\n".join(map(str, fields)).encode())
    return zlib.crc32(content, head) if isinstance(content, bytes) else head


def entry_checksum(fields: Sequence[Any]) -> int:
    """Of a row of `entries`, given without its last column."""
    return _checksum([*fields[:_RECORD], *fields[_RECORD + 1 :]], fields[_RECORD])


def value_checksum(entry: int, slot: int, value: object) -> int:
    return _checksum((entry, slot), value)


def setting_checksum(key: str, value: object) -> int:
    return _checksum((key,), value)


def seat_checksum(fields: Sequence[Any]) -> int:
    """Of a row of `seats`, given without its last column."""
    return _checksum(["" if field is None else field for field in fields], None)


def is_sound(execute: Execute, latest: int | None = None) -> bool:
    """Whether the whole file is intact or, given a number, that many of its latest entries."""
    if latest is None and execute("PRAGMA integrity_check(1)", ()) != [("ok",)]:
        return False
    last = execute("SELECT max(number) FROM entries", ())[0][0] or 0
    for after in range(max(last - (latest or last), 0), last, _PAGE):
        span = (after, min(after + _PAGE, last))
        entries = execute("SELECT * FROM entries WHERE number > ? AND number <= ?", span)
        values = execute("SELECT * FROM versions WHERE entry > ? AND entry <= ?", span)
        if (
            len(entries) != span[1] - after
            or any(entry_checksum(row[:-1]) != row[-1] for row in entries)
            or any(value_checksum(*row[:-1]) != row[-1] for row in values)
        ):
            return False
    return True


def are_settings_sound(execute: Execute) -> bool:
    """And the seats. They have had checksums since format 3."""
    settings, seats = (execute(f"SELECT * FROM {table}", ()) for table in ("settings", "seats"))
    return all(setting_checksum(*row[:-1]) == row[-1] for row in settings) and all(
        seat_checksum(row[:-1]) == row[-1] for row in seats
    )
