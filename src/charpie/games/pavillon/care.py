"""First aid, surgery and the weekly care, one location at a time."""

from typing import NamedTuple

from charpie.engine import Msg, Terms, action, params, replace, terms
from charpie.games.pavillon.health import levels, lowered, scale_of, with_wound
from charpie.games.pavillon.pools import Actor, use_skill
from charpie.games.pavillon.rules import Ctx, Rules
from charpie.games.pavillon.sequelae import owes_roll, roll_sequela, with_sequela
from charpie.games.pavillon.state import LOCATIONS, Sailor
from charpie.games.pavillon.turns import ready
from charpie.games.pavillon.windows import (
    SURGERY,
    boxes_past_care,
    closed,
    skill_for,
    weekly_care_in,
)
from charpie.games.pavillon.words import (
    HERBS,
    LOCATION,
    MODIFIER,
    level_name,
    location_name,
    verdict,
)


class Case(NamedTuple):
    """All that a care reads of a wound.

    `sequela` is whether it owes that roll; `past_care` is the boxes that must stay.
    """

    location: int
    scale: tuple[int, ...]
    boxes: int
    weekly: bool
    sequela: bool
    past_care: int


class Treatment(NamedTuple):
    """The boxes that are left, and the result of the sequela roll if there was one."""

    location: int
    boxes: int
    sequela: int | None


def treatable(rules: Rules, sailor: Sailor) -> list[int]:
    """The locations that can be treated now, the worst first."""
    found = [
        location
        for location, wound in enumerate(sailor.wounds)
        if wound.boxes and (wound.weekly_due or not wound.closed)
    ]
    level = levels(rules, sailor)
    return sorted(found, key=lambda location: -level[location])


def _only_wound(ctx: Ctx, sailor: Sailor) -> int:
    wounded = [location for location, wound in enumerate(sailor.wounds) if wound.boxes]
    found = treatable(ctx.rules, sailor) or wounded
    if not found:
        ctx.refuse("no-wound", drowned=sailor.water is not None)
    if len(found) > 1:
        ctx.refuse("which-wound", locations=tuple(map(location_name, found)))
    return found[0]


def herbal_support(ctx: Ctx, healer: Actor, herbs: bool) -> Terms:
    return terms(herbs=ctx.stage(use_skill, healer, "herboristerie") if herbs else 0)


def _successes(ctx: Ctx, healer: Actor, skill: str, herbs: bool, modifiers: Terms) -> int:
    return ctx.stage(use_skill, healer, skill, modifiers + herbal_support(ctx, healer, herbs))


def _tending(ctx: Ctx, healer: Actor, case: Case, herbs: bool, modifiers: Terms) -> Treatment:
    level, needed = case.scale[case.boxes], ctx.rules.care_successes
    successes = ctx.stage(_successes, healer, skill_for(ctx.rules, level), herbs, modifiers)
    if case.weekly:
        least, steps = needed.weekly, int(successes >= needed.weekly)
    else:
        least = needed.one_level
        steps = 2 if successes >= needed.two_levels else int(successes >= least)
    boxes = lowered(case.scale, case.boxes, steps)
    if boxes < case.past_care:
        boxes = case.past_care
        ctx.tell("old-boxes-stay", boxes=boxes)
    ctx.tell(
        "care-works" if steps else "care-fails",
        location=location_name(case.location),
        successes=successes,
        needed=least,
        before=level_name(level),
        after=level_name(case.scale[boxes]),
    )
    sequela = ctx.stage(roll_sequela, case.location, level, successes) if case.sequela else None
    return Treatment(case.location, boxes, sequela)


def _tended(ctx: Ctx, sailor: Sailor, treatment: Treatment) -> Sailor:
    rules, (location, boxes, sequela) = ctx.rules, treatment
    before = sailor.wounds[location]
    wound = replace(closed(rules, before), boxes=boxes, weekly_due=False)
    level = scale_of(rules, sailor)[before.boxes]
    return with_sequela(rules, with_wound(rules, sailor, location, wound), location, level, sequela)


@action(
    "treat|soigner|opérer",
    LOCATION,
    params.character(),
    HERBS,
    MODIFIER,
    examples=("treat Ana torso by=Doc", "treat Ana left-arm by=Doc herbs dice=1,3"),
    quick=True,
    trusted=True,
)
def treat(ctx: Ctx, who: int, location: str | None, by: int, herbs: bool, modifier: int) -> str:
    rules, patient = ctx.rules, ctx[who]
    at = LOCATIONS.index(location) if location else _only_wound(ctx, patient)
    wound, place = patient.wounds[at], location_name(at)
    if not wound.boxes:
        ctx.refuse("no-wound-there", location=place)
    scale = scale_of(rules, patient)
    skill = skill_for(rules, scale[wound.boxes])
    if by == who and skill == SURGERY:
        ctx.forbid("no-self-surgery")
    healer = ready(ctx, by, "care")
    if wound.closed and not wound.weekly_due:
        ctx.forbid("care-not-due", location=place, seconds=weekly_care_in(rules, wound))
    if herbs:
        ctx.spend(by, "herbs")
    ctx.tell("treats", by=by, location=place, skill=Msg(f"roll-{skill}"), weekly=wound.weekly_due)
    modifiers = terms(oneself=rules.self_care if by == who else 0, modifier=modifier)
    sequela = owes_roll(ctx, wound, scale[wound.boxes])
    case = Case(at, scale, wound.boxes, wound.weekly_due, sequela, boxes_past_care(wound))
    treatment = ctx.stage(_tending, healer, case, herbs, modifiers)
    ctx.change(who, _tended, treatment)
    return verdict(treatment.boxes < wound.boxes)
