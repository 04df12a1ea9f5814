"""Who is calling: the GM or a seat, by a bearer token or by the cookie that holds one."""

from collections.abc import AsyncIterator
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Annotated, Any, NoReturn

from fastapi import Depends
from starlette.requests import Request
from starlette.responses import HTMLResponse

from charpie.engine import Refusal
from charpie.table import Seat, Table, all_games
from charpie.table.seats import find_seat, seats_of, viewer_of
from charpie.views import GM, View, Viewer
from charpie.web.access.tokens import same, token_in
from charpie.web.campaigns import Campaign
from charpie.web.http import limits
from charpie.web.http.bodies import Fields, read_fields
from charpie.web.http.errors import Rejected
from charpie.web.http.threads import in_thread
from charpie.web.language import language_of
from charpie.web.render import render
from charpie.web.state import AppState, state_of
from charpie.web.urls import GM_PLACE


@dataclass(frozen=True)
class Caller:
    """Who sent a request about a campaign. `seat` is 0 for the GM."""

    state: AppState
    campaign: Campaign
    viewer: Viewer
    seat: int
    lang: str

    @property
    def table(self) -> Table:
        return self.campaign.table

    def view(self) -> View:
        return self.table.view(self.viewer, self.lang)

    def last_view(self) -> View:
        """Without going to the file, which may be what failed."""
        return View(self.table.store.world, (), self.viewer, self.table.catalog(self.lang))

    def render(self, template: str, view: View, **values: Any) -> str:
        return render(template, view.catalog, view=view, campaign=self.campaign.name, **values)

    def page(self, template: str, view: View, **values: Any) -> HTMLResponse:
        return HTMLResponse(self.render(template, view, **values))

    def full_page(self, template: str, view: View, **values: Any) -> HTMLResponse:
        """A page with the header, which shows the clock and undo."""
        if view.game is None:
            return self.page("no_game.html", view, games=all_games())
        regions = self.campaign.screen.header(view) | values.pop("regions", {})
        return self.page(template, view, regions=regions, tab=template, **values)


def reject_stranger(request: Request) -> NoReturn:
    client = request.client.host if request.client else ""
    state_of(request).rates.spend(("stranger", client), limits.STRANGER_RATE)
    raise Rejected(401, "token-needed")


def is_gm(request: Request) -> bool:
    """The GM's request counts against their rate. In the browser edition there is no one else."""
    state = state_of(request)
    if state.settings.in_browser:
        return True
    if found := same(token_in(request), state.settings.gm_token):
        state.rates.spend(GM, limits.GM_RATE)
    return found


def _campaign(request: Request) -> Campaign:
    """The one that the path names, kept open until the response has been sent."""
    campaigns = state_of(request).campaigns
    cleanup: ExitStack = request.state.cleanup
    return cleanup.enter_context(campaigns.use(request.path_params["name"]))


async def seat_with(request: Request, token: str) -> tuple[Campaign, Seat]:
    """A stranger is not told whether the campaign exists."""
    # The browser edition's windows are all the GM's, so a seat needs no token there.
    in_browser, place = state_of(request).settings.in_browser, request.path_params.get("place")

    def find() -> tuple[Campaign, Seat] | None:
        campaign = _campaign(request)
        if in_browser:
            seat = next((s for s in seats_of(campaign.table) if str(s.number) == place), None)
        else:
            seat = find_seat(campaign.table, token)
        return (campaign, seat) if seat else None

    try:
        found = await in_thread(find) if token or in_browser else None
    except Refusal as refusal:
        if refusal.code == "campaign-busy":
            raise Rejected(503, "busy") from None
        found = None
    if found is None or place not in (None, str(found[1].number)):
        reject_stranger(request)
    state_of(request).rates.spend((found[0].name, found[1].number), limits.SEAT_RATE)
    return found


async def identify(request: Request) -> Caller:
    state, lang = state_of(request), language_of(request)
    if request.path_params.get("place", GM_PLACE) == GM_PLACE and is_gm(request):
        campaign = await in_thread(_campaign, request)
        caller = Caller(state, campaign, GM, 0, lang)
    else:
        campaign, seat = await seat_with(request, token_in(request))
        caller = Caller(state, campaign, viewer_of(seat), seat.number, lang)
    request.state.caller = caller
    return caller


async def _anyone(request: Request) -> AsyncIterator[Caller]:
    caller = await identify(request)
    try:
        yield caller
    finally:
        if request.method == "POST":
            caller.campaign.broadcast.look_now()


Anyone = Annotated[Caller, Depends(_anyone, scope="function")]


async def _the_gm(caller: Anyone) -> Caller:
    if not caller.viewer.is_gm:
        raise Rejected(403, "gm-only")
    return caller


async def _owner(request: Request) -> AppState:
    if not is_gm(request):
        reject_stranger(request)
    return state_of(request)


TheGM = Annotated[Caller, Depends(_the_gm)]
# The GM, before any campaign is chosen.
Owner = Annotated[AppState, Depends(_owner)]
# It comes after the caller among a route's parameters, so that a stranger's body is not read.
Form = Annotated[Fields, Depends(read_fields)]
