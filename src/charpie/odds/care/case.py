"""A patient under care: who they are, and the situations through which they go."""

from collections.abc import Callable, Mapping
from enum import IntEnum
from typing import Any, NamedTuple

from msgspec import Struct

from charpie.engine.care import KNOWN
from charpie.engine.supplies import Pack, grade_of
from charpie.engine.world import World
from charpie.play.packs import pack_of


class Patient(Struct, frozen=True):
    """`who`, perhaps with a healer `by`; the options of `rest` and of `care`, as typed."""

    who: int
    by: int = 0
    rest: Mapping[str, Any] = {}
    care: Mapping[str, Any] = {}

    @property
    def has_other_healer(self) -> bool:
        return self.by not in (0, self.who)

    @property
    def people(self) -> tuple[int, ...]:
        return (self.who, self.by) if self.has_other_healer else (self.who,)

    @property
    def conditions(self) -> dict[str, Any]:
        """The game's own options of care."""
        return {key: value for key, value in self.care.items() if key != KNOWN.key}


class Case(NamedTuple):
    """The states of a patient and of their healer, who is `None` if there is no other.

    The healer is `busy` for so many seconds more. `packs` has the supplies of each of the two,
    or is empty if neither counts any.
    """

    patient: Any
    healer: Any = None
    fighting: bool = False
    busy: int = 0
    packs: tuple[Pack, ...] = ()

    def alone(self) -> "Case":
        return Case(self.patient, None, self.fighting, 0, self.packs[:1])


class Ending(IntEnum):
    NONE = 0
    DEAD = 1
    FIT = 2


# A case that may follow, the seconds that it takes to come, and its chance.
Transition = tuple[Case, int, float]


def case_of(world: World, patient: Patient, state_of: Callable[[int], Any] | None = None) -> Case:
    """The case now. `state_of` gives states and packs in place of the world's."""

    def stored(who: int) -> Any:
        return world.characters[who].state if who > 0 else pack_of(world, -who)

    state_of, simplifier, healer = state_of or stored, world.game.simplifier, None
    if patient.has_other_healer:
        healer = simplifier.healer(world.rules, state_of(patient.by))
    packs = tuple([supplies_of(world, state_of(-who)) for who in patient.people])
    state, fighting = simplifier.essence(state_of(patient.who)), world.setting.fight is not None
    return Case(state, healer, fighting, 0, packs if any(packs) else ())


def supplies_of(world: World, pack: Pack) -> Pack:
    """Only what the game's actions can spend."""
    names = {kind.name for kind in world.game.supplies}
    kept = tuple([each for each in pack.supplies if grade_of(each.name)[0] in names])
    return Pack(kept, midnight=pack.midnight * any(each.refill == "day" for each in kept))


def run_out(
    patient: Patient, before: tuple[Pack, ...], after: tuple[Pack, ...]
) -> list[tuple[int, str]]:
    """The supplies of which some were left before and none after, each with its owner."""
    return [
        (who, supply.name)
        for who, old, new in zip(patient.people, before, after, strict=False)
        for supply in old.supplies
        if supply.count and not new.count(supply.name)
    ]
