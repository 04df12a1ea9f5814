"""A forecast as it is shown. Its blocks hold finished words, for any front end to lay out."""

from collections.abc import Callable

from msgspec import Struct

from charpie.engine.pieces import Tone
from charpie.views.outcome import Outcome


class Text(Struct, frozen=True):
    """A sentence; a `detail` is small print."""

    text: str
    detail: bool = False


class Bar(Struct, frozen=True):
    """`length` is from 0 to 1; `figure` is the chance in words, with its interval if estimated."""

    label: str
    length: float
    figure: str
    tone: Tone = Tone.PLAIN


class Bars(Struct, frozen=True):
    title: str
    bars: tuple[Bar, ...]


class Grid(Struct, frozen=True):
    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Option(Struct, frozen=True):
    """A way to help: the `lines` to play, in order (none: do nothing), and what would follow."""

    title: str
    lines: tuple[str, ...]
    outcome: str


class Plot(Struct, frozen=True):
    """A picture. It is only drawn when `svg` is read, as a terminal leaves it out."""

    draw: Callable[[], str]

    @property
    def svg(self) -> str:
        """A whole `<svg>` element, its text escaped."""
        return self.draw()


Block = Text | Bars | Grid | Option | Plot


class Report(Outcome, frozen=True):
    """A question's outcome. Its record holds the same as the `blocks`, as plain text.

    With a `document` ("csv" or "svg") there is no block, and the text is a whole file.
    """

    blocks: tuple[Block, ...] = ()
    document: str = ""
