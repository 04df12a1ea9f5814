"""Reading the pages. `NAME.fr.md` has the headings of `NAME.md`, in the same order."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from charpie.engine.registry import all_games

# A wheel holds a copy of `docs/`; a checkout has the folder itself.
_PACKAGED = Path(__file__).parent / "docs"
_FOLDER = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[3] / "docs"
_HEADING_OR_CODE = re.compile(r"^```.*?^```|^(#{1,3}) ([^\n]+)\n", re.MULTILINE | re.DOTALL)
# Notes to editors, and the link to the other language, for which the program has a button.
_NOT_SHOWN = re.compile(r"<!--.*?-->\n?|^\*\[(?:En français|In English)\]\(\S+\)\*\n", re.M | re.S)


class Section(NamedTuple):
    """What stands under one heading, up to the next. Its `text` is Markdown."""

    page: str
    level: int
    title: str
    text: str

    @property
    def anchor(self) -> str:
        return slug(self.title)


def slug(title: str) -> str:
    """As GitHub makes it, so that one link serves there and here."""
    return re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-")


@cache
def _names() -> frozenset[str]:
    files = (path.relative_to(_FOLDER).as_posix() for path in _FOLDER.rglob("*.md"))
    return frozenset(map(page_of, files))


def page_of(file: str) -> str:
    return file.removesuffix(".md").removesuffix(".fr")


@cache
def contents() -> dict[str, list[str]]:
    """What a GM reads, under the messages `manual-PART`. The other pages are for programmers."""
    parts = {
        "playing": ("guide", "fights", "supplies", "care", "dice"),
        "games": tuple(f"games/{name}" for name in all_games()),
        "preparing": ("encounters", "odds", "house-rules", "own-game"),
        "keeping": ("files", "editions", "limits"),
        "far": ("forum", "discord"),
        "typing": ("language", "commands", "command-line"),
    }
    return {part: [page for page in pages if page in _names()] for part, pages in parts.items()}


def sections_of(page: str, lang: str) -> tuple[Section, ...]:
    """Nothing, if there is no such page. A page for programmers is in English only."""
    return _read(page, lang) if page in _names() else ()


@cache
def _read(page: str, lang: str) -> tuple[Section, ...]:
    translated = _FOLDER / f"{page}.{lang}.md"
    path = translated if translated.exists() else _FOLDER / f"{page}.md"
    text = _NOT_SHOWN.sub("", path.read_text("utf-8"))
    headings = [found for found in _HEADING_OR_CODE.finditer(text) if found[1]]
    ends = [found.start() for found in headings[1:]] + [len(text)]
    return tuple(
        Section(page, len(found[1]), found[2], text[found.end() : end].strip())
        for found, end in zip(headings, ends, strict=True)
    )


def find(page: str, anchor: str, lang: str) -> Section | None:
    """By its anchor in either language, or else the top of its page."""
    sections = sections_of(page, lang)
    for titled in (sections, *(sections_of(page, other) for other in ("en", "fr"))):
        for section, twin in zip(sections, titled, strict=False):
            if twin.anchor == anchor:
                return section
    return sections[0] if sections else None
