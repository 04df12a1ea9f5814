"""An optional part of a game: timers, rest, and what ends with a turn or a scene."""

from collections.abc import Hashable, Mapping
from enum import StrEnum
from typing import Any, TypeVar

from charpie.engine.context import Context
from charpie.engine.health import Health, Status
from charpie.engine.params import Param
from charpie.engine.pieces import Countdown
from charpie.engine.text.words import Word
from charpie.engine.timers import Timer

S = TypeVar("S")
R = TypeVar("R")


class Beat(StrEnum):
    """What has just ended. An adventure or an episode first ends the shorter ones, from scene."""

    TURN = "turn"
    SCENE = "scene"
    EPISODE = "episode"
    ADVENTURE = "adventure"
    FIGHT = "fight"


class Time(Health[S, R]):
    """In each method, `rest` is `None` for someone who was not told to rest."""

    # Those that run out at the same second end in this order.
    timers: tuple[Timer[S, R], ...] = ()
    # The options of `rest`.
    rest_params: tuple[Param, ...] = ()

    def turn_length(self, rules: R) -> int:
        """Seconds that `next turn` lets pass before the beat; 0 if a turn has no length."""
        return 0

    def turn_span(self, rules: R) -> int:
        """The seconds of a wait that count as a turn, which a turn with no length needs too."""
        return self.turn_length(rules)

    def units(self, rules: R) -> Mapping[Word, int]:
        """The game's own units of time, in seconds."""
        return {}

    def next_due(self, rules: R, state: S, rest: Any) -> int | None:
        """Seconds, at least 1, until a timer runs out; `None` if time changes nothing at all."""
        due = None
        for timer in self.timers:
            if (left := timer.left(rules, state, rest)) and (due is None or left < due):
                due = left
        return due

    def elapse(self, ctx: Context[S, R], state: S, seconds: int, rest: Any) -> S:
        """Run the timers for at most `next_due` seconds, and resolve those that run out.

        Short of `next_due` it neither rolls nor speaks, and `a` then `b` equals `a + b`.
        """
        # A stage, so that the odds do not run the timers again for each result of a roll.
        state, ending = ctx.stage(_run_timers, self, state, seconds, rest)
        for rank, timer in enumerate(ending):
            if timer.end and not (rank and self.status(ctx.rules, state) is Status.DEAD):
                state = timer.end(ctx, state, rest)
        return state

    def countdowns(self, rules: R, state: S) -> list[Countdown]:
        """Those of the labelled timers that run when not resting. They are added to the card."""
        return [
            Countdown(label, left, timer.tone)
            for timer in self.timers
            if (label := timer.label_for(rules, state)) and (left := timer.left(rules, state, None))
        ]

    def begin_rest(self, ctx: Context[S, R], who: int, seconds: int, **options: Any) -> Hashable:
        """Like an action, it may refuse. It returns the `rest` that the methods around it get."""
        return True

    def end_rest(self, ctx: Context[S, R], state: S, seconds: int, rest: Any) -> S:
        return state

    def end_beat(self, ctx: Context[S, R], state: S, beat: Beat) -> S:
        """Called for each living character."""
        return state


def _run_timers(
    ctx: Context[S, R], game: Time[S, R], state: S, seconds: int, rest: Any
) -> tuple[S, tuple[Timer[S, R], ...]]:
    """The state after so many seconds, and the timers that have run out."""
    rules, before, ending = ctx.rules, state, []
    for timer in game.timers:
        if (timer.in_fights or not ctx.fighting) and (left := timer.left(rules, before, rest)):
            state = timer.run(rules, state, seconds, rest)
            if left <= seconds:
                ending.append(timer)
    return state, tuple(ending)
