"""A shot: a simple roll, made harder by range, against which only cover helps."""

from charpie.engine import Terms, action, params, terms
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
from charpie.games.pavillon.words import MODIFIER, location_name
from charpie.games.pavillon.wounds import MISS, Blow, landed, roll_location, take, weapon_damage

# How many locations a cover hides, in the order of the location die.
_HIDDEN = {None: 0, "legs": 2, "torso": 3, "arms": 5, "whole": len(LOCATIONS)}


def _shot(
    ctx: Ctx,
    shooter: Actor,
    target: Actor,
    modifiers: Terms,
    dice: Terms,
    added: Terms,
    hidden: int,
) -> Blow:
    margin = ctx.stage(use_skill, shooter, "tir", modifiers, dice)
    if not margin:
        ctx.tell("is-missed", by=shooter.id)
        return MISS
    location = roll_location(ctx, shooter.id)
    if location < hidden:
        ctx.tell("cover-absorbs", location=location_name(location))
        return MISS
    ctx.tell("is-hit", by=shooter.id)
    return landed(ctx, target, location, margin, added)


@action(
    "shoot|tirer|tir",
    params.character(),
    params.distance("distance|distance"),
    params.distance("range|portée"),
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
    examples=(
        "shoot Bob by=Ana distance=25m range=10m",
        "shoot Bob by=Ana distance=2m range=10m weapon=3 dice=2,6",
        "shoot Bob by=Ana distance=8m range=10m takes-cover cover=torso",
    ),
)
def shoot(
    ctx: Ctx,
    who: int,
    by: int,
    distance: float,
    range: float,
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
) -> None:
    rules = ctx.rules
    if by == who:
        ctx.refuse("not-against-oneself")
    if not range:
        ctx.refuse("range-is-zero")
    if takes_cover and not cover:
        ctx.refuse("which-cover")
    # Rounded first, or 2.1 m at a range of 0.7 m would fall in the fourth band.
    band = max(1, -int(-round(distance / range, 9) // 1))
    if band > rules.range.bands:
        ctx.forbid("out-of-reach", bands=rules.range.bands, metres=range * rules.range.bands)
    shooter = ready(ctx, by, "shot", other_weapon)
    if takes_cover:
        ready(ctx, who, "cover", reacting=True)
    flags = {"higher": higher, "prone": prone, "still": still}
    modifiers = terms(range=(band - 1) * rules.range.modifier)
    modifiers += circumstances(rules, *(name for name in flags if flags[name]), size, light)
    modifiers += terms(modifier=modifier)
    dice = terms(point_blank=rules.range.point_blank_dice * (distance <= rules.range.point_blank))
    added = weapon_damage(rules, shooter.sheet, weapon, bonus or "adresse")
    target = Actor(who, ctx[who].sheet, 0)
    ctx.change_by(who, take, _shot, shooter, target, modifiers, dice, added, _HIDDEN[cover])
