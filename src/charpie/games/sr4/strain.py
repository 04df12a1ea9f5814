"""What characters do to themselves: drain, and fatigue from extra passes."""

from charpie.engine import Deeds, action, params, terms
from charpie.games.sr4.pools import MODIFIER, begin_action, roll_hits
from charpie.games.sr4.state import MOST_PASSES, Ctx, Runner, Sheet
from charpie.games.sr4.wounds import NO_BLOW, Blow, blow_of, take


def _drain_boxes(
    ctx: Ctx, force: int, modifier: int, value: int | None, grunt: bool
) -> tuple[int, int]:
    """The normal and the temporary boxes, before resistance."""
    rules = ctx.rules
    splits = value is None and rules.drain_temporary and not grunt
    if value is not None:
        base, label = value, "drain_value"
    else:
        base, label = (force, "force") if rules.drain_full_force else (force // 2, "half_force")
    if not splits:
        normal, temporary = max(0, base + modifier), 0
    elif modifier >= 0:
        normal, temporary = base, modifier
    else:
        normal, temporary = max(0, base + modifier), min(-modifier, base)
    if splits and modifier < 0:
        code = terms(**{label: base})
        ctx.explain("drain-softened", code=code, modifier=-modifier, temporary=temporary)
    else:
        code = terms(**{label: base}, modifier=modifier)
        ctx.explain("drain-boxes", code=code, temporary=temporary)
    if normal or temporary:
        return normal, temporary
    ctx.explain("drain-at-least-one")
    return (0, 1) if splits and rules.drain_minimum == "temporary" else (1, 0)


def drained(
    ctx: Ctx, sheet: Sheet, force: int, modifier: int, value: int | None, bonus: int
) -> Blow:
    normal, temporary = _drain_boxes(ctx, force, modifier, value, sheet.grunt)
    overcast = force > sheet.magic
    if overcast:
        ctx.explain("overcast", force=force, magic=sheet.magic)
    tradition = terms(charisma=sheet.charisma) if sheet.shaman else terms(logic=sheet.logic)
    dice = (
        terms(willpower=sheet.willpower) + tradition + terms(extra=bonus + (sheet.extra_drain or 0))
    )
    hits, total = roll_hits(ctx, dice, "drain").successes, normal + temporary
    ctx.explain("resisted", boxes=terms(drain=total, hits=-min(hits, total)))
    left = total - hits
    if left <= 0:
        return NO_BLOW
    if ctx.rules.drain_resist == "normal-first":
        normal = max(0, normal - hits)
    else:
        normal = min(normal, left)
    return Blow(overcast, normal, left - normal, "drain")


@action(
    "drain|drain",
    params.own(params.integer("force|puissance", 1, default=None)),
    MODIFIER,
    params.integer("value|valeur", default=None),
    params.integer("bonus|bonus", -100, default=0),
    examples=("drain Ana force=5 modifier=3", "drain Ana force=6 modifier=-1", "drain Ana value=4"),
    targets_act=True,
    trusted=True,
)
def drain(
    ctx: Ctx, who: int, force: int | None, modifier: int, value: int | None, bonus: int
) -> None:
    sheet = ctx[who].sheet
    if force is None and value is None:
        ctx.refuse("drain-needs-force")
    if force and force > 2 * sheet.magic:
        ctx.forbid("force-too-high", force=force, magic=sheet.magic)
    begin_action(ctx, who)
    ctx.change_by(who, take, drained, sheet, force or 0, modifier, value, bonus)


@action(
    "fatigue|fatigue",
    params.integer("passes|passes", 0, MOST_PASSES, positional=True),
    params.flag("edge|chance|atout"),
    params.choice(
        "place|lieu",
        ("astral|astral|astrale|projection-astrale", "vr|rv|full-vr"),
        bare=True,
        default=None,
    ),
    examples=("fatigue Ana passes=3", "fatigue Ana passes=3 edge", "fatigue Bob passes=2 vr"),
)
def fatigue(ctx: Ctx, who: int, passes: int, edge: bool, place: str | None) -> None:
    ctx.did(who, "fatigue", free=True)
    # Astral projection and full VR give passes of their own.
    owned = ctx[who].sheet.passes
    if owned and not place and passes > owned + edge:
        ctx.forbid("too-many-passes", passes=owned, edge=edge)
    if not ctx.rules.fatigue_temporary:
        ctx.tell("no-fatigue-here")
    elif ctx[who].sheet.grunt:
        ctx.tell("no-fatigue-for-grunts")
    elif place:
        ctx.tell("no-fatigue-out-of-body")
    else:
        ctx.change(who, _tired, passes, edge)


def _tired(ctx: Ctx, runner: Runner, passes: int, edge: bool) -> Runner:
    boxes = terms(passes=passes, first_pass=-min(passes, 1), edge=-int(edge and passes > 1))
    ctx.explain("fatigue-boxes", boxes=boxes)
    return take(ctx, runner, blow_of(False, boxes.total, True))


def turn_fatigue(ctx: Ctx, runner: Runner, deeds: Deeds) -> Runner:
    """For the passes that held an attack, unless the GM has typed this turn's."""
    passes = len({deed.pass_number for deed in deeds if deed.what == "attack"})
    is_typed = any(deed.what == "fatigue" for deed in deeds)
    if passes < 2 or is_typed or runner.sheet.grunt or not ctx.rules.fatigue_temporary:
        return runner
    ctx.tell("fatigue-falls", passes=passes)
    return _tired(ctx, runner, passes, False)
