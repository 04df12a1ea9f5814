"""Replies in a terminal. Colour only repeats what the text says."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from textwrap import wrap

from rich.console import Console
from rich.markup import escape
from rich.progress import Progress as Bar
from rich.segment import Segment, Segments
from rich.style import Style

from charpie.cli.common import harmless, with_remedy
from charpie.engine.events import Weight
from charpie.engine.pieces import Tone
from charpie.questions import Progress
from charpie.views import Response, View, draw_card

_STYLES = {Tone.PLAIN: "", Tone.GOOD: "green", Tone.WARNING: "yellow", Tone.DANGER: "red"}
# More would push the line's result off the screen.
_MOST_CARDS_REDRAWN = 3
_SECONDS_BEFORE_A_BAR = 0.5


class Screen:
    def __init__(self) -> None:
        self._console = Console(soft_wrap=True)

    def write(self, text: str = "", style: str = "") -> None:
        self._print([(row, style)] for line in text.split("\n") for row in self._wrapped(line))

    def _wrapped(self, line: str) -> list[str]:
        """A terminal would break a long line in the middle of a word."""
        if not self._console.is_terminal or len(line) <= (width := self._console.width):
            return [line]
        indent = " " * (len(line) - len(line.lstrip()))
        return wrap(line, width, subsequent_indent=indent, break_on_hyphens=False)

    def card(self, view: View, who: int, *, full: bool) -> None:
        self._print(
            [(span.text, f"{_STYLES[span.tone]} {'bold' * span.strong}") for span in line]
            for line in draw_card(view, who, full=full)
        )

    def _print(self, lines: Iterable[list[tuple[str, str]]]) -> None:
        """Segments are never read as markup, so `[red]` stays a name, and they need no layout."""
        segments = []
        for line in lines:
            segments += [Segment(harmless(text), Style.parse(style)) for text, style in line]
            segments.append(Segment.line())
        self._console.print(Segments(segments))

    def reply(self, response: Response, *, redraw: bool = True) -> None:
        """With `redraw`, the cards of those that the line changed follow it."""
        view = response.view
        if not response.ok:
            self.write(with_remedy(response.error, response.refusal, view.catalog), "red")
            return
        for line in response.lines:
            if line.weight is Weight.STORY:
                self.write(line.text)
            elif line.weight is Weight.DETAIL:
                self.write(f"  {line.text}", "dim")
        for who in response.shown:
            self.card(view, who, full=True)
        if redraw and len(response.changed) <= _MOST_CARDS_REDRAWN:
            for who in response.changed:
                self.card(view, who, full=False)
        if not response.outcome.to_pass_on:
            self.asks(view)

    def asks(self, view: View) -> None:
        for ask in view.asks():
            self.write(view.ask_text(ask), "bold cyan")

    @contextmanager
    def progress(self, label: str) -> Iterator[Progress]:
        """A bar that appears only if the work lasts."""
        waiting = _Waiting(self._console, label)
        try:
            yield waiting
        finally:
            waiting.stop()


class _Waiting:
    """A rough answer takes the place of the bar's label."""

    def __init__(self, console: Console, label: str) -> None:
        self._began, self._bar = time.monotonic(), Bar(console=console, transient=True)
        self._task = self._bar.add_task(label, total=1)

    def __call__(self, share: float) -> None:
        if time.monotonic() - self._began > _SECONDS_BEFORE_A_BAR:
            self._bar.start()
        self._bar.update(self._task, completed=share)

    def sketch(self, text: str) -> None:
        self._bar.update(self._task, description=escape(harmless(text)))

    def stop(self) -> None:
        if self._bar.live.is_started:
            self._bar.stop()
