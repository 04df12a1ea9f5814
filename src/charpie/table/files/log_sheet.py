"""The GM's log as the rows of a spreadsheet."""

from collections.abc import Iterable

from charpie.engine.events import Weight, people_in
from charpie.journal.history import JUMPS, Kind
from charpie.table.store import Store
from charpie.views.log import lines_with_rolls
from charpie.views.view import Line, View

_COLUMNS = ("number", "session", "moment", "sender", "line", "people", "story", "details", "undone")
# Excel holds 32,767 characters in a cell, counting some as two.
_LONGEST_CELL = 16_000


def _cell(lines: Iterable[Line]) -> str:
    text = "\n".join(line.text for line in lines)
    return text if len(text) <= _LONGEST_CELL else f"{text[:_LONGEST_CELL]}…"


def log_rows(store: Store, view: View) -> list[list[str | int | None]]:
    """A header, then one row for each entry, oldest first."""
    say, rows, begun = view.catalog, list[list[str | int | None]](), []
    for entry, record, holds in store.records():
        if entry.kind == Kind.ASIDE and not record.events:
            continue
        lines = lines_with_rolls(view, record)
        named = {who for line in lines for who in people_in(line.event.args)}
        is_undone = not holds and entry.kind not in (*JUMPS, Kind.ASIDE)
        begun.append(holds and any(event.id == "session-begins" for event in record.events))
        rows.append(
            [
                *(entry.number, None, view.moment(record.clock)),
                *("" if entry.sender == "gm" else entry.sender, entry.line),
                ", ".join(each.name for who, each in record.people.items() if who in named),
                _cell(line for line in lines if line.weight is Weight.STORY),
                _cell(line for line in lines if line.weight is not Weight.STORY),
                say("odds-yes") if is_undone else "",
            ]
        )
    session = 0
    for row, begins in zip(reversed(rows), reversed(begun), strict=True):
        row[1] = session = session + begins
    return [[say(f"log-column-{name}") for name in _COLUMNS], *reversed(rows)]
