"""Offering the dice that a forum's roller threw to the rolls that a line needs."""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from charpie.dice.rolls import Answer
from charpie.engine.events import Msg, Refusal, msg
from charpie.engine.text.catalog import LANGUAGES
from charpie.engine.text.words import fold
from charpie.exchange.forum_text import Throw
from charpie.play.dice_source import Ask
from charpie.table.service import Table
from charpie.views.view import View

_PLAIN_DICE = re.compile(r"(\d*)d(\d+)(?![\d!])")
# Shorter words, such as "dé" or "de", do not say what a die is for.
_WORD = re.compile(r"[^\W\d]{4,}")


class Line(NamedTuple):
    """What a roll is for: on whom, by whom, and the spellings of the verb."""

    targets: Collection[int]
    by: int | None = None
    verb: Collection[str] = ()


class Thrown:
    """The throws that no roll has taken yet, in the order of the post.

    A roll takes dice that are surely its own. If the only ones that could fit are of doubtful
    sides or owner, the GM is asked, by a refusal.
    """

    def __init__(self, table: Table, throws: Iterable[Throw]) -> None:
        self.left = list(throws)
        self._table = table
        # For each member who is no character, whether they have thrown for NPCs or for players.
        self._for_npcs: dict[str, bool] = {}

    def has_dice_of(self, who: int) -> bool:
        return any(self._owner(each) == who for each in self.left)

    def take(self, line: Line, ask: Ask) -> Answer | None:
        """The first dice that are those of a roll. A handful is never split between pools."""
        found = _PLAIN_DICE.match(ask.dice)
        if found is None or ask.secret:
            return None
        count, sides = int(found[1] or 1), int(found[2])
        fitting = [each for each in self.left if self._may_be(each, ask, sides)]
        doubts = {each: self._doubt(each, ask, line) for each in fitting}
        if taken := _handful([each for each in fitting if not doubts[each]], count):
            for each in taken:
                at, rest = self.left.index(each), each.faces[count:]
                self.left[at : at + 1] = [each._replace(faces=rest)] if rest else []
                if ask.who:
                    self._for_npcs[each.member] = self._is_npc(ask.who)
            return Answer(None, tuple(face for each in taken for face in each.faces)[:count])
        if doubtful := [each for each in _handful(fitting, count) if doubts[each]]:
            die, roll = doubtful[0], named(self._table.view(), ask)
            raise Refusal("paste-die-in-doubt", die=described(die), roll=roll, doubt=doubts[die])
        return None

    def _owner(self, throw: Throw) -> int | None:
        return self._table.store.names.exact(throw.member) if throw.member else None

    def _is_npc(self, who: int) -> bool:
        return self._table.world.characters[who].npc

    def _may_be(self, throw: Throw, ask: Ask, sides: int) -> bool:
        is_another_s = ask.who and self._owner(throw) not in (None, ask.who)
        fits = throw.sides in (None, sides) and all(1 <= face <= sides for face in throw.faces)
        return fits and not is_another_s

    def _doubt(self, throw: Throw, ask: Ask, line: Line) -> str:
        if throw.sides is None:
            names = [self._table.catalog(lang)(f"roll-{ask.purpose}") for lang in LANGUAGES]
            wanted = _words(line.verb if ask.purpose == "amount" else names)
            if wanted.isdisjoint(_words([throw.name])):
                return "sides"
        if (owner := self._owner(throw)) is not None:
            is_sure = bool(ask.who) or line.by in (None, owner)
        elif ask.who:
            is_npc = self._is_npc(ask.who)
            acts = ask.who == line.by if line.by else ask.who in line.targets
            is_sure = acts and self._for_npcs.get(throw.member, is_npc) == is_npc
        else:
            is_sure = True
        return "" if is_sure else "owner"


def named(view: View, ask: Ask) -> Msg:
    name = view.characters[ask.who].name if ask.who in view.characters else ""
    purpose = Msg(f"roll-{ask.purpose}")
    return msg("paste-roll", purpose=purpose, dice=ask.dice, name=name, named=bool(name))


def described(throw: Throw) -> str:
    return "".join(filter(str.isprintable, f"{throw.name} {Answer(None, throw.faces)}"))


def _words(texts: Iterable[str]) -> set[str]:
    return {word.removesuffix("s") for text in texts for word in _WORD.findall(fold(text))}


def _handful(throws: list[Throw], count: int) -> list[Throw]:
    if count == 1:
        return throws[:1]
    singles = [each for each in throws if len(each.faces) == 1]
    whole = [each for each in throws if len(each.faces) == count][:1]
    return whole or (singles[:count] if len(singles) >= count else [])
