"""Pasting a real forum post: its marked commands are played with the dice thrown in it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from charpie.dice.rolls import Answer
from charpie.engine.actions import VerbKind
from charpie.engine.events import Msg, Refusal, msg
from charpie.engine.text.words import fold, spelt
from charpie.exchange.forum_text import ForumText, has_tags, read_forum_text
from charpie.exchange.text import split_lines
from charpie.language.parser import DICE, POST
from charpie.language.tokens import clean, is_blank, quote, tokenise
from charpie.play.dice_source import Ask
from charpie.table.blocks import Block, Played, play_block, play_line, repeats
from charpie.table.forum.thrown import Thrown
from charpie.table.service import Table
from charpie.table.verbs import read_line, vocabulary
from charpie.views.viewer import GM

LONGEST_POST = 500_000
_MOST_COMMANDS = 100
_MOST_THROWS = 100


class Preview(NamedTuple):
    """What pasting would do, or why it is refused. `revision` is to be given to `play_paste`."""

    is_post: bool
    text: str
    repeated: bool
    revision: int
    # The refusal's, if there is one.
    code: str = ""

    @property
    def ok(self) -> bool:
        return not self.code


class _TakeBack(Exception):
    pass


@contextmanager
def _on_trial(table: Table) -> Iterator[None]:
    """Nothing that is played within is stored, and it uses up none of the table's dice."""
    with suppress(_TakeBack), table.transaction():
        dice = table.random.getstate()
        try:
            yield
        finally:
            table.random.setstate(dice)
        raise _TakeBack


def is_post(table: Table, text: str) -> bool:
    """Whether a text is prose with marks, quotes or dice in it, rather than a block of lines."""
    verbs = vocabulary(table.view().game)
    lines = [line for line in split_lines(text) if not is_blank(line)]
    if has_tags(text):
        return True
    if len(text) > LONGEST_POST or all(verbs.find(line.split()[0]) for line in lines):
        return False
    try:
        return any(read_forum_text(text))
    except Refusal:
        return True


def preview_paste(
    table: Table, text: str, lang: str | None = None, *, link: str | None = None
) -> Preview:
    """Nothing is stored. A repeat is shown as it would be played `again`."""
    say = table.catalog(lang)
    with _on_trial(table):
        revision, post = table.store.last.number, is_post(table, text)
        block = play_paste(table, text, lang, link=link, revision=revision)
        if repeated := block.repeated:
            block = play_paste(table, text, lang, link=link, again=True, revision=revision)
    if block.refusal:
        return Preview(post, block.error, False, revision, block.refusal.code)
    told = [say("paste-repeated")] if repeated else []
    for each in block.played:
        told += [say("paste-line", number=each.number, line=each.line), each.response.text]
    return Preview(post, "\n".join(filter(None, [*told, *block.remarks])), repeated, revision)


def play_paste(
    table: Table,
    text: str,
    lang: str | None = None,
    *,
    link: str | None = None,
    again: bool = False,
    revision: int | None = None,
) -> Block:
    """Play a post or a plain block, all or none. `link` is the address of the post.

    With the `revision` of a preview, it does what that showed, or is refused.
    """
    try:
        with table.transaction():
            if revision not in (None, table.store.last.number):
                raise Refusal("paste-stale")
            if is_post(table, text):
                with _foreseen_dice(table, text):
                    return _play_post(table, text, lang, link, again=again)
            if link:
                text = "\n".join(_linked(table, line, link) for line in split_lines(text))
            if revision is None:
                return _with_hint(play_block(table, text, GM, lang, again=again), table, lang)
            with _foreseen_dice(table, text):
                return _with_hint(play_block(table, text, GM, lang, again=again), table, lang)
    except Refusal as refusal:
        return Block(refusal=refusal, error=table.catalog(lang).text(refusal.message))


def _with_hint(block: Block, table: Table, lang: str | None) -> Block:
    """A line that is no command may be the prose of a post in which nothing is marked."""
    if block.refusal and block.refusal.message.args.get("cause") == "unknown-verb":
        hint = table.catalog(lang)("paste-hint")
        return Block(refusal=block.refusal, error=f"{block.error}\n{hint}")
    return block


@contextmanager
def _foreseen_dice(table: Table, text: str) -> Iterator[None]:
    """Charpie's own dice fall as they did in the preview, even in another process."""
    dice, last = table.random.getstate(), table.store.last
    moment = last.time if table.seed is None else table.seed
    table.random.seed(ascii((moment, last.number, last.record, text.split())))
    try:
        yield
    finally:
        table.random.setstate(dice)


