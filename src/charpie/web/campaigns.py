"""The folder's campaigns. Windows cannot move or delete an open file, so idle ones are closed."""

import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from charpie.engine import Refusal
from charpie.table import Table, folder
from charpie.web.http.errors import Rejected
from charpie.web.live import Broadcast
from charpie.web.screen import Screen


class Campaign:
    def __init__(self, path: Path) -> None:
        self.name = folder.name_of(path)
        self.table = Table(path)
        self.file = path.stat()
        self.screen = Screen(self.table)
        self.broadcast = Broadcast(self.table, self.screen)
        # How far each viewer's latest question has got, from 0 to 1.
        self.progress: dict[str, str] = {}
        # Requests under way, live streams included.
        self.users = 0
        self.last_used = time.monotonic()

    def close(self) -> None:
        self.broadcast.disconnect()
        self.table.close()


class Campaigns:
    def __init__(self, path: Path) -> None:
        self.folder = path
        # By their file's stem.
        self._open: dict[str, Campaign] = {}
        self._lock = threading.RLock()

    def names(self) -> list[str]:
        """The last played first."""
        return [folder.name_of(path) for path in folder.campaigns_in(self.folder)]

    def names_put_away(self) -> list[str]:
        return [folder.name_of(path) for path in folder.campaigns_in(self.folder / folder.ARCHIVE)]

    def exists(self, name: str) -> bool:
        return folder.campaign_path(self.folder, name).is_file()

    def free_name(self, name: str) -> str:
        """`name` if no campaign has it, else `name-2`, `name-3`…"""
        return folder.name_of(folder.free_path(self.folder, name))

    @contextmanager
    def use(self, name: str, *, keep_open: bool = True) -> Iterator[Campaign]:
        """An existing campaign, which stays open at least until the block ends."""
        with self._lock:
            campaign = self._find(name)
            campaign.users += 1
        try:
            yield campaign
        finally:
            with self._lock:
                campaign.users -= 1
                campaign.last_used = time.monotonic()
                if not (keep_open or campaign.users) and campaign in self.all_open():
                    self._close(name)

    def _find(self, name: str) -> Campaign:
        try:
            path = folder.campaign_path(self.folder, name)
            file = path.stat() if path.is_file() else None
        except (Refusal, OSError):
            file = None
        known = self._open.get(stem := folder.file_stem(name))
        # The GM has deleted the file, or put a backup in its place.
        if known and not (file and os.path.samestat(file, known.file)):
            self._close(name)
        if file is None:
            raise Rejected(404, "no-such-campaign")
        if stem not in self._open:
            self._open[stem] = Campaign(path)
        return self._open[stem]

    def new_table(self, name: str, lang: str) -> AbstractContextManager[Table]:
        """A table to begin a campaign on. If nothing is stored, no file is left."""
        return folder.opened(folder.campaign_path(self.folder, name), lang=lang)

    def rename(self, name: str, new_name: str) -> None:
        """The seats are kept, but their links hold the name, so players need new ones."""
        target = folder.campaign_path(self.folder, new_name)
        with self._lock:
            source = self._existing(self.folder, name)
            if target.exists() and not target.samefile(source):
                raise Refusal("web-campaign-exists", name=new_name)
            self._close(name)
            folder.move(source, target)

    def put_away(self, name: str) -> str:
        """Move a campaign to the archive, and return its name there. Nothing is deleted."""
        with self._lock:
            source = self._existing(self.folder, name)
            target = folder.free_path(self.folder / folder.ARCHIVE, name)
            self._close(name)
            folder.move(source, target)
        return folder.name_of(target)

    def bring_back(self, name: str) -> str:
        """Take a campaign out of the archive, and return its name in the folder."""
        with self._lock:
            source = self._existing(self.folder / folder.ARCHIVE, name)
            folder.move(source, target := folder.free_path(self.folder, name))
        return folder.name_of(target)

    def replace(self, name: str, lang: str, fill: Callable[[Table], object]) -> str:
        """Put a campaign away, and begin another under its name. Returns its name put away."""
        with self._lock:
            archived = self.put_away(name)
            try:
                with self.new_table(name, lang) as table:
                    fill(table)
            except Refusal:
                self.rename(self.bring_back(archived), name)
                raise
        return archived

    def reset_example(self, name: str, lang: str) -> None:
        """Put the campaign away, and play its game's example afresh under the same name."""
        with self._lock:
            with self.use(name) as campaign:
                game = campaign.table.world.game
            self.replace(name, lang, lambda table: folder.play_example(table, game))

    @staticmethod
    def _existing(parent: Path, name: str) -> Path:
        path = folder.campaign_path(parent, name)
        if not path.is_file():
            raise Rejected(404, "no-such-campaign")
        return path

    def all_open(self) -> list[Campaign]:
        return list(self._open.values())

    @property
    def listeners(self) -> int:
        return sum(len(campaign.broadcast.listeners) for campaign in self.all_open())

    def disconnect(self) -> None:
        for campaign in self.all_open():
            campaign.broadcast.disconnect()

    def close_idle(self, seconds: float) -> None:
        """Close those that nobody has used for so long."""
        with self._lock:
            for campaign in self.all_open():
                if not campaign.users and time.monotonic() - campaign.last_used >= seconds:
                    self._close(campaign.name)

    def close(self) -> None:
        with self._lock:
            for name in list(self._open):
                self._close(name)

    def _close(self, name: str) -> None:
        if campaign := self._open.pop(folder.file_stem(name), None):
            campaign.close()
