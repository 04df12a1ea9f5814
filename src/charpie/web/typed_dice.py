"""Secret dice that the GM has typed and not yet sent.

A player's answer makes Charpie roll whatever is secret and unanswered, so these go in first.
"""

import asyncio
from contextlib import suppress
from time import monotonic

from starlette.concurrency import run_in_threadpool

from charpie.engine import Refusal
from charpie.table import Table
from charpie.views import GM, Viewer
from charpie.web.forms.lines import answer_lines
from charpie.web.http.bodies import Fields

# In seconds. The 1 of a 12 must not be taken for the die, nor a player be kept waiting.
_PAUSE, _LONGEST_WAIT = 1.5, 5


class TypedDice:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._boxes, self._lang, self._entry, self._typed_at = Fields([]), "", 0, 0.0

    def keep(self, boxes: Fields, lang: str) -> None:
        """They hold until the next entry, which may ask for another roll in the same words."""
        with self._table.reading() as store:
            self._boxes, self._lang, self._entry = boxes, lang, store.last.number
            self._typed_at = monotonic()

    async def play_before(self, viewer: Viewer, *, may_wait: bool) -> None:
        """Call it before a line of this viewer's, which may be an answer."""
        if viewer.is_gm or not self._boxes["answer"]:
            return
        if not await run_in_threadpool(lambda: self._table.view(viewer).asks()):
            return
        deadline = monotonic() + _LONGEST_WAIT
        while may_wait and (left := min(self._typed_at + _PAUSE, deadline) - monotonic()) > 0:
            await asyncio.sleep(left)
        await run_in_threadpool(self._play)

    def _play(self) -> None:
        table = self._table
        # The player must not hear of a die that the GM has mistyped.
        with table.reading() as store, suppress(Refusal):
            boxes, self._boxes = self._boxes, Fields([])
            if store.last.number == self._entry:
                for line in answer_lines(table.view(GM, self._lang), boxes):
                    table.send(line, GM, self._lang)
