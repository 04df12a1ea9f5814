"""The first page: the folder's campaigns, and the ways to begin one."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from babel.dates import format_date
from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response

from charpie.engine import Body, Game, Gauge, Piece, Refusal, Track
from charpie.engine.text.catalog import LANGUAGES, Catalog, catalog, game_title
from charpie.table import Table, all_games, find_game, vocabulary
from charpie.table.files import File, described_in, import_files, restore
from charpie.table.folder import name_in_backup, opened, play_example
from charpie.views import View
from charpie.web.access import Form, Owner, address, reject_stranger, remember, same, state_of
from charpie.web.http import limits
from charpie.web.http.bodies import read_fields
from charpie.web.http.threads import in_thread
from charpie.web.http.uploads import read_files
from charpie.web.language import language_of
from charpie.web.render import render
from charpie.web.settings import proof
from charpie.web.state import AppState

router = APIRouter()


class Listed(NamedTuple):
    """A campaign of the folder: its `view`, or the `problem` that keeps it shut."""

    name: str
    address: str
    view: View | None
    problem: str = ""
    is_damaged: bool = False
    # When its last entry was stored, and the same in words.
    time: int = 0
    played: str = ""

    @property
    def is_example(self) -> bool:
        game = self.view and self.view.game
        return bool(game and self.name in (_example_name(game, lang) for lang in LANGUAGES))


def _example_name(game: Game[Any, Any], lang: str) -> str:
    return catalog(lang)("web-example-name", game=game.name)


def blank_pieces(game: Game[Any, Any], rules: Any) -> list[Piece]:
    """The tracks of an ordinary person, unhurt."""
    pieces = game.draw(rules, game.create(rules, rules.ordinary))
    return [piece for piece in pieces if isinstance(piece, Track | Body | Gauge)]


@router.post("/enter")
async def enter(request: Request) -> Response:
    """Trade the GM's link, or their token, for a cookie."""
    settings, given = state_of(request).settings, (await read_fields(request))["token"]
    if not same(given, settings.ticket) | same(given, settings.gm_token):
        reject_stranger(request)
    return remember(request, settings.gm_token)


@router.get("/proof")
async def prove(request: Request, challenge: str) -> Response:
    """For a second `charpie serve`, to know that this is the first."""
    state = state_of(request)
    state.rates.spend(("stranger", request.client and request.client.host), limits.STRANGER_RATE)
    reach = "lan" if state.settings.lan else "loopback"
    return PlainTextResponse(f"{proof(state.settings.secret, challenge)} {reach}")


@router.get("/")
def home_page(request: Request, state: Owner) -> Response:
    say, folder = catalog(language_of(request)), state.settings.folder
    games = [
        (game, catalog(say.lang, game.messages), _sample(game)) for game in all_games().values()
    ]
    campaigns = [_listed(state, name, say) for name in state.campaigns.names()]
    values = {"campaigns": campaigns, "put_away": state.campaigns.names_put_away()}
    return HTMLResponse(render("home.html", say, games=games, folder=folder, **values))


def _sample(game: Game[Any, Any]) -> list[Piece]:
    return blank_pieces(game, game.rulebook.resolve(game.rulebook.defaults))


def _listed(state: AppState, name: str, say: Catalog) -> Listed:
    try:
        with state.campaigns.use(name, keep_open=False) as campaign:
            return _listing(campaign.table, name, say)
    except Refusal as refusal:
        is_damaged = refusal.code == "campaign-damaged"
        problem = say("web-damaged") if is_damaged else say.text(refusal.message)
        return Listed(name, address(name), None, problem, is_damaged)


def _listing(table: Table, name: str, say: Catalog) -> Listed:
    view, time, played = table.view(lang=say.lang), table.store.last.time, ""
    # An archive can be edited into any date.
    with suppress(OSError, OverflowError, ValueError):
        moment = datetime.fromtimestamp(time)
        day = format_date(moment.date(), "long", say.lang)
        played = say("web-played", day=day, hour=f"{moment:%H}", minute=f"{moment:%M}")
    return Listed(name, address(name), view, time=time, played=played)


