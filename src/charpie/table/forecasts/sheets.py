"""Figures as CSV, the way that the reader's spreadsheet opens them."""

import csv
import io
from collections.abc import Iterable, Sequence

Cell = str | float | None
_STARTS_A_FORMULA = tuple("=+-@\t\r")


def as_csv(rows: Iterable[Sequence[Cell]], lang: str) -> str:
    """In French, with semicolons and decimal commas."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if lang == "fr" else ",", lineterminator="\n")
    writer.writerows([_cell(cell, lang) for cell in row] for row in rows)
    return text.getvalue().removesuffix("\n")


def _cell(cell: Cell, lang: str) -> str:
    if cell is None or isinstance(cell, str):
        return f"'{cell}" if cell and cell.startswith(_STARTS_A_FORMULA) else cell or ""
    number = f"{cell:.12g}"
    return number.replace(".", ",") if lang == "fr" else number
