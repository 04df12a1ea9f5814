"""Time and magic mend one box after another, the rightmost first."""

from charpie.engine import Msg, action, params, replace
from charpie.games.scion.dying import stabilised
from charpie.games.scion.state import Ctx, Hero, Rules


def _rightmost(hero: Hero) -> str:
    return "bashing" if hero.bashing else "lethal" if hero.lethal else "aggravated"


def _without_rightmost(hero: Hero) -> Hero:
    kind = _rightmost(hero)
    return replace(hero, stabilised=False, mending=0, **{kind: getattr(hero, kind) - 1})


def _time_at_rest(rules: Rules, hero: Hero) -> int:
    """What the rightmost box takes: its kind, and for a wound the rating of the box."""
    mortal, track = hero.sheet.mortal, hero.sheet.track
    if hero.bashing:
        return rules.bashing_time.mortal if mortal else rules.bashing_time.scion
    times = rules.lethal_time.mortal if mortal else rules.lethal_time.scion
    time = times[-1] if hero.incapacitated else times[min(track[hero.marked - 1], len(times) - 1)]
    return time if hero.lethal else time * rules.aggravated_factor


def _pace(rules: Rules, hero: Hero, resting: bool) -> int:
    """Work done in a second. Rest does `active_factor` of it, so that all stays whole."""
    return rules.active_factor if resting or hero.bashing or hero.incapacitated else 1


def next_box_in(rules: Rules, hero: Hero, resting: bool) -> int:
    work = _time_at_rest(rules, hero) * rules.active_factor - hero.mending
    return max(1, -(-work // _pace(rules, hero, resting)))


def fit_in(rules: Rules, hero: Hero, resting: bool) -> int:
    seconds = 0
    while hero.marked:
        seconds += next_box_in(rules, hero, resting)
        hero = _without_rightmost(hero)
    return seconds


def mend(ctx: Ctx, hero: Hero, seconds: int, resting: bool) -> Hero:
    if seconds < next_box_in(ctx.rules, hero, resting):
        return replace(hero, mending=hero.mending + seconds * _pace(ctx.rules, hero, resting))
    kind = Msg(f"kind-{_rightmost(hero)}", {"levels": 1})
    ctx.explain("box-mends", kind=kind, time=_time_at_rest(ctx.rules, hero), slow=not hero.bashing)
    return _without_rightmost(hero)


def _heal_by_magic(ctx: Ctx, hero: Hero, levels: int, strong: bool) -> Hero:
    before = hero
    if levels and hero.dying:
        ctx.explain("first-level-stabilises")
        hero, levels = stabilised(ctx, hero), levels - 1
    healed = min(levels, hero.marked if strong else hero.marked - hero.aggravated)
    for _ in range(healed):
        hero = _without_rightmost(hero)
    if healed:
        ctx.tell("magic-heals", levels=healed)
    if levels > healed and hero.aggravated:
        ctx.tell("aggravated-resists")
    elif hero == before:
        ctx.tell("magic-is-idle")
    return hero


@action(
    "heal|guérir",
    params.amount("levels|niveaux", positional=True),
    params.flag("strong|puissante|puissant|forte|fort"),
    examples=("heal Ana 3", "heal Ana 1 strong"),
    quick=True,
)
def heal(ctx: Ctx, who: int, levels: int, strong: bool) -> None:
    ctx.change(who, _heal_by_magic, levels, strong)
