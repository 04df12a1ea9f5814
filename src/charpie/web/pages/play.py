"""The lines that forms and the command bar send."""

from collections.abc import Callable
from time import monotonic

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response

from charpie.engine import Refusal
from charpie.questions import Progress, Report
from charpie.table import (
    LINE_LENGTH,
    VerbKind,
    complete,
    is_question,
    keep_typed,
    once,
    own_rolls,
    vocabulary,
)
from charpie.views import Response as Reply
from charpie.views import View
from charpie.web.access import Anyone, Caller, Form, TheGM
from charpie.web.forms.answers import answer_lines, typed_so_far
from charpie.web.forms.lines import action_named, line_of
from charpie.web.http.bodies import Fields
from charpie.web.http.threads import in_thread
from charpie.web.questions import ask
from charpie.web.replies import done, reply_to

router = APIRouter()

_SECONDS_FOR_A_PREVIEW = 1.5
_NOT_THEIRS_TO_PLAY = ("gm-only", "not-your-character")


def reply_once(caller: Caller, form: Fields, work: Callable[[], str]) -> HTMLResponse:
    """The page's keys are kept apart from a bot's, whose replies are JSON."""
    key = f"page {form['key']}" if form["key"] else None
    return HTMLResponse(once(caller.table, caller.viewer, key, lambda: work().encode()))


async def answer_question(
    request: Request, caller: Caller, line: str, *, typed: bool = False
) -> HTMLResponse:
    def work(progress: Progress) -> str:
        response = caller.table.send(line, caller.viewer, caller.lang, progress)
        return reply_to(caller, line, response, typed=typed)

    return HTMLResponse(await ask(request, caller, work))


def _word(caller: Caller, verb: str) -> str:
    return vocabulary(None).require(verb).word.spelt(caller.lang)


def _may_go_on(reply: Reply) -> bool:
    """Whether `next` can follow this line unasked: no roll is awaited, and it kills nobody."""
    view = reply.view
    is_settled = reply.ok and view.viewer.is_gm and not view.asks()
    return is_settled and not any(each.at_next for each in view.doomed)


@router.post("/play")
async def play(request: Request, caller: Anyone, form: Form) -> Response:
    """A form that a player may not play by themselves is proposed to the GM instead."""

    def line() -> str:
        return form["line"] if "line" in form else line_of(caller.view(), form)

    def send(line: str) -> Reply:
        return caller.table.send(line, caller.viewer, caller.lang)

    def work() -> str:
        sent = line()
        if form["proposal"]:
            sent = f"{_word(caller, 'accept')} {form.number('proposal')} {sent}"
        response = send(sent)
        if "verb" in form and response.refusal and response.refusal.code in _NOT_THEIRS_TO_PLAY:
            response = send(sent := f"{_word(caller, 'propose')} {sent}")
        if "then-next" in form and _may_go_on(response):
            return done(caller, response, send(_word(caller, "next")))
        return reply_to(caller, sent, response, typed="typed" in form)

    def as_one_line() -> str:
        with caller.table.one_undo():
            return work()

    if await in_thread(is_question, caller.table, form["line"] or form["verb"]):
        asked = await in_thread(line)
        return await answer_question(request, caller, asked, typed="typed" in form)
    return await in_thread(reply_once, caller, form, as_one_line if "then-next" in form else work)


@router.post("/answers")
async def answers(caller: Anyone, form: Form) -> Response:
    def work() -> str:
        with caller.table.transaction():
            view = caller.view()
            for line in answer_lines(view, form, own_rolls(caller.table.store, view)):
                response = caller.table.send(line, caller.viewer, caller.lang)
                if response.refusal:
                    raise response.refusal
        return done(caller, response)

    return await in_thread(reply_once, caller, form, work)


@router.post("/typing")
def keep_typed_dice(caller: TheGM, form: Form) -> Response:
    """A player's answer makes Charpie roll what is secret, unless the GM has begun to type it."""
    with caller.table.transaction():
        view = caller.view()
        keep_typed(caller.table.store, view, typed_so_far(view, form))
    return HTMLResponse("")


@router.post("/preview")
async def preview(request: Request, caller: Anyone, form: Form) -> Response:
    def work(progress: Progress) -> str:
        view = caller.view()
        try:
            line = line_of(view, form)
        except Refusal as refusal:
            unfinished = refusal.code in ("web-field-needed", "web-choose-someone")
            problem = "" if unfinished else view.text(refusal.message)
            return caller.render("preview.html", view, line="", problem=problem)
        plain_line = line_of(view, form, plain=True)
        return caller.render(
            "preview.html",
            view,
            line=line,
            plain_line=plain_line,
            needs_consent=(view.viewer.trusted or view.viewer.acts)
            and caller.table.needs_consent(line, view.viewer),
            report=_quick_odds(caller, view, form["verb"], plain_line, progress),
        )

    return HTMLResponse(await ask(request, caller, work))


def _quick_odds(
    caller: Caller, view: View, verb: str, line: str, progress: Progress
) -> Report | None:
    if not view.viewer.is_gm or action_named(view, verb).kind is not VerbKind.STEP:
        return None
    deadline = monotonic() + _SECONDS_FOR_A_PREVIEW

    def in_time(share: float) -> None:
        progress(share)
        if monotonic() > deadline:
            raise Refusal("web-question-stopped")

    question = f"odds budget=2000 samples=500 {line}"
    outcome = caller.table.send(question, caller.viewer, caller.lang, in_time).outcome
    return outcome if isinstance(outcome, Report) else None


@router.get("/complete")
def completions(request: Request, caller: Anyone) -> Response:
    text = request.query_params.get("text", "")[:LINE_LENGTH]
    start, words = complete(caller.view(), text)
    return JSONResponse({"before": text[:start], "words": words})


@router.get("/progress")
async def progress_so_far(caller: Anyone) -> Response:
    return HTMLResponse(caller.campaign.progress.get(caller.viewer.name, "0"))
