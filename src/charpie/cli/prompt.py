"""An evening at the prompt: each line is played, stored and shown."""

import re
from collections.abc import Callable
from importlib import import_module

from charpie.cli.screen import Screen
from charpie.engine.text.words import Word
from charpie.table import Table, is_blank, vocabulary
from charpie.table.forum.pasting import is_post, play_paste, preview_paste

# A script loads these when it needs them. At the prompt no line should wait for them.
_LOADED_LATE = ("fluent.runtime", "charpie.questions.odds")
_QUIT = Word("quit|quitter|exit|sortir")
_DICE_RESULT = re.compile(r"\s*[\d\[]")


class Prompt:
    def __init__(self, table: Table, screen: Screen) -> None:
        self._table = table
        self._screen = screen
        self._held_back = ""
        # The revision at which the post that is held back was shown.
        self._previewed: int | None = None

    def converse(self, read: Callable[[], str]) -> None:
        """Until the GM quits or the input ends. Ctrl-C drops only the line in hand."""
        for module in _LOADED_LATE:
            import_module(module)
        while True:
            try:
                text = read()
                if _QUIT.matches(text):
                    return
                if "\n" in text.strip():
                    self._paste(text)
                elif not is_blank(text):
                    self.play(text)
            except KeyboardInterrupt:
                self._screen.write(self._table.catalog()("play-interrupted"), "dim")
            except EOFError:
                return

    def play(self, line: str) -> None:
        before = self._table.view()
        if before.asks() and _DICE_RESULT.match(line):
            answer = vocabulary(before.game).require("answer")
            line = f"{answer.word.spelt(self._table.lang)} {line}"
        with self._screen.progress(before.catalog("play-working")) as progress:
            response = self._table.send(line, progress=progress)
        # Passing time already tells how each character stands, in a line.
        self._screen.reply(response, redraw=response.view.clock <= before.clock)

    def _paste(self, text: str) -> None:
        table, is_confirmed = self._table, text == self._held_back
        if is_post(table, text) and not (is_confirmed and self._previewed is not None):
            preview = preview_paste(table, text)
            self._held_back, self._previewed = text, preview.revision if preview.ok else None
            self._screen.write(preview.text, "" if preview.ok else "red")
            if preview.ok:
                self._screen.write(table.catalog()("paste-once-more"), "bold")
            return
        revision, self._previewed = self._previewed if is_confirmed else None, None
        block = play_paste(table, text, again=is_confirmed, revision=revision)
        self._held_back = text if block.repeated else ""
        for played in block.played:
            self._screen.write(f"> {played.line}", "bold")
            self._screen.reply(played.response, redraw=False)
        for remark in block.remarks:
            self._screen.write(remark)
        if not block.ok:
            self._screen.write(block.error, "red")
        if block.repeated:
            self._screen.write(self._table.catalog()("play-paste-again"))
