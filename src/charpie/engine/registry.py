"""Finding games by their entry points."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from charpie.engine.events import Refusal
from charpie.engine.game import Game
from charpie.engine.words import fold_word


@cache
def all_games() -> dict[str, Game[Any, Any]]:
    """Every installed game that loads: a broken package must not take the others down."""
    from importlib.metadata import entry_points

    games = {}
    for entry_point in entry_points(group="charpie.games"):
        try:
            game = entry_point.load()
        except Exception as error:
            import logging

            logging.getLogger("charpie").warning("%s: %r", entry_point.value, error)
        else:
            games[game.name] = game
    return games


@cache
def find_game(text: str) -> Game[Any, Any]:
    """The game that `text` spells, in either language."""
    # Reading the entry points would add a fifth to a cold run.
    name = fold_word(text)
    if name.isascii() and name.isalnum() and find_spec(f"charpie.games.{name}"):
        bundled: Game[Any, Any] = import_module(f"charpie.games.{name}").GAME
        return bundled
    for game in all_games().values():
        if game.word.matches(text):
            return game
    raise Refusal("unknown-game", text=text, games=tuple(all_games()))
