"""What the target of an attack rolls against it."""

from typing import NamedTuple

from charpie.engine import Status, Terms, replace, terms
from charpie.games.sr4.monitors import modifiers, status
from charpie.games.sr4.pools import Test, with_edge
from charpie.games.sr4.state import Ctx, Rules, Runner, score


class Stance(NamedTuple):
    """What a line says of its targets. `bonus` is the GM's, and `warden` counterspells for them."""

    full: bool
    surprised: bool
    bonus: int
    cover: str | None
    edge: bool
    warden: int | None


def is_aware(ctx: Ctx, who: int, stance: Stance) -> bool:
    return not stance.surprised and status(ctx.rules, ctx[who]) is Status.UP


def _dodging(rules: Rules, runner: Runner, melee: bool, stance: Stance) -> Terms:
    sheet = runner.sheet
    dodge = score(rules, sheet, "dodge") if melee or stance.full else 0
    dice = terms(
        reaction=score(rules, sheet, "reaction"),
        dodge=dodge * melee,
        full_defence=dodge * stance.full,
        cover=getattr(rules.cover, stance.cover) if stance.cover else 0,
        modifier=stance.bonus,
        defences=runner.defences and -runner.defences * rules.repeated_defence,
    )
    return dice + modifiers(rules, runner)


def dodge(ctx: Ctx, who: int, melee: bool, stance: Stance, extra: Terms) -> Test | None:
    """The target's roll, if they have one. It then counts against their next."""
    if not is_aware(ctx, who, stance):
        ctx.explain("no-defence", who=who, surprised=stance.surprised)
        return None
    target, late = ctx[who], ctx.has_acted(who)
    if late and target.defences and not target.defended_late:
        # Their go has passed since, without a roll.
        target = replace(target, defences=0)
    dice = _dodging(ctx.rules, target, melee, stance) + extra
    if stance.full:
        ctx.tell("full-defence-costs", who=who)
    if ctx.fighting:
        ctx[who] = replace(target, defences=target.defences + 1, defended_late=late)
    if stance.full and target.breather:
        ctx.tell("breather-ends", who=who)
        ctx[who] = replace(ctx[who], breather=0)
    return with_edge(ctx, who, dice, stance.edge)
