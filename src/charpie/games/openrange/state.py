"""A character's boxes and timers, and the penalties that follow from them."""

from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from typing import TypeVar

from msgspec.structs import astuple

from charpie.engine import Beat, Context, Effect, Frozen, Status, Terms, effect_terms, terms
from charpie.games.openrange.rules import Rules, Sheet

F = TypeVar("F", bound=Frozen)
# These end a character, and are the only ones that an Inspiration can avert.
ENDING_RUPTURES = ("horror", "principles")
UNDECIDED = "undecided"


class Level(IntEnum):
    """The worst row with a ticked box. Tables by row are indexed by `level - 1`."""

    NONE = 0
    SONNE = 1
    BLESSE = 2
    HANDICAPE = 3
    HS = 4


_LEVELS = tuple(Level)


class Exposure(Frozen):
    """A toxin that will act in `left` seconds, and that only the GM knows of.

    `exploits` are those of a Test that was passed; `lasts` is the GM's pick, if any. `earlier`
    doses were in the body already. A toxin that acts slowly has `owed` damage left to deal, over
    `agony` seconds. An `overdose` awaits the GM's word, which may make it `lethal` or a `fit`.
    One that `has_acted` will come back, and a healer can tell what it is.
    """

    toxin: str
    left: int
    delay: int
    doses: int = 1
    resisted: bool = False
    exploits: int = 0
    lethal: bool = False
    lasts: int = 0
    earlier: int = 0
    owed: int = 0
    agony: int = 0
    overdose: bool = False
    fit: bool = False
    has_acted: bool = False

    @property
    def in_body(self) -> int:
        return self.doses + self.earlier


class Influence(Frozen):
    """A toxin that is acting, for `left` seconds more."""

    toxin: str
    left: int
    doses: int = 1
    state: str = ""
    penalty: int = 0
    social_penalty: int = 0
    overdose: bool = False


class Contact(Frozen):
    """With a corrosive or with the cold; `seconds` since it last hurt."""

    armoured: bool = False
    seconds: int = 0


class Doses(Frozen):
    """Of one remedy; `boxes` are those that Exploits added to a coup de fouet."""

    remedy: str
    boxes: int = 0
    count: int = 1


class Task(Frozen):
    """Work that was rolled, and lasts until a beat ends. One that failed only takes the time.

    An Épisode's work also ends with its days, of which `seconds` have passed.
    """

    procedure: str
    ends: Beat
    succeeded: bool = False
    subject: str = ""
    exploits: int = 0
    boxes: int = 0
    seconds: int = 0


