"""Text, however an editor or a spreadsheet saved it."""

import codecs
import re

from charpie.engine.events import Refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# An accent or a curly quote in UTF-8. Read as Windows-1252 it is "Ã©", which nobody types.
_SURELY_UTF8 = re.compile(rb"\xc3[\x80-\xbf]|\xe2\x80[\x80-\xbf]")
_LINE_END = re.compile(r"\r\n|\r|\n")


def decode(content: bytes) -> str:
    """UTF-8 or UTF-16, with or without a mark, or Windows-1252; else `Refusal`."""
    for encoding in _encodings(content):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise Refusal("not-text")


def _encodings(content: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return (encoding,)
    head = content[:2_000]
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) // 4:
        return ("utf-16-be" if even > odd else "utf-16-le",)
    return ("utf-8",) if _SURELY_UTF8.search(content) else ("utf-8", "cp1252")


def split_lines(text: str) -> list[str]:
    """Lines as an editor numbers them: `str.splitlines` also cuts at form feeds and the like."""
    return _LINE_END.split(text)
