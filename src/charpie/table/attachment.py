"""A campaign's tie to a Discord channel, and the code with which its GM makes one."""

import hmac
import re
import secrets
import time
from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from charpie.engine.events import Refusal
from charpie.journal.settings import Settings, peek
from charpie.table.seats import add_seat, change_seat, digest_of, find_seat, revoke_seat, seats_of
from charpie.table.service import Table

T = TypeVar("T")

CODE_HOURS = 24
_ATTACHMENT, _PUBLISHED, _CODE = "discord/attachment", "discord/published", "discord/code"
# No 0, 1, I or O: a code is often copied by hand.
_CODE_LETTERS = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"


class Attachment(Struct, frozen=True):
    """`channel`, `gm` and the keys of `seats` are Discord's ids. `lang` is the channel's.

    `file` and `since`, the campaign's name and the time when it was attached, tell it from a copy.
    """

    channel: int
    channel_name: str
    gm: int
    lang: str
    file: str
    since: float = msgspec.field(default_factory=time.time)
    salt: str = msgspec.field(default_factory=secrets.token_hex)
    seats: dict[int, int] = {}


class Published(Struct, frozen=True):
    """What the channel has been sent: the log up to `entry`, and these `calls` to players.

    The status message is `message` in the channel or thread `home`; `status` stands for its text.
    """

    home: int
    entry: int
    message: int = 0
    status: str = ""
    calls: tuple[str, ...] = ()


class _Code(Struct, frozen=True):
    digest: str
    expires: float


def _decoded(stored: bytes | None, kind: type[T]) -> T | None:
    try:
        return msgspec.json.decode(stored or b"", type=kind)
    except msgspec.DecodeError:
        return None


def _get(table: Table, key: str, kind: type[T]) -> T | None:
    with table.reading() as store:
        return _decoded(Settings(store.database).get(key), kind)


def _put(table: Table, key: str, value: Struct | None) -> None:
    with table.transaction():
        settings = Settings(table.store.database)
        if value is None:
            settings.delete(key)
        else:
            settings.put(key, msgspec.json.encode(value))


# --- Codes


def new_attach_code(table: Table) -> str:
    """A code that makes one person this campaign's GM on Discord. It replaces the last one."""
    if table.view().game is None:
        raise Refusal("no-game-yet")
    code = "-".join("".join(secrets.choice(_CODE_LETTERS) for _ in range(4)) for _ in range(4))
    _put(table, _CODE, _Code(_code_digest(code), time.time() + CODE_HOURS * 3_600))
    return code


def _code_digest(code: str) -> str:
    return digest_of(re.sub(r"\W", "", code).upper())


def _opens(stored: _Code | None, code: str) -> bool:
    if stored is None or stored.expires < time.time():
        return False
    return hmac.compare_digest(stored.digest, _code_digest(code))


def is_code_of(path: Path, code: str) -> bool:
    return _opens(_decoded(peek(path, _CODE), _Code), code)


def spend_code(table: Table, code: str) -> bool:
    """Whether the code was good. It no longer is."""
    with table.transaction():
        if good := _opens(_get(table, _CODE, _Code), code):
            _put(table, _CODE, None)
    return good


# --- The channel


def attachment_in(path: Path) -> Attachment | None:
    """As `attachment_of`, for a file that need not be opened."""
    return _decoded(peek(path, _ATTACHMENT), Attachment)


def attachment_of(table: Table) -> Attachment | None:
    return _get(table, _ATTACHMENT, Attachment)


def attached_channel(table: Table) -> str | None:
    """The name of the Discord channel that plays this campaign."""
    attachment = attachment_of(table)
    return attachment.channel_name if attachment else None


def attach(table: Table, attachment: Attachment, home: int) -> None:
    """Replace any earlier attachment. The channel is told nothing of the campaign's past."""
    with table.transaction():
        detach(table)
        _put(table, _ATTACHMENT, attachment)
        _put(table, _PUBLISHED, Published(home, table.store.last.number))


def detach(table: Table) -> None:
    """Shut out the Discord channel, with its GM and its players."""
    with table.transaction():
        if attachment := attachment_of(table):
            for number in attachment.seats.values():
                revoke_seat(table, number)
            _put(table, _ATTACHMENT, None)
            _put(table, _PUBLISHED, None)


def published_of(table: Table) -> Published | None:
    return _get(table, _PUBLISHED, Published)


def note_published(table: Table, attachment: Attachment, published: Published) -> None:
    """It is ignored if the campaign has since been attached elsewhere."""
    with table.transaction():
        if (now := attachment_of(table)) and now.salt == attachment.salt:
            _put(table, _PUBLISHED, published)


# --- Players


def seat_player(table: Table, user: int, names: Iterable[str], *, trusted: bool | None) -> None:
    """Give a Discord user exactly these characters, on a seat whose token nobody has."""
    with table.transaction():
        attachment = attachment_of(table)
        assert attachment
        held = [seat for seat in seats_of(table) if seat.number == attachment.seats.get(user)]
        seat = held[0] if held else find_seat(table, add_seat(table, (), secrets.token_hex()))
        assert seat
        change_seat(table, seat.number, names, acts=seat.acts, trusted=trusted)
        _put(table, _ATTACHMENT, replace(attachment, seats=attachment.seats | {user: seat.number}))
