"""What a line does to characters, in a form that any context can run."""

from collections.abc import Hashable, Mapping
from typing import Any

from msgspec import Struct

from charpie.engine.game import Beat
from charpie.play.calls import Call, alive
from charpie.play.game_context import GameContext, Passage
from charpie.play.time.ageing import end_beats, end_rest


class Wait(Struct, frozen=True):
    """`wait`, or `rest` with the game's options. In a fight it ends the turns that it covers.

    A flag among the `options` may be the set of those that it is for. `into_turn` is the seconds
    of the turn already gone. The seconds between two goes of a fight by ticks may not stop.
    """

    seconds: int
    resting: tuple[int, ...] = ()
    options: Mapping[str, Any] = {}
    into_turn: int = 0
    may_stop: bool = True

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
        elapsed = ctx.pass_time(Passage(self.seconds, turn, into_turn, self.may_stop), rests)
        ctx.each(rests, lambda who: ctx.change(who, end_rest, elapsed, rests[who]))


class EndBeat(Struct, frozen=True):
    """`next turn`, `next scene`… and the end of a fight. A turn first takes its time left."""

    beat: Beat
    into_turn: int = 0

    def run(self, ctx: GameContext) -> None:
        length = ctx.game.turn_length(ctx.rules) if self.beat is Beat.TURN else 0
        if length > self.into_turn:
            ctx.pass_time(Passage(length - self.into_turn), {})
        ctx.each_unbidden(lambda who: ctx.change(who, end_beats, self.beat))


Step = Call | Wait | EndBeat
