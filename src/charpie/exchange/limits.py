"""Bounds on what a file may hold. `docs/files.md` lists them."""

from charpie.engine.events import Refusal

KB, MB = 1_000, 1_000_000

FILE = 10 * MB
HOUSE_RULES = 200 * KB
CAMPAIGN = 250 * MB
FILES_AT_ONCE = 200
CELLS = 1_000_000
SHEETS = 100
WORKBOOK_UNZIPPED = 40 * MB
# A workbook's styles and texts are read whole, and slowly, before any cell.
TAGS_BESIDE_CELLS = 300_000


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Refusal("file-too-large", megabytes=limit / MB)
