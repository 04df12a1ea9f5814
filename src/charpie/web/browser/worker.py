"""What the browser edition's worker calls. A request comes as a JSON array, and its body."""

import asyncio
import gc
import random
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlencode

import msgspec

from charpie.engine import Refusal
from charpie.table import all_games
from charpie.web.app import create_app
from charpie.web.browser.server import Part, Request, Server
from charpie.web.settings import Settings
from charpie.web.state import AppState
from charpie.web.urls import address


def _settings(folder: str, secret: str) -> Settings:
    return Settings(Path(folder), secret, secret, secret, port=0, in_browser=True)


class _NotYetDownloaded(Refusal, ModuleNotFoundError):
    """Also an `ImportError`, for the libraries that can do without NumPy."""


class _LastFinder:
    """NumPy is downloaded after the home page, and the network may have gone by then."""

    @staticmethod
    def find_spec(name: str, path: object, target: object = None) -> None:
        if name == "numpy":
            raise _NotYetDownloaded("web-needs-the-rest")


class Worker:
    """Built and warmed up once; the worker then saves Python's memory, for later visits."""

    _server: Server

    def __init__(self) -> None:
        # Pyodide's own loop counts as always running, and no other could then be run.
        asyncio._set_running_loop(None)
        self._app = create_app(AppState(_settings("", "")))

    def warm_up(self, languages: str) -> None:
        """Begin a campaign in a scratch folder, so that what a first line needs is compiled."""
        headers = [
            ("accept-language", languages),
            ("content-type", "application/x-www-form-urlencoded"),
        ]
        page = address("scratch")
        with tempfile.TemporaryDirectory() as folder:
            server = Server(self._app, _settings(folder, ""), "", lambda status: False)
            for path, form in (
                ("/new", {"name": "scratch", "game": next(iter(all_games()))}),
                (f"{page}live", {}),
                (f"{page}play", {"line": "add Ana"}),
                (f"{page}form?verb=damage&who=Ana", {}),
                (page, {}),
                ("/", {}),
            ):
                body = urlencode(form).encode()
                server.handle(Request(path, "POST" if form else "GET", path, headers, body))
            server.close()
        gc.collect()
        gc.freeze()

    def start(
        self, folder: str, root: str, secret: str, should_stop: Callable[[str], bool]
    ) -> None:
        # Saved memory would otherwise give the same random numbers at every visit.
        random.seed()
        sys.meta_path.append(_LastFinder)
        self._server = Server(self._app, _settings(folder, secret), root, should_stop)

    def handle(self, request: str, body: bytes) -> list[Part]:
        return self._server.handle(_read(request)._replace(body=body))

    def milestones(self) -> str:
        return msgspec.json.encode(self._server.milestones()).decode()

    def refuse(self, request: str, code: str) -> list[Part]:
        return self._server.refuse(_read(request), code)

    def disconnect(self, id: str) -> list[Part]:
        return self._server.disconnect(id)

    def close(self) -> list[Part]:
        return self._server.close()


def _read(request: str) -> Request:
    return msgspec.json.decode(request, type=Request)