def _play_post(
    table: Table, text: str, lang: str | None, link: str | None, *, again: bool
) -> Block:
    if len(text) > LONGEST_POST:
        raise Refusal("paste-too-long", characters=LONGEST_POST, count=_MOST_COMMANDS)
    post = read_forum_text(text)
    if len(post.commands) > _MOST_COMMANDS or len(post.throws) > _MOST_THROWS:
        raise Refusal("paste-too-long", characters=LONGEST_POST, count=_MOST_COMMANDS)
    lines = [line for _, line in post.commands]
    if not again and (repeats(table, lines, loosely=True) or _awaits_dice(table, lines)):
        raise Refusal("block-repeated")
    players = {each.name: who for who, each in table.view().characters.items() if not each.npc}
    first, thrown = table.store.last.number + 1, Thrown(post.throws, players)
    played = list(_answers(table, thrown, lang))
    for number, marked in post.commands:
        line = _with_dice(table, _checked(table, number, marked, link, lang), thrown, lang)
        played.append(play_line(table, number, line, GM, lang))
    say = table.catalog(lang)
    remarks = tuple(map(say.text, _remarks(post, thrown)))
    if not played:
        raise Refusal("paste-nothing", remarks=" ".join(remarks))
    return Block(tuple(played), first, remarks=remarks)


def _awaits_dice(table: Table, lines: Sequence[str]) -> bool:
    """Whether one of them has been sent already, perhaps with dice and a link at its end."""
    awaited = fold(table.view().awaited_line() or "").split()
    return any(words == awaited[: len(words)] for words in map(str.split, map(fold, lines)))


def _answers(table: Table, thrown: Thrown, lang: str | None) -> Iterator[Played]:
    """A roller's post often comes after the one whose line waits for its dice."""
    while asks := table.view().asks():
        ask = next((each for each in asks if thrown.has_dice_of(each.who)), asks[0])
        if (answer := thrown.take(ask)) is None:
            return
        words = [vocabulary(table.world.game).require("answer").word.spelt(lang or table.lang)]
        if ask != asks[0]:
            words.append(quote(table.world.characters[ask.who].name))
        yield play_line(table, 0, " ".join([*words, _written([answer])]), GM, lang)


def _checked(table: Table, number: int, marked: str, link: str | None, lang: str | None) -> str:
    """A post plays the game: it does not undo, look at secrets or ask long questions."""
    try:
        line = clean(marked)
        verb = read_line(line, table.store.world).action
        if verb.kind not in (VerbKind.STEP, VerbKind.EDIT, VerbKind.ASIDE):
            raise Refusal("paste-not-a-play", verb=spelt(verb.word))
    except Refusal as refusal:
        reason = table.catalog(lang).text(refusal.message)
        raise Refusal("block-refused", number=number, reason=reason) from None
    return _linked(table, line, link) if link else line


def _linked(table: Table, line: str, link: str) -> str:
    try:
        parsed = read_line(clean(line), table.store.world)
    except Refusal:
        return line
    if parsed.post or parsed.action.kind not in (VerbKind.STEP, VerbKind.EDIT):
        return line
    return _with_option(line, f"{POST.word.spelt(table.lang)}={quote(link)}")


def _with_option(line: str, option: str) -> str:
    """It goes before any comment."""
    end = tokenise(line, free_text=True)[-1].end
    return f"{line[:end]} {option}{line[end:]}"


def _with_dice(table: Table, line: str, thrown: Thrown, lang: str | None) -> str:
    """The line with `dice=`, for its rolls up to the first that the post has no dice for."""
    if read_line(line, table.store.world).answers:
        return line
    answers: list[Answer] = []
    given = line
    while thrown.left and (ask := _roll_after(table, given, len(answers))):
        if (answer := thrown.take(ask)) is None:
            break
        answers.append(answer)
        given = _with_option(line, f"{DICE.word.spelt(lang or table.lang)}={_written(answers)}")
    return given


def _roll_after(table: Table, line: str, answered: int) -> Ask | None:
    """The roll that a line needs after those that it gives dice for."""
    with _on_trial(table):
        response = table.send(line)
    asks = [rolled.ask for rolled in response.outcome.record.rolls[answered:]]
    return next(iter(asks or response.view.asks()), None) if response.ok else None


def _written(answers: Sequence[Answer]) -> str:
    return ",".join(map(str, answers))


def _remarks(post: ForumText, thrown: Thrown) -> Iterator[Msg]:
    if thrown.left:
        dice = tuple(f"{each.name} {Answer(None, each.faces)}" for each in thrown.left)
        yield msg("paste-dice-left", dice=tuple(map(_printable, dice)))
    if post.unread:
        yield msg("paste-dice-unread", numbers=tuple(post.unread[:_MOST_THROWS]))
    if post.has_quotes:
        yield msg("paste-quotes-left")


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))
