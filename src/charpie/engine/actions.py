"""An action, declared once. Its help is the message `help-VERB`."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any

from msgspec import Struct

from charpie.engine.params import Param
from charpie.engine.words import Word


class Targets(StrEnum):
    """A game's action takes `ONE` or `MANY`; the others are for the table's own commands."""

    NONE = "none"
    ONE = "one"
    MANY = "many"
    OPTIONAL = "optional"  # many, or none


class Action(Struct, frozen=True, eq=False):
    word: Word
    params: tuple[Param, ...]
    run: Callable[..., Any]
    examples: tuple[str, ...] = ()
    targets: Targets = Targets.MANY
    quick: bool = False
    gm_only: bool = False
    on_dead: bool = False
    actor_last: bool = False

    @property
    def name(self) -> str:
        return self.word.name


def action(
    word: str,
    *params: Param,
    examples: tuple[str, ...],
    targets: Targets = Targets.MANY,
    quick: bool = False,
    gm_only: bool = False,
    on_dead: bool = False,
    actor_last: bool = False,
) -> Callable[[Callable[..., str | None]], Action]:
    """Declare `def verb(ctx, who, **params)`, which is run once for each target, in order.

    `examples` are lines in English about Ana, Bob and Doc; help translates them.
    `quick` puts the action on each card of the page: an ordinary hit, an ordinary treatment.
    `gm_only` keeps it from players who may act; an action that handles a secret must set it.
    A dead target is refused, or passed over among several, unless `on_dead`.
    With `actor_last`, a target whom a parameter also names is taken last, so that what befalls
    them does not change what they do to the others.

    An action that settles a question, such as a test, returns its verdict for the odds to count:
    `"success"`, `"failure"`, or another word that has a message `verdict-WORD`.
    """

    def declare(run: Callable[..., str | None]) -> Action:
        return Action(
            Word(word), params, run, examples, targets, quick, gm_only, on_dead, actor_last
        )

    return declare
