"""CSV and its kin."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice

from charpie.engine.events import Refusal
from charpie.engine.text.catalog import decimal_mark
from charpie.exchange.grid import Grid, Rows, check_cells

Cell = str | float | None

SEPARATORS = ";\t,|"
_ROWS_TRIED = 200
_CHARACTERS_TRIED = 100_000
_DECLARED = re.compile(r'"?sep=([^\w\r\n"])"?[;,\t]*(?:\r\n|\r|\n)', re.IGNORECASE)
# A spreadsheet takes these for the start of a formula, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[-=+@]")
_LINE_END = re.compile(r"[\r\n]")
_END = "\uffff"


def beginnings(text: str) -> dict[str, Grid]:
    """The first rows, cut at each separator that the file might have."""
    declared = _DECLARED.match(text)
    tried = {}
    for separator in declared[1] if declared else SEPARATORS:
        rows = []
        with suppress(Refusal):
            for row in islice(_rows(text[:_CHARACTERS_TRIED], separator), _ROWS_TRIED):
                rows.append(row)
        tried[separator] = Grid(rows, typed=True)
    return tried


def read_delimited(text: str, separator: str) -> Grid:
    # A format given to whole columns can make Excel save a million empty rows.
    if end := _LINE_END.search(text, len(text.rstrip(f"{separator}\r\n"))):
        text = text[: end.end()]
    check_cells(text.count(separator) + max(text.count("\n"), text.count("\r")))
    return Grid(list(_rows(text, separator)), typed=True)


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    declared = _DECLARED.match(text)
    text = text[declared.end() if declared else 0 :].rstrip("\x1a")
    # The last line goes missing if a quote is left open, which only the strict reader would
    # say; but that one also refuses a space after a closing quote.
    lines = chain(io.StringIO(text, newline=""), [_END])
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    number = 1
    try:
        for row in reader:
            if row == [_END]:
                return
            yield [unguarded(cell) for cell in row]
            number += 1
    except csv.Error:
        number += 1
    raise Refusal("csv-open-quote", number=number - 1)


def unguarded(cell: str) -> str:
    if cell.startswith("'") and _FORMULA.match(cell):
        return cell[1:]
    # Some programs write ="007" to keep a cell as text.
    return cell[2:-1] if re.fullmatch(r'="[^"]*"', cell) else cell


def _guarded(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def _separator(lang: str) -> str:
    return ";" if decimal_mark(lang) == "," else ","


def write_delimited(rows: Rows, lang: str) -> bytes:
    """As the spreadsheets of that language open it with a double click."""
    text = io.StringIO()
    # Quoted text stays one cell in a spreadsheet that cuts at both separators.
    writer = csv.writer(text, delimiter=_separator(lang), quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_guarded, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def write_figures(rows: Iterable[Sequence[Cell]], lang: str) -> str:
    """The same for a reply, which is text, and whose numbers have decimals."""

    def written(cell: Cell) -> Cell:
        if cell is None or isinstance(cell, str):
            return _guarded(cell)
        return f"{cell:.12g}".replace(".", decimal_mark(lang))

    text = io.StringIO()
    writer = csv.writer(text, delimiter=_separator(lang), lineterminator="\n")
    writer.writerows(map(written, row) for row in rows)
    return text.getvalue().removesuffix("\n")
