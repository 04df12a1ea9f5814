"""`.xlsx` workbooks."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, closing
from functools import cache
from typing import Any
from zipfile import ZipFile

from defusedxml import DefusedXmlException
from openpyxl import Workbook, load_workbook
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter, range_boundaries

from charpie.engine.events import Refusal
from charpie.exchange import limits
from charpie.exchange.delimited import unguarded
from charpie.exchange.grid import Dated, Grid, Rows, Uncomputed, Wide, check_cells

_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})"')
_CELL = re.compile(rb"<(?:\w+:)?c[ >/]")
_FAR_ROW = re.compile(rb'row r="[0-9]{8}')
_SHEET_PART = re.compile(r"xl/worksheets/[^/]*\.xml")
_TAGS_OF_A_CELL = 6
_LAST_ROW = 1_048_576


def read_workbook(content: bytes) -> list[Grid]:
    """Each sheet, in order. A hidden one has no rows."""
    try:
        with ZipFile(io.BytesIO(content)) as archive, warnings.catch_warnings():
            # openpyxl warns of each feature that it would drop on saving.
            warnings.simplefilter("ignore")
            _check_expansion(archive)
            return list(_sheets(content, archive))
    except Refusal:
        raise
    except Exception as error:
        # A damaged workbook fails in openpyxl, zipfile, zlib or the XML parser, in any way.
        expands = any(isinstance(each, DefusedXmlException) for each in (error, error.__cause__))
        raise Refusal("workbook-expands" if expands else "workbook-unreadable") from None


def _check_expansion(archive: ZipFile) -> None:
    """Reading a part stops at the size that it declares, so the declared sizes can be trusted."""
    parts = archive.infolist()
    if "[Content_Types].xml" not in archive.namelist():
        raise Refusal("workbook-other-format")
    if sum(part.file_size for part in parts) > limits.WORKBOOK_UNZIPPED:
        raise Refusal("workbook-expands")
    tags = cells = 0
    for part in parts:
        source = archive.read(part)
        if _FAR_ROW.search(source):
            raise Refusal("workbook-expands")
        own = len(_CELL.findall(source)) if _SHEET_PART.fullmatch(part.filename) else 0
        tags += max(source.count(b"<") - _TAGS_OF_A_CELL * own, 0)
        cells += own
    if tags > limits.TAGS_BESIDE_CELLS:
        raise Refusal("workbook-expands")
    check_cells(cells)


def _sheets(content: bytes, archive: ZipFile) -> Iterator[Grid]:
    with ExitStack() as stack:

        @cache
        def book(*, results: bool) -> Workbook:
            source = io.BytesIO(content)
            opened = load_workbook(source, read_only=True, data_only=results, keep_links=False)
            return stack.enter_context(closing(opened))

        sheets: list[Any] = book(results=True).worksheets
        if len(sheets) > limits.SHEETS:
            raise Refusal("workbook-expands")
        cells = length = 0
        for sheet in sheets:
            title = sheet.title if len(sheets) > 1 else ""
            if sheet.sheet_state != "visible":
                yield Grid([], title)
                continue
            rows = [[_text(cell) for cell in row] for row in _cells(sheet)]
            check_cells(cells := cells + sum(map(len, rows)))
            # A stray format on the very last row is common enough, but not on every sheet.
            if (length := length + len(rows)) > 3 * _LAST_ROW:
                raise Refusal("workbook-expands")
            source = archive.read(sheet._worksheet_path)
            if _FORMULA.search(source):
                _mark_uncomputed(rows, book(results=False)[sheet.title], sheet)
            _fill_merged(rows, source)
            yield Grid(rows, title)


def _cells(sheet: Any) -> Iterator[Any]:
    # Many programs declare a wrong size, to which openpyxl would cut or pad the sheet.
    sheet.reset_dimensions()
    count = 0
    for number, row in enumerate(sheet.iter_rows(), 1):
        check_cells(count := count + len(row))
        if number > _LAST_ROW:
            raise Refusal("workbook-expands")
        yield row


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "e":
        return Uncomputed(value)
    if cell.is_date:
        return Dated(str(value).removesuffix(" 00:00:00"))
    # One of our CSV files, saved as a workbook, still has its apostrophes.
    if isinstance(value, str) and value.startswith("'") and not cell.style_array.quotePrefix:
        value = unguarded(value)
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value).replace("_x000D_", "")
    if "%" in re.sub(r'"[^"]*"|\\.', "", cell.number_format):
        return f"{value * 100:.12g}%"
    return f"{value:.12g}"


def _mark_uncomputed(rows: list[list[str]], formulas: Any, results: Any) -> None:
    """A formula saved without its result would pass for an empty cell."""
    for row, written, computed in zip(rows, _cells(formulas), _cells(results), strict=True):
        for column, (formula, result) in enumerate(zip(written, computed, strict=True)):
            # A result that is empty text has the type "str".
            if formula.data_type == "f" and result.value is None and result.data_type == "n":
                row[column] = Uncomputed(formula.value)


def _fill_merged(rows: list[list[str]], source: bytes) -> None:
    """A value merged down a column is that of each row."""
    filled = 0
    for merged in _MERGED.findall(source):
        bounds: Any = range_boundaries(merged.decode())
        column, top, right, bottom = bounds
        if top <= len(rows) and column <= len(rows[top - 1]):
            if right > column and type(value := rows[top - 1][column - 1]) is str:
                rows[top - 1][column - 1] = Wide(value)
            for row in rows[top:bottom]:
                check_cells(filled := filled + column)
                row += [""] * (column - len(row))
                row[column - 1] = rows[top - 1][column - 1]


def write_workbook(rows: Rows, title: str) -> bytes:
    """One sheet, whose first row is its header. Text is never taken for a formula."""
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title, "B2"
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            if value is not None:
                cell = sheet.cell(number, column, value)
                if isinstance(value, str):
                    cell.data_type = "s"
                    cell.quotePrefix = value.startswith(("=", "+", "-", "@", "'"))
    for column, header in enumerate(rows[0], 1):
        sheet.cell(1, column).font = Font(bold=True)
        width = 24 if column == 1 else max(len(str(header)) + 3, 12)
        sheet.column_dimensions[get_column_letter(column)].width = width
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()
