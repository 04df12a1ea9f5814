"""Sampling in seeded batches, whose sum is the same whichever process draws which."""

import os
import sys
import time
from collections.abc import Callable
from itertools import count
from math import inf

from charpie.engine.events import Refusal
from charpie.engine.read_rules import ReadRules, rules_read
from charpie.odds.budget import RUN, Budget, OverBudgetError
from charpie.odds.findings import Findings
from charpie.odds.sampler import Sampler
from charpie.odds.solving import Effort, Job

_BATCH = 250
_PILOT = 4
# In runs of a rule: a second or so for one trial, and a quarter of an hour of one core for all.
_LONGEST_TRIAL = 500_000
_LONGEST_ESTIMATE = 300_000_000
# Another process takes a third of a second to start, and 40 MB.
_SECONDS_FOR_A_CORE = 1.0
_MOST_CORES = 12


class Batches:
    """Draws any batch of a job's samples."""

    def __init__(
        self, job: Job, samples: int, seed: int, progress: Callable[[float], None] | None = None
    ) -> None:
        self.job, self.samples, self.seed = job, samples, seed
        self.count = -(-samples // _BATCH)
        self.budget = Budget(sys.maxsize, progress, runs=inf)
        self._rules = ReadRules(job.rules)
        self._sampler = Sampler(job.game, self._rules, self.budget)

    def draw(self, number: int) -> Findings:
        self._sampler.random.seed(f"{self.seed}/{number}")
        findings = self.job.sample(self._sampler, min(_BATCH, self.samples - number * _BATCH))
        findings.read = rules_read(self._rules)
        return findings

    def check_length(self) -> None:
        """A few trials tell whether the whole would ever end."""
        self.budget.allow(_PILOT * min(_LONGEST_TRIAL, _LONGEST_ESTIMATE / self.samples) * RUN)
        try:
            self.job.sample(self._sampler, _PILOT)
        except OverBudgetError:
            raise Refusal("odds-too-long") from None
        self.budget.allow(inf)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def estimate(job: Job, effort: Effort) -> Findings:
    batches = Batches(job, effort.samples, effort.seed, effort.progress)
    batches.check_length()
    total, numbers = Findings(), count()
    drawn: dict[int, Findings] = {}
    added, crew = 0, None
    try:
        while added < batches.count:
            began = time.perf_counter()
            if (number := next(numbers)) < batches.count:
                drawn[number] = batches.draw(number)
            elif crew and added not in drawn and not crew.wait():
                # Its process is gone, or could not start.
                drawn[added] = batches.draw(added)
            # In order, as a sum of floats depends on it.
            while added in drawn:
                total.add(drawn.pop(added))
                added += 1
            batches.budget.done = min((added + len(drawn)) / batches.count, 1.0)
            batches.budget.report()
            left = (time.perf_counter() - began) * (batches.count - number - 1)
            if crew is None and number and (workers := _workers(effort, left)):
                from charpie.odds.crew import Crew

                crew = Crew(batches, workers, numbers, drawn)
    finally:
        if crew:
            crew.dismiss()
    for key in total.chances:
        total.chances[key] /= effort.samples
    total.samples, total.seed, total.limit = effort.samples, effort.seed, effort.states
    return total


def _workers(effort: Effort, seconds_left: float) -> int:
    if effort.cores:
        return effort.cores - 1
    return int(max(0, min(cores() - 1, _MOST_CORES - 1, seconds_left / _SECONDS_FOR_A_CORE)))
