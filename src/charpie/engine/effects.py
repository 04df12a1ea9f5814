"""The GM's own effects on a character, such as "prone for 2 turns, −2"."""

from typing import Any

from msgspec.structs import replace

from charpie.engine.events import Terms
from charpie.engine.frozen import Frozen

_NO_TERMS = Terms()


class Effect(Frozen):
    """A game's state holds these in a field `gm_effects: tuple[Effect, ...] = ()`.

    It lasts `turns` or `seconds`, or with neither until ended. With `skips_turn`, the turn under
    way does not count. Outside a fight, `into_turn` counts the seconds towards a turn's end.
    `damage` is dice for the game's `damage` action, and `kinds` are that action's choices. One
    that renewed another still `owes` the damage of the turn that it skips. While time passes in a
    fight by ticks, its turns are its bearer's goes, which are `pace` seconds apart.

    `regain` is dice that heal each turn. `scores` are changes to the sheet, by Python name, and
    `own` the values that those scores have without any effect.
    """

    label: str
    modifier: int = 0
    turns: int = 0
    seconds: int = 0
    damage: str = ""
    kinds: tuple[tuple[str, str], ...] = ()
    secret: bool = False
    skips_turn: bool = False
    into_turn: int = 0
    owes: bool = False
    pace: int = 0
    regain: str = ""
    scores: tuple[tuple[str, int], ...] = ()
    own: tuple[int | None, ...] = ()


def effects_of(state: Any) -> tuple[Effect, ...]:
    effects: tuple[Effect, ...] = state.gm_effects
    return effects


def effect_terms(state: Any) -> Terms:
    """The effects' modifiers, to add to every test, attack and penalty.

    A label may be secret, so show the working only by `ctx.explain` or on the card.
    """
    if not (effects := effects_of(state)):
        return _NO_TERMS
    return Terms(tuple((f"={each.label}", each.modifier) for each in effects if each.modifier))


def own_sheet(state: Any) -> Any:
    """The sheet as it is written. `state.sheet` has the scores as the effects leave them."""
    values = {
        key: value
        for each in effects_of(state)
        for (key, _), value in zip(each.scores, each.own, strict=True)
    }
    return replace(state.sheet, **values) if values else state.sheet


def with_effects(state: Any, effects: tuple[Effect, ...]) -> Any:
    return replace(state, gm_effects=effects)
