"""A stand-in for a state, which shows what an action reads of it.

The action then does the same to every state that gives the same readings.
"""

from collections.abc import Callable, Hashable
from functools import partial
from operator import attrgetter
from types import FunctionType
from typing import Any, NoReturn

from charpie.engine.shortcuts import SPLITS, STAND_INS
from charpie.odds.outcomes import Columns

Rule = Callable[..., Any]
# A field or a property; or a function of the rules and the state, with its other arguments.
Read = str | tuple[Callable[..., Any], tuple[Any, ...]]


class UnwatchableError(Exception):
    """The action does more with a state than read parts of it."""


def value_of(read: Read, rules: Any, state: Any) -> Any:
    return getattr(state, read) if isinstance(read, str) else read[0](rules, state, *read[1])


def _method(rules: Any, state: Any, name: str, args: tuple[Any, ...], *options: Any) -> Any:
    return getattr(state, name)(*args, **dict(options))


def _call(answer: Callable[[Read], Any], name: str, /, *args: Any, **options: Any) -> Any:
    return answer((_method, (name, args, *options.items())))


class Watched:
    """Stands for a value of the type `kind`. `answer` notes each read, and gives its value."""

    __slots__ = ("_answer", "_kind")

    def __init__(self, kind: type, answer: Callable[[Read], Any]) -> None:
        self._kind, self._answer = kind, answer

    def __getattr__(self, name: str) -> Any:
        if type(getattr(self._kind, name, None)) is FunctionType:
            return partial(_call, self._answer, name)
        return self._answer(name)

    def read_by(self, helper: Callable[..., Any], rules: Any, args: tuple[Any, ...]) -> Any:
        return self._answer((helper, args))

    def _refuse(self, *args: object) -> NoReturn:
        raise UnwatchableError

    __hash__ = __eq__ = _refuse


class Target(Watched):
    """For the exact odds: it notes the reads, and the blows with which the action ends."""

    __slots__ = ("_blows", "_reads")

    def __init__(self, rules: Any, state: Any) -> None:
        self._reads: dict[Read, None] = {"__class__": None, "sheet": None}
        self._blows: tuple[Rule, Columns] | None = None

        def answer(read: Read) -> Any:
            if self._blows:
                raise UnwatchableError
            self._reads[read] = None
            return value_of(read, rules, state)

        super().__init__(type(state), answer)


def strike(target: Target, rule: Rule, blows: Columns) -> None:
    """What `change_by` does to it."""
    if target._blows or rule not in SPLITS:
        raise UnwatchableError
    target._blows = rule, blows


def seen(target: Target, rules: Any) -> tuple[Callable[[Any], Hashable], Rule, Columns]:
    """What gives a state's readings, and the rule and the blows with which the action ended."""
    if not target._blows:
        raise UnwatchableError
    fields = attrgetter(*[read for read in target._reads if isinstance(read, str)])
    others = [read for read in target._reads if not isinstance(read, str)]

    def readings(state: Any) -> Hashable:
        return fields(state), *[value_of(read, rules, state) for read in others]

    return readings if others else fields, *target._blows


STAND_INS.update((Watched, Target))
