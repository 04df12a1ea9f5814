"""A request that failed, in words: JSON for a bot, a message or a whole page for a browser."""

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, Response

from charpie.engine import Refusal
from charpie.engine.text.catalog import catalog
from charpie.table import StorageError
from charpie.web.http.errors import Rejected
from charpie.web.language import language_of
from charpie.web.render import render
from charpie.web.urls import GM_PLACE, is_api
from charpie.web.wording import on_the_page

_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}
_CODES = {404: "not-found", 405: "wrong-method"}


def _refusal(error: Exception, *, for_a_bot: bool) -> tuple[int, Refusal]:
    match error:
        case Rejected():
            return error.status, error
        case StorageError():
            return 503, error
        case Refusal():
            return 422, error
        case HTTPException():
            code = _CODES.get(error.status_code, "bad-request")
            return error.status_code, Rejected(error.status_code, code)
        case RequestValidationError() if for_a_bot:
            first = error.errors()[0]
            name, problem = str(first["loc"][-1]), first["msg"]
            refusal = Rejected(422, "bad-parameter", name=name, problem=problem)
            refusal.code = "bad-request"
            return 422, refusal
        case ClientDisconnect():
            return 400, Rejected(400, "bad-request")
    return 422, Rejected(422, "bad-request")


def explain(request: Request, error: Exception) -> Response:
    status, refusal = _refusal(error, for_a_bot=is_api(request.scope))
    # Once someone is seated, a message may name their game's terms and characters.
    caller = getattr(request.state, "caller", None)
    say = catalog(language_of(request))
    message = (caller.last_view() if caller else say).text(refusal.message)
    headers = _HEADERS.get(status)
    if is_api(request.scope):
        body = {"ok": False, "error": {"code": refusal.code, "message": message}}
        return JSONResponse(body, status, headers)
    if caller:
        message = on_the_page(caller.last_view(), refusal.message, message)
    template = "refusal.html" if "charpie-fetch" in request.headers else "door.html"
    values = {"message": message, "status": status}
    if refusal.code == "campaign-damaged" and (place := request.path_params.get("place")):
        # The first page knows only of damage that keeps a file from opening.
        to_salvage = request.path_params["name"] if place == GM_PLACE else ""
        values |= {"message": say("web-damaged"), "to_salvage": to_salvage}
    elif refusal.code == "campaign-damaged" and request.url.path.endswith("/restore"):
        values |= {"backup_to_salvage": True}
    return HTMLResponse(render(template, say, **values), status, headers)
