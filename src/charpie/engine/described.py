"""What the table knows of a game that a GM describes in a file. `games/described/` plays it."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from charpie.engine.events import Arg, Msg, Refusal, Spelt
from charpie.engine.game import Game
from charpie.engine.text.words import Word
from charpie.engine.world import Character

# Makes the refusal that gives a line of the file and this reason.
Blame = Callable[[Msg], Refusal]


class Expectation(NamedTuple):
    """`holds` takes the rules and the state of the character of this `name`."""

    name: str
    holds: Callable[[Any, Any], bool]
    blame: Blame


class Example(NamedTuple):
    """Lines to play in a new campaign, and what must then be true."""

    lines: tuple[str, ...]
    expectations: tuple[Expectation, ...]
    blame: Blame


class Figure(NamedTuple):
    """The title or a plain number. Its `group` is `game`, `person`, `weapon` or `rules`."""

    name: str
    group: str
    label: Arg
    value: Spelt


class Described(Game[Any, Any]):
    # The file's text, which the campaign stores.
    description: str
    examples: tuple[Example, ...]

    @abstractmethod
    def blame(self, word: Word) -> Blame | None:
        """For a word that the file itself declares."""

    @abstractmethod
    def carried_over(self, rules: Any, old: "Described", character: Character[Any]) -> Any:
        """Their state under an earlier description, in this one's terms; or `Refusal`."""

    @abstractmethod
    def changes_from(self, old: "Described") -> list[Msg]:
        """What this description adds, drops and alters."""

    @abstractmethod
    def figures(self) -> list[Figure]:
        """What a form can change without showing the text."""

    @abstractmethod
    def refigured(self, values: Mapping[str, str], *, examples: bool) -> str:
        """The text with these figures, by name, and with or without its examples. Unchecked."""


def is_same_game(one: Game[Any, Any], other: Game[Any, Any]) -> bool:
    """Two descriptions of one name are versions of the same game."""
    return one.name == other.name and isinstance(one, Described) == isinstance(other, Described)
