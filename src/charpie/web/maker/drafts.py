"""A description being made: its text, from whichever part of the form is open, and its fault."""

from collections.abc import Mapping
from typing import NamedTuple

from charpie.engine import Msg, Refusal
from charpie.engine.text.catalog import Catalog
from charpie.table.files import Described, read_description
from charpie.web.maker.questions import (
    Typed,
    WrongField,
    answers_in,
    describe_answers,
    usual_answers,
)


class Fault(NamedTuple):
    """It is shown beside the `field`, or beside the `line` of the text."""

    message: Msg
    field: str = ""
    line: int = 0


class Draft(NamedTuple):
    """`pane` is `questions`, `figures` or `file`, and `typed` its fields.

    The figures are those of `base`, which they turn into `text`.
    """

    pane: str
    text: str
    game: Described | None = None
    fault: Fault | None = None
    typed: Typed = {}
    base: Described | None = None
    lost_examples: bool = False


def opened(text: str, say: Catalog, *, as_file: bool = False) -> Draft:
    """With no text, the usual answers. A wrong one can only be shown as a file."""
    if not (text or as_file):
        return _from_answers(usual_answers(say), say)
    try:
        game = read_description(text, say.lang)
    except Refusal as refusal:
        line = refusal.message.args.get("number")
        fault = Fault(refusal.message, "text", line if isinstance(line, int) else 0)
        return Draft("file", text, fault=fault)
    if as_file:
        return Draft("file", text, game)
    if answers := answers_in(text, say):
        return Draft("questions", text, game, typed=answers)
    return Draft("figures", text, game, base=game)


def sent(form: Mapping[str, str], say: Catalog) -> Draft:
    """The form holds all of it: the server keeps no draft."""
    if form.get("pane") == "questions":
        return _from_answers({name: form.get(name, "").strip() for name in usual_answers(say)}, say)
    draft = opened(form.get("text", "").replace("\r\n", "\n"), say, as_file=True)
    if form.get("pane") == "figures" and draft.game:
        return _from_figures(draft.game, form, say)
    return draft


def _cause(refusal: Refusal) -> Msg:
    """Without the line of a file that she has not seen."""
    reason = refusal.message.args.get("reason")
    return reason if isinstance(reason, Msg) else refusal.message


def _from_answers(typed: Typed, say: Catalog) -> Draft:
    try:
        text = describe_answers(typed)
        return Draft("questions", text, read_description(text, say.lang), typed=typed)
    except Refusal as refusal:
        field = refusal.field if isinstance(refusal, WrongField) else ""
        return Draft("questions", "", fault=Fault(_cause(refusal), field), typed=typed)


def _refigured(base: Described, changed: Typed, say: Catalog) -> Described:
    """Its examples were written for the old numbers, and go if they no longer hold."""
    if not changed:
        return base
    try:
        return read_description(base.refigured(changed, examples=True), say.lang)
    except Refusal as refusal:
        if not _cause(refusal).id.startswith("example-"):
            raise
    return read_description(base.refigured(changed, examples=False), say.lang)


def _from_figures(base: Described, form: Mapping[str, str], say: Catalog) -> Draft:
    figures = base.figures()
    typed = {each.name: form[each.name].strip() for each in figures if each.name in form}
    shown = {each.name: (each.value.en, each.value.fr) for each in figures}
    changed = {name: text for name, text in typed.items() if text not in shown[name]}
    draft, so_far = Draft("figures", "", typed=typed, base=base), {}
    try:
        game = _refigured(base, changed, say)
    except Refusal as refusal:
        fault = Fault(_cause(refusal))
    else:
        lost = len(game.examples) < len(base.examples)
        return draft._replace(text=game.description, game=game, lost_examples=lost)
    for name, value in changed.items():
        so_far[name] = value
        try:
            read_description(base.refigured(so_far, examples=False), say.lang)
        except Refusal as refusal:
            return draft._replace(fault=Fault(_cause(refusal), name))
    return draft._replace(fault=fault)
