"""Résistance against the sun, and against cold water."""

from charpie.engine import action, params, replace, terms
from charpie.games.pavillon.pools import NOTHING, resists
from charpie.games.pavillon.rules import Ctx
from charpie.games.pavillon.state import UNTIL_TOLD, Cold, Sailor
from charpie.games.pavillon.words import MODIFIER, verdict

MOST_COLD_TESTS = 240


def _labour(ctx: Ctx, sailor: Sailor, borne: bool, seconds: int | None) -> Sailor:
    if borne:
        ctx.tell("bears-heat")
        return sailor
    pause = seconds or int(ctx.rules.heat.pause)
    ctx.tell("gets-cramp", seconds=pause)
    return replace(sailor, cramp=max(sailor.cramp, pause))


def _sunstroke(ctx: Ctx, sailor: Sailor, borne: bool, seconds: int | None) -> Sailor:
    if borne:
        ctx.tell("is-dizzy")
        return sailor
    ctx.tell("collapses", timed=bool(seconds), seconds=seconds or 0)
    return replace(sailor, collapse=seconds or UNTIL_TOLD)


@action(
    "heat|chaleur",
    params.choice("kind|type", ("cramp|crampe", "exhaustion|épuisement"), bare=True),
    params.duration("duration|durée", default=None),
    MODIFIER,
    examples=("heat Ana cramp", "heat Ana,Bob exhaustion duration=1h"),
)
def heat(ctx: Ctx, who: int, kind: str, duration: int | None, modifier: int) -> str:
    if duration == 0:
        ctx.refuse("duration-is-zero")
    modifiers = terms(**{kind: getattr(ctx.rules.heat, kind)}, modifier=modifier)
    borne = resists(ctx, ctx[who], modifiers) > 0
    ctx.change(who, _labour if kind == "cramp" else _sunstroke, borne, duration)
    return verdict(borne)


def _shiver(ctx: Ctx, sailor: Sailor) -> bool:
    borne = resists(ctx, sailor, NOTHING) > 0
    ctx.tell("bears-cold" if borne else "yields-to-cold")
    return borne


@action(
    "cold|froid",
    params.duration("duration|durée", positional=True, default=None),
    params.duration("after|après", default=None),
    params.flag("very-cold|très-froide|glacée"),
    params.flag("caribbean|caraïbes"),
    params.flag("underground|souterraine"),
    examples=("cold Ana", "cold Ana 6h after=3h", "cold Ana,Bob 10min after=4min very-cold"),
)
def cold(
    ctx: Ctx,
    who: int,
    duration: int | None,
    after: int | None,
    very_cold: bool,
    caribbean: bool,
    underground: bool,
) -> str | None:
    if duration is None and after is not None:
        ctx.refuse("after-needs-duration")
    if caribbean and not underground:
        ctx.forbid("warm-sea")
    if duration is None:
        return verdict(_shiver(ctx, ctx[who]))
    intervals = ctx.rules.cold_interval
    interval = int(intervals.very_cold if very_cold else intervals.cold)
    first = interval if after is None else after
    if not first:
        ctx.refuse("duration-is-zero")
    tests = max(0, (duration - first) // interval + 1)
    if tests > MOST_COLD_TESTS:
        ctx.refuse("too-many-cold-tests", tests=tests, limit=MOST_COLD_TESTS)
    ctx.tell("in-cold-water", tests=tests, first=first, interval=interval)
    ctx[who] = replace(ctx[who], cold=Cold(tests, first, interval) if tests else None)
    return None


def dues(sailor: Sailor) -> list[int]:
    timers = (sailor.cramp, sailor.collapse, sailor.cold.next_in if sailor.cold else 0)
    return [seconds for seconds in timers if seconds > 0]


def elapse(ctx: Ctx, sailor: Sailor, seconds: int) -> Sailor:
    if sailor.cramp:
        sailor = replace(sailor, cramp=sailor.cramp - seconds)
        if not sailor.cramp:
            ctx.tell("cramp-ends")
    if sailor.collapse > 0:
        sailor = replace(sailor, collapse=sailor.collapse - seconds)
        if not sailor.collapse:
            ctx.tell("collapse-ends")
    if (stay := sailor.cold) is None:
        return sailor
    if seconds < stay.next_in:
        return replace(sailor, cold=replace(stay, next_in=stay.next_in - seconds))
    rest = Cold(stay.tests - 1, stay.interval, stay.interval) if stay.tests > 1 else None
    _shiver(ctx, sailor)
    return replace(sailor, cold=rest)
