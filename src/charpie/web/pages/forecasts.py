"""The page of questions: odds of a plan, a prognosis, a skirmish, and comparisons of them."""

import re
from collections.abc import Iterator

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from charpie.engine import Refusal, Word
from charpie.questions import REPEAT, THEN, UNTIL, Progress
from charpie.table import (
    Kind,
    Parsed,
    VerbKind,
    clean,
    examples,
    is_blank,
    quote,
    tokenise,
    vocabulary,
    write_line,
)
from charpie.table.files import compare_rules
from charpie.views import View
from charpie.web.access import Form, TheGM
from charpie.web.forms import actions, people
from charpie.web.forms.fields import fields_of
from charpie.web.forms.lines import line_of
from charpie.web.http.bodies import Fields
from charpie.web.http.uploads import read_files
from charpie.web.pages.rules import Cell, cells_of
from charpie.web.questions import ask
from charpie.web.replies import reply_to

router = APIRouter()

_VARIABLE = re.compile(r"(?<![\w\"])\$([^\W\d]\w*)")


@router.get("/odds")
def odds_page(caller: TheGM, query: Form) -> Response:
    view = caller.view()
    game = view.world.game
    asked = [a for a in actions.actions_with_forms(view) if a.kind is VerbKind.QUESTION]
    action = next((each for each in asked if each.name == query["verb"]), None)
    fields = fields_of(view, action, [], {}) if action else []
    return caller.full_page(
        "odds.html",
        view,
        questions=asked,
        action=action,
        fields=fields,
        names=people.living(view),
        teams=people.teams(view),
        example=_example(view),
        scores=[score.word for score in game.scores if score.kind is Kind.INTEGER],
        rulings=list(_variable_rulings(view)),
        states=UNTIL.choices(view.world.rules),
    )


def _variable_rulings(view: View) -> Iterator[tuple[Word, Cell, str]]:
    """Each value that a comparison can vary, with the values to start from."""
    rulebook, lang = view.world.game.rulebook, view.catalog.lang
    for key, word in rulebook.keys.items():
        value = rulebook.translated(key, view.world.rulings.values[key], lang)
        for cell in cells_of(view, key, value):
            if cell.editable:
                yield word, cell, ",".join(cell.choices) or quote(cell.value)


def _example(view: View) -> str:
    """An attack between this campaign's characters, if one of them has a weapon."""
    armed = next((who for who in view.on_stage if view.characters[who].weapons), 0)
    if armed and (foes := people.foes(view, armed)):
        attack, by = vocabulary(view.game).require("attack"), view.characters[armed].name
        parsed = Parsed(attack, (foes[0].name,), given={"by": by})
        return write_line(parsed, view.world.rules, view.catalog.lang)
    quick = actions.quick(actions.actions_with_forms(view))
    return examples(quick[0], view.world, view.catalog.lang)[0] if quick else ""


@router.post("/odds")
async def ask_odds(request: Request, caller: TheGM) -> Response:
    files, form = await read_files(request, least=0)

    def work(progress: Progress) -> str:
        view, table = caller.view(), caller.table
        question = line_of(view, form) if form["verb"] else _plan(view, form)
        line = _compared(view, form, question, has_files=bool(files))
        if files:
            response = compare_rules(table, files, line, caller.lang, progress)
        else:
            response = table.send(line, caller.viewer, caller.lang, progress)
        return reply_to(caller, line, response, typed=not form["verb"])

    return HTMLResponse(await ask(request, caller, work))


def _verb(view: View, name: str) -> str:
    return vocabulary(view.game).require(name).word.spelt(view.catalog.lang)


def _plan(view: View, form: Fields) -> str:
    lang, typed = view.catalog.lang, [clean(line) for line in form["plan"].splitlines()]
    # A comment would take in every line after it.
    lines = [line[: tokenise(line)[-1].end] for line in typed if not is_blank(line)]
    if not lines:
        raise Refusal("empty-line")
    times = form.number("repeat", 1)
    repeat = [f"{REPEAT.word.spelt(lang)}={times}"] * (times != 1)
    state = next((w for w in UNTIL.choices(view.world.rules) if w.name == form["until"]), None)
    until = [f"{UNTIL.word.spelt(lang)}={state.spelt(lang)}"] if state else []
    return " ".join([_verb(view, "odds"), *repeat, *until, f" {THEN.spelt(lang)} ".join(lines)])


def _compared(view: View, form: Fields, question: str, *, has_files: bool) -> str:
    """The question itself, unless the form asks for it over a score, a ruling or a variable."""
    varied = []
    if form["score"]:
        span = f"{form.number('from')}..{form.number('to')}"
        varied += [quote(form["whose"], always=True), f"{form['score']}={span}"]
    if form["ruling"]:
        varied.append(f"{form['ruling']}={''.join(form['values'].split())}")
    in_the_plan = _VARIABLE.findall(question) if not form["verb"] else []
    if name := form["variable"].removeprefix("$") or next(iter(in_the_plan), ""):
        if not (values := "".join(form["variable-values"].split())):
            raise Refusal("web-variable-values-needed", name=f"${name}")
        varied.append(f"${name}={values}")
    file = [form["file"]] * (form["file"] in ("csv", "svg"))
    if varied or has_files:
        return " ".join([_verb(view, "compare"), *varied, *file, question])
    if file and form["verb"] != "prognosis":
        raise Refusal("web-nothing-varied")
    return " ".join([question, *file])
