"""Cells in rows, as a CSV file or a workbook's sheet holds them."""

from collections.abc import Sequence
from itertools import zip_longest

from msgspec import Struct

from charpie.engine.events import Msg, Refusal, msg
from charpie.exchange import limits

Value = str | int | None
Rows = Sequence[Sequence[Value]]


class Uncomputed(str):
    """A formula that was saved without its result, or whose result is an error."""


class Dated(str):
    """A date or a time, which is what a spreadsheet makes of `1/2`."""


class Wide(str):
    """A cell merged over several columns."""


class Grid(Struct, frozen=True):
    """Rows of text, blank ones included, so that a place is the one that a spreadsheet shows.

    In `typed` text, unlike a sheet, a stray separator shifts the cells after it.
    """

    rows: Sequence[Sequence[str]]
    sheet: str = ""
    typed: bool = False
    flipped: bool = False

    def flip(self) -> "Grid":
        """The same cells, with columns for rows."""
        check_cells(len(self.rows) * max(map(len, self.rows), default=0))
        columns = list(zip_longest(*self.rows, fillvalue=""))
        return Grid(columns, self.sheet, flipped=not self.flipped)

    def column(self, column: int) -> Msg:
        """Where a field is, in the file as it was saved."""
        return _row(column) if self.flipped else _column(column)

    def place(self, row: int, column: int | None = None) -> tuple[Msg, ...]:
        parts = [_column(row) if self.flipped else _row(row)]
        if column is not None:
            parts.insert(not self.flipped, self.column(column))
        return (msg("place-sheet", name=self.sheet), *parts) if self.sheet else tuple(parts)


def check_cells(count: int) -> None:
    if count > limits.CELLS:
        raise Refusal("too-many-cells", limit=limits.CELLS)


def _row(index: int) -> Msg:
    return msg("place-row", number=index + 1)


def _column(index: int) -> Msg:
    letters, left = "", index + 1
    while left:
        left, letter = divmod(left - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return msg("place-column", letters=letters)
