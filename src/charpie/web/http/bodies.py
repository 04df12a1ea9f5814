"""Reading a request's body, within its limit and only once its sender is known."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

import msgspec
from starlette.datastructures import FormData
from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import Request
from starlette.types import Message, Receive, Scope, Send

from charpie.web.http import limits
from charpie.web.http.errors import Rejected

T = TypeVar("T")


async def _limited(request: Request, most: int, read: Callable[[Request], Awaitable[T]]) -> T:
    """Starlette counts the bytes. Around a whole route, it would refuse in plain English."""
    results = []

    async def reader(scope: Scope, receive: Receive, send: Send) -> None:
        results.append(await read(Request(scope, receive)))

    async def refuse(message: Message) -> None:
        raise Rejected(413, "too-large", limit=most // 1_024)

    await RequestBodyLimitMiddleware(reader, most)(request.scope, request.receive, refuse)
    return results[0]


async def read_json(request: Request, kind: type[T]) -> T:
    body = await _limited(request, limits.JSON_BYTES, Request.body)
    try:
        return msgspec.json.decode(body, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Rejected(422, "bad-json", problem=str(error)[:200]) from None


async def read_form(request: Request, most: int = limits.FORM_BYTES, files: int = 0) -> FormData:
    return await _limited(request, most, partial(_form, most=most, files=files))


async def _form(request: Request, most: int, files: int) -> FormData:
    if not request.headers.get("content-type", "").startswith("multipart/form-data"):
        return await request.form(max_files=0, max_fields=limits.FORM_FIELDS)
    parser = MultiPartParser(
        request.headers, request.stream(), max_files=files, max_fields=limits.FORM_FIELDS
    )
    # A file is read whole anyway, and spilling it to the disk would take a thread.
    parser.spool_max_size = most
    try:
        return await parser.parse()
    except MultiPartException:
        raise Rejected(400, "bad-request") from None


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
