"""The language of a request."""

from contextlib import suppress

from babel import negotiate_locale
from starlette.requests import Request

from charpie.engine.text.catalog import LANGUAGES
from charpie.web.state import state_of


def language_of(request: Request) -> str:
    """The one chosen on the page, else the browser's, else that of whoever started the server."""
    weights = {}
    for item in request.headers.get("accept-language", "").lower().split(","):
        tag, _, weight = item.replace(" ", "").partition(";q=")
        with suppress(ValueError):
            weights[tag] = float(weight or 1)
    wanted = [request.cookies.get("charpie-lang", ""), *sorted(weights, key=lambda t: -weights[t])]
    found = negotiate_locale(wanted, LANGUAGES, sep="-", aliases={})
    return found.lower() if found else state_of(request).settings.lang
