"""The general state, and what follows from it."""

from charpie.engine import Msg, Status, msg, reading, replace, require_able
from charpie.games.pavillon.rules import Ctx, Rules
from charpie.games.pavillon.state import COMA, FRESH, GRAVE, MORTAL, Rest, Sailor, Sheet, Wound
from charpie.games.pavillon.words import level_name

# Python 3.11 is slow to look a member up on its enum, and the odds ask every state its status.
_UP, _DOWN = Status.UP, Status.DOWN


def scale_of(rules: Rules, sailor: Sailor) -> tuple[int, ...]:
    """The level of a location, by its number of boxes."""
    return rules.scales[sailor.sheet.resistance]


def room_of(rules: Rules, sheet: Sheet) -> int:
    """The boxes of each location."""
    return len(rules.scales[sheet.resistance]) - 1


def levels(rules: Rules, sailor: Sailor) -> list[int]:
    scale = rules.scales[sailor.sheet.resistance]
    return [scale[wound.boxes] for wound in sailor.wounds]


def general_level(rules: Rules, sailor: Sailor) -> int:
    """The worst wound, raised by a second one and by drowning. The odds ask it of every state."""
    most = next_most = 0
    for wound in sailor.wounds:
        if (boxes := wound.boxes) > most:
            most, next_most = boxes, most
        elif boxes > next_most:
            next_most = boxes
    scale = rules.scales[sailor.sheet.resistance]
    level = scale[most]
    if next_most and level < MORTAL:
        if rules.several == "same-level":
            level += scale[next_most] == level
        else:
            level += rules.several == "any-two" or scale[next_most] >= GRAVE
    if sailor.water is not None and level < COMA:
        return min(level + sailor.water.levels, COMA)
    return level


def why_level(rules: Rules, sailor: Sailor) -> Msg:
    worst, general = max(levels(rules, sailor)), general_level(rules, sailor)
    wounded = general_level(rules, replace(sailor, water=None))
    steps = [msg("why-worst", level=level_name(worst))] if worst else []
    if wounded > worst:
        steps.append(msg("why-several"))
    if general > wounded:
        steps.append(msg("why-water", levels=general - wounded))
    return msg("why-level", level=level_name(general), steps=tuple(steps))


def is_down(sailor: Sailor, level: int) -> bool:
    return level >= COMA or sailor.out or sailor.collapse != 0


def is_resting(rules: Rules, sailor: Sailor, rest: Rest) -> bool:
    """Those who are down rest without being told to. Nobody rests while they sink."""
    if sailor.water and sailor.water.sinking:
        return False
    return bool(rest) or is_down(sailor, general_level(rules, sailor))


def status(rules: Rules, sailor: Sailor) -> Status:
    if sailor.dead:
        return Status.DEAD
    level = general_level(rules, sailor)
    if level == MORTAL:
        return Status.DYING
    return _DOWN if is_down(sailor, level) else _UP


def hindrance(sailor: Sailor, level: int) -> str | None:
    """The message that says why someone at this general level cannot act, if they cannot."""
    if sailor.dead:
        return "target-dead"
    if level >= COMA:
        return "is-unconscious"
    if sailor.out:
        return "is-out"
    if sailor.collapse:
        return "is-collapsed"
    return "has-cramp" if sailor.cramp else None


def can_act(rules: Rules, sailor: Sailor) -> bool:
    return not hindrance(sailor, general_level(rules, sailor))


@reading
def _readiness(rules: Rules, sailor: Sailor) -> tuple[str | None, int]:
    level = general_level(rules, sailor)
    return hindrance(sailor, level), rules.penalty_by_level[level]


def acting_penalty(ctx: Ctx, who: int, sailor: Sailor) -> int:
    """The penalty of someone about to act; the line is refused if they cannot."""
    reason, penalty = _readiness(ctx.rules, sailor)
    if reason:
        # Someone with a cramp is on their feet, but can do no more than if they were down.
        require_able(ctx, who, Status.DEAD if sailor.dead else _DOWN, reason)
    return penalty


def with_wound(rules: Rules, sailor: Sailor, location: int, wound: Wound) -> Sailor:
    """After healing: a whole location keeps no timer, and the agony ends with the Mortal state."""
    wounds = list(sailor.wounds)
    wounds[location] = wound if wound.boxes else FRESH[0]
    sailor = replace(sailor, wounds=tuple(wounds))
    if sailor.dying and general_level(rules, sailor) < MORTAL:
        return replace(sailor, dying=0)
    return sailor


def lowered(scale: tuple[int, ...], boxes: int, steps: int) -> int:
    """The boxes left some levels down: all of that level's. A level without boxes is skipped."""
    for _ in range(steps):
        boxes = max(scale.index(scale[boxes]) - 1, 0)
    return boxes


def die(sailor: Sailor) -> Sailor:
    wounds = tuple(
        [
            Wound(
                wound.boxes,
                closed=wound.boxes > 0,
                sequela_level=wound.sequela_level,
            )
            for wound in sailor.wounds
        ]
    )
    return Sailor(sailor.sheet, wounds, dead=True, sequelae=sailor.sequelae)
