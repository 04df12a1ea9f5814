"""Finding games: those that are installed, by their entry points, and those that are described."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from charpie.engine.described import Described
from charpie.engine.events import Msg, Refusal, msg
from charpie.engine.game import Game
from charpie.engine.text.catalog import catalog
from charpie.engine.text.words import fold_word

_SHIPPED = Path(__file__).parents[1] / "games" / "described" / "shipped"


@cache
def _installed() -> tuple[dict[str, Game[Any, Any]], dict[str, Msg]]:
    """The games that load, and what is wrong with the others, by their entry points' names."""
    from importlib.metadata import entry_points

    games, faults = {}, {}
    for entry_point in entry_points(group="charpie.games"):
        try:
            game = entry_point.load()
            if not entry_point.module.startswith("charpie."):
                _check(game, entry_point.name)
        except Exception as error:
            import logging

            faults[entry_point.name] = fault = _explained(entry_point.name, error)
            logging.getLogger("charpie").warning("%s", catalog("en").text(fault))
        else:
            games[game.name] = game
    return games, faults


def _check(game: object, name: str) -> None:
    """Try what the list of games asks of another package's, before anyone has chosen it."""
    if not isinstance(game, Game):
        raise TypeError("the entry point must be an instance of a Game")
    if game.name != name:
        raise ValueError(f"the entry point must be named {game.name}, like the game")
    if _is_bundled(fold_word(name)):
        raise ValueError(f"Charpie already has a game called {name}")
    if steps := tuple(_upgrade_steps(game)):
        raise Refusal("game-outdated", game=name, steps=steps)
    rules = game.rulebook.resolve(game.rulebook.defaults)
    game.draw(rules, game.create(rules, rules.ordinary))


def _upgrade_steps(game: Game[Any, Any]) -> Iterator[Msg]:
    """What an earlier release let a game do, and which would now be ignored without a word."""
    if "gm_effects" not in game.state_type.__struct_fields__:
        yield msg("game-step-effects")
    if hasattr(game, "next_due") or hasattr(game, "elapse"):
        yield msg("game-step-timers")
    if getattr(game, "has_combat", False) and game.combat is None:
        yield msg("game-step-combat")
    if any(callable(getattr(game, name, None)) for name in ("attack", "gravely_wounded")):
        yield msg("game-step-attacks")


def _explained(name: str, error: Exception) -> Msg:
    if not isinstance(error, Refusal):
        return msg("game-broken", game=name, fault=f"{type(error).__name__}: {error}")
    if error.code == "game-outdated":
        return error.message
    fault = f"rules.toml: {catalog('en').text(error.message).lstrip(': ')}"
    return msg("game-broken", game=name, fault=fault)


def _is_bundled(name: str) -> bool:
    is_plain = name.isascii() and name.isalnum() and name not in ("described", "locale")
    return is_plain and bool(find_spec(f"charpie.games.{name}"))


def describe(text: str) -> Described:
    """The game of a description, or a `Refusal` that gives the line and the cause."""
    game: Described = import_module("charpie.games.described").describe(text)
    return game


@cache
def _shipped(name: str) -> Described:
    return describe((_SHIPPED / f"{name}.toml").read_text("utf-8"))


def _shipped_names() -> list[str]:
    return sorted(path.stem for path in _SHIPPED.glob("*.toml"))


def all_games() -> dict[str, Game[Any, Any]]:
    """Every installed game that loads, then the descriptions that come with Charpie.

    A broken package must not take the others down.
    """
    installed = _installed()[0]
    return installed | {name: _shipped(name) for name in _shipped_names() if name not in installed}


@cache
def find_game(text: str) -> Game[Any, Any]:
    """The game that `text` spells, in either language."""
    # Reading the entry points would add a fifth to a cold run.
    name = fold_word(text)
    if _is_bundled(name):
        bundled: Game[Any, Any] = import_module(f"charpie.games.{name}").GAME
        return bundled
    if name in _shipped_names() and name not in _installed()[0]:
        return _shipped(name)
    for game in all_games().values():
        if game.word.matches(text):
            return game
    for broken, fault in _installed()[1].items():
        if fold_word(broken) == name:
            raise Refusal(fault.id, **fault.args)
    raise Refusal("unknown-game", text=text, games=tuple(all_games()))


def stored_game(name: str) -> Game[Any, Any]:
    """The game that a campaign names, if it carries no description."""
    try:
        if not isinstance(game := find_game(name), Described):
            return game
    except Refusal as refusal:
        if refusal.message.id != "unknown-game":
            raise
    raise Refusal("game-not-installed", game=name)
