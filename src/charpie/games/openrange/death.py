"""The agony, death, and the Inspiration that cheats it."""

from charpie.engine import Msg, action, replace
from charpie.games.openrange.rules import Rules
from charpie.games.openrange.sequelae import SPHERE, escapes_sequela, suffer_sequela
from charpie.games.openrange.state import Ctx, Hero, exhausted
from charpie.games.openrange.wounds import stay_conscious, wounded

AVERTABLE_RUPTURES = ("horror", "principles")


def as_dead(rules: Rules, hero: Hero) -> Hero:
    """Care ends here. Toxins and hazards stay, since an Inspiration may yet be sacrificed."""
    after = wounded(rules, hero, hero.damage)
    return replace(after, dead=True, fainted=True, bleeding=0, treated=False, respite=0)


def die(ctx: Ctx, hero: Hero) -> Hero:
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


def _faces_death(rules: Rules, hero: Hero) -> bool:
    return hero.dead or (hero.bleeds and death_in(rules, hero) <= rules.sequence)


def _spend(hero: Hero) -> Hero:
    return replace(hero, sacrificed=hero.sacrificed + bool(hero.inspirations))


def _survive(ctx: Ctx, hero: Hero, sphere: str | None) -> Hero:
    rules, hs_row = ctx.rules, hero.sheet.health[-1]
    left = hs_row - 1 if rules.inspiration_leaves == "first-box" else min(1, hs_row - 1)
    revived = replace(_spend(hero), dead=False, finished=False, fainted=False)
    revived = replace(revived, bleeding=0, treated=False, respite=0)
    hero = wounded(rules, revived, hero.boxes - left)
    ctx.tell("death-cheated", boxes=left)
    hero = stay_conscious(ctx, hero)
    if rules.sequelae and not escapes_sequela(ctx, hero, rules.sequela_table.sacrifice):
        return suffer_sequela(ctx, hero, sphere)
    return hero


def without_rupture(hero: Hero, kind: str) -> Hero:
    ruptures = list(hero.ruptures)
    ruptures.remove(kind)
    return replace(hero, ruptures=tuple(ruptures))


def _avert(ctx: Ctx, hero: Hero, kind: str) -> Hero:
    ctx.tell("rupture-averted", kind=Msg(f"rupture-{kind}"))
    return without_rupture(_spend(hero), kind)


def _rupture_to_avert(ctx: Ctx, hero: Hero) -> str:
    if not hero.ruptures:
        ctx.refuse("death-not-faced")
    for kind in AVERTABLE_RUPTURES:
        if kind in hero.ruptures:
            return kind
    ctx.forbid("rupture-not-avertable")
    return hero.ruptures[0]


@action(
    "sacrifice|sacrifier",
    SPHERE,
    examples=("sacrifice Ana", "sacrifice Ana sphere=mental"),
    on_dead=True,
)
def sacrifice(ctx: Ctx, who: int, sphere: str | None) -> None:
    hero, rules = ctx[who], ctx.rules
    rupture = None if _faces_death(rules, hero) else _rupture_to_avert(ctx, hero)
    if sphere and (rupture or not rules.sequelae):
        ctx.refuse("sequela-not-at-stake")
    if hero.finished:
        ctx.forbid("death-finished")
    if not hero.inspirations:
        ctx.forbid("inspiration-none")
    if exhausted(rules, hero) and not rules.exhausted_sacrifice:
        ctx.forbid("inspiration-exhausted")
    if rupture:
        ctx.change(who, _avert, rupture)
    else:
        ctx.change(who, _survive, sphere)


@action("inspire|inspirer|inspiration", examples=("inspire Ana",))
def inspire(ctx: Ctx, who: int) -> None:
    hero = ctx[who]
    if not hero.inspirations:
        ctx.refuse("inspiration-none")
    if exhausted(ctx.rules, hero):
        ctx.forbid("inspiration-exhausted")
    ctx[who] = replace(hero, used=hero.used + 1)
    ctx.tell("inspiration-used", inspirations=hero.inspirations - 1)
