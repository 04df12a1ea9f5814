"""The cells of an `.xlsx` file. Namespaces are ignored, since Strict Open XML has its own."""

import posixpath
from typing import NamedTuple
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from defusedxml.ElementTree import fromstring, iterparse
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils import coordinate_to_tuple, range_boundaries
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel
from openpyxl.utils.escape import unescape

from charpie.exchange.grid import Dated, Uncomputed
from charpie.exchange.workbooks.book import Book, is_percent, number, typed

_TRUE = ("1", "true")


class _Style(NamedTuple):
    """In a cell that `is_quoted`, a first apostrophe is part of the text."""

    is_percent: bool = False
    is_date: bool = False
    is_quoted: bool = False


class _Link(NamedTuple):
    kind: str
    part: str


def read(archive: ZipFile, book: Book) -> None:
    main = dict(_links(archive, "").values())["officeDocument"]
    links, workbook = _links(archive, main), fromstring(archive.read(main))
    cells = _Cells(archive, dict(links.values()), workbook)
    for sheet in workbook.iterfind("{*}sheets/{*}sheet"):
        link = next((links.get(id) for key, id in sheet.items() if key.endswith("}id")), None)
        if link and link.kind == "worksheet":
            book.begin_sheet(sheet.get("name", ""))
            if sheet.get("state", "visible") == "visible":
                _read_sheet(archive, link.part, cells, book)


def _links(archive: ZipFile, part: str) -> dict[str, _Link]:
    """The parts that one refers to, by id. Their names have no letter case."""
    folder, name = posixpath.split(part.replace("\\", "/"))
    parts = {each.lower().replace("\\", "/"): each for each in archive.namelist()}
    links, listing = {}, posixpath.join(folder, "_rels", f"{name}.rels")
    for link in fromstring(archive.read(parts[listing.lower()])):
        target = posixpath.join(folder, link.attrib["Target"].replace("\\", "/"))
        target = posixpath.normpath(target).lstrip("/")
        kind = posixpath.basename(link.attrib["Type"])
        if target.lower() in parts or kind == "worksheet":
            links[link.attrib["Id"]] = _Link(kind, parts[target.lower()])
    return links


class _Cells:
    """What the cells of every sheet refer to: texts, styles, and the day that dates count from."""

    def __init__(self, archive: ZipFile, parts: dict[str, str], workbook: Element) -> None:
        texts, styles = (
            fromstring(archive.read(parts[kind])) if kind in parts else Element(kind)
            for kind in ("sharedStrings", "styles")
        )
        self._texts = [_text(each) for each in texts.iterfind("{*}si")]
        formats = {str(id): code for id, code in BUILTIN_FORMATS.items()}
        for each in styles.iterfind("{*}numFmts/{*}numFmt"):
            formats[each.attrib["numFmtId"]] = each.get("formatCode", "")
        self._styles = {}
        for id, each in enumerate(styles.iterfind("{*}cellXfs/{*}xf")):
            code, is_quoted = formats.get(each.get("numFmtId", ""), ""), each.get("quotePrefix")
            self._styles[str(id)] = _Style(
                is_percent(code), is_date_format(code), is_quoted in _TRUE
            )
        is_mac = any(each.get("date1904") in _TRUE for each in workbook)
        self._epoch = MAC_EPOCH if is_mac else WINDOWS_EPOCH

    def shown(self, cell: Element) -> str:
        parts = {_name(each): each for each in cell}
        value = (parts["v"].text or "") if "v" in parts else ""
        style = self._styles.get(cell.get("s", "0"), _Style())
        match cell.get("t", "n"):
            case "inlineStr" if "is" in parts:
                text = _text(parts["is"])
            case "str" if "v" in parts:
                text = unescape(value)
            case _ if not value:
                return Uncomputed(f"={parts['f'].text or ''}") if "f" in parts else ""
            case "s":
                text = self._texts[int(value)]
            case "b":
                return str(value in _TRUE)
            case "e":
                return Uncomputed(value)
            case "d":
                return Dated(value)
            case _:
                return self._number(float(value), style)
        return text if style.is_quoted else typed(text)

    def _number(self, value: float, style: _Style) -> str:
        if not style.is_date:
            return number(value, percent=style.is_percent)
        try:
            return Dated(from_excel(value, self._epoch))
        except (OverflowError, ValueError):
            return Dated(number(value))


def _read_sheet(archive: ZipFile, part: str, cells: _Cells, book: Book) -> None:
    row = 0
    with archive.open(part) as source:
        for _, element in iterparse(source):
            if (name := _name(element)) == "row":
                row, column = int(element.get("r", row + 1)), 0
                for cell in element.iterfind("{*}c"):
                    place = cell.get("r")
                    row, column = coordinate_to_tuple(place) if place else (row, column + 1)
                    book.put(row - 1, column - 1, cells.shown(cell))
                element.clear()
            elif name == "mergeCell":
                left, top, right, bottom = range_boundaries(element.attrib["ref"])
                if left and top and right and bottom:
                    book.merge(range(top - 1, bottom), range(left - 1, right))


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _text(string: Element) -> str:
    """Plain, or in runs that each have their font."""
    runs = (*string.iterfind("{*}t"), *string.iterfind("{*}r/{*}t"))
    return unescape("".join(run.text or "" for run in runs))
