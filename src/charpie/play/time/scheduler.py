"""The one scheduler: it passes time and ends turns, for play, enumeration and sampling alike.

Characters do not affect one another while time passes, so each is only brought up to date when
something falls due for them, and at the end. A quiet year is one step.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from heapq import heappop, heappush
from typing import Generic, TypeVar

from charpie.play.game_context import Passage

K = TypeVar("K", bound=Hashable)
# What waits for a moment: a key, its chance, and the second up to which it is up to date.
Waiting = tuple[K, float, int]
# The keys that one leads to, with their chances; `None` if nothing at all happened to it.
Led = Iterable[tuple[K, float]] | None


class Scheduler(ABC, Generic[K]):
    """A key is what is followed through time: a character's id, a state, or a whole situation.

    Equal keys that reach the same moment are merged.
    """

    def __init__(self, passage: Passage) -> None:
        self.passage = passage
        # The second at which it ends, which `resolve` may bring forward.
        self.end = passage.seconds
        self.held = 0
        self._agenda: dict[int, list[Waiting[K]]] = {}
        self._moments: list[int] = []
        self._finished: dict[K, float] = {}

    @abstractmethod
    def due(self, key: K) -> int | None:
        """Seconds until a timer runs out."""

    @abstractmethod
    def feels_turns(self, key: K) -> bool:
        """Whether the end of a turn would do anything."""

    @abstractmethod
    def advance(self, key: K, seconds: int, ends_turn: bool) -> Led[K]:
        """Let at most `due` seconds pass."""

    def resolve(self, now: int, due: Sequence[Waiting[K]]) -> Iterable[Led[K]]:
        """Where each leads at this moment. To leave it unplayed, set `end` to before it."""
        ends_turn = self.passage.ends_turn(now)
        return (self.advance(key, now - since, ends_turn) for key, _, since in due)

    def run(self, start: Mapping[K, float]) -> dict[K, float]:
        """The chance of each key at the end."""
        # A timer that only starts again would take a step for each period, for ever.
        repeating: list[tuple[K, float, int, int]] = []
        self._plan(start, 0)
        while self._moments and (now := self._moments[0]) <= self.end:
            due = self._agenda[now]
            leads = self.resolve(now, due)
            if self.end < now:
                break
            arrived: dict[K, float] = {}
            for (key, chance, since), led in zip(due, leads, strict=True):
                if led is None and not (self.passage.turn and self.feels_turns(key)):
                    repeating.append((key, chance, now, now - since))
                else:
                    _add(arrived, key, chance, led)
            del self._agenda[heappop(self._moments)]
            self.held -= len(due)
            self._plan(arrived, now)
        behind = [(k, p, self.end - since) for due in self._agenda.values() for k, p, since in due]
        behind += [(key, p, (self.end - since) % period) for key, p, since, period in repeating]
        for key, chance, seconds in behind:
            _add(self._finished, key, chance, self.catch_up(key, seconds) if seconds else None)
        return self._finished

    def catch_up(self, key: K, seconds: int) -> Led[K]:
        """The last seconds, in which nothing falls due."""
        return self.advance(key, seconds, False)

    def _plan(self, arrived: Mapping[K, float], now: int) -> None:
        passage, agenda, finished = self.passage, self._agenda, self._finished
        for key, chance in arrived.items():
            delay = self.due(key) if now < self.end else None
            if passage.turn and now < self.end and self.feels_turns(key):
                delay = min(delay or passage.turn, passage.to_turn_end(now))
            if delay is None:
                finished[key] = finished.get(key, 0.0) + chance
                continue
            if now + delay not in agenda:
                agenda[now + delay] = []
                heappush(self._moments, now + delay)
            agenda[now + delay].append((key, chance, now))
            self.held += 1


def _add(chances: dict[K, float], key: K, chance: float, led: Led[K]) -> None:
    for after, share in ((key, 1.0),) if led is None else led:
        chances[after] = chances.get(after, 0.0) + chance * share
