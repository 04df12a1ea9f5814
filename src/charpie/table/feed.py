"""What the log has gained and lost since an entry, for whoever follows it from outside."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from charpie.engine.actions import VerbKind
from charpie.engine.events import Refusal, Weight
from charpie.journal.history import Entry, Kind
from charpie.language.tokens import clean
from charpie.table.service import Table
from charpie.table.store import Store
from charpie.table.story import story_difference
from charpie.table.verbs import read_line
from charpie.views.response import Response
from charpie.views.view import Line, View
from charpie.views.viewer import GM, Viewer

SPECTATOR = Viewer("spectator")


class Position(NamedTuple):
    """Entries' numbers: the `last`, the last line in effect, and what `undo` would take back.

    They count secrets, so a player never gets one.
    """

    last: int
    story: int
    undoable: int


class News(NamedTuple):
    """What was `told` and `taken_back`, oldest first, up to entry `last`."""

    view: View
    told: list[Line]
    taken_back: list[Line]
    last: int

    @property
    def text(self) -> str:
        """As a line's reply would put it."""
        gone = [line for line in self.taken_back if line.weight is Weight.STORY]
        lines = [self.view.catalog("feed-taken-back", text=line.text) for line in gone]
        return "\n".join(
            lines
            + [
                f"  {line.text}" if line.weight is Weight.DETAIL else line.text
                for line in self.told
                if line.weight is not Weight.ROUTINE
            ]
        )


def position_of(table: Table) -> Position:
    with table.reading() as store:
        return Position(store.last.number, store.last.story, store.last.undoable)


def news_since(table: Table, viewer: Viewer, lang: str, since: int) -> News:
    with table.reading() as store:
        view = table.view(viewer, lang)
        old, new = (
            list(map(store.record, entries))
            for entries in difference(store, min(since, store.last.number))
        )
        gone, told = (
            [line for record in records for line in view.lines(record)] for records in (old, new)
        )
        # A correction takes back many lines and plays them again: only what differs is news.
        return News(view, _without(told, gone), _without(gone, told), store.last.number)


def send_in_public(table: Table, line: str, lang: str) -> tuple[Response, str]:
    """Play a line of the GM's that is no question, and word it for a spectator too."""
    if _only_looks(table, line):
        # Its reply is already words, which may hold secrets: the spectator asks for their own.
        response = table.send(line, GM, lang)
        public = table.send(line, SPECTATOR, lang) if response.ok else response
        return response, public.text if public.ok else ""
    with table.transaction():
        before = table.store.last.number
        return table.send(line, GM, lang), news_since(table, SPECTATOR, lang, before).text


def _only_looks(table: Table, line: str) -> bool:
    with table.reading() as store:
        try:
            return read_line(clean(line), store.world).action.kind is VerbKind.READ
        except Refusal:
            return False


def difference(store: Store, since: int) -> tuple[list[Entry], list[Entry]]:
    """As `story_difference`, with the asides among what was added."""
    gone, added = story_difference(store, since)
    later = store.history.backwards(store.last.number, after=since)
    return gone, sorted(added + [entry for entry, _ in later if entry.kind == Kind.ASIDE])


def _without(lines: Iterable[Line], others: Iterable[Line]) -> list[Line]:
    left, kept = Counter(line.text for line in others), []
    for line in lines:
        left[line.text] -= 1
        if left[line.text] < 0:
            kept.append(line)
    return kept
