"""The table itself: its page, its live stream, and the sheet to print."""

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from charpie.views import Viewer
from charpie.web.access import GM_PLACE, Anyone, Form, TheGM, remember, seat_with
from charpie.web.http import limits
from charpie.web.http.bodies import read_fields
from charpie.web.http.errors import Rejected
from charpie.web.pages import home, seats

router = APIRouter()

_CARDS_ON_A_SHEET, _CARDS_IN_A_ROW = 6, 2


@router.post("/enter")
async def enter(request: Request) -> Response:
    """Trade the token in a link for a cookie."""
    if request.path_params["place"] == GM_PLACE:
        return await home.enter(request)
    token = (await read_fields(request))["token"]
    await seat_with(request, token)
    return remember(request, token)


@router.get("/")
def table_page(caller: Anyone) -> Response:
    with caller.table.reading():
        view = caller.view()
        regions = caller.campaign.screen.regions(view)
    return caller.full_page("table.html", view, regions=regions, **seats.reach(caller))


@router.get("/live")
async def live(caller: Anyone) -> Response:
    broadcast, seat = caller.campaign.broadcast, caller.seat
    same_seat = sum(listener.place[0] == seat for listener in broadcast.listeners)
    # However many phones there are, the GM gets in.
    crowded = seat and caller.state.campaigns.listeners >= limits.LISTENERS
    if crowded or same_seat >= limits.LISTENERS_OF_ONE_SEAT:
        raise Rejected(429, "too-many-listeners")
    return StreamingResponse(broadcast.listen((seat, caller.lang)), media_type="text/event-stream")


@router.get("/print")
def print_page(caller: TheGM, query: Form) -> Response:
    view = caller.view()
    game, rules = view.world.game, view.world.rules
    everyone = "everyone" in query
    party = [who for who in view.on_stage if everyone or not view.characters[who].npc]
    party = [who for who in party if everyone or not view.characters[who].hidden]
    # The party's sheet is handed round, so it is drawn as its players see it.
    players = caller.table.view(Viewer("party", characters=frozenset(party)), caller.lang)
    # Blank tracks only fill the last row, so they never take a page of their own.
    blanks = len(party) % _CARDS_IN_A_ROW if party else _CARDS_ON_A_SHEET
    return caller.full_page(
        "print.html",
        view,
        seen=view if everyone else players,
        party=party[: limits.CARDS],
        everyone=everyone,
        blank=home.blank_pieces(game, rules),
        blanks=min(query.number("blanks", blanks), limits.CARDS),
    )
