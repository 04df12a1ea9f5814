"""What an import says first, because it may not be what the GM meant."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from charpie.engine.events import Msg, msg
from charpie.engine.game import Game
from charpie.engine.registry import all_games
from charpie.engine.text.catalog import game_title
from charpie.engine.world import World
from charpie.exchange.allowed import Allowed
from charpie.exchange.house_rules import HouseRules, differences, overlay
from charpie.table.files.layout import Roster

_MOST_NAMED = 40


def misfit(game: Game[Any, Any], roster: Roster, lang: str) -> Msg | None:
    """Why a roster looks like another game's, or like a list of something else."""
    ours, title = roster.scores_named(game), Msg("game-title")
    suits = {other: roster.scores_named(other) for other in all_games().values()}
    most = max(suits.values())
    if most > 2 * ours:
        fitting = tuple(game_title(lang, other.messages) for other in suits if suits[other] == most)
        return msg("roster-other-game", theirs=fitting, ours=title)
    # One more column is as likely the players' names.
    if not ours and len(others := roster.other_columns(game)) > 1:
        return msg("roster-no-scores", ours=title, names=others[:_MOST_NAMED])
    return None


def reset_rules(world: World, file: HouseRules) -> Msg | None:
    """The table's house rules that a rules file would put back as the game has them."""
    names = tuple(islice(_reset(world, file), _MOST_NAMED))
    return msg("rules-file-resets", names=names) if names else None


def _reset(world: World, file: HouseRules) -> Iterator[Msg]:
    game, rulebook = world.game, world.game.rulebook
    new = overlay(game, world.rulings, file)
    for key, default in rulebook.defaults.values.items():
        kept = {steps for steps, _, _ in differences(default, new.values[key])}
        for steps, _, own in differences(default, world.rulings.values[key]):
            if steps not in kept:
                name = Allowed(game, key).path(steps)
                if own is None or isinstance(own, dict):
                    yield msg("plain", text=name)
                else:
                    yield msg("key-value", key=name, value=rulebook.shown(key, own))
