"""The lines in effect: what is left of the log without its asides and what was undone."""

from collections.abc import Iterator

from charpie.journal.history import Entry
from charpie.table.store import Store


def story_backwards(store: Store) -> Iterator[Entry]:
    """Newest first, down to the line that chose the game. The caller holds the table's lock."""
    number = store.last.story
    while number:
        yield store.history.entry(number)
        number = store.history.entry(number - 1).story
