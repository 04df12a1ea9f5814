"""How a course ends, and the same as the `Findings` of a question."""

from collections import defaultdict
from collections.abc import Hashable

from charpie.odds.care.bedside import Bedside
from charpie.odds.care.case import Ending
from charpie.odds.findings import Findings

DEAD, FIT, UNRESOLVED, LOST, GRID = "dead", "fit", "unresolved", "lost", "grid"
# The mean of what is left to heal at the end, the dead counting for 0.
WOUNDS = "wounds"
# Keys of `Findings.reasons`.
REFUSED, NO_REST = "refused", "no-rest"


class Outlook:
    """The chances of dying and of getting fit at each second, and of neither by the horizon.

    `lost` is the chance of the ways that were let go. Times are right to within `grid` seconds.
    """

    def __init__(self) -> None:
        self.dead: defaultdict[int, float] = defaultdict(float)
        self.fit: defaultdict[int, float] = defaultdict(float)
        self.unresolved = self.wounds = self.lost = self.settled = 0.0
        self.grid = 1

    def add(self, ending: Ending, second: int, chance: float, wounds: float) -> None:
        self.settled += chance
        if ending is Ending.DEAD:
            self.dead[second] += chance
            return
        self.wounds += chance * wounds
        if ending is Ending.FIT:
            self.fit[second] += chance
        else:
            self.unresolved += chance

    def findings(self, total: float = 1.0) -> Findings:
        """The chances are made to add up to `total`, so that what is sure shows as sure."""
        findings, scale = Findings(), total / self.settled
        chances: dict[Hashable, float] = findings.chances
        for key, moments in ((DEAD, self.dead), (FIT, self.fit)):
            chances.update({(key, second): scale * p for second, p in moments.items()})
        chances.update({(UNRESOLVED,): scale * self.unresolved, (LOST,): self.lost})
        return findings


def note_reasons(findings: Findings, *bedsides: Bedside) -> Findings:
    for bedside in bedsides:
        for key, reason in ((REFUSED, bedside.refusal), (NO_REST, bedside.no_rest)):
            if reason:
                findings.reasons.setdefault(key, reason)
    return findings
