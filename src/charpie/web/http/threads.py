"""Work that blocks: kept off the event loop, except in a browser, which has no threads.

Starlette and FastAPI start threads of their own for whatever is not `async`, so they are given
only what is.
"""

from collections.abc import Awaitable, Callable
from functools import wraps
from inspect import iscoroutinefunction
from typing import Any, TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi.routing import APIRoute

from charpie.web.urls import in_browser

T = TypeVar("T")


async def in_thread(
    work: Callable[..., T], *args: Any, limiter: CapacityLimiter | None = None
) -> T:
    return work(*args) if in_browser() else await to_thread.run_sync(work, *args, limiter=limiter)


def threaded(function: Callable[..., T]) -> Callable[..., Awaitable[T]]:
    @wraps(function)
    async def run(*args: Any, **kwargs: Any) -> T:
        return await in_thread(lambda: function(*args, **kwargs))

    return run


class Route(APIRoute):
    """Its function need not be `async`."""

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        is_async = iscoroutinefunction(endpoint)
        super().__init__(path, endpoint if is_async else threaded(endpoint), **options)
