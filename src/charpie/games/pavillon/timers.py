"""All that runs while time passes, in the order in which it is resolved."""

from charpie.engine import replace
from charpie.games.pavillon import climate, fire, recovery, water
from charpie.games.pavillon.health import die, general_level, is_down
from charpie.games.pavillon.rules import Ctx, Rules
from charpie.games.pavillon.state import COMA, MORTAL, Sailor


def death_in(rules: Rules, sailor: Sailor) -> int:
    return max(1, rules.mortal_time - sailor.dying)


def next_due(rules: Rules, sailor: Sailor, told_to_rest: bool) -> int | None:
    level = general_level(rules, sailor)
    resting = told_to_rest or is_down(sailor, level)
    dues = recovery.dues(rules, sailor, resting) if level else []
    if level == MORTAL:
        dues.append(death_in(rules, sailor))
    if sailor.cramp or sailor.collapse or sailor.cold:
        dues += climate.dues(sailor)
    if sailor.water and (due := water.due(rules, sailor.water, level < COMA, resting)):
        dues.append(due)
    if sailor.fire:
        dues.append(fire.due(rules, sailor.fire))
    return min(dues) if dues else None


def elapse(ctx: Ctx, sailor: Sailor, seconds: int, told_to_rest: bool) -> Sailor:
    level = general_level(ctx.rules, sailor)
    resting = told_to_rest or is_down(sailor, level)
    if level == MORTAL:
        if seconds >= death_in(ctx.rules, sailor):
            ctx.tell("dies")
            return die(sailor)
        sailor = replace(sailor, dying=sailor.dying + seconds)
    if level:
        sailor = recovery.age_wounds(ctx, sailor, seconds, resting)
    if sailor.cramp or sailor.collapse or sailor.cold:
        sailor = climate.elapse(ctx, sailor, seconds)
    if sailor.water:
        sailor = water.elapse(ctx, sailor, sailor.water, seconds, level < COMA, resting)
    # Last, so that a new burn is not aged by the seconds that led to it.
    return fire.elapse(ctx, sailor, sailor.fire, seconds) if sailor.fire else sailor
