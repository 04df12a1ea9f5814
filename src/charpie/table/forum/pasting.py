"""Pasting a real forum post: its marked commands are played with the dice thrown in it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from charpie.engine.actions import VerbKind
from charpie.engine.events import Msg, Refusal, msg
from charpie.engine.text.words import fold, spelt
from charpie.exchange.forum_text import ForumText, has_tags, read_forum_text
from charpie.exchange.text import split_lines
from charpie.language.parser import POST
from charpie.language.request import Request, bind
from charpie.language.tokens import clean, is_blank, quote, tokenise
from charpie.table import rights
from charpie.table.blocks import Block, Played, play_block, play_line, repeats
from charpie.table.forum.thrown import Line, Thrown, described, named
from charpie.table.publishing import readers
from charpie.table.sending import names_for
from charpie.table.service import Table
from charpie.table.store import taken_back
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


@contextmanager
def _on_trial(table: Table) -> Iterator[None]:
    """Nothing that is played within is stored, and it uses up none of the table's dice."""
    with taken_back(table.transaction()):
        dice = table.random.getstate()
        try:
            yield
        finally:
            table.random.setstate(dice)


def is_post(table: Table, text: str, link: str | None = None) -> bool:
    """Whether a text comes from a forum: it has a link, or marks, quotes or dice in it."""
    return bool(link) or not _is_a_block(table, text)


def _is_a_block(table: Table, text: str) -> bool:
    verbs = vocabulary(table.view().game)
    lines = [line for line in split_lines(text) if not is_blank(line)]
    # A line's own note may speak of marks.
    if all(verbs.find(line.split()[0]) for line in lines) and not _marks_a_command(table, lines):
        return True
    try:
        return len(text) > LONGEST_POST or not any(read_forum_text(text))
    except Refusal:
        return False


def _marks_a_command(table: Table, lines: Sequence[str]) -> bool:
    """Whether a mark stands in prose that only begins like a command."""
    try:
        for line in filter(has_tags, lines):
            read_line(clean(line), table.store.world)
    except Refusal:
        return True
    return False


def preview_paste(
    table: Table, text: str, lang: str | None = None, *, link: str | None = None
) -> Preview:
    """Nothing is stored. A repeat is shown as it would be played `again`."""
    say = table.catalog(lang)
    with _on_trial(table):
        revision, post = table.store.last.number, is_post(table, text, link)
        block = play_paste(table, text, lang, link=link, revision=revision)
        if repeated := block.repeated:
            block = play_paste(table, text, lang, link=link, again=True, revision=revision)
    if block.refusal:
        return Preview(post, block.error, False, revision, block.refusal.code)
    told = [say("paste-repeated")] if repeated else []
    told += [
        say("paste-gm-s-line", number=each.number, line=each.line)
        for each in block.played
        if each.number in block.overruling
    ]
    for each in block.played:
        told += [say("paste-line", number=each.number, line=each.line), *_dice_taken(each)]
        told.append(each.response.text)
    return Preview(post, "\n".join(filter(None, [*told, *block.remarks])), repeated, revision)


def _dice_taken(played: Played) -> Iterator[str]:
    view, record = played.response.view, played.response.outcome.record
    for rolled in record.rolls:
        if rolled.real:
            taken = msg("paste-dice-taken", roll=named(view, rolled.ask), dice=str(rolled.answer))
            yield "  " + view.text(taken)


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
            if is_post(table, text, link):
                with _foreseen_dice(table, text):
                    return _play_post(table, text, lang, link, again=again)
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
    post = read_forum_text(text) if not _is_a_block(table, text) else _unmarked(text)
    if len(post.commands) > _MOST_COMMANDS or len(post.throws) > _MOST_THROWS:
        raise Refusal("paste-too-long", characters=LONGEST_POST, count=_MOST_COMMANDS)
    lines = [line for _, line in post.commands]
    if not again and (repeats(table, lines, loosely=True) or _awaits_dice(table, lines)):
        raise Refusal("block-repeated")
    first, thrown = table.store.last.number + 1, Thrown(table, post.throws)
    played, overruling = list(_answers(table, thrown, lang)), []
    for number, marked in post.commands:
        request = _checked(table, number, marked, lang)
        if not _is_a_player_s(table, request):
            overruling.append(number)
        about = Line(request.targets, request.given.get("by"), request.action.word.spellings)
        line = _linked(table, request, link)
        with table.offering(None if request.parsed.answers else partial(thrown.take, about)):
            played.append(play_line(table, number, line, GM, lang))
    say = table.catalog(lang)
    remarks = tuple(map(say.text, _remarks(post, thrown)))
    if not played:
        raise Refusal("paste-nothing", remarks=" ".join(remarks))
    return Block(tuple(played), first, remarks=remarks, overruling=tuple(overruling))


