"""What a line does to characters, in a form that any context can run."""

from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from charpie.engine.context import Deeds
from charpie.engine.game import Beat
from charpie.play.calls import Call, alive
from charpie.play.game_context import GameContext, Passage
from charpie.play.time import effects
from charpie.play.time.ageing import end_beats, end_rest, is_dead

# For each combatant of a fight by ticks who has goes: the seconds until they will have let the
# next one pass, and those between two goes.
Goes = Mapping[int, tuple[int, int]]


class Wait(Struct, frozen=True):
    """`wait`, or `rest` with the game's options. In a fight it ends the turns that it covers.

    A flag among the `options` may be the set of those that it is for. `into_turn` is the seconds
    of the turn already gone, and `tiring` the deeds to pay for at its end. The seconds between two
    goes of a fight by ticks may not stop.
    """

    seconds: int
    resting: tuple[int, ...] = ()
    options: Mapping[str, Any] = {}
    into_turn: int = 0
    may_stop: bool = True
    tiring: Mapping[int, Deeds] = {}
    goes: Goes = {}

    def run(self, ctx: GameContext) -> None:
        self.finish(ctx, self.begin(ctx))

    def begin(self, ctx: GameContext) -> dict[int, Hashable]:
        """How each one rests. Only this part reads characters, and may refuse."""
        rests: dict[int, Hashable] = {}

        def begin(who: int) -> None:
            own = {k: who in v if type(v) is frozenset else v for k, v in self.options.items()}
            rests[who] = ctx.game.begin_rest(ctx, who, self.seconds, **own)

        ctx.each(alive(ctx, self.resting) if self.resting else (), begin)
        return rests

    def finish(self, ctx: GameContext, rests: Mapping[int, Hashable]) -> None:
        turn = ctx.game.turn_span(ctx.rules) if ctx.fighting else 0
        into_turn = min(self.into_turn, max(turn - 1, 0))
        passage = Passage(self.seconds, turn, into_turn, self.may_stop)
        with _counting(ctx, self.goes):
            elapsed = self._pass(ctx, passage, rests)
        ctx.each(rests, lambda who: ctx.change(who, end_rest, elapsed, rests[who]))

    def _pass(self, ctx: GameContext, passage: Passage, rests: Mapping[int, Hashable]) -> int:
        if not (self.tiring and passage.turn):
            return ctx.pass_time(passage, rests)
        left = passage.to_turn_end(0)
        busy = [who for who in rests if not all(deed.free for deed in self.tiring.get(who, ()))]
        ctx.each(busy, lambda who: ctx.tell("rests-next-turn"))
        idle = {who: rest for who, rest in rests.items() if who not in busy}
        if (
            elapsed := ctx.pass_time(replace(passage, seconds=min(left, self.seconds)), idle)
        ) < left:
            return elapsed
        _tire(ctx, self.tiring)
        if ctx.stops or left == self.seconds:
            return left
        return left + ctx.pass_time(
            replace(passage, seconds=self.seconds - left, into_turn=0), rests
        )


class EndBeat(Struct, frozen=True):
    """`next turn`, `next scene`… and the end of a fight. A turn first takes its time left."""

    beat: Beat
    into_turn: int = 0
    tiring: Mapping[int, Deeds] = {}
    goes: Goes = {}

    def run(self, ctx: GameContext) -> None:
        length = ctx.game.turn_length(ctx.rules) if self.beat is Beat.TURN else 0
        with _counting(ctx, self.goes):
            if length > self.into_turn:
                ctx.pass_time(Passage(length - self.into_turn), {})
            ctx.each_unbidden(lambda who: ctx.change(who, end_beats, self.beat))
        _tire(ctx, self.tiring)


class OwnStep(NamedTuple):
    """What a step of time in a fight is to one combatant. Unlike the step, it can be hashed."""

    beat: Beat | None
    seconds: int
    into_turn: int
    tiring: Deeds
    goes: tuple[int, int] | None

    @staticmethod
    def of(step: Wait | EndBeat, who: int) -> "OwnStep":
        beat, seconds = (None, step.seconds) if isinstance(step, Wait) else (step.beat, 0)
        return OwnStep(beat, seconds, step.into_turn, step.tiring.get(who, ()), step.goes.get(who))

    def on(self, who: int) -> Wait | EndBeat:
        tiring, goes = (
            {who: self.tiring} if self.tiring else {},
            {who: self.goes} if self.goes else {},
        )
        if self.beat:
            return EndBeat(self.beat, self.into_turn, tiring, goes)
        return Wait(self.seconds, (), {}, self.into_turn, False, tiring, goes)


def begin_go(ctx: GameContext, state: Any) -> Any:
    assert ctx.game.combat
    return state if is_dead(ctx, state) else ctx.game.combat.begin_go(ctx, state)


def end_go(ctx: GameContext, state: Any, deeds: Deeds, by_ticks: bool) -> Any:
    if ctx.game.combat and not is_dead(ctx, state):
        state = ctx.game.combat.end_go(ctx, state, deeds)
    return effects.end_go(ctx, state) if by_ticks and not is_dead(ctx, state) else state


def _fatigue(ctx: GameContext, state: Any, deeds: Deeds) -> Any:
    assert ctx.game.combat
    return state if is_dead(ctx, state) else ctx.game.combat.fatigue(ctx, state, deeds)


def _tire(ctx: GameContext, tiring: Mapping[int, Deeds]) -> None:
    tired = [who for who in ctx.everyone() if who in tiring] if tiring else ()
    ctx.each(tired, lambda who: ctx.change(who, _fatigue, tiring[who]))


@contextmanager
def _counting(ctx: GameContext, goes: Goes) -> Iterator[None]:
    """Within it, these characters' effects count their goes instead of the turns."""
    ids = [who for who in ctx.everyone() if who in goes] if goes else ()
    for who in ids:
        ctx.change(who, effects.paced, *goes[who])
    yield
    for who in ids:
        ctx.change(who, effects.paced, 0, 0)


Step = Call | Wait | EndBeat
