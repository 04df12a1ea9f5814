"""The rows of a roster that are nobody: titles, footnotes, units and totals."""

import re
from collections.abc import Sequence

from charpie.engine.params import Kind
from charpie.engine.text.words import OFF, Word, fold
from charpie.exchange.grid import Grid, Uncomputed, Wide
from charpie.table.files.columns import NAME
from charpie.table.files.layout import Header

EXAMPLE = Word("Example (replace this row)|Exemple (ligne à remplacer)")
_TOTAL = Word("total|total|totals|totaux|sum|somme|average|moyenne")
# What a title calls a part of the cast. None is in the singular, which may name one of them.
_GROUP = re.compile(
    r"((les|nos|mes|the|our|my) )?(pjs?|pnjs?|n?pcs?|personnages( (non.)?joueurs)?|joueurs|players"
    r"|((non.)?player )?characters|allies|ennemis|enemies|adversaires|opponents|antagonistes"
    r"|antagonists|mechants|villains|monstres|monsters|figurants|extras|autres|others)"
)
_DECORATED = re.compile(r"(# |//|[-=*_~#—–]{2,} ?\w).*|.*:|[-=*~—–] .* [-=*~—–]")
_WORDS_OF_A_SENTENCE = 5
_NUMERIC = (Kind.INTEGER, Kind.INTEGERS)


def is_lone(cells: Sequence[str]) -> bool:
    return sum(bool(cell.strip()) for cell in cells) == 1


def is_unfilled(cells: Sequence[str], header: Header) -> bool:
    """A row made ready for someone: no name, but unticked boxes or formulas that give 0."""
    texts = {param: cells[at].strip() for at, param in header.columns.items() if at < len(cells)}
    if texts.pop(NAME, "") or not any(texts.values()):
        return False
    return all(text in ("", "0", "☐") or OFF.matches(text) for text in texts.values())


def asides(grid: Grid, header: Header, rows: Sequence[int]) -> set[int]:
    """Those of a table's `rows`, none of which is empty, that hold no character."""
    found = {row for row in rows if _is_aside(grid.rows[row], header, first=row == rows[0])}
    bare = {row for row in rows if row not in found and is_lone(grid.rows[row])}
    full = {row for row in rows if row not in found and row not in bare}
    # A name is enough for a character, so one that stands alone needs a sign to be a title.
    is_spaced = not any(row + 1 in full for row in full)
    top, last = min(full, default=0), max(full, default=0)
    are_wide = any(isinstance(cell, Wide) for cell in grid.rows[last])
    for row in sorted(bare) if full else ():
        column, text = next((at, cell) for at, cell in enumerate(grid.rows[row]) if cell.strip())
        if header.columns.get(column) is not NAME:
            continue
        is_apart = not any(map(str.strip, grid.rows[row - 1])) or (row > last and row - 1 in found)
        opens_a_part = is_apart and row + 1 in full and top < row and not is_spaced
        is_sentence = is_apart and len(text.split()) >= _WORDS_OF_A_SENTENCE
        is_banner = isinstance(text, Wide) and not are_wide
        if opens_a_part or is_sentence or is_banner or _reads_as_title(text.strip()):
            found.add(row)
    return found


def _reads_as_title(text: str) -> bool:
    return bool(_GROUP.fullmatch(fold(text)) or _DECORATED.fullmatch(text))


def _is_aside(cells: Sequence[str], header: Header, *, first: bool) -> bool:
    """What the row says by itself, in the columns that are read."""
    known = {param: cells[at].strip() for at, param in header.columns.items() if at < len(cells)}
    name = known.pop(NAME, "")
    others = "".join(known.values())
    if EXAMPLE.matches(name):
        return True
    if _TOTAL.matches(name.rstrip(" :")):
        return not any(map(str.isalpha, others))
    if not any(map(str.isalnum, name + others)):
        return True
    if name:
        return not others and name.startswith(("# ", "//"))
    # Words where numbers go, and no name: units under the header, or a centred title.
    figures = [text for param, text in known.items() if text and param.kind in _NUMERIC]
    are_words = bool(figures) and all(text[0].isalpha() or text[0] in "(%/" for text in figures)
    is_broken = any(isinstance(cell, Uncomputed) for cell in cells)
    return are_words and not is_broken and (first or is_lone(cells))
