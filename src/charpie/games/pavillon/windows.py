"""The time allowed for a wound's first care, and for the weekly care after it."""

from charpie.engine import replace
from charpie.games.pavillon.rules import Rules
from charpie.games.pavillon.state import LEVELS, SAME_WOUND, Wound

FIRST_AID, SURGERY = "premiers-soins", "chirurgie"
_TOO_LATE = -1


def skill_for(rules: Rules, level: int) -> str:
    return SURGERY if level >= LEVELS.index(rules.surgery_from) else FIRST_AID


def window(rules: Rules, level: int) -> int:
    return rules.window_by_level[level][0]


def window_left(rules: Rules, wound: Wound, level: int) -> int:
    """Seconds left for the first care of a wound not yet closed. At 0 it is still in time."""
    return max(0, window(rules, level) - wound.age)


def closed(rules: Rules, wound: Wound) -> Wound:
    return replace(wound, closed=True, age=wound.age % rules.weekly_care, earlier=())


def weekly_care_in(rules: Rules, wound: Wound) -> int:
    return rules.weekly_care - wound.age % rules.weekly_care


def worsened(rules: Rules, wound: Wound, level: int, boxes: int) -> Wound:
    """A wound of this `level` after a blow brings it to `boxes`.

    The new boxes get a window of their own, and the old ones keep theirs.
    """
    if boxes == wound.boxes:
        return wound
    earlier = [(old, max(_TOO_LATE, deadline - wound.age)) for old, deadline in wound.earlier]
    if wound.closed:
        earlier = [(wound.boxes, _TOO_LATE)]
    elif wound.age >= SAME_WOUND:
        earlier.append((wound.boxes, window_left(rules, wound, level)))
    return Wound(
        boxes,
        sequela_level=wound.sequela_level,
        earlier=tuple(earlier),
    )


def boxes_past_care(wound: Wound) -> int:
    """The boxes of earlier blows that the first care of the latest one cannot take off."""
    late = [old for old, deadline in wound.earlier if wound.age > deadline]
    return min(max(late, default=0), wound.boxes)
