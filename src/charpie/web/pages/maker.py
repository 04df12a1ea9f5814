"""The form that makes a game: for a new campaign, or within one to change its game."""

from collections.abc import Mapping
from typing import Any
from zlib import crc32

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from charpie.engine import Refusal
from charpie.engine.text.catalog import Catalog, catalog, game_title
from charpie.table import all_games
from charpie.table.files import Described, import_files, only_looking
from charpie.web.access import Owner, TheGM, address
from charpie.web.http.bodies import read_form
from charpie.web.http.errors import Rejected
from charpie.web.http.threads import in_thread
from charpie.web.language import language_of
from charpie.web.maker import drafts
from charpie.web.maker.drafts import Draft
from charpie.web.maker.questions import LONGEST, MOST_LEVELS, QUESTIONS
from charpie.web.maker.trial import OTHER, file_of, try_out
from charpie.web.pages.home import begin_described
from charpie.web.render import render

router, home_router = APIRouter(), APIRouter()

_FORM = {"questions": QUESTIONS, "longest": LONGEST, "most_levels": MOST_LEVELS}


async def _typed(request: Request) -> dict[str, str]:
    """Unstripped, so that a fault's line is the one that she sees."""
    return {k: v for k, v in (await read_form(request)).multi_items() if isinstance(v, str)}


def _trial(draft: Draft, form: Mapping[str, str], say: Catalog) -> str:
    if not draft.game:
        return ""
    trial = try_out(draft.game, form, say.lang)
    values = {"trial": trial, "view": trial.view, "other": OTHER, "draft": draft}
    return render("maker/trial.html", trial.view.catalog, **values)


def _opening(text: str, say: Catalog) -> dict[str, Any]:
    """The `mark` tells the page's script whether the draft that it kept began from this text."""
    draft = drafts.opened(text.replace("\r\n", "\n"), say)
    return {"draft": draft, "mark": crc32(text.encode()), **_FORM}


def _sound(form: Mapping[str, str], say: Catalog) -> Described:
    if (draft := drafts.sent(form, say)).fault:
        raise Refusal("plain", text=draft.fault.message)
    assert draft.game
    return draft.game


@home_router.get("/make")
def make_page(request: Request, state: Owner, like: str = "") -> Response:
    say = catalog(language_of(request))
    shipped = {name: game for name, game in all_games().items() if isinstance(game, Described)}
    if like and like not in shipped:
        raise Rejected(404, "not-found")
    titles = {name: game_title(say.lang, each.messages) for name, each in shipped.items()}
    values = _opening(shipped[like].description if like else "", say)
    page = render("maker/page.html", say, frame="plain.html", like=like, starts=titles, **values)
    return HTMLResponse(page)


@home_router.post("/try")
async def try_draft(request: Request, state: Owner) -> Response:
    """The test character, or the fault. With `show`, also the part of the form to go to."""
    form, say = await _typed(request), catalog(language_of(request))

    def work() -> str:
        draft, show = drafts.sent(form, say), form.get("show")
        trial = _trial(draft, form, say)
        if show in ("form", "file") and not draft.fault:
            draft = drafts.opened(draft.text, say, as_file=show == "file")
        return render("maker/reply.html", say, draft=draft, trial=trial, show=show, **_FORM)

    return HTMLResponse(await in_thread(work))


@home_router.post("/make")
async def make_campaign(request: Request, state: Owner) -> Response:
    form, say = await _typed(request), catalog(language_of(request))
    return await in_thread(lambda: begin_described(state, file_of(_sound(form, say)), say.lang))


def _described(caller: TheGM) -> Described:
    if not isinstance(game := caller.view().game, Described):
        raise Rejected(404, "not-found")
    return game


@router.get("/game")
def game_page(caller: TheGM) -> Response:
    values = _opening(_described(caller).description, catalog(caller.lang))
    return caller.full_page("maker/page.html", caller.view(), frame="campaign.html", **values)


@router.post("/game")
async def change_game(request: Request, caller: TheGM) -> Response:
    """Without `confirm`, it shows what would change, and stores nothing."""
    form = await _typed(request)

    def work() -> Response:
        game = _sound(form, catalog(caller.lang))
        if game.description.split() == _described(caller).description.split():
            raise Refusal("web-nothing-changed")

        def adopt() -> Any:
            response = import_files(caller.table, [file_of(game)], caller.lang, anyway=True)
            if response.refusal:
                # She has imported no file.
                reason = response.view.text(response.refusal.message.args["reason"])
                named = response.view.catalog("in-file", file=file_of(game).title, reason="")
                raise Refusal("plain", text=reason.removeprefix(named))
            return response

        if "confirm" in form:
            adopt()
            return Response(headers={"Charpie-Go": address(caller.campaign.name)})
        with only_looking(caller.table):
            lines = [line for each in adopt().lines for line in each.text.splitlines()]
        return caller.page("maker/preview.html", caller.view(), lines=lines)

    return await in_thread(work)
