"""Three kinds of damage that displace one another."""

from charpie.engine import Msg, action, params, replace
from charpie.games.scion.dying import lose_seconds
from charpie.games.scion.state import Ctx, Hero

KINDS = (
    "bashing|superficiels|superficiel|superficielle|superficielles|contondants|contondant",
    "lethal|graves|grave|létal|létaux|létale|létales",
    "aggravated|critiques|critique|aggravés|aggravé|aggravées|aggravée",
)


def take_damage(ctx: Ctx, hero: Hero, levels: int, kind: str) -> Hero:
    ctx.tell("takes", levels=levels, kind=Msg(f"kind-{kind}", {"levels": levels}))
    if not levels:
        return hero
    if kind == "bashing" and hero.incapacitated:
        ctx.tell("bashing-ignored")
        return hero
    aggravated = hero.aggravated + levels * (kind == "aggravated")
    lethal = hero.lethal + levels * (kind == "lethal")
    bashing = hero.bashing + levels * (kind == "bashing")

    kept_aggravated = min(aggravated, hero.boxes)
    kept_lethal = min(lethal, hero.boxes - kept_aggravated)
    kept_bashing = min(bashing, hero.boxes - kept_aggravated - kept_lethal)
    upgraded = min(bashing - kept_bashing, kept_bashing)
    if kind != "bashing" and ctx.rules.pushed_off == "convert":
        upgraded = 0
    if upgraded:
        ctx.explain("bashing-upgraded", pushed=bashing - kept_bashing, upgraded=upgraded)
    after = replace(
        hero,
        aggravated=kept_aggravated,
        lethal=kept_lethal + upgraded,
        bashing=kept_bashing - upgraded,
        stabilised=False,
        mending=0,
    )
    if after.dazed and not hero.dazed:
        ctx.tell("becomes-dazed")
    if after.dying and not hero.dying:
        ctx.tell("starts-dying", minutes=hero.sheet.stamina)

    surplus = aggravated + lethal - kept_aggravated - kept_lethal
    if surplus and (hero.incapacitated or ctx.rules.surplus_costs_minutes):
        ctx.explain("surplus-costs", levels=surplus)
        after = lose_seconds(ctx, after, surplus * 60)
        if not after.dead:
            ctx.tell("survival-left", seconds=after.seconds_left)
    return after


@action(
    "damage|dégâts|dommages",
    params.amount("levels|niveaux", positional=True),
    params.choice("kind|type", KINDS, bare=True),
    examples=("damage Ana 2 lethal", "damage Ana,Bob 1d4 bashing"),
    quick=True,
)
def damage(ctx: Ctx, who: int, levels: int, kind: str) -> None:
    ctx.change(who, take_damage, levels, kind)
