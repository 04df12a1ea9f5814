"""Reading what the GM types, with completion, history and a line that says what is urgent."""

import sys
from collections.abc import Callable, Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import InMemoryHistory

from charpie.engine.events import msg
from charpie.table import Table, complete, read_log
from charpie.views import View

_LINES_REMEMBERED = 200


class _Completer(Completer):
    def __init__(self, view: View) -> None:
        self._view = view

    def get_completions(
        self, document: Document, complete_event: CompleteEvent
    ) -> Iterator[Completion]:
        typed = document.current_line_before_cursor
        start, words = complete(self._view, typed)
        return (Completion(word, start - len(typed)) for word in words)


def _hint(view: View) -> str:
    if asks := view.asks():
        return view.catalog("play-hint-wait" if asks[0].in_wait else "play-hint-dice")
    for who, item in view.todo()[:1]:
        if item.seconds is not None:
            return view.text(msg("todo-timed", who=who, what=item.message, left=item.seconds))
    return view.catalog("play-hint")


def read_plainly(prompt: str) -> str:
    """For a pipe, where the line is shown as a terminal would have shown it."""
    line = input(prompt)
    if not sys.stdin.isatty():
        print()
    return line


def keyboard(table: Table) -> Callable[[], str]:
    """A function that returns the next line, or raises `EOFError`."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        return lambda: read_plainly(f"{table.view().moment()} > ")
    earlier = [entry.typed for entry in read_log(table, table.view(), _LINES_REMEMBERED)]
    session = PromptSession[str](history=InMemoryHistory(earlier), reserve_space_for_menu=4)

    def read() -> str:
        view = table.view()
        return session.prompt(
            [("bold", f"{view.moment()} > ")],
            completer=_Completer(view),
            bottom_toolbar=_hint(view),
        )

    return read
