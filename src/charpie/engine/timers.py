"""What time does to a character: timers, each declared whole, and beats."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from charpie.engine.context import Context
from charpie.engine.events import Msg
from charpie.engine.pieces import Tone

S = TypeVar("S")
R = TypeVar("R")


class Beat(StrEnum):
    """What has just ended. An adventure or an episode first ends the shorter ones, from scene."""

    TURN = "turn"
    SCENE = "scene"
    EPISODE = "episode"
    ADVENTURE = "adventure"
    FIGHT = "fight"


class Timer(Struct, Generic[S, R], frozen=True, eq=False):
    """A game lists these in `timers`.

    `left(rules, state, rest)` is the seconds until it ends; `None` or 0 while it is not running.
    `run(rules, state, seconds, rest)` is the state after at most that many. It does not roll.
    `end(ctx, state, rest)` is what happens then. It must stop the timer or start it afresh.
    All running timers are run before any ends, and none ends once another has killed.
    With a `label`, the card shows its countdown. Without `in_fights`, it stands still in a fight.
    """

    left: Callable[[R, S, Any], int | None]
    run: Callable[[R, S, int, Any], S]
    end: Callable[[Context[S, R], S, Any], S] | None = None
    label: Msg | Callable[[R, S], Msg | None] | None = None
    tone: Tone = Tone.PLAIN
    in_fights: bool = True

    def label_for(self, rules: R, state: S) -> Msg | None:
        return self.label(rules, state) if callable(self.label) else self.label

    @staticmethod
    def counting_down(
        field: str,
        end: Callable[[Context[S, R], S, Any], S] | None = None,
        label: Msg | Callable[[R, S], Msg | None] | None = None,
        tone: Tone = Tone.PLAIN,
    ) -> "Timer[S, R]":
        """One whose seconds left are a field of the state."""

        def left(rules: R, state: S, rest: Any) -> int:
            seconds: int = getattr(state, field)
            return seconds

        def run(rules: R, state: Any, seconds: int, rest: Any) -> Any:
            return replace(state, **{field: getattr(state, field) - seconds})

        return Timer(left, run, end, label, tone)

    @staticmethod
    def counting_up(
        field: str,
        length: Callable[[R, S, Any], int | None],
        end: Callable[[Context[S, R], S, Any], S] | None = None,
        label: Msg | Callable[[R, S], Msg | None] | None = None,
        tone: Tone = Tone.PLAIN,
    ) -> "Timer[S, R]":
        """One whose seconds gone are a field. While `length(rules, state, rest)` is `None`, it
        is paused."""

        def left(rules: R, state: S, rest: Any) -> int | None:
            whole = length(rules, state, rest)
            return None if whole is None else max(1, whole - getattr(state, field))

        def run(rules: R, state: Any, seconds: int, rest: Any) -> Any:
            return replace(state, **{field: getattr(state, field) + seconds})

        return Timer(left, run, end, label, tone)
