"""Ticking boxes: plain damage, the blow of a weapon, and falls."""

from typing import NamedTuple

from charpie.dice import Sum
from charpie.engine import Terms, action, params, replace, terms
from charpie.engine.shortcuts import adds_up
from charpie.games.pavillon.health import (
    die,
    general_level,
    levels,
    room_of,
    scale_of,
    why_level,
)
from charpie.games.pavillon.pools import Actor, able_actor, use_skill
from charpie.games.pavillon.rules import Ctx, Rules
from charpie.games.pavillon.state import FRESH, LOCATIONS, MORTAL, SAME_WOUND, Sailor, Sheet
from charpie.games.pavillon.windows import worsened
from charpie.games.pavillon.words import LOCATION, MODIFIER, level_name, location_name

_LOCATION_DIE = Sum(1, len(LOCATIONS))
_LOWEST_LISTED_SCORE = 2


class Blow(NamedTuple):
    """`boxes` to tick in a location that has `room` for so many in all."""

    location: int
    boxes: int
    room: int


MISS = Blow(0, 0, 0)


def blow_on(rules: Rules, sheet: Sheet, location: int, boxes: int) -> Blow:
    return Blow(location, boxes, room_of(rules, sheet)) if boxes > 0 else MISS


def _last_box_apart(rules: Rules, sheet: Sheet, blow: Blow) -> tuple[Blow, Blow] | None:
    if blow.boxes < 2 or rules.mortal == "dead":
        return None
    return blow._replace(boxes=blow.boxes - 1), blow._replace(boxes=1)


@adds_up(_last_box_apart)
def take(ctx: Ctx, sailor: Sailor, blow: Blow) -> Sailor:
    """Tick a blow's boxes. The odds run this more than any other rule."""
    location, boxes, room = blow
    if not boxes:
        return sailor
    wounds = list(sailor.wounds)
    old = wounds[location]
    boxes += old.boxes
    if boxes > room:
        boxes = room
    if old.closed or old.age >= SAME_WOUND or old.sequela_level or old.earlier:
        wounds[location] = worsened(ctx.rules, old, scale_of(ctx.rules, sailor)[old.boxes], boxes)
    else:
        wounds[location] = FRESH[boxes]
    after = replace(sailor, wounds=tuple(wounds))
    if ctx.explaining:
        _tell_blow(ctx, sailor, after, blow)
    if ctx.rules.mortal == "dead" and general_level(ctx.rules, after) == MORTAL:
        ctx.tell("dies")
        return die(after)
    return after


def _tell_blow(ctx: Ctx, before: Sailor, after: Sailor, blow: Blow) -> None:
    rules, ticked = ctx.rules, after.wounds[blow.location].boxes
    ctx.tell(
        "takes",
        boxes=blow.boxes,
        location=location_name(blow.location),
        ticked=ticked,
        room=blow.room,
        level=level_name(scale_of(rules, after)[ticked]),
    )
    if lost := before.wounds[blow.location].boxes + blow.boxes - ticked:
        ctx.explain("past-last-box", boxes=lost)
    level = general_level(rules, after)
    if level > max(levels(rules, after)):
        ctx.explain("plain", text=why_level(rules, after))
    if level == MORTAL != general_level(rules, before) and rules.mortal == "dying":
        ctx.tell("starts-dying", seconds=int(rules.mortal_time))


def roll_location(ctx: Ctx, by: int = 0) -> int:
    face = ctx.roll(_LOCATION_DIE, "location", by=by)
    ctx.explain("located", face=face, location=location_name(face - 1))
    return face - 1


def weapon_damage(rules: Rules, sheet: Sheet, weapon: int | None, score: str) -> Terms:
    """What is added to the margin: the modifier of Force or Adresse, and the weapon's."""
    if score == "force" and sheet.force_modifier is not None:
        modifier = sheet.force_modifier
    else:
        listed = rules.force_modifiers if score == "force" else rules.adresse_modifiers
        modifier = listed[
            max(0, min(getattr(sheet, score) - _LOWEST_LISTED_SCORE, len(listed) - 1))
        ]
    return Terms(
        ((f"{score}-bonus", modifier), ("weapon", sheet.weapon if weapon is None else weapon))
    )


def landed(ctx: Ctx, victim: Actor, location: int, margin: int, weapon: Terms) -> Blow:
    damage = terms(margin=margin) + weapon + terms(armour=-victim.sheet.armour_at(location))
    ctx.explain("damage-sum", damage=damage)
    if damage.total <= 0:
        ctx.tell("unharmed", who=victim.id)
    return blow_on(ctx.rules, victim.sheet, location, damage.total)


def _somewhere(ctx: Ctx, sheet: Sheet, boxes: int, location: str | None) -> Blow:
    at = LOCATIONS.index(location) if location else roll_location(ctx)
    if not boxes:
        ctx.tell("unharmed")
    return blow_on(ctx.rules, sheet, at, boxes)


@action(
    "damage|dégâts|dommages",
    params.amount("boxes|cases", positional=True),
    LOCATION,
    examples=("damage Ana 2 torso", "damage Ana,Bob 1d4"),
    quick=True,
)
def damage(ctx: Ctx, who: int, boxes: int, location: str | None) -> None:
    ctx.change_by(who, take, _somewhere, ctx[who].sheet, boxes, location)


def _put_out(ctx: Ctx, sailor: Sailor) -> Sailor:
    ctx.tell("goes-out")
    return replace(sailor, out=True)


@action("out|hors-combat|hors-de-combat", examples=("out Bob", "out Ana,Bob"), quick=True)
def out(ctx: Ctx, who: int) -> None:
    ctx.change(who, _put_out)


def _falling(ctx: Ctx, actor: Actor, bands: int, catch: Terms | None) -> Blow:
    if catch is not None and use_skill(ctx, actor, "acrobatie", catch):
        ctx.tell("catches")
        return MISS
    each = ctx.rules.fall
    boxes = bands * each.damage
    ctx.explain("fall-sum", bands=bands, metres=each.metres, each=each.damage, boxes=boxes)
    return _somewhere(ctx, actor.sheet, boxes, None)


@action(
    "fall|chute|chuter|tomber",
    params.distance("height|hauteur", positional=True),
    params.flag("catch|rattrapage|rattraper|se-rattraper|rattrape|se-rattrape"),
    MODIFIER,
    examples=("fall Ana 7m", "fall Ana 12m catch"),
)
def fall(ctx: Ctx, who: int, height: float, catch: bool, modifier: int) -> None:
    if modifier and not catch:
        ctx.refuse("modifier-needs-catch")
    rules = ctx.rules
    actor = able_actor(ctx, who) if catch else Actor(who, ctx[who].sheet, 0)
    modifiers = terms(catch=rules.fall.catch, modifier=modifier) if catch else None
    ctx.change_by(who, take, _falling, actor, int(height // rules.fall.metres), modifiers)
