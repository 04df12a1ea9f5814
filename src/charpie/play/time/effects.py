"""The whole life of the GM's own effects: each turn, each second, and their end."""

from typing import Any

from msgspec.structs import replace

from charpie.dice import Dice, parse_dice
from charpie.engine.actions import Action
from charpie.engine.context import Circumstances
from charpie.engine.effects import Effect, effects_of, with_effects
from charpie.engine.events import Msg, Refusal, msg
from charpie.engine.game import Beat, Game, Move, Status
from charpie.engine.params import Kind, Param
from charpie.play.alone import Probe, Within
from charpie.play.calls import call_of
from charpie.play.game_context import GameContext

_FROM_EFFECT = Circumstances(from_effect=True)


def damage_action(game: Game[Any, Any]) -> tuple[Action, Param] | None:
    """The game's `damage` and its amount, if an effect can give all that it needs."""
    for action in game.actions:
        needed = [p for p in action.params if p.required and not is_kind_of_damage(p)]
        if action.name == "damage" and len(needed) == 1 and needed[0].kind is Kind.AMOUNT:
            return action, needed[0]
    return None


def is_kind_of_damage(param: Param) -> bool:
    return param.kind is Kind.CHOICE and param.bare


def announce(ctx: GameContext, effect: Effect, id: str) -> None:
    (ctx.say if effect.secret else ctx.tell)(id, label=effect.label)


def _deal(ctx: GameContext, effect: Effect, points: int) -> None:
    """Run the game's `damage` on the subject."""
    found = damage_action(ctx.game)
    assert found
    action, amount = found
    move = Move(action.name, {amount.key: Dice(max(points, amount.low)), **dict(effect.kinds)})
    replace(call_of(ctx.game, move, ctx.subject, None), circumstances=_FROM_EFFECT).run(ctx)


def _can_hurt(game: Game[Any, Any], rules: Any, state: Any, effect: Effect) -> bool:
    """Not the dead, nor someone down who has nothing left to lose: that would go on for ever."""
    if not (effect.damage and damage_action(game)):
        return False
    if (status := game.status(rules, state)) is not Status.DOWN:
        return status is not Status.DEAD
    probe = Probe(game, rules, state, fighting=False)
    try:
        _deal(probe, effect, parse_dice(effect.damage).high)
    except Refusal:
        return True
    return probe.rolled or probe.state != state


def _goes_by_turns(game: Game[Any, Any], rules: Any, state: Any, effect: Effect) -> bool:
    return bool(effect.turns) or _can_hurt(game, rules, state, effect)


def _span(game: Game[Any, Any], rules: Any, state: Any, effect: Effect, fighting: bool) -> int:
    """The seconds that count as one of its turns; 0 if the fight's own turns do, or none."""
    if (fighting and not effect.pace) or not _goes_by_turns(game, rules, state, effect):
        return 0
    return effect.pace or game.turn_span(rules)


def next_due(game: Game[Any, Any], rules: Any, state: Any, *, fighting: bool) -> int | None:
    """Outside a fight, a turn's length of waiting counts as a turn."""
    dues = [effect.seconds for effect in effects_of(state) if effect.seconds]
    for effect in effects_of(state):
        if span := _span(game, rules, state, effect, fighting):
            dues.append(max(1, span - effect.into_turn))
    return min(dues, default=None)


def elapse(ctx: GameContext, state: Any, seconds: int) -> Any:
    before = state
    for effect in effects_of(state):
        after = replace(effect, seconds=max(0, effect.seconds - seconds))
        span = _span(ctx.game, ctx.rules, before, effect, ctx.fighting)
        is_over = bool(effect.seconds and not after.seconds)
        if span and effect.into_turn + seconds >= span:
            state = _count_turn(ctx, state, after, is_over)
        else:
            after = replace(after, into_turn=effect.into_turn + seconds) if span else after
            state = _put(ctx, state, after, is_over)
    return state


def end_beat(ctx: GameContext, state: Any, beat: Beat) -> Any:
    # Outside a fight, a turn that takes time has been counted by its seconds.
    counts = beat is Beat.TURN and (ctx.fighting or not ctx.game.turn_length(ctx.rules))
    for effect in effects_of(state):
        if effect.skips_turn and beat is Beat.FIGHT:
            state = _put(ctx, state, replace(effect, skips_turn=False, owes=False), False)
        elif counts and not effect.pace and _goes_by_turns(ctx.game, ctx.rules, state, effect):
            state = _count_turn(ctx, state, effect, False)
    return state


def end_go(ctx: GameContext, state: Any) -> Any:
    """In a fight by ticks, each go of its bearer's is one of an effect's turns."""
    for effect in effects_of(state):
        if _goes_by_turns(ctx.game, ctx.rules, state, effect):
            state = _count_turn(ctx, state, effect, False)
    return state


def paced(ctx: GameContext, state: Any, first: int, pace: int) -> Any:
    """With effects whose turns end in `first` seconds, then at this `pace`; 0 and 0 undo it."""
    if not (effects := effects_of(state)):
        return state
    timed = [replace(each, pace=pace, into_turn=pace - first) for each in effects]
    return with_effects(state, tuple(timed))


def _count_turn(ctx: GameContext, state: Any, effect: Effect, is_over: bool) -> Any:
    if effect.owes or not effect.skips_turn:
        state = _suffer(ctx, state, effect)
    turns = effect.turns if effect.skips_turn else max(0, effect.turns - 1)
    after = replace(effect, turns=turns, into_turn=0, skips_turn=False, owes=False)
    return _put(ctx, state, after, is_over or bool(effect.turns and not turns))


def _put(ctx: GameContext, state: Any, effect: Effect, is_over: bool) -> Any:
    """The state with the effect of this label brought up to date, or ended."""
    if is_over:
        announce(ctx, effect, "effect-ends")
    effects = [
        effect if each.label == effect.label else each
        for each in effects_of(state)
        if not (is_over and each.label == effect.label)
    ]
    return with_effects(state, tuple(effects))


def _suffer(ctx: GameContext, state: Any, effect: Effect) -> Any:
    if not _can_hurt(ctx.game, ctx.rules, state, effect):
        return state
    announce(ctx, effect, "effect-hurts")
    rolled = ctx.amount(parse_dice(effect.damage), "effect", secret=effect.secret)
    alone = Within(ctx, state)
    try:
        _deal(alone, effect, rolled)
    except Refusal as refusal:
        ctx.say("plain", text=refusal.message)
        return state
    return with_effects(alone.state, effects_of(state))


def details(effect: Effect) -> tuple[Msg, ...]:
    """What it does and how long it lasts, in words."""
    told = (
        effect.modifier and msg("effect-modifier", modifier=effect.modifier),
        effect.damage and msg("effect-damage", dice=effect.damage),
        effect.turns and msg("effect-turns", turns=effect.turns, after=effect.skips_turn),
        effect.seconds and msg("effect-seconds", seconds=effect.seconds),
        not (effect.turns or effect.seconds) and msg("effect-open"),
        effect.secret and msg("effect-secret"),
    )
    return tuple(each for each in told if isinstance(each, Msg))
