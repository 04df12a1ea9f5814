"""The chances of a dice expression."""

from typing import Any

from charpie.dice import Dice
from charpie.engine.game import Game
from charpie.odds.explorer import Explorer, distribution
from charpie.odds.findings import Findings
from charpie.odds.sampler import Sampler
from charpie.odds.solving import Job


class Amount(Job):
    """Finds the chance of each value."""

    def __init__(self, game: Game[Any, Any], dice: Dice) -> None:
        self.game, self.rules, self.dice = game, None, dice

    def exact(self, explorer: Explorer) -> Findings:
        findings = Findings()
        findings.chances.update(distribution(self.dice, explorer.budget))
        return findings

    def sample(self, sampler: Sampler, count: int) -> Findings:
        findings = Findings()
        for _ in range(count):
            findings.chances[sampler.amount(self.dice, "free")] += 1
        return findings
