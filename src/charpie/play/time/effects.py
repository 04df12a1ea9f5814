"""The whole life of the GM's own effects: each turn, each second, and their end."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from charpie.dice import Dice, parse_dice
from charpie.engine.actions import Action
from charpie.engine.effects import Effect, effects_of, with_effects
from charpie.engine.events import Msg, Refusal, msg
from charpie.engine.game import Beat, Game, Move, Status
from charpie.engine.params import Kind, Param
from charpie.engine.parts import Regenerates
from charpie.engine.text.words import spelt
from charpie.play.alone import Probe, Within
from charpie.play.calls import call_of
from charpie.play.game_context import GameContext
from charpie.play.scores import FROM_EFFECT, bearing

# A state, and one of its effects; `None` if that is over.
_Stepped = tuple[Any, Effect | None]


@lru_cache(maxsize=32)
def _action_of_an_amount(game: Game[Any, Any], name: str) -> tuple[Action, Param] | None:
    """The game's action and its amount, if an effect can give all that it needs."""
    for action in game.actions:
        needed = [p for p in action.params if p.required]
        needed = [p for p in needed if name != "damage" or not is_kind_of_damage(p)]
        if action.name == name and len(needed) == 1 and needed[0].kind is Kind.AMOUNT:
            return action, needed[0]
    return None


def damage_action(game: Game[Any, Any]) -> tuple[Action, Param] | None:
    return _action_of_an_amount(game, "damage")


@lru_cache(maxsize=32)
def _regenerates(game: Game[Any, Any]) -> Regenerates | None:
    return game if isinstance(game, Regenerates) else None


def can_regain(game: Game[Any, Any]) -> bool:
    return bool(_regenerates(game) or _action_of_an_amount(game, "heal"))


def is_kind_of_damage(param: Param) -> bool:
    return param.kind is Kind.CHOICE and param.bare


def announce(ctx: GameContext, effect: Effect, id: str) -> None:
    (ctx.say if effect.secret else ctx.tell)(id, label=effect.label)


def _run(ctx: GameContext, verb: str, points: int, kinds: tuple[tuple[str, str], ...] = ()) -> None:
    found = _action_of_an_amount(ctx.game, verb)
    assert found
    move = Move(verb, {found[1].key: Dice(max(points, found[1].low)), **dict(kinds)})
    replace(call_of(ctx.game, move, ctx.subject, None), circumstances=FROM_EFFECT).run(ctx)


def _deal(ctx: GameContext, effect: Effect, points: int) -> None:
    _run(ctx, "damage", points, effect.kinds)


def _heal(ctx: GameContext, effect: Effect, points: int) -> None:
    if points <= 0:
        return
    if game := _regenerates(ctx.game):
        ctx[ctx.subject] = game.regain(ctx, ctx[ctx.subject], points)
    else:
        _run(ctx, "heal", points)


def _can_heal(game: Game[Any, Any], rules: Any, state: Any, effect: Effect) -> bool:
    if not effect.regain or game.status(rules, state) is Status.DEAD:
        return False
    probe = Probe(game, rules, state, fighting=False)
    try:
        _heal(probe, effect, parse_dice(effect.regain).high)
    except Refusal:
        return False
    return bool(probe.state != state)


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


def _works(game: Game[Any, Any], rules: Any, state: Any, effect: Effect) -> bool:
    """Whether one of its turns would do more than pass."""
    return _can_hurt(game, rules, state, effect) or _can_heal(game, rules, state, effect)


def _goes_by_turns(ctx: GameContext, state: Any, effect: Effect) -> bool:
    return bool(effect.turns) or _works(ctx.game, ctx.rules, state, effect)


def _span(game: Game[Any, Any], rules: Any, effect: Effect, fighting: bool) -> int:
    """The seconds that count as one of its turns; 0 if the fight's own turns do."""
    return effect.pace or (0 if fighting else game.turn_span(rules))


def next_due(game: Game[Any, Any], rules: Any, state: Any, *, fighting: bool) -> int | None:
    """Outside a fight, a turn's length of waiting counts as a turn. Idle turns take no step."""
    dues = [effect.seconds for effect in effects_of(state) if effect.seconds]
    for effect in effects_of(state):
        if span := _span(game, rules, effect, fighting):
            if _works(game, rules, state, effect):
                dues.append(max(1, span - effect.into_turn))
            elif effect.turns:
                dues.append(max(1, (effect.turns + effect.skips_turn) * span - effect.into_turn))
    return min(dues, default=None)


def work_of_a_step(state: Any) -> int:
    """What its effects add to the cost of one step of time, in plain steps."""
    effects = effects_of(state)
    return len(effects) // 10 + 5 * sum(bool(each.damage or each.regain) for each in effects)


