"""The cells of an `.ods` file."""

from itertools import product
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from defusedxml.ElementTree import iterparse

from charpie.exchange.grid import Dated, Uncomputed
from charpie.exchange.workbooks.book import Book, number, typed

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
_LIBREOFFICE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}
_MOST_SPACES = 100


def read(archive: ZipFile, book: Book) -> None:
    hidden_styles, is_shown, top = set(), False, 0
    merged: list[tuple[range, range]] = []
    with archive.open("content.xml") as source:
        for event, element in iterparse(source, ("start", "end")):
            if element.tag == f"{_TABLE}table":
                if event == "start":
                    book.begin_sheet(element.get(f"{_TABLE}name", ""))
                    is_shown, top = element.get(f"{_TABLE}style-name") not in hidden_styles, 0
                while merged:
                    book.merge(*merged.pop())
            elif event == "end" and element.tag == f"{_TABLE}table-row":
                rows = range(top, top := top + _count(element, "rows-repeated"))
                merged += _read_row(element, rows, book) if is_shown else []
                element.clear()
            elif event == "end" and element.tag == f"{_STYLE}style" and _hides(element):
                hidden_styles.add(element.get(f"{_STYLE}name"))


def _hides(style: Element) -> bool:
    return any(each.get(f"{_TABLE}display") == "false" for each in style)


def _read_row(row: Element, rows: range, book: Book) -> list[tuple[range, range]]:
    """Gives the merged cells that begin in it."""
    merged, left = [], 0
    for cell in row:
        columns = range(left, left := left + _count(cell, "columns-repeated"))
        if cell.tag == f"{_TABLE}table-cell" and (text := _shown(cell)):
            # The far corner first, so that a cell repeated past the limits is refused at once.
            book.put(rows[-1], columns[-1], text)
            for place in product(rows, columns):
                book.put(*place, text)
            height, width = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
            if height * width > 1:
                top, start = rows[0], columns[0]
                merged.append((range(top, top + height), range(start, start + width)))
    return merged


def _count(element: Element, what: str) -> int:
    return max(int(element.get(f"{_TABLE}number-{what}", 1)), 1)


def _shown(cell: Element) -> str:
    kind = cell.get(f"{_OFFICE}value-type")
    lines = cell.findall(f"{_TEXT}p")
    text = "\n".join(map(_text, lines))
    if cell.get(f"{_LIBREOFFICE}value-type") == "error":
        return Uncomputed(text)
    match kind:
        case "float" | "currency" | "percentage" if value := cell.get(f"{_OFFICE}value"):
            return number(float(value), percent=kind == "percentage")
        case "date" | "time":
            return Dated(text or cell.get(f"{_OFFICE}{kind}-value"))
        case "boolean":
            return str(cell.get(f"{_OFFICE}boolean-value") == "true")
        case None if not lines and (formula := cell.get(f"{_TABLE}formula")):
            return Uncomputed(formula.removeprefix("of:"))
    return typed(text or cell.get(f"{_OFFICE}string-value", ""))


def _text(element: Element) -> str:
    if space := _SPACES.get(element.tag):
        return space * min(int(element.get(f"{_TEXT}c", 1)), _MOST_SPACES)
    return (element.text or "") + "".join(_text(each) + (each.tail or "") for each in element)
