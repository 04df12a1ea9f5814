"""Join Battle, ticks, and the basic attack. These are the base game's rules: the text has none."""

from types import MappingProxyType

from charpie.engine import Combat, Frozen, Terms, Ticks, action, params, require_able, terms
from charpie.games.scion.pools import MODIFIER, pool_of, roll_pool
from charpie.games.scion.state import Ctx, Hero, Rules, Sheet
from charpie.games.scion.wounds import KINDS, take_damage


class Weapon(Frozen):
    """`pool` is its bearer's attack dice; `damage` includes their Strength."""

    name: str
    pool: int
    damage: int
    kind: str
    speed: int | None


def soak(sheet: Sheet, kind: str) -> int:
    """Unless given: Stamina against bashing, half of it against lethal, nothing against worse."""
    bashing, lethal, aggravated = sheet.soak or (sheet.stamina, -(-sheet.stamina // 2), 0)
    return {"bashing": bashing, "lethal": lethal, "aggravated": aggravated}[kind]


def _defence(rules: Rules, hero: Hero, surprised: bool) -> int:
    if surprised or hero.incapacitated:
        return 0
    return rules.unknown_dv if hero.sheet.dv is None else hero.sheet.dv


def _strike(ctx: Ctx, dice: Terms, dv: int, by: int) -> int | None:
    """The successes beyond the DV, or `None` for a miss."""
    successes, ones = roll_pool(ctx, dice, "attack", by)
    ctx.explain("attack-pool", by=by, dice=dice, successes=successes, dv=dv)
    if ones and not successes:
        ctx.tell("botch", who=by)
    hits = successes > dv or (0 < successes == dv and ctx.rules.tie_hits)
    return successes - dv if hits else None


def _levels(ctx: Ctx, damage: int, threshold: int, soaked: int, by: int) -> int:
    dice = terms(weapon=damage, threshold=threshold, base=ctx.rules.damage_bonus)
    successes = roll_pool(ctx, dice, "damage", by, tens_double=False).successes
    ctx.explain("damage-pool", dice=dice, levels=terms(successes=successes, soak=-soaked))
    return max(0, successes - soaked)


@action(
    "attack|attaquer|attaque",
    params.character(),
    params.weapon(),
    MODIFIER,
    params.flag("surprised|surpris|surprise"),
    examples=("attack Bob by=Ana", "attack Bob by=Ana with=Sabre surprised dice=5,4"),
    quick=True,
    trusted=True,
)
def attack(ctx: Ctx, who: int, by: int, modifier: int, surprised: bool) -> str:
    attacker, target = ctx[by], ctx[who]
    weapon: Weapon | None = ctx.weapon(by)
    if who == by:
        ctx.refuse("attacks-self")
    if weapon is None:
        ctx.refuse("no-weapon", who=by)
    require_able(ctx, by, attacker.status)
    ctx.tell("attacks", by=by, weapon=weapon.name)
    dice = pool_of(ctx, attacker, terms(pool=weapon.pool, modifier=modifier))
    threshold = ctx.stage(_strike, dice, _defence(ctx.rules, target, surprised), by)
    if threshold is None:
        ctx.tell("attack-misses", by=by)
        return "failure"
    levels = ctx.stage(_levels, weapon.damage, threshold, soak(target.sheet, weapon.kind), by)
    if levels:
        ctx.change(who, take_damage, levels, weapon.kind)
    else:
        ctx.tell("attack-soaked", by=by)
    return "success"


class _Ticks(Ticks[Hero, Rules]):
    def first(self, rules: Rules, behind: int) -> int:
        return min(behind, rules.latest_first_tick)

    def speed(self, rules: Rules, weapon: Weapon) -> int:
        return weapon.speed or rules.speed

    def delay(self, rules: Rules, state: Hero, speed: int | None) -> int:
        return (speed or rules.speed) + state.dazed


class ScionCombat(Combat[Hero, Rules]):
    weapon_type = Weapon
    weapon_params = (
        params.integer("pool|réserve"),
        params.integer("damage|dégâts"),
        params.choice("kind|type", KINDS, bare=True),
        params.integer("speed|inertie|vitesse", 1, default=None),
    )
    examples = ("arm Ana Sabre pool=7 damage=6 lethal speed=4",)
    ticks = _Ticks()
    surprised = MappingProxyType({"surprised": True})

    def roll_initiative(self, ctx: Ctx, state: Hero) -> int:
        dice = pool_of(ctx, state, terms(wits=state.sheet.wits, awareness=state.sheet.awareness))
        successes = roll_pool(ctx, dice, "join-battle", 0).successes
        ctx.explain("joins-battle", dice=dice, successes=successes)
        return successes
