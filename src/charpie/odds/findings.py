"""What a question finds, in a form that adds up over batches of samples."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from math import sqrt
from typing import Any

from charpie.engine.events import Msg

_Z_95 = 1.959964


class Findings:
    """The answer to a `Job`. `chances` maps the job's own keys to a chance, or to a mean.

    `reasons` holds a message for some keys, and `read` names the rulings that the rules read.
    The answer is exact if `samples` is 0.
    """

    def __init__(self) -> None:
        self.chances: defaultdict[Any, float] = defaultdict(float)
        self.reasons: dict[Hashable, Msg] = {}
        # By character, what the GM has yet to decide and the answer leaves out.
        self.undecided: dict[int, Msg] = {}
        self.read: set[str] = set()
        self.samples = 0
        self.seed = 0

    def add(self, other: "Findings") -> None:
        for key, chance in other.chances.items():
            self.chances[key] += chance
        self.reasons = other.reasons | self.reasons
        self.undecided |= other.undecided
        self.read |= other.read

    def under(self, *prefix: Hashable) -> dict[Any, float]:
        """The chances whose key is `prefix` plus one last part, keyed by that last part."""
        return {key[-1]: chance for key, chance in self.chances.items() if key[:-1] == prefix}

    def interval(self, chance: float) -> tuple[float, float]:
        """Wilson's 95% interval, which stays honest for what was seldom or never drawn."""
        if not self.samples:
            return chance, chance
        chance, weight = min(max(chance, 0.0), 1.0), _Z_95**2 / self.samples
        centre = (chance + weight / 2) / (1 + weight)
        half = sqrt(weight * chance * (1 - chance) + weight**2 / 4) / (1 + weight)
        return max(centre - half, 0.0), min(centre + half, 1.0)

    @property
    def margin(self) -> float:
        """Half the width of the widest 95% interval; 0 for an exact answer."""
        return _Z_95 / 2 / sqrt(self.samples) if self.samples else 0.0


def quantile(chances: Mapping[int, float], share: float) -> int | None:
    """The least value whose cumulative chance reaches `share`; `None` if none does."""
    gathered = 0.0
    for value, chance in sorted(chances.items()):
        gathered += chance
        if gathered >= share * (1 - 1e-12) and gathered:
            return value
    return None
