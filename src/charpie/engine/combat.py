"""An optional part of a game: the order of a fight, weapons, and the basic attack."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import Any, Generic, TypeVar

from charpie.engine import limits, params
from charpie.engine.context import Context, Deeds
from charpie.engine.health import Move
from charpie.engine.params import Param

S = TypeVar("S")
R = TypeVar("R")

_PLAIN_ATTACK = Move("attack")
_AMMO = params.integer("ammo|munitions|munition", 0, limits.AMOUNT, default=None)


class Way:
    """A way to use a go, or to meet an attack, which the message `way-NAME` words.

    An attack's `moves` are the lines of one go, each on a foe with `by` added. A defence has one
    move, whose options are added to an attack of the same verb, or none.
    """

    def __init__(self, name: str, *moves: Move) -> None:
        self.name, self.moves = name, moves


class Ticks(ABC, Generic[S, R]):
    """A fight that goes by the second instead of by turns, once initiative has been rolled.

    Players' time stands still while someone hidden acts, so the `run` of the game's timers must
    take negative seconds too.
    """

    @abstractmethod
    def first(self, rules: R, behind: int) -> int:
        """Seconds until the first go of someone whose initiative is so far behind the best."""

    @abstractmethod
    def speed(self, rules: R, weapon: Any) -> int:
        """Seconds that an attack with this weapon takes."""

    @abstractmethod
    def delay(self, rules: R, state: S, speed: int | None) -> int:
        """Seconds, at least 1, from a go to the next; `speed` is its attack's, if it was one."""


class Combat(ABC, Generic[S, R]):
    """What gives a game `arm`, `disarm` and an initiative of its own.

    The game also lists an action `attack`, with the parameters `params.character()` and
    `params.weapon()`. Its rule reads the weapon by `ctx.weapon(by)`.
    """

    # `Frozen`, with a `name` and a field for each of `weapon_params`. An amount is `Dice`.
    weapon_type: type[Any]
    # The options of `arm`, and lines in English that show them.
    weapon_params: tuple[Param, ...]
    examples: tuple[str, ...]
    # Whether a rolled initiative is rolled again for each turn.
    rerolls = False
    # Whether a player's character comes before an NPC who rolled as much.
    heroes_win_ties = False
    ticks: Ticks[S, R] | None = None
    # Whether a turn's deeds have a price, `fatigue`. Whoever has acted then rests only from the
    # next turn.
    tires = False
    # The options of an attack on someone who is surprised.
    surprised: Mapping[str, Any] = MappingProxyType({})

    @cached_property
    def arm_params(self) -> tuple[Param, ...]:
        """With `ammo=`, which every game gets."""
        own = self.weapon_params
        return own if any(param.key == _AMMO.key for param in own) else (*own, _AMMO)

    @property
    def begins_goes(self) -> bool:
        return type(self).begin_go is not Combat.begin_go

    def rounds(self, rules: R, weapon: Any, args: Mapping[str, Any], targets: int) -> int:
        """The rounds that an attack with these options fires, where they are counted."""
        return targets

    def reload_time(self, rules: R, weapon: Any) -> int:
        """In seconds. A weapon that takes any holds one round, unless it is given `ammo=`."""
        return 0

    def is_thrown(self, weapon: Any) -> bool:
        """Whether its `ammo` counts the weapons themselves, so that there is nothing to reload."""
        return False

    def begin_reload(self, ctx: Context[S, R], who: int) -> None:
        """Like an action, it may refuse, and spend their go."""

    def attack_options(self, rules: R, state: S, weapon: Any) -> Mapping[str, Sequence[Any]] | None:
        """The options of `attack` that fit this weapon and its bearer, for a form; `None` for all.

        Each has the values that deserve a tap, in order, where `None` is to leave it out and is
        worded by the message `unsaid-attack-OPTION`. One with `None` alone is shown as it is,
        and one that has none is rarely used.
        """
        return None

    def check_weapon(self, rules: R, weapon: Any) -> None:
        """Raise `Refusal` if its figures contradict one another."""

    @abstractmethod
    def roll_initiative(self, ctx: Context[S, R], state: S) -> int:
        """The game's own initiative, before `initiative_modifier`. A stage: it may roll."""

    def initiative_modifier(self, rules: R, state: S) -> int:
        """What is added to that, and follows the character's state from moment to moment."""
        return 0

    def begin_go(self, ctx: Context[S, R], state: S) -> S:
        """The state as a turn's first pass reaches someone who lives, even if they have no go.

        It may be asked again in the same turn, and must then do nothing. Not in a fight by ticks.
        """
        return state

    def owes_go(self, rules: R, state: S) -> bool:
        """Whether `begin_go` would now play some rule, such as a roll against death."""
        return False

    def spent_go(self, rules: R, state: S) -> str | None:
        """The id of a message that says why the go that has come to them is already spent."""
        return None

    def end_go(self, ctx: Context[S, R], state: S, deeds: Deeds) -> S:
        """The state once `next` has ended their go. `deeds` are theirs in that pass."""
        return state

    def fatigue(self, ctx: Context[S, R], state: S, deeds: Deeds) -> S:
        """With `tires`: the price of their deeds of a turn, after all else that ends it."""
        return state

    # --- What a forecast may choose from, the usual first. It drops what the rules refuse.

    def attacks(self, rules: R, sheet: Any, weapon: Any, distance: float) -> Sequence[Way]:
        """The ways to attack with a weapon, or with none, a foe who is so many metres away."""
        return (Way("attack", _PLAIN_ATTACK),) if weapon else ()

    def defences(self, rules: R, sheet: Any, weapon: Any, against: Any) -> Sequence[Way]:
        """The ways for someone who holds `weapon` to meet an attack with the one `against`."""
        return ()

    def readying(self, rules: R, state: S) -> Move | None:
        """Someone's own move that must come before any attack, such as to get up."""
        return None

    def approach(self, rules: R) -> tuple[Move, float] | None:
        """Where distance counts: someone's own move towards the foe, and the metres it covers."""
        return None

    # --- How a forecast reads a state

    def gravely_wounded(self, rules: R, state: S) -> bool | None:
        """By default, whoever looks badly hurt or does not stand."""
        return None

    def simplify(self, rules: R, state: S) -> S:
        """For speed alone: one state for all those that fare alike, in a fight and after it."""
        return state
