"""The four procedures: faster healing, smaller penalties, and séquelles prevented or cured."""

from typing import Any

from charpie.engine import Beat, Msg, action, replace
from charpie.games.openrange.checks import Check, passes
from charpie.games.openrange.healing import needs_care
from charpie.games.openrange.procedures import (
    BODY_OPTIONS,
    HEALER,
    failed,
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
    if not ctx.stage(passes, check):
        return failed(ctx, hero, "hasten")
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
)
def hasten(ctx: Ctx, who: int, by: int, **options: Any) -> None:
    difficulty = ctx.rules.medicine_difficulty.hasten[_patient(ctx, who, by, "hasten").level - 1]
    ctx.change(who, _hasten, soigner(ctx, by, "hasten", difficulty, **options))


def _ease(ctx: Ctx, hero: Hero, check: Check) -> Hero:
    note_idle_exploits(ctx, check)
    if not ctx.stage(passes, check):
        return failed(ctx, hero, "ease")
    hero = replace(having_had(hero, "ease"), eased=True)
    until = Msg(f"task-until-{ctx.rules.ease_lasts}")
    ctx.tell("medicine-eased", penalty=wound_penalty(ctx.rules, hero), until=until)
    return hero


@action("ease|soulager", HEALER, *BODY_OPTIONS, examples=("ease Ana by=Doc",))
def ease(ctx: Ctx, who: int, by: int, **options: Any) -> None:
    if ctx[who].level < Level.BLESSE:
        ctx.refuse("medicine-no-penalty")
    level = _patient(ctx, who, by, "ease").level
    difficulty = ctx.rules.medicine_difficulty.ease[level - Level.BLESSE]
    ctx.change(who, _ease, soigner(ctx, by, "ease", difficulty, **options))


def _prevent(ctx: Ctx, hero: Hero, check: Check) -> Hero:
    if not ctx.stage(passes, check):
        return failed(ctx, hero, "prevent")
    table = ctx.rules.prevent_bonus
    bonus = max(hero.prevention, table.plain, check.exploits * table.per_exploit)
    ctx.tell("medicine-prevented", bonus=bonus)
    return replace(having_had(hero, "prevent"), prevention=bonus)


@action(
    "prevent|prévenir",
    HEALER,
    *BODY_OPTIONS,
    examples=("prevent Ana by=Doc", "prevent Ana by=Doc exploits=1"),
)
def prevent(ctx: Ctx, who: int, by: int, **options: Any) -> None:
    if not ctx.rules.sequelae:
        ctx.forbid("sequela-off")
    _patient(ctx, who, by, "prevent")
    difficulty = ctx.rules.medicine_difficulty.prevent
    ctx.change(who, _prevent, soigner(ctx, by, "prevent", difficulty, **options))


def finish_rehabilitation(ctx: Ctx, hero: Hero, task: Task) -> Hero:
    sphere = task.subject
    after = with_lost(hero, sphere, hero.lost(sphere) - ctx.rules.sequela_table.points)
    ctx.tell("sequela-cured", sphere=Msg(f"term-{sphere}"), now=after.sphere(sphere))
    return after


@action(
    "rehabilitate|rééduquer",
    HEALER,
    SPHERE,
    *BODY_OPTIONS,
    examples=("rehabilitate Ana by=Doc care=advanced",),
)
def rehabilitate(ctx: Ctx, who: int, by: int, sphere: str | None, **options: Any) -> None:
    hero = ctx[who]
    sphere = sphere or ("physique" if hero.lost_physique else "mental")
    if not hero.lost(sphere):
        ctx.refuse("sequela-none")
    require_free(ctx, hero, "rehabilitate")
    require_knowledge(ctx, by)
    difficulty = ctx.rules.medicine_difficulty.rehabilitate
    check = soigner(ctx, by, "rehabilitate", difficulty, **options)
    note_idle_exploits(ctx, check)
    ctx.change(who, undertake, check, Task("rehabilitate", Beat.ADVENTURE, subject=sphere))
