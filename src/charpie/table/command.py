"""Declaring the verbs that need more than the world: the log, a viewer, or the odds."""

from collections.abc import Callable

from charpie.engine.actions import Targets, Verb, VerbKind
from charpie.engine.params import Param
from charpie.engine.text.words import Word
from charpie.language.request import Request
from charpie.questions.question import Question
from charpie.table.sending import Sending
from charpie.views.outcome import Outcome

Handler = Callable[[Sending, Request], Outcome]


class Command(Verb, frozen=True, eq=False, kw_only=True):
    """It only reads, or as a `CONTROL` it runs in a transaction and stores what it must."""

    handle: Handler


class QuestionVerb(Verb, frozen=True, eq=False, kw_only=True):
    """It is answered once the table is free again."""

    answer: Callable[[Question, Request], Outcome]
    kind: VerbKind = VerbKind.QUESTION
    targets: Targets = Targets.NONE
    gm_only: bool = True


def command(
    word: str,
    *params: Param,
    examples: tuple[str, ...],
    kind: VerbKind,
    targets: Targets = Targets.NONE,
    gm_only: bool = True,
    raw: bool = False,
    needs_game: bool = True,
) -> Callable[[Handler], Command]:
    def declare(handle: Handler) -> Command:
        return Command(
            word=Word(word),
            params=params,
            examples=examples,
            targets=targets,
            kind=kind,
            gm_only=gm_only,
            raw=raw,
            needs_game=needs_game,
            handle=handle,
        )

    return declare
