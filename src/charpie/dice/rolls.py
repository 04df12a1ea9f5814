"""The whole rolls that a rule can ask for: a sum, a pool, a check against a threshold."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import ceil, comb, log10
from typing import NamedTuple, Protocol, TypeVar

from msgspec import Struct

from charpie.dice.counting import added, repeated, ways_of_kept, ways_of_pool, ways_of_sum
from charpie.dice.errors import DiceError

T_co = TypeVar("T_co", covariant=True)
Uniform = Callable[[], float]

# An exploding die has to stop for its chances to be listed: at most 1 roll in 10^10 gets that far.
_RAREST_DIGITS = 10
# Past this size a pool's answer is only checked against its bounds: listing it would be slow.
_LARGEST_LISTED_POOL = 60


class Answer(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What came up: the faces, or else what the player said (a total, a number of successes)."""

    said: int | None = None
    faces: tuple[int, ...] = ()
    mishap: bool = False

    def __str__(self) -> str:
        if self.said is None:
            return f"[{' '.join(map(str, self.faces))}]"
        return f"{self.said}{'!' * self.mishap}"


class Hits(NamedTuple):
    """A pool's result. A mishap is the game's glitch, botch or critical failure."""

    successes: int
    mishap: bool = False


class Roll(Protocol[T_co]):
    """A hashable description of a roll; `str()` gives its notation."""

    @property
    def count(self) -> int:
        """How many dice are thrown. With none, nobody is asked."""

    def throw(self, uniform: Uniform) -> Answer: ...

    def read(self, answer: Answer) -> T_co:
        """The result that an answer stands for; `DiceError` if the dice cannot give it."""

    def outcomes(self) -> tuple[tuple[T_co, float], ...]:
        """Every result that a rule can tell apart, with its chance."""


def _throw(count: int, sides: int, uniform: Uniform) -> Answer:
    return Answer(None, tuple([int(uniform() * sides) + 1 for _ in range(count)]))


def _impossible(roll: object, answer: Answer, low: int, high: int) -> DiceError:
    return DiceError("impossible-answer", roll=str(roll), answer=str(answer), low=low, high=high)


def _checked_faces(roll: object, answer: Answer, count: int, sides: int) -> tuple[int, ...]:
    faces = answer.faces
    if len(faces) != count or (faces and (min(faces) < 1 or max(faces) > sides)):
        raise DiceError(
            "impossible-faces", roll=str(roll), answer=str(answer), count=count, sides=sides
        )
    return faces


class Sum(Struct, frozen=True, cache_hash=True):
    """The total of `count` dice; of the `keep` highest if positive, the lowest if negative."""

    count: int
    sides: int
    keep: int = 0

    def __str__(self) -> str:
        kept = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        return f"{'' if self.count == 1 else self.count}d{self.sides}{kept}"

    @property
    def low(self) -> int:
        return abs(self.keep) or self.count

    @property
    def high(self) -> int:
        return self.low * self.sides

    def throw(self, uniform: Uniform) -> Answer:
        return _throw(self.count, self.sides, uniform)

    def read(self, answer: Answer) -> int:
        if answer.said is None:
            faces = _checked_faces(self, answer, self.count, self.sides)
            if self.keep:
                return sum(sorted(faces, reverse=self.keep > 0)[: abs(self.keep)])
            return sum(faces)
        if answer.mishap or not self.low <= answer.said <= self.high:
            raise _impossible(self, answer, self.low, self.high)
        return answer.said

    def outcomes(self) -> tuple[tuple[int, float], ...]:
        return _total_outcomes(self)

    def chances(self) -> dict[int, float]:
        """The chance of each total. Not cached: typed dice may have very many totals."""
        if self.keep:
            counted = list(ways_of_kept(self.count, self.sides, abs(self.keep)).values())
            if self.keep < 0:
                counted.reverse()
        else:
            counted = ways_of_sum(self.count, self.sides)
        everything = self.sides**self.count
        return {total: ways / everything for total, ways in enumerate(counted, self.low)}


