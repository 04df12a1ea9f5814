"""First aid, Medicine and the Heal spell. Care takes the worst boxes first."""

from itertools import compress

from charpie.dice import Hits
from charpie.engine import Terms, Timer, action, msg, params, replace
from charpie.games.sr4.dying import MEDKIT
from charpie.games.sr4.monitors import (
    in_words,
    less,
    open_to_aid,
    open_to_magic,
    physical_only,
    tidied,
    without,
    worst_first,
)
from charpie.games.sr4.pools import (
    EDGE,
    MODIFIER,
    Test,
    healer_pool,
    is_critical,
    roll_hits,
    with_edge,
)
from charpie.games.sr4.spells import FORCE, casting, force_of, spell_hits, suffer
from charpie.games.sr4.state import Boxes, Ctx, Rules, Runner, Sheet
from charpie.games.sr4.strain import drained
from charpie.games.sr4.wounds import glitch_blow, take, tell_fate

WARM = params.flag("warm|au-chaud|chaud|chauffé|chauffée")


def _window(rules: Rules, runner: Runner, rest: object) -> int | None:
    is_open = not runner.past_aid or runner.past_aid != runner.boxes
    return rules.first_aid_window if is_open and runner.marked else None


def _close_window(ctx: Ctx, runner: Runner, rest: object) -> Runner:
    ctx.explain("window-closes", window=ctx.rules.first_aid_window)
    return replace(runner, past_aid=runner.boxes, wound_age=0)


FIRST_AID_WINDOW = Timer.counting_up("wound_age", _window, _close_window, msg("first-aid-open"))


def window_left(rules: Rules, runner: Runner) -> int | None:
    """Seconds in which first aid can still be given, if it has anything to treat."""
    return FIRST_AID_WINDOW.left(rules, runner, None)


def past_care(runner: Runner) -> Runner:
    """Without the marks that only a healer reads, and with no window left to close."""
    if runner.dead or not runner.marked:
        return runner
    return replace(
        runner, past_aid=runner.boxes, past_magic=None, wound_age=0, attempts=0, nursed=True
    )


def _reach(ctx: Ctx, marked: Boxes, untreated: Boxes, warm: bool, refusal: str) -> Boxes:
    """The boxes that this care may heal. The GM's `anyway` lifts a limit that leaves none."""
    if not any(untreated):
        ctx.forbid(refusal)
        untreated = marked
    elif untreated != marked:
        ctx.explain(f"{refusal}-some", boxes=in_words(less(marked, untreated)))
    if warm or not untreated.cold:
        return untreated
    if untreated.cold == sum(untreated):
        ctx.forbid("cold-needs-warmth")
        return untreated
    ctx.explain("cold-needs-warmth")
    return untreated._replace(cold=0)


def _reach_of_aid(ctx: Ctx, runner: Runner, warm: bool) -> Boxes:
    return _reach(ctx, runner.boxes, open_to_aid(runner), warm, "past-aid")


def _spent(before: Boxes | None, after: Boxes, reached: Boxes) -> Boxes:
    """Every box has had its care, but for cold that was out of reach."""
    if reached.cold or not after.cold:
        return after
    return after._replace(cold=before.cold if before else 0)


def _aid_roll(ctx: Ctx, test: Test, skill: int, most: int, by: int) -> Hits:
    """The boxes that first aid heals, of the `most` in reach. A mishap is a critical glitch."""
    hits = roll_hits(ctx, test.dice, "first-aid", by, test.edge)
    threshold = ctx.rules.first_aid_threshold
    boxes = min(max(0, hits.successes - threshold), skill)
    ctx.explain("aid-boxes", hits=hits.successes, threshold=threshold, skill=skill, boxes=boxes)
    return Hits(min(boxes, most), is_critical(hits))


def _aided(ctx: Ctx, runner: Runner, reached: Boxes, boxes: int, harms: bool, by: int) -> Runner:
    healed = worst_first(reached, boxes)
    if harms:
        worst = next(compress(Boxes._fields, reached))
        after = take(ctx, runner, ctx.stage(glitch_blow, worst, by))
    elif any(healed):
        after = without(runner, healed)
        if ctx.explaining:
            ctx.tell("aid-heals", boxes=in_words(healed), time=sum(healed) * ctx.rules.turn)
            tell_fate(ctx, runner, after)
    else:
        ctx.tell("aid-fails")
        after = runner
    return tidied(ctx.rules, replace(after, past_aid=_spent(runner.past_aid, after.boxes, reached)))


