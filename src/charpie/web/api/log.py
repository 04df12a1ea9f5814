"""The token holder's log: in pages, and live as server-sent events."""

import asyncio
import time
from collections.abc import AsyncIterator
from typing import Annotated

import msgspec
from fastapi import Header, Query
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from charpie.engine import Refusal
from charpie.table import paging
from charpie.table.api.reply import event_of
from charpie.table.feed import position_of
from charpie.table.seats import seats_of, viewer_of
from charpie.views import GM, Viewer
from charpie.web.access import Anyone, Caller
from charpie.web.api.routing import described, json, router
from charpie.web.api.schemas import Event, Log
from charpie.web.http.errors import Rejected
from charpie.web.http.threads import in_thread

PAGE, LONGEST_PAGE = 100, 1_000
STREAMS_OF_ONE_TOKEN, STREAMS_OF_SEATS = 10, 100
SECONDS_BETWEEN_LOOKS = 0.2
SECONDS_BETWEEN_PINGS = 15


def _events(log: paging.Log, start: int, end: int) -> list[Event]:
    events = []
    for line, entry in log.items(start, end):
        events.append(event := Event(*event_of(line, log.view)))
        if log.view.viewer.is_gm:
            event.entry, event.line = entry.number, entry.line
    return events


def _page(log: paging.Log, start: int, end: int) -> Log:
    start, end = max(start, 0), min(end, log.end)
    return Log(_events(log, start, end), log.cursor(start) if start else None, log.cursor(end))


@router.get("/{name}/log", **described(Log))
def get_log(
    caller: Anyone,
    count: Annotated[int, Query(ge=1, le=LONGEST_PAGE)] = PAGE,
    before: str | None = None,
    after: str | None = None,
) -> Response:
    """The last `count` events, or those `before` or `after` a cursor. None was undone."""
    if before is not None and after is not None:
        raise Rejected(422, "two-cursors")
    with paging.log_of(caller.table, caller.viewer, caller.lang) as log:
        if after is not None:
            start = log.position(after)
            return json(_page(log, start, start + count))
        end = log.end if before is None else log.position(before)
        return json(_page(log, end - count, end))


@router.get("/{name}/events", **described(Event, media_type="text/event-stream"))
async def stream_events(
    request: Request,
    caller: Anyone,
    after: str | None = None,
    last_event_id: Annotated[str | None, Header()] = None,
) -> Response:
    """The log's events as they happen, from now or `after` a cursor. Each one's id is a cursor.

    When what was sent no longer holds, as after an undo, a `reset` event gives the log's last page.
    """
    streams, own = caller.state.event_streams, (caller.campaign.name, caller.seat)
    of_seats = sum(count for (_, seat), count in streams.items() if seat)
    if streams[own] >= STREAMS_OF_ONE_TOKEN or (caller.seat and of_seats >= STREAMS_OF_SEATS):
        raise Rejected(429, "too-many-listeners")
    streams[own] += 1
    request.state.cleanup.callback(streams.subtract, [own])
    follower = _Follower(caller, last_event_id or after)
    first = await in_thread(follower.look)
    return StreamingResponse(follower.stream(first), media_type="text/event-stream")


def _frame(data: object, id: str, event: str = "") -> bytes:
    head = f"event: {event}\nid: {id}" if event else f"id: {id}"
    return b"%s\ndata: %s\n\n" % (head.encode(), msgspec.json.encode(data))


class _Follower:
    """One stream. A change that its holder may not see sends nothing."""

    def __init__(self, caller: Caller, cursor: str | None) -> None:
        self._caller = caller
        self._cursor = cursor
        self._seen: object = None

    async def stream(self, first: bytes) -> AsyncIterator[bytes]:
        yield b"retry: 1000\n\n" + first
        last_sent = time.monotonic()
        while not self._caller.state.closing:
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS if self._seen else 0)
            try:
                frames = await in_thread(self.look)
            except Refusal:
                # The client asks again, and is then told why.
                return
            if frames or time.monotonic() - last_sent > SECONDS_BETWEEN_PINGS:
                yield frames or b":\n\n"
                last_sent = time.monotonic()

    def look(self) -> bytes:
        caller = self._caller
        with caller.state.campaigns.use(caller.campaign.name) as campaign:
            if campaign is not caller.campaign:
                raise Rejected(404, "no-such-campaign")
        viewer = self._viewer()
        if (seen := (viewer, position_of(caller.table))) == self._seen:
            return b""
        with paging.log_of(caller.table, viewer, caller.lang) as log:
            frames, position = self._frames(log)
            self._cursor, self._seen = log.cursor(position), seen if position == log.end else None
        return frames

    def _viewer(self) -> Viewer:
        """The GM may have changed or revoked the seat since the stream began."""
        if not self._caller.seat:
            return GM
        for seat in seats_of(self._caller.table):
            if seat.number == self._caller.seat:
                return viewer_of(seat)
        raise Rejected(401, "token-needed")

    def _frames(self, log: paging.Log) -> tuple[bytes, int]:
        """What to send, and the position that it leads to."""
        if self._cursor is None:
            return b"id: %s\n\n" % log.cursor(log.end).encode(), log.end
        try:
            start = log.position(self._cursor)
        except Refusal as refusal:
            if refusal.code != "stale-cursor":
                raise
            page = _page(log, log.end - PAGE, log.end)
            return _frame(page, page.after, "reset"), log.end
        events = _events(log, start, min(start + PAGE, log.end))
        frames = [_frame(event, log.cursor(at)) for at, event in enumerate(events, start + 1)]
        return b"".join(frames), start + len(events)
