"""Campaign files in a folder, and the example that each game brings."""

import os
import re
import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path, PurePath
from typing import Any

from charpie.engine.events import Refusal
from charpie.engine.game import Game
from charpie.language.tokens import is_blank
from charpie.language.writer import write_line
from charpie.table.service import Table
from charpie.table.verbs import read_line
from charpie.views.response import Response

SUFFIX = ".charpie"
ARCHIVE = "Archives"
LONGEST_NAME = 80
# What some system reads as a path, a hidden file or a device.
_UNSAFE = re.compile(
    r"[/\\]|^[. ]| $|^(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)", re.IGNORECASE
)
# Windows refuses these signs in a file's name, which holds their full-width twins instead.
_SIGNS, _TWINS = '<>:"|?*', "＜＞：＂｜？＊"
# What Charpie adds to a campaign's name to name its backup, then what a browser or Windows may.
_BACKUP_ENDING = re.compile(
    r"( - \d{4}-\d\d-\d\d \d\dh\d\d|-\d{8}-\d{6}|( - (campagne|campaign)( ?\(\d+\))?)+"
    r"|\.charpie\.format-\d+\.\d+)( ?\(\d+\)| - Cop(y|ie))*$"
)


def default_folder() -> Path:
    """Among the user's documents, where they can find, copy and send a campaign."""
    from platformdirs import user_documents_path

    return user_documents_path() / "Charpie"


def file_stem(name: str) -> str:
    """How a campaign's name is written in a file's, on every system."""
    return name.translate(str.maketrans(_SIGNS, _TWINS))


def name_of(path: PurePath) -> str:
    """The name of the campaign in a file."""
    return path.stem.translate(str.maketrans(_TWINS, _SIGNS))


def backup_stem(name: str) -> str:
    return f"{file_stem(name)} - {time.strftime('%Y-%m-%d %Hh%M')}"


def name_in_backup(file_name: str) -> str:
    """The name of the campaign that a backup was made of."""
    return _BACKUP_ENDING.sub("", unicodedata.normalize("NFC", name_of(PurePath(file_name))))


def campaigns_in(folder: Path) -> list[Path]:
    """The campaigns that `campaign_path` can name, the last played first."""
    found = []
    for path in folder.glob(f"*{SUFFIX}"):
        with suppress(OSError, Refusal):
            if campaign_path(folder, path.stem).is_file():
                found.append((-path.stat().st_mtime, path))
    return [path for _, path in sorted(found)]


def campaign_path(folder: Path, name: str) -> Path:
    """The file of that name, which may not exist yet. It is in the folder, or this refuses."""
    unprintable = any(unicodedata.category(letter).startswith("C") for letter in name)
    stem = file_stem(name)
    too_long = len(stem) > LONGEST_NAME or len(stem.encode(errors="replace")) > 2 * LONGEST_NAME
    if not name or too_long or unprintable or _UNSAFE.search(name):
        raise Refusal("bad-campaign-name", limit=LONGEST_NAME)
    path = folder / f"{stem}{SUFFIX}"
    if path.is_symlink() and path.resolve().parent != folder.resolve():
        raise Refusal("campaign-outside-folder", name=name)
    return path


def free_path(folder: Path, name: str) -> Path:
    """For a new campaign: `name`, or failing that `name-2`, `name-3`…"""
    names = (f"{name[: LONGEST_NAME - 5]}-{n}" if n > 1 else name for n in count(1))
    return next(path for each in names if not (path := campaign_path(folder, each)).exists())


def move(source: Path, target: Path) -> None:
    """Rename a closed campaign's file, with the journal that a crash may have left beside it."""
    try:
        target.parent.mkdir(exist_ok=True)
        source.rename(target)
        with suppress(FileNotFoundError):
            Path(f"{source}-journal").rename(f"{target}-journal")
    except OSError:
        raise Refusal("web-cannot-move-campaign", name=name_of(source)) from None


@contextmanager
def opened(path: Path | None, *, lang: str, seed: int | None = None) -> Iterator[Table]:
    """A campaign for the length of a block. A new file in which nothing was stored is removed."""
    is_new = path is not None and not _exists(path)
    table = Table(path, lang=lang, seed=seed)
    try:
        yield table
    finally:
        if path and is_new:
            _close_and_remove_if_blank(table, path)
        else:
            table.close()


def _close_and_remove_if_blank(table: Table, path: Path) -> None:
    blank = False
    # Under the write lock, so that another writer fails instead of writing to no file.
    with suppress(OSError, Refusal), table.transaction():
        blank = not table.store.last.number
        if blank and os.name != "nt":
            path.unlink()
    table.close()
    # Windows deletes only a file that nobody has open, which protects other writers as well.
    if blank and os.name == "nt":
        with suppress(OSError):
            path.unlink()


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except (OSError, ValueError):
        raise Refusal("cannot-open-campaign", file=str(path)) from None


def play_example(table: Table, game: Game[Any, Any]) -> list[tuple[str, Response | None]]:
    """Play a game's example evening in a blank campaign, in the table's language.

    Each line comes back with its response; a comment has none.
    """
    if not game.example:
        raise Refusal("no-example", game=game.name)
    played: list[tuple[str, Response | None]] = []
    with table.transaction():
        for line in filter(None, game.example.splitlines()):
            if not is_blank(line):
                line = line if table.lang == "fr" else _translated(table, line)
                played.append((line, response := table.send(line)))
                if response.refusal:
                    raise response.refusal
            elif table.lang == "fr":
                played.append((line, None))
    return played


def _translated(table: Table, line: str) -> str:
    world = table.store.world
    parsed = read_line(line, world)
    if parsed.action.raw:
        return " ".join([parsed.action.word.spelt(table.lang), *parsed.given.values()])
    return write_line(parsed, world.rules if world else None, table.lang)