@lru_cache(maxsize=256)
def _total_outcomes(roll: "Sum | Fudge | Exploding") -> tuple[tuple[int, float], ...]:
    return tuple(roll.chances().items())


class Dropping(Sum, frozen=True):
    """A `Sum` written by what it drops: `4d6dl1` keeps the 3 highest."""

    def __str__(self) -> str:
        end = "l" if self.keep > 0 else "h"
        return f"{self.count}d{self.sides}d{end}{self.count - abs(self.keep)}"


class Fudge(Struct, frozen=True, cache_hash=True):
    """The total of `count` dice that each show −1, 0 or +1."""

    count: int

    def __str__(self) -> str:
        return f"{self.count}dF"

    @property
    def low(self) -> int:
        return -self.count

    @property
    def high(self) -> int:
        return self.count

    def throw(self, uniform: Uniform) -> Answer:
        return Answer(None, tuple([face - 2 for face in _throw(self.count, 3, uniform).faces]))

    def read(self, answer: Answer) -> int:
        if answer.said is None:
            if len(answer.faces) != self.count or max(map(abs, answer.faces)) > 1:
                raise DiceError("impossible-fudge", answer=str(answer), count=self.count)
            return sum(answer.faces)
        if answer.mishap or abs(answer.said) > self.count:
            raise _impossible(self, answer, self.low, self.high)
        return answer.said

    def outcomes(self) -> tuple[tuple[int, float], ...]:
        return _total_outcomes(self)

    def chances(self) -> dict[int, float]:
        return dict(enumerate(Sum(self.count, 3).chances().values(), self.low))


class Exploding(Struct, frozen=True, cache_hash=True):
    """The total of `count` dice, each thrown again and added while it shows its highest face."""

    sides: int
    count: int = 1

    def __str__(self) -> str:
        return f"{'' if self.count == 1 else self.count}d{self.sides}!"

    @property
    def most_throws(self) -> int:
        """How many times one die can be thrown."""
        return ceil(_RAREST_DIGITS / log10(min(max(self.sides, 2), 10)))

    @property
    def low(self) -> int:
        return self.count

    @property
    def high(self) -> int:
        return self.count * self.sides * self.most_throws

    def throw(self, uniform: Uniform) -> Answer:
        faces: list[int] = []
        most = self.most_throws
        for _ in range(self.count):
            for _ in range(most):
                faces.append(int(uniform() * self.sides) + 1)
                if faces[-1] < self.sides:
                    break
        return Answer(None, tuple(faces))

    def read(self, answer: Answer) -> int:
        if answer.said is None:
            return sum(self.faces(answer))
        # Each die ends on a face under the highest; all the rest is a multiple of `sides`.
        ends = (answer.said - self.count) % self.sides <= self.count * (self.sides - 2)
        possible = (ends and self.low <= answer.said < self.high) or answer.said == self.high
        if answer.mishap or not possible:
            raise DiceError("impossible-explosion", answer=str(answer), sides=self.sides)
        return answer.said

    def faces(self, answer: Answer) -> list[int]:
        """Every face thrown. The answer lists them in any order, or lists each die's total."""
        faces: list[int] = []
        if answer.faces and min(answer.faces) > 0 and sum(answer.faces) <= self.high:
            for total in answer.faces:
                again, last = divmod(total - 1, self.sides)
                faces += [*[self.sides] * again, last + 1]
        highest = faces.count(self.sides)
        ended = len(faces) - highest
        if not ended <= self.count <= ended + highest // self.most_throws:
            raise DiceError("impossible-explosion", answer=str(answer), sides=self.sides)
        return faces

    def outcomes(self) -> tuple[tuple[int, float], ...]:
        return _total_outcomes(self)

    def chances(self, scores: Sequence[int] = ()) -> dict[int, float]:
        """The chance of each total; with `scores`, a face counts for `scores[face - 1]`."""
        scores, most = scores or range(1, self.sides + 1), self.most_throws
        die: dict[int, float] = {}
        for again in range(most):
            for score in scores if again + 1 == most else scores[:-1]:
                total = again * scores[-1] + score
                die[total] = die.get(total, 0.0) + 1 / self.sides ** (again + 1)
        return repeated(dict(sorted(die.items())), self.count)


