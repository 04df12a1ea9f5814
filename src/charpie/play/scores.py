"""Scores that effects have changed.

The state's sheet holds them as changed, so that every rule reads them so. Each effect keeps the
sheet's own values, from which `own_sheet` gives it back.
"""

from typing import Any

from msgspec.structs import replace

from charpie.engine.context import Circumstances
from charpie.engine.effects import Effect, effects_of, own_sheet, with_effects
from charpie.engine.events import Refusal
from charpie.engine.game import Game
from charpie.engine.parts import DerivesScores
from charpie.play.alone import Probe

FROM_EFFECT = Circumstances(from_effect=True)


def _changed(game: Game[Any, Any], rules: Any, own: Any, effects: tuple[Effect, ...]) -> Any:
    """The changes add up, and each score stays within its bounds."""
    totals: dict[str, int] = {}
    for effect in effects:
        for key, change in effect.scores:
            totals[key] = totals.get(key, 0) + change
    values = {}
    for param in game.scores:
        if param.key in totals:
            value = getattr(own, param.key)
            if value is None:
                value = (
                    game.unstated_score(rules, own, param.key)
                    if isinstance(game, DerivesScores)
                    else 0
                )
            values[param.key] = min(max(value + totals[param.key], param.low), param.high)
    return replace(own, **values)


def bearing(game: Game[Any, Any], rules: Any, state: Any, effects: tuple[Effect, ...]) -> Any:
    """The state under these effects in place of its own, with the scores that follow."""
    if not any(each.scores for each in (*effects, *effects_of(state))):
        return with_effects(state, effects)
    own = own_sheet(state)
    effects = tuple(
        replace(each, own=tuple(getattr(own, key) for key, _ in each.scores)) for each in effects
    )
    state, sheet = with_effects(state, effects), _changed(game, rules, own, effects)
    if sheet == state.sheet:
        return state
    probe = Probe(game, rules, state, fighting=False)
    probe.circumstances = FROM_EFFECT
    try:
        return with_effects(game.resheet(probe, state, sheet), effects)
    except Refusal:
        # An effect ends when its time is up, whether or not the wounds still fit.
        return replace(state, sheet=sheet)
