"""The interpreter of games that are described in a file. `docs/own-game.md` is its manual."""

from functools import lru_cache
from weakref import WeakValueDictionary

from charpie.games.described.game import DescribedGame
from charpie.games.described.reading import read_book

# Each game has its own type of state, so one text must give one game for as long as it is in use.
_IN_USE: WeakValueDictionary[str, DescribedGame] = WeakValueDictionary()


@lru_cache(maxsize=16)
def describe(text: str) -> DescribedGame:
    """The game of a description, or a `Refusal` that gives the line and the cause."""
    return _IN_USE.get(text) or _IN_USE.setdefault(text, DescribedGame(text, read_book(text)))
