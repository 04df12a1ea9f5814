"""Damage, what multiplies or stops it, and KO."""

from fractions import Fraction

from charpie.engine import Frozen, Msg, Terms, action, msg, params, replace, terms
from charpie.games.forum import words
from charpie.games.forum.ability import require_free, spend_action
from charpie.games.forum.rules import MOST_PV, Rules
from charpie.games.forum.state import Ctx, Hero, cured_by, element_titled, end, in_force, titled

Factors = tuple[tuple[str, float], ...]
# They last for the bearer's fight, which a KO ends.
FRENZIES = ("hatred", "rage")

ELEMENT = params.choice(
    "element|élément", lambda rules: rules.element_words, bare=True, default=None
)
DELIVERY = params.choice("delivery|mode", words.DELIVERIES.values(), bare=True, default=None)
ENCHANTED = params.flag(words.ENCHANTED)


class Blow(Frozen):
    """`dealt` holds the attacker's factors."""

    points: Terms
    element: str | None = None
    delivery: str | None = None
    enchanted: bool = False
    armour: int = 0
    dealt: Factors = ()


def factors_dealt(rules: Rules, hero: Hero) -> Factors:
    return tuple((each.name, form.dealt) for each, form in in_force(rules, hero) if form.dealt != 1)


def factors_taken(rules: Rules, hero: Hero, element: str | None) -> Factors:
    return tuple(
        (affliction.name, factor)
        for affliction, form in in_force(rules, hero)
        for kind, factor in form.taken.items()
        if kind in ("all", element) and factor != 1
    )


def worded(factors: Factors) -> tuple[Msg, ...]:
    return tuple(msg("fo-factor", factor=factor, cause=titled(name)) for name, factor in factors)


def ice_stops(rules: Rules, hero: Hero, delivery: str | None, enchanted: bool) -> bool:
    magic_weapon = enchanted and delivery in ("melee", "ranged")
    return hero.has("frozen") and delivery in rules.ice_stops and not magic_weapon


def with_pv(ctx: Ctx, hero: Hero, pv: int) -> Hero:
    """Every loss of PV ends here, so that no way to 0 skips the KO."""
    after = replace(hero, pv=max(0, pv))
    if after.pv:
        return after
    if hero.pv:
        ctx.tell("fo-falls-ko", automaton=hero.sheet.automaton)
    return end(ctx, after, [each for each in after.afflictions if each.name in FRENZIES])


def net_damage(ctx: Ctx, hero: Hero, blow: Blow) -> int:
    """All factors are multiplied and rounded down once; armour comes off last."""
    factors = blow.dealt + factors_taken(ctx.rules, hero, blow.element)
    product: int | Fraction = max(0, blow.points.total)
    for _, factor in factors:
        product *= Fraction(str(factor))
    net = min(max(0, int(product) - blow.armour), MOST_PV)
    if ctx.explaining and (factors or blow.armour or blow.points.total != blow.points.parts[0][1]):
        armour = (msg("fo-less-armour", armour=blow.armour),) if blow.armour else ()
        ctx.explain("fo-damage-working", steps=(blow.points, *worded(factors), *armour), net=net)
    return net


def take_blow(ctx: Ctx, hero: Hero, blow: Blow) -> Hero:
    stopped = ice_stops(ctx.rules, hero, blow.delivery, blow.enchanted)
    net = 0 if stopped else net_damage(ctx, hero, blow)
    if stopped:
        ctx.tell("fo-ice-stops")
    elif blow.element:
        ctx.tell("fo-takes-element", points=net, element=element_titled(blow.element))
    else:
        ctx.tell("fo-takes", points=net)
    landed = None if stopped or blow.delivery == "accident" else "blow"
    element = blow.element if blow.points.total > 0 else None
    hero = end(ctx, hero, cured_by(ctx.rules, hero, landed, element))
    return with_pv(ctx, hero, hero.pv - net)


@action(
    "damage|dégâts|dommages",
    params.amount("points|points", positional=True),
    ELEMENT,
    DELIVERY,
    params.character(default=None),
    params.amount("bonus|bonus", signed=True, high=MOST_PV, default=0),
    params.integer("armour|armure|armor", 0, MOST_PV, default=0),
    ENCHANTED,
    examples=("damage Ana 12", "damage Ana 2d6 fire missile by=Bob", "damage Ana 9 melee armour=3"),
    quick=True,
    actor_last=True,
)
def damage(
    ctx: Ctx,
    who: int,
    points: int,
    element: str | None,
    delivery: str | None,
    by: int | None,
    bonus: int,
    armour: int,
    enchanted: bool,
) -> None:
    require_free(ctx, by, *(("spell", "attack") if delivery == "missile" else ("attack",)))
    spend_action(ctx, by)
    if by is not None and not (delivery or element):
        # Someone's plain blow is a weapon's, as in `act`: the ice stops it.
        delivery = "melee"
    elif ctx.from_effect and not delivery:
        # Damage over time is no blow.
        delivery = "accident"
    dealt = () if by is None else factors_dealt(ctx.rules, ctx[by])
    blow = Blow(terms(damage=points, bonus=bonus), element, delivery, enchanted, armour, dealt)
    ctx.change(who, take_blow, blow)
