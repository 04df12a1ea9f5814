"""What is stored of a character. Levels, penalties and status are derived, in `health`."""

from typing import Annotated

from msgspec import Meta

from charpie.engine import Effect, Frozen

HIGHEST_SCORE = 20
MOST_BOXES_OF_A_LEVEL = 10
# In the order of the location die.
LOCATIONS = ("left-leg", "right-leg", "torso", "left-arm", "right-arm", "head")
LEVELS = ("none", "light", "serious", "grave", "critical", "coma", "mortal")
NONE, LIGHT, SERIOUS, GRAVE, CRITICAL, COMA, MORTAL = range(len(LEVELS))
UNTIL_TOLD = -1
# Blows that fall on a location less than this many seconds apart are one wound.
SAME_WOUND = 60

# `True` for someone who was told to rest.
Rest = bool | None
Score = Annotated[int, Meta(ge=1, le=HIGHEST_SCORE)]
Count = Annotated[int, Meta(ge=0, le=HIGHEST_SCORE)]
Shift = Annotated[int, Meta(ge=-HIGHEST_SCORE, le=HIGHEST_SCORE)]


class Sheet(Frozen):
    """`weapon` is a damage modifier; of two weapons, the longer has the greater `reach`."""

    resistance: Score
    force: Score
    adresse: Score
    adaptabilite: Score
    erudition: Score
    melee: Count
    tir: Count
    esquive: Count
    premiers_soins: Count
    chirurgie: Count
    herboristerie: Count
    natation: Count
    acrobatie: Count
    discretion: Count
    weapon: Shift
    armour: Count
    reach: Count
    finesse: bool = False
    force_modifier: Shift | None = None
    armour_left_leg: Count | None = None
    armour_right_leg: Count | None = None
    armour_torso: Count | None = None
    armour_left_arm: Count | None = None
    armour_right_arm: Count | None = None
    armour_head: Count | None = None
    perception: Score | None = None

    def armour_at(self, location: int) -> int:
        own: int | None = getattr(self, f"armour_{LOCATIONS[location].replace('-', '_')}")
        return self.armour if own is None else own


class Wound(Frozen):
    """One location. `age` is the seconds since its latest blow, less whole weeks once `closed`.

    It is `closed` when its first care has been tried or is too late. `mending` is the rest had
    at its present level. `sequela_level` is the level that a sequela was rolled for, if any: it
    outlasts new blows, until the location is whole again.

    `earlier` keeps the deadlines of the blows before the latest. Each pair is a number of boxes,
    and the last `age` at which the first care can still take them off.
    """

    boxes: int = 0
    age: int = 0
    closed: bool = False
    weekly_due: bool = False
    mending: int = 0
    sequela_level: int = 0
    earlier: tuple[tuple[int, int], ...] = ()


# By number of boxes. Sharing them lets the odds compare states by identity.
FRESH = tuple(Wound(boxes) for boxes in range(MORTAL * MOST_BOXES_OF_A_LEVEL + 1))


class Sequela(Frozen):
    location: int
    result: int


class Water(Frozen):
    """`levels` of general state lost in `turns` of drowning.

    `seconds` runs towards the next turn while `sinking`, and afterwards counts rest.
    """

    levels: int = 0
    turns: int = 0
    sinking: bool = False
    seconds: int = 0
    modifier: int = 0


class Fire(Frozen):
    locations: tuple[int, ...]
    seconds: int = 0


class Cold(Frozen):
    """The `tests` to come: one in `next_in` seconds, then one each `interval`."""

    tests: int
    next_in: int
    interval: int


class Sailor(Frozen):
    """`acts` are this turn's actions, sorted; `dying` is the seconds spent in a Mortal state.

    `cramp` and `collapse` are seconds left; a collapse may last `UNTIL_TOLD`.
    `distances` holds the metres to each foe, by id, as last given on a blow of this sailor's.
    `weapons_used` names the weapons that have attacked this turn, but for the sheet's own.
    """

    sheet: Sheet
    wounds: tuple[Wound, ...] = (FRESH[0],) * len(LOCATIONS)
    acts: tuple[str, ...] = ()
    delayed: bool = False
    dying: int = 0
    dead: bool = False
    out: bool = False
    cramp: int = 0
    collapse: int = 0
    water: Water | None = None
    fire: Fire | None = None
    cold: Cold | None = None
    sequelae: tuple[Sequela, ...] = ()
    distances: tuple[tuple[int, float], ...] = ()
    weapons_used: tuple[str, ...] = ()
    gm_effects: tuple[Effect, ...] = ()
    grounded: bool = False
    held: bool = False
