"""Time passing over many situations at once."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

from charpie.odds.budget import RUN, Budget
from charpie.odds.outcomes import Outcomes
from charpie.play.game_context import Passage
from charpie.play.time.scheduler import Led, Scheduler, Waiting

K = TypeVar("K", bound=Hashable)

# A recovery roll can fail for ever, so a long wait only ends if unlikely enough ways are let go.
NEGLIGIBLE = 1e-14


class ChanceScheduler(Scheduler[K]):
    """Follows every outcome that `elapse(key, seconds, ends_turn)` gives, within a budget."""

    def __init__(
        self,
        passage: Passage,
        budget: Budget,
        due: Callable[[K], int | None],
        feels_turns: Callable[[K], bool],
        elapse: Callable[[K, int, bool], Outcomes[K]],
    ) -> None:
        super().__init__(passage)
        self._budget, self._due, self._feels_turns, self._elapse = budget, due, feels_turns, elapse

    def due(self, key: K) -> int | None:
        return self._due(key)

    def feels_turns(self, key: K) -> bool:
        return self._feels_turns(key)

    def advance(self, key: K, seconds: int, ends_turn: bool) -> Led[K]:
        self._budget.spend(RUN)
        outcomes = self._elapse(key, seconds, ends_turn)
        return None if len(outcomes) == 1 and outcomes[0][0] == key else outcomes

    def resolve(self, now: int, due: Sequence[Waiting[K]]) -> Iterable[Led[K]]:
        self._budget.hold(self.held)
        ends_turn = self.passage.ends_turn(now)
        return (
            () if since and chance < NEGLIGIBLE else self.advance(key, now - since, ends_turn)
            for key, chance, since in due
        )
