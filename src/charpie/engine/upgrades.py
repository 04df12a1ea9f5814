"""An optional part of a game: bringing what an earlier release stored up to today's format."""

from typing import Any, Generic, TypeVar

R = TypeVar("R")
# A stored value as JSON. A key that had its default value is absent.
Stored = dict[str, Any]


class Upgrades(Generic[R]):
    """Each method edits a value in place, once, as a file of an earlier `format` is opened.

    It gets every value in the campaign's history, so that undo and amend work as before.
    """

    def rulings(self, values: Stored, format: int) -> None:
        """The rulings' values, by key."""

    def character(self, rules: R, character: Stored, format: int) -> None:
        """A character, whose `state` is the game's. `rules` are those in force at the time."""
