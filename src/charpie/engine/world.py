"""A campaign at one moment. It is never changed in place: a line makes a new one."""

from typing import Any, Generic, TypeVar

from msgspec import Struct

from charpie.engine.context import Deeds
from charpie.engine.frozen import Frozen
from charpie.engine.game import Game
from charpie.engine.rulings import Rulings
from charpie.engine.supplies import NO_PACK, Pack
from charpie.engine.weapons import Weapon

S = TypeVar("S")


class Character(Frozen, Generic[S]):
    """`state` is the game's; `assumed` names the scores that nobody gave."""

    name: str
    state: S
    npc: bool = False
    hidden: bool = False
    gender: str = "m"
    notes: tuple[str, ...] = ()
    assumed: tuple[str, ...] = ()
    offstage: bool = False
    # Whether they have been offstage ever since they were added.
    unmet: bool = False
    groups: tuple[str, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    # The name of the weapon last used or given.
    in_hand: str = ""
    pack: Pack = NO_PACK

    @property
    def unseen(self) -> bool:
        """Whether players are shown nothing of them."""
        return self.hidden or self.offstage

    @property
    def weapon(self) -> Weapon | None:
        """The one in hand, or else the last that they were given."""
        held = [weapon for weapon in self.weapons if weapon.name == self.in_hand] or self.weapons
        return held[-1] if held else None


class Away(Frozen):
    """A combatant gone offstage. By ticks, their next go is `due` that far into the fight."""

    who: int
    initiative: int | None
    roll: int | None
    due: int = 0


class Fight(Frozen):
    """`order` holds (character, initiative); `acting` is whose go it is, or 0."""

    order: tuple[tuple[int, int], ...]
    acting: int = 0
    turn: int = 1
    pass_number: int = 1
    # Whether this turn has had a `next`. Until then the marker is on whoever is first.
    begun: bool = False
    # Who has had their go in this pass.
    gone: tuple[int, ...] = ()
    # What each has done in this turn; in a fight by ticks, since their last go.
    deeds: Deeds = ()
    last_actor: int = 0
    # The seconds of this turn that have passed.
    elapsed: int = 0
    # (character, roll) for those who took the game's own initiative.
    rolled: tuple[tuple[int, int], ...] = ()
    # Until the first turn ends.
    surprised: tuple[int, ...] = ()
    # Those for whom one roll serves.
    squads: tuple[tuple[int, ...], ...] = ()
    away: tuple[Away, ...] = ()
    # In a fight by ticks: (character, seconds until their go), and (character, attack's Speed).
    waits: tuple[tuple[int, int], ...] = ()
    speeds: tuple[tuple[int, int], ...] = ()
    # The marker and the pass as players last saw them.
    seen: tuple[int, int] = (0, 1)
    # In a fight by ticks: the clock and the turn that players keep while someone hidden acts.
    seen_time: tuple[int, int] | None = None
    # The ticks by which hidden combatants come before all others. They take no time.
    head_start: int = 0
    # Those who have no initiative yet. Their 0 in `order` only places them.
    unranked: tuple[int, ...] = ()

    @property
    def ids(self) -> list[int]:
        return [who for who, _ in self.order]

    @property
    def initiatives(self) -> dict[int, int]:
        unranked = set(self.unranked)
        return {who: rank for who, rank in self.order if who not in unranked}


class Setting(Frozen):
    """What is true of the whole table. `start` is the time of day, in seconds, at clock 0."""

    game: str
    clock: int = 0
    start: int = 8 * 3_600
    manual: bool = False
    fight: Fight | None = None

    @property
    def seen_clock(self) -> int | None:
        """The players' clock, while it is held back for a hidden combatant."""
        return self.fight.seen_time[0] if self.fight and self.fight.seen_time else None


class World(Struct, frozen=True, eq=False):
    game: Game[Any, Any]
    setting: Setting
    rulings: Rulings
    rules: Any
    characters: dict[int, Character[Any]]

    @staticmethod
    def new(game: Game[Any, Any]) -> "World":
        rulings = game.rulebook.defaults
        return World(game, Setting(game.name), rulings, game.rulebook.resolve(rulings), {})
