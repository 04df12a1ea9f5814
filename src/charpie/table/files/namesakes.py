"""Telling apart characters of the same name who come from different files."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, count
from pathlib import Path

from msgspec.structs import replace

from charpie.engine import limits
from charpie.engine.events import msg
from charpie.engine.text.words import fold
from charpie.language.names import Names
from charpie.table.files.file import File, Newcomer

_ROOM_FOR_A_NUMBER = 4


def told_apart(cast: Names, batches: Sequence[tuple[File, list[Newcomer]]]) -> list[list[Newcomer]]:
    """Each file's characters, with a shared name completed by that of the file.

    A name that comes twice from one file, or from two copies of it, is left to be refused. So is
    one that the campaign has, unless the file's name extends it, as in `Armorer (Elf).chum`.
    """
    origins = defaultdict(set)
    for file, newcomers in batches:
        for newcomer in newcomers:
            origins[fold(newcomer.character.name)].add(file.content)
    taken = {name for name, contents in origins.items() if len(contents) == 1}

    def renamed(newcomer: Newcomer, stem: str) -> Newcomer:
        name = newcomer.character.name
        is_extended = fold(stem).startswith(f"{fold(name)} (")
        is_shared = len(origins[fold(name)]) > 1
        if not is_shared and not (is_extended and cast.exact(name) and not cast.exact(stem)):
            return newcomer
        wanted = stem if fold(name) in fold(stem) else f"{name} ({stem})"
        wanted = wanted[: limits.NAME_LENGTH - _ROOM_FOR_A_NUMBER].strip()
        choices = chain([wanted], (f"{wanted} {n}" for n in count(2)))
        free = next(each for each in choices if fold(each) not in taken and not cast.exact(each))
        taken.add(fold(free))
        remarks = (msg("import-renamed", name=name),) if free != name else ()
        character = replace(newcomer.character, name=free)
        return newcomer._replace(character=character, remarks=(*remarks, *newcomer.remarks))

    return [[renamed(each, Path(file.title).stem) for each in batch] for file, batch in batches]