def _unmarked(text: str) -> ForumText:
    lines = [each for each in enumerate(split_lines(text), 1) if not is_blank(each[1])]
    return ForumText(lines, [], [], has_quotes=False)


def _awaits_dice(table: Table, lines: Sequence[str]) -> bool:
    """Whether one of them has been sent already, perhaps with dice and a link at its end."""
    awaited = fold(table.view().awaited_line() or "").split()
    return any(words == awaited[: len(words)] for words in map(str.split, map(fold, lines)))


def _answers(table: Table, thrown: Thrown, lang: str | None) -> Iterator[Played]:
    """A roller's post often comes after the one whose line waits for its dice."""
    while asks := table.view().asks():
        ask = next((each for each in asks if thrown.has_dice_of(each.who)), asks[0])
        # Dice that name nobody are surely a player's only if one player alone is asked.
        owing = {each.who for each in asks}
        actors = owing if len(owing) == 1 and owing <= readers(table.world).characters else ()
        if (answer := thrown.take(Line(actors), ask)) is None:
            return
        words = [vocabulary(table.world.game).require("answer").word.spelt(lang or table.lang)]
        if ask != asks[0]:
            words.append(quote(table.world.characters[ask.who].name))
        yield play_line(table, 0, " ".join([*words, str(answer)]), GM, lang)


def _checked(table: Table, number: int, marked: str, lang: str | None) -> Request:
    """A post plays the game: it does not undo, look at secrets or ask long questions."""
    try:
        parsed = read_line(line := clean(marked), table.store.world)
        if parsed.action.kind not in (VerbKind.STEP, VerbKind.EDIT, VerbKind.ASIDE):
            raise Refusal("paste-not-a-play", verb=spelt(parsed.action.word))
        return bind(line, parsed, names_for(table.store, GM.name))
    except Refusal as refusal:
        reason = table.view(GM, lang).text(refusal.message)
        raise Refusal("block-refused", number=number, reason=reason, cause=refusal.code) from None


def _is_a_player_s(table: Table, request: Request) -> bool:
    """Whether a trusted seat could have played it, at a table where the forum throws the dice."""
    # A post brings its own dice: those typed on a line are not the player's to give.
    world = replace(table.world, setting=replace(table.world.setting, manual=False))
    players = replace(readers(world), trusted=True)
    try:
        rights.check_verb(players, request.parsed)
        return not rights.needs_consent(players, request, world)
    except Refusal:
        return False


def _linked(table: Table, request: Request, link: str | None) -> str:
    line = request.line
    if not link or request.parsed.post or request.action.kind is VerbKind.ASIDE:
        return line
    # Before any comment.
    end = tokenise(line, free_text=True)[-1].end
    return f"{line[:end]} {POST.word.spelt(table.lang)}={quote(link)}{line[end:]}"


def _remarks(post: ForumText, thrown: Thrown) -> Iterator[Msg]:
    if thrown.left:
        yield msg("paste-dice-left", dice=tuple(map(described, thrown.left)))
    if post.unread:
        yield msg("paste-dice-unread", numbers=tuple(post.unread[:_MOST_THROWS]))
    if post.has_quotes:
        yield msg("paste-quotes-left")
