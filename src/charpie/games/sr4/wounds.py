"""Four kinds of damage on two monitors."""

from typing import NamedTuple

from charpie.engine import Status, action, params, replace
from charpie.engine.shortcuts import adds_up
from charpie.games.sr4.monitors import (
    NO_BOXES,
    corpse,
    in_words,
    lethal,
    most_survived,
    open_to_aid,
    open_to_magic,
    physical_boxes,
    physical_only,
    status,
    stun_boxes,
    tidied,
)
from charpie.games.sr4.state import Boxes, Ctx, Rules, Runner, Sheet

MONITOR = params.choice(
    "kind|type",
    (
        "stun|étourdissant|étourdissants|étourdissante|étourdissantes|S|E",
        "physical|physique|physiques|P",
    ),
    bare=True,
)
TEMPORARY = params.flag("temporary|temporaire|temporaires|temp")


class Blow(NamedTuple):
    """Boxes for one monitor, once resisted. Those from `cold` or `drain` heal differently."""

    physical: bool
    normal: int = 0
    temporary: int = 0
    source: str = ""


NO_BLOW = Blow(False)


def blow_of(physical: bool, boxes: int, temporary: bool, source: str = "") -> Blow:
    if boxes <= 0:
        return NO_BLOW
    return Blow(physical, 0, boxes, source) if temporary else Blow(physical, boxes, 0, source)


def spilt(stun: int, stun_temp: int, size: int) -> tuple[int, int]:
    """The normal and temporary boxes that leave the stun monitor. Temporary ones leave first."""
    if stun >= size:
        return stun - size, stun_temp
    excess = stun + stun_temp - size
    return 0, excess if excess > 0 else 0


def _last_box_apart(rules: Rules, sheet: Sheet, blow: Blow) -> tuple[Blow, Blow] | None:
    """Not for a grunt, whose death depends on the size of the blow."""
    physical, normal, temporary, source = blow
    if sheet.grunt or source or (normal and temporary) or normal + temporary < 2:
        return None
    light = temporary > 0
    return blow_of(physical, normal + temporary - 1, light), blow_of(physical, 1, light)


@adds_up(_last_box_apart)
def take(ctx: Ctx, runner: Runner, blow: Blow, quietly: bool = False) -> Runner:
    """The odds run this for every state and blow, so the rare cases are kept out of its way."""
    on_physical, normal, temporary, source = blow
    if ctx.explaining:
        _tell_blow(ctx, runner, blow, quietly)
    if not (normal or temporary):
        return runner
    rules, sheet = ctx.rules, runner.sheet
    if sheet.grunt:
        return _grunt_takes(ctx, runner, normal + temporary, on_physical, source)
    stun, stun_temp = runner.stun, runner.stun_temp
    if not on_physical:
        stun, stun_temp = stun + normal, stun_temp + temporary
        size = stun_boxes(rules, sheet)
        if stun + stun_temp > size:
            normal, temporary = spilt(stun, stun_temp, size)
            stun, stun_temp = stun - normal, stun_temp - temporary
        else:
            normal = temporary = 0
    physical, physical_temp = runner.physical + normal, runner.physical_temp + temporary
    bleeds = normal or (temporary and rules.temporary_kills)
    if bleeds and lethal(rules, physical, physical_temp) > most_survived(rules, sheet):
        after = Runner(
            sheet, stun, stun_temp, physical, physical_temp, True, gm_effects=runner.gm_effects
        )
    else:
        after = replace(
            runner, stun=stun, stun_temp=stun_temp, physical=physical, physical_temp=physical_temp
        )
        if runner.wound_age or runner.recovery or runner.stabilised or runner.breather:
            stabilised = runner.stabilised and not bleeds
            after = replace(after, wound_age=0, recovery=None, breather=0, stabilised=stabilised)
    if (source or runner.past_aid or runner.nursed) and not after.dead:
        after = tidied(
            rules, _tagged(rules, replace(after, nursed=False), source, normal, temporary)
        )
    if ctx.explaining:
        if not on_physical and (normal or temporary):
            ctx.tell("stun-overflows", boxes=in_words(Boxes(normal, 0, temporary)))
        tell_fate(ctx, runner, after)
    return after


def _tagged(rules: Rules, runner: Runner, source: str, normal: int, temporary: int) -> Runner:
    if source == "cold":
        return replace(runner, cold=runner.cold + temporary)
    if source == "drain" and not rules.heal_drain:
        past = runner.past_magic or NO_BOXES
        drained = Boxes(past.physical + normal, past.cold, past.physical_temp + temporary)
        return replace(runner, past_magic=drained)
    return runner