def _each(ctx: GameContext, state: Any, step: Callable[[Any, Effect], _Stepped]) -> Any:
    """The state once each effect has taken a step, which gives `None` for one that is over."""
    effects, kept = effects_of(state), []
    for effect in effects:
        state, after = step(state, effect)
        if after:
            kept.append(after)
        else:
            announce(ctx, effect, "effect-ends")
    if len(kept) == len(effects):
        return with_effects(state, tuple(kept))
    return bearing(ctx.game, ctx.rules, state, tuple(kept))


def elapse(ctx: GameContext, before: Any, seconds: int) -> Any:
    def step(state: Any, effect: Effect) -> _Stepped:
        left = max(0, effect.seconds - seconds)
        after: Effect | None = replace(effect, seconds=left)
        span = _span(ctx.game, ctx.rules, effect, ctx.fighting)
        if after and span and _goes_by_turns(ctx, before, effect):
            turns, into_turn = divmod(effect.into_turn + seconds, span)
            if turns > 0:
                state, after = _count_turns(ctx, state, after, turns)
                # An open effect that only now begins to work starts its turns afresh.
                after = after and replace(after, into_turn=into_turn if effect.turns else 0)
            else:
                after = replace(after, into_turn=effect.into_turn + seconds)
        return state, None if effect.seconds and not left else after

    return _each(ctx, before, step) if effects_of(before) else before


def end_beat(ctx: GameContext, state: Any, beat: Beat) -> Any:
    # Outside a fight, a turn that takes time has been counted by its seconds.
    counts = beat is Beat.TURN and (ctx.fighting or not ctx.game.turn_length(ctx.rules))

    def step(state: Any, effect: Effect) -> _Stepped:
        if effect.skips_turn and beat is Beat.FIGHT:
            return state, replace(effect, skips_turn=False, owes=False)
        if counts and not effect.pace and _goes_by_turns(ctx, state, effect):
            return _count_turns(ctx, state, effect)
        return state, effect

    return _each(ctx, state, step)


def end_go(ctx: GameContext, state: Any) -> Any:
    """In a fight by ticks, each go of its bearer's is one of an effect's turns."""

    def step(state: Any, effect: Effect) -> _Stepped:
        counts = _goes_by_turns(ctx, state, effect)
        return _count_turns(ctx, state, effect) if counts else (state, effect)

    return _each(ctx, state, step) if effects_of(state) else state


def paced(ctx: GameContext, state: Any, first: int, pace: int) -> Any:
    """With effects whose turns end in `first` seconds, then at this `pace`; 0 and 0 undo it."""
    if not (effects := effects_of(state)):
        return state
    timed = [replace(each, pace=pace, into_turn=pace - first) for each in effects]
    return with_effects(state, tuple(timed))


def _count_turns(ctx: GameContext, state: Any, effect: Effect, count: int = 1) -> _Stepped:
    """All but the last of them were idle."""
    if effect.owes or count > effect.skips_turn:
        if _can_hurt(ctx.game, ctx.rules, state, effect):
            announce(ctx, effect, "effect-hurts")
            state = _undergo(ctx, state, effect, _deal, effect.damage, "effect")
        if _can_heal(ctx.game, ctx.rules, state, effect):
            announce(ctx, effect, "effect-heals")
            hurt = state
            state = _undergo(ctx, hurt, effect, _heal, effect.regain, "regain-by-effect")
            ctx.note_regain(hurt, state)
    turns = max(0, effect.turns - count + effect.skips_turn) if effect.turns else 0
    if effect.turns and not turns:
        return state, None
    return state, replace(effect, turns=turns, into_turn=0, skips_turn=False, owes=False)


def _undergo(
    ctx: GameContext,
    state: Any,
    effect: Effect,
    rule: Callable[[GameContext, Effect, int], None],
    dice: str,
    purpose: str,
) -> Any:
    rolled, alone = ctx.amount(parse_dice(dice), purpose, secret=effect.secret), Within(ctx, state)
    try:
        rule(alone, effect, rolled)
    except Refusal as refusal:
        ctx.say("plain", text=refusal.message)
        return state
    return with_effects(alone.state, effects_of(state))


def details(game: Game[Any, Any], effect: Effect) -> tuple[Msg, ...]:
    """What it does and how long it lasts, in words."""
    words = {param.key: spelt(param.word) for param in game.scores} if effect.scores else {}
    told = (
        *(msg("effect-score", score=words[key], change=n) for key, n in effect.scores),
        effect.modifier and msg("effect-modifier", modifier=effect.modifier),
        effect.damage and msg("effect-damage", dice=effect.damage),
        effect.regain and msg("effect-regain", dice=effect.regain),
        effect.turns and msg("effect-turns", turns=effect.turns, after=effect.skips_turn),
        effect.seconds and msg("effect-seconds", seconds=effect.seconds),
        not (effect.turns or effect.seconds) and msg("effect-open"),
        effect.secret and msg("effect-secret"),
    )
    return tuple(each for each in told if isinstance(each, Msg))
