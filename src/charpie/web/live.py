"""Server-sent events: each listener gets the parts of their own screen that have changed.

A change that they may not see alters no part, so they get nothing at all, not even a number.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

import msgspec

from charpie.engine import Refusal
from charpie.table import Table
from charpie.table.seats import seats_of, viewer_of
from charpie.views import GM, View
from charpie.web.http.threads import in_thread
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

    def show(self, regions: Regions | None) -> None:
        if regions is None:
            self.revoked = True
            self.awake.set()
        elif not regions.items() <= self.screen.items():
            self.screen = self.screen | regions
            self.awake.set()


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

    def disconnect(self) -> None:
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
        changed = await in_thread(self._has_changed)
        listeners = [listener for listener in listeners if changed or not listener.screen]
        places = {listener.place for listener in listeners}
        # After an undo each seat's log may have to be worded again; the cards do not wait for it.
        for part in (self._screen.table, self._screen.log) if places else ():
            drawn = await in_thread(self._draw, part, places)
            for listener in listeners:
                listener.show(drawn.get(listener.place))
            # They write to their sockets now, before a thread competes for the interpreter.
            await asyncio.sleep(0)

    def _has_changed(self) -> bool:
        with self._table.reading():
            seats = seats_of(self._table)
            before, self._seen = self._seen, (self._table.store.last, seats)
        return before != self._seen

    def _draw(self, part: Callable[[View], Regions], places: set[Place]) -> dict[Place, Regions]:
        """A part of each place's screen, drawn once for those alike. A revoked seat is left out."""
        table, screens, drawn = self._table, {}, dict[object, Regions]()
        with table.reading():
            viewers = {0: GM} | {seat.number: viewer_of(seat) for seat in seats_of(table)}
            for seat, lang in places:
                if viewer := viewers.get(seat):
                    view = table.view(viewer, lang)
                    rights = (viewer.is_gm, viewer.characters, viewer.acts, viewer.trusted)
                    alike = (rights, lang, view.awaited, *view.asks(), *view.proposals())
                    if alike not in drawn:
                        drawn[alike] = part(view)
                    screens[seat, lang] = drawn[alike]
        return screens
