"""The weapons that `arm` gives, and initiative."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any

from charpie.engine import Combat, Frozen, Move, Refusal, Way, params, replace
from charpie.games.pavillon.circumstances import BONUS
from charpie.games.pavillon.health import levels
from charpie.games.pavillon.pools import Actor
from charpie.games.pavillon.rules import Ctx, Rules
from charpie.games.pavillon.state import GRAVE, HIGHEST_SCORE, LOCATIONS, Sailor, Sheet
from charpie.games.pavillon.turns import ready
from charpie.games.pavillon.words import CHARACTERISTICS

_BLOW = (Way("blow", Move("hit")),)
_REACTIONS = tuple(Way(name, Move("hit", {"reaction": name})) for name in ("counter", "dodge"))
_BOXES = attrgetter("boxes")


class Weapon(Frozen):
    """`score` gives the attack's threshold, and `bonus` its damage modifier.

    One with a `range` shoots. What it leaves out is as the sheet and the rulings have it.
    """

    name: str
    damage: int
    score: str | None
    range: float | None
    reach: int | None
    bonus: str | None
    skill: int | None
    reload: int | None


class PavillonCombat(Combat[Sailor, Rules]):
    weapon_type = Weapon
    weapon_params = (
        params.integer("damage|dégâts|dommages", -HIGHEST_SCORE, HIGHEST_SCORE),
        params.choice("score|caractéristique", CHARACTERISTICS, default=None),
        params.distance("range|portée", default=None),
        params.integer("reach|allonge", 0, HIGHEST_SCORE, default=None),
        BONUS,
        params.integer("skill|compétence", 0, HIGHEST_SCORE, default=None),
        params.integer("reload|recharge|rechargement", 0, 100, default=None),
    )
    examples = (
        "arm Ana Sabre damage=1 score=force reach=2",
        "arm Bob Musket skill=3 damage=3 range=50m reload=5"
        " | armer Bob Fusil compétence=3 dégâts=3 portée=50m recharge=5",
    )

    def rounds(self, rules: Rules, weapon: Weapon, args: Mapping[str, Any], targets: int) -> int:
        """A `hit` with a gun in hand is a blow of the sheet's weapon, and so the reverse."""
        shoots = "range" in args and ("reaction" not in args or bool(args["range"] or weapon.range))
        return targets if shoots == bool(weapon.range) else 0

    def reload_time(self, rules: Rules, weapon: Weapon) -> int:
        return (weapon.reload or 0) * int(rules.turn)

    def begin_reload(self, ctx: Ctx, who: int) -> None:
        ready(ctx, who, "reload")
        ctx.did(who, "reload")

    def check_weapon(self, rules: Rules, weapon: Weapon) -> None:
        if weapon.range == 0:
            raise Refusal("range-is-zero")
        if weapon.range and weapon.reach is not None:
            raise Refusal("range-or-reach")

    def roll_initiative(self, ctx: Ctx, state: Sailor) -> int:
        return state.sheet.adaptabilite

    def attacks(self, rules: Rules, sheet: Sheet, weapon: Any, distance: float) -> Sequence[Way]:
        blows = () if distance else _BLOW
        if weapon and weapon.range:
            return Way("shot", Move("shoot", {"distance": distance})), *blows
        return blows

    def defences(self, rules: Rules, sheet: Sheet, weapon: Any, against: Any) -> Sequence[Way]:
        return _REACTIONS

    def readying(self, rules: Rules, state: Sailor) -> Move | None:
        return Move("act", {"action": "get-up"}) if state.grounded or state.held else None

    def approach(self, rules: Rules) -> tuple[Move, float]:
        return Move("act", {"action": "move"}), rules.move

    def gravely_wounded(self, rules: Rules, state: Sailor) -> bool:
        return max(levels(rules, state)) >= GRAVE

    def simplify(self, rules: Rules, state: Sailor) -> Sailor:
        """A blow is as likely to land anywhere, so locations with the same armour can swap."""
        if state.fire or state.sequelae or state.gm_effects:
            return state
        wounds = list(state.wounds)
        if len(groups := _alike(state.sheet)) == 1 and len(groups[0]) == len(wounds):
            return replace(state, wounds=tuple(sorted(wounds, key=_BOXES)))
        for group in groups:
            ranked = sorted([wounds[location] for location in group], key=_BOXES)
            for location in group:
                wounds[location] = ranked.pop()
        return replace(state, wounds=tuple(wounds))


@lru_cache(maxsize=256)
def _alike(sheet: Sheet) -> list[list[int]]:
    """The groups of locations that have the same armour."""
    groups: dict[int, list[int]] = {}
    for location in range(len(LOCATIONS)):
        groups.setdefault(sheet.armour_at(location), []).append(location)
    return [group for group in groups.values() if len(group) > 1]


def in_hand(ctx: Ctx, who: int, *, shoots: bool) -> Weapon | None:
    """The weapon that someone holds, if it is of that kind. Otherwise the sheet's own serves."""
    weapon: Weapon | None = ctx.weapon(who)
    return weapon if weapon and bool(weapon.range) == shoots else None


def wielding(actor: Actor, weapon: Weapon) -> Actor:
    """The actor with this weapon's figures in place of the sheet's."""
    sheet = actor.sheet
    if weapon.skill is not None:
        sheet = replace(sheet, melee=weapon.skill, tir=weapon.skill)
    reach = sheet.reach if weapon.reach is None else weapon.reach
    finesse = weapon.bonus == "adresse" if weapon.bonus else sheet.finesse
    return actor._replace(sheet=replace(sheet, weapon=weapon.damage, reach=reach, finesse=finesse))
