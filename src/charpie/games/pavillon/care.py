"""First aid, surgery and the weekly care, one location at a time."""

from typing import NamedTuple

from charpie.engine import Msg, Terms, action, params, replace, terms
from charpie.games.pavillon.health import acting_penalty, levels, lowered, scale_of, with_wound
from charpie.games.pavillon.pools import Actor, use_skill
from charpie.games.pavillon.rules import Ctx, Rules
from charpie.games.pavillon.sequelae import roll_sequela
from charpie.games.pavillon.state import LEVELS, LOCATIONS, Sailor, Wound
from charpie.games.pavillon.words import LOCATION, MODIFIER, level_name, location_name

FIRST_AID, SURGERY = "premiers-soins", "chirurgie"


class Treatment(NamedTuple):
    location: int
    successes: int


def skill_for(rules: Rules, level: int) -> str:
    return SURGERY if level >= LEVELS.index(rules.surgery_from) else FIRST_AID


def window_left(rules: Rules, wound: Wound, level: int) -> int:
    """For a wound not yet closed: at least a second, even if a ruling has just shortened it."""
    windows = rules.windows
    window = windows.chirurgie if skill_for(rules, level) == SURGERY else windows.premiers_soins
    return max(1, window - wound.age)


def closed(rules: Rules, wound: Wound) -> Wound:
    return replace(wound, closed=True, age=wound.age % rules.weekly_care)


def weekly_care_in(rules: Rules, wound: Wound) -> int:
    return rules.weekly_care - wound.age % rules.weekly_care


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
        ctx.refuse("no-wound")
    if len(found) > 1:
        ctx.refuse("which-wound", locations=tuple(map(location_name, found)))
    return found[0]


def _tending(
    ctx: Ctx, healer: Actor, location: int, skill: str, herbs: bool, modifiers: Terms
) -> Treatment:
    if herbs:
        modifiers += terms(herboristerie=ctx.stage(use_skill, healer, "herboristerie"))
    return Treatment(location, ctx.stage(use_skill, healer, skill, modifiers))


def _tended(ctx: Ctx, sailor: Sailor, treatment: Treatment) -> Sailor:
    rules, (location, successes) = ctx.rules, treatment
    wound, scale, needed = sailor.wounds[location], scale_of(rules, sailor), rules.care_successes
    if wound.weekly_due:
        least, steps = needed.weekly, int(successes >= needed.weekly)
    else:
        least = needed.one_level
        steps = 2 if successes >= needed.two_levels else int(successes >= least)
    boxes = lowered(scale, wound.boxes, steps)
    if ctx.loud:
        ctx.tell(
            "care-works" if steps else "care-fails",
            location=location_name(location),
            successes=successes,
            needed=least,
            before=level_name(scale[wound.boxes]),
            after=level_name(scale[boxes]),
        )
    after = replace(closed(rules, wound), boxes=boxes, weekly_due=False)
    sailor = with_wound(rules, sailor, location, after)
    if wound.closed:
        return sailor
    return roll_sequela(ctx, sailor, location, scale[wound.boxes], successes)


@action(
    "treat|soigner",
    LOCATION,
    params.character(),
    params.flag("herbs|herbes|herboristerie|plantes"),
    MODIFIER,
    examples=("treat Ana torso by=Doc", "treat Ana left-arm by=Doc herbs dice=1,3"),
    quick=True,
)
def treat(ctx: Ctx, who: int, location: str | None, by: int, herbs: bool, modifier: int) -> None:
    rules, patient = ctx.rules, ctx[who]
    at = LOCATIONS.index(location) if location else _only_wound(ctx, patient)
    wound, place = patient.wounds[at], location_name(at)
    if not wound.boxes:
        ctx.refuse("no-wound-there", location=place)
    skill = skill_for(rules, scale_of(rules, patient)[wound.boxes])
    if by == who and skill == SURGERY:
        ctx.forbid("no-self-surgery")
    healer = Actor(by, ctx[by].sheet, acting_penalty(ctx, by, ctx[by]))
    if wound.closed and not wound.weekly_due:
        ctx.forbid("care-not-due", location=place, seconds=weekly_care_in(rules, wound))
    ctx.tell("treats", by=by, location=place, skill=Msg(f"roll-{skill}"), weekly=wound.weekly_due)
    modifiers = terms(oneself=rules.self_care if by == who else 0, modifier=modifier)
    ctx.change_by(who, _tended, _tending, healer, at, skill, herbs, modifiers)
