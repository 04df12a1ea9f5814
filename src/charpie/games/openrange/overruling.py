"""The GM's word on a character, and all that follows from it."""

from typing import Any

from charpie.engine import Msg, params, replace
from charpie.games.openrange.death import as_dead
from charpie.games.openrange.healing import healed
from charpie.games.openrange.rules import HIGHEST_SCORE, LONGEST_ROW, SPHERE_NAMES, Sheet
from charpie.games.openrange.sangfroid import with_shaken
from charpie.games.openrange.sequelae import with_lost
from charpie.games.openrange.state import Ctx, Hero
from charpie.games.openrange.wounds import without_lighter_care, wounded

SETTABLE = (
    params.integer("damage|dégâts", 0, 4 * LONGEST_ROW),
    params.flag("conscious|conscient|consciente"),
    params.flag("treated|soigné|soignée|opéré|opérée"),
    params.duration("respite|répit"),
    params.flag("dead|mort|morte"),
    params.integer("inspirations|inspirations", 0, HIGHEST_SCORE),
    params.integer("lost-physique|physique-perdu", 0, HIGHEST_SCORE),
    params.integer("lost-mental|mental-perdu", 0, HIGHEST_SCORE),
    params.integer("sangfroid|sang-froid", -HIGHEST_SCORE, 4 * LONGEST_ROW),
    params.integer("ruptures|ruptures", 0, 100),
    params.flag("comforted|choyé|choyée"),
)


def resheet(ctx: Ctx, hero: Hero, sheet: Sheet) -> Hero:
    after = replace(hero, sheet=sheet)
    if ctx.from_effect:
        return after
    if after.boxes_left < 0:
        ctx.refuse("set-too-much-damage", damage=hero.damage, boxes=after.boxes)
    if after.level > hero.level or after.boxes_left == 0 < hero.boxes_left:
        after = replace(after, treated=False, fainted=hero.fainted or not after.boxes_left)
    if after.level > hero.level:
        after = without_lighter_care(after)
    if hero.at_hs and not after.at_hs:
        after = replace(after, fainted=hero.dead, bleeding=0, respite=0)
    for sphere in SPHERE_NAMES:
        after = with_lost(after, sphere, after.lost(sphere))
    return with_shaken(after, after.shaken)


def _set_inspirations(hero: Hero, count: int) -> Hero:
    """Those used come back first, then those sacrificed; beyond that the sheet grows."""
    total = max(hero.sheet.inspirations, count)
    sacrificed = min(hero.sacrificed, total - count)
    sheet = replace(hero.sheet, inspirations=total)
    return replace(hero, sheet=sheet, sacrificed=sacrificed, used=total - sacrificed - count)


def _set_wound(ctx: Ctx, hero: Hero, values: dict[str, Any]) -> Hero:
    if values.get("dead") is False and hero.dead:
        hero = replace(hero, dead=False, finished=False, fainted=hero.at_hs)
    if (damage := values.get("damage", hero.damage)) > hero.boxes:
        ctx.refuse("set-too-much-damage", damage=damage, boxes=hero.boxes)
    if damage > hero.damage:
        hero = wounded(ctx.rules, hero, damage)
    elif damage < hero.damage:
        hero = healed(hero, hero.damage - damage)
    if hero.dead or values.get("dead"):
        if any(values.get(field) for field in ("conscious", "treated", "respite")):
            ctx.refuse("set-on-the-dead")
        return as_dead(ctx.rules, hero)
    if values.get("treated"):
        if not hero.damage:
            ctx.refuse("care-unhurt")
        hero = replace(hero, treated=True, bleeding=0, respite=0)
    elif "treated" in values:
        hero = replace(hero, treated=False, had=(), retry_in=())
    if values.get("respite"):
        if not hero.at_hs or hero.treated:
            ctx.refuse("care-no-agony")
        hero = replace(hero, bleeding=0)
    hero = replace(hero, respite=values.get("respite", hero.respite))
    return replace(hero, fainted=not values.get("conscious", not hero.fainted))


def _set_sangfroid(ctx: Ctx, hero: Hero, values: dict[str, Any]) -> Hero:
    most = sum(hero.sheet.sangfroid)
    if (points := values.get("sangfroid", hero.sangfroid)) > most:
        ctx.refuse("set-too-much-sangfroid", most=most)
    count = values.get("ruptures", len(hero.ruptures))
    ruptures = tuple(sorted((hero.ruptures + ("fear",) * count)[:count]))
    hero = replace(hero, ruptures=ruptures, comforted=values.get("comforted", hero.comforted))
    if "ruptures" in values and "fear" not in ruptures:
        hero = replace(hero, crisis="")
    return with_shaken(hero, most - points)


def overrule(ctx: Ctx, hero: Hero, values: dict[str, Any]) -> Hero:
    for sphere in SPHERE_NAMES:
        lost, score = values.get(f"lost_{sphere}", hero.lost(sphere)), getattr(hero.sheet, sphere)
        if lost > score:
            ctx.refuse("set-too-much-lost", sphere=Msg(f"term-{sphere}"), score=score)
        hero = with_lost(hero, sphere, lost)
    if "inspirations" in values:
        hero = _set_inspirations(hero, values["inspirations"])
    return _set_sangfroid(ctx, _set_wound(ctx, hero, values), values)
