"""What the target of an attack rolls against it, and full defence."""

from typing import NamedTuple

from charpie.engine import Deeds, Status, Terms, action, reading, replace, require_able, terms
from charpie.games.sr4.monitors import modifiers, standing
from charpie.games.sr4.pools import Test, with_edge
from charpie.games.sr4.state import OWED, PAID, Ctx, Rules, Runner, score


class Stance(NamedTuple):
    """What a line says of its targets. `bonus` is the GM's, and `warden` counterspells for them."""

    full: bool
    surprised: bool
    bonus: int
    cover: str | None
    edge: bool
    warden: int | None


def is_aware(ctx: Ctx, who: int, stance: Stance) -> bool:
    return not stance.surprised and standing(ctx.rules, ctx[who]) is Status.UP


@reading
def _dodging(rules: Rules, runner: Runner, melee: bool, stance: Stance, shown: bool) -> Terms:
    """Unless it is `shown`, only the total, which many states share."""
    sheet, full = runner.sheet, stance.full or runner.full_defence > 0
    dodge = score(rules, sheet, "dodge") if melee or full else 0
    dice = terms(
        reaction=score(rules, sheet, "reaction"),
        dodge=dodge * melee,
        full_defence=dodge * full,
        cover=getattr(rules.cover, stance.cover) if stance.cover else 0,
        modifier=stance.bonus,
        defences=runner.defences and -runner.defences * rules.repeated_defence,
    )
    dice += modifiers(rules, runner)
    return dice if shown else terms(pool=dice.total)


def dodge(ctx: Ctx, who: int, melee: bool, stance: Stance, extra: Terms) -> Test | None:
    """The target's roll, if they have one. It then counts against their next."""
    if not is_aware(ctx, who, stance):
        ctx.explain("no-defence", who=who, surprised=stance.surprised)
        return None
    dice = _dodging(ctx.rules, ctx[who], melee, stance, ctx.explaining) + extra
    test = with_edge(ctx, who, dice, stance.edge)
    if ctx.fighting or stance.full:
        ctx.change(who, _defended, stance.full, ctx.has_acted(who))
    return test


def _on_full_defence(ctx: Ctx, runner: Runner, cost: int, late: bool) -> Runner:
    """Outside a fight it holds for one line."""
    ctx.tell("full-defence-begins", owed=cost == OWED)
    if runner.breather:
        ctx.tell("breather-ends")
    if not ctx.fighting:
        return replace(runner, breather=0)
    return replace(runner, full_defence=cost, defended_late=late, breather=0)


def _defended(ctx: Ctx, runner: Runner, full: bool, late: bool) -> Runner:
    if full and not runner.full_defence:
        runner = _on_full_defence(ctx, runner, OWED, late)
    if not ctx.fighting:
        return runner
    return replace(runner, defences=runner.defences + 1, defended_late=late)


@action(
    "defend|se-défendre|défense-totale", examples=("defend Ana",), targets_act=True, trusted=True
)
def defend(ctx: Ctx, who: int) -> None:
    """Full defence, paid for by this go if it is theirs and still whole, else by their next."""
    runner = ctx[who]
    if not ctx.fighting:
        ctx.refuse("defend-needs-fight")
    require_able(ctx, who, standing(ctx.rules, runner))
    if runner.full_defence == OWED:
        ctx.refuse("already-on-full-defence")
    is_now = ctx.acting == who and all(deed.free for deed in ctx.deeds_in_pass(who))
    ctx.did(who, "defend", free=not is_now)
    ctx.change(who, _on_full_defence, PAID if is_now else OWED, is_now or ctx.has_acted(who))


def after_a_go(ctx: Ctx, runner: Runner, deeds: Deeds) -> Runner:
    """A go in which they did nothing pays for full defence, or else ends it."""
    if not (runner.defences or runner.full_defence):
        return runner
    done = {deed.what for deed in deeds if not deed.free}
    if done and runner.full_defence and ("defend" in done or runner.full_defence == OWED):
        return replace(runner, defences=0, defended_late=True)
    if done and runner.defended_late:
        return replace(runner, full_defence=0)
    pays = runner.full_defence == OWED
    if pays:
        ctx.tell("go-went-on-defence")
    return replace(runner, defences=0, defended_late=pays, full_defence=PAID * pays)


def after_a_turn(runner: Runner) -> Runner:
    """Unless they defended after it, their go of this turn has passed, by `next` or not."""
    if runner.defended_late:
        return replace(runner, defended_late=False)
    if runner.defences or runner.full_defence:
        return replace(runner, defences=0, full_defence=PAID * (runner.full_defence == OWED))
    return runner
