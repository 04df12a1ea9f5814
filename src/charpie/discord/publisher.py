"""Keeps each channel up to date with its campaign, whoever played: Discord, the page or a script.

It writes ordinary messages. A reply to a slash command would let others see the line as typed.
"""

import asyncio
import logging
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from functools import partial

import hikari
from msgspec.structs import replace

from charpie.discord.bulletin import Bulletin, bulletin_of
from charpie.discord.channels import Channels
from charpie.discord.components import arguments
from charpie.discord.messages import Message
from charpie.discord.workers import Workers
from charpie.engine import Refusal
from charpie.table.attachment import Published, note_published

# Discord allows 50 a second, and hikari slows down only after a refusal.
_SECONDS_BETWEEN_REQUESTS = 1 / 40
# Discord limits the edits of a message over an hour old, and hikari then waits for minutes.
_OLD = timedelta(minutes=55)
_SECONDS_FOR_AN_OLD_EDIT = 1.0
_NO_ACCESS, _NOT_FOR_TEXT, _ARCHIVED_THREAD, _LOCKED_THREAD = 50001, 50008, 50083, 160005
# By the server's automatic moderation, and by Discord's filter of links.
_BLOCKED = (200000, 240000)

log = logging.getLogger("charpie")


def _is_about_the_text(error: hikari.ClientHTTPResponseError) -> bool:
    about_the_place = error.code in (_NOT_FOR_TEXT, _ARCHIVED_THREAD, _LOCKED_THREAD)
    is_bad = isinstance(error, hikari.BadRequestError)
    return error.code in _BLOCKED or (is_bad and not about_the_place)


class _ShutError(Exception):
    """The bot cannot write in `place`. `code` is Discord's reason."""

    def __init__(self, place: int, code: int) -> None:
        self.place, self.code = place, code


