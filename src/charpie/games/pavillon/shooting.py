"""A shot: a simple roll, made harder by range, against which only cover helps."""

from typing import Any

from charpie.engine import Frozen, Terms, action, params, terms
from charpie.games.pavillon.circumstances import (
    BONUS,
    HIGHER,
    LIGHT,
    OTHER_WEAPON,
    WEAPON,
    circumstances,
)
from charpie.games.pavillon.pools import Actor, use_skill
from charpie.games.pavillon.rules import Ctx
from charpie.games.pavillon.state import LOCATIONS
from charpie.games.pavillon.turns import ready
from charpie.games.pavillon.weapons import in_hand, wielding
from charpie.games.pavillon.words import MODIFIER, location_name, verdict
from charpie.games.pavillon.wounds import MISS, Blow, landed, roll_location, take, weapon_damage

# How many locations a cover hides, in the order of the location die.
_HIDDEN = {None: 0, "legs": 2, "torso": 3, "arms": 5, "whole": len(LOCATIONS)}


class Shot(Frozen):
    """`dice` and `modifiers` add to the roll, `added` to the damage. Cover hides `hidden` parts."""

    modifiers: Terms
    dice: Terms
    added: Terms
    hidden: int
    score: str | None


def _landing(ctx: Ctx, shooter: Actor, target: Actor, shot: Shot) -> Blow | None:
    """`None` if it does not reach its target."""
    margin = ctx.stage(use_skill, shooter, "tir", shot.modifiers, shot.dice, shot.score)
    if not margin:
        ctx.tell("is-missed", by=shooter.id)
        return None
    location = roll_location(ctx, shooter.id)
    if location < shot.hidden:
        ctx.tell("cover-absorbs", location=location_name(location))
        return None
    ctx.tell("is-hit", by=shooter.id)
    return landed(ctx, target, location, margin, shot.added)


def _blow(ctx: Ctx, shooter: Actor, target: Actor, shot: Shot) -> Blow:
    return _landing(ctx, shooter, target, shot) or MISS


def _aim(
    ctx: Ctx,
    who: int,
    by: int,
    distance: float | None,
    range: float | None,
    higher: bool,
    prone: bool,
    still: bool,
    size: str | None,
    light: str | None,
    cover: str | None,
    takes_cover: bool,
    modifier: int,
    weapon: int | None,
    bonus: str | None,
    other_weapon: bool,
) -> tuple[Actor, Actor, Shot]:
    """Check a shot's options, and spend both sides' actions. Nothing is rolled yet."""
    rules, gun = ctx.rules, in_hand(ctx, by, shoots=True)
    if by == who:
        ctx.refuse("not-against-oneself")
    if range is None and gun:
        range = gun.range
    if range is None:
        ctx.refuse("which-range", who=by)
    if not range:
        ctx.refuse("range-is-zero")
    if distance is None:
        ctx.refuse("which-distance")
    if takes_cover and not cover:
        ctx.refuse("which-cover")
    # Rounded first, or 2.1 m at a range of 0.7 m would fall in the fourth band.
    band = max(1, -int(-round(distance / range, 9) // 1))
    if band > rules.range.bands:
        ctx.forbid("out-of-reach", bands=rules.range.bands, metres=range * rules.range.bands)
    shooter = ready(ctx, by, "shot", other_weapon, weapon=gun.name if gun else "")
    if takes_cover:
        ready(ctx, who, "cover", reacting=True)
    if gun:
        ctx.tell("attacks", who=by, other=who, weapon=gun.name)
        shooter, bonus = wielding(shooter, gun), bonus or gun.bonus
    flags = {"higher": higher, "prone": prone or ctx[who].grounded, "still": still or ctx[who].held}
    modifiers = terms(range=(band - 1) * rules.range.modifier)
    modifiers += circumstances(rules, *(name for name in flags if flags[name]), size, light)
    modifiers += terms(modifier=modifier)
    dice = terms(point_blank=rules.range.point_blank_dice * (distance <= rules.range.point_blank))
    added = weapon_damage(rules, shooter.sheet, weapon, bonus or "adresse")
    shot = Shot(modifiers, dice, added, _HIDDEN[cover], gun.score if gun else None)
    return shooter, Actor(who, ctx[who].sheet, 0), shot


OPTIONS = (
    params.character(),
    params.distance("distance|distance"),
    params.distance("range|portée", default=None),
    HIGHER,
    params.flag("prone|allongé|allongée"),
    params.flag("still|immobile"),
    params.choice(
        "size|taille", ("medium|moyenne", "tiny|minuscule|très-petite"), bare=True, default=None
    ),
    LIGHT,
    params.choice(
        "cover|abri", ("legs|jambes", "torso|torse", "arms|bras", "whole|entier"), default=None
    ),
    params.flag("takes-cover|s'abrite"),
    MODIFIER,
    WEAPON,
    BONUS,
    OTHER_WEAPON,
)


@action(
    "shoot|tirer|tir",
    *OPTIONS,
    examples=(
        "shoot Bob by=Ana distance=25m range=10m",
        "shoot Bob by=Ana distance=2m range=10m weapon=3 dice=2,6",
        "shoot Bob by=Ana distance=8m range=10m takes-cover cover=torso",
    ),
    trusted=True,
    wields=True,
)
def shoot(ctx: Ctx, who: int, **options: Any) -> None:
    """It gives no verdict, so that the odds need run it only once for each state."""
    ctx.change_by(who, take, _blow, *_aim(ctx, who, **options))


def fire_at(ctx: Ctx, who: int, **options: Any) -> str:
    """The shot of `shoot`, with its verdict."""
    blow = ctx.stage(_landing, *_aim(ctx, who, **options))
    ctx.change(who, take, blow or MISS)
    return verdict(blow is not None)
