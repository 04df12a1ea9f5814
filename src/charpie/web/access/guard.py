"""What every request passes first: its Host and Origin; and what every response carries."""

import re
import socket
from ipaddress import ip_address

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from charpie.web.failures import explain
from charpie.web.http.errors import Rejected

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_HOST = re.compile(r"(?:\[(?P<v6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9._-]+))(?::\d{1,5})?")


def is_our_host(header: str, *, lan: bool) -> bool:
    """A site can point its own name at this machine; it cannot do so with an address."""
    found = _HOST.fullmatch(header.lower())
    if found is None:
        return False
    host = found["v6"] or found["name"]
    try:
        return ip_address(host).is_loopback or lan
    except ValueError:
        own = socket.gethostname().lower().removesuffix(".local")
        return host == "localhost" or (lan and host in (own, f"{own}.local"))


class Guard:
    def __init__(self, app: ASGIApp, *, lan: bool) -> None:
        self._app = app
        self._lan = lan

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        app = self._app
        if scope["type"] == "http" and (rejected := self._check(Headers(scope=scope))):
            app = explain(Request(scope), rejected)
        await app(scope, receive, send_with_headers)

    def _check(self, headers: Headers) -> Rejected | None:
        host = headers.get("host", "").lower()
        if not is_our_host(host, lan=self._lan):
            return Rejected(400, "wrong-host")
        if headers.get("origin", f"http://{host}") not in (f"http://{host}", f"https://{host}"):
            return Rejected(403, "wrong-origin")
        return None
