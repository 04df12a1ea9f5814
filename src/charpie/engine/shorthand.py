"""An optional part of a game: how its players write a roster, where `add` and `arm` differ."""

from collections.abc import Mapping

from charpie.engine.params import Param


class Shorthand:
    """A game holds one as its `shorthand`. Scores and options of `arm` go by their English name."""

    # More headers for a column: `{"passes": "IP|PI"}`.
    headers: Mapping[str, str] = {}
    # Each a stat block's header: in order, a letter and its score, or "" if the game reads none.
    initials: tuple[tuple[tuple[str, str], ...], ...] = ()
    # Columns of integers that give several scores at once.
    joined: Mapping[Param, tuple[str, ...]] = {}
    # Options of `arm` that, right after a weapon's name, are rather the end of that name.
    name_words: tuple[str, ...] = ()

    def score(self, name: str, text: str) -> str:
        """A score's cell, as `add` would take it."""
        return text

    def options(self, name: str, text: str) -> dict[str, str]:
        """The options of `arm` that one of a weapon's figures stands for."""
        return {name: text}


def shorthand_of(game: object) -> Shorthand:
    return getattr(game, "shorthand", Shorthand())
