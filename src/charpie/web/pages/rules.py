"""The rulings, each with where it comes from, and a form to change it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from fastapi import APIRouter
from starlette.responses import Response

from charpie.engine import Refusal, Word
from charpie.table import OFF, ON, quote, vocabulary
from charpie.views import View
from charpie.web.access import Form, TheGM
from charpie.web.pages.play import reply_once
from charpie.web.replies import reply_to

router = APIRouter()


class Cell(NamedTuple):
    """One value of a ruling, at the `steps` that lead to it within a table."""

    steps: tuple[str, ...]
    value: str
    choices: tuple[str, ...] = ()
    editable: bool = True


def cells_of(view: View, key: str, value: Any, steps: tuple[str, ...] = ()) -> Iterator[Cell]:
    rulebook, lang = view.world.game.rulebook, view.catalog.lang

    def spelt(words: tuple[Word, ...]) -> tuple[str, ...]:
        return tuple(word.spelt(lang) for word in words)

    if isinstance(value, dict):
        for step, inner in value.items():
            yield from cells_of(view, key, inner, (*steps, step))
    elif isinstance(value, list) and any(isinstance(item, dict | list) for item in value):
        for place, inner in enumerate(value, 1):
            yield from cells_of(view, key, inner, (*steps, str(place)))
    else:
        words = (ON, OFF) if isinstance(value, bool) else rulebook.rulings[key].words
        typable = all(quote(step) == step and "." not in step for step in steps)
        shown = "" if value == [] else view.text(rulebook.shown(key, value))
        yield Cell(steps, shown, spelt(words), typable)


@router.get("/rules")
def rules_page(caller: TheGM) -> Response:
    view = caller.view()
    rulebook, rulings = view.world.game.rulebook, view.world.rulings
    groups: dict[str, list[tuple[Word, str, list[Cell]]]] = {"assumed": [], "others": []}
    for key, word in rulebook.keys.items():
        value = rulebook.translated(key, rulings.values[key], caller.lang)
        # By its first source, so that a ruling does not move once it is changed.
        group = groups["assumed" if rulebook.rulings[key].source == "assumed" else "others"]
        group.append((word, rulebook.source(rulings, key), list(cells_of(view, key, value))))
    return caller.full_page("rules.html", view, groups=groups)


@router.post("/rules")
def change_rule(caller: TheGM, form: Form) -> Response:
    """Setting a ruling to the value that it has confirms it as the table's own."""
    cells = list(zip(form.all("path"), form.all("was"), form.all("value"), strict=False))
    changed = [(path, value) for path, was, value in cells if value != was]
    if "confirm" in form and not changed:
        changed = [(path, value) for path, _, value in cells[:1]]
    if form["revert"]:
        changed = [(form["revert"], "default")]
    changes = [f"{path}={quote(value)}" for path, value in changed]
    if not changes:
        raise Refusal("web-nothing-changed")
    line = " ".join([vocabulary(None).require("rule").word.spelt(caller.lang), *changes])

    def work() -> str:
        return reply_to(caller, line, caller.table.send(line, lang=caller.lang))

    return reply_once(caller, form, work)
