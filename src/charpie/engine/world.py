"""A campaign at one moment. It is never changed in place: a line makes a new one."""

from typing import Any, Generic, TypeVar

from msgspec import Struct

from charpie.engine.frozen import Frozen
from charpie.engine.game import Game
from charpie.engine.rulings import Rulings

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


class Fight(Frozen):
    """`order` holds (character, initiative); `acting` is 0 when nobody can."""

    order: tuple[tuple[int, int], ...]
    acting: int = 0
    turn: int = 1
    pass_number: int = 1


class Setting(Frozen):
    """What is true of the whole table. `start` is the time of day, in seconds, at clock 0."""

    game: str
    clock: int = 0
    start: int = 8 * 3_600
    manual: bool = False
    fight: Fight | None = None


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
