"""Initiative, weapons, and the opposed test of an attack."""

from functools import cached_property

from charpie.dice import Dice
from charpie.engine import Combat, Frozen, Status, Terms, action, params, replace, terms
from charpie.games.sr4.attacks import HARM_OPTIONS, Harm, harm_of, strike
from charpie.games.sr4.monitors import modifiers, penalty, status
from charpie.games.sr4.pools import MODIFIER, acting_pool, roll_hits
from charpie.games.sr4.state import Ctx, Rules, Runner, score
from charpie.games.sr4.wounds import take

MOST_DICE = HIGHEST_DV = 100


class Weapon(Frozen, dict=True):
    """`pool` is its bearer's dice with it, before wounds."""

    name: str
    pool: int
    dv: int
    kind: str
    ap: int
    impact: bool
    half_armour: bool
    blunt: bool
    bone_lacing: bool
    melee: bool

    @cached_property
    def harm(self) -> Harm:
        return harm_of(
            kind=self.kind,
            ap=self.ap,
            impact=self.impact or self.melee,
            half_armour=self.half_armour,
            blunt=self.blunt,
            bone_lacing=self.bone_lacing,
        )


class ShadowrunCombat(Combat[Runner, Rules]):
    weapon_type = Weapon
    weapon_params = (
        params.integer("pool|réserve", 0, MOST_DICE),
        params.integer("dv|vd", 0, HIGHEST_DV),
        *HARM_OPTIONS,
        params.flag("melee|mêlée|corps-à-corps"),
    )
    examples = (
        "arm Ana Predator pool=8 dv=5 physical ap=-1",
        "arm Bob Katana pool=9 dv=6 physical ap=-1 melee",
    )
    rerolls = True

    def roll_initiative(self, ctx: Ctx, state: Runner) -> int:
        """Wounds take dice from the roll here, and points from its result as the modifier."""
        rules, sheet = ctx.rules, state.sheet
        base = terms(
            reaction=score(rules, sheet, "reaction"),
            intuition=score(rules, sheet, "intuition"),
            extra=sheet.extra_initiative or 0,
        )
        wounds = terms(wounds=penalty(rules, state))
        hits = ctx.stage(_hits, base + wounds, "initiative", 0)
        if ctx.explaining:
            ctx.explain("initiative-sum", total=base + wounds + terms(hits=hits))
        return base.total + hits

    def initiative_modifier(self, rules: Rules, state: Runner) -> int:
        return penalty(rules, state)


def _hits(ctx: Ctx, dice: Terms, purpose: str, by: int) -> int:
    return roll_hits(ctx, dice, purpose, by).successes


def _net_hits(ctx: Ctx, attack: Terms, defence: Terms | None, by: int) -> int:
    """0 for a miss, which a tie is."""
    hits = ctx.stage(_hits, attack, "attack", by)
    against = ctx.stage(_hits, defence, "defence", 0) if defence else 0
    ctx.explain("opposed-hits", hits=hits, against=against, tie=hits == against > 0)
    return max(0, hits - against)


def _defence(rules: Rules, runner: Runner, melee: bool, full: bool, modifier: int) -> Terms:
    sheet = runner.sheet
    dodge = score(rules, sheet, "dodge") if melee or full else 0
    dice = terms(
        reaction=score(rules, sheet, "reaction"),
        dodge=dodge * melee,
        full_defence=dodge * full,
        modifier=modifier,
        defences=runner.defences and -runner.defences * rules.repeated_defence,
    )
    return dice + modifiers(rules, runner)


@action(
    "attack|attaquer|attaque|tirer|shoot",
    params.character(),
    params.weapon(),
    MODIFIER,
    params.flag("full-defence|défense-totale|full-defense"),
    params.flag("surprised|surpris|surprise|surprises"),
    params.integer("defence|défense|defense", -100, default=0),
    examples=(
        "attack Bob by=Ana",
        "attack Bob by=Ana with=Predator modifier=-1 full-defence",
        "attack Bob by=Ana surprised",
    ),
    quick=True,
    trusted=True,
)
def attack(
    ctx: Ctx, who: int, by: int, modifier: int, full_defence: bool, surprised: bool, defence: int
) -> str:
    rules, target = ctx.rules, ctx[who]
    weapon: Weapon | None = ctx.weapon(by)
    if weapon is None:
        ctx.refuse("no-weapon", who=by)
    if who == by:
        ctx.refuse("attacks-themselves")
    if surprised and (full_defence or defence):
        ctx.refuse("surprised-cannot-defend")
    dice = acting_pool(ctx, by, terms(pool=weapon.pool), modifier)
    ctx.tell("attacks", by=by, weapon=weapon.name)
    defending = None
    if surprised or status(rules, target) is not Status.UP:
        ctx.explain("no-defence", surprised=surprised)
    else:
        late = ctx.has_acted(who)
        if late and target.defences and not target.defended_late:
            # Their go has passed since, without a roll.
            target = replace(target, defences=0)
        defending = _defence(rules, target, weapon.melee, full_defence, defence)
        if full_defence:
            ctx.tell("full-defence-costs")
        if ctx.fighting:
            ctx[who] = replace(target, defences=target.defences + 1, defended_late=late)
        if full_defence and target.breather:
            ctx.tell("breather-ends")
            ctx[who] = replace(ctx[who], breather=0)
    if not (net := ctx.stage(_net_hits, dice, defending, by)):
        ctx.tell("attack-misses", by=by)
        return "failure"
    if ctx.explaining:
        ctx.explain("modified-dv", dv=terms(weapon=weapon.dv, net_hits=net))
    ctx.change_by(who, take, strike, target.sheet, Dice(weapon.dv + net), weapon.harm, 0)
    return "success"
