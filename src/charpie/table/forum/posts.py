"""Forum posts. Asking for one never changes the story."""

from contextlib import suppress
from typing import NamedTuple

from charpie.engine.events import Refusal
from charpie.exchange.splitting import LEAST_LIMIT, lay_out
from charpie.journal.database import StorageError
from charpie.table import publishing
from charpie.table.service import Table
from charpie.views.posts import Changes, PostWriter, markup_named
from charpie.views.viewer import GM

_PARTS = ("status", "turn")


class Post(NamedTuple):
    """Its `parts`, to be posted in turn, tell the log from `first` to `last`.

    Those numbers are for the GM alone: they count secret entries too. It `is_next` if it tells
    the players what follows the published mark.
    """

    parts: tuple[str, ...]
    first: int
    last: int
    is_next: bool

    @property
    def text(self) -> str:
        return "\n\n".join(self.parts)


def write_post(
    table: Table,
    markup: str = "bbcode",
    lang: str | None = None,
    *,
    what: str | None = None,
    gm: bool = False,
    since: int = 0,
    until: int = 0,
    limit: int | None = None,
    split: bool = True,
) -> Post:
    """The account (`"turn"`), the `"status"` or by default both, for players unless for the `gm`.

    The account tells the log from `since` to `until`; by default, all that is not yet marked as
    published. It is `split` at `limit` characters, by default the markup's own.
    """
    write, lang = markup_named(markup), lang or table.lang
    if what not in (None, *_PARTS):
        raise ValueError(f"what must be one of {_PARTS}, not {what!r}")
    if limit is not None and limit < LEAST_LIMIT:
        raise Refusal("post-limit-too-low", limit=LEAST_LIMIT)
    limit = (limit or write.limit) if split else None
    with table.reading() as store:
        readers = publishing.readers(store.chosen_world())
        mark = publishing.mark_of(store)
        first = since or mark + 1
        last = min(until or store.last.number, store.last.number)
        is_latest = last == store.last.number
        if until < 0 or since < 0 or 0 < until < first:
            raise Refusal("post-empty-range", first=first, last=until)
        if what == "status":
            changes = Changes(())
        elif since:
            changes = publishing.entries_between(store, first, last)
        else:
            changes = publishing.changes_since(store, first - 1, last)
        view = table.view(GM if gm else readers, lang)
        writer = PostWriter(view, write, limit, not publishing.hides_npc_rolls(store))
    sections = [] if what == "status" else list(writer.account(changes, is_latest=is_latest))
    if what != "turn":
        sections.append(writer.status())
    is_next = not (gm or what == "status") and first <= mark + 1 <= last + 1
    return Post(tuple(lay_out(write, sections, limit)), first, last, is_next)


def note_copied(table: Table, last: int) -> None:
    """The players' next post, up to entry `last`, is on its way: a bare `published` marks it."""
    # A post can still be read from a file that cannot be written.
    with suppress(StorageError), table.transaction():
        publishing.set_copied(table.store, last)


def copied_mark(table: Table) -> int:
    with table.reading() as store:
        return publishing.copied_of(store)


def published_mark(table: Table) -> int:
    """The number of the last entry that was published, or 0."""
    with table.reading() as store:
        return publishing.mark_of(store)


def npc_rolls_are_secret(table: Table) -> bool:
    with table.reading() as store:
        return publishing.hides_npc_rolls(store)
