"""Reading a request's body, within its limit and only once its sender is known."""

from typing import TypeVar

import msgspec
from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.types import Message

from charpie.web.http import limits
from charpie.web.http.errors import Rejected

T = TypeVar("T")


def _limited(request: Request, most: int) -> Request:
    """A body sent in chunks announces no length, so it is counted as it comes."""
    too_large = Rejected(413, "too-large", limit=most // 1_024)
    announced = request.headers.get("content-length", "")
    if announced.isdecimal() and int(announced) > most:
        raise too_large
    received = 0

    async def receive() -> Message:
        nonlocal received
        message = await request.receive()
        received += len(message.get("body", b""))
        if received > most:
            raise too_large
        return message

    return Request(request.scope, receive)


async def read_json(request: Request, kind: type[T]) -> T:
    body = await _limited(request, limits.JSON_BYTES).body()
    try:
        return msgspec.json.decode(body, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Rejected(422, "bad-json", problem=str(error)[:200]) from None


async def read_form(request: Request, most: int = limits.FORM_BYTES, files: int = 0) -> FormData:
    return await _limited(request, most).form(max_files=files, max_fields=limits.FORM_FIELDS)


class Fields:
    """A form's or a query's text, without the spaces around it."""

    def __init__(self, items: list[tuple[str, object]]) -> None:
        self._values: dict[str, list[str]] = {}
        for name, value in items:
            if isinstance(value, str):
                self._values.setdefault(name, []).append(value.strip())

    def __getitem__(self, name: str) -> str:
        """The last value that is not empty: a number pad comes after the field that it fills."""
        return next(filter(None, reversed(self.all(name))), "")

    def __contains__(self, name: str) -> bool:
        return name in self._values

    def all(self, name: str) -> list[str]:
        return self._values.get(name, [])

    def number(self, name: str, default: int | None = None) -> int:
        text = self[name]
        if text.isascii() and text.isdecimal() and len(text) < 16:
            return int(text)
        if text or default is None:
            raise Rejected(422, "bad-request")
        return default


async def read_fields(request: Request) -> Fields:
    source = await read_form(request) if request.method == "POST" else request.query_params
    return Fields(list(source.multi_items()))
