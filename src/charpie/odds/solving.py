"""Answering a question: exactly within its budget, and past that by sampling."""

import gc
import sys
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from math import inf
from typing import Any

from msgspec import Struct

from charpie.engine.events import Refusal
from charpie.engine.game import Game
from charpie.engine.read_rules import ReadRules, rules_read
from charpie.odds.budget import RUN, Budget, OverBudgetError, StoppedError
from charpie.odds.explorer import Explorer
from charpie.odds.findings import Findings
from charpie.odds.sampler import Sampler

# With the default budget, an exact answer gives way to sampling within seconds.
_RUNS_A_STATE = 12
_PILOT = 4
# In runs of a rule: a second or so for one trial, and a quarter of an hour for all.
_LONGEST_TRIAL = 500_000
_LONGEST_ESTIMATE = 300_000_000


class Effort(Struct, frozen=True):
    """What an answer may cost: the `states` of an exact one, or else `samples` trials."""

    states: int
    samples: int
    seed: int = 0
    progress: Callable[[float], None] | None = None


class Job(ABC):
    """A question, with the two ways to answer it."""

    game: Game[Any, Any]
    rules: Any
    # How many trials `sample` is asked for at a time.
    batch = 250

    @abstractmethod
    def exact(self, explorer: Explorer) -> Findings:
        """The chances, by following every outcome; `OverBudgetError` if there are too many."""

    @abstractmethod
    def sample(self, sampler: Sampler, count: int) -> Findings:
        """How many times each thing happened in `count` random trials."""


def solve(job: Job, effort: Effort) -> Findings:
    """Raises `Refusal` if even sampling would take too long, and whatever `progress` raises."""
    try:
        if effort.states:
            with suppress(OverBudgetError), collector_paused():
                return _exact(job, effort)
        with collector_paused():
            return _estimate(job, effort)
    except StoppedError as stopped:
        raise stopped.cause from None


def _exact(job: Job, effort: Effort) -> Findings:
    rules = ReadRules(job.rules)
    budget = Budget(effort.states, effort.progress, runs=effort.states * _RUNS_A_STATE)
    findings = job.exact(Explorer(job.game, rules, budget=budget))
    findings.read = rules_read(rules)
    return findings


def _estimate(job: Job, effort: Effort) -> Findings:
    budget, rules = Budget(sys.maxsize, effort.progress, runs=inf), ReadRules(job.rules)
    sampler, total = Sampler(job.game, rules, budget), Findings()
    # A few trials tell whether the whole would ever end.
    budget.allow(_PILOT * min(_LONGEST_TRIAL, _LONGEST_ESTIMATE / effort.samples) * RUN)
    try:
        job.sample(sampler, _PILOT)
    except OverBudgetError:
        raise Refusal("odds-too-long") from None
    budget.allow(inf)
    for number, done in enumerate(range(0, effort.samples, job.batch)):
        sampler.random.seed(f"{effort.seed}/{number}")
        count = min(job.batch, effort.samples - done)
        total.add(job.sample(sampler, count))
        budget.done = (done + count) / effort.samples
        budget.report()
    for key in total.chances:
        total.chances[key] /= effort.samples
    total.read = rules_read(rules)
    total.samples, total.seed = effort.samples, effort.seed
    return total


_PAUSING = threading.Lock()


@contextmanager
def collector_paused() -> Iterator[None]:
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
