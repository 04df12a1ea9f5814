"""The conversation with a table that throws real dice."""

import re
from collections.abc import Collection, Sequence

from charpie.dice.rolls import Answer
from charpie.engine import params
from charpie.engine.actions import Targets, VerbKind
from charpie.engine.events import Refusal, msg
from charpie.language.request import Request
from charpie.language.tokens import tokenise
from charpie.language.values import read_answers
from charpie.play.dice_source import Ask, DiceSource, Rolled
from charpie.table.command import command
from charpie.table.sending import Sending, names_for
from charpie.views.outcome import Outcome, telling

# How a total or a list of faces begins, unlike a name.
_RESULT = re.compile(r"[-+−]?\d|\[\s*[-+−\d]")


def _asked(sending: Sending, of: Collection[int] = ()) -> list[Ask]:
    """The rolls that the sender is asked for, of some characters or of all."""
    asks = [ask for ask in sending.view.asks() if not of or ask.who in of]
    if not asks:
        raise Refusal("nothing-asked")
    return asks


def _resume(
    sending: Sending,
    answered: Sequence[Rolled] = (),
    following: Sequence[Answer] = (),
    *,
    delegated: Sequence[Ask] = (),
    manual: bool = True,
    stop: bool = False,
) -> Outcome:
    pending = sending.view.awaited
    assert pending
    dice = DiceSource(
        sending.random.random,
        following,
        manual=manual,
        earlier=(*pending.rolls, *answered),
        delegated={ask.place for ask in delegated},
        stop=stop,
    )
    try:
        request = sending.request(pending.line, pending.sender)
        return sending.play(request, pending.sender, dice, pending)
    except Refusal as refusal:
        # The GM's line may be refused for a reason that is secret.
        if sending.viewer.is_gm or refusal.code.startswith("impossible-"):
            raise
        raise Refusal("ask-the-gm") from None


@command(
    "answer|répondre|réponse",
    params.text("results|résultats", positional=True),
    examples=(
        "answer 7 | répondre 7",
        "answer 7,3 | répondre 7,3",
        "answer Bob [1 6 9] | répondre Bob [1 6 9]",
    ),
    kind=VerbKind.CONTROL,
    gm_only=False,
    raw=True,
)
def answer(sending: Sending, request: Request) -> Outcome:
    tokens = tokenise(text := request.given["results"])
    named = len(tokens) > 1 and not _RESULT.match(tokens[0].value)
    names = names_for(sending.store, sending.viewer.name)
    asks = _asked(sending, [names.find(tokens[0].text)] if named else ())
    if any(token.key for token in tokens):
        raise Refusal("unreadable-answer", text=text)
    answers = read_answers(",".join(token.value for token in tokens[named:]))
    following = answers[len(asks) :]
    if following and (named or not sending.viewer.is_gm):
        raise Refusal("answers-left-over", answers=",".join(map(str, following)), used=len(asks))
    return _resume(
        sending, [Rolled(*pair, True) for pair in zip(asks, answers, strict=False)], following
    )


@command(
    "auto|auto",
    params.flag("remaining|reste|rest"),
    examples=("auto", "auto Bob", "auto remaining"),
    kind=VerbKind.CONTROL,
    targets=Targets.OPTIONAL,
    gm_only=False,
)
def auto(sending: Sending, request: Request) -> Outcome:
    asks, remaining = _asked(sending, request.targets), request.args["remaining"]
    if remaining and not sending.viewer.is_gm:
        raise Refusal("gm-only")
    if remaining and request.targets:
        raise Refusal("remaining-is-for-all")
    return _resume(sending, delegated=asks, manual=not remaining)


@command("stop|arrêter|stop", examples=("stop",), kind=VerbKind.CONTROL)
def stop(sending: Sending, request: Request) -> Outcome:
    if not _asked(sending)[0].in_wait:
        raise Refusal("not-in-a-wait")
    return _resume(sending, stop=True)


def cancel_pending(sending: Sending, request: Request) -> Outcome:
    _asked(sending)
    pending, *others = sending.store.pending
    sending.store.save_pending(tuple(others), request.line, sending.viewer.name)
    return telling(msg("cancelled", line=pending.line))


cancel = command("cancel|abandonner", examples=("cancel",), kind=VerbKind.CONTROL)(cancel_pending)

COMMANDS = (answer, auto, stop, cancel)
