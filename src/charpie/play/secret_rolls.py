"""The rolls that players must not know of or throw, at a table that throws real dice."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from charpie.dice import DiceError, Roll
from charpie.dice.rolls import Answer, Uniform
from charpie.engine.world import World
from charpie.play.dice_source import Ask, DiceSource, Paused, Rolled


def is_secret(world: World, ask: Ask) -> bool:
    concerned = [world.characters.get(who) for who in (ask.who, ask.branch) if who]
    return ask.secret or any(each is None or each.unseen for each in concerned)


def would_tell(world: World, asks: list[Ask]) -> bool:
    """Whether waiting for these, after a player's answer, would show that there is a secret.

    The player would get no result, or in a wait no next question.
    """
    secret = [ask for ask in asks if is_secret(world, ask)]
    return len(secret) == len(asks) or any(ask.in_wait for ask in secret)


class Discreet(DiceSource):
    """It rolls what is secret, and asks for the rest.

    A roll that the GM has `typed` stays hers: it is asked for until those dice can give her answer.
    """

    def __init__(
        self,
        world: World,
        uniform: Uniform,
        earlier: Iterable[Rolled],
        typed: Mapping[Ask, Answer | None],
    ) -> None:
        earlier = tuple(earlier)
        super().__init__(uniform, manual=True, earlier=earlier)
        self._world, self._typed = world, typed
        self._automatic = DiceSource(uniform, earlier=earlier)

    def answer(self, ask: Ask, roll: Roll[Any]) -> Rolled:
        if ask in self._typed:
            if (typed := self._typed[ask]) and _can_give(roll, typed):
                return Rolled(ask, typed, True)
            raise Paused([ask])
        if is_secret(self._world, ask):
            return self._automatic.answer(ask, roll)
        return super().answer(ask, roll)


def _can_give(roll: Roll[Any], answer: Answer) -> bool:
    try:
        roll.read(answer)
    except DiceError:
        return False
    return True


class NotTheirDice(Exception):
    """The dice on a seat's line are for the GM to judge."""


class OwnDice(DiceSource):
    """The dice on a seat's line, which go to its own rolls only."""

    def __init__(
        self, world: World, uniform: Uniform, given: Sequence[Answer], owns: Callable[[int], bool]
    ) -> None:
        super().__init__(uniform, given, manual=True)
        self._world, self._owns = world, owns

    def answer(self, ask: Ask, roll: Roll[Any]) -> Rolled:
        if self.left and is_secret(self._world, ask):
            return DiceSource(self._uniform).answer(ask, roll)
        if self.left and ask.who and not self._owns(ask.who):
            raise NotTheirDice
        return super().answer(ask, roll)
