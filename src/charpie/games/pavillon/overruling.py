"""The GM's word on a character."""

from typing import Any

from charpie.engine import Refusal, params, replace
from charpie.games.pavillon.health import die, general_level, room_of, scale_of
from charpie.games.pavillon.rules import Ctx, Rules
from charpie.games.pavillon.state import COMA, FRESH, MORTAL, UNTIL_TOLD, Sailor, Water, Wound
from charpie.games.pavillon.water import MOST_TURNS
from charpie.games.pavillon.windows import closed, worsened
from charpie.games.pavillon.words import GROUNDED, HELD, LOCATION_WORDS, location_name

BOXES = tuple(params.integer(f"{word.name}|{word.french}") for word in LOCATION_WORDS)
SETTABLE = (
    *BOXES,
    params.flag("treated|soigné|soignée"),
    params.duration("survival|survie"),
    params.integer("drowning|noyade", 0, COMA),
    params.integer("turns-in-water|tours-dans-l'eau", 1, MOST_TURNS),
    params.flag("clear-actions|effacer-actions"),
    params.flag("out|hors-combat|hors-de-combat"),
    params.flag(GROUNDED),
    params.flag(HELD),
    params.flag("cramp|crampe"),
    params.flag("collapsed|effondré|effondrée"),
    params.flag("clear-sequelae|effacer-séquelles"),
    params.flag("dead|mort|morte"),
)
_OF_THE_LIVING = ("drowning", "out", "cramp", "collapsed", "grounded", "held")


def _check_room(rules: Rules, sailor: Sailor, at: int, boxes: int, **about: int) -> None:
    if boxes > (room := room_of(rules, sailor.sheet)):
        place = location_name(at)
        raise Refusal("too-many-boxes", location=place, boxes=boxes, room=room, **about)


def coherent(rules: Rules, sailor: Sailor, **about: int) -> Sailor:
    """The boxes must fit their locations, and only the dying have a clock."""
    for at, wound in enumerate(sailor.wounds):
        _check_room(rules, sailor, at, wound.boxes, **about)
    return sailor if general_level(rules, sailor) == MORTAL else replace(sailor, dying=0)


def _wound(rules: Rules, wound: Wound, level: int, boxes: int, treated: bool | None) -> Wound:
    """More boxes are a new wound, unless it is said to be treated; fewer keep its timers."""
    if not boxes or treated is False:
        wound = FRESH[boxes]
    elif boxes > wound.boxes:
        wound = worsened(rules, wound, level, boxes)
    wound = replace(wound, boxes=boxes)
    return closed(rules, wound) if boxes and treated else wound


def _water(ctx: Ctx, water: Water | None, values: dict[str, Any]) -> Water | None:
    if (levels := values.get("drowning")) is not None:
        water = replace(water or Water(turns=levels), levels=levels) if levels else None
    if "turns_in_water" not in values:
        return water
    if water is None:
        ctx.refuse("not-drowned")
    return replace(water, turns=values["turns_in_water"])


def overrule(ctx: Ctx, sailor: Sailor, values: dict[str, Any]) -> Sailor:
    rules, wounds = ctx.rules, list(sailor.wounds)
    if values.get("dead", sailor.dead) and any(values.get(name) for name in _OF_THE_LIVING):
        ctx.refuse("only-the-living")
    named = {at: values[param.key] for at, param in enumerate(BOXES) if param.key in values}
    for at, boxes in (named or {at: wound.boxes for at, wound in enumerate(wounds)}).items():
        _check_room(rules, sailor, at, boxes, who=ctx.subject)
        level = scale_of(rules, sailor)[wounds[at].boxes]
        wounds[at] = _wound(rules, wounds[at], level, boxes, values.get("treated"))
    flags = ("out", "dead", "grounded", "held")
    changes: dict[str, Any] = {name: values[name] for name in flags if name in values}
    if values.get("clear_actions"):
        changes |= {"acts": (), "delayed": False, "weapons_used": ()}
    if "cramp" in values:
        changes["cramp"] = int(rules.heat.pause) * values["cramp"]
    if "collapsed" in values:
        changes["collapse"] = UNTIL_TOLD * values["collapsed"]
    if values.get("clear_sequelae"):
        changes["sequelae"] = ()
    water = _water(ctx, sailor.water, values)
    sailor = settled(ctx, replace(sailor, wounds=tuple(wounds), water=water, **changes))
    if "survival" not in values:
        return sailor
    if sailor.dead or general_level(rules, sailor) < MORTAL:
        ctx.refuse("not-dying")
    if not values["survival"]:
        ctx.refuse("duration-is-zero")
    return replace(sailor, dying=rules.mortal_time - values["survival"])


def settled(ctx: Ctx, sailor: Sailor) -> Sailor:
    sailor = coherent(ctx.rules, sailor, who=ctx.subject)
    killed = ctx.rules.mortal == "dead" and general_level(ctx.rules, sailor) == MORTAL
    return die(sailor) if sailor.dead or killed else sailor
