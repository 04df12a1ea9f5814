"""Dying by the minute, and first aid that saves or kills."""

from charpie.engine import Terms, Timer, Tone, action, msg, params, replace, require_able, terms
from charpie.games.scion.pools import MODIFIER, pool_of, verdict
from charpie.games.scion.state import Ctx, Hero, Rules


def die(hero: Hero) -> Hero:
    return replace(hero, dead=True, stabilised=False, seconds_lost=0, mending=0, paused=())


def lose_seconds(ctx: Ctx, hero: Hero, seconds: int) -> Hero:
    if seconds < hero.seconds_left:
        return replace(hero, seconds_lost=hero.seconds_lost + seconds)
    ctx.tell("dies")
    return die(hero)


def _survival(rules: Rules, hero: Hero, rest: object) -> int | None:
    return hero.sheet.stamina * 60 if hero.dying else None


def _expire(ctx: Ctx, hero: Hero, rest: object) -> Hero:
    return lose_seconds(ctx, hero, 0)


SURVIVAL = Timer.counting_up("seconds_lost", _survival, _expire, msg("survival"), Tone.DANGER)


def stabilised(ctx: Ctx, hero: Hero) -> Hero:
    ctx.tell("is-stabilised")
    return replace(hero, stabilised=True, seconds_lost=0)


def difficulty(rules: Rules, hero: Hero) -> Terms:
    return terms(base=rules.stabilise_difficulty, minutes_lost=hero.minutes_lost)


def _live_or_die(ctx: Ctx, hero: Hero, passed: bool) -> Hero:
    if passed:
        return stabilised(ctx, hero)
    ctx.tell("first-aid-kills")
    return die(hero)


@action(
    "stabilise|stabiliser|stabilize",
    params.character(),
    MODIFIER,
    params.flag("no-tools|sans-outils"),
    examples=("stabilise Ana by=Doc", "stabilise Ana by=Doc dice=4"),
    quick=True,
    trusted=True,
)
def stabilise(ctx: Ctx, who: int, by: int, modifier: int, no_tools: bool) -> str:
    patient, healer = ctx[who], ctx[by]
    if not patient.dying:
        ctx.refuse("not-dying")
    require_able(ctx, by, healer.status)
    if not healer.sheet.medicine:
        ctx.forbid("no-specialist", by=by)
    if no_tools:
        ctx.forbid("no-tools")
    skill = terms(wits=healer.sheet.wits, medicine=healer.sheet.medicine, modifier=modifier)
    needed = difficulty(ctx.rules, patient)
    ctx.say("failure-kills", by=by, difficulty=needed)
    dice = pool_of(ctx, healer, skill)
    outcome = ctx.stage(verdict, dice, needed.total, "stabilise", by)
    ctx.change(who, _live_or_die, outcome == "success")
    return outcome
