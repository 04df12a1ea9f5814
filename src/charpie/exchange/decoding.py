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
# Excel also offers "CSV (MS-DOS)" and "CSV (Macintosh)", whose accents Windows-1252 reads so.
_OLDER = ("cp850", "mac_roman")
_GARBLED = re.compile(r"[a-z][‚ƒŠŽ]|[A-Za-z][‚ƒ†‡ˆ‰][a-z]|ƒ[a-z]")
_FRENCH = frozenset("àâäçéèêëîïôöùûüÿœæÀÂÇÉÈÊÎÔŒáíóúñ’«»°…\xa0")
_LINE_END = re.compile(r"\r\n|\r|\n")


def decode(content: bytes) -> str:
    """UTF-8 or UTF-16, with or without a mark, or a French code page; else `Refusal`."""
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
    if content.isascii() or _SURELY_UTF8.search(content):
        return ("utf-8",)
    return ("utf-8", _code_page(content))


def _code_page(content: bytes) -> str:
    """Windows-1252, unless it gives nonsense where another gives nothing but French."""
    text = content.decode("cp1252", "replace")
    if "\ufffd" not in text and not _GARBLED.search(text):
        return "cp1252"
    accents = bytes(byte for byte in set(content) if byte > 0x7F)
    fitting = [page for page in _OLDER if _FRENCH.issuperset(accents.decode(page))]
    return max(fitting, key=lambda page: _commonest(content.decode(page)), default="cp1252")


def _commonest(text: str) -> int:
    return text.count("é") + text.count("è")


def split_lines(text: str) -> list[str]:
    """Lines as an editor numbers them: `str.splitlines` also cuts at form feeds and the like."""
    return _LINE_END.split(text)
