"""`Campaign`: a table for a program, which speaks as the GM."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from os import PathLike
from pathlib import Path
from typing import Any, Self

from charpie.engine.events import Refusal
from charpie.engine.text.catalog import LANGUAGES, catalog
from charpie.table.api.errors import CharpieError, public_errors
from charpie.table.api.reply import Event, Reply, event_of
from charpie.table.api.seat import SeatView
from charpie.table.log import read_log
from charpie.table.service import Table
from charpie.views.viewer import Viewer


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

    def send(self, line: str, *, progress: Callable[[float], object] | None = None) -> Reply:
        """Play one line of the command language. A refused line is a reply, not an exception.

        A long question calls `progress` with the share done, from 0 to 1; if that returns
        `False`, the line is refused as `odds-interrupted`.
        """

        def report(share: float) -> None:
            if progress and progress(share) is False:
                raise Refusal("odds-interrupted")

        with public_errors(self._table):
            return Reply(self._table.send(line, progress=report))

    def state(self) -> dict[str, Any]:
        """`clock`, `characters` and `fight`, as in a line's JSON object."""
        with public_errors(self._table):
            return deepcopy(self._table.view().state())

    def events(self, lines: int = 20) -> list[Event]:
        """What the last entries of the log tell, oldest first, leaving out what was undone."""
        with public_errors(self._table):
            view = self._table.view()
            entries = read_log(self._table, view, lines)
        return [
            event_of(line, view) for entry in entries if not entry.struck for line in entry.lines
        ]

    def seat(self, *characters: str) -> SeatView:
        """The campaign as the player of these characters sees it; with none, as a spectator."""
        with public_errors(self._table), self._table.reading() as store:
            own = frozenset(map(store.names.find, characters))
        return SeatView(self._table, Viewer("seat view", characters=own))

    def paste(
        self, lines: str, *, again: bool = False, confirm: bool = False, link: str | None = None
    ) -> list[Reply]:
        """Play several lines, all or none. A refused one raises `CharpieError`.

        So do the very lines that have just been played, unless they are meant `again`. A forum
        post, whose address is `link`, is played only with `confirm`: without it the error is
        `paste-unconfirmed`, and its message says what the post would do.
        """
        from charpie.table.forum.pasting import is_post, play_paste, preview_paste

        table = self._table
        with public_errors(table):
            if not confirm and is_post(table, lines, link):
                preview = preview_paste(table, lines, link=link)
                raise CharpieError(preview.code or "paste-unconfirmed", preview.text)
            block = play_paste(table, lines, link=link, again=again)
        if block.refusal:
            raise CharpieError(block.refusal.code, block.error)
        return [Reply(played.response) for played in block.played]

    def post(
        self,
        what: str = "status",
        *,
        markup: str = "bbcode",
        gm: bool = False,
        since: int = 0,
        until: int = 0,
    ) -> str:
        """The `"status"` block or the account of the `"turn"`, for players unless for the `gm`.

        The account tells the log from entry `since` to `until`; by default, what is not published.
        """
        from charpie.table.forum.posts import note_copied, write_post

        with public_errors(self._table):
            post = write_post(
                self._table, markup, what=what, gm=gm, since=since, until=until, split=False
            )
            if post.is_next:
                note_copied(self._table, post.last)
        return post.text

    def import_files(
        self,
        *paths: str | PathLike[str],
        only: Sequence[str] = (),
        offstage: bool = False,
        encoding: str | None = None,
        anyway: bool = False,
        update: bool = False,
    ) -> Reply:
        """Take in rosters, sheets, house rules or another campaign's characters, as one undo.

        `only` names those to copy from that campaign, and `offstage` puts the newcomers there.
        `encoding` is that of a text file, if Charpie cannot tell. A roster that seems another
        game's needs `anyway`. With `update`, those already there are refreshed and keep their
        wounds. A refused file is a reply.
        """
        from charpie.table.files import import_files, read_path

        with public_errors(self._table):
            files = [read_path(Path(path)) for path in paths]
            names = [only] if isinstance(only, str) else only
            response = import_files(
                self._table,
                files,
                only=names,
                offstage=offstage,
                encoding=encoding,
                anyway=anyway,
                resets=True,
                update=update,
            )
        return Reply(response)

    def compare(self, question: str, *paths: str | PathLike[str]) -> Reply:
        """Ask a question under each of these house-rules files; a lone one against the campaign's.

        A file that cannot be read raises `CharpieError`.
        """
        from charpie.table.files import compare_rules, read_path

        with public_errors(self._table):
            files = [read_path(Path(path)) for path in paths]
            return Reply(compare_rules(self._table, files, question))

    def export(self, what: str) -> bytes:
        """A file's content: `"roster.csv"`, `"rules.toml"`, `"campaign.json"`, and so on."""
        from charpie.table.files import export

        with public_errors(self._table):
            return export(self._table, what).content

    def restore(self, path: str | PathLike[str]) -> None:
        """Fill this campaign, which must be new, from a JSON archive or a backup."""
        from charpie.table.files import read_path, restore

        with public_errors(self._table):
            restore(self._table, read_path(Path(path)))

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Store the lines sent within all together, or after an exception not at all."""
        with public_errors(self._table), self._table.transaction():
            yield
