"""Declaring a verb that changes the world in every game."""

from collections.abc import Callable

from charpie.engine.actions import Targets, Verb, VerbKind
from charpie.engine.params import Param
from charpie.engine.text.words import Word
from charpie.language.request import Request
from charpie.play.draft import Draft

Edit = Callable[[Draft, Request], None]


class CommonVerb(Verb, frozen=True, eq=False, kw_only=True):
    """The odds can follow a line of one that is `foreseeable`: all its dice are in its step.

    A player may propose one that is `proposable`, as is any that is `trusted`.
    """

    edit: Edit
    foreseeable: bool = False
    proposable: bool = False


def verb(
    word: str,
    *params: Param,
    examples: tuple[str, ...],
    kind: VerbKind = VerbKind.EDIT,
    targets: Targets = Targets.NONE,
    raw: bool = False,
    foreseeable: bool = False,
    proposable: bool = False,
    trusted: bool = False,
    selects_offstage: bool = False,
) -> Callable[[Edit], CommonVerb]:
    def declare(edit: Edit) -> CommonVerb:
        return CommonVerb(
            word=Word(word),
            params=params,
            examples=examples,
            targets=targets,
            kind=kind,
            gm_only=True,
            proposable=proposable or trusted,
            trusted=trusted,
            raw=raw,
            selects_offstage=selects_offstage,
            edit=edit,
            foreseeable=foreseeable or kind is VerbKind.STEP,
        )

    return declare
