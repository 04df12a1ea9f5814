"""The application: its routes, behind its guard."""

from contextlib import ExitStack
from typing import Any

from fastapi import APIRouter, FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from charpie import __version__
from charpie.engine import Refusal
from charpie.web import api, assets
from charpie.web.access.guard import Guard
from charpie.web.failures import explain
from charpie.web.pages import (
    fight,
    files,
    forecasts,
    forum,
    help,
    home,
    log,
    panels,
    play,
    rules,
    seats,
    sheet,
    shelf,
    table,
)
from charpie.web.state import AppState
from charpie.web.urls import MOUNT, Mount

CAMPAIGN_PAGES = (
    table,
    panels,
    sheet,
    play,
    fight,
    forecasts,
    seats,
    rules,
    files,
    forum,
    log,
    help,
)


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        described = super().openapi()
        described["components"]["schemas"] = api.SCHEMAS
        return described


class _RequestScope:
    """What lasts as long as a request: where links point, and the campaign that it holds open."""

    def __init__(self, app: ASGIApp, *, in_browser: bool) -> None:
        self._app = app
        self._in_browser = in_browser

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with ExitStack() as cleanup:
            mount = Mount(scope.get("root_path", ""), self._in_browser)
            cleanup.callback(MOUNT.reset, MOUNT.set(mount))
            scope.setdefault("state", {})["cleanup"] = cleanup
            await self._app(scope, receive, send)


def create_app(state: AppState) -> FastAPI:
    # FastAPI's own documentation pages load their scripts from the internet.
    app = _App(title="Charpie", version=__version__, docs_url=None, redoc_url=None)
    app.state.charpie = state
    app.include_router(api.router)

    pages = APIRouter(include_in_schema=False)
    pages.include_router(home.router)
    pages.include_router(shelf.router)
    pages.include_router(help.home_router)
    for part in CAMPAIGN_PAGES:
        pages.include_router(part.router, prefix="/c/{name}/{place}")
    app.include_router(pages)
    app.mount(assets.ADDRESS, assets.Assets())

    for kind in (Refusal, HTTPException, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(kind, explain)
    if not state.settings.in_browser:
        app.add_middleware(Guard, lan=state.settings.lan)
    app.add_middleware(_RequestScope, in_browser=state.settings.in_browser)
    return app
