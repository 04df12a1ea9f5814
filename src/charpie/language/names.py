"""Characters' names: which are allowed, and whom a typed one means."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from copy import copy
from typing import Any

from charpie.engine import limits
from charpie.engine.events import Refusal
from charpie.engine.text.words import closest, fold
from charpie.engine.world import Character
from charpie.language.parser import ALL
from charpie.language.selectors import Selectors, is_selector
from charpie.language.tokens import QUOTES, clean

_MOST_LISTED = 12


def check_name(name: str) -> str:
    """The name, with its spaces tidied, if a line could say it."""
    name = " ".join(clean(name).split())
    if not fold(name) or len(name) > limits.NAME_LENGTH:
        raise Refusal("name-length", limit=limits.NAME_LENGTH)
    if ALL.matches(name) or all(closing in name for _, closing in QUOTES):
        raise Refusal("name-reserved", name=name)
    return name


class Names:
    """An index of some characters, which holds until one is added, renamed, hidden or removed."""

    def __init__(self, characters: Mapping[int, Character[Any]]) -> None:
        self._names = {who: character.name for who, character in characters.items()}
        self._ids = {fold(name): who for who, name in self._names.items()}
        self._sorted: list[str] | None = None
        self._selectors: Selectors | None = None

    def within(self, selectors: Selectors) -> "Names":
        """The same, able to say whom `all`, `Garde*` or `@npc` mean at this moment."""
        names = copy(self)
        names._selectors = selectors
        return names

    def everyone(self, *, offstage: bool = False) -> list[int]:
        return self._selectors.everyone(offstage) if self._selectors else list(self._names)

    def is_selector(self, text: str) -> bool:
        return bool(self._selectors) and not self.exact(text) and is_selector(text)

    def select(self, texts: Iterable[str], *, offstage: bool = False) -> list[int]:
        """Those that a list of names and selectors means, each once. A name may not come twice."""
        found: dict[int, None] = {}
        named: set[int] = set()
        for text in texts:
            if self._selectors and self.is_selector(text):
                found |= dict.fromkeys(self._selectors.select(text, offstage))
            elif (who := self.find(text)) in named:
                raise Refusal("named-twice", who=who)
            else:
                named.add(who)
                found[who] = None
        return list(found)

    def exact(self, name: str) -> int | None:
        return self._ids.get(fold(name))

    def with_more(self, characters: Mapping[int, Character[Any]]) -> "Names":
        more = Names(characters)
        more._names, more._ids = self._names | more._names, self._ids | more._ids
        return more

    def find(self, text: str) -> int:
        """An exact match, else the only name that starts so."""
        folded = fold(text)
        if folded in self._ids:
            return self._ids[folded]
        if self._sorted is None:
            self._sorted = sorted(self._ids)
        start = bisect_left(self._sorted, folded)
        nearby = self._sorted[start : start + _MOST_LISTED] if folded else []
        found = [self._ids[name] for name in nearby if name.startswith(folded)]
        if len(found) > 1 and len(found) < _MOST_LISTED and self._selectors:
            found = self._selectors.on_stage(found) or found
        if len(found) == 1:
            return found[0]
        if found:
            names = tuple(self._names[who] for who in found)
            raise Refusal("ambiguous-name", text=text, names=names)
        guesses = closest(text, self._names.values())
        raise Refusal("unknown-name", text=text, guesses=guesses, guessed=bool(guesses))
