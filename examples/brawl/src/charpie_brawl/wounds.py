"""Blows, and being dazed."""

from charpie.engine import Terms, action, effect_terms, params, replace

from .state import Brawler, Ctx, Rules


def penalty(rules: Rules, brawler: Brawler) -> Terms:
    dazed = rules.daze_penalty if brawler.dazed else 0
    return Terms((("dazed", dazed), *effect_terms(brawler).parts))


def with_wounds(brawler: Brawler, wounds: int) -> Brawler:
    if wounds <= 0:
        # Nothing is left of the old wounds, so that all ways of getting well end in one state.
        return replace(brawler, wounds=0, mending=0, tended=False)
    return replace(brawler, wounds=min(wounds, brawler.sheet.vigour))


def suffer(ctx: Ctx, before: Brawler, damage: int) -> Brawler:
    after = with_wounds(before, before.wounds + damage)
    ctx.tell("brawl-loses", points=before.hp - after.hp)
    if not damage:
        return before
    if before.hp and not after.hp:
        ctx.tell("brawl-knocked-out")
    if damage >= ctx.rules.daze_from:
        ctx.tell("brawl-is-dazed", least=ctx.rules.daze_from, seconds=ctx.rules.daze_time)
        after = replace(after, dazed=ctx.rules.daze_time)
    return replace(after, tended=False)


@action(
    "hit|frapper",
    params.amount("damage|dégâts", positional=True),
    examples=("hit Ana 3", "hit Ana,Bob 1d6"),
    quick=True,
)
def hit(ctx: Ctx, who: int, damage: int) -> None:
    ctx.change(who, suffer, damage)
