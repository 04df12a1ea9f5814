"""Initiative, weapons, and an attack: a Test to hit, a Test to defend, then the damage."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import Any

from charpie.dice import Sum
from charpie.engine import Combat, Frozen, Move, Terms, Way, action, params, reading, terms
from charpie.games.openrange.checks import (
    OPTIONS,
    Check,
    declare,
    passes,
    require_fit_to_act,
)
from charpie.games.openrange.efforts import bears_effort
from charpie.games.openrange.rules import HIGHEST_SCORE, Rules
from charpie.games.openrange.state import Ctx, Hero, penalties
from charpie.games.openrange.wounds import roll_hit, take_wound

_DEFENCES = [Way(name, Move("attack", {"defence": name})) for name in ("dodge", "parry")]


class Weapon(Frozen):
    """`talent` is its bearer's rank in the Talent that wields it."""

    name: str
    talent: int
    damage: int
    ranged: bool


class OpenrangeCombat(Combat[Hero, Rules]):
    weapon_type = Weapon
    weapon_params = (
        params.integer("talent|talent", 0, HIGHEST_SCORE),
        params.integer("damage|dégâts|dommages", 0, HIGHEST_SCORE),
        params.flag("ranged|à-distance|tir|distance"),
    )
    examples = ("arm Ana Sabre talent=4 damage=6", "arm Bob Colt talent=5 damage=7 ranged")
    heroes_win_ties = True
    surprised = MappingProxyType({"defence": "none"})

    def defences(self, rules: Rules, sheet: Any, weapon: Any, against: Any) -> Sequence[Way]:
        usual = Way("best-defence" if rules.usual_defence == "best" else "no-defence")
        can_parry = weapon and against and not (weapon.ranged or against.ranged)
        return usual, *_DEFENCES[: 2 if can_parry else 1]

    def roll_initiative(self, ctx: Ctx, state: Hero) -> int:
        dice = Sum(ctx.rules.initiative_dice, 10)
        total = Terms(((str(dice), ctx.roll(dice, "initiative")),))
        total += terms(physique=state.sphere("physique"))
        ctx.explain("initiative-sum", total=total)
        return total.total


@reading
def _physical(rules: Rules, hero: Hero, talent: Terms) -> Terms:
    return terms(physique=hero.sphere("physique")) + talent + penalties(rules, hero, "physique")


def _chosen_defence(ctx: Ctx, who: int, against: Weapon, asked: str | None) -> tuple[str, Terms]:
    """The defence, which may be "none", and its Talent."""
    own: Weapon | None = ctx.weapon(who)
    parry = own.talent if own and not own.ranged else None
    bouger = ctx[who].sheet.bouger
    if asked is None and ctx.rules.usual_defence == "best":
        can_parry = parry is not None and not against.ranged
        asked = "parry" if can_parry and (parry or 0) > bouger else "dodge"
    if asked != "parry":
        return asked or "none", terms(bouger=bouger)
    if against.ranged:
        ctx.forbid("parry-not-a-shot")
    elif parry is None and not ctx[who].helpless:
        ctx.forbid("parry-needs-weapon")
    return asked, terms(talent=own.talent if own else 0)


def _defends(ctx: Ctx, who: int, defence: str, talent: Terms, attack: Check) -> bool:
    """Whether the blow is avoided. Each Exploit of the attack makes that harder."""
    rules = ctx.rules
    if defence == "none":
        return False
    if ctx[who].helpless:
        ctx.explain("defence-helpless")
        return False
    if not bears_effort(ctx, who):
        return False
    bonus = _physical(rules, ctx[who], talent)
    check = declare(rules, defence, bonus, rules.defence_difficulty, exploits=attack.exploits)
    return ctx.stage(passes, check)


@action(
    "attack|attaquer|attaque|tirer|shoot",
    params.character(),
    params.weapon(),
    params.choice(
        "defence|défense|defense",
        ("dodge|esquive|esquiver", "parry|parade|parer", "none|aucune|sans-défense|undefended"),
        bare=True,
        default=None,
    ),
    *OPTIONS,
    params.integer("difficulty|difficulté|diff", 0, HIGHEST_SCORE, default=None),
    params.integer("bonus|bonus", -HIGHEST_SCORE, HIGHEST_SCORE, default=0),
    examples=(
        "attack Bob by=Ana dodge",
        "attack Bob by=Ana with=Sabre parry exploits=1",
        "attack Ana by=Bob difficulty=20",
    ),
    quick=True,
    trusted=True,
)
def attack(
    ctx: Ctx,
    who: int,
    by: int,
    defence: str | None,
    difficulty: int | None,
    bonus: int,
    **options: Any,
) -> str:
    rules = ctx.rules
    weapon: Weapon | None = ctx.weapon(by)
    if weapon is None:
        ctx.refuse("no-weapon", who=by)
    if who == by:
        ctx.refuse("attacks-themselves")
    if ctx.first_target:
        require_fit_to_act(ctx, by)
    elif ctx[by].helpless and not ctx.anyway:
        ctx.say("actor-fell", by=by)
        return "failure"
    defence, talent = _chosen_defence(ctx, who, weapon, defence)
    ctx.tell("attacks", by=by, weapon=weapon.name)
    if not bears_effort(ctx, by):
        return "failure"
    if difficulty is None:
        difficulty = rules.shot_difficulty if weapon.ranged else rules.attack_difficulty
    skill = _physical(rules, ctx[by], terms(talent=weapon.talent))
    check = declare(rules, "attack", skill, difficulty, by=by, **options)
    if not ctx.stage(passes, check):
        ctx.tell("attack-misses", by=by)
        return "failure"
    if _defends(ctx, who, defence, talent, check):
        ctx.tell("attack-avoided", defence=defence)
        return "failure"
    dice = 1 + (check.exploits and check.exploits * rules.exploit_damage)
    added = terms(weapon=weapon.damage, bonus=bonus, armour=-ctx[who].sheet.armour)
    ctx.change_by(who, take_wound, roll_hit, dice, added, by)
    return "success"
