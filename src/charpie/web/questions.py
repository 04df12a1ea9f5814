"""Long work, kept off the threads that play lines and dropped when nobody waits for it."""

import asyncio
import time
from collections.abc import Callable
from typing import TypeVar

from starlette.requests import Request

from charpie.questions import Progress
from charpie.web.access import Caller
from charpie.web.http import limits
from charpie.web.http.errors import Rejected
from charpie.web.http.threads import in_thread

T = TypeVar("T")


async def _gone(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


async def ask(request: Request, caller: Caller, work: Callable[[Progress], T]) -> T:
    state, viewer, began = caller.state, caller.viewer, time.monotonic()
    gone = asyncio.create_task(_gone(request))

    def progress(share: float) -> None:
        caller.campaign.progress[viewer.name] = share
        late = time.monotonic() - began > limits.SECONDS_FOR_A_PLAYERS_QUESTION
        if gone.done() or state.should_stop_question(share) or (late and not viewer.is_gm):
            raise Rejected(503, "question-stopped")

    def run() -> T:
        progress(0)
        return work(progress)

    try:
        limiter = state.gm_questions if viewer.is_gm else state.player_questions
        return await in_thread(run, limiter=limiter)
    finally:
        gone.cancel()
        caller.campaign.progress.pop(viewer.name, None)
