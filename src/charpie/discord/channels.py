"""Which campaign of the folder each channel plays, and who is who at its table."""

import hmac
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from charpie.engine import Refusal
from charpie.engine.text.catalog import LANGUAGES
from charpie.table import Table
from charpie.table.attachment import Attachment, attachment_in, attachment_of
from charpie.table.feed import SPECTATOR
from charpie.table.folder import campaigns_in, opened
from charpie.table.seats import seats_of, viewer_of
from charpie.views import GM, View, Viewer


class Caller(NamedTuple):
    """Who sent an interaction. `place` is the `channel` itself, or one of its threads.

    A forum's post that plays a campaign counts as a channel.
    """

    interaction: int
    user: int
    lang: str
    channel: int
    place: int
    place_name: str
    manages_channel: bool


class Attached(NamedTuple):
    """An open campaign that a channel plays."""

    table: Table
    attachment: Attachment

    def players(self) -> dict[int, Viewer]:
        """By Discord user. A seat that the GM has revoked on the page is gone here too."""
        seats = {seat.number: seat for seat in seats_of(self.table)}
        held = self.attachment.seats.items()
        return {user: viewer_of(seats[number]) for user, number in held if number in seats}

    def viewer(self, user: int) -> Viewer:
        return GM if user == self.attachment.gm else self.players().get(user, SPECTATOR)

    def tag(self, *facts: object) -> str:
        """A short name for some facts, from which a player can learn nothing of them."""
        salt = self.attachment.salt.encode()
        return hmac.new(salt, repr(facts).encode(), "sha256").hexdigest()[:20]

    @property
    def mark(self) -> str:
        """The tag of the buttons that work for as long as the channel plays this campaign."""
        return self.tag("mark")


class _Snapshot(NamedTuple):
    """Everyone's view, by user and language, of a file as it was. User 0 is any spectator."""

    stamp: object
    views: dict[tuple[int, str], View]


def _stamp(path: Path) -> object:
    file = path.stat()
    return path, file.st_mtime_ns, file.st_ctime_ns, file.st_size


class Channels:
    """The files say which channel plays them, so that the page can rename or detach one.

    None is kept open: Windows would refuse to rename it.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        # Held while the files are looked at, and while a channel is given a campaign.
        self.lock = threading.RLock()
        self._files: dict[Path, tuple[object, Attachment | None]] = {}
        self._paths: dict[int, Path] = {}
        self._changed: set[int] = set()
        self._snapshots: dict[int, _Snapshot] = {}

    def look(self) -> None:
        """Take in the files that have changed."""
        with self.lock:
            before, self._files = self._files, {}
            for path in campaigns_in(self.folder):
                self._files[path] = before.get(path, (None, None))
                self._look_at(path)
            self._index()

    def _look_at(self, path: Path) -> None:
        # A file that is busy or has just gone is looked at again next time.
        with suppress(OSError, Refusal):
            if (stamp := _stamp(path)) != self._files.get(path, (None,))[0]:
                self._files[path] = stamp, (attachment := attachment_in(path))
                self._changed |= {attachment.channel} if attachment else set()

    def _index(self) -> None:
        """Of several files that claim a channel, the last attached wins; then the original."""
        claims = [
            (attachment.since, attachment.file == path.stem, path, attachment.channel)
            for path, (_, attachment) in self._files.items()
            if attachment
        ]
        self._paths = {channel: path for *_, path, channel in sorted(claims)}

    def changed(self) -> set[int]:
        """The channels whose file has been written to since the last call."""
        with self.lock:
            self.look()
            changed, self._changed = self._changed, set()
        return changed

    def is_attached(self, channel: int) -> bool:
        with self.lock:
            self.look()
            return channel in self._paths

    def plays(self, channel: int) -> bool:
        """As of the last look, so that it never waits."""
        return channel in self._paths

    def _path(self, channel: int) -> Path:
        path = self._paths.get(channel)
        if not (path and path.is_file()):
            self.look()
            path = self._paths.get(channel)
        if path is None:
            raise Refusal("discord-no-campaign")
        return path

    @contextmanager
    def open(self, channel: int) -> Iterator[Attached]:
        with opened(self._path(channel), lang="en") as table:
            attachment = attachment_of(table)
            if attachment is None or attachment.channel != channel:
                raise Refusal("discord-no-campaign")
            yield Attached(table, attachment)

    def views(self, channel: int) -> dict[tuple[int, str], View]:
        """For autocomplete, which has no time to open a file: they are kept until it changes."""
        stamp, kept = _stamp(self._path(channel)), self._snapshots.get(channel)
        if kept is None or kept.stamp != stamp:
            with self.open(channel) as campaign, campaign.table.reading():
                viewers = {0: SPECTATOR, campaign.attachment.gm: GM} | campaign.players()
                views = {
                    (user, lang): campaign.table.view(viewer, lang)
                    for user, viewer in viewers.items()
                    for lang in LANGUAGES
                }
            kept = self._snapshots[channel] = _Snapshot(stamp, views)
        return kept.views
