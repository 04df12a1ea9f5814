"""What conditions do at each turn, and in the minute after the last one."""

from charpie.engine import Timer, replace, terms
from charpie.games.forum.flight import flee_if_wild
from charpie.games.forum.rules import MOST_TURNS, Rules
from charpie.games.forum.scores import comes_true, resists
from charpie.games.forum.state import (
    Affliction,
    Ctx,
    Hero,
    damage_each_turn,
    end,
    family,
    titled,
)
from charpie.games.forum.wounds import Blow, net_damage, with_pv

# Outside a fight, what ends by itself has had all its turns after this many seconds.
_LULL = 60
_ORDER = {"burning": 0, "deep-wound": 1, "poisoned": 2, "sick": 3, "immobilised": 4}
_TESTS = {"deep-wound": "bleeding", "poisoned": "poison", "sick": "disease"}
_HARMS = {name: f"harm-{name}" for name in ("burning", *_TESTS)}


def going_out(rules: Rules, fire: Affliction) -> int:
    return min(100, rules.burn_out.first + fire.burnt * rules.burn_out.step)


def _hurt_by(ctx: Ctx, hero: Hero, affliction: Affliction) -> Hero:
    dice = damage_each_turn(ctx.rules, affliction)
    if dice is None or not hero.pv:
        return hero
    element = ctx.rules.conditions[affliction.name].element or None
    rolled = ctx.amount(dice, _HARMS.get(family(ctx.rules, affliction.name), "harm"))
    net = net_damage(ctx, hero, Blow(terms(damage=rolled), element))
    ctx.tell("fo-suffers", points=net, condition=titled(affliction.name))
    return with_pv(ctx, hero, hero.pv - net)


def _burn(ctx: Ctx, hero: Hero, fire: Affliction) -> Hero:
    damage_first = ctx.rules.burn_order == "damage-first"
    if damage_first:
        hero = _hurt_by(ctx, hero, fire)
    if ctx.stage(comes_true, going_out(ctx.rules, fire), "going-out"):
        return end(ctx, hero, [fire])
    if not damage_first:
        hero = _hurt_by(ctx, hero, fire)
    return hero.bearing(replace(fire, burnt=fire.burnt + 1))


def _undergo(ctx: Ctx, hero: Hero, affliction: Affliction) -> Hero:
    name, form = affliction.name, ctx.rules.conditions[affliction.name]
    if name == "burning":
        return _burn(ctx, hero, affliction)
    if not hero.pv:
        return hero
    if name == "immobilised":
        hero = _hurt_by(ctx, hero, affliction)
        freed = hero.pv and resists(ctx, hero, "constitution", "escape")
        return end(ctx, hero, [affliction] if freed else [])
    if not form.test:
        return _hurt_by(ctx, hero, affliction)
    passed = resists(ctx, hero, form.test, _TESTS.get(family(ctx.rules, name), "condition"))
    hero = hero.bearing(replace(affliction, spared=passed and form.hampers))
    if passed:
        ctx.tell("fo-spared", condition=titled(name))
        return hero
    if damage_each_turn(ctx.rules, affliction) is None:
        ctx.tell("fo-takes-effect", condition=titled(name), described=form.hampers)
    return _hurt_by(ctx, hero, affliction)


def _count_down(ctx: Ctx, hero: Hero) -> Hero:
    hero = end(ctx, hero, [a for a in hero.afflictions if a.turns == 1 and not a.skips_turn])
    left = (a if a.skips_turn else replace(a, turns=max(0, a.turns - 1)) for a in hero.afflictions)
    return begin_durations(replace(hero, afflictions=tuple(left), lull=0))


def begin_durations(hero: Hero) -> Hero:
    """Once the turn under way is over, the durations that did not count it start to run."""
    if not any(each.skips_turn for each in hero.afflictions):
        return hero
    begun = (replace(each, skips_turn=False, owes=False) for each in hero.afflictions)
    return replace(hero, afflictions=tuple(begun))


def _play(ctx: Ctx, hero: Hero, acting: list[Affliction]) -> Hero:
    rules = ctx.rules
    for affliction in sorted(acting, key=lambda a: _ORDER.get(family(rules, a.name), len(_ORDER))):
        hero = ctx.stage(_undergo, hero, affliction)
    return _count_down(ctx, hero)


def end_turn(ctx: Ctx, hero: Hero) -> Hero:
    acting = [each for each in hero.afflictions if each.owes or not each.skips_turn]
    return flee_if_wild(ctx, _play(ctx, hero, acting)) if hero.afflictions else hero


def _play_out(ctx: Ctx, hero: Hero, turns: int) -> Hero:
    """What calls for a test of the bearer acts only on a declared turn."""
    if not hero.passing:
        return hero
    if turns == 1:
        forms = ctx.rules.conditions
        untested = [a for a in hero.passing if not forms[a.name].test and a.name != "immobilised"]
        return _play(ctx, hero, untested)
    # By halves, so that the odds merge equal states on the way.
    hero = ctx.stage(_play_out, hero, turns // 2)
    return ctx.stage(_play_out, hero, turns - turns // 2)


def _lull(rules: Rules, hero: Hero, rest: object) -> int | None:
    return _LULL if hero.passing else None


def _play_all_out(ctx: Ctx, hero: Hero, rest: object) -> Hero:
    # A fire whose first chance is 0 takes one turn more than the longest duration.
    return _play_out(ctx, replace(hero, lull=0), MOST_TURNS + 1)


# In a fight, a wait plays the turns that it covers instead.
LULL = replace(Timer.counting_up("lull", _lull, _play_all_out), in_fights=False)
