"""Server-sent events: each listener gets the parts of their own screen that have changed.

A change that they may not see alters no part, so they get nothing at all, not even a number.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import suppress

import msgspec
from starlette.concurrency import run_in_threadpool

from charpie.engine.events import Refusal
from charpie.table.seats import seats_of, viewer_of
from charpie.table.service import Table
from charpie.table.viewer import GM
from charpie.table.views import View
from charpie.web.screen import Regions, Screen

# Another process, such as a terminal, cannot tell the server that it has written.
SECONDS_BETWEEN_LOOKS = 0.04
SECONDS_BETWEEN_PINGS = 15

# A seat's number, or 0 for the GM, and a language.
Place = tuple[int, str]


class Listener:
    """It holds the latest screen, not a queue: a slow phone skips what is already out of date."""

    def __init__(self, place: Place) -> None:
        self.place = place
        self.screen: Regions = {}
        self.revoked = False
        self.awake = asyncio.Event()


class Broadcast:
    def __init__(self, table: Table, screen: Screen) -> None:
        self.listeners: set[Listener] = set()
        self._table = table
        self._screen = screen
        self._over = False
        self._seen: object = None
        self._due = asyncio.Event()
        self._watch: asyncio.Task[None] | None = None

    def look_now(self) -> None:
        self._due.set()

    def hang_up(self) -> None:
        """From any thread."""
        self._over = True

    async def listen(self, place: Place) -> AsyncIterator[bytes]:
        """The whole screen first, so that a phone that slept catches up; then what changes."""
        listener = Listener(place)
        self.listeners.add(listener)
        if self._watch is None or self._watch.done():
            self._watch = asyncio.create_task(self._keep_watch())
        self.look_now()
        sent: Regions = {}
        try:
            yield b"retry: 1000\n\n"
            while True:
                try:
                    async with asyncio.timeout(SECONDS_BETWEEN_PINGS):
                        await listener.awake.wait()
                except TimeoutError:
                    yield b"data: {}\n\n"
                listener.awake.clear()
                if listener.revoked or listener not in self.listeners:
                    break
                changed = {id: html for id, html in listener.screen.items() if sent.get(id) != html}
                if changed:
                    sent = listener.screen
                    yield b"data: %s\n\n" % msgspec.json.encode(changed, enc_hook=str)
            if listener.revoked:
                yield b"event: revoked\ndata: {}\n\n"
        finally:
            self.listeners.discard(listener)

    async def _keep_watch(self) -> None:
        try:
            # If the file cannot be read, the pages are cut off, and say so.
            with suppress(Refusal):
                while self.listeners and not self._over:
                    self._due.clear()
                    await self._tell(list(self.listeners))
                    with suppress(TimeoutError):
                        await asyncio.wait_for(self._due.wait(), SECONDS_BETWEEN_LOOKS)
        finally:
            while self.listeners:
                self.listeners.pop().awake.set()

    async def _tell(self, listeners: list[Listener]) -> None:
        everyone = {listener.place for listener in listeners}
        newcomers = {listener.place for listener in listeners if not listener.screen}
        screens = await run_in_threadpool(self._draw, everyone, newcomers)
        for listener in listeners:
            if listener.place in screens:
                screen = screens[listener.place]
                listener.revoked = screen is None
                if screen != listener.screen:
                    listener.screen = screen or {}
                    listener.awake.set()

    def _draw(self, everyone: set[Place], newcomers: set[Place]) -> Mapping[Place, Regions | None]:
        table = self._table
        with table.lock:
            table.store.refresh()
            seats = seats_of(table)
            seen = (table.store.last.number, seats)
            places = newcomers if seen == self._seen else everyone
            self._seen = seen
            viewers = {0: GM} | {seat.number: viewer_of(seat) for seat in seats if places}
            draw = self._once_for_those_alike()
            world, pending = table.store.world, table.store.pending
            return {
                (seat, lang): draw(View(world, pending, viewers[seat], table.catalog(lang)))
                if seat in viewers
                else None
                for seat, lang in places
            }

    def _once_for_those_alike(self) -> Callable[[View], Regions]:
        drawn: dict[object, Regions] = {}

        def draw(view: View) -> Regions:
            viewer = view.viewer
            alike = (viewer.is_gm, viewer.characters, viewer.acts, view.catalog, *view.asks())
            if alike not in drawn:
                drawn[alike] = self._screen.regions(view)
            return drawn[alike]

        return draw
