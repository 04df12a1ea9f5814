"""A game's description as a file: telling it from house rules, checking it, and adopting it."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from itertools import islice

from charpie.engine.actions import VerbKind
from charpie.engine.described import Described, Example
from charpie.engine.events import Msg, Refusal, msg
from charpie.engine.registry import describe
from charpie.engine.text.catalog import game_title
from charpie.engine.text.words import Word
from charpie.engine.world import World
from charpie.exchange import limits
from charpie.exchange.text import read_text
from charpie.language.parser import ON_ANY_LINE, lone_words
from charpie.language.tokens import is_blank
from charpie.play.draft import Draft
from charpie.play.verbs.rulings import adopt_description
from charpie.table.commands.setup import start
from charpie.table.files.file import File, naming
from charpie.table.service import Table
from charpie.table.verbs import read_line, vocabulary
from charpie.views.view import View
from charpie.views.viewer import GM

MOST_EXAMPLE_LINES = 300
MOST_EXAMPLE_EVENTS = 10_000
MOST_EXAMPLE_CHARACTERS = 10
_MOST_SHOWN = 20
# No ruling has such a name. It must tell a description even if it is not sound TOML.
_SIGN = re.compile(
    r"""^\W*?(?:(?:title|titre)["']?\s*[.=]|\[\s*["']?(?:tracks|jauges)["']?\s*[].])""",
    re.IGNORECASE | re.MULTILINE,
)


def is_description(text: str) -> bool:
    return any(_SIGN.match(line[:80]) for line in text.splitlines() if not is_blank(line))


def read_description(text: str, lang: str = "en") -> Described:
    """The game, once its words are known to be free and its examples to hold; or `Refusal`."""
    game = describe(text)
    _check_words(game)
    _run_examples(game, lang)
    return game


def described_in(file: File, lang: str = "en") -> Described:
    with naming(file):
        limits.check_size(len(file.content), limits.HOUSE_RULES)
        if not is_description(text := read_text(file.content).text):
            raise Refusal("not-a-description")
        return read_description(text, lang)


def _check_words(game: Described) -> None:
    """A word of the file must not take the place of one of the table's."""
    verbs, rules = vocabulary(game).actions, World.new(game).rules
    groups: list[Iterable[Word]] = [[verb.word for verb in verbs], game.rulebook.keys.values()]
    for verb in verbs:
        groups.append([param.word for param in (*verb.params, *ON_ANY_LINE)])
        groups.append([word for word, _ in lone_words(verb, rules)])
    for words in groups:
        uses = Counter(spelling for word in words for spelling in word.spellings)
        for word in words:
            if any(uses[each] > 1 for each in word.spellings) and (blame := game.blame(word)):
                raise blame(msg("file-word-taken", text=word.name))


def _run_examples(game: Described, lang: str) -> None:
    lines, events = sum(len(example.lines) for example in game.examples), 0
    for example in game.examples:
        if lines > MOST_EXAMPLE_LINES:
            raise _too_large(example)
        with closing(Table(lang=lang, seed=0)) as table:
            with table.transaction():
                start(table.store, game, "game", GM.name)
            for line in example.lines:
                events += 0 if is_blank(line) else _play(table, example, line)
                if events > MOST_EXAMPLE_EVENTS:
                    raise _too_large(example)
            _judge(table, example)


def _too_large(example: Example) -> Refusal:
    most = {"lines": MOST_EXAMPLE_LINES, "events": MOST_EXAMPLE_EVENTS}
    return example.blame(msg("example-too-large", characters=MOST_EXAMPLE_CHARACTERS, **most))


def _play(table: Table, example: Example, line: str) -> int:
    """How many events it made."""
    shown = line.strip()[:80]
    try:
        kind = read_line(line.strip(), table.world).action.kind
    except Refusal:
        kind = VerbKind.STEP
    if kind not in (VerbKind.STEP, VerbKind.EDIT):
        raise example.blame(msg("example-not-a-step", line=shown))
    response = table.send(line)
    if not response.ok:
        raise example.blame(msg("example-refused", line=shown, reason=response.error))
    record = response.outcome.record
    if unsaid := [each.ask for each in record.rolls if not each.real] or response.view.asks():
        raise example.blame(msg("example-needs-dice", line=shown, dice=unsaid[0].dice))
    if len(table.world.characters) > MOST_EXAMPLE_CHARACTERS:
        raise _too_large(example)
    return len(record.events)


def _judge(table: Table, example: Example) -> None:
    world = table.world
    for name, holds, blame in example.expectations:
        if not (who := table.store.names.exact(name)):
            raise blame(msg("example-nobody", name=name))
        if not holds(world.rules, state := world.characters[who].state):
            summary = table.view().about(who, world.game.summary(world.rules, state))
            raise blame(msg("example-fails", name=name, summary=summary))


def redescribe(draft: Draft, game: Described, table: Table, lang: str) -> list[Msg]:
    """Make it the campaign's game. Returns what that changes, if it is another description."""
    before = draft.world
    if not isinstance(old := before.game, Described):
        raise Refusal("game-not-described", game=game_title(lang, old.messages))
    if old.description == game.description:
        return []
    adopt_description(draft, game)
    after = draft.world
    lines = [msg("game-changes", title=game_title(lang, game.messages)), *game.changes_from(old)]
    if lost := [key for key in before.rulings.house if key not in after.rulings.house]:
        lines.append(msg("game-rulings-dropped", keys=tuple(map(old.rulebook.spelt, lost))))
    return [*lines, *islice(_changed_characters(before, after, table, lang), _MOST_SHOWN)]


def _changed_characters(before: World, after: World, table: Table, lang: str) -> Iterable[Msg]:
    def standing(world: World, who: int) -> str:
        state, view = world.characters[who].state, View(world, (), GM, table.catalog(lang))
        return view.about(who, world.game.summary(world.rules, state))

    for who, character in after.characters.items():
        if (old := standing(before, who)) != (new := standing(after, who)):
            yield msg("game-changes-character", name=character.name, old=old, new=new)
