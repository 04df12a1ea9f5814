"""What a comparison varies: a score, a ruling, whole files of them, or a part of its question."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from charpie.engine.events import Refusal
from charpie.engine.params import Kind, Param
from charpie.engine.rulings import Rulings
from charpie.engine.text.words import closest
from charpie.engine.world import World
from charpie.language.parser import Parsed
from charpie.language.request import Request
from charpie.language.tokens import Token, clean, tokenise, unquote
from charpie.language.values import read_value, write_value
from charpie.play.apply import apply
from charpie.play.dice_source import DiceSource
from charpie.play.draft import Draft
from charpie.play.verbs.overruling import sheet_verb
from charpie.play.verbs.rulings import adopt_rulings
from charpie.views.view import View

MOST_VARIANTS = 200
_RANGE = re.compile(r"([-+−]?\d{1,9})(?:\.\.\.?|…)([-+−]?\d{1,9})", re.ASCII)
# The comma between two entries of a table, unlike those inside a list.
_BEFORE_KEY = re.compile(r"[,;]\s*(?=[^\s,;=]+\s*=)")


class Axis:
    """`key` and `values` are as in JSON; `title` and `labels` as the reader would type them."""

    key: str
    values: list[Any]
    title: str
    labels: list[str]
    # The rulings that differ from one value to another.
    rulings: Sequence[str] = ()

    def apply(self, world: World, place: int) -> World:
        """The world with the value at that place."""
        return world


def read_axis(view: View, token: Token, people: Sequence[int]) -> Axis:
    """Where characters are named, a score comes before a ruling of the same name."""
    key, game = token.key or "", view.world.game
    if key.startswith("$"):
        return VariableAxis(key, _items(token))
    score = next((param for param in game.scores if param.word.matches(key)), None)
    if score and people:
        return ScoreAxis(view, score, _items(token), people)
    try:
        return RulingAxis(view, key, _items(token))
    except Refusal as refusal:
        if refusal.code != "unknown-ruling" or "." in key:
            raise
    if score:
        raise Refusal("compare-whose-score", name=key)
    words = [*(param.word for param in game.scores), *game.rulebook.keys.values()]
    guesses = closest(key, [word.spelt(view.catalog.lang) for word in words])
    raise Refusal("compare-unknown-key", text=key, guesses=guesses, guessed=bool(guesses))


def _items(token: Token) -> list[str]:
    """`2..5,8` is five values. One that holds commas itself goes in quotes."""
    items: list[str] = []
    for part in token.parts:
        if found := _RANGE.fullmatch(part):
            first, last = (int(end.replace("−", "-")) for end in found.groups())
            if abs(last - first) >= MOST_VARIANTS:
                raise Refusal("compare-too-many", limit=MOST_VARIANTS)
            step = 1 if last >= first else -1
            items += map(str, range(first, last + step, step))
        else:
            items.append(unquote(part))
    if len(items) > MOST_VARIANTS:
        raise Refusal("compare-too-many", limit=MOST_VARIANTS)
    if len(set(items)) < max(len(items), 2):
        raise Refusal("compare-needs-values", name=token.key or "")
    return items


def _typed_values(items: list[str]) -> list[Any]:
    """For JSON and plots: a whole number is a number, and anything else stays as typed."""
    return [int(item) if re.fullmatch(r"-?[0-9]{1,12}", item) else item for item in items]


class VariableAxis(Axis):
    """`$n=5..9`: each value in turn is written where the question says `$n`."""

    def __init__(self, key: str, items: list[str]) -> None:
        self.key = self.title = key
        self.values, self.labels = _typed_values(items), items


def with_values(line: str, values: Mapping[str, str]) -> str:
    """The line with each variable replaced. A name may run into what follows it, as in `$nd6`."""
    if not values:
        return line
    unused = set(values)

    def value_of(found: re.Match[str]) -> str:
        if found[0] not in values:
            raise Refusal("compare-unknown-variable", name=found[0])
        unused.discard(found[0])
        return values[found[0]]

    names = map(re.escape, sorted(values, key=len, reverse=True))
    line = re.sub("|".join([*names, r"\$\w+"]), value_of, line)
    if unused:
        raise Refusal("compare-unused-variable", name=min(unused))
    return clean(line)


class ScoreAxis(Axis):
    def __init__(self, view: View, score: Param, items: list[str], people: Sequence[int]) -> None:
        rules, lang = view.world.rules, view.catalog.lang
        self.score, self.people, self._sheet = score, people, sheet_verb(view.world.game)
        self._values = [read_value(score, Token(None, item, 0, 0), rules, {}) for item in items]
        self.key, self.title = score.name, score.word.spelt(lang)
        self.values = [list(v) if score.kind is Kind.INTEGERS else v for v in self._values]
        self.labels = [write_value(score, value, rules, lang) for value in self._values]

    def apply(self, world: World, place: int) -> World:
        given = {self.score.key: self._values[place]}
        request = Request("", Parsed(self._sheet), tuple(self.people), given)
        return apply(Draft(world, DiceSource(None)), request).world


class RulingAxis(Axis):
    """A ruling, or with dots a part of one. Each value of a table is `{KEY=VALUE, …}`."""

    def __init__(self, view: View, path: str, items: list[str]) -> None:
        self._rulebook, rulings = view.world.game.rulebook, view.world.rulings
        self._path, self._items = path, items
        first, dot, inner = path.partition(".")
        self._ruling = key = self._rulebook.find(first)
        self.key, self.rulings = key + dot + inner, (key,)
        self.title = view.text(self._rulebook.spelt(key)) + dot + inner
        self.values = [self._value(rulings, item) for item in items]
        self.labels = [view.text(self._rulebook.shown(key, value)) for value in self.values]
        if inner:
            self.values = _typed_values(items)
        if inner or isinstance(rulings.values[key], dict):
            self.labels = items

    def _value(self, rulings: Rulings, item: str) -> Any:
        """The whole ruling. The keys of a table that `item` leaves out stay as they are."""
        if not (item.startswith("{") and item.endswith("}")):
            return self._rulebook.read(rulings, self._path, item)[1]
        for token in tokenise(_BEFORE_KEY.sub(" ", item[1:-1]).strip()):
            if not token.key:
                raise Refusal("compare-bad-table", text=item)
            _, value = self._rulebook.read(rulings, f"{self._path}.{token.key}", token.text)
            rulings = Rulings(rulings.values | {self._ruling: value})
        return rulings.values[self._ruling]

    def apply(self, world: World, place: int) -> World:
        changed = {self._ruling: self._value(world.rulings, self._items[place])}
        draft = Draft(world, None)
        adopt_rulings(draft, self._rulebook.overlay(world.rulings, changed))
        return draft.world


class FileAxis(Axis):
    """House-rules files. A lone one comes after the campaign's own rules."""

    key = "rules"

    def __init__(self, view: View, files: Sequence[tuple[str, Rulings]]) -> None:
        if len(files) == 1:
            files = [(view.catalog("compare-campaign-rules"), view.world.rulings), *files]
        names, self.cases = [name for name, _ in files], [rulings for _, rulings in files]
        if len(set(names)) < len(names):
            names = [f"{name} ({place})" for place, name in enumerate(names, 1)]
        self.title, self.values, self.labels = view.catalog("compare-rules"), names, names
        first, *others = (each.values for each in self.cases)
        self.rulings = [key for key in first if any(each[key] != first[key] for each in others)]
        if not self.rulings:
            raise Refusal("compare-same-files")

    def apply(self, world: World, place: int) -> World:
        draft = Draft(world, None)
        adopt_rulings(draft, self.cases[place])
        return draft.world
