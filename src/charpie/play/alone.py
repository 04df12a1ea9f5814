"""Contexts that hold one character, for running a rule on a bare state."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any, Self, TypeVar, TypeVarTuple

from charpie.dice import Dice, Roll
from charpie.engine.events import Arg
from charpie.engine.game import Game
from charpie.play.game_context import GameContext, Passage

T = TypeVar("T")
Args = TypeVarTuple("Args")


class Alone(GameContext):
    def __init__(self, game: Game[Any, Any], rules: Any, state: Any, *, fighting: bool) -> None:
        self.game, self.rules, self.state = game, rules, state
        self.fighting, self.anyway, self.subject = fighting, False, 1

    def __getitem__(self, who: int) -> Any:
        return self.state

    def __setitem__(self, who: int, state: Any) -> None:
        self.state = state

    def everyone(self) -> Iterable[int]:
        return (self.subject,)

    def pass_time(self, passage: Passage, rests: Mapping[int, Hashable]) -> int:
        raise TypeError("a rule lets no time pass")


class Probe(Alone):
    """Tries a rule out: every die shows its lowest face, or with `high` its highest."""

    high = False
    rolled = rolled_or_spoke = False

    def roll(self, roll: Roll[T], purpose: str, *, by: int = 0, secret: bool = False) -> T:
        self.rolled = self.rolled_or_spoke = True
        return roll.outcomes()[-self.high][0]

    def say(self, id: str, /, **args: Arg) -> None:
        self.rolled_or_spoke = True

    tell = explain = say


class Within(Alone):
    """Lets a rule on a state run an action on that state, with another context's dice and voice."""

    def __init__(self, outer: GameContext, state: Any) -> None:
        super().__init__(outer.game, outer.rules, state, fighting=outer.fighting)
        self._outer, self.explaining, self.subject = outer, outer.explaining, outer.subject or 1

    def stage(self, rule: Callable[[Self, *Args], T], /, *args: *Args) -> T:
        any_context: Any = rule
        staged: T = self._outer.stage(any_context, *args)
        return staged

    def roll(self, roll: Roll[T], purpose: str, *, by: int = 0, secret: bool = False) -> T:
        return self._outer.roll(roll, purpose, by=by, secret=secret)

    def amount(self, dice: Dice, purpose: str, *, by: int = 0, secret: bool = False) -> int:
        return self._outer.amount(dice, purpose, by=by, secret=secret)

    def say(self, id: str, /, **args: Arg) -> None:
        self._outer.say(id, **args)

    def tell(self, id: str, /, **args: Arg) -> None:
        self._outer.tell(id, **args)

    def explain(self, id: str, /, **args: Arg) -> None:
        self._outer.explain(id, **args)
