"""Asking one question under several house-rules files, which the campaign does not take in."""

from collections.abc import Sequence
from pathlib import Path

from charpie.engine.events import Refusal
from charpie.engine.rulings import Rulings
from charpie.engine.world import World
from charpie.exchange import limits
from charpie.exchange.house_rules import overlay
from charpie.questions import Progress
from charpie.table.files.file import File, naming
from charpie.table.files.sources import Source
from charpie.table.service import Table
from charpie.table.verbs import vocabulary
from charpie.views import GM, Response


def compare_rules(
    table: Table,
    files: Sequence[File],
    question: str,
    lang: str | None = None,
    progress: Progress | None = None,
) -> Response:
    """`question` is what follows `compare` on a line, or that whole line."""
    if not 0 < len(files) <= limits.FILES_AT_ONCE:
        raise Refusal("file-count", limit=limits.FILES_AT_ONCE)
    world, compare = table.view().world, vocabulary(None).require("compare").word
    if not compare.matches(next(iter(question.split()), "")):
        question = f"{compare.spelt(lang or table.lang)} {question}"
    read = tuple((Path(file.title).stem, _rulings(world, file)) for file in files)
    return table.send(question, GM, lang, progress, read)


def _rulings(world: World, file: File) -> Rulings:
    """Over the game as it comes, so that neither case holds the campaign's own house rules."""
    game = world.game
    with naming(file):
        if not (file.is_rules and (rules := Source(file).rules)):
            raise Refusal("compare-not-rules")
        if rules.game and not game.word.matches(rules.game):
            raise Refusal("compare-other-game")
        return overlay(game, game.rulebook.defaults, rules)
