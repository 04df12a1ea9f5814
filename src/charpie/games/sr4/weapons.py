"""What `arm` takes: guns, blades, grenades and combat spells, and the options that fit each."""

from functools import cached_property

from charpie.engine import Frozen, Refusal, Spelt, params, spelt
from charpie.games.sr4.attacks import HARM_OPTIONS, Harm, harm_of
from charpie.games.sr4.state import Rules

MOST_DICE = HIGHEST_DV = 100
MODES = ("SS|CC", "SA|SA", "BF|TR", "FA|TA")
BURSTS = ("short|courte|court", "long|longue", "full|complète|totale|auto")
# The modes that can fire each burst; `None` is a single shot.
_MODES_FOR = {None: {"SS", "SA"}, "short": {"BF", "FA"}, "long": {"FA"}, "full": {"FA"}}
_OF_A_GUN = ("modes", "rc", "heavy", "shotgun")
_OF_A_SPELL = ("drain", "mana", "area")

PARAMS = (
    params.integer("pool|réserve", 0, MOST_DICE, default=None),
    params.integer("dv|vd", 0, HIGHEST_DV, default=None),
    *HARM_OPTIONS,
    params.flag("melee|mêlée|corps-à-corps"),
    params.choices("modes|modes|mode", MODES, default=""),
    params.integer("rc|compensation|cr", default=0),
    params.flag("heavy|lourde|lourd"),
    params.flag("shotgun|shotgun|fusil-à-pompe"),
    params.flag("thrown|de-jet|lancée"),
    params.integer("blast|souffle", default=None),
    params.choice("spell|sort", ("direct|direct", "indirect|indirect"), default=None),
    params.integer("drain|drain", -20, 20, default=0),
    params.flag("mana|mana"),
    params.flag("area|zone|de-zone"),
)


class Weapon(Frozen, dict=True):
    """`pool` is its bearer's dice with it, before wounds. `rc` is its recoil compensation, and
    `blast` the DV that it loses for each metre."""

    name: str
    pool: int | None
    dv: int | None
    kind: str
    ap: int
    impact: bool
    half_armour: bool
    blunt: bool
    bone_lacing: bool
    melee: bool
    modes: str
    rc: int
    heavy: bool
    shotgun: bool
    thrown: bool
    blast: int | None
    spell: str | None
    drain: int
    mana: bool
    area: bool

    @property
    def explodes(self) -> bool:
        return self.blast is not None

    @cached_property
    def harm(self) -> Harm:
        return harm_of(
            kind=self.kind,
            ap=self.ap,
            impact=self.impact or self.melee or self.thrown or self.explodes,
            half_armour=self.half_armour or bool(self.spell),
            blunt=self.blunt,
            bone_lacing=self.bone_lacing,
        )

    @cached_property
    def bursts(self) -> tuple[str | None, ...]:
        """The ways in which it fires, from the fewest rounds to the most."""
        modes = set(self.modes.split(",")) if self.modes else {"SA"}
        return tuple(burst for burst, able in _MODES_FOR.items() if able & modes)

    @cached_property
    def options(self) -> frozenset[str]:
        """The options of `attack` that mean something with it."""
        if self.explodes:
            return frozenset({"distances", "surprised"})
        keys = {"modifier", "edge", "surprised", "defence", "defence_edge"}
        if self.spell:
            keys |= {"force", "counterspelling"}
        if self.spell != "direct":
            keys |= {"full_defence"} if self.melee else {"full_defence", "cover"}
        if any(self.bursts):
            keys |= {"burst", "wide"}
        return frozenset(keys)


def rounds_of(rules: Rules, burst: str | None) -> int:
    return getattr(rules.bursts, burst) if burst else 1


def check(weapon: Weapon) -> None:
    words = {param.key: spelt(param.word) for param in PARAMS}
    needed: tuple[str, ...] = ()
    if weapon.spell:
        kind = weapon.spell
        unfit = ["dv", *_OF_A_GUN, "thrown", "blast", "blunt", "bone_lacing"]
        unfit += ["ap", "impact", "half_armour"] if weapon.spell == "direct" else ["mana"]
    elif weapon.explodes:
        kind, needed, unfit = "blast", ("dv",), ["rc", "heavy", "shotgun", "melee", *_OF_A_SPELL]
    else:
        kind, needed = "melee" if weapon.melee else "gun", ("pool", "dv")
        unfit = [*_OF_A_SPELL, *((*_OF_A_GUN, "thrown") if weapon.melee else ())]
    for key in needed:
        if getattr(weapon, key) is None:
            raise Refusal("missing-value", verb=Spelt("arm", "armer"), name=words[key])
    for key in unfit:
        if getattr(weapon, key) or (key == "blast" and weapon.explodes):
            raise Refusal("figure-does-not-fit", name=words[key], kind=kind)
