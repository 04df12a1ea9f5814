"""The interpreter of games that are described in a file. `docs/own-game.md` is its manual."""

from functools import lru_cache

from charpie.games.described.game import DescribedGame
from charpie.games.described.reading import read_book


@lru_cache(maxsize=16)
def describe(text: str) -> DescribedGame:
    """The game of a description, or a `Refusal` that gives the line and the cause."""
    return DescribedGame(text, read_book(text))
