"""Who would care best for a patient, judged at a glance: no plan is made."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import chain, repeat
from typing import Any

from msgspec.structs import replace

from charpie.engine.game import Status
from charpie.engine.world import World
from charpie.odds.budget import OverBudgetError
from charpie.odds.care.bedside import Bedside, bedside_in
from charpie.odds.care.case import Case, Patient, case_of
from charpie.odds.care.variations import variations

_MOST_COMPARED = 30
# Each lasts a day at most, and the rarest care is weekly.
_MOST_RESTS = 10


def best_healer(world: World, who: int, candidates: Iterable[int]) -> int | None:
    """The one with the best chances at the cares that are open; `None` if nobody can give any.

    If nobody can as things stand, it is the best under better conditions, such as a hospital, or
    else at the next care that rest will open. Of equals it is the first, and the patient last.
    """
    game, rules = world.game, world.rules
    if game.status(rules, world.characters[who].state) is Status.DEAD:
        return None
    distinct: dict[Hashable, int] = {}
    for by in sorted(candidates, key=lambda by: by == who):
        state = world.characters[by].state
        if game.status(rules, state) is not Status.DEAD and len(distinct) < _MOST_COMPARED:
            distinct.setdefault((state, by == who), by)
    alone = bedside_in(world, plain := Patient(who))
    now = case_of(world, plain)._replace(fighting=False)
    helped = [(patient, now) for _, cases in variations(world, plain) for _, patient in cases]
    for patient, case in chain([(plain, now)], helped, zip(repeat(plain), _rested(alone, now))):
        bedsides = {by: Bedside(alone.ctx, replace(patient, by=by)) for by in distinct.values()}
        merits = {by: _merit(world, bedside, case.patient) for by, bedside in bedsides.items()}
        best = max(merits, key=merits.__getitem__, default=None)
        if best is not None and merits[best][0]:
            return best
    return None


def _rested(bedside: Bedside, case: Case) -> Iterator[Case]:
    """The likeliest cases that follow, for as long as the patient is neither dead nor fit."""
    for _ in range(_MOST_RESTS):
        try:
            after = max(bedside.rest(case), key=lambda transition: transition[2])[0]
        except OverBudgetError:
            return
        if after == case or bedside.ending(after):
            return
        yield (case := after)


def _merit(world: World, bedside: Bedside, patient: Any) -> tuple[float, float, int]:
    """The sum of the best chance at each kind of care; then what is healed; then the ways known."""
    case = case_of(world, bedside.patient)._replace(patient=patient, fighting=False)
    try:
        attempts = [found for c in bedside.offered(case) if (found := bedside.attempt(c, case))]
    except OverBudgetError:
        attempts = []
    chances: dict[Hashable, float] = {}
    for attempt in attempts:
        kind = bedside.kind(attempt.care)
        chances[kind] = max(chances.get(kind, 0.0), attempt.success)
    left = min(map(bedside.wounds_after, attempts), default=0.0)
    outcomes = sum([len(attempt.outcomes) for attempt in attempts])
    return round(sum(chances.values()), 6), -round(left, 6), outcomes
