"""The whole journal as JSON, and back. `docs/formats.md` describes it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Annotated, Any

import msgspec

from charpie.engine.events import Refusal
from charpie.journal.history import JUMPS, Entry, History, Kind
from charpie.journal.migrations import FORMAT_VERSION, Upgrader
from charpie.journal.settings import Settings

FORMAT = "charpie-campaign"
# Other settings tie the file to a server or a channel, which a restored campaign must not inherit.
_ARCHIVED_SETTINGS = "posts/"

_Count = Annotated[int, msgspec.Meta(ge=0, le=2**53)]
_Slot = Annotated[int, msgspec.Meta(ge=-(2**31), le=2**31)]


class _Archived(msgspec.Struct, forbid_unknown_fields=True):
    number: _Count
    kind: Kind
    line: str
    sender: str
    time: _Count
    first: _Count
    story: _Count
    undoable: _Count
    redoable: _Count
    record: dict[str, Any]
    values: dict[_Slot, Any]
    mentions: list[_Slot]

    @property
    def points_back(self) -> bool:
        """Whether following its links comes to an end."""
        latest = self.number - (self.kind in JUMPS)
        links = (self.first, self.undoable, self.redoable)
        return self.first > 0 and 0 < self.story <= latest and max(links) <= self.number


class _Archive(msgspec.Struct):
    format: str = ""
    version: int = 0
    settings: dict[str, str] = {}
    entries: list[msgspec.Raw] | None = None


def write_archive(history: History) -> bytes:
    """An entry a line. Entries never change, so others may write meanwhile."""
    kept = Settings(history.database).under(_ARCHIVED_SETTINGS)
    settings = {key: value.decode(errors="replace") for key, value in kept.items()}
    entries = b",\n".join(map(msgspec.json.encode, _archived(history)))
    return b'{"format": "%b", "version": %d, "settings": %b, "entries": [\n%b\n]}\n' % (
        FORMAT.encode(),
        FORMAT_VERSION,
        msgspec.json.encode(settings),
        entries,
    )


def _archived(history: History) -> Iterator[_Archived]:
    last, mentions = history.last_number(), defaultdict(list)
    for slot, number in history.database.execute("SELECT slot, entry FROM mentions ORDER BY slot"):
        mentions[number].append(slot)
    for number in range(1, last + 1):
        fields = history.entry(number)._asdict()
        fields["record"] = msgspec.Raw(fields["record"])
        values = history.changes(number - 1, number)
        yield _Archived(
            **fields,
            values={slot: value and msgspec.Raw(value) for slot, value in values.items()},
            mentions=mentions[number],
        )


def read_archive(history: History, text: str) -> None:
    """Fill an empty journal, within a transaction. What the values mean is not checked here."""
    archive = _parsed(text)
    upgrader = Upgrader(archive.version)
    for key, value in archive.settings.items():
        if key.startswith(_ARCHIVED_SETTINGS):
            Settings(history.database).put(key, value.encode())
    for number, raw in enumerate(archive.entries or (), 1):
        try:
            found = msgspec.json.decode(raw, type=_Archived)
        except (msgspec.DecodeError, RecursionError):
            raise Refusal("archive-damaged", number=number) from None
        starts = found.kind is Kind.START
        if found.number != number or not found.points_back or starts != (number == 1):
            raise Refusal("archive-damaged", number=number)
        encode = msgspec.json.encode
        entry = Entry(*[getattr(found, name) for name in Entry._fields])
        entry = entry._replace(kind=found.kind.value, record=encode(found.record))
        values = {slot: None if v is None else encode(v) for slot, v in found.values.items()}
        history.insert(entry, upgrader.upgraded(values), set(found.mentions))


def _parsed(text: str) -> _Archive:
    try:
        archive = msgspec.json.decode(text, type=_Archive)
    except (msgspec.ValidationError, RecursionError):
        raise Refusal("not-an-archive") from None
    except msgspec.DecodeError as error:
        byte = re.search(r"byte (\d+)", str(error))
        before = text.encode()[: int(byte[1]) if byte else None]
        raise Refusal("archive-unreadable", number=before.count(b"\n") + 1) from None
    if archive.format == FORMAT and archive.version > FORMAT_VERSION:
        raise Refusal("archive-too-new")
    if archive.format != FORMAT or archive.version < 1 or archive.entries is None:
        raise Refusal("not-an-archive")
    return archive
