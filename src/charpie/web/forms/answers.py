"""The boxes for real dice, and the lines that they stand for."""

from collections.abc import Iterator

from charpie.engine import Refusal
from charpie.table import Answer, auto_line, quote, read_box, vocabulary
from charpie.views import Ask, View
from charpie.web.http.bodies import Fields


def key_of(view: View, ask: Ask) -> str:
    """It names a box. The next roll in the same words has another, so it inherits no die."""
    return f"{view.serial(ask)} {view.ask_text(ask, in_a_box=True)}"


def _boxes(view: View, form: Fields) -> Iterator[tuple[str, Ask | None, str]]:
    """Each box's key, roll and text. Someone else may have made that roll meanwhile."""
    asks = {key_of(view, ask): ask for ask in view.asks()}
    for key, text in zip(form.all("asked"), form.all("answer"), strict=False):
        yield key, asks.get(key), text.strip()


def typed_so_far(view: View, form: Fields) -> dict[Ask, Answer | None]:
    """The 1 of a 12 must not be taken for the die: the page says which box is `unfinished`."""
    typed: dict[Ask, Answer | None] = {}
    for key, ask, text in _boxes(view, form):
        if ask and text:
            try:
                typed[ask] = None if key == form["unfinished"] else read_box(ask, text)
            except Refusal:
                typed[ask] = None
    return typed


def answer_lines(view: View, form: Fields, own: list[Ask]) -> list[str]:
    """A line for each character whose rolls were filled in; with `auto`, one for the others.

    Those are the sender's `own`, unless the button was the one for the players.
    """
    answers: dict[Ask, Answer] = {}
    for key, ask, text in _boxes(view, form):
        if ask is None and (text or "auto" in form):
            raise Refusal("web-already-answered", roll=key.partition(" ")[2])
        if ask and text:
            answers[ask] = read_box(ask, text)
    delegated = view.asks() if form["auto"] == "players" else own if "auto" in form else []
    left = [ask for ask in delegated if ask not in answers]
    if not (answers or left):
        raise Refusal("web-nothing-answered")
    return _typed_lines(view, answers) + ([auto_line(view, left)] if left else [])


def _typed_lines(view: View, answers: dict[Ask, Answer]) -> list[str]:
    if not answers:
        return []
    verb = vocabulary(view.game).require("answer").word.spelt(view.catalog.lang)
    # A roll of nobody's is answered by its rank, and so is a list that is filled in whole.
    whole = len(answers) == len(view.asks())
    groups = [0] if whole or any(not ask.who for ask in answers) else [a.who for a in answers]
    lines = []
    for who in dict.fromkeys(groups):
        asks = [ask for ask in view.asks() if who in (0, ask.who)]
        filled = [ask for ask in asks if ask in answers]
        if filled != asks[: len(filled)]:
            raise Refusal("web-answer-in-order")
        name = [quote(view.characters[who].name, always=True)] if who else []
        lines.append(" ".join([verb, *name, ",".join(str(answers[ask]) for ask in filled)]))
    return lines
