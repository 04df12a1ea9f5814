"""Answering a question: exactly within its budget, and past that by sampling."""

import gc
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from msgspec import Struct

from charpie.engine.game import Game
from charpie.engine.read_rules import ReadRules, rules_read
from charpie.odds.budget import Budget, OverBudgetError, StoppedError
from charpie.odds.explorer import Explorer
from charpie.odds.findings import Findings
from charpie.odds.sampler import Sampler


class Effort(Struct, frozen=True):
    """What an answer may cost. `cores` is 0 for all of them."""

    states: int
    samples: int
    seed: int = 0
    progress: Callable[[float], None] | None = None
    cores: int = 0


class Job(ABC):
    """A question, with all that it needs: it may be pickled and sampled in another process."""

    game: Game[Any, Any]
    rules: Any

    @abstractmethod
    def exact(self, explorer: Explorer) -> Findings:
        """May raise `OverBudgetError`."""

    @abstractmethod
    def sample(self, sampler: Sampler, count: int) -> Findings:
        """The sum of so many trials."""


def solve(job: Job, effort: Effort) -> Findings:
    """Raises `Refusal` if even sampling would take too long, and whatever `progress` raises."""
    try:
        if effort.states:
            with suppress(OverBudgetError), _collector_paused():
                return _exact(job, effort)
        from charpie.odds.estimating import estimate

        return estimate(job, effort)
    except StoppedError as stopped:
        raise stopped.cause from None


def _exact(job: Job, effort: Effort) -> Findings:
    rules = ReadRules(job.rules)
    findings = job.exact(Explorer(job.game, rules, budget=Budget(effort.states, effort.progress)))
    findings.read = rules_read(rules)
    return findings


_PAUSING = threading.Lock()


@contextmanager
def _collector_paused() -> Iterator[None]:
    """States make no cycles, and looking for some among them would take a third of the time."""
    if not (gc.isenabled() and _PAUSING.acquire(blocking=False)):
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
        _PAUSING.release()
