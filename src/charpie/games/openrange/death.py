"""The agony, and death."""

from charpie.engine import replace
from charpie.games.openrange.rules import Rules
from charpie.games.openrange.state import Ctx, Hero
from charpie.games.openrange.wounds import wounded


def as_dead(rules: Rules, hero: Hero) -> Hero:
    """Care ends here. Toxins and hazards stay, since an Inspiration may yet be sacrificed."""
    after = wounded(rules, hero, hero.damage)
    after = replace(after, bleeding=0, treated=False, respite=0, retry_in=())
    return replace(after, dead=True, fainted=True)


def die(ctx: Ctx, hero: Hero) -> Hero:
    ctx.halt("death-near", inspirations=hero.inspirations)
    ctx.tell("death-comes", inspirations=hero.inspirations)
    return as_dead(ctx.rules, hero)


def next_box_in(rules: Rules, hero: Hero) -> int:
    return max(1, rules.sequence - hero.bleeding)


def death_in(rules: Rules, hero: Hero) -> int:
    """Seconds that someone who bleeds has left."""
    sequences = max(1, hero.boxes_left + rules.bleeding_grace)
    return next_box_in(rules, hero) + (sequences - 1) * rules.sequence


def bleed(ctx: Ctx, hero: Hero) -> Hero:
    """A Séquence of agony has passed. It is the same wound, so nothing is tested or reset."""
    if not hero.boxes_left:
        return die(ctx, hero)
    after = replace(hero, damage=hero.damage + 1, bleeding=0)
    ctx.explain("death-bleeds", boxes=after.boxes_left)
    if after.boxes_left:
        return after
    return replace(after, fainted=True) if ctx.rules.bleeding_grace else die(ctx, after)
