"""First aid, the care of a Handicapé, stabilising and surgery."""

from typing import Any

from charpie.engine import action, replace, terms
from charpie.games.openrange.checks import Check, roll_d10s
from charpie.games.openrange.death import with_respite
from charpie.games.openrange.healing import regain
from charpie.games.openrange.procedures import (
    BODY_OPTIONS,
    HEALER,
    attempt,
    barred,
    having_had,
    note_idle_exploits,
    require_time_passed,
    retry_in,
    soigner,
)
from charpie.games.openrange.rules import Rules
from charpie.games.openrange.state import Ctx, Hero, Level


def treatment(rules: Rules, hero: Hero) -> tuple[str, int]:
    """The procedure that the wound calls for, and its difficulty."""
    if hero.at_hs:
        return "surgery", rules.care_difficulty.surgery
    if hero.level is Level.HANDICAPE:
        return "dressing", rules.care_difficulty.handicape
    return "first-aid", rules.care_difficulty.first_aid


def stabilising(rules: Rules, hero: Hero) -> tuple[str, int]:
    if "stabilise" in hero.had:
        return "extend", rules.care_difficulty.extend
    return "stabilise", rules.care_difficulty.stabilise


def _boxes_healed(ctx: Ctx, dice: int, skill: int, damage: int, by: int) -> int:
    """No more than are ticked, which leaves the odds fewer results to follow."""
    return min(roll_d10s(ctx, dice, terms(soigner=skill), "healed", by), damage)


def _give_first_aid(ctx: Ctx, hero: Hero, check: Check) -> Hero:
    skill = dict(check.bonus.parts)["soigner"]
    boxes = ctx.stage(_boxes_healed, 1 + check.exploits, skill, hero.damage, check.by)
    ctx.tell("healing-boxes", boxes=boxes)
    return regain(ctx, replace(hero, treated=True), boxes)


def _unlock_healing(ctx: Ctx, hero: Hero, check: Check) -> Hero:
    ctx.tell("care-operated" if hero.at_hs else "care-dressed")
    # No wound that is treated is stabilised again, so the wait for that goes too.
    waits = tuple(each for each in hero.retry_in if each[0] not in ("stabilise", "extend"))
    return replace(hero, treated=True, bleeding=0, respite=0, retry_in=waits)


@action(
    "treat|soigner|opérer",
    HEALER,
    *BODY_OPTIONS,
    examples=(
        "treat Ana by=Doc",
        "treat Ana by=Doc care=basic exploits=1",
        "treat Bob by=Doc care=hospital modifier=2",
    ),
    quick=True,
    actor_last=True,
    trusted=True,
)
def treat(ctx: Ctx, who: int, by: int, **options: Any) -> str:
    hero = ctx[who]
    if not hero.damage:
        ctx.refuse("care-unhurt")
    if hero.treated:
        ctx.forbid("care-once")
    procedure, difficulty = treatment(ctx.rules, hero)
    require_time_passed(ctx, hero, procedure)
    check = soigner(ctx, by, procedure, difficulty, **options)
    if hero.level < Level.HANDICAPE:
        return attempt(ctx, who, procedure, check, _give_first_aid)
    note_idle_exploits(ctx, check)
    return attempt(ctx, who, procedure, check, _unlock_healing)


def _win_respite(ctx: Ctx, hero: Hero, check: Check) -> Hero:
    rules = ctx.rules
    at_once = "stabilise" not in hero.had and rules.extend_same_day
    pause = rules.sequence if at_once else rules.respite
    hero = barred(having_had(hero, "stabilise"), "extend", int(pause))
    return with_respite(ctx, hero, hero.respite + (1 + check.exploits) * rules.respite)


@action(
    "stabilise|stabiliser|stabilize",
    HEALER,
    *BODY_OPTIONS,
    examples=("stabilise Ana by=Doc", "stabilise Ana by=Doc care=basic exploits=1"),
    quick=True,
    trusted=True,
)
def stabilise(ctx: Ctx, who: int, by: int, **options: Any) -> str:
    hero = ctx[who]
    if not hero.at_hs or hero.treated:
        ctx.refuse("care-no-agony")
    if (seconds := retry_in(hero, "extend")) > ctx.rules.sequence:
        ctx.forbid("care-extended-today", seconds=seconds)
    else:
        require_time_passed(ctx, hero, "extend" if seconds else "stabilise")
    check = soigner(ctx, by, *stabilising(ctx.rules, hero), **options)
    return attempt(ctx, who, "stabilise", check, _win_respite)
