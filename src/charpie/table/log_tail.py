"""The end of the log for a screen that stays open, worded once rather than at every line."""

from charpie.journal.history import Kind
from charpie.table.log import Logged, read_log
from charpie.table.service import Table
from charpie.table.views import View

_ONLY_ADD = (Kind.LINE, Kind.IMPORT, Kind.ASIDE)


class LogTail:
    """Always what `read_log` would give. For one viewer's rights, and one language."""

    def __init__(self, table: Table, count: int) -> None:
        self._table = table
        self._count = count
        self._items: list[Logged] = []
        self._last = 0
        self._known: set[int] = set()

    def read(self, view: View) -> list[Logged]:
        table, known = self._table, set(view.characters)
        with table.lock:
            last = table.store.last.number
            since = table.store.history.backwards(last, after=self._last)
            # An undo strikes earlier entries, and hiding a character takes theirs from players.
            if not (
                known == self._known
                and 0 <= last - self._last <= self._count
                and all(entry.kind in _ONLY_ADD for entry, _ in since)
            ):
                self._items, self._last = [], 0
            more = read_log(table, view, self._count, after=self._last)
            self._items = (self._items + more)[-self._count :]
            self._last, self._known = last, known
            return self._items
