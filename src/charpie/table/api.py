"""The public Python API: what `charpie` exports. The rest of `charpie.table` is private."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from os import PathLike
from pathlib import Path
from typing import Any, Self

from charpie.engine.catalog import LANGUAGES, catalog
from charpie.engine.events import Refusal
from charpie.table.log import read_log
from charpie.table.reply import Event, Reply, event_of
from charpie.table.service import Table


class CharpieError(Exception):
    """A file that cannot be used. `code` is the same in both languages; `str()` is the message."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Campaign:
    """A campaign file, created if need be; with no path, one in memory.

    `seed` makes the program's dice repeatable.
    """

    def __init__(
        self, path: str | PathLike[str] | None = None, *, lang: str = "en", seed: int | None = None
    ) -> None:
        if lang not in LANGUAGES:
            raise ValueError(f"lang must be one of {LANGUAGES}, not {lang!r}")
        try:
            self._table = Table(None if path is None else Path(path), lang=lang, seed=seed)
        except Refusal as refusal:
            raise CharpieError(refusal.code, catalog(lang).text(refusal.message)) from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._table.close()

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            raise CharpieError(refusal.code, self._table.catalog().text(refusal.message)) from None

    def send(self, line: str) -> Reply:
        """Play one line of the command language. A refused line is a reply, not an exception."""
        with self._errors():
            return Reply(self._table.send(line))

    def state(self) -> dict[str, Any]:
        """`clock` and `characters`, as in a line's JSON object."""
        with self._errors():
            return deepcopy(self._table.view().state())

    def events(self, lines: int = 20) -> list[Event]:
        """What the last entries of the log tell, oldest first, leaving out what was undone."""
        with self._errors():
            view = self._table.view()
            entries = read_log(self._table, view, lines)
        return [
            event_of(line, view) for entry in entries if not entry.struck for line in entry.lines
        ]

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Store the lines sent within all together, or after an exception not at all."""
        with self._errors(), self._table.transaction():
            yield
