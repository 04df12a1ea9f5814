"""The GM's word on a character, and all that follows from it."""

from typing import Any

from charpie.engine import params, replace
from charpie.games.forum import conditions, words, wounds
from charpie.games.forum.rules import HIGHEST_SCORE, MOST_PV, MOST_TURNS
from charpie.games.forum.state import Ctx, Hero, family, titled

SETTABLE = (
    params.integer(words.PV, 0, MOST_PV),
    conditions.CONDITION,
    params.integer("turns|tours", 1, MOST_TURNS),
    params.integer("penalty|malus", -HIGHEST_SCORE, 0),
    params.flag(words.DEAD),
)


def killed(hero: Hero) -> Hero:
    return Hero(hero.sheet, 0, dead=True)


def _with_turns(ctx: Ctx, hero: Hero, name: str | None, left: int | None) -> Hero:
    if name is None or left is None:
        ctx.refuse("fo-set-turns")
    if name == "ko":
        ctx.refuse("fo-ko-has-no-turns")
    named = [each for each in hero.afflictions if name in (each.name, family(ctx.rules, each.name))]
    if not named:
        ctx.refuse("fo-not-afflicted", condition=titled(name))
    for affliction in named:
        hero = hero.bearing(replace(affliction, turns=left))
    return replace(hero, lull=0)


def _with_dread(ctx: Ctx, hero: Hero, dread: int) -> Hero:
    fright = hero.find("terror") or hero.find("fear")
    if fright is None:
        ctx.refuse("fo-not-afflicted", condition=titled("fear"))
    return hero.bearing(replace(fright, dread=dread))


def overrule(ctx: Ctx, state: Hero, values: dict[str, Any]) -> Hero:
    hero = replace(state, dead=values.get("dead", state.dead))
    if hero.dead:
        if values.keys() - {"dead"}:
            ctx.refuse("fo-set-dead")
        return killed(hero)
    if values.get("pv", 0) > hero.sheet.pv:
        ctx.refuse("fo-above-total", most=hero.sheet.pv)
    if values.keys() & {"condition", "turns"}:
        hero = _with_turns(ctx, hero, values.get("condition"), values.get("turns"))
    if "penalty" in values:
        hero = _with_dread(ctx, hero, -values["penalty"])
    return wounds.with_pv(ctx, hero, values.get("pv", hero.pv))
