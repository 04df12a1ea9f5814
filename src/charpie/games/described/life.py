"""What befalls one state: its tracks and conditions change, it settles, and time passes.

Each function that takes a context and a state is one that the odds can remember.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from charpie.dice import DiceError
from charpie.dice.expression import Node
from charpie.engine import Beat, Refusal, Status, Timer, Tone, msg, replace
from charpie.games.described.book import (
    Book,
    Condition,
    Ctx,
    Reading,
    Rule,
    Scope,
    Span,
    Step,
    Track,
    Trigger,
    worked_out,
)

# An amount, then the other values that its rule starts with.
Blow = tuple[int, tuple[tuple[str, Any], ...]]


def run(steps: Sequence[Step], scope: Scope) -> bool:
    """Whether a step stopped the rule."""
    try:
        return any(step(scope) for step in steps)
    except DiceError as error:
        raise Refusal(error.code, **error.details) from None


def play(ctx: Ctx, state: Any, rule: Rule, named: tuple[tuple[str, Any], ...] = ()) -> Any:
    if state.dead:
        return state
    scope = Scope(ctx, state, dict(named))
    run(rule.steps, scope)
    return settle(ctx, scope.state, rule.book)


def roll_blow(ctx: Ctx, dice: Node, purpose: str, by: int, named: Any) -> Blow:
    return max(worked_out(ctx, dice, purpose, by), 0), named


class Taking:
    """Takes a blow, or some healing, by the game's rule for it."""

    def __init__(self, rule: Rule, unchanged: str) -> None:
        self.rule, self.unchanged = rule, unchanged

    def __call__(self, ctx: Ctx, before: Any, blow: Blow) -> Any:
        book, (amount, named) = self.rule.book, blow
        if before.dead:
            return before
        state = play(ctx, before, self.rule, (("amount", amount), *named)) if amount else before
        state = _after_wounds(book, before, state)
        # Even one that only takes temporary hit points breaks a rest.
        breaks = book.cleared_by_a_blow and self.rule is book.damage.rule
        if breaks and any(getattr(state, t.field) != getattr(before, t.field) for t in book.tracks):
            state = replace(state, **book.cleared_by_a_blow)
        if ctx.explaining and _looks(book, ctx.rules, state) == _looks(book, ctx.rules, before):
            ctx.tell(self.unchanged)
        return state


def _after_wounds(book: Book, before: Any, state: Any) -> Any:
    if book.cleared_by_a_wound and book.harm(state) > book.harm(before):
        return replace(state, **book.cleared_by_a_wound)
    return state


def wounding(ctx: Ctx, before: Any, book: Book, rule: Callable[..., Any], *args: Any) -> Any:
    """A change that counts as a new wound if it does harm."""
    return _after_wounds(book, before, rule(ctx, before, *args))


def _looks(book: Book, rules: Any, state: Any) -> object:
    scope = Reading(rules, state)
    tracks = [getattr(state, track.field) for track in book.tracks if not track.hidden]
    return state.dead, tracks, [bool(each.holds.value(scope)) for each in book.visible]


def bounded(scope: Any, track: Track, value: int) -> int:
    return max(track.low.value(scope), min(value, track.high.value(scope)))


def move(ctx: Ctx, state: Any, track: Track, points: int, is_absolute: bool) -> Any:
    """By so many points, or to that value, as far as the track goes."""
    scope = Reading(ctx.rules, state)
    before = track.value(scope)
    after = bounded(scope, track, points if is_absolute else before + points)
    if after == before or state.dead:
        return state
    if ctx.explaining and not track.hidden:
        mends = track.is_health and (after < before) == track.counts_up
        id = "own-track-mends" if mends else "own-track"
        # A secret effect may have changed the track's size, which these figures would give away.
        is_masked = any(each.secret and each.scores for each in state.gm_effects)
        speak = ctx.say if is_masked else ctx.tell
        speak(id, track=track.label, change=after - before, old=before, new=after)
    return replace(state, **{track.field: getattr(state, track.field) + after - before})


