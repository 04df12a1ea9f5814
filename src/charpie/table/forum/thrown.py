"""Offering the dice that a forum's roller threw to the rolls that a line needs."""

import re
from collections.abc import Iterable, Mapping

from charpie.dice.rolls import Answer
from charpie.engine.text.words import fold
from charpie.exchange.forum_text import Throw
from charpie.play.dice_source import Ask

_PLAIN_DICE = re.compile(r"(\d*)d(\d+)(?![\d!])")


class Thrown:
    """The throws that no roll has taken yet, in the order of the post.

    `players` are the player characters, by name: the dice of one never go to another's roll.
    """

    def __init__(self, throws: Iterable[Throw], players: Mapping[str, int]) -> None:
        self.left = list(throws)
        self._players = {fold(name): who for name, who in players.items()}

    def has_dice_of(self, who: int) -> bool:
        return any(self._players.get(fold(each.member)) == who for each in self.left)

    def take(self, ask: Ask) -> Answer | None:
        """The first dice that can be those of a roll. A handful is never split between pools."""
        found = _PLAIN_DICE.match(ask.dice)
        if found is None or ask.secret:
            return None
        count, sides = int(found[1] or 1), int(found[2])
        fitting = [each for each in self.left if _can_be(each, sides)]
        if (who := ask.who) in self._players.values():
            fitting = [each for each in fitting if self._players.get(fold(each.member), who) == who]
        singles = [each for each in fitting if len(each.faces) == 1]
        if count == 1:
            taken = fitting[:1]
        else:
            taken = [each for each in fitting if len(each.faces) == count][:1] or singles[:count]
        faces = [face for each in taken for face in each.faces][:count]
        if len(faces) < count:
            return None
        for each in taken:
            at, rest = self.left.index(each), each.faces[count:]
            self.left[at : at + 1] = [each._replace(faces=rest)] if rest else []
        return Answer(None, tuple(faces))


def _can_be(throw: Throw, sides: int) -> bool:
    return throw.sides in (None, sides) and all(1 <= face <= sides for face in throw.faces)