class Threshold(Struct, frozen=True, cache_hash=True):
    """A roll of which the rule only asks on which side of `cut` it fell (`<= cut`, or above).

    At the table it gives the real total, to be shown. For the odds one total stands for each
    side, so the rule's result must depend on nothing finer.
    """

    dice: Sum | Exploding
    cut: int

    def __str__(self) -> str:
        return str(self.dice)

    @property
    def count(self) -> int:
        return self.dice.count

    def throw(self, uniform: Uniform) -> Answer:
        return self.dice.throw(uniform)

    def read(self, answer: Answer) -> int:
        return self.dice.read(answer)

    def outcomes(self) -> tuple[tuple[int, float], ...]:
        return _threshold_outcomes(self)


@lru_cache(maxsize=1024)
def _threshold_outcomes(roll: Threshold) -> tuple[tuple[int, float], ...]:
    outcomes = roll.dice.outcomes()
    under = [outcome for outcome in outcomes if outcome[0] <= roll.cut]
    above = [outcome for outcome in outcomes if outcome[0] > roll.cut]
    if not (under and above):
        return ((outcomes[0][0], 1.0),)
    return tuple((side[0][0], sum(chance for _, chance in side)) for side in (under, above))


def percent(target: int) -> Threshold:
    """A d100 that the rule compares with `<= target`."""
    return Threshold(Sum(1, 100), target)


def at_least(dice: Sum | Exploding, needed: int) -> Threshold:
    """Dice that the rule compares with `>= needed`."""
    return Threshold(dice, needed - 1)


class Pool(Struct, frozen=True, cache_hash=True):
    """Dice that each score successes: `scores[face - 1]`.

    There is a mishap when at least `bad_needed` dice (and at least one) show one of `bad_faces`,
    which must all score alike; with `mishap_voids` it leaves no success. A player who says a bare
    number had no mishap, unless only a mishap gives that number; `2!` says that there was one.
    """

    count: int
    scores: tuple[int, ...]
    bad_faces: tuple[int, ...] = ()
    bad_needed: int = 1
    mishap_voids: bool = False
    notation: str = ""

    def __str__(self) -> str:
        return self.notation or f"{self.count}d{len(self.scores)}"

    @property
    def low(self) -> int:
        return 0

    @property
    def high(self) -> int:
        return self.count * max(self.scores)

    def throw(self, uniform: Uniform) -> Answer:
        return _throw(self.count, len(self.scores), uniform)

    def read(self, answer: Answer) -> Hits:
        if answer.said is None:
            faces = _checked_faces(self, answer, self.count, len(self.scores))
            bad = sum([face in self.bad_faces for face in faces])
            successes = sum([self.scores[face - 1] for face in faces])
            return self.settle(successes, bad > 0 and bad >= self.bad_needed)
        hits = Hits(answer.said, answer.mishap)
        if self.count > _LARGEST_LISTED_POOL:
            if 0 <= hits.successes <= self.high:
                return hits
        else:
            possible = dict(self.outcomes())
            for candidate in (hits, Hits(answer.said, True)):
                if candidate in possible:
                    return candidate
            if answer.mishap and Hits(answer.said) in possible:
                raise DiceError("impossible-mishap", roll=str(self), successes=answer.said)
        raise _impossible(self, answer, 0, self.high)

    def settle(self, successes: int, mishap: bool) -> Hits:
        return Hits(0 if mishap and self.mishap_voids else successes, mishap)

    def outcomes(self) -> tuple[tuple[Hits, float], ...]:
        return _pool_outcomes(self)

    def chances(self) -> dict[int, float]:
        """The chance of each number of successes."""
        chances: dict[int, float] = {}
        for hits, chance in self.outcomes():
            chances[hits.successes] = chances.get(hits.successes, 0.0) + chance
        return chances


