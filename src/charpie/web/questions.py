"""Long work, kept off the threads that play lines and dropped when nobody waits for it."""

import asyncio
import time
from collections.abc import Callable
from html import escape
from typing import TypeVar

from starlette.requests import Request

from charpie.questions import Progress
from charpie.web.access import Caller
from charpie.web.http import limits
from charpie.web.http.errors import Rejected
from charpie.web.http.threads import in_thread

T = TypeVar("T")

_LONGEST_TAG = 64


async def _gone(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


class _Watch:
    """A question's `Progress`. What a page reads of it is HTML: the share that is done, the
    `tag` by which the page knows its own question, then any first rough answer."""

    def __init__(self, caller: Caller, tag: str, gone: asyncio.Task[None]) -> None:
        self._caller, self._gone, self._began = caller, gone, time.monotonic()
        self._tag, self._sketch = escape(tag[:_LONGEST_TAG]), ""

    def sketch(self, text: str) -> None:
        self._sketch = escape(text)

    def __call__(self, share: float) -> None:
        state, viewer = self._caller.state, self._caller.viewer
        status = f"{share:.4f} {self._tag} {self._sketch}"
        self._caller.campaign.progress[viewer.name] = status
        late = time.monotonic() - self._began > limits.SECONDS_FOR_A_PLAYERS_QUESTION
        if self._gone.done() or state.should_stop_question(status) or (late and not viewer.is_gm):
            raise Rejected(503, "question-stopped")


async def ask(request: Request, caller: Caller, work: Callable[[Progress], T]) -> T:
    state, viewer, gone = caller.state, caller.viewer, asyncio.create_task(_gone(request))
    progress = _Watch(caller, request.headers.get("charpie-question", ""), gone)

    def run() -> T:
        progress(0)
        return work(progress)

    try:
        limiter = state.gm_questions if viewer.is_gm else state.player_questions
        return await in_thread(run, limiter=limiter)
    finally:
        gone.cancel()
        caller.campaign.progress.pop(viewer.name, None)
