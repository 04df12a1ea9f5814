"""Reading characters from the rows of a spreadsheet."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from charpie.engine import limits
from charpie.engine.events import Msg, Refusal, msg
from charpie.engine.params import Param
from charpie.engine.parts import Shorthand, part_of
from charpie.engine.text.words import spelt
from charpie.engine.world import Character, World
from charpie.exchange.delimited import SEPARATORS
from charpie.exchange.grid import Grid
from charpie.language.tokens import unquote
from charpie.play.characters import GROUP, OFFSTAGE, new_character, read_groups
from charpie.table.files.asides import asides, is_lone, is_unfilled
from charpie.table.files.columns import (
    NAME,
    NOTES,
    SUPPLIES,
    WEAPONS,
    columns_of,
    is_figure,
    is_supply,
    read_cell,
)
from charpie.table.files.file import Newcomer
from charpie.table.files.gear import listed, read_supply, read_weapon, weapons_in, with_supply
from charpie.table.files.layout import Header, Roster, as_header, title_of

_MOST_REMARKS = 50
_MOST_FAULTS = 10


def read_roster(world: World, roster: Roster) -> tuple[list[Newcomer], list[Msg]]:
    """The characters, and what there is to say of the file."""
    sheets = roster.sheets(world.game)
    headed = [(header, grid) for header, grid in sheets if header.columns]
    # Beside a sheet of scores, one with only names is as likely a list of weapons.
    chosen = [(header, grid) for header, grid in headed if header.scores] or headed[:1]
    if not chosen:
        names = tuple(spelt(param.word) for param in columns_of(world.game))
        raise Refusal("roster-no-header", names=names)
    reader = _Reader(world)
    for header, grid in chosen:
        reader.read(grid, header)
    read = {grid.sheet for _, grid in chosen}
    if left := tuple(grid.sheet for _, grid in sheets if grid.sheet not in read):
        reader.remarks.append(msg("roster-sheets-left", names=left))
    reader.refuse_faults()
    if not reader.newcomers:
        raise Refusal("roster-empty")
    return reader.newcomers, reader.remarks


class _Reader:
    """It goes on after a wrong cell, so that several can be mended at once."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.newcomers: list[Newcomer] = []
        self.remarks: list[Msg] = []
        self._scores = {param.name: param for param in world.game.scores}
        self._faults: list[Refusal] = []

    def refuse_faults(self) -> None:
        if self._faults:
            first, *others = self._faults
            for other in others:
                first.message = msg("two-lines", first=first.message, second=other.message)
            raise first

    @contextmanager
    def _at(self, grid: Grid, row: int, column: int | None = None) -> Iterator[None]:
        try:
            yield
        except Refusal as fault:
            fault.message = msg("at-place", place=grid.place(row, column), reason=fault.message)
            self._faults.append(fault)
            if len(self._faults) >= _MOST_FAULTS:
                self.refuse_faults()

    def read(self, grid: Grid, header: Header) -> None:
        """A sheet may hold several tables, one under another, each with its header."""
        rows: list[int] = []
        for number in range(header.row + 1, len(grid.rows)):
            cells = grid.rows[number]
            if not any(map(str.strip, cells)):
                continue
            other = as_header(self.world.game, number, cells)
            is_header = other.scores >= max(min(header.scores, 2), 1)
            if cells == grid.rows[header.row] or (is_header and not any(map(str.isdigit, cells))):
                if rows and header.scores and is_lone(grid.rows[rows[-1]]):
                    self._leave(grid, rows.pop())
                self._table(grid, header, rows)
                header, rows = other, []
            else:
                rows.append(number)
        self._table(grid, header, rows)

    def _table(self, grid: Grid, header: Header, rows: list[int]) -> None:
        titles = grid.rows[header.row]
        rows = [row for row in rows if not is_unfilled(grid.rows[row], header)]
        seen: set[Param] = set()
        for at, param in header.columns.items():
            with self._at(grid, header.row, at):
                if param in seen and not (param is WEAPONS or is_figure(self.world.game, param)):
                    raise Refusal("given-twice", name=spelt(param.word))
            seen.add(param)
        used = {at for row in (header.row, *rows) for at, cell in enumerate(grid.rows[row]) if cell}
        if unknown := sorted(used - header.columns.keys())[:_MOST_REMARKS]:
            names = tuple(title_of(titles[at : at + 1]) or grid.column(at) for at in unknown)
            self._remark(msg("roster-columns-left", names=names))
        if len(self.newcomers) + len(rows) > limits.CHARACTERS:
            raise Refusal("too-many-characters", limit=limits.CHARACTERS)
        nobody = asides(grid, header, rows)
        has_scores = any(not is_lone(grid.rows[row]) for row in rows)
        for row in rows:
            cells = grid.rows[row]
            # A row cut at another separator than the header's is all in one cell too.
            if row in nobody and not (grid.typed and _is_uncut(cells, len(titles))):
                self._leave(grid, row)
                continue
            if self._continues(grid, header, row, is_first=row == rows[0]):
                continue
            self._row(grid, header, row)
            if has_scores and header.scores and is_lone(cells):
                self._remark(msg("roster-name-alone", place=grid.place(row), text=title_of(cells)))

    def _remark(self, remark: Msg) -> None:
        if len(self.remarks) < _MOST_REMARKS and remark not in self.remarks:
            self.remarks.append(remark)

    def _leave(self, grid: Grid, row: int) -> None:
        self._remark(msg("roster-row-left", place=grid.place(row), text=title_of(grid.rows[row])))

    def _row(self, grid: Grid, header: Header, row: int) -> None:
        cells, faults = grid.rows[row], len(self._faults)
        given: dict[Param, Any] = {}
        with self._at(grid, row):
            if grid.typed:
                _check_cut(cells, len(grid.rows[header.row]))
        for at, param in header.columns.items():
            if self._is_gear(param):
                continue
            joined = part_of(self.world.game, Shorthand).joined.get(param)
            with (self._leaving if joined else self._at)(grid, row, at):
                value = read_cell(self.world, param, _cell(cells, at))
                if value is None and param is NAME:
                    raise Refusal("roster-no-name")
                if value is not None and joined:
                    given = (
                        dict(zip(map(self._scores.__getitem__, joined), value, strict=True)) | given
                    )
                elif value is not None:
                    given[param] = value
        if len(self._faults) == faults:
            with self._at(grid, row):
                by_key = {param.key: value for param, value in given.items()}
                character = replace(
                    new_character(self.world, given[NAME], by_key),
                    notes=given.get(NOTES, ()),
                    offstage=given.get(OFFSTAGE, False),
                )
                character = self._equipped(character, grid, header, row)
                self.newcomers.append(Newcomer(character, grid.place(row), given=frozenset(by_key)))

    def _is_gear(self, param: Param) -> bool:
        game = self.world.game
        is_list = param is WEAPONS or param is SUPPLIES or param is GROUP
        return is_list or is_figure(game, param) or is_supply(game, param)

    def _continues(self, grid: Grid, header: Header, row: int, *, is_first: bool) -> bool:
        """Take a row that only gives the character above another weapon or supply."""
        if is_first or not self.newcomers:
            return False
        cells, above, has_gear = grid.rows[row], grid.rows[row - 1], False
        for at, param in header.columns.items():
            text = _cell(cells, at).strip()
            if self._is_gear(param):
                has_gear |= param in (WEAPONS, SUPPLIES) and text not in (
                    "",
                    _cell(above, at).strip(),
                )
            # Cells merged down over the character's rows repeat.
            elif text and text != _cell(above, at).strip():
                return False
        if has_gear:
            last = self.newcomers.pop()
            character = self._equipped(last.character, grid, header, row)
            self.newcomers.append(last._replace(character=character))
        return has_gear

    def _equipped(
        self, character: Character[Any], grid: Grid, header: Header, row: int
    ) -> Character[Any]:
        world, cells = self.world, grid.rows[row]
        for at, param in header.columns.items():
            if not self._is_gear(param):
                continue
            cell = _cell(cells, at)
            with self._leaving(grid, row, at):
                if param is WEAPONS:
                    character = self._armed(character, grid, header, row, at)
                elif param is GROUP and (groups := listed(cell)):
                    character = replace(character, groups=read_groups(map(unquote, groups)))
                elif param is SUPPLIES:
                    for item in listed(cell):
                        with self._leaving(grid, row, at):
                            character = read_supply(world, character, item)
                elif is_supply(world.game, param):
                    count = read_cell(world, param, cell)
                    character = (
                        character
                        if count is None
                        else with_supply(world, character, param.name, count)
                    )
        return character

    def _armed(
        self, character: Character[Any], grid: Grid, header: Header, row: int, column: int
    ) -> Character[Any]:
        """A column of figures goes with the weapons on its left, or else with the first."""
        cells, columns = grid.rows[row], header.columns
        starts = [at for at, param in columns.items() if param is WEAPONS]
        figures = [
            (param, _cell(cells, at))
            for at, param in columns.items()
            if is_figure(self.world.game, param)
            and max((start for start in starts if start < at), default=starts[0]) == column
        ]
        for item, own in weapons_in(_cell(cells, column), figures):
            with self._leaving(grid, row, column):
                armament = read_weapon(self.world, item, own)
                character = armament.given_to(character)
                if armament.is_doubtful:
                    place, name = grid.place(row, column), armament.weapon.name
                    self._remark(msg("roster-weapon-name", place=place, name=name))
        return character

    @contextmanager
    def _leaving(self, grid: Grid, row: int, column: int | None) -> Iterator[None]:
        """Many rosters have such a column in prose, which is no reason to refuse them."""
        try:
            yield
        except Refusal as refusal:
            place = grid.place(row, column)
            self._remark(msg("roster-cell-left", place=place, reason=refusal.message))


def _cell(cells: Sequence[str], column: int) -> str:
    return cells[column] if column < len(cells) else ""


def _check_cut(cells: Sequence[str], width: int) -> None:
    if any(map(str.strip, cells[width:])):
        raise Refusal("roster-row-too-long", found=len(cells), expected=width)
    if _is_uncut(cells, width):
        raise Refusal("roster-other-separator")


def _is_uncut(cells: Sequence[str], width: int) -> bool:
    if len(cells) != 1 or width == 1 or cells[0].startswith(("# ", "//")):
        return False
    has_words = any(map(str.isalnum, cells[0]))
    return has_words and max(map(cells[0].count, SEPARATORS)) >= max(width - 1, 2)
