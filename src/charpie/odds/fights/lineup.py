"""Who fights whom in a forecast, under what orders, and how those fights end."""

from collections.abc import Sequence
from enum import IntEnum, StrEnum
from typing import Any, NamedTuple

from numpy.typing import NDArray

from charpie.engine.frozen import Frozen
from charpie.engine.game import Game
from charpie.engine.world import Character


class Aim(StrEnum):
    """How a fighter picks a target among the foes who stand and have the highest priority."""

    OPPOSITE = "opposite"  # the one at their own place in the other list, or the next
    PAIRS = "pairs"  # the same, with both lists shuffled
    FOCUS = "focus"  # the most hurt


class Orders(Frozen):
    """A weapon and ways to prefer, by name, and the most `passes` in which to attack."""

    weapon: str = ""
    attack: str = ""
    defence: str = ""
    passes: int = 0


class Fighter(Frozen):
    """`who` is the character's id, which copies share. Foes go for the highest `priority`."""

    who: int
    character: Character[Any]
    orders: Orders = Orders()
    surprised: bool = False
    priority: int = 0

    @property
    def kind(self) -> tuple[object, ...]:
        """Equal for those who differ only in name."""
        each = self.character
        return each.state, each.weapons, each.weapon, each.pack, self.orders, self.surprised


class Side(Frozen):
    """It gives up once `morale` percent of it is out."""

    fighters: tuple[Fighter, ...]
    aim: Aim = Aim.PAIRS
    morale: int = 100

    @property
    def fewest(self) -> int:
        """How many must stand for it to fight on."""
        size = len(self.fighters)
        return size + 1 + size * self.morale // -100


class Lineup(Frozen):
    """After `turns`, a fight is undecided. It begins with `distance` metres between the sides."""

    sides: tuple[Side, Side]
    turns: int
    distance: float = 0

    @property
    def fighters(self) -> tuple[Fighter, ...]:
        return self.sides[0].fighters + self.sides[1].fighters

    def places(self, side: int) -> range:
        """Those of a side among the `fighters`."""
        first = len(self.sides[0].fighters)
        return range(first, first + len(self.sides[1].fighters)) if side else range(first)


class Winner(IntEnum):
    """The sum of 1 if the second side is beaten, and 2 if the first is."""

    UNDECIDED = 0
    FIRST = 1
    SECOND = 2
    DRAW = 3


class Ends(NamedTuple):
    """Some fights: for each its winner, its last turn, and its chance if they were enumerated.

    `numbers[fight, place]` is a fighter's last state among `states`. It may still lack the last
    `lags[fight, place]` seconds, in which none of its timers runs out.
    """

    winners: NDArray[Any]
    turns: NDArray[Any]
    states: Sequence[Any]
    numbers: NDArray[Any]
    lags: NDArray[Any] | None = None
    chances: NDArray[Any] | None = None

    def part(self, fights: slice) -> "Ends":
        """Of sampled fights."""
        lags = None if self.lags is None else self.lags[fights]
        return Ends(
            self.winners[fights], self.turns[fights], self.states, self.numbers[fights], lags
        )


def how_hurt(game: Game[Any, Any], rules: Any, state: Any) -> int:
    """Ranks the targets of `Aim.FOCUS`: by how they look, then by their wounds."""
    return game.hurt(rules, state) << 12 | min(int(game.wounds(rules, state)), 4_095)
