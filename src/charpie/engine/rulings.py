"""A game's numbers, tables and rulings, with where each comes from, and a table's changes."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any, ClassVar, dataclass_transform

import msgspec

from charpie.engine.events import Arg, Item, Refusal, Spelt, msg
from charpie.engine.frozen import Frozen
from charpie.engine.ruling_values import (
    decode_value,
    explained,
    translated_value,
    value_with,
    written_value,
)
from charpie.engine.text.words import OFF, ON, Word, find_word, spelt, suggestions


@dataclass_transform(frozen_default=True)
class RuleSet(msgspec.Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    """The base of a game's typed `rules.toml`, and of the tables in it.

    Bound each field with `Annotated[int, Meta(ge=…)]`, so that no house rule can break a rule.
    `Duration` (at least a second) and `Dice` fields are written as text. `__post_init__` may
    raise `Refusal`.
    """

    # On the game's own class: the French for the keys and words inside its rulings' tables.
    words: ClassVar[tuple[Word, ...]] = ()


class Source(StrEnum):
    STATED = "stated"
    INTERPRETED = "interpreted"
    EXTERNAL = "external"
    ASSUMED = "assumed"
    HOUSE = "house"


class Ruling(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One table of `rules.toml`. The message `rule-KEY` says what it is and where it is from."""

    french: str
    value: Any
    source: Source
    choices: tuple[str, ...] = ()

    @property
    def words(self) -> tuple[Word, ...]:
        return (ON, OFF) if isinstance(self.value, bool) else tuple(map(Word, self.choices))


class Rulings(Frozen):
    """What a campaign stores: every value as resolved, and which ones the table chose."""

    values: dict[str, Any]
    house: tuple[str, ...] = ()


class Rulebook:
    """A game's rulings, `declared` as in `rules.toml`, and the checks on any change to them."""

    def __init__(
        self, declared: Mapping[str, Any], rules_type: type[RuleSet], scores: tuple[Word, ...]
    ) -> None:
        self.rulings = msgspec.convert(declared, dict[str, Ruling])
        self.keys = {key: Word(f"{key}|{ruling.french}") for key, ruling in self.rulings.items()}
        self.defaults = Rulings({key: ruling.value for key, ruling in self.rulings.items()})
        self._type = rules_type
        self._scores = scores

    def _words_within(self, key: str) -> tuple[Word, ...]:
        return self._scores if key == "ordinary" else self._type.words

    def translated(self, key: str, value: Any, lang: str) -> Any:
        """A ruling's table or list, with the keys and words that the game knows in a language."""
        if not isinstance(value, dict | list | tuple):
            return value
        return translated_value(value, self._words_within(key), lang)

    def complete(self, rulings: Rulings) -> Rulings:
        """Stored rulings, with the default of any that a later version added."""
        return Rulings(self.defaults.values | rulings.values, rulings.house)

    def resolve(self, rulings: Rulings) -> Any:
        """The typed rules; `Refusal` names the key at fault and what it allows."""
        for key, value in rulings.values.items():
            words = self.rulings[self.find(key)].words
            if self.rulings[key].choices and value not in [word.name for word in words]:
                raise self._not_a_choice(key, str(value))
        values = {key: self.translated(key, value, "en") for key, value in rulings.values.items()}
        try:
            return msgspec.convert(values, self._type, dec_hook=decode_value)
        except msgspec.ValidationError as error:
            raise explained(str(error)) from None

    def source(self, rulings: Rulings, key: str) -> Source:
        return Source.HOUSE if key in rulings.house else self.rulings[key].source

    def assumed(self, rulings: Rulings, attributes: set[str]) -> tuple[str, ...]:
        """Which of the rules that were read are our guesses, not the text's or the table's."""
        keys = sorted(attribute.replace("_", "-") for attribute in attributes)
        known = [key for key in keys if key in self.rulings]
        return tuple(key for key in known if self.source(rulings, key) is Source.ASSUMED)

    def cited(self, rulings: Rulings, keys: Iterable[str]) -> tuple[Item, ...]:
        """Each with its value, unless that is a whole table."""
        values = rulings.values
        return tuple(
            self.spelt(key)
            if isinstance(values[key], dict)
            else msg("key-value", key=self.spelt(key), value=self.shown(key, values[key]))
            for key in keys
        )

    def find(self, text: str) -> str:
        """The key that `text` spells, in either language."""
        if word := find_word(self.keys.values(), text):
            return word.name
        raise Refusal(
            "unknown-ruling", text=text, **suggestions(text, map(spelt, self.keys.values()))
        )

    def spelt(self, key: str) -> Spelt:
        return Spelt(key, self.rulings[key].french)

    def shown(self, key: str, value: Any) -> Arg:
        """A value as it would be typed, in the reader's language."""
        if isinstance(value, bool) or self.rulings[key].choices:
            name = ("on" if value else "off") if isinstance(value, bool) else value
            word = find_word((ON, OFF, *self.rulings[key].words), name)
            return spelt(word) if word else name
        english, french = (
            written_value(self.translated(key, value, lang), lang) for lang in ("en", "fr")
        )
        return english if english == french else Spelt(english, french)

    def rows(self, key: str, value: Any) -> list[Arg]:
        """A table of tables, shown a row at a time; nothing for any other value."""
        rows = list(value.values()) if isinstance(value, dict) else value
        if not isinstance(rows, list | tuple) or not all(isinstance(row, dict) for row in rows):
            return []
        if isinstance(value, dict):
            return [self.shown(key, {name: row}) for name, row in value.items()]
        return [self.shown(key, row) for row in rows]

    def overlay(self, rulings: Rulings, changes: Mapping[str, Any]) -> Rulings:
        """The rulings with whole values replaced; they are checked."""
        house = dict.fromkeys([*rulings.house, *changes])
        changed = Rulings(rulings.values | dict(changes), tuple(house))
        self.resolve(changed)
        return changed

    def read(self, rulings: Rulings, path: str, text: str) -> tuple[str, Any]:
        """The key and its whole new value after `rule PATH=TEXT`; `a.b` reaches into a table."""
        first, *steps = path.split(".")
        key = self.find(first)
        if self.rulings[key].choices and not steps:
            if word := find_word(self.rulings[key].words, text):
                return key, word.name
            raise self._not_a_choice(key, text)
        return key, value_with(rulings.values[key], steps, text, path, self._words_within(key))

    def _not_a_choice(self, key: str, text: str) -> Refusal:
        choices = tuple(map(spelt, self.rulings[key].words))
        return Refusal("not-a-choice", text=text, name=self.spelt(key), choices=choices)
