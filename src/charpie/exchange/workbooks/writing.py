"""Writing an `.xlsx` workbook."""

import io
import re
from contextlib import suppress
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from charpie.exchange.grid import Rows, Value

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def _escaped(text: str) -> str:
    """In a workbook `_x0041_` stands for A, unless its first `_` is written so itself."""
    return _NOT_IN_XML.sub("\ufffd", re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text))


def write_workbook(rows: Rows, title: str) -> bytes:
    """One sheet, whose first row is its header. Text is never taken for a formula."""
    book = Workbook(write_only=True)
    sheet = book.create_sheet(title)
    sheet.freeze_panes = "B2"
    for column, header in enumerate(rows[0], 1):
        width = 28 if column == 1 else max(len(str(header)) + 3, 12)
        sheet.column_dimensions[get_column_letter(column)].width = width
    saved = io.BytesIO()
    try:
        for number, row in enumerate(rows):
            sheet.append([_cell(sheet, value, bold=not number) for value in row])
        sheet.close()
        book.save(saved)
    except OSError:
        # The sheet goes through a temporary file. Left open, it prints a traceback at exit.
        with suppress(Exception):
            sheet.close()
        raise
    return saved.getvalue()


def _cell(sheet: Any, value: Value, *, bold: bool) -> Any:
    if not isinstance(value, str):
        return value
    cell = WriteOnlyCell(sheet, _escaped(value))
    cell.data_type = "s"
    cell.quotePrefix = value.startswith(("=", "+", "-", "@", "'"))
    if bold:
        cell.font = Font(bold=True)
    return cell
