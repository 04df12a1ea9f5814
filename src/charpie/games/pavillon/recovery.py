"""What time does to wounds: windows close, the weekly care comes round, and rest heals."""

from charpie.engine import Msg, Timer, replace
from charpie.games.pavillon.health import is_resting, lowered, scale_of, with_wound
from charpie.games.pavillon.rules import Ctx, Rules
from charpie.games.pavillon.sequelae import owes_roll, roll_sequela, with_sequela
from charpie.games.pavillon.state import LEVELS, Rest, Sailor, Wound
from charpie.games.pavillon.windows import (
    SURGERY,
    closed,
    skill_for,
    weekly_care_in,
    window,
)
from charpie.games.pavillon.words import level_name, location_name


def _rest_needed(rules: Rules, level: int) -> int:
    seconds: int = getattr(rules.recovery_time, LEVELS[level])
    return seconds


def mends_in(rules: Rules, wound: Wound, level: int) -> int:
    return max(1, _rest_needed(rules, level) - wound.mending)


def healed_in(rules: Rules, sailor: Sailor) -> int:
    """The rest that it takes to heal every location, without care."""
    scale = scale_of(rules, sailor)

    def alone(wound: Wound) -> int:
        level = scale[wound.boxes]
        below = sum(_rest_needed(rules, lower) for lower in set(scale) if 0 < lower < level)
        return mends_in(rules, wound, level) + below

    return max((alone(wound) for wound in sailor.wounds if wound.boxes), default=0)


# --- The time for the first care


def _window_due(rules: Rules, wound: Wound, level: int) -> int:
    seconds, surgery = rules.window_by_level[level]
    left = max(0, seconds - wound.age)
    # The last second of a surgery is a moment of its own, so that a wait stops short of it.
    return left if left and surgery else left + 1


def _windows_left(rules: Rules, sailor: Sailor, rest: Rest) -> int | None:
    scale = scale_of(rules, sailor)
    dues = [
        _window_due(rules, w, scale[w.boxes]) for w in sailor.wounds if w.boxes and not w.closed
    ]
    return min(dues) if dues else None


def _run_windows(rules: Rules, sailor: Sailor, seconds: int, rest: Rest) -> Sailor:
    wounds = [
        replace(w, age=w.age + seconds) if w.boxes and not w.closed else w for w in sailor.wounds
    ]
    return replace(sailor, wounds=tuple(wounds))


def _close_windows(ctx: Ctx, sailor: Sailor, rest: Rest) -> Sailor:
    rules, scale = ctx.rules, scale_of(ctx.rules, sailor)
    for location, wound in enumerate(sailor.wounds):
        level = scale[wound.boxes]
        if not wound.boxes or wound.closed or wound.age < window(rules, level):
            continue
        skill, place = skill_for(rules, level), location_name(location)
        if skill == SURGERY:
            ctx.halt("surgery-runs-out", location=place)
        if wound.age > window(rules, level):
            ctx.tell("window-closed", location=place, skill=Msg(f"roll-{skill}"))
            owed = owes_roll(ctx, wound, level)
            sequela = ctx.stage(roll_sequela, location, level, 0) if owed else None
            sailor = with_wound(rules, sailor, location, closed(rules, wound))
            sailor = with_sequela(rules, sailor, location, level, sequela)
    return sailor


WINDOWS = Timer(_windows_left, _run_windows, _close_windows)

# --- Rest


def _mending_left(rules: Rules, sailor: Sailor, rest: Rest) -> int | None:
    if not is_resting(rules, sailor, rest):
        return None
    scale = scale_of(rules, sailor)
    dues = [mends_in(rules, w, scale[w.boxes]) for w in sailor.wounds if w.boxes]
    return min(dues) if dues else None


def _run_mending(rules: Rules, sailor: Sailor, seconds: int, rest: Rest) -> Sailor:
    wounds = [replace(w, mending=w.mending + seconds) if w.boxes else w for w in sailor.wounds]
    return replace(sailor, wounds=tuple(wounds))


def _mend(ctx: Ctx, sailor: Sailor, rest: Rest) -> Sailor:
    rules, scale = ctx.rules, scale_of(ctx.rules, sailor)
    for location, wound in enumerate(sailor.wounds):
        level = scale[wound.boxes]
        if wound.boxes and wound.mending >= (needed := _rest_needed(rules, level)):
            boxes = lowered(scale, wound.boxes, 1)
            if ctx.explaining:
                ctx.explain(
                    "mends",
                    location=location_name(location),
                    seconds=int(needed),
                    before=level_name(level),
                    after=level_name(scale[boxes]),
                )
            sailor = with_wound(rules, sailor, location, replace(wound, boxes=boxes, mending=0))
    return sailor


MENDING = Timer(_mending_left, _run_mending, _mend)


def regain(ctx: Ctx, sailor: Sailor, boxes: int) -> Sailor:
    """What an effect heals: a box at a time, from the worst location."""
    left = [wound.boxes for wound in sailor.wounds]
    for _ in range(min(boxes, sum(left))):
        left[left.index(max(left))] -= 1
    for location, wound in enumerate(sailor.wounds):
        if healed := wound.boxes - left[location]:
            ctx.tell("regains-boxes", location=location_name(location), boxes=healed)
            sailor = with_wound(ctx.rules, sailor, location, replace(wound, boxes=left[location]))
    return sailor


# --- The weekly care


def _weeks_left(rules: Rules, sailor: Sailor, rest: Rest) -> int | None:
    # Once the care is due only the week goes round, which the engine sees as a period.
    dues = [
        rules.weekly_care if w.weekly_due else weekly_care_in(rules, w)
        for w in sailor.wounds
        if w.closed
    ]
    return min(dues) if dues else None


def _run_weeks(rules: Rules, sailor: Sailor, seconds: int, rest: Rest) -> Sailor:
    week, wounds = rules.weekly_care, list(sailor.wounds)
    for location, wound in enumerate(wounds):
        if wound.closed:
            age = wound.age % week + seconds
            wounds[location] = replace(wound, age=age % week if wound.weekly_due else age)
    return replace(sailor, wounds=tuple(wounds))


def _open_weekly_care(ctx: Ctx, sailor: Sailor, rest: Rest) -> Sailor:
    for location, wound in enumerate(sailor.wounds):
        if wound.closed and wound.age >= ctx.rules.weekly_care:
            ctx.tell("weekly-care-opens", location=location_name(location))
            sailor = with_wound(ctx.rules, sailor, location, replace(wound, age=0, weekly_due=True))
    return sailor


WEEKS = Timer(_weeks_left, _run_weeks, _open_weekly_care)
