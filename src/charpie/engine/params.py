"""The closed set of parameters. The parser, help, completion, forms and docs all read them.

Any parameter can be typed `name=value`. One that is `positional` can also be given bare, in the
order declared; a flag, and a choice that is `bare`, as a lone word anywhere on the line.
A parameter is optional when it has a `default`, which may be `None`.
"""

import keyword
from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from charpie.engine import limits
from charpie.engine.text.words import Word, as_word

__all__ = [
    "amount",
    "character",
    "choice",
    "choices",
    "distance",
    "duration",
    "flag",
    "integer",
    "integers",
    "modifier",
    "own",
    "per_target",
    "text",
    "weapon",
]

Choices = Iterable[str | Word] | Callable[[Any], Iterable[Word]]
REQUIRED: Any = object()


class Kind(StrEnum):
    CHARACTER = "character"
    AMOUNT = "amount"
    INTEGER = "integer"
    INTEGERS = "integers"
    CHOICE = "choice"
    FLAG = "flag"
    DURATION = "duration"
    DISTANCE = "distance"
    TEXT = "text"
    NAMES = "names"  # one word or a list of them, for the table's own commands only
    LABEL = "label"  # one word, or a phrase in quotes
    WEAPON = "weapon"


class Param(Struct, frozen=True, eq=False):
    word: Word
    kind: Kind
    default: Any = REQUIRED
    positional: bool = False
    bare: bool = False
    low: int = 0
    high: int = 0
    lengths: tuple[int, int] = (1, 1)
    unrolled: bool = False
    # A flag that may name those among the targets that it is for.
    personal: bool = False
    words: tuple[Word, ...] | Callable[[Any], Iterable[Word]] = ()
    own: bool = False
    # A choice of which several words may be given.
    several: bool = False
    # Integers of which each target has one.
    per_target: bool = False

    @property
    def name(self) -> str:
        return self.word.name

    @property
    def key(self) -> str:
        """The Python argument: `left-leg` is `left_leg`, `with` is `with_`."""
        key = self.word.name.replace("-", "_")
        return f"{key}_" if keyword.iskeyword(key) else key

    @property
    def required(self) -> bool:
        return self.default is REQUIRED

    def choices(self, rules: object) -> tuple[Word, ...]:
        return self.words if isinstance(self.words, tuple) else tuple(self.words(rules))


def own(param: Param) -> Param:
    """A player's own choice, such as the skill that they test, which a trusted seat makes unasked.

    Any other option turns its line into a proposal. Leave unmarked what the GM would judge: a
    bonus, a circumstance, or what the target does.
    """
    return replace(param, own=True)


def character(word: str = "by|par", *, default: Any = REQUIRED) -> Param:
    """Another character, passed as an id. It may be the target."""
    return Param(Word(word), Kind.CHARACTER, default)


def amount(
    word: str,
    *,
    default: Any = REQUIRED,
    positional: bool = False,
    signed: bool = False,
    low: int = 0,
    high: int = limits.AMOUNT,
    unrolled: bool = False,
) -> Param:
    """A number or dice, rolled once for the line, before the action, and passed as an `int`.

    Dice that fall under `low` count as `low`.
    With `unrolled` the action gets `Dice`, to be rolled by `ctx.amount` inside a stage, which
    spares the odds one run of the action for every total. It must then be the first roll.
    """
    low = -high if signed else low
    return Param(
        Word(word), Kind.AMOUNT, default, positional, low=low, high=high, unrolled=unrolled
    )


def integer(
    word: str, low: int = 0, high: int = 100, *, default: Any = REQUIRED, positional: bool = False
) -> Param:
    return Param(Word(word), Kind.INTEGER, default, positional, low=low, high=high)


def integers(
    word: str, low: int, high: int, lengths: tuple[int, int], *, default: Any = REQUIRED
) -> Param:
    """`8,8,8,8`, passed as a tuple whose length is within `lengths`."""
    return Param(Word(word), Kind.INTEGERS, default, low=low, high=high, lengths=lengths)


def per_target(word: str, low: int, high: int) -> Param:
    """`3,1`: a number for each of `ctx.targets`, or `None`. The action checks how many."""
    return replace(integers(word, low, high, (1, 100), default=None), per_target=True)


def choice(word: str, choices: Choices, *, default: Any = REQUIRED, bare: bool = False) -> Param:
    """One of some words, passed as its name. `choices` may be a function of the rules."""
    words = choices if callable(choices) else tuple(map(as_word, choices))
    return Param(Word(word), Kind.CHOICE, default, bare=bare, words=words)


def choices(word: str, choices: Iterable[str | Word], *, default: Any = REQUIRED) -> Param:
    """`SA,BF`: some of these words, passed as their names in the declared order, between commas."""
    return replace(choice(word, choices, default=default), several=True)


def flag(word: str) -> Param:
    """`True` when the word is there; `word=on` and `word=off` say the same."""
    return Param(Word(word), Kind.FLAG, False, bare=True)


def duration(word: str, *, default: Any = REQUIRED, positional: bool = False) -> Param:
    """Passed in seconds."""
    return Param(Word(word), Kind.DURATION, default, positional)


def distance(word: str, *, default: Any = REQUIRED, positional: bool = False) -> Param:
    """Passed in metres, as a `float`."""
    return Param(Word(word), Kind.DISTANCE, default, positional)


def text(word: str, *, default: Any = REQUIRED, positional: bool = False, high: int = 200) -> Param:
    """Free text of at most `high` characters. Positional, it takes every word left over."""
    return Param(Word(word), Kind.TEXT, default, positional, high=high)


def modifier(limit: int = 100) -> Param:
    """The GM's bonus or penalty to a roll, 0 unless given."""
    return integer("modifier|modificateur|mod", -limit, limit, default=0)


def weapon() -> Param:
    """`with=`: the weapon that `by` takes in hand. The action reads it by `ctx.weapon(by)`, and
    gets no argument for it."""
    return Param(Word("with|avec"), Kind.WEAPON, None, high=limits.NAME_LENGTH, own=True)
