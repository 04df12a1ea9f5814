"""What time and beats do to one state: the game's timers, and the GM's effects."""

from collections.abc import Hashable, Mapping
from typing import Any

from msgspec.structs import replace

from charpie.engine.effects import effects_of, with_effects
from charpie.engine.events import Refusal
from charpie.engine.game import Beat, Game, Status
from charpie.engine.supplies import Pack
from charpie.engine.timers import Timer
from charpie.play import packs
from charpie.play.alone import Probe
from charpie.play.game_context import GameContext, Passage
from charpie.play.time import effects
from charpie.play.time.scheduler import Led, Scheduler

# Python 3.11 is slow to look a member up on its enum, and the odds ask this of every state.
_DEAD = Status.DEAD
_ENDED_BY = {
    Beat.EPISODE: (Beat.SCENE, Beat.EPISODE),
    Beat.ADVENTURE: (Beat.SCENE, Beat.EPISODE, Beat.ADVENTURE),
}


def next_due(game: Game[Any, Any], rules: Any, state: Any, rest: Hashable) -> int | None:
    """Seconds until one of the game's timers runs out."""
    due = None
    for timer in game.timers:
        if (left := timer.left(rules, state, rest)) and (due is None or left < due):
            due = left
    return due


def _run_timers(
    ctx: GameContext, state: Any, seconds: int, rest: Hashable
) -> tuple[Any, tuple[Timer[Any, Any], ...]]:
    """The state after so many seconds, and the timers that have run out."""
    rules, before, ending = ctx.rules, state, []
    for timer in ctx.game.timers:
        if (timer.in_fights or not ctx.fighting) and (left := timer.left(rules, before, rest)):
            state = timer.run(rules, state, seconds, rest)
            if left <= seconds:
                ending.append(timer)
    return state, tuple(ending)


def _run_out(ctx: GameContext, state: Any, seconds: int, rest: Hashable) -> Any:
    """Run the timers for at most `next_due` seconds, and resolve those that run out."""
    # A stage, so that the odds do not run the timers again for each result of a roll.
    state, ending = ctx.stage(_run_timers, state, seconds, rest)
    for rank, timer in enumerate(ending):
        if timer.end and not (rank and is_dead(ctx, state)):
            state = timer.end(ctx, state, rest)
    return state


def due_in(
    game: Game[Any, Any], rules: Any, state: Any, rest: Hashable, fighting: bool = False
) -> int | None:
    """Seconds until time next matters to a character, or to a pack."""
    if type(state) is Pack:
        return packs.due_in(state)
    if game.status(rules, state) is _DEAD:
        return None
    due = next_due(game, rules, state, rest)
    if effects_of(state) and (ends := effects.next_due(game, rules, state, fighting=fighting)):
        due = ends if due is None else min(due, ends)
    return None if due is None else max(due, 1)


def feels_turns(game: Game[Any, Any], rules: Any, state: Any) -> bool:
    """Whether the end of a turn in a fight would do anything to a character."""
    probe = Probe(game, rules, state, fighting=True)
    try:
        return end_beats(probe, state, Beat.TURN) != state or probe.rolled_or_spoke
    except Refusal:
        return True


def elapse(
    ctx: GameContext, state: Any, seconds: int, rest: Hashable, ends_turn: bool = False
) -> Any:
    """The state after at most `due_in` seconds, and then perhaps the end of a turn."""
    if type(state) is Pack:
        return packs.elapse(ctx, state, seconds)
    game = ctx.game
    if not (ctx.fighting or effects_of(state)):
        return _run_out(ctx, state, seconds, rest)
    if next_due(game, ctx.rules, state, rest) is not None:
        state = _run_out(ctx, state, seconds, rest)
    state = effects.elapse(ctx, state, seconds)
    return end_beats(ctx, state, Beat.TURN) if ends_turn else state


def rewound(game: Game[Any, Any], rules: Any, state: Any, seconds: int) -> Any:
    """A state to show, whose countdowns stand as they did some seconds earlier in a fight."""
    for timer in game.timers:
        if timer.in_fights and timer.left(rules, state, None):
            state = timer.run(rules, state, -seconds, None)
    earlier = (replace(e, seconds=e.seconds and e.seconds + seconds) for e in effects_of(state))
    return with_effects(state, tuple(earlier))


def is_dead(ctx: GameContext, state: Any) -> bool:
    return ctx.game.status(ctx.rules, state) is _DEAD


def end_rest(ctx: GameContext, state: Any, seconds: int, rest: Hashable) -> Any:
    return state if is_dead(ctx, state) else ctx.game.end_rest(ctx, state, seconds, rest)


def end_beats(ctx: GameContext, state: Any, beat: Beat) -> Any:
    """The state after a beat, and the shorter ones that end with it."""
    for ended in _ENDED_BY.get(beat, (beat,)):
        if type(state) is Pack:
            state = packs.refill(ctx, state, ended)
        elif not is_dead(ctx, state):
            state = ctx.game.end_beat(ctx, state, ended)
            if effects_of(state):
                state = effects.end_beat(ctx, state, ended)
    return state


class CharacterScheduler(Scheduler[int]):
    """Follows the characters of a context in which each has one state."""

    def __init__(self, ctx: GameContext, passage: Passage, rests: Mapping[int, Hashable]) -> None:
        super().__init__(passage)
        self.ctx, self.rests = ctx, rests
        # To look ahead is not to rest on a ruling, so the table gives its unwatched rules here.
        self.rules = ctx.rules

    def activity(self) -> object:
        """Something that changes whenever a die is rolled or a word is said."""
        return None

    def due(self, key: int) -> int | None:
        ctx = self.ctx
        return due_in(ctx.game, self.rules, ctx[key], self.rests.get(key), ctx.fighting)

    def feels_turns(self, key: int) -> bool:
        return feels_turns(self.ctx.game, self.rules, self.ctx[key])

    def advance(self, key: int, seconds: int, ends_turn: bool) -> Led[int]:
        ctx = self.ctx
        before, activity = ctx[key], self.activity()
        ctx.change(key, elapse, seconds, self.rests.get(key), ends_turn)
        return None if ctx[key] == before and activity == self.activity() else ((key, 1.0),)

    def run_all(self) -> int:
        """Let the time pass for everyone, and return the seconds that did."""
        self.run(dict.fromkeys(self.ctx.everyone(), 1.0))
        return self.end
