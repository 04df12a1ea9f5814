"""A workbook's cells as text, whatever its format."""

import re
from functools import lru_cache

from charpie.engine.events import Refusal
from charpie.exchange import limits
from charpie.exchange.delimited import unguarded
from charpie.exchange.grid import Grid, Wide, check_cells


class Book:
    """Filled a sheet after another, and refused as soon as it passes a limit."""

    def __init__(self) -> None:
        self.sheets: list[tuple[str, list[list[str]]]] = []
        self._rows: list[list[str]] = []
        self._width = self._earlier_cells = self._merged = 0

    def begin_sheet(self, name: str) -> None:
        if len(self.sheets) == limits.SHEETS:
            raise Refusal("workbook-expands")
        self._earlier_cells += len(self._rows) * self._width
        self._rows, self._width = [], 0
        self.sheets.append((name, self._rows))

    def put(self, row: int, column: int, text: str) -> None:
        """Rows and columns count from 0."""
        if min(row, column) < 0:
            raise ValueError("no such cell")
        if not text:
            return
        if row >= len(self._rows) or column >= self._width:
            self._width = max(self._width, column + 1)
            check_cells(self._earlier_cells + max(len(self._rows), row + 1) * self._width)
            self._rows += [[] for _ in range(len(self._rows), row + 1)]
        cells = self._rows[row]
        cells += [""] * (column + 1 - len(cells))
        cells[column] = text

    def merge(self, rows: range, columns: range) -> None:
        """Once the sheet is filled. A value merged down a column is that of each row."""
        merged = self._rows[rows.start : rows.stop]
        if merged and columns.start < len(merged[0]):
            check_cells(self._merged + len(merged))
            self._merged += len(merged)
            text = merged[0][columns.start]
            for row in rows[: len(merged)]:
                is_wide = len(columns) > 1 and type(text) is str
                self.put(row, columns.start, Wide(text) if is_wide else text)

    def grids(self) -> list[Grid]:
        return [Grid(rows, name if len(self.sheets) > 1 else "") for name, rows in self.sheets]


@lru_cache(maxsize=256)
def is_percent(number_format: str) -> bool:
    return "%" in re.sub(r'"[^"]*"|\[[^]]*\]|[\\_*].', "", number_format)


def number(value: float, *, percent: bool = False) -> str:
    return f"{value * 100:.12g}%" if percent else f"{value:.12g}"


def typed(text: str) -> str:
    """One of our CSV files, saved as a workbook, still has its apostrophes."""
    return unguarded(text) if text.startswith("'") else text
