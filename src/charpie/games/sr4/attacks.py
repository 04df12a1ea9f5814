"""Damage that Body and armour resist: weapons and cold."""

from typing import Any, NamedTuple

from charpie.dice import Dice
from charpie.engine import Terms, action, params, terms
from charpie.games.sr4.pools import MODIFIER, roll_hits
from charpie.games.sr4.state import Ctx, Sheet, half
from charpie.games.sr4.wounds import MONITOR, TEMPORARY, Blow, blow_of, take

_DV = params.amount("dv|vd", positional=True, unrolled=True)
HARM_OPTIONS = (
    MONITOR,
    params.integer("ap|pa", -100, default=0),
    params.flag("impact|impact"),
    params.flag("half-armour|demi-armure|half-armor"),
    params.flag("blunt|contondant|contondante|contondants|contondantes"),
    params.flag("bone-lacing|ossature|ossature-renforcée"),
)


class Harm(NamedTuple):
    """What a blow does, apart from its DV. `blunt` is "blunt", "bone-lacing" or nothing."""

    physical: bool
    ap: int
    impact: bool
    half_armour: bool
    blunt: str
    temporary: bool


def harm_of(
    *,
    kind: str,
    ap: int,
    impact: bool,
    half_armour: bool,
    blunt: bool,
    bone_lacing: bool,
    temporary: bool = False,
) -> Harm:
    """From the options of `hit` or of a weapon."""
    club = "bone-lacing" if bone_lacing else "blunt" if blunt else ""
    return Harm(kind == "physical", ap, impact or half_armour, half_armour, club, temporary)


def _resistance(sheet: Sheet, armour: int, modifier: int) -> Terms:
    extra = sheet.extra_resistance or 0
    return terms(body=sheet.body, armour=armour, extra=extra, modifier=modifier)


def _soaked(ctx: Ctx, dice: Terms) -> int:
    return roll_hits(ctx, dice, "resist").successes


def _unresisted(ctx: Ctx, dv: int, dice: Terms, burst: int = 0) -> int:
    hits = ctx.stage(_soaked, dice)
    if ctx.explaining:
        ctx.explain("resisted", boxes=terms(dv=dv, burst=burst, hits=-min(hits, dv + burst)))
    return dv + burst - hits


def _attack(
    ctx: Ctx,
    amount: Dice,
    dice: Terms,
    armour: int,
    physical: bool,
    temporary: bool,
    grunt: bool,
    burst: int = 0,
) -> Blow:
    """Armour is compared with the DV before a narrow `burst` adds to it, and before the
    resistance roll, which is made all the same."""
    rules, dv = ctx.rules, ctx.amount(amount, "dv")
    holds = dv <= armour
    if ctx.explaining:
        ctx.explain("armour-holds" if holds else "armour-fails", dv=dv, armour=armour)
    if holds and rules.armour_temporary and not grunt:
        physical, temporary = physical and rules.armour_track == "physical", True
    elif holds:
        physical = False
    return blow_of(physical, _unresisted(ctx, dv, dice, burst), temporary)


def strike(ctx: Ctx, sheet: Sheet, amount: Dice, harm: Harm, modifier: int, burst: int = 0) -> Blow:
    """The boxes of a blow that has landed, once armour and Body have resisted it."""
    worn = sheet.impact if harm.impact else sheet.ballistic
    armour = max(0, (half(worn) if harm.half_armour else worn) + harm.ap) if worn else 0
    if ctx.explaining and armour != worn:
        named = terms(impact=worn) if harm.impact else terms(ballistic=worn)
        kept = half(worn) if harm.half_armour else worn
        ctx.explain("armour-modified", armour=named + terms(halved=kept - worn, ap=armour - kept))
    is_club = bool(harm.blunt) and harm.physical and not sheet.grunt
    if softened := is_club and ctx.rules.blunt_temporary in ("on", harm.blunt):
        ctx.explain("blunt-is-temporary")
    dice = _resistance(sheet, armour, modifier)
    temporary = harm.temporary or softened
    return _attack(ctx, amount, dice, armour, harm.physical, temporary, sheet.grunt, burst)


@action(
    "hit|toucher|touche|coup|frapper",
    _DV,
    *HARM_OPTIONS,
    TEMPORARY,
    MODIFIER,
    examples=(
        "hit Ana 8 physical ap=-1",
        "hit Ana 5 physical impact blunt dice=2",
        "hit Ana,Bob 10 physical ap=-2 impact",
    ),
    quick=True,
)
def hit(ctx: Ctx, who: int, dv: Dice, modifier: int, **options: Any) -> None:
    ctx.change_by(who, take, strike, ctx[who].sheet, dv, harm_of(**options), modifier)


def _chill(ctx: Ctx, sheet: Sheet, amount: Dice, spell: bool, modifier: int) -> Blow:
    armour = half(sheet.impact)
    if armour:
        ctx.explain("half-impact", impact=sheet.impact, armour=armour)
    dice = _resistance(sheet, armour, modifier)
    if spell:
        return _attack(ctx, amount, dice, armour, True, False, sheet.grunt)
    boxes = _unresisted(ctx, ctx.amount(amount, "dv"), dice)
    freezing = ctx.rules.cold_temporary
    if freezing and sheet.grunt:
        ctx.explain("grunt-has-no-temporary")
        freezing = False
    return blow_of(True, boxes, freezing, "cold" if freezing else "")


@action(
    "cold|froid",
    _DV,
    params.flag("spell|sort|power|pouvoir"),
    MODIFIER,
    examples=("cold Ana,Bob 4", "cold Ana 6 spell"),
)
def cold(ctx: Ctx, who: int, dv: Dice, spell: bool, modifier: int) -> None:
    ctx.change_by(who, take, _chill, ctx[who].sheet, dv, spell, modifier)