class Hero(Frozen):
    sheet: Sheet
    damage: int = 0
    fainted: bool = False
    dead: bool = False
    finished: bool = False  # beyond the help of an Inspiration
    used: int = 0
    sacrificed: int = 0
    lost_physique: int = 0
    lost_mental: int = 0

    # The present wound.
    bleeding: int = 0  # seconds into the Séquence
    mending: int = 0  # seconds into the period of healing
    treated: bool = False  # by first aid, Handicapé care or surgery
    respite: int = 0  # seconds left
    had: tuple[str, ...] = ()  # the other procedures and remedies that have worked on it
    retry_in: tuple[tuple[str, int], ...] = ()  # a procedure, and the seconds before its next try

    # Medicine.
    hastened: int = 0
    healing_remedy: bool = False
    prevention: int = 0
    eased: bool = False
    vitalised: bool = False
    last_chances_end: int = 0  # seconds until the count starts again
    brewed: tuple[Doses, ...] = ()  # finished in this line, and not yet among their supplies
    tasks: tuple[Task, ...] = ()

    exposures: tuple[Exposure, ...] = ()
    influences: tuple[Influence, ...] = ()
    corrosive: Contact | None = None
    cold: Contact | None = None

    # Sang-froid.
    shaken: int = 0  # points lost
    strain: int = 0  # losses met with none left
    soothed: bool = False
    comforted: bool = False
    ruptures: tuple[str, ...] = ()
    crisis: str = ""  # "frenzy", "frozen", or `UNDECIDED` until the GM chooses

    last_chances_cover: int = 0  # seconds that the doses in a row cover, in all
    gm_effects: tuple[Effect, ...] = ()

    @property
    def boxes(self) -> int:
        return sum(self.sheet.health)

    @property
    def boxes_left(self) -> int:
        return self.boxes - self.damage

    @property
    def level(self) -> Level:
        return _LEVELS[row_reached(self.sheet.health, self.damage)]

    @property
    def at_hs(self) -> bool:
        rows = self.sheet.health
        return sum(rows) - self.damage < rows[-1]

    @property
    def bleeds(self) -> bool:
        return self.at_hs and not (self.treated or self.respite or self.dead)

    @property
    def conscious(self) -> bool:
        senseless = any(each.state in ("asleep", "lifeless") for each in self.influences)
        return not (self.fainted or self.dead or senseless)

    @property
    def broken(self) -> bool:
        """Out of play until the Rupture is cured or averted."""
        return bool(self.ruptures) and any(kind in ENDING_RUPTURES for kind in self.ruptures)

    @property
    def helpless(self) -> bool:
        stricken = self.fainted or self.broken or self.crisis == "frozen"
        return stricken or (bool(self.influences) and any(each.state for each in self.influences))

    @property
    def status(self) -> Status:
        if self.dead:
            return Status.DEAD
        if self.bleeds:
            return Status.DYING
        return Status.DOWN if self.helpless else Status.UP

    @property
    def inspirations(self) -> int:
        return max(0, self.sheet.inspirations - self.used - self.sacrificed)

    @property
    def sangfroid(self) -> int:
        return sum(self.sheet.sangfroid) - self.shaken

    @property
    def nerves(self) -> int:
        """The worst row of Sang-froid with a point lost: 1 is Stressé, 4 Paniqué."""
        return row_reached(self.sheet.sangfroid, self.shaken)

    def lost(self, sphere: str) -> int:
        return self.lost_physique if sphere == "physique" else self.lost_mental

    def sphere(self, name: str) -> int:
        """As the séquelles have left it."""
        score = self.sheet.physique if name == "physique" else self.sheet.mental
        return max(0, score - self.lost(name))


Ctx = Context[Hero, Rules]


@lru_cache(1_000)
def row_reached(rows: tuple[int, ...], ticked: int) -> int:
    """From 1, or 0 with nothing ticked. A full row does not reach the next."""
    for reached, length in enumerate(rows):
        if ticked <= 0:
            return reached
        ticked -= length
    return len(rows)


def in_order(items: Iterable[F]) -> tuple[F, ...]:
    """Sorted, so that equal situations compare equal however they came about."""
    return tuple(sorted(items, key=astuple))


def exhausted(rules: Rules, hero: Hero) -> bool:
    return hero.sangfroid < 0 or (hero.sangfroid == 0 and rules.exhausted_at_zero)


def wound_penalty(rules: Rules, hero: Hero) -> int:
    if not hero.damage:
        return 0
    row = hero.level - 1
    if hero.eased or hero.vitalised:
        return max(rules.wound_penalty[row], rules.eased_penalty[row])
    return rules.wound_penalty[row]


def nerves_penalty(rules: Rules, hero: Hero) -> int:
    return rules.sangfroid_penalty[hero.nerves - 1] if hero.shaken else 0


def drug_penalty(hero: Hero, social: bool = False) -> int:
    """Different drugs add up; two takings of the same one do not."""
    worst: dict[str, int] = {}
    for each in hero.influences:
        penalty = (each.social_penalty if social else 0) or each.penalty
        worst[each.toxin] = min(worst.get(each.toxin, 0), penalty)
    return sum(worst.values())


def general_penalties(rules: Rules, hero: Hero, social: bool = False) -> Terms:
    exhaustion = rules.exhausted_penalty if exhausted(rules, hero) else 0
    return terms(exhaustion=exhaustion, drugs=drug_penalty(hero, social)) + effect_terms(hero)


def penalties(rules: Rules, hero: Hero, sphere: str, social: bool = False) -> Terms:
    """All that weighs on a Test of this Sphère."""
    if sphere == "physique":
        own = terms(wounds=wound_penalty(rules, hero))
    else:
        own = terms(sangfroid=nerves_penalty(rules, hero))
    return own + general_penalties(rules, hero, social)
