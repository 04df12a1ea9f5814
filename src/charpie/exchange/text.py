"""From the bytes of a file to its text and its lines."""

import re
from typing import NamedTuple

from charpie.engine.events import Refusal

# By the name that a user gives to choose one. Excel saves CSV files in all five.
ENCODINGS = {
    "utf-8": "utf-8",
    "utf-16": "utf-16",
    "windows-1252": "cp1252",
    "ms-dos": "cp850",
    "macintosh": "mac_roman",
}
# ftfy's names for them.
_GUESSED = {
    "utf-8-variants": "utf-8",
    "sloppy-windows-1252": "windows-1252",
    "macroman": "macintosh",
}
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")
_LINE_END = re.compile(r"\r\n|\r|\n")


class Text(NamedTuple):
    """`encoding` is one of `ENCODINGS`."""

    text: str
    encoding: str


def read_text(content: bytes, encoding: str | None = None) -> Text:
    """The text of a file, in the given encoding or else the one that ftfy finds."""
    if encoding and encoding not in ENCODINGS:
        raise Refusal("unknown-encoding", text=encoding, names=tuple(ENCODINGS))
    refusal = Refusal("not-in-encoding", name=encoding) if encoding else Refusal("not-text")
    try:
        text, name = (
            (content.decode(ENCODINGS[encoding]), encoding) if encoding else _guess(content)
        )
    except UnicodeDecodeError:
        raise refusal from None
    if _NOT_TEXT.search(text):
        raise refusal
    return Text(text.removeprefix("\ufeff"), _GUESSED.get(name, name))


def _guess(content: bytes) -> tuple[str, str]:
    # There is nothing to guess, and loading ftfy would add a fifth to a one-line run.
    if content.isascii():
        return content.decode(), "utf-8"
    from ftfy import guess_bytes

    return guess_bytes(content)


def split_lines(text: str) -> list[str]:
    """Lines as an editor numbers them: `str.splitlines` also cuts at form feeds and the like."""
    return _LINE_END.split(text)
