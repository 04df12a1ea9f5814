"""A character's boxes, the game's numbers, and what follows from them."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from charpie.engine import (
    Context,
    Duration,
    Effect,
    Frozen,
    Refusal,
    RuleSet,
    Status,
    Word,
    reading,
    replace,
)

LONGEST_TRACK = 60
Dots = Annotated[int, Meta(ge=0, le=100)]
Factor = Annotated[int, Meta(ge=1, le=100)]
# For a box rated -0, -1, -2, then -4 and Incapacitated.
ByRating = tuple[Duration, Duration, Duration, Duration]


class Sheet(Frozen):
    """`track` rates each box before the Incapacitated one.

    `soak` is against bashing, lethal and aggravated damage; if not given, it follows Stamina.
    """

    stamina: Annotated[int, Meta(ge=1, le=100)]
    wits: Dots
    medicine: Dots
    legend: Dots
    track: Annotated[tuple[Dots, ...], Meta(min_length=1, max_length=LONGEST_TRACK)]
    mortal: bool
    awareness: Dots = 0
    dv: Dots | None = None
    soak: tuple[Dots, Dots, Dots] | None = None


def checked(sheet: Sheet) -> Sheet:
    """Damage fills the mildest box first, and from the left: the two must agree."""
    # The card shows each rating as a penalty, and people copy it so.
    track = tuple(map(abs, sheet.track))
    if list(track) != sorted(track):
        raise Refusal("track-out-of-order")
    return replace(sheet, track=track)


class BashingTime(RuleSet):
    scion: Duration
    mortal: Duration


class LethalTime(RuleSet):
    scion: ByRating
    mortal: ByRating


class Rules(RuleSet):
    words: ClassVar[tuple[Word, ...]] = (Word("scion|scion"), Word("mortal|mortel"))

    ordinary: Sheet
    bashing_penalty: bool
    pushed_off: Literal["upgrade", "convert"]
    surplus_costs_minutes: bool
    stabilise_difficulty: Dots
    bashing_time: BashingTime
    lethal_time: LethalTime
    aggravated_factor: Factor
    active_factor: Factor
    success_from: Annotated[int, Meta(ge=2, le=10)]
    tens_double: bool
    legend_floor: bool
    blow: Literal["whole", "by-level"]
    turn: Duration
    unknown_dv: Dots
    tie_hits: bool
    damage_bonus: Dots
    speed: Factor
    latest_first_tick: Dots

    def __post_init__(self) -> None:
        checked(self.ordinary)


class Hero(Frozen):
    """`seconds_lost` is survival time gone; `mending` the work done on the rightmost box.

    `paused` holds the work done on worse kinds of damage, which wait for the milder to heal.
    """

    sheet: Sheet
    aggravated: int = 0
    lethal: int = 0
    bashing: int = 0
    stabilised: bool = False
    seconds_lost: int = 0
    mending: int = 0
    dead: bool = False
    paused: tuple[tuple[str, int], ...] = ()
    gm_effects: tuple[Effect, ...] = ()

    @property
    def boxes(self) -> int:
        return len(self.sheet.track) + 1

    @property
    def marked(self) -> int:
        return self.aggravated + self.lethal + self.bashing

    @property
    def rightmost(self) -> str:
        return "bashing" if self.bashing else "lethal" if self.lethal else "aggravated"

    @property
    def dazed(self) -> bool:
        return self.bashing > 0 and self.marked == self.boxes

    @property
    def incapacitated(self) -> bool:
        return self.aggravated + self.lethal == self.boxes

    @property
    def dying(self) -> bool:
        return self.incapacitated and not (self.stabilised or self.dead)

    @property
    def minutes_lost(self) -> int:
        return max(0, self.seconds_lost) // 60

    @property
    def seconds_left(self) -> int:
        return self.sheet.stamina * 60 - self.seconds_lost

    @property
    def status(self) -> Status:
        if self.dead:
            return Status.DEAD
        if self.incapacitated:
            return Status.DOWN if self.stabilised else Status.DYING
        return Status.UP


Ctx = Context[Hero, Rules]


@reading
def penalty(rules: Rules, hero: Hero) -> int:
    """The worst marked box; the Incapacitated one has no figure of its own."""
    counted = hero.marked if rules.bashing_penalty else hero.marked - hero.bashing
    return -max(hero.sheet.track[:counted], default=0)


def with_work_of(before: Hero, after: Hero) -> Hero:
    """`after`, with the healing that `before` had done on each kind of damage that it still has."""
    work = dict(before.paused) | {before.rightmost: before.mending}
    kept = {kind: done for kind, done in sorted(work.items()) if done and getattr(after, kind)}
    return replace(after, mending=kept.pop(after.rightmost, 0), paused=tuple(kept.items()))
