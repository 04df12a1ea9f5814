"""Weapons and spells that `arm` gives, the attack made with them, and initiative."""

from charpie.dice import Dice
from charpie.engine import Combat, Frozen, Refusal, Terms, Word, action, params, terms
from charpie.games.forum import words
from charpie.games.forum.ability import require_free, spend_action
from charpie.games.forum.card import hurt
from charpie.games.forum.conditions import DOUSING, inflicted
from charpie.games.forum.deeds import (
    attack_mishap,
    attack_needs,
    is_sneak_attack,
    require_open_attack,
)
from charpie.games.forum.rules import MOST_PV, MOST_TURNS, Rules
from charpie.games.forum.scores import MODIFIER, passes, value
from charpie.games.forum.state import Affliction, Ctx, Hero
from charpie.games.forum.wounds import (
    ELEMENT,
    ENCHANTED,
    FRENZIES,
    Blow,
    Factors,
    factors_dealt,
    ice_stops,
    take_blow,
)

# A spell that is not said to be a missile has no delivery, and gets through the ice.
_USUAL_DELIVERY = {"force": "melee", "dexterite": "ranged"}


class Weapon(Frozen):
    """A weapon or an attack spell. `damage` includes its bearer's bonuses."""

    name: str
    score: str
    damage: Dice
    delivery: str | None
    element: str | None
    enchanted: bool
    inflicts: str | None
    turns: int | None

    @property
    def way(self) -> str | None:
        return self.delivery or _USUAL_DELIVERY.get(self.score)

    @property
    def deeds(self) -> tuple[str, ...]:
        """What its bearer must be able to do."""
        is_spell = self.score == "magie" or self.delivery == "missile"
        return ("spell", "attack") if is_spell else ("attack",)


def _inflictable(rules: Rules) -> list[Word]:
    return [word for word in rules.condition_words if word.name != "ko"]


class ForumCombat(Combat[Hero, Rules]):
    weapon_type = Weapon
    weapon_params = (
        params.choice(
            "score|caractéristique", words.among(words.SCORES, words.ATTACK_SCORES), bare=True
        ),
        params.amount("damage|dégâts|dommages", high=MOST_PV),
        params.choice(
            "delivery|mode",
            words.among(words.DELIVERIES, ("melee", "ranged", "missile")),
            bare=True,
            default=None,
        ),
        ELEMENT,
        ENCHANTED,
        params.choice("inflicts|inflige", _inflictable, default=None),
        params.integer("turns|tours", 1, MOST_TURNS, default=None),
    )
    examples = (
        "arm Ana Sabre force damage=1d8+4",
        "arm Bob Nova magie damage=2d6 missile electric",
        "arm Bob Mace force damage=6 inflicts=stunned turns=1"
        " | armer Bob Masse force dégâts=6 inflige=assommé tours=1",
    )

    def check_weapon(self, rules: Rules, weapon: Weapon) -> None:
        if weapon.turns and not weapon.inflicts:
            raise Refusal("fo-turns-need-condition")

    def gravely_wounded(self, rules: Rules, state: Hero) -> bool:
        """Not for having fled."""
        return hurt(state) == 3

    def roll_initiative(self, ctx: Ctx, state: Hero) -> int:
        return value(ctx.rules, state, ctx.rules.initiative)


def _blow(ctx: Ctx, by: int, weapon: Weapon, added: Terms, armour: int, dealt: Factors) -> Blow:
    points = terms(damage=ctx.amount(weapon.damage, "damage", by=by)) + added
    return Blow(points, weapon.element, weapon.way, weapon.enchanted, armour, dealt)


def _condition(ctx: Ctx, who: int, weapon: Weapon) -> Affliction | None:
    """Nothing gets through the ice, and a fire that dries its target does not light them."""
    name, hero = weapon.inflicts or "", ctx[who]
    if ice_stops(ctx.rules, hero, weapon.way, weapon.enchanted):
        return None
    if name == "burning" and weapon.element == "fire" and any(map(hero.has, DOUSING)):
        ctx.tell("fo-does-not-ignite", who=who)
        return None
    turns = weapon.turns or ctx.rules.conditions[name].turns
    return Affliction(name, turns=turns, skips_turn=bool(turns) and ctx.has_acted(who))


def _afflicted(ctx: Ctx, hero: Hero, new: Affliction) -> Hero:
    return hero if hero.ko and new.name in FRENZIES else inflicted(ctx, hero, new, 0, False)


@action(
    "attack|attaquer|attaque",
    params.character(),
    params.weapon(),
    MODIFIER,
    params.character("ally|allié|alliée", default=None),
    examples=(
        "attack Bob by=Ana",
        "attack Ana by=Bob with=Nova modifier=-10",
    ),
    quick=True,
    trusted=True,
)
def attack(ctx: Ctx, who: int, by: int, modifier: int, ally: int | None) -> str:
    weapon: Weapon | None = ctx.weapon(by)
    if weapon is None:
        ctx.refuse("no-weapon", who=by)
    if by == who:
        ctx.refuse("fo-not-oneself")
    if ally in (by, who):
        ctx.refuse("fo-ally-is-another")
    if weapon.inflicts and weapon.inflicts not in ctx.rules.conditions:
        ctx.refuse(
            "fo-weapon-condition-gone", who=by, weapon=weapon.name, condition=weapon.inflicts
        )
    require_free(ctx, by, *weapon.deeds)
    require_open_attack(ctx, by, who, weapon.element, weapon.way, weapon.enchanted)
    spend_action(ctx, by)
    ctx.tell("attacks", who=by, other=who, weapon=weapon.name)
    mishap = attack_mishap(ctx, by)
    if mishap == "astray" and ally and not ctx[ally].dead:
        ctx.tell("fo-strays-to", who=by, other=ally)
        return "astray" if _strike(ctx, ally, by, weapon, modifier) == "failure" else "ally"
    if mishap == "astray":
        ctx.tell("fo-goes-astray", who=by)
        ctx.say("fo-name-the-ally")
    if mishap:
        ctx.tell("fo-is-missed", by=by)
    return mishap or _strike(ctx, who, by, weapon, modifier)


def _strike(ctx: Ctx, who: int, by: int, weapon: Weapon, modifier: int) -> str:
    """The attack roll, the damage, then the weapon's condition."""
    needed = attack_needs(ctx, by, weapon.score, modifier + ctx.rules.attack_modifier)
    if not ctx.stage(passes, needed, "attack", by):
        ctx.tell("fo-is-missed", who=who, by=by)
        return "failure"
    ctx.tell("fo-is-hit", who=who, by=by)
    condition = _condition(ctx, who, weapon) if weapon.inflicts else None
    sneak = is_sneak_attack(ctx, by, who)
    added, dealt = (
        terms(sneak=ctx.rules.sneak_damage if sneak else 0),
        factors_dealt(ctx.rules, ctx[by]),
    )
    ctx.change_by(who, take_blow, _blow, by, weapon, added, ctx[who].sheet.armour, dealt)
    if condition:
        ctx.change(who, _afflicted, condition)
    return "sneak-attack" if sneak else "success"