class Publisher:
    def __init__(self, rest: hikari.api.RESTClient, channels: Channels, workers: Workers) -> None:
        self._rest, self._channels, self._workers = rest, channels, workers
        self._pace = asyncio.Lock()
        self._locks = defaultdict[int, asyncio.Lock](asyncio.Lock)
        self._playing = Counter[int]()
        self._due: set[int] = set()
        # Discord bans a bot that keeps making refused requests.
        self._shut: set[int] = set()

    @contextmanager
    def playing(self, channel: int) -> Iterator[None]:
        """Meanwhile `catch_up` leaves the channel alone: a line is told where it was typed."""
        self._playing[channel] += 1
        try:
            yield
        finally:
            self._playing[channel] -= 1

    async def catch_up(self) -> None:
        """Publish what was played from elsewhere, or could not be sent."""
        self._due |= await self._workers.run(self._workers.bulletins, self._channels.changed)
        ready = {channel for channel in self._due if not self._playing[channel]}
        self._due -= ready
        await asyncio.gather(*map(self.publish, ready - self._shut))

    async def publish(self, channel: int, place: int = 0, *, move_status: bool = False) -> str:
        """Tell what is new in `place`, or else by the status message.

        Returns the id of the message that says what went wrong, if anything did.
        """
        async with self._locks[channel]:
            self._shut.discard(channel)
            try:
                return await self._publish(channel, place, move_status=move_status)
            except _ShutError as shut:
                self._shut |= set() if place else {channel}
                self._due.add(channel)
                locked = shut.code == _LOCKED_THREAD
                return "discord-thread-locked" if locked else "discord-cannot-write"
            except (hikari.HTTPError, OSError):
                self._due.add(channel)
            except Refusal as refusal:
                self._due |= {channel} if refusal.code == "campaign-busy" else set()
                if not move_status:
                    return ""
            except Exception:
                log.exception("A channel could not be brought up to date.")
        return "discord-not-sent"

    async def _publish(self, channel: int, place: int, *, move_status: bool) -> str:
        """The channel stands in for a thread that is deleted, locked or private."""
        shut: dict[int, int] = {}
        while True:
            bulletin = await self._workers.run(self._workers.bulletins, lambda: self._read(channel))
            home = channel if bulletin.before.home in shut else bulletin.before.home
            there = place if place and place not in shut else home
            moves = move_status and there == place
            try:
                whole = await self._send(bulletin, there, there if moves else home, anew=moves)
            except _ShutError as error:
                if error.place == channel:
                    raise _ShutError(channel, shut.get(place, error.code)) from None
                shut[error.place] = error.code
                continue
            if place in shut:
                advice = {_NO_ACCESS: "private", _LOCKED_THREAD: "locked"}
                return f"discord-thread-{advice.get(shut[place], 'shut')}"
            return "" if whole else "discord-text-refused"

    def _read(self, channel: int) -> Bulletin:
        # Someone is likely to type next, so autocomplete is made ready after every change.
        self._channels.views(channel)
        with self._channels.open(channel) as campaign:
            return bulletin_of(campaign)

    def _note(self, bulletin: Bulletin, published: Published) -> None:
        with self._channels.open(bulletin.attachment.channel) as campaign:
            note_published(campaign.table, bulletin.attachment, published)
        self._channels.views(bulletin.attachment.channel)

    async def _send(self, bulletin: Bulletin, place: int, home: int, *, anew: bool) -> bool:
        """False if Discord refused some text, in whose place a notice was then sent."""
        done = before = bulletin.before
        refused = False

        async def send(message: Message, by: Callable[[Message], Awaitable[int]]) -> int:
            nonlocal refused
            for each in (message, bulletin.notice_for(message)):
                try:
                    return await by(each)
                except hikari.ClientHTTPResponseError as error:
                    if not _is_about_the_text(error):
                        raise
                    log.warning("Discord refused a message: %s", error.message)
                    refused = True
            return 0

        try:
            for tag, message in bulletin.story.items():
                await send(message, partial(self._create, place, tag=tag))
            done = replace(done, entry=bulletin.entry)
            for tag, message in bulletin.calls.items():
                if tag not in before.calls:
                    await send(message, partial(self._create, place))
            done = replace(done, calls=tuple(bulletin.calls))
            anew = anew or home != before.home
            if anew or bulletin.status_tag != before.status:
                show = partial(self._show_status, before, home, anew=anew)
                if shown := await send(bulletin.status, show):
                    done = replace(done, home=home, message=shown, status=bulletin.status_tag)
        finally:
            if done != before:
                await self._workers.run(self._workers.bulletins, lambda: self._note(bulletin, done))
        return not refused

    async def _show_status(self, old: Published, home: int, status: Message, *, anew: bool) -> int:
        """Edit the status message or else replace it, and return its id."""
        if old.message and not anew and await self._edit(home, old.message, status):
            return old.message
        message = await self._create(home, status)
        if old.message:
            await self._wait_turn()
            with suppress(hikari.ClientHTTPResponseError):
                await self._rest.delete_message(old.home, old.message)
        return message

    async def _edit(self, place: int, id: int, message: Message) -> bool:
        """False if it is deleted, too old, or in a thread that only a new message can wake."""
        is_old = datetime.now(UTC) - hikari.Snowflake(id).created_at > _OLD
        await self._wait_turn()
        try:
            async with asyncio.timeout(_SECONDS_FOR_AN_OLD_EDIT if is_old else None):
                await self._rest.edit_message(place, id, **arguments(message))
        except (TimeoutError, hikari.RateLimitTooLongError):
            return False
        except hikari.ClientHTTPResponseError as error:
            if _is_about_the_text(error):
                raise
            return False
        return True

    async def _create(self, place: int, message: Message, tag: str = "") -> int:
        await self._wait_turn()
        try:
            created = await self._rest.create_message(
                place,
                flags=hikari.MessageFlag.SUPPRESS_EMBEDS,
                nonce=tag or hikari.UNDEFINED,
                **arguments(message),
            )
        except (hikari.ForbiddenError, hikari.NotFoundError, hikari.BadRequestError) as error:
            if _is_about_the_text(error):
                raise
            raise _ShutError(place, error.code) from None
        return int(created.id)

    async def _wait_turn(self) -> None:
        async with self._pace:
            await asyncio.sleep(_SECONDS_BETWEEN_REQUESTS)
