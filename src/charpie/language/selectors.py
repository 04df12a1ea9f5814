"""Targets that mean several characters: `Garde*`, `Garde2..4`, `@guet`, `@npc`…"""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from charpie.engine.events import Refusal, Spelt, msg
from charpie.engine.game import Status
from charpie.engine.text.words import Word, find_word, fold, fold_word, suggestions
from charpie.engine.world import Character, World

PC, NPC = Word("pc|pj|pcs|pjs"), Word("npc|pnj|npcs|pnjs")
DEAD, DOWN = Word("dead|morts|mort|mortes"), Word("down|à-terre|hors-combat")
FIGHT = Word("fight|combat")
BUILT_IN = (PC, NPC, DEAD, DOWN, FIGHT)
_MOST_NAMED = 6
_RANGE = re.compile(r"(.*?)([0-9]{1,6})\.\.\.?([0-9]{1,6})")


def is_selector(text: str) -> bool:
    return text.startswith("@") or text.endswith("*") or bool(_RANGE.fullmatch(fold(text)))


def number_of(name: str, stem: str) -> int | None:
    """The 3 of `Garde3`, for the stem `Garde`."""
    rest = fold(name).removeprefix(fold(stem))
    is_numbered = fold(name).startswith(fold(stem)) and re.fullmatch(r" ?[0-9]{1,9}", rest)
    return int(rest) if is_numbered else None


class Selectors:
    """Selects among `characters`: those that the sender knows, as the sender knows them."""

    def __init__(self, world: World, characters: Mapping[int, Character[Any]]) -> None:
        self._world, self._characters = world, characters

    def everyone(self, offstage: bool) -> list[int]:
        return [who for who, each in self._characters.items() if each.offstage is offstage]

    def on_stage(self, ids: Iterable[int]) -> list[int]:
        return [who for who in ids if not self._characters[who].offstage]

    def select(self, text: str, offstage: bool) -> list[int]:
        matches = self._test(text)
        found = [who for who in self.everyone(offstage) if matches(who, self._characters[who])]
        if found:
            return found
        refusal, elsewhere = Refusal("nobody-selected", text=text), self.everyone(not offstage)
        if names := [each.name for who in elsewhere if matches(who, each := self._characters[who])]:
            shown = (*names[:_MOST_NAMED], "…") if len(names) > _MOST_NAMED else tuple(names)
            refusal.message = msg("only-elsewhere", text=text, names=shown, offstage=not offstage)
        raise refusal

    def _test(self, text: str) -> Callable[[int, Character[Any]], bool]:
        if text.startswith("@"):
            return self._member_of(text[1:])
        if found := _RANGE.fullmatch(fold(text)):
            low, high = sorted(map(int, found.groups()[1:]))
            stem, numbers = found[1], range(low, high + 1)
            return lambda _, each: (n := number_of(each.name, stem)) is not None and n in numbers
        return lambda _, each: fold(each.name).startswith(fold(text[:-1]))

    def _member_of(self, name: str) -> Callable[[int, Character[Any]], bool]:
        world, word = self._world, find_word(BUILT_IN, name)
        if word in (PC, NPC):
            return lambda _, each: each.npc is (word is NPC)
        if word in (DEAD, DOWN):
            wanted = (Status.DEAD,) if word is DEAD else (Status.DOWN, Status.DYING)
            return lambda _, each: world.game.status(world.rules, each.state) in wanted
        if word is FIGHT:
            fighting = set(world.setting.fight.ids if world.setting.fight else ())
            return lambda who, _: who in fighting
        groups = {group for each in self._characters.values() for group in each.groups}
        if not (same := {group for group in groups if fold_word(group) == fold_word(name)}):
            known = [Spelt(f"@{group}", f"@{group}") for group in sorted(groups)]
            known += [Spelt(f"@{each.name}", f"@{each.french}") for each in BUILT_IN]
            raise Refusal("unknown-group", text=name, **suggestions(f"@{name}", known))
        return lambda _, each: not same.isdisjoint(each.groups)
