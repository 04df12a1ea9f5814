"""The four procedures: faster healing, smaller penalties, and séquelles prevented or cured."""

from typing import Any

from charpie.engine import Beat, Msg, action, params, replace
from charpie.games.openrange.checks import Check
from charpie.games.openrange.healing import needs_care
from charpie.games.openrange.procedures import (
    BODY_OPTIONS,
    HEALER,
    attempt,
    having_had,
    note_idle_exploits,
    require_first_success,
    require_free,
    require_knowledge,
    soigner,
    undertake,
)
from charpie.games.openrange.sequelae import SPHERE, with_lost
from charpie.games.openrange.state import Ctx, Hero, Level, Task, wound_penalty


def _patient(ctx: Ctx, who: int, by: int, procedure: str) -> Hero:
    hero = ctx[who]
    if not hero.damage:
        ctx.refuse("care-unhurt")
    require_first_success(ctx, hero, procedure)
    require_knowledge(ctx, by)
    return hero


def _hasten(ctx: Ctx, hero: Hero, check: Check) -> Hero:
    boxes = max(hero.hastened, 1 + check.exploits)
    ctx.tell("medicine-hastened", boxes=boxes)
    if needs_care(hero):
        ctx.tell("medicine-still-untreated")
    return replace(having_had(hero, "hasten"), hastened=boxes)


@action(
    "hasten|accélérer",
    HEALER,
    *BODY_OPTIONS,
    examples=("hasten Ana by=Doc", "hasten Ana by=Doc care=hospital exploits=1"),
    trusted=True,
)
def hasten(ctx: Ctx, who: int, by: int, **options: Any) -> str:
    difficulty = ctx.rules.medicine_difficulty.hasten[_patient(ctx, who, by, "hasten").level - 1]
    check = soigner(ctx, by, "hasten", difficulty, **options)
    return attempt(ctx, who, "hasten", check, _hasten)


def _ease(ctx: Ctx, hero: Hero, check: Check) -> Hero:
    hero = replace(having_had(hero, "ease"), eased=True)
    until = Msg(f"task-until-{ctx.rules.ease_lasts}")
    ctx.tell("medicine-eased", penalty=wound_penalty(ctx.rules, hero), until=until)
    return hero


@action(
    "ease|soulager",
    HEALER,
    *BODY_OPTIONS,
    examples=("ease Ana by=Doc",),
    actor_last=True,
    trusted=True,
)
def ease(ctx: Ctx, who: int, by: int, **options: Any) -> str:
    if ctx[who].level < Level.BLESSE:
        ctx.refuse("medicine-no-penalty")
    level = _patient(ctx, who, by, "ease").level
    difficulty = ctx.rules.medicine_difficulty.ease[level - Level.BLESSE]
    check = soigner(ctx, by, "ease", difficulty, **options)
    note_idle_exploits(ctx, check)
    return attempt(ctx, who, "ease", check, _ease)


def _prevent(ctx: Ctx, hero: Hero, check: Check) -> Hero:
    table = ctx.rules.prevent_bonus
    bonus = max(hero.prevention, table.plain, check.exploits * table.per_exploit)
    ctx.tell("medicine-prevented", bonus=bonus)
    return replace(having_had(hero, "prevent"), prevention=bonus)


@action(
    "prevent|prévenir",
    HEALER,
    *BODY_OPTIONS,
    examples=("prevent Ana by=Doc", "prevent Ana by=Doc exploits=1"),
    trusted=True,
)
def prevent(ctx: Ctx, who: int, by: int, **options: Any) -> str:
    if not ctx.rules.sequelae:
        ctx.forbid("sequela-off")
    _patient(ctx, who, by, "prevent")
    difficulty = ctx.rules.medicine_difficulty.prevent
    check = soigner(ctx, by, "prevent", difficulty, **options)
    return attempt(ctx, who, "prevent", check, _prevent)


def finish_rehabilitation(ctx: Ctx, hero: Hero, task: Task) -> Hero:
    sphere = task.subject
    after = with_lost(hero, sphere, hero.lost(sphere) - ctx.rules.sequela_table.points)
    ctx.tell("sequela-cured", sphere=Msg(f"term-{sphere}"), now=after.sphere(sphere))
    return after


@action(
    "rehabilitate|rééduquer",
    HEALER,
    params.own(SPHERE),
    *BODY_OPTIONS,
    examples=("rehabilitate Ana by=Doc care=advanced",),
    trusted=True,
)
def rehabilitate(ctx: Ctx, who: int, by: int, sphere: str | None, **options: Any) -> str:
    hero = ctx[who]
    sphere = sphere or ("physique" if hero.lost_physique else "mental")
    if not hero.lost(sphere):
        ctx.refuse("sequela-none")
    require_free(ctx, hero, "rehabilitate")
    require_knowledge(ctx, by)
    difficulty = ctx.rules.medicine_difficulty.rehabilitate
    check = soigner(ctx, by, "rehabilitate", difficulty, **options)
    note_idle_exploits(ctx, check)
    return undertake(ctx, who, check, Task("rehabilitate", Beat.ADVENTURE, subject=sphere))
