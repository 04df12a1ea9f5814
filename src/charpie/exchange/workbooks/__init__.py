"""Reading `.xlsx`, `.ods` and `.xls` workbooks, each in one pass.

xlrd reads `.xls`. The other two are zipped XML, of which only the cells are read. No library does
that well enough: calamine gives 1 for 100% and fills a sheet's whole rectangle, and openpyxl
refuses a sound file for a font or a filter.
"""

import io
from zipfile import ZipFile

from defusedxml import DefusedXmlException

from charpie.engine.events import Refusal
from charpie.exchange import limits
from charpie.exchange.grid import Grid, check_cells
from charpie.exchange.workbooks import ods, xls, xlsx
from charpie.exchange.workbooks.book import Book

_TAGS_OF_A_CELL = 6
_CELL_TAGS = (b"<c ", b"<c>", b":c ", b"<table:table-cell")


def read_workbook(content: bytes) -> list[Grid]:
    """Each sheet, in order. A hidden one has no rows."""
    book = Book()
    try:
        if content.startswith(b"PK"):
            with ZipFile(io.BytesIO(content)) as archive:
                _check_size(archive)
                (ods if "content.xml" in archive.namelist() else xlsx).read(archive, book)
        else:
            xls.read(content, book)
    except Refusal:
        raise
    except DefusedXmlException:
        raise Refusal("workbook-expands") from None
    except Exception:
        # A damaged workbook fails in any way.
        raise Refusal("workbook-unreadable") from None
    if not book.sheets:
        raise Refusal("workbook-unreadable")
    return book.grids()


def _check_size(archive: ZipFile) -> None:
    """Counting tags takes no time, so a file past the limits is refused before it is parsed."""
    # Reading a part fails if it is longer than it declares.
    if sum(part.file_size for part in archive.infolist()) > limits.WORKBOOK_UNZIPPED:
        raise Refusal("workbook-expands")
    others = 0
    for part in archive.infolist():
        source = archive.read(part)
        check_cells(cells := sum(map(source.count, _CELL_TAGS)))
        others += max(source.count(b"<") - _TAGS_OF_A_CELL * cells, 0)
    if others > limits.TAGS_BESIDE_CELLS:
        raise Refusal("workbook-expands")
