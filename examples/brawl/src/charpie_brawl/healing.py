"""Bandages, and what time does."""

from charpie.dice import Sum, at_least
from charpie.engine import Targets, Terms, Timer, action, msg, params, replace

from .state import Brawler, Ctx, Rules
from .wounds import penalty, with_wounds


def regain(ctx: Ctx, before: Brawler, points: int) -> Brawler:
    after = with_wounds(before, before.wounds - points)
    ctx.tell("brawl-regains", points=after.hp - before.hp)
    if after.hp and not before.hp:
        ctx.tell("brawl-comes-round")
    return after


def bandage_holds(ctx: Ctx, healer: int, medicine: int, malus: Terms) -> bool:
    needed = ctx.rules.bandage_needs
    thrown = ctx.roll(at_least(Sum(2, 6), needed - medicine - malus.total), "bandage", by=healer)
    result = Terms((("dice", thrown), ("medicine", medicine), *malus.parts))
    ctx.explain("brawl-bandage-roll", sum=result, needed=needed)
    return result.total >= needed


def tend(ctx: Ctx, patient: Brawler, healer: int, holds: bool) -> Brawler:
    patient = replace(patient, tended=patient.wounds > 0)
    if not holds:
        ctx.tell("brawl-bandage-slips")
        return patient
    return regain(ctx, patient, max(0, ctx.amount(ctx.rules.bandage_heals, "relief", by=healer)))


@action(
    "bandage|panser",
    params.character(),
    examples=("bandage Ana by=Doc",),
    targets=Targets.ONE,
    quick=True,
    trusted=True,
)
def bandage(ctx: Ctx, who: int, by: int) -> str:
    patient, healer = ctx[who], ctx[by]
    if not patient.wounds:
        ctx.refuse("brawl-unhurt")
    if healer.dead or not healer.hp:
        ctx.forbid("brawl-healer-down", by=by)
    if patient.tended:
        ctx.forbid("brawl-already-tended")
    holds = ctx.stage(bandage_holds, by, healer.sheet.medicine, penalty(ctx.rules, healer))
    ctx.change(who, tend, by, holds)
    return "success" if holds else "failure"


def healing_time(rules: Rules, brawler: Brawler, rest: object) -> int | None:
    return rules.healing_time if brawler.wounds else None


def mend(ctx: Ctx, brawler: Brawler, rest: object) -> Brawler:
    return regain(ctx, replace(brawler, mending=0), 1)


def clear_head(ctx: Ctx, brawler: Brawler, rest: object) -> Brawler:
    ctx.tell("brawl-clear-headed")
    return brawler


TIMERS = (
    Timer.counting_down("dazed", clear_head, msg("brawl-until-clear")),
    Timer.counting_up("mending", healing_time, mend, msg("brawl-until-point")),
)