def begin(ctx: Ctx, state: Any, condition: Condition, count: int | None, unit: int) -> Any:
    """For `count` times a `unit` of seconds, or turns; or with no count, until it is ended.

    Beginning it again never shortens it.
    """
    seconds, turns = getattr(state, condition.seconds), getattr(state, condition.turns)
    is_endless = getattr(state, condition.flag) and not (seconds or turns)
    if state.dead or is_endless or (count is not None and count < 1):
        return state
    if count is None:
        seconds = turns = 0
    elif unit:
        seconds = max(seconds, count * unit)
    else:
        # A turn in which they have already had their go does not count.
        turns = max(turns, count + state.went)
    fields = {condition.flag: True, condition.seconds: seconds, condition.turns: turns}
    return replace(state, **fields)


def end(ctx: Ctx, state: Any, condition: Condition) -> Any:
    return replace(state, **condition.cleared)


def corpse(book: Book, state: Any) -> Any:
    """Only the tracks are kept, so that all ways of dying of the same wounds are one."""
    tracks = {track.field: getattr(state, track.field) for track in book.tracks}
    return type(state)(state.sheet, dead=True, gm_effects=state.gm_effects, **tracks)


def die(ctx: Ctx, state: Any, book: Book) -> Any:
    if not state.dead:
        ctx.tell("own-dies")
    return corpse(book, state)


def settled(book: Book, rules: Any, state: Any) -> Any:
    """With all that follows at once from how things stand. It neither rolls nor speaks."""
    if state.dead:
        return state
    scope, changed = Reading(rules, state), True
    while changed:
        changed = False
        for field, cleared, guard, wanted in book.clearing:
            if getattr(scope.state, field) and bool(guard.value(scope)) is wanted:
                scope.state, changed = replace(scope.state, **cleared), True
    for condition in book.fatal:
        if condition.holds.value(scope):
            return corpse(book, scope.state)
    if scope.state.into_turn and not feels_turns(book, scope):
        return replace(scope.state, into_turn=0)
    return scope.state


def settle(ctx: Ctx, before: Any, book: Book) -> Any:
    state = settled(book, ctx.rules, before)
    if state.dead and not before.dead:
        ctx.tell("own-dies")
    return state


def refitted(book: Book, rules: Any, state: Any) -> Any:
    """With each track within its bounds, after a change of scores or of rulings."""
    scope = Reading(rules, state)
    offsets = {
        track.field: bounded(scope, track, track.value(scope)) - track.start.value(scope)
        for track in book.tracks
    }
    return settled(book, rules, replace(state, **offsets))


def tell_conditions(ctx: Ctx, book: Book, before: Any, after: Any, **about: int) -> None:
    """Say which have begun and which have ended."""
    if after.dead or before == after:
        return
    then, now = Reading(ctx.rules, before), Reading(ctx.rules, after)
    for condition in book.visible:
        held, holds = (bool(condition.holds.value(scope)) for scope in (then, now))
        if holds and not held:
            seconds = getattr(after, condition.seconds, 0)
            turns = getattr(after, condition.turns, 0) - after.went
            lasting = msg("own-for", seconds=seconds) if seconds else ""
            lasting = msg("own-for-turns", turns=turns) if turns > 0 else lasting
            ctx.tell("own-begins", condition=condition.label, lasting=lasting, **about)
        elif held and not holds:
            ctx.tell("own-ends", condition=condition.label, **about)


def told(book: Book, rule: Callable[..., Any], ctx: Ctx, before: Any, *args: Any) -> Any:
    after = rule(ctx, before, *args)
    if ctx.explaining:
        tell_conditions(ctx, book, before, after)
    return after


# --- Turns


def feels_turns(book: Book, scope: Any) -> bool:
    return any(getattr(scope.state, each.turns) for each in book.counted) or any(
        each.guard.value(scope) for each in (*book.at_go, *book.at_turn)
    )


def fall(ctx: Ctx, state: Any, triggers: Sequence[Trigger]) -> Any:
    for trigger in triggers:
        if not state.dead and trigger.guard.value(Reading(ctx.rules, state)):
            state = play(ctx, state, trigger.rule)
    return state


