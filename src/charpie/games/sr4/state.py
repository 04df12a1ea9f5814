"""A character's sheet and boxes, and the game's numbers."""

from functools import cached_property
from typing import Annotated, ClassVar, Literal, NamedTuple

from msgspec import Meta

from charpie.dice import Dice
from charpie.engine import Context, Duration, Effect, Frozen, RuleSet, Word

HIGHEST_SCORE = 60
LOWEST_EXTRA = -10
MOST_PASSES = 10
PAID, OWED = 1, 2
Score = Annotated[int, Meta(ge=0, le=HIGHEST_SCORE)]
Positive = Annotated[int, Meta(ge=1, le=HIGHEST_SCORE)]
Extra = Annotated[int, Meta(ge=LOWEST_EXTRA, le=HIGHEST_SCORE)]


def half(number: int) -> int:
    return (number + 1) // 2


class Sheet(Frozen, dict=True):
    """A score that is `None` was not given, which keeps it off the card. Read the three that a
    fight uses through `score`."""

    body: Positive
    willpower: Positive
    logic: Score
    charisma: Score
    magic: Score
    ballistic: Score
    impact: Score
    firstaid: Score
    medicine: Score
    grunt: bool
    shaman: bool
    passes: Positive | None = None
    pain_tolerance: Extra | None = None
    extra_step: Extra | None = None
    extra_physical: Extra | None = None
    extra_stun: Extra | None = None
    extra_overflow: Extra | None = None
    extra_resistance: Extra | None = None
    reaction: Score | None = None
    intuition: Score | None = None
    dodge: Score | None = None
    extra_initiative: Extra | None = None
    edge: Score | None = None
    spellcasting: Score | None = None
    counterspelling: Score | None = None
    extra_drain: Extra | None = None
    lacks_heal: bool | None = None

    @cached_property
    def stun_bonus(self) -> int:
        return half(self.willpower) + (self.extra_stun or 0)

    @cached_property
    def physical_bonus(self) -> int:
        attribute = max(self.body, self.willpower) if self.grunt else self.body
        return half(attribute) + (self.extra_physical or 0)

    @cached_property
    def overflow(self) -> int:
        return max(0, self.body + (self.extra_overflow or 0))


class Intervals(RuleSet):
    stun: Duration
    physical: Duration


class FightingScores(RuleSet):
    reaction: Score
    intuition: Score
    dodge: Score


class Bursts(RuleSet):
    short: Positive
    long: Positive
    full: Positive


class Cover(RuleSet):
    partial: Score
    good: Score


class Rules(RuleSet):
    words: ClassVar[tuple[Word, ...]] = (
        Word("stun|étourdissant"),
        Word("physical|physique"),
        Word("reaction|réaction"),
        Word("intuition|intuition"),
        Word("dodge|esquive"),
        Word("short|courte"),
        Word("long|longue"),
        Word("full|complète"),
        Word("partial|partiel"),
        Word("good|bon"),
    )

    ordinary: Sheet
    armour_temporary: bool
    armour_track: Literal["physical", "stun"]
    blunt_temporary: Literal["on", "bone-lacing", "off"]
    cold_temporary: bool
    fatigue_temporary: bool
    drain_temporary: bool
    drain_resist: Literal["normal-first", "temporary-first"]
    drain_minimum: Literal["temporary", "normal"]
    drain_full_force: bool
    temporary_kills: bool
    recovery_order: Literal["stun-first", "temporary-first"]
    temporary_recovery: Intervals
    normal_recovery: Intervals
    wounds_slow_recovery: bool
    monitor_base: Positive
    grunts_die: bool
    penalty_step: Positive
    hit_from: Annotated[int, Meta(ge=2, le=6)]
    turn: Duration
    death: Literal["above-body", "at-body"]
    bleeding: Literal["body-turns", "every-turn"]
    stabilise_threshold: Score
    stabilise_retry: Score
    first_aid_threshold: Score
    first_aid_window: Duration
    glitch_damage: Dice
    heal_drain: bool
    fighting_scores: FightingScores
    repeated_defence: Score
    bursts: Bursts
    cover: Cover
    edge_lifts_force: bool
    heal_drain_from: Literal["wounds", "healed"]
    heal_drain_modifier: Extra


def score(rules: Rules, sheet: Sheet, name: str) -> int:
    """The sheet's score, or the assumed one if it gives none."""
    given: int | None = getattr(sheet, name)
    return getattr(rules.fighting_scores, name) if given is None else given


class Boxes(NamedTuple):
    """Boxes by kind, worst first. Here `physical_temp` leaves out those that cold left."""

    physical: int = 0
    cold: int = 0
    physical_temp: int = 0
    stun: int = 0
    stun_temp: int = 0


class Recovery(Frozen):
    """`seconds` of rest towards a test on one kind of box; after a glitch, the hits `held` back."""

    kind: str
    seconds: int = 0
    held: int | None = None


class Runner(Frozen):
    """The physical counts include overflow, and `cold` is a part of `physical_temp`. A grunt's
    `stun` and `physical` share one monitor.

    `past_aid` and `past_magic` are the boxes that first aid and the Heal spell can no longer
    treat. `wound_age` runs while first aid has something to treat, and `bled` while dying.
    `nursed` says that Medicine has been tried since the latest wound. `breather` is the seconds
    left of a turn that is spent resting, and `defences` those rolled since they last acted.
    `defended_late` says that these came after their go of this turn, and so count in the next.
    `full_defence` is `OWED` until the go that it costs has passed, then `PAID` until their next.
    """

    sheet: Sheet
    stun: int = 0
    stun_temp: int = 0
    physical: int = 0
    physical_temp: int = 0
    dead: bool = False
    stabilised: bool = False
    bled: int = 0
    attempts: int = 0
    cold: int = 0
    past_aid: Boxes | None = None
    past_magic: Boxes | None = None
    wound_age: int = 0
    recovery: Recovery | None = None
    medicine_dice: int = 0
    nursed: bool = False
    breather: int = 0
    defences: int = 0
    gm_effects: tuple[Effect, ...] = ()
    defended_late: bool = False
    full_defence: int = 0

    @property
    def marked(self) -> int:
        return self.stun + self.stun_temp + self.physical + self.physical_temp

    @property
    def boxes(self) -> Boxes:
        warm = self.physical_temp - self.cold
        # Twice as quick as calling the class, and the odds ask this of every state.
        return tuple.__new__(Boxes, (self.physical, self.cold, warm, self.stun, self.stun_temp))


Ctx = Context[Runner, Rules]
