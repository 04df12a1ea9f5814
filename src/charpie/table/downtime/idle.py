"""Who has not healed during a wait for lack of rest."""

from collections.abc import Iterable

from charpie.engine.world import World
from charpie.odds.budget import OverBudgetError
from charpie.odds.care.bedside import bedside_in
from charpie.odds.care.case import Patient, case_of

_MOST_STEPS = 20


def would_have_healed(world: World, hurt: Iterable[int], seconds: int) -> list[int]:
    """Those who would most likely have healed a little, had they rested for so long."""
    return [who for who in hurt if _heals(world, Patient(who), seconds)]


def _heals(world: World, patient: Patient, seconds: int) -> bool:
    bedside, start = bedside_in(world, patient), case_of(world, patient)
    case = start
    try:
        for _ in range(_MOST_STEPS):
            case, taken, _ = max(bedside.rest(case, seconds), key=lambda each: each[2])
            seconds -= taken
            if bedside.wounds(case) < bedside.wounds(start):
                return True
            if not seconds or bedside.ending(case):
                break
    except OverBudgetError:
        pass
    return False
