"""The past: the log, the recap of a session, and corrections."""

from fastapi import APIRouter
from starlette.responses import Response

from charpie.engine import Refusal
from charpie.table import ROLLS, Parsed, amend_line, read_log, vocabulary, write_line
from charpie.views import MARKUPS
from charpie.web.access import Anyone, Form, TheGM
from charpie.web.forms import people
from charpie.web.forms.lines import find_exactly, real_dice
from charpie.web.http.errors import Rejected
from charpie.web.replies import reply_to

router = APIRouter()

_LOG_PAGE, _LONGEST_LOG = 100, 5_000


@router.get("/log")
def log_page(caller: TheGM, query: Form) -> Response:
    view = caller.view()
    who = find_exactly(view, [query["who"]])[0] if query["who"] else None
    count = min(query.number("count", _LOG_PAGE), _LONGEST_LOG)
    entries = read_log(caller.table, view, count, who)
    more = len(entries) == count < _LONGEST_LOG
    return caller.full_page(
        "log.html",
        view,
        entries=entries,
        chosen=query["who"],
        names=people.everyone(view, query["who"]),
        markups=MARKUPS,
        more=count * 3 if more else 0,
    )


@router.post("/recap")
def recap(caller: TheGM, form: Form) -> Response:
    if form["markup"] not in MARKUPS:
        raise Rejected(422, "bad-request")
    number = [str(form.number("number"))] if form["number"] else []
    line = " ".join(["recap", *number, form["markup"], *["players"] * ("gm" not in form)])
    response = caller.table.send(line, lang=caller.lang)
    if response.refusal:
        raise response.refusal
    return caller.page("recap.html", response.view, text=response.text)


@router.post("/tally")
def tally(caller: Anyone, form: Form) -> Response:
    view = caller.view()
    names = tuple(view.characters[who].name for who in find_exactly(view, form.all("who")))
    given = {"session": form.number("session")} if form["session"] else {}
    parsed = Parsed(vocabulary(view.game).require("tally"), names, given=given)
    line = write_line(parsed, view.world.rules, caller.lang)
    response = caller.table.send(line, caller.viewer, caller.lang)
    return Response(reply_to(caller, line, response), media_type="text/html")


@router.get("/amend")
def amend_panel(caller: TheGM, query: Form) -> Response:
    number, table = query.number("number"), caller.table
    with table.reading():
        view = caller.view()
        if not 0 < number <= table.store.last.number:
            raise Rejected(404, "not-found")
        entry = table.store.history.entry(number)
    return caller.page("panels/amend.html", view, entry=entry)


@router.post("/amend")
def preview_amendment(caller: TheGM, form: Form) -> Response:
    """Nothing is stored: the reply has a button that sends the line which commits."""
    if not form["instead"] and "strike" not in form:
        raise Refusal("empty-line")
    instead = None if "strike" in form else form["instead"]
    line = amend_line(form.number("number"), instead, form["why"], lang=caller.lang)
    if rolls := real_dice(form["rolls"]):
        line += f" {ROLLS.spelt(caller.lang)}={','.join(map(str, rolls))}"
    response = caller.table.send(line, lang=caller.lang)
    return Response(reply_to(caller, line, response, typed=True), media_type="text/html")