@action(
    "treat|soigner",
    params.character(),
    MEDKIT,
    MODIFIER,
    WARM,
    EDGE,
    examples=("treat Ana by=Doc", "treat Ana by=Doc medkit=4 modifier=-2 dice=5"),
    quick=True,
    trusted=True,
)
def treat(ctx: Ctx, who: int, by: int, medkit: int, modifier: int, warm: bool, edge: bool) -> str:
    patient, healer = ctx[who], ctx[by].sheet
    if not patient.marked:
        ctx.refuse("unhurt")
    reached = ctx.stage(_reach_of_aid, patient, warm)
    test = with_edge(ctx, by, healer_pool(ctx, by, "firstaid", medkit, modifier), edge)
    skill = healer.firstaid or medkit
    if not skill:
        ctx.say("aid-needs-skill", by=by)
    boxes, harms = ctx.stage(_aid_roll, test, skill, sum(reached), by)
    ctx.change(who, _aided, reached, boxes, harms, by)
    return "critical-glitch" if harms else "success" if boxes else "failure"


def _medicine_roll(ctx: Ctx, dice: Terms, by: int) -> int:
    return roll_hits(ctx, dice, "medicine", by).successes


def _nursed(ctx: Ctx, runner: Runner, hits: int) -> Runner:
    ctx.tell("medicine-adds", dice=hits)
    return replace(runner, medicine_dice=hits, nursed=True)


@action(
    "medicine|médecine",
    params.character(),
    MEDKIT,
    MODIFIER,
    examples=("medicine Ana by=Doc", "medicine Ana by=Doc medkit=6 dice=3"),
    trusted=True,
)
def medicine(ctx: Ctx, who: int, by: int, medkit: int, modifier: int) -> None:
    if not ctx[who].marked:
        ctx.refuse("unhurt")
    if ctx[who].nursed:
        ctx.forbid("already-nursed")
    dice = healer_pool(ctx, by, "medicine", medkit, modifier)
    ctx.change_by(who, _nursed, _medicine_roll, dice, by)


def _healed(ctx: Ctx, runner: Runner, reached: Boxes, hits: int) -> Runner:
    healed = worst_first(reached, hits)
    after = without(runner, healed)
    if any(healed):
        ctx.tell("spell-heals", boxes=in_words(healed))
        tell_fate(ctx, runner, after)
    else:
        ctx.tell("spell-fails")
    past_aid = _spent(runner.past_aid, after.boxes, reached)
    past_magic = _spent(runner.past_magic, physical_only(after.boxes), reached)
    return tidied(ctx.rules, replace(after, past_aid=past_aid, past_magic=past_magic))


def can_cast_heal(sheet: Sheet) -> bool:
    return bool(sheet.magic and sheet.spellcasting and not sheet.lacks_heal)


def heal_time(rules: Rules, boxes: int) -> int:
    """Seconds for which Heal is sustained: two turns for each point of its drain."""
    return 2 * max(1, boxes + rules.heal_drain_modifier) * rules.turn


@action(
    "heal|guérir",
    params.character(default=None),
    FORCE,
    params.amount("hits|succès", positional=True, default=None),
    EDGE,
    MODIFIER,
    WARM,
    examples=("heal Ana by=Doc force=4", "heal Ana 3", "heal Ana 5 force=4"),
    quick=True,
    trusted=True,
    actor_last=True,
)
def heal(
    ctx: Ctx,
    who: int,
    by: int | None,
    force: int | None,
    edge: bool,
    modifier: int,
    hits: int | None,
    warm: bool,
) -> None:
    """Typed hits stand for the caster's roll. With no caster, nobody is drained."""
    if hits is None and not by:
        ctx.refuse("heal-needs-caster")
    if hits is not None and ctx.from_player:
        ctx.refuse("gm-only")
    if hits is not None and (edge or modifier):
        ctx.refuse("heal-hits-are-final")
    patient = ctx[who]
    marked = physical_only(patient.boxes)
    if not any(marked):
        (ctx.refuse if by else ctx.tell)("nothing-physical")
        return
    reached = _reach(ctx, marked, open_to_magic(patient), warm, "past-magic")
    if by:
        caster, force = ctx[by].sheet, force_of(ctx, by, force)
        if caster.lacks_heal:
            ctx.forbid("lacks-heal", who=by)
        test = casting(ctx, by, None, modifier, edge)
        ctx.tell("casts-heal", by=by)
    if by and force and hits is None:
        hits = ctx.stage(spell_hits, test, force, by)
    elif force and hits and hits > force:
        ctx.explain("force-limits", force=force)
        hits = force
    healed = min(hits or 0, sum(reached))
    ctx.change(who, _healed, reached, healed)
    if by and force:
        rules = ctx.rules
        value = sum(marked) if rules.heal_drain_from == "wounds" else healed
        if healed:
            ctx.tell("heal-is-sustained", by=by, time=heal_time(rules, value))
        suffer(ctx, by, drained, caster, force, rules.heal_drain_modifier, value, 0)