def _grunt_takes(ctx: Ctx, grunt: Runner, boxes: int, physical: bool, source: str) -> Runner:
    size = physical_boxes(ctx.rules, grunt.sheet)
    # On a full monitor, a physical box takes the place of a stun one.
    wounded = min(size, grunt.physical + boxes * physical)
    stun = min(size - wounded, grunt.stun + boxes * (not physical))
    dead = False
    if wounded + stun == size and ctx.rules.grunts_die:
        dead = physical and boxes > grunt.sheet.body
        ctx.explain("grunt-is-out", dead=dead, body=grunt.sheet.body)
    after = replace(grunt, stun=stun, physical=wounded, dead=dead)
    after = replace(after, wound_age=0, recovery=None, breather=0, nursed=False)
    if source:
        after = tidied(ctx.rules, _tagged(ctx.rules, after, source, wounded - grunt.physical, 0))
    if ctx.explaining:
        tell_fate(ctx, grunt, after)
    return corpse(after) if dead else after


def _tell_blow(ctx: Ctx, runner: Runner, blow: Blow, quietly: bool) -> None:
    normal, temporary = blow.normal, blow.temporary
    if runner.sheet.grunt and temporary:
        ctx.explain("grunt-has-no-temporary")
        normal, temporary = normal + temporary, 0
    boxes = Boxes(normal, 0, temporary) if blow.physical else Boxes(0, 0, 0, normal, temporary)
    speak = ctx.explain if quietly else ctx.tell
    speak("takes" if any(boxes) else "takes-nothing", boxes=in_words(boxes))


def tell_fate(ctx: Ctx, before: Runner, after: Runner) -> None:
    rules, sheet = ctx.rules, after.sheet
    was, now = status(rules, before), status(rules, after)
    if now is was:
        return
    if now is Status.DEAD:
        if not sheet.grunt:
            size = physical_boxes(rules, sheet)
            most = most_survived(rules, sheet) - size
            overflow = lethal(rules, after.physical, after.physical_temp) - size
            ctx.explain("overflow-kills", overflow=overflow, most=most)
        ctx.tell("dies")
    elif now is Status.DYING:
        ctx.tell("starts-dying")
    elif was is Status.UP:
        ctx.tell("falls")
    else:
        ctx.tell("wakes" if now is Status.UP else "stops-bleeding")


def worsen(ctx: Ctx, runner: Runner, blow: Blow) -> Runner:
    """Bleeding and glitches add to the wounds that are there: they give care no second chance."""
    after = take(ctx, runner, blow, quietly=True)
    past_aid = after.past_aid if any(open_to_aid(runner)) else after.boxes
    spent = runner.past_magic and not any(open_to_magic(runner))
    past_magic = physical_only(after.boxes) if spent else after.past_magic
    after = replace(after, wound_age=runner.wound_age, nursed=runner.nursed)
    return tidied(ctx.rules, replace(after, past_aid=past_aid, past_magic=past_magic))


def glitch_blow(ctx: Ctx, kind: str, by: int) -> Blow:
    """What a critical glitch adds to the kind of box that was being healed."""
    boxes = ctx.amount(ctx.rules.glitch_damage, "glitch", by=by)
    temporary = kind not in ("physical", "stun")
    return blow_of(not kind.startswith("stun"), boxes, temporary, "cold" if kind == "cold" else "")


def refitted(rules: Rules, runner: Runner) -> Runner:
    """The boxes on monitors whose size has changed."""
    sheet = runner.sheet
    if sheet.grunt:
        size = physical_boxes(rules, sheet)
        physical = min(size, runner.physical + runner.physical_temp)
        stun = min(size - physical, runner.stun + runner.stun_temp)
        runner = replace(runner, stun=stun, stun_temp=0, physical=physical, physical_temp=0)
        return tidied(rules, runner)
    normal, temporary = spilt(runner.stun, runner.stun_temp, stun_boxes(rules, sheet))
    moved = replace(
        runner,
        stun=runner.stun - normal,
        stun_temp=runner.stun_temp - temporary,
        physical=runner.physical + normal,
        physical_temp=runner.physical_temp + temporary,
    )
    return tidied(rules, moved)


@action(
    "damage|dégâts|dommages",
    params.amount("boxes|cases", positional=True),
    MONITOR,
    TEMPORARY,
    examples=("damage Ana 3 stun", "damage Ana,Bob 1d6 physical temporary"),
    quick=True,
)
def damage(ctx: Ctx, who: int, boxes: int, kind: str, temporary: bool) -> None:
    ctx.change(who, take, blow_of(kind == "physical", boxes, temporary))
