"""The cells of an `.xls` file."""

import io
from typing import Any

import xlrd

from charpie.exchange.grid import Dated, Uncomputed
from charpie.exchange.workbooks.book import Book, is_percent, number, typed


def read(content: bytes, book: Book) -> None:
    def text(cell: Any) -> str:
        match cell.ctype:
            case xlrd.XL_CELL_NUMBER:
                shown = source.format_map[source.xf_list[cell.xf_index].format_key].format_str
                return number(cell.value, percent=is_percent(shown or ""))
            case xlrd.XL_CELL_DATE:
                return Dated(xlrd.xldate_as_datetime(cell.value, source.datemode))
            case xlrd.XL_CELL_BOOLEAN:
                return str(bool(cell.value))
            case xlrd.XL_CELL_ERROR:
                return Uncomputed(xlrd.error_text_from_code[cell.value])
        return typed(cell.value)

    options = {"formatting_info": True, "ragged_rows": True, "on_demand": True}
    with xlrd.open_workbook(file_contents=content, logfile=io.StringIO(), **options) as source:
        for sheet in source:
            book.begin_sheet(sheet.name)
            if not sheet.visibility:
                for row, cells in enumerate(sheet.get_rows()):
                    for column, cell in enumerate(cells):
                        book.put(row, column, text(cell))
                for top, bottom, left, right in sheet.merged_cells:
                    book.merge(range(top, bottom), range(left, right))
            source.unload_sheet(sheet.name)
