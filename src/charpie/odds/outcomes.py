"""What enumeration and sampling have in common, so that a question is written once for both."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from charpie.engine.events import Refusal
from charpie.engine.game import Game
from charpie.odds.budget import Budget
from charpie.play.game_context import GameContext
from charpie.play.time.ageing import due_in, feels_turns

T = TypeVar("T")
Ctx = GameContext
# Values with their chances. A value may come more than once.
Outcomes = Sequence[tuple[T, float]]
# Each character's outcomes, independent of the others'.
Spreads = dict[int, Outcomes[Any]]
# One way for a step to go, with what it returned or the `Refusal` that undid it, and its chance.
Branch = tuple[tuple[Spreads, Any], float]


class Columns(Sequence[tuple[Any, float]]):
    """Outcomes as two lists, for the hottest path: the chances are shared, and no pair is made."""

    __slots__ = ("chances", "values")

    def __init__(self, values: Sequence[Any], chances: Sequence[float]) -> None:
        self.values, self.chances = values, chances

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, place: Any) -> Any:
        return self.values[place], self.chances[place]

    def __iter__(self) -> Iterator[tuple[Any, float]]:
        return zip(self.values, self.chances, strict=True)


class ChanceContext(GameContext):
    """A context that gives outcomes: all of them, or one drawn at random with a chance of 1."""

    # How many random draws it has made.
    draws = 0

    def __init__(self, game: Game[Any, Any], rules: Any, budget: Budget) -> None:
        self.game = game
        self.rules = rules
        self.budget = budget
        self.fighting = self.anyway = False

    def set_mode(self, *, fighting: bool, anyway: bool) -> None:
        self.fighting, self.anyway = fighting, anyway

    @abstractmethod
    def outcomes(self, rule: Callable[..., T], /, *args: Any) -> Outcomes[T]:
        """The results of a stage, or of a rule that changes one state, with their chances."""

    @abstractmethod
    def branches(self, run: Callable[[Ctx], Any], states: Mapping[int, Any]) -> list[Branch]:
        """The ways a step can go on these characters. Where it is refused, nothing changes."""

    @abstractmethod
    def attempt(self, run: Callable[[Ctx], Any]) -> Any:
        """Run a step, and return what it does, or the `Refusal` that undid it."""

    def due(self, state: Any, rest: Hashable) -> int | None:
        return due_in(self.game, self.rules, state, rest, self.fighting)

    def feels_turns(self, state: Any) -> bool:
        return feels_turns(self.game, self.rules, state)


def certain(states: Mapping[int, Any]) -> Spreads:
    return {who: ((state, 1.0),) for who, state in states.items()}


def merged(outcomes: Iterable[tuple[T, float]]) -> dict[T, float]:
    chances: dict[T, float] = {}
    for value, chance in outcomes:
        chances[value] = chances.get(value, 0.0) + chance
    return chances


def mixed(
    outcomes: Iterable[tuple[Any, float]], then: Callable[[Any], Iterable[tuple[T, float]]]
) -> dict[T, float]:
    """The chance of each final value, where `then` gives the outcomes that follow each value."""
    chances: dict[T, float] = {}
    for value, chance in outcomes:
        for after, share in then(value):
            chances[after] = chances.get(after, 0.0) + chance * share
    return chances


def bare(refusal: Refusal) -> Refusal:
    """The refusal without its traceback, which would keep a whole run in memory."""
    return refusal.with_traceback(None)
