"""Finding the table in a spreadsheet: its separator, its header and which way it runs."""

from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple

from charpie.engine import limits
from charpie.engine.events import Refusal
from charpie.engine.game import Game
from charpie.engine.params import Param
from charpie.exchange.delimited import beginnings, read_delimited
from charpie.exchange.grid import Grid
from charpie.exchange.text import read_text
from charpie.table.files.columns import NAME, columns_named, is_figure
from charpie.table.files.file import File

WORKBOOKS = (".xlsx", ".ods", ".xls")

# How a zip file and an old Office file begin.
_WORKBOOK_STARTS = (b"PK\3\4", b"\xd0\xcf\x11\xe0")
_ROWS_SEARCHED = 50
_COLUMNS_SEARCHED = 300


class Header(NamedTuple):
    """A row that names columns. Of two, the one with more `merit` is the likelier header."""

    row: int = 0
    columns: dict[int, Param] = {}
    merit: tuple[int, ...] = (0, 0, 0)

    @property
    def scores(self) -> int:
        return self.merit[0]


def title_of(cells: Sequence[str]) -> str:
    """The beginning of what some cells say, fit for a message."""
    words = " ".join(cells).split()
    return "".join(filter(str.isprintable, " ".join(words)[: limits.NAME_LENGTH]))


def as_header(game: Game[Any, Any], number: int, cells: Sequence[str]) -> Header:
    filled = {at: cell for at, cell in enumerate(cells[:_COLUMNS_SEARCHED]) if cell.strip()}
    columns = columns_named(game, filled)
    scores = sum(param in game.scores for param in columns.values())
    # The corner above the names is often left empty.
    is_likely = scores > 1 or (scores == 1 and min(filled) in columns)
    if is_likely and NAME not in columns.values() and min(filled):
        columns = {min(filled) - 1: NAME} | columns
    if NAME not in columns.values():
        return Header()
    return Header(number, columns, (scores, len(columns), min(len(filled), 2)))


def _header(game: Game[Any, Any], grid: Grid) -> Header:
    filled = ((number, row) for number, row in enumerate(grid.rows) if any(row))
    found = (as_header(game, *row) for row in islice(filled, _ROWS_SEARCHED))
    return max(found, key=lambda header: header.merit, default=Header())


def _upright(game: Game[Any, Any], grid: Grid) -> tuple[Header, Grid]:
    """Some tables give each character a column."""
    corner = Grid([row[:_ROWS_SEARCHED] for row in grid.rows[:_COLUMNS_SEARCHED]]).flip()
    header, flipped = _header(game, grid), _header(game, corner)
    return (flipped, grid.flip()) if flipped.scores > 2 * header.scores else (header, grid)


class Roster:
    """A CSV file, with its `encoding`, or a workbook. The separator depends on the game's words."""

    def __init__(self, file: File, encoding: str | None = None) -> None:
        self._text, self._sheets, self.encoding = "", list[Grid](), ""
        # What it holds counts, not its ending: people rename a file to "convert" it.
        if file.content.startswith(_WORKBOOK_STARTS):
            from charpie.exchange.workbooks import read_workbook

            self._sheets = read_workbook(file.content)
        else:
            try:
                self._text, self.encoding = read_text(file.content, encoding)
            except Refusal:
                if file.ending in WORKBOOKS:
                    raise Refusal("workbook-unreadable") from None
                raise
        self._tops = self._sheets or list(beginnings(self._text).values())

    def _best(self, game: Game[Any, Any]) -> tuple[Header, Grid]:
        return max((_upright(game, grid) for grid in self._tops), key=lambda each: each[0].merit)

    def scores_named(self, game: Game[Any, Any]) -> int:
        """How many of a game's scores, and of its weapons' figures, its header names."""
        header, _ = self._best(game)
        return header.scores + sum(is_figure(game, param) for param in set(header.columns.values()))

    def other_columns(self, game: Game[Any, Any]) -> tuple[str, ...]:
        """The titles in its header that mean nothing in a game."""
        header, grid = self._best(game)
        titles = enumerate(grid.rows[header.row] if header.columns else ())
        others = [title_of([text]) for at, text in titles if at not in header.columns]
        return tuple(filter(None, others))

    def sheets(self, game: Game[Any, Any]) -> list[tuple[Header, Grid]]:
        if self._sheets:
            return [_upright(game, grid) for grid in self._sheets]
        tried = beginnings(self._text)
        separator = max(tried, key=lambda each: _upright(game, tried[each])[0].merit)
        return [_upright(game, read_delimited(self._text, separator))]