def expire(ctx: Ctx, state: Any, book: Book, condition: Condition) -> Any:
    """It may have been ended, or begun again, at this very moment."""
    left = getattr(state, condition.seconds) or getattr(state, condition.turns)
    if left or not getattr(state, condition.flag):
        return state
    state = end(ctx, state, condition)
    return play(ctx, state, condition.then) if condition.then else settle(ctx, state, book)


def begin_go(ctx: Ctx, state: Any, book: Book) -> Any:
    if state.went or not book.minds_goes:
        return state
    state = fall(ctx, state, book.at_go)
    return state if state.dead else replace(state, went=True)


def end_turn(ctx: Ctx, state: Any, book: Book) -> Any:
    """Whoever has had no go in it, as outside a fight, has it now."""
    state = fall(ctx, begin_go(ctx, state, book), book.at_turn)
    for condition in book.counted:
        if turns := getattr(state, condition.turns):
            state = expire(ctx, replace(state, **{condition.turns: turns - 1}), book, condition)
    return replace(state, went=False, into_turn=0)


def end_beat(ctx: Ctx, state: Any, book: Book, beat: Beat) -> Any:
    if beat is Beat.TURN:
        # Outside a fight, a timer counts the turn's seconds.
        return end_turn(ctx, state, book) if ctx.fighting else state
    if beat is Beat.FIGHT:
        state = replace(state, went=False)
    return fall(ctx, state, [each for each in book.triggers if each.when == beat])


# --- Timers


def seconds_of(book: Book, span: Span, scope: Any) -> int:
    return span.count.value(scope) * (span.unit or book.turn)


def _turn_timer(book: Book) -> Timer[Any, Any]:
    def length(rules: Any, state: Any, rest: object) -> int | None:
        return book.turn if feels_turns(book, Reading(rules, state)) else None

    timer = Timer.counting_up(
        "into_turn", length, lambda ctx, state, rest: told(book, end_turn, ctx, state, book)
    )
    return replace(timer, in_fights=False)


def _condition_timer(book: Book, condition: Condition) -> Timer[Any, Any]:
    def over(ctx: Ctx, state: Any, rest: object) -> Any:
        return told(book, expire, ctx, state, book, condition)

    label = None if condition.hidden else msg("plain", text=condition.label)
    tone = Tone.DANGER if condition.status is Status.DYING else Tone.PLAIN
    return Timer.counting_down(condition.seconds, over, label, tone)


def _period(book: Book, trigger: Trigger, rules: Any, state: Any, rest: object) -> int | None:
    assert trigger.every
    if trigger.resting and rest is None:
        # A rest that had to be unbroken is lost in the first second without it.
        return 1 if trigger.unbroken and getattr(state, trigger.clock) else None
    scope = Reading(rules, state)
    return max(seconds_of(book, trigger.every, scope), 1) if trigger.guard.value(scope) else None


def _periodic_timer(book: Book, trigger: Trigger) -> Timer[Any, Any]:
    def due(ctx: Ctx, state: Any, rest: object) -> Any:
        # What ended at the same second may have set its clock back.
        is_due = getattr(state, trigger.clock) and not (trigger.resting and rest is None)
        state = replace(state, **{trigger.clock: 0})
        if is_due and "name" in trigger.keys:
            ctx.explain("own-rule", rule=trigger.label)
        return told(book, fall, ctx, state, (trigger,)) if is_due else state

    is_shown = "name" in trigger.keys and not trigger.resting
    label = msg("plain", text=trigger.label) if is_shown else None
    return Timer.counting_up(trigger.clock, partial(_period, book, trigger), due, label)


def timers_of(book: Book) -> tuple[Timer[Any, Any], ...]:
    """A rule that falls at the very second at which a condition ends still finds it."""
    return (
        *([_turn_timer(book)] if book.minds_goes or book.at_turn else []),
        *[_periodic_timer(book, each) for each in book.periodic],
        *[_condition_timer(book, each) for each in book.conditions if each.timed],
    )
