"""A character's hit points and conditions."""

from collections.abc import Iterable

from charpie.dice import Dice, parse_dice
from charpie.engine import Context, Effect, Frozen, Msg, Status, msg, replace
from charpie.games.forum import words
from charpie.games.forum.rules import Condition, Rules, Sheet

FLED, STAYS = "fled", "stays"


class Affliction(Frozen, order=True):
    """One condition on one character.

    `damage` is that of a poison or disease described on the spot, and tells it from another.
    `turns` is what is left, 0 until cured. `burnt` counts the turns that a fire has survived,
    `dread` is the die of a fright, `agile` a Haine that favours Dextérité, and `spared` says that
    this turn's test was passed. With `skips_turn`, its `turns` begin after the one under way,
    in which it acts only if it `owes` that to the one that it renewed.
    A fright's `flight` is `FLED`, `STAYS`, or nothing until that is decided.
    """

    name: str
    damage: str = ""
    turns: int = 0
    burnt: int = 0
    dread: int = 0
    agile: bool = False
    spared: bool = False
    skips_turn: bool = False
    owes: bool = False
    flight: str = ""


class Hero(Frozen):
    """`spells` are the lasting ones that they cast; `lull` is the seconds since the last turn.

    In a fight, `acted` says that they have taken a combat action this turn, and `repaired` that
    it was a repair.
    """

    sheet: Sheet
    pv: int
    afflictions: tuple[Affliction, ...] = ()
    spells: tuple[str, ...] = ()
    lull: int = 0
    dead: bool = False
    acted: bool = False
    repaired: bool = False
    gm_effects: tuple[Effect, ...] = ()

    @property
    def ko(self) -> bool:
        return not self.pv and not self.dead

    @property
    def missing(self) -> int:
        return self.sheet.pv - self.pv

    @property
    def fled(self) -> bool:
        return any(each.flight == FLED for each in self.afflictions)

    @property
    def status(self) -> Status:
        is_out = not self.pv or (self.afflictions and self.fled)
        return Status.DEAD if self.dead else Status.DOWN if is_out else Status.UP

    @property
    def passing(self) -> list[Affliction]:
        """The conditions that end by themselves."""
        return [each for each in self.afflictions if each.turns or each.name == "burning"]

    @property
    def felt(self) -> tuple[Affliction, ...]:
        """The conditions, without a Peur that a Terreur covers for as long as it lasts."""
        if self.has("terror"):
            return tuple(each for each in self.afflictions if each.name != "fear")
        return self.afflictions

    def find(self, name: str, damage: str = "") -> Affliction | None:
        return next((a for a in self.afflictions if (a.name, a.damage) == (name, damage)), None)

    def has(self, name: str) -> bool:
        return any(affliction.name == name for affliction in self.afflictions)

    def bearing(self, new: Affliction) -> "Hero":
        """With this affliction, in place of the same one."""
        old = self.find(new.name, new.damage)
        kept = [affliction for affliction in self.afflictions if affliction is not old]
        return replace(self, afflictions=tuple(sorted([*kept, new])))

    def without(self, gone: Iterable[Affliction]) -> "Hero":
        ended = set(gone)
        kept = tuple(affliction for affliction in self.afflictions if affliction not in ended)
        after = replace(self, afflictions=kept)
        return after if after.passing else replace(after, lull=0)


Ctx = Context[Hero, Rules]


def family(rules: Rules, name: str) -> str:
    """A GM's own poison is also Empoisonné."""
    return rules.conditions[name].like or name


def in_force(rules: Rules, hero: Hero) -> list[tuple[Affliction, Condition]]:
    return [(each, rules.conditions[each.name]) for each in hero.felt if not each.spared]


def cured_by(rules: Rules, hero: Hero, *cures: str | None) -> list[Affliction]:
    forms = rules.conditions
    return [a for a in hero.afflictions if any(cure in forms[a.name].cures for cure in cures)]


def damage_each_turn(rules: Rules, affliction: Affliction) -> Dice | None:
    if affliction.damage:
        return parse_dice(affliction.damage)
    return rules.conditions[affliction.name].damage


def titled(name: str) -> Msg:
    """A condition's name for a reader."""
    return Msg(f"conditions-{name}") if name in words.CONDITIONS else msg("plain", text=name)


def described(affliction: Affliction) -> Msg:
    """Its name, with what tells one poison from another, or what a fright takes."""
    name = titled(affliction.name)
    if affliction.dread:
        return msg("fo-with-dread", condition=name, dread=affliction.dread)
    if affliction.damage:
        return msg("fo-with-damage", condition=name, dice=affliction.damage)
    return name


def with_turns_left(affliction: Affliction) -> Msg:
    name = described(affliction)
    if affliction.skips_turn:
        return msg("fo-for-next-turns", condition=name, turns=affliction.turns)
    return msg("fo-for-turns", condition=name, turns=affliction.turns) if affliction.turns else name


def term(name: str) -> str:
    """A condition's label in a sum."""
    return name if name in words.CONDITIONS else f"={name}"


def element_titled(name: str) -> Msg:
    return Msg(f"fo-element-{name}") if name in words.ELEMENTS else msg("plain", text=name)


def end(ctx: Ctx, hero: Hero, ended: list[Affliction]) -> Hero:
    if not ended:
        return hero
    # Onlookers read this too, and may not know what a fright took.
    conditions = tuple(described(replace(each, dread=0)) for each in ended)
    ctx.tell("fo-ends", conditions=conditions, count=len(ended))
    return hero.without(ended)
