"""Characters as the rows of a spreadsheet."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import reduce
from typing import Any

from msgspec.structs import replace

from charpie.engine import limits
from charpie.engine.effects import own_sheet
from charpie.engine.events import Msg, Refusal, msg
from charpie.engine.params import Param
from charpie.engine.text.words import spelt
from charpie.engine.weapons import make_weapon
from charpie.engine.world import Character, World
from charpie.exchange.delimited import SEPARATORS
from charpie.exchange.grid import Grid, Rows, Value
from charpie.play.characters import GROUP, OFFSTAGE, new_character
from charpie.play.verbs.weapons import armed
from charpie.table.files.asides import EXAMPLE, asides, is_lone, is_unfilled
from charpie.table.files.columns import NAME, NOTES, columns_of, read_cell, write_cell
from charpie.table.files.file import Newcomer
from charpie.table.files.gear import WEAPONS, groups_in, weapons_in, write_groups, write_weapons
from charpie.table.files.layout import Header, Roster, as_header, title_of
from charpie.table.verbs import examples, read_line, vocabulary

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
                if param in seen:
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
            with self._at(grid, row, at):
                value = read_cell(param, cells[at] if at < len(cells) else "", self.world.rules)
                if value is not None:
                    given[param] = value
                elif param is NAME:
                    raise Refusal("roster-no-name")
        if len(self._faults) == faults:
            with self._at(grid, row):
                by_key = {param.key: value for param, value in given.items()}
                character = replace(
                    new_character(self.world, given[NAME], by_key),
                    notes=given.get(NOTES, ()),
                    offstage=given.get(OFFSTAGE, False),
                )
                for at, param in header.columns.items():
                    if param in (WEAPONS, GROUP) and param in given:
                        character = self._equipped(character, param, cells[at], grid.place(row, at))
                self.newcomers.append(Newcomer(character, grid.place(row), given=frozenset(by_key)))

    def _equipped(
        self, character: Character[Any], param: Param, cell: str, place: tuple[Msg, ...]
    ) -> Character[Any]:
        """Many rosters have such a column in prose, which is no reason to refuse them."""
        try:
            if param is GROUP:
                return replace(character, groups=groups_in(cell))
            return reduce(armed, weapons_in(self.world, cell), character)
        except Refusal as refusal:
            self._remark(msg("roster-cell-left", place=place, reason=refusal.message))
            return character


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


def roster_rows(world: World, characters: Sequence[Character[Any]], lang: str) -> Rows:
    columns = columns_of(world.game)
    rows: list[list[Value]] = [[param.word.spelt(lang).capitalize() for param in columns]]
    for character in characters:
        values = [_value(world, character, param, lang) for param in columns]
        rows.append([write_cell(*p, world.rules, lang) for p in zip(columns, values, strict=True)])
    return rows


def blank_rows(world: World, lang: str) -> Rows:
    """The header, and an ordinary person as an example, whom an import leaves aside."""
    example = new_character(world, EXAMPLE.spelt(lang), {})
    if combat := world.game.combat:
        line = examples(vocabulary(world.game).require("arm"), world, lang)[0]
        given = read_line(line, world).given
        example = armed(example, make_weapon(combat, world.rules, given["weapon"], given))
    return roster_rows(world, [replace(example, assumed=())], lang)


def _value(world: World, character: Character[Any], param: Param, lang: str) -> Any:
    if param is WEAPONS:
        return write_weapons(world, character, lang)
    if param is GROUP:
        return write_groups(character)
    if param not in world.game.scores:
        return getattr(character, param.key)
    value = getattr(own_sheet(character.state), param.key)
    # A score that nobody gave must not come back as one that somebody did.
    guessed = param.name in character.assumed and value == getattr(world.rules.ordinary, param.key)
    return None if guessed else value
