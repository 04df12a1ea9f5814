"""What a long question works from, so that it need not hold the table."""

from collections.abc import Callable
from typing import Protocol, runtime_checkable

from msgspec import Struct

from charpie.engine.rulings import Rulings
from charpie.language.names import Names
from charpie.language.vocabulary import Vocabulary
from charpie.views.view import View

# Called now and then with the share done, from 0 to 1. It may raise `Refusal` to interrupt.
Progress = Callable[[float], None]


@runtime_checkable
class Sketching(Protocol):
    """A `Progress` that can also show a first rough answer, in a few words."""

    def sketch(self, text: str) -> None: ...


class Question(Struct, frozen=True):
    """The campaign when the question was put. `seed` is the table's, if it has one."""

    view: View
    names: Names
    verbs: Vocabulary
    seed: int | None
    progress: Progress | None
    # The house-rules files that come with a comparison, each by its name.
    rule_files: tuple[tuple[str, Rulings], ...] = ()
