"""A file, wherever it came from, and what an import makes of one."""

import re
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from charpie.engine.events import Msg, Refusal
from charpie.engine.world import Character
from charpie.exchange import limits
from charpie.exchange.disk import reading
from charpie.journal.backup import SQLITE_HEADER, snapshot
from charpie.journal.database import Database

_LONGEST_NAME = 80
_MEDIA_TYPES = {
    ".csv": "text/csv; charset=utf-8",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    ".toml": "application/toml",
    ".json": "application/json",
}


class File(NamedTuple):
    name: str
    content: bytes

    @property
    def title(self) -> str:
        """The name without its folders, and fit for the log."""
        name = re.split(r"[/\\]", self.name)[-1][-_LONGEST_NAME:]
        return "".join(letter if letter.isprintable() else " " for letter in name).strip()

    @property
    def ending(self) -> str:
        return Path(self.title).suffix.lower()

    @property
    def is_campaign(self) -> bool:
        return self.content.startswith(SQLITE_HEADER) or self.ending in (".json", ".charpie")

    @property
    def is_rules(self) -> bool:
        # Notepad adds its own ending.
        return self.title.lower().endswith((".toml", ".toml.txt"))

    @property
    def largest(self) -> int:
        """How many bytes a file of its kind may have."""
        if self.is_campaign:
            return limits.CAMPAIGN
        return limits.HOUSE_RULES if self.is_rules else limits.FILE

    @property
    def media_type(self) -> str:
        return _MEDIA_TYPES.get(self.ending, "application/octet-stream")


class Newcomer(NamedTuple):
    """A character on their way in, from that `place` in a file. `fields` are as for `set`."""

    character: Character[Any]
    place: tuple[Msg, ...] = ()
    fields: Mapping[str, Any] = {}
    remarks: tuple[Msg, ...] = ()
    # The scores that the file gives, by Python name; `None` for all.
    given: frozenset[str] | None = None


@contextmanager
def naming(file: File) -> Iterator[None]:
    """A refusal from within says which file it is about."""
    try:
        yield
    except Refusal as refusal:
        if "file" in refusal.message.args:
            refusal.message.args["file"] = file.title
        else:
            refusal.message = Msg("in-file", {"file": file.title, "reason": refusal.message})
        raise


def read_path(path: Path) -> File:
    """A file on this machine. A campaign is read whole even while it is played."""
    with reading(path) as opened:
        file = File(path.name, opened.read(len(SQLITE_HEADER)))
        with naming(file):
            limits.check_size(path.stat().st_size, file.largest)
        if file.content != SQLITE_HEADER:
            return File(path.name, file.content + opened.read(file.largest))
    with closing(Database(path, read_only=True)) as database:
        return File(path.name, snapshot(database))
