"""Weapons and spells that `arm` gives, the attack made with them, and initiative."""

from charpie.dice import Dice
from charpie.engine import Combat, Frozen, Terms, action, params, terms
from charpie.games.forum import words
from charpie.games.forum.ability import require_free, spend_action
from charpie.games.forum.deeds import attack_mishap, is_sneak_attack, require_open_attack
from charpie.games.forum.rules import MOST_PV, Rules
from charpie.games.forum.scores import MODIFIER, value
from charpie.games.forum.state import Ctx, Hero
from charpie.games.forum.wounds import ELEMENT, ENCHANTED, Blow, Factors, factors_dealt, take_blow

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

    @property
    def way(self) -> str | None:
        return self.delivery or _USUAL_DELIVERY.get(self.score)

    @property
    def deeds(self) -> tuple[str, ...]:
        """What its bearer must be able to do."""
        is_spell = self.score == "magie" or self.delivery == "missile"
        return ("spell", "attack") if is_spell else ("attack",)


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
    )
    examples = (
        "arm Ana Sabre force damage=1d8+4",
        "arm Bob Nova magie damage=2d6 missile electric",
    )

    def roll_initiative(self, ctx: Ctx, state: Hero) -> int:
        return value(ctx.rules, state, ctx.rules.initiative)


def _blow(ctx: Ctx, by: int, weapon: Weapon, added: Terms, armour: int, dealt: Factors) -> Blow:
    points = terms(damage=ctx.amount(weapon.damage, "damage", by=by)) + added
    return Blow(points, weapon.element, weapon.way, weapon.enchanted, armour, dealt)


@action(
    "attack|attaquer|attaque",
    params.character(),
    params.weapon(),
    MODIFIER,
    examples=(
        "attack Bob by=Ana",
        "attack Ana by=Bob with=Nova modifier=-10",
    ),
    quick=True,
    trusted=True,
)
def attack(ctx: Ctx, who: int, by: int, modifier: int) -> str:
    weapon: Weapon | None = ctx.weapon(by)
    if weapon is None:
        ctx.refuse("no-weapon", who=by)
    if by == who:
        ctx.refuse("fo-not-oneself")
    require_free(ctx, by, *weapon.deeds)
    require_open_attack(ctx, by, who, weapon.element, weapon.way, weapon.enchanted)
    spend_action(ctx, by)
    ctx.tell("attacks", who=by, other=who, weapon=weapon.name)
    modifier += ctx.rules.attack_modifier
    if mishap := attack_mishap(ctx, by, weapon.score, modifier, "attack"):
        ctx.tell("fo-is-missed", by=by)
        return mishap
    ctx.tell("fo-is-hit", by=by)
    sneak = is_sneak_attack(ctx, by, who)
    added, dealt = (
        terms(sneak=ctx.rules.sneak_damage if sneak else 0),
        factors_dealt(ctx.rules, ctx[by]),
    )
    ctx.change_by(who, take_blow, _blow, by, weapon, added, ctx[who].sheet.armour, dealt)
    return "sneak-attack" if sneak else "success"
