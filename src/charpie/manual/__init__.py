"""The manual of `docs/`, as the program shows it: its pages, their sections, and a search."""

from charpie.manual.pages import Section, contents, find, page_of, sections_of
from charpie.manual.search import excerpt, on_verb, passages, plain, search

__all__ = [
    "Section",
    "contents",
    "excerpt",
    "find",
    "on_verb",
    "page_of",
    "passages",
    "plain",
    "search",
    "sections_of",
]