def _go_to(name: str) -> Response:
    return Response(headers={"Charpie-Go": address(name)})


def _begin(state: AppState, name: str, lang: str, fill: Callable[[Table], object]) -> Response:
    with state.campaigns.new_table(name, lang) as table:
        if table.store.last.number:
            raise Refusal("web-campaign-exists", name=name)
        fill(table)
    return _go_to(name)


def _named_after(state: AppState, wanted: str, otherwise: str) -> str:
    try:
        return state.campaigns.free_name(wanted)
    except Refusal:
        return state.campaigns.free_name(otherwise)


@router.post("/new")
def new_campaign(request: Request, state: Owner, form: Form) -> Response:
    game, lang = find_game(form["game"]), language_of(request)
    say = catalog(lang, game.messages)

    def choose(table: Table) -> None:
        if refusal := table.send(
            f"{vocabulary(None).require('game').word.spelt(lang)} {game.name}"
        ).refusal:
            raise refusal

    name = form["name"] or _named_after(state, say("game-title"), game.name)
    return _begin(state, name, lang, choose)


@router.post("/example")
def open_example(request: Request, state: Owner, form: Form) -> Response:
    game, lang = find_game(form["game"]), language_of(request)
    name = _example_name(game, lang)
    if state.campaigns.exists(name):
        return _go_to(name)
    return _begin(state, name, lang, lambda table: play_example(table, game))


def begin_described(state: AppState, file: File, lang: str) -> Response:
    """A new campaign of the game that a file describes."""

    def fill(table: Table) -> None:
        if refusal := import_files(table, [file], lang).refusal:
            raise refusal

    game = described_in(file, lang)
    name = _named_after(state, game_title(lang, game.messages), game.name)
    return _begin(state, name, lang, fill)


@router.post("/described")
async def new_described_campaign(request: Request, state: Owner) -> Response:
    (file,), _ = await read_files(request, most=1)
    return await in_thread(begin_described, state, file, language_of(request))


@router.post("/restore")
async def restore_campaign(request: Request, state: Owner) -> Response:
    """With `preview`, a backup whose name is taken first asks whether to `replace` or `keep`."""
    (file,), form = await read_files(request, most=1)
    say = catalog(language_of(request))

    def work() -> Response:
        name, fill = backed_up(state, file), partial(restore, file=file)
        if state.campaigns.exists(name):
            if "replace" in form:
                state.campaigns.replace(name, say.lang, fill)
                return _go_to(name)
            if "preview" in form and "keep" not in form:
                return _ask_which(_listed(state, name, say), file, say)
        return _begin(state, state.campaigns.free_name(name), say.lang, fill)

    return await in_thread(work)


def backed_up(state: AppState, file: File) -> str:
    """The name of the campaign in a backup."""
    try:
        state.campaigns.exists(name := name_in_backup(file.title))
    except Refusal:
        return state.campaigns.free_name("charpie")
    return name


def _ask_which(ours: Listed, file: File, say: Catalog) -> Response:
    with opened(None, lang=say.lang) as table:
        restore(table, file)
        theirs = _listing(table, ours.name, say)
    return HTMLResponse(render("restore.html", say, ours=ours, theirs=theirs))


@router.post("/network")
async def change_network(request: Request, state: Owner, form: Form) -> Response:
    """`--lan`, for a GM who started Charpie by a double click."""
    state.closing, state.again_with_lan = True, form["lan"] == "on"
    say = catalog(language_of(request))
    return HTMLResponse(render("done.html", say, story=[say("web-lan-changing")]))


@router.post("/quit")
async def quit_server(request: Request, state: Owner) -> Response:
    state.closing = True
    return HTMLResponse(render("closed.html", catalog(language_of(request))))
