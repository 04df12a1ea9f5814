"""The application: its routes, behind its guard."""

from contextlib import ExitStack
from typing import Any

from fastapi import APIRouter, FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from charpie import __version__
from charpie.engine import Refusal
from charpie.web import api, assets
from charpie.web.access.guard import Guard
from charpie.web.failures import explain
from charpie.web.http.threads import Route, threaded
from charpie.web.pages import (
    encounter,
    fight,
    files,
    forecasts,
    forum,
    help,
    home,
    log,
    maker,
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
    encounter,
    forecasts,
    seats,
    rules,
    maker,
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


def _add_routes(pages: APIRouter, router: APIRouter, prefix: str = "") -> None:
    """`include_router` would keep their class, which starts threads even in a browser."""
    for route in router.routes:
        assert isinstance(route, APIRoute) and not route.dependencies
        pages.add_api_route(prefix + route.path, route.endpoint, methods=route.methods)


def create_app(state: AppState) -> FastAPI:
    # FastAPI's own documentation pages load their scripts from the internet.
    app = _App(title="Charpie", version=__version__, docs_url=None, redoc_url=None)
    app.state.charpie = state
    app.include_router(api.router)

    pages = APIRouter(include_in_schema=False, route_class=Route)
    for router in (home.router, shelf.router, help.home_router, maker.home_router):
        _add_routes(pages, router)
    for part in CAMPAIGN_PAGES:
        _add_routes(pages, part.router, "/c/{name}/{place}")
    app.include_router(pages)
    app.mount(assets.ADDRESS, assets.Assets())

    for kind in (Refusal, HTTPException, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(kind, threaded(explain))
    if not state.settings.in_browser:
        app.add_middleware(Guard, lan=state.settings.lan)
    app.add_middleware(_RequestScope, in_browser=state.settings.in_browser)
    return app
