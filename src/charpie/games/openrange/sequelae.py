"""Séquelles, an optional rule: Sphère points lost for good."""

from charpie.engine import Msg, params, replace, terms
from charpie.games.openrange.checks import declare, moving, passes
from charpie.games.openrange.state import Ctx, Hero, general_penalties, wound_penalty
from charpie.games.openrange.words import SPHERES

SPHERE = params.choice("sphere|sphère", SPHERES, default=None)


def with_lost(hero: Hero, sphere: str, lost: int) -> Hero:
    """No Sphère goes below 0, nor above the sheet."""
    return replace(hero, **{f"lost_{sphere}": max(0, min(lost, getattr(hero.sheet, sphere)))})


def suffer_sequela(ctx: Ctx, hero: Hero, sphere: str | None) -> Hero:
    sphere = sphere or ctx.rules.sequela_sphere
    after = with_lost(hero, sphere, hero.lost(sphere) + ctx.rules.sequela_table.points)
    name = Msg(f"term-{sphere}")
    ctx.tell("sequela-suffered", sphere=name, before=hero.sphere(sphere), now=after.sphere(sphere))
    return after


def escapes_sequela(ctx: Ctx, hero: Hero, difficulty: int) -> bool:
    rules = ctx.rules
    wounds = wound_penalty(rules, hero) if rules.sequela_penalty else 0
    bonus = moving(hero) + terms(prevention=hero.prevention, wounds=wounds)
    check = declare(rules, "sequela", bonus + general_penalties(rules, hero), difficulty)
    return ctx.stage(passes, check)
