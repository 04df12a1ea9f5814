"""Several lines pasted at once, such as a forum's turn: all apply, or none."""

from collections.abc import Sequence
from itertools import islice

from msgspec import Struct

from charpie.engine.actions import VerbKind
from charpie.engine.events import Refusal
from charpie.engine.text.words import fold
from charpie.exchange.text import split_lines
from charpie.language.tokens import clean, is_blank
from charpie.table.service import Table
from charpie.table.story import story_backwards
from charpie.table.verbs import vocabulary
from charpie.views.response import Response
from charpie.views.viewer import GM, Viewer

MOST_LINES = 2_000


class Played(Struct, frozen=True):
    """A line of a block; `number` counts blank lines and comments too."""

    number: int
    line: str
    response: Response


class Block(Struct, frozen=True):
    """With a `refusal`, which `error` words, nothing was stored and `played` is empty.

    `first` is the log number at which the block's entries begin. `remarks` say what a forum
    post held that was left aside, and `overruling` numbers its lines that are a GM's to say.
    """

    played: tuple[Played, ...] = ()
    first: int = 0
    refusal: Refusal | None = None
    error: str = ""
    remarks: tuple[str, ...] = ()
    overruling: tuple[int, ...] = ()

    @property
    def ok(self) -> bool:
        return self.refusal is None

    @property
    def repeated(self) -> bool:
        """Whether it was held back only for being what has just been played."""
        return self.refusal is not None and self.refusal.code == "block-repeated"

    @property
    def text(self) -> str:
        told = [*(each.response.text for each in self.played), *self.remarks]
        return self.error or "\n".join(filter(None, told))


def play_block(
    table: Table, text: str, viewer: Viewer = GM, lang: str | None = None, *, again: bool = False
) -> Block:
    """Play every line of `text`, each its own undo. A repeat goes through only with `again`."""
    lines = {n: line for n, line in enumerate(split_lines(text), 1) if not is_blank(line)}
    try:
        if not lines:
            raise Refusal("empty-line")
        if len(lines) > MOST_LINES:
            raise Refusal("block-too-long", limit=MOST_LINES)
        with table.transaction():
            # To a player, the warning would tell whether the GM has done something since.
            if viewer.is_gm and not again and repeats(table, list(lines.values())):
                raise Refusal("block-repeated")
            first = table.store.last.number + 1
            played = [
                play_line(table, number, line, viewer, lang) for number, line in lines.items()
            ]
    except Refusal as refusal:
        return Block(refusal=refusal, error=table.catalog(lang).text(refusal.message))
    return Block(tuple(played), first)


def play_line(table: Table, number: int, line: str, viewer: Viewer, lang: str | None) -> Played:
    response = table.send(line, viewer, lang)
    if refusal := response.refusal:
        raise Refusal("block-refused", number=number, reason=response.error, cause=refusal.code)
    return Played(number, line.strip(), response)


def repeats(table: Table, lines: Sequence[str], *, loosely: bool = False) -> bool:
    """Whether those of `lines` that change something are the last ones in effect.

    `loosely`, these may have been played with more at their end: a post's dice and link.
    """
    with table.reading():
        world = table.store.world
        verbs = vocabulary(world.game if world else None)
        try:
            typed = [words for line in lines if (words := fold(clean(line)).split())]
        except Refusal:
            return False
        changing = [
            words
            for words in reversed(typed)
            if (action := verbs.find(words[0])) and action.kind in (VerbKind.STEP, VerbKind.EDIT)
        ]
        latest = islice(story_backwards(table.store), len(changing))
        played = [fold(entry.line).split() for entry in latest]
        if loosely:
            played = [words[: len(own)] for words, own in zip(played, changing, strict=False)]
        return bool(changing) and changing == played
