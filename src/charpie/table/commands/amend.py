"""Correcting an earlier line."""

import re
from itertools import islice

from msgspec.structs import replace

from charpie.engine import params
from charpie.engine.actions import VerbKind
from charpie.engine.events import Event, Refusal, msg
from charpie.engine.text.words import Word, spelt
from charpie.journal.history import Kind
from charpie.language.request import Request
from charpie.language.tokens import Token, quote, tokenise, unquote
from charpie.language.values import read_answers
from charpie.table.amending.amendment import Amendment, amend_story
from charpie.table.command import command
from charpie.table.sending import Sending
from charpie.table.story import story_backwards
from charpie.views.outcome import Outcome, telling

_AMEND = "amend|corriger|amender"
_STRIKE = Word("strike|rayer|supprimer|annuler|delete")
_CONFIRM = Word("confirm|confirmer")
_WHY = Word("why|motif|raison|pourquoi|reason")
ROLLS = Word("rolls|jets")
# The log shows `#12`, which anywhere else would start a comment.
_NUMBER = re.compile(r"\S+\s+#?([-−]?[1-9][0-9]{0,11})(?:\s+|$)")
_LINES_OFFERED = 10


def amend_line(
    number: int, line: str | None, why: str = "", *, confirm: bool = False, lang: str = "en"
) -> str:
    """The line that amends entry `number`; with no `line`, it strikes it."""
    tokens = tokenise(line := (line or "").strip(), free_text=True)
    words = [amend.word.spelt(lang), str(number)]
    words.append(line[: tokens[-1].end] if tokens else _STRIKE.spelt(lang))
    if why.strip():
        words.append(f"{_WHY.spelt(lang)}={quote(why.strip(), always=True)}")
    return " ".join(words + [_CONFIRM.spelt(lang)] * confirm)


@command(
    _AMEND,
    params.text("correction|correction", positional=True, default=None),
    examples=(
        "amend | corriger",
        "amend 12 wait 2h | corriger 12 attendre 2h",
        'amend -2 strike why="a dream" confirm | corriger -2 rayer motif="un rêve" confirmer',
    ),
    kind=VerbKind.CONTROL,
    raw=True,
)
def amend(sending: Sending, request: Request) -> Outcome:
    if len(request.line.split()) == 1:
        return _offer(sending)
    amendment, wording, confirmed = _parts(request.line)
    outcome = amend_story(sending, request.line, amendment, confirmed=confirmed)
    if confirmed:
        return replace(outcome, extras={"amend": {"applied": True}})
    # By its number, the line is the same one whatever is played meanwhile.
    lang, number = sending.lang, outcome.record.events[0].args["number"]
    line = f"{amend.word.spelt(lang)} {number} {wording} {_CONFIRM.spelt(lang)}"
    events = (*outcome.record.events, Event("amend-to-confirm", {"line": line}))
    extras = {"amend": {"applied": False, "confirm": line}}
    return Outcome(replace(outcome.record, events=events), extras=extras)


def read_amendment(line: str) -> Amendment:
    return _parts(line)[0]


def _parts(line: str) -> tuple[Amendment, str, bool]:
    """What it asks; the words that say so, after the number; and whether it is confirmed."""
    numbered = _NUMBER.match(line)
    if not numbered:
        raise Refusal("amend-usage")
    text = line[numbered.end() :]
    tokens = tokenise(text, free_text=True)
    # It may end the whole line, or come before the reason.
    ends = [at - 1 for at in (len(tokens), *_option_starts(tokens)[:1]) if at]
    confirms = [at for at in ends if not tokens[at].key and _CONFIRM.matches(tokens[at].value)]
    tokens = [token for at, token in enumerate(tokens) if at not in confirms]
    amendment = _read(int(numbered[1].replace("−", "-")), text, tokens)
    return amendment, text[: tokens[-1].end], bool(confirms)


def _option_starts(tokens: list[Token]) -> list[int]:
    keys = enumerate(token.key for token in tokens)
    return [at for at, key in keys if key and (_WHY.matches(key) or ROLLS.matches(key))]


def _read(number: int, text: str, tokens: list[Token]) -> Amendment:
    """The new line, then `why=` and `rolls=`, each of which runs up to the other."""
    starts = _option_starts(tokens)
    options: dict[Word, str] = {}
    for start, end in zip(starts, [*starts[1:], len(tokens)], strict=False):
        first, word = tokens[start], _WHY if _WHY.matches(tokens[start].key or "") else ROLLS
        if word in options:
            raise Refusal("given-twice", name=spelt(word))
        options[word] = unquote(text[first.end - len(first.value) : tokens[end - 1].end])
    line = tokens[: starts[0]] if starts else tokens
    if not line:
        raise Refusal("amend-usage")
    answers = read_answers(options[ROLLS]) if ROLLS in options else ()
    new = text[: line[-1].end]
    return Amendment(number, None if _STRIKE.matches(new) else new, options.get(_WHY, ""), answers)


def _offer(sending: Sending) -> Outcome:
    latest = islice(story_backwards(sending.store), _LINES_OFFERED)
    lines = [
        msg("amend-offer", number=entry.number, line=entry.line)
        for entry in latest
        if entry.kind != Kind.START
    ]
    return telling(*reversed(lines), msg("amend-usage"))


COMMANDS = (amend,)