class ExplodingPool(Pool, frozen=True):
    """A pool in which each highest face adds one more die.

    Only the first throw, whose faces are listed first, counts towards a mishap.
    """

    @property
    def dice(self) -> Exploding:
        return Exploding(len(self.scores), self.count)

    @property
    def high(self) -> int:
        return self.count * max(self.scores) * (self.dice.most_throws if self.scores[-1] else 1)

    def throw(self, uniform: Uniform) -> Answer:
        return self.dice.throw(uniform)

    def read(self, answer: Answer) -> Hits:
        if answer.said is None:
            successes = sum([self.scores[face - 1] for face in self.dice.faces(answer)])
            bad = sum([face in self.bad_faces for face in answer.faces[: self.count]])
            return self.settle(successes, bad >= max(1, self.bad_needed))
        hits = Hits(answer.said, answer.mishap)
        if not 0 <= answer.said <= self.high or (hits.mishap and hits not in dict(self.outcomes())):
            raise _impossible(self, answer, 0, self.high)
        return hits

    def outcomes(self) -> tuple[tuple[Hits, float], ...]:
        return _exploding_outcomes(self)


@lru_cache(maxsize=256)
def _exploding_outcomes(pool: ExplodingPool) -> tuple[tuple[Hits, float], ...]:
    merged = {Hits(hits): p for hits, p in pool.dice.chances(pool.scores).items()}
    if not pool.bad_faces:
        return tuple(merged.items())
    # One die whose first throw is not bad. Its chances add up to less than 1.
    risk, bad_score = len(pool.bad_faces) / len(pool.scores), pool.scores[pool.bad_faces[0] - 1]
    good, others = Exploding(len(pool.scores)).chances(pool.scores), {0: 1.0}
    good[bad_score] -= risk
    for bad in range(pool.count, max(1, pool.bad_needed) - 1, -1):
        for rest, chance in others.items():
            successes, p = rest + bad * bad_score, chance * comb(pool.count, bad) * risk**bad
            merged[Hits(successes)] -= p
            mishap = pool.settle(successes, True)
            merged[mishap] = merged.get(mishap, 0.0) + p
        others = added(others, good)
    return tuple((hits, p) for hits, p in merged.items() if p > 0)


@lru_cache(maxsize=1024)
def _pool_outcomes(pool: Pool) -> tuple[tuple[Hits, float], ...]:
    merged: dict[Hits, int] = {}
    counted = ways_of_pool(pool.count, pool.scores, pool.bad_faces, pool.bad_needed)
    for (successes, mishap), ways in counted.items():
        hits = pool.settle(successes, mishap)
        merged[hits] = merged.get(hits, 0) + ways
    everything = len(pool.scores) ** pool.count
    return tuple((hits, ways / everything) for hits, ways in merged.items())


@lru_cache(maxsize=1024)
def f_pool(count: int, threshold: int, sides: int = 10) -> Pool:
    """The `4F5` notation: a die succeeds at or under the threshold, and a 1 counts twice.

    All dice at 10 or more is a mishap with no success. At a threshold of 0 or less nothing is
    thrown. Larger dice never succeed on 10 or more.
    """
    best = threshold if sides == 10 else min(threshold, 9)
    scores = (2, *(int(face <= best) for face in range(2, sides + 1)))
    thrown = count if threshold > 0 else 0
    notation = f"{count}{'' if sides == 10 else f'd{sides} '}F{threshold}"
    return Pool(thrown, scores, tuple(range(10, sides + 1)), thrown, True, notation)
