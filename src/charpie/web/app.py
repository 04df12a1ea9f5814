"""The application: its routes, behind its guard."""

import mimetypes
from pathlib import Path

from fastapi import APIRouter, FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.staticfiles import StaticFiles

from charpie import __version__
from charpie.engine.events import Refusal
from charpie.web import api
from charpie.web.failures import explain
from charpie.web.guard import Guard
from charpie.web.house import House
from charpie.web.pages import files, forecasts, home, play, rules, seats, table

_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(house: House) -> FastAPI:
    # FastAPI's own documentation pages load their scripts from the internet.
    app = FastAPI(title="Charpie", version=__version__, docs_url=None, redoc_url=None)
    app.state.house = house
    app.include_router(api.router)
    app.openapi()["components"]["schemas"] = api.SCHEMAS

    pages = APIRouter(include_in_schema=False)
    pages.include_router(home.router)
    for part in (table, play, forecasts, seats, rules, files):
        pages.include_router(part.router, prefix="/c/{name}/{place}")
    app.include_router(pages)
    # Windows takes these from its registry, where other programs leave wrong ones.
    for ending, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, ending)
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))

    for kind in (Refusal, HTTPException, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(kind, explain)
    app.add_middleware(Guard, lan=house.settings.lan)
    return app
