"""Passes one request at a time to the application, and collects all that it sends."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from fastapi import FastAPI
from starlette.requests import Request as StarletteRequest
from starlette.types import ASGIApp, Message, Scope

from charpie.table.folder import campaign_path
from charpie.web.access.guard import HEADERS
from charpie.web.browser.loop import IdleStoppingLoop
from charpie.web.failures import explain
from charpie.web.http.errors import Rejected
from charpie.web.settings import Settings
from charpie.web.state import AppState
from charpie.web.urls import MOUNT, Mount

# The pages are shown in a frame of the page that holds the worker.
_POLICY = HEADERS["Content-Security-Policy"].replace("ancestors 'none'", "ancestors 'self'")


class Request(NamedTuple):
    id: str
    method: str
    url: str
    headers: list[tuple[str, str]]
    body: bytes = b""


class Part(NamedTuple):
    """A piece of the response to request `id`. Only the first has a status and headers."""

    id: str
    body: bytes
    last: bool
    status: int = 0
    headers: tuple[tuple[str, str], ...] = ()


class _State(AppState):
    should_stop: Callable[[str], bool]

    def should_stop_question(self, status: str) -> bool:
        return self.should_stop(status)


class Server:
    """`root` is the path under which the pages are. `should_stop` is told how far a question has
    got, and answers whether to drop it."""

    def __init__(
        self, app: FastAPI, settings: Settings, root: str, should_stop: Callable[[str], bool]
    ) -> None:
        self._app = app
        self._root = unquote(root)
        self._state = app.state.charpie = _State(settings)
        self._state.should_stop = should_stop
        self._loop = IdleStoppingLoop()
        self._parts: list[Part] = []
        self._running: dict[str, tuple[asyncio.Task[None], asyncio.Event]] = {}
        self._fighting: set[str] = set()

    def handle(self, request: Request) -> list[Part]:
        """The response, and whatever the request has caused on the open live streams."""
        return self._respond(self._app, request)

    def milestones(self) -> list[str]:
        """The files of the campaigns in which a fight or a session has just ended."""
        fought, self._fighting, found = self._fighting, set(), []
        for campaign in self._state.campaigns.all_open():
            store = campaign.table.store
            path = str(campaign_path(self._state.settings.folder, campaign.name))
            if store.world is None:
                continue
            if store.world.setting.fight:
                self._fighting.add(path)
            # The only sign of a session's end is the beginning of the next.
            begins = b'"session-begins"' in store.last.record
            if begins or path in fought - self._fighting:
                found.append(path)
        return found

    def refuse(self, request: Request, code: str) -> list[Part]:
        """The response that gives the message `web-CODE`, in place of one that was not stored."""
        scope = self._scope(request)
        token = MOUNT.set(Mount(self._root, in_browser=True))
        response = explain(StarletteRequest(scope), Rejected(507, code))
        MOUNT.reset(token)
        return self._respond(response, request)

    def disconnect(self, id: str) -> list[Part]:
        """Nobody listens to this live stream any more."""
        if id in self._running:
            self._running[id][1].set()
        return self._run()

    def close(self) -> list[Part]:
        """End the live streams and close every file. A later request opens them again."""
        for _, gone in self._running.values():
            gone.set()
        parts = self._run()
        self._state.close()
        return parts + self._run()

    def _respond(self, app: ASGIApp, request: Request) -> list[Part]:
        gone = asyncio.Event()
        self._running[request.id] = self._loop.create_task(self._call(app, request, gone)), gone
        parts = self._run()
        while not any(part.id == request.id for part in parts):
            parts += self._run()
        return parts

    def _run(self) -> list[Part]:
        self._loop.run_forever()
        parts, self._parts = self._parts, []
        return parts

    def _scope(self, request: Request) -> Scope:
        url = urlsplit(request.url)
        return {
            "type": "http",
            "app": self._app,
            "method": request.method,
            "scheme": url.scheme,
            "root_path": self._root,
            "path": unquote(url.path),
            "query_string": url.query.encode(),
            "headers": [(name.encode(), value.encode()) for name, value in request.headers],
        }

    async def _call(self, app: ASGIApp, request: Request, gone: asyncio.Event) -> None:
        unread: list[Message] = [{"type": "http.request", "body": request.body}]
        head: dict[str, Any] = {}
        ended = False

        async def receive() -> Message:
            if unread:
                return unread.pop()
            await gone.wait()
            return {"type": "http.disconnect"}

        async def send(message: Message) -> None:
            nonlocal ended
            if message["type"] == "http.response.start":
                headers = [(name.decode(), value.decode()) for name, value in message["headers"]]
                headers.append(("content-security-policy", _POLICY))
                head.update(status=message["status"], headers=tuple(headers))
            else:
                ended = not message.get("more_body")
                self._parts.append(Part(request.id, message.get("body", b""), ended, **head))
                head.clear()

        try:
            await app(self._scope(request), receive, send)
        except Exception:
            logging.getLogger("charpie").exception("%s %s", request.method, request.url)
        finally:
            del self._running[request.id]
            if not ended:
                self._parts.append(Part(request.id, b"", last=True))
