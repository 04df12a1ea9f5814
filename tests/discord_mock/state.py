"""What the mock keeps: people, channels, messages and interactions."""

import base64
import re
import time
from dataclasses import dataclass, field
from itertools import count

from .limits import EPHEMERAL

APPLICATION = "900000000000000001"
TOKEN = base64.b64encode(APPLICATION.encode()).decode() + ".made-up.for-the-mock"
TEXT_CHANNEL, PUBLIC_THREAD, PRIVATE_THREAD, FORUM = 0, 11, 12, 15
COMMAND, COMPONENT, AUTOCOMPLETE, MODAL = 2, 3, 4, 5
_DATE = "2026-01-01T00:00:00+00:00"
_EPOCH = 1_420_070_400
_serial = count()


def snowflake(seconds=None):
    """An id, which holds the moment at which it was made."""
    milliseconds = int(((seconds or time.time()) - _EPOCH) * 1_000)
    return str(milliseconds << 22 | next(_serial) % (1 << 22))


@dataclass
class User:
    name: str
    locale: str = "en-GB"
    permissions: int = 0
    id: str = field(default_factory=snowflake)

    def json(self):
        return {"id": self.id, "username": self.name, "discriminator": "0", "avatar": None}

    def member(self):
        return {"roles": [], "joined_at": _DATE, "permissions": str(self.permissions)}


BOT = User("Charpie", id=APPLICATION)


@dataclass
class Channel:
    """With a `parent`, a thread. A channel has a parent too, its category.

    The bot is in a `private` thread only if it was `invited`. A `forum` holds nothing but threads.
    """

    name: str
    guild: str = "800000000000000001"
    parent: "Channel | None" = None
    private: bool = False
    invited: bool = False
    forum: bool = False
    locked: bool = False
    archived: bool = False
    writable: bool = True
    id: str = field(default_factory=snowflake)
    messages: list["Message"] = field(default_factory=list)

    def json(self):
        found = {"id": self.id, "name": self.name, "guild_id": self.guild, "permissions": "0"}
        if self.parent is None:
            found |= {"permission_overwrites": [], "topic": None, "position": 0}
            kind = FORUM if self.forum else TEXT_CHANNEL
            return found | {"type": kind, "parent_id": "700000000000000001", "flags": 0}
        about = {"archived": False, "archive_timestamp": _DATE, "auto_archive_duration": 60}
        return found | {
            "type": PRIVATE_THREAD if self.private else PUBLIC_THREAD,
            "parent_id": self.parent.id,
            "thread_metadata": about | {"locked": self.locked},
        }


@dataclass
class Message:
    channel: Channel = field(repr=False)
    body: dict
    id: str = field(default_factory=snowflake)
    edits: int = 0

    @property
    def age(self):
        return time.time() - _EPOCH - (int(self.id) >> 22) / 1_000

    @property
    def content(self):
        return self.body.get("content") or ""

    @property
    def text(self):
        """As it reads, without Markdown's escapes."""
        return re.sub(r"\\(\W|_)", r"\1", self.content).replace("\u200b", "")

    @property
    def ephemeral(self):
        return bool(self.body.get("flags", 0) & EPHEMERAL)

    @property
    def buttons(self):
        """Each button's `custom_id`, by its label."""
        rows = self.body.get("components") or []
        return {each["label"]: each["custom_id"] for row in rows for each in row["components"]}

    @property
    def pinged(self):
        """The ids of the users and roles that it notifies, and `everyone`."""
        allowed = self.body.get("allowed_mentions", {"parse": ["users", "roles", "everyone"]})
        patterns = {"users": r"<@!?(\d+)>", "roles": r"<@&(\d+)>", "everyone": "@(everyone|here)"}
        return {
            id
            for kind, pattern in patterns.items()
            for id in re.findall(pattern, self.content)
            if kind in allowed.get("parse", ()) or id in allowed.get(kind, ())
        }

    def json(self):
        numbers = count(1)
        rows = [
            row
            | {"id": next(numbers)}
            | {"components": [each | {"id": next(numbers)} for each in row["components"]]}
            for row in self.body.get("components") or []
        ]
        return {
            "id": self.id,
            "channel_id": self.channel.id,
            "author": BOT.json(),
            "content": self.content,
            "components": rows,
            "flags": self.body.get("flags", 0),
            "timestamp": _DATE,
            "edited_timestamp": None,
            "attachments": [],
            "embeds": [],
            "tts": False,
            "pinned": False,
            "type": 0,
        }


@dataclass
class Interaction:
    """`response` is the bot's callback, `delay` how long it took, and `messages` its reply."""

    type: int
    user: User
    channel: Channel = field(repr=False)
    data: dict
    source: Message | None = None
    id: str = field(default_factory=snowflake)
    sent: float = field(default_factory=time.monotonic)
    delay: float | None = None
    response: dict | None = None
    messages: list[Message] = field(default_factory=list)

    @property
    def token(self):
        return f"token-{self.id}"

    @property
    def text(self):
        return "\n".join(message.text for message in self.messages)

    @property
    def choices(self):
        return [choice["value"] for choice in self.response["data"]["choices"]]

    @property
    def boxes(self):
        """The text inputs of the modal that it opened."""
        return [row["components"][0] for row in self.response["data"]["components"]]

    def json(self):
        return {
            "id": self.id,
            "application_id": APPLICATION,
            "type": self.type,
            "data": self.data,
            "guild_id": self.channel.guild,
            "channel": self.channel.json(),
            "channel_id": self.channel.id,
            "member": self.user.member() | {"user": self.user.json()},
            "token": self.token,
            "version": 1,
            "app_permissions": "0",
            "locale": self.user.locale,
            "guild_locale": "en-US",
            "entitlements": [],
            "authorizing_integration_owners": {"0": self.channel.guild},
            "context": 0,
            "attachment_size_limit": 10 << 20,
            **({"message": self.source.json()} if self.source else {}),
        }
