"""Initiative, and an attack: a blow, a shot or a burst, a blast, or a spell."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from charpie.dice import Dice
from charpie.engine import Combat, Deeds, Status, Terms, Way, action, params, replace, spelt, terms
from charpie.games.sr4 import spells, weapons
from charpie.games.sr4.actions import spend_action, ways_to_attack, ways_to_defend
from charpie.games.sr4.attacks import strike
from charpie.games.sr4.defence import Stance, after_a_go, dodge
from charpie.games.sr4.monitors import penalty, status
from charpie.games.sr4.pools import EDGE, MODIFIER, Test, acting_pool, hits_of, with_edge
from charpie.games.sr4.state import OWED, Ctx, Rules, Runner, Sheet, score
from charpie.games.sr4.strain import turn_fatigue
from charpie.games.sr4.weapons import Weapon, rounds_of
from charpie.games.sr4.wounds import NO_BLOW, Blow, take

_FARTHEST = 1_000
_BURST = params.own(params.choice("burst|rafale", weapons.BURSTS, default=None))
_OPTIONS = (
    _BURST,
    params.own(params.flag("wide|large")),
    spells.FORCE,
    params.per_target("distances|distances|distance", 0, _FARTHEST),
    params.choice("cover|couvert", ("partial|partiel", "good|bon"), default=None),
    EDGE,
    params.flag("full-defence|défense-totale|full-defense"),
    MODIFIER,
    params.flag("surprised|surpris|surprise|surprises"),
    params.integer("defence|défense|defense", -100, default=0),
    params.flag("defence-edge|chance-en-défense|defense-edge"),
    params.character("counterspelling|contresort", default=None),
)


class ShadowrunCombat(Combat[Runner, Rules]):
    weapon_type = Weapon
    weapon_params = weapons.PARAMS
    examples = (
        "arm Ana Predator pool=8 dv=5 physical ap=-1",
        "arm Ana Ingram pool=10 dv=5 physical modes=SA,BF,FA rc=2",
        "arm Bob Katana pool=9 dv=6 physical ap=-1 melee",
        "arm Bob Grenade dv=10 physical ap=-2 blast=2",
        "arm Doc Stunbolt stun spell=direct drain=-1 mana",
    )
    rerolls = tires = True
    surprised = MappingProxyType({"surprised": True})

    def fatigue(self, ctx: Ctx, state: Runner, deeds: Deeds) -> Runner:
        return turn_fatigue(ctx, state, deeds)

    def end_go(self, ctx: Ctx, state: Runner, deeds: Deeds) -> Runner:
        return after_a_go(ctx, state, deeds)

    def attacks(self, rules: Rules, sheet: Sheet, weapon: Any, distance: float) -> Sequence[Way]:
        return ways_to_attack(rules, sheet, weapon)

    def defences(self, rules: Rules, sheet: Sheet, weapon: Any, against: Any) -> Sequence[Way]:
        return ways_to_defend(rules, sheet, against)

    def simplify(self, rules: Rules, state: Runner) -> Runner:
        """The dying will not defend again in this fight."""
        if (state.defences or state.full_defence) and status(rules, state) is Status.DYING:
            return replace(state, defences=0, full_defence=0, defended_late=False)
        return state

    def check_weapon(self, rules: Rules, weapon: Weapon) -> None:
        weapons.check(weapon)

    def rounds(self, rules: Rules, weapon: Weapon, args: Mapping[str, Any], targets: int) -> int:
        is_one_for_all = weapon.explodes or weapon.area
        return 1 if is_one_for_all else targets * rounds_of(rules, args["burst"])

    def is_thrown(self, weapon: Weapon) -> bool:
        """A blast that has firing modes comes from a launcher."""
        return weapon.thrown or (weapon.explodes and not weapon.modes)

    def spent_go(self, rules: Rules, state: Runner) -> str | None:
        return "go-goes-on-defence" if state.full_defence == OWED else None

    def attack_options(
        self, rules: Rules, state: Runner, weapon: Weapon
    ) -> Mapping[str, Sequence[Any]]:
        sheet = state.sheet
        forces = range(1, 2 * sheet.magic + 1)
        usual: dict[str, Sequence[Any]] = {
            "burst": weapon.bursts,
            "wide": (True,),
            "force": [None if force == sheet.magic else force for force in forces],
            "distances": (None,),
            "cover": (None, "partial", "good"),
            "edge": (True,),
            "modifier": (None,),
            "full_defence": (True,),
        }
        keys = weapon.options if sheet.edge else weapon.options - {"edge"}
        return {key: usual.get(key, ()) for key in keys}

    def roll_initiative(self, ctx: Ctx, state: Runner) -> int:
        """Wounds take dice from the roll here, and points from its result as the modifier."""
        rules, sheet = ctx.rules, state.sheet
        base = terms(
            reaction=score(rules, sheet, "reaction"),
            intuition=score(rules, sheet, "intuition"),
            extra=sheet.extra_initiative or 0,
        )
        wounds = terms(wounds=penalty(rules, state))
        hits = ctx.stage(hits_of, Test(base + wounds), "initiative", 0)
        if ctx.explaining:
            ctx.explain("initiative-sum", total=base + wounds + terms(hits=hits))
        return base.total + hits

    def initiative_modifier(self, rules: Rules, state: Runner) -> int:
        return penalty(rules, state)


def _net_hits(ctx: Ctx, attack: Test, defence: Test | None, by: int) -> int:
    """0 for a miss, which a tie is."""
    hits = ctx.stage(hits_of, attack, "attack", by)
    against = ctx.stage(hits_of, defence, "defence", 0) if defence else 0
    ctx.explain("opposed-hits", hits=hits, against=against, tie=hits == against > 0)
    return max(0, hits - against)


def _recoil(ctx: Ctx, by: int, weapon: Weapon, rounds: int) -> Terms:
    """Of all that they have fired in this pass, which this notes."""
    if not weapon.modes:
        ctx.did(by, "attack")
        return Terms()
    earlier = sum([deed.amount for deed in ctx.deeds_in_pass(by) if deed.what == "attack"])
    ctx.did(by, "attack", rounds)
    kick = terms(rounds=rounds, earlier_rounds=earlier, first_round=-1)
    kick += terms(compensation=-min(weapon.rc, kick.total))
    doubled = weapon.heavy or (weapon.shotgun and rounds > 1)
    if kick.total or (weapon.rc and rounds + earlier > 1):
        ctx.explain("recoil", recoil=kick, doubled=doubled and kick.total > 0)
    return terms(recoil=-kick.total * (1 + doubled))


def _strike(
    ctx: Ctx, who: int, by: int, weapon: Weapon, stance: Stance, options: dict[str, Any]
) -> str:
    burst, wide, sheet = options["burst"], options["wide"], ctx[who].sheet
    if burst not in weapon.bursts:
        ctx.forbid("lacks-mode", weapon=weapon.name, burst=burst or "single")
    if wide and not burst:
        ctx.refuse("wide-needs-burst")
    rounds = rounds_of(ctx.rules, burst)
    dice = acting_pool(ctx, by, terms(pool=weapon.pool or 0), options["modifier"])
    if ctx.first_target:
        spend_action(ctx, by, weapon, burst, len(ctx.targets))
    if burst:
        ctx.tell("fires-burst", by=by, weapon=weapon.name, burst=burst, wide=wide)
    else:
        ctx.tell("attacks", by=by, weapon=weapon.name)
    test = with_edge(ctx, by, dice + _recoil(ctx, by, weapon, rounds), options["edge"])
    spread = terms(wide_burst=1 - rounds) if wide else Terms()
    defending = dodge(ctx, who, weapon.melee, stance, spread)
    narrow = 0 if wide else rounds - 1
    if not ctx.judging:
        bare = Test(terms(pool=test.dice.total), test.edge)
        ctx.change_by(who, take, _attempt, bare, defending, by, sheet, weapon, narrow)
        return ""
    if not (net := ctx.stage(_net_hits, test, defending, by)):
        ctx.tell("attack-misses", by=by)
        return "failure"
    ctx.change_by(who, take, _landed, sheet, weapon, net, narrow)
    return "success"


def _landed(ctx: Ctx, sheet: Sheet, weapon: Weapon, net: int, narrow: int) -> Blow:
    dv = terms(weapon=weapon.dv or 0, net_hits=net)
    ctx.explain("modified-dv", dv=dv)
    return strike(ctx, sheet, Dice(dv.total), weapon.harm, 0, narrow)


def _attempt(
    ctx: Ctx, test: Test, defence: Test | None, by: int, sheet: Sheet, weapon: Weapon, narrow: int
) -> Blow:
    net = ctx.stage(_net_hits, test, defence, by)
    return ctx.stage(_landed, sheet, weapon, net, narrow) if net else NO_BLOW


def _blast(ctx: Ctx, by: int, weapon: Weapon, distances: tuple[int, ...] | None) -> str:
    """There is no attack roll: the GM settles where it lands. Its thrower may be caught too."""
    targets, reached = ctx.targets, list[int]()
    if distances and len(distances) != len(targets):
        ctx.refuse("one-distance-each", targets=len(targets), given=len(distances))
    acting_pool(ctx, by, Terms(), 0)
    spend_action(ctx, by, weapon, None)
    ctx.did(by, "attack")

    def catch(who: int) -> None:
        metres = distances[targets.index(who)] if distances else 0
        dv = terms(weapon=weapon.dv or 0, distance=-metres * (weapon.blast or 0))
        ctx.tell("blast", by=by, weapon=weapon.name, metres=metres, reached=dv.total > 0)
        if dv.total > 0:
            reached.append(who)
            ctx.explain("modified-dv", dv=dv)
            ctx.change_by(who, take, strike, ctx[who].sheet, Dice(dv.total), weapon.harm, 0)

    ctx.each([who for who in targets if not ctx[who].dead], catch)
    return "success" if reached else "failure"


@action(
    "attack|attaquer|attaque|tirer|shoot|cast",
    params.character(),
    params.weapon(),
    *_OPTIONS,
    examples=(
        "attack Bob by=Ana",
        "attack Bob by=Ana with=Predator modifier=-1 full-defence",
        "attack Bob by=Ana with=Ingram burst=short wide cover=partial edge",
        "attack Ana,Doc by=Bob with=Grenade distances=3,1",
        "attack Bob by=Doc with=Stunbolt force=6",
    ),
    quick=True,
    trusted=True,
    actor_last=True,
)
def attack(ctx: Ctx, who: int, by: int, **options: Any) -> str | None:
    weapon: Weapon | None = ctx.weapon(by)
    if weapon is None:
        ctx.refuse("no-weapon", who=by)
    for param in _OPTIONS:
        if options[param.key] and param.key not in weapon.options and param is not _BURST:
            ctx.refuse("option-does-not-fit", name=spelt(param.word), weapon=weapon.name)
    if options["burst"] and (weapon.melee or weapon.spell or weapon.explodes):
        ctx.refuse("option-does-not-fit", name=spelt(_BURST.word), weapon=weapon.name)
    if weapon.explodes:
        return _blast(ctx, by, weapon, options["distances"]) if ctx.last_target else None
    if by in ctx.targets:
        ctx.refuse("attacks-themselves", who=by)
    keys = "full_defence", "surprised", "defence", "cover", "defence_edge", "counterspelling"
    stance = Stance(*[options[key] for key in keys])
    reacts = stance.full or stance.bonus or stance.cover or stance.edge
    if stance.surprised and reacts and weapon.spell != "direct":
        ctx.refuse("surprised-cannot-defend")
    if not weapon.spell:
        return _strike(ctx, who, by, weapon, stance, options)
    if weapon.area and not ctx.last_target:
        return None
    spend_action(ctx, by, weapon, None)
    ctx.did(by, "spell")
    force, modifier, edge = options["force"], options["modifier"], options["edge"]
    targets = ctx.targets if weapon.area else (who,)
    return spells.cast(ctx, by, weapon, targets, force, modifier, edge, stance)
