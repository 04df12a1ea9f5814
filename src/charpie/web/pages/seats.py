"""The players' seats, each with its link and its QR code."""

from typing import NamedTuple

import segno
from fastapi import APIRouter
from markupsafe import Markup
from starlette.responses import Response

from charpie.journal.seats import Seat
from charpie.table.seats import add_seat, change_seat, revoke_seat, seats_of, token_of
from charpie.web import forms
from charpie.web.access import Form, Sitting, TheGM, address
from charpie.web.errors import Rejected
from charpie.web.form_lines import find_exactly
from charpie.web.pages.play import reply_once
from charpie.web.settings import lan_addresses

router = APIRouter()


class Shown(NamedTuple):
    """`path` is `None` for a seat made on another computer, whose token this one cannot know."""

    seat: Seat
    names: list[str]
    path: str | None


def _shown(sitting: Sitting) -> list[Shown]:
    characters, shown = sitting.view().characters, []
    for seat in seats_of(sitting.table):
        token = token_of(seat, sitting.house.settings.secret)
        path = token and f"{address(sitting.campaign.name, seat.number)}#{token}"
        names = [characters[who].name for who in sorted(seat.characters) if who in characters]
        shown.append(Shown(seat, names, path))
    return shown


def _origins(sitting: Sitting) -> list[str]:
    settings = sitting.house.settings
    return [f"http://{ip}:{settings.port}" for ip in (lan_addresses() if settings.lan else [])]


@router.get("/seats")
def seats_page(sitting: TheGM) -> Response:
    view, seats = sitting.view(), _shown(sitting)
    return sitting.full_page(
        "seats.html",
        view,
        seats=seats,
        names=forms.choosable(view, *(name for each in seats for name in each.names)),
        lan=sitting.house.settings.lan,
        reachable=bool(_origins(sitting)),
    )


@router.get("/code")
def code_panel(sitting: TheGM, query: Form) -> Response:
    """One at a time, so that a player who scans theirs cannot scan a neighbour's."""
    found = [each for each in _shown(sitting) if each.seat.number == query.number("seat")]
    origins, network = _origins(sitting), query.number("network", 0)
    if not (found and found[0].path and network < len(origins)):
        raise Rejected(404, "not-found")
    url = origins[network] + found[0].path
    code = segno.make(url, error="m").svg_inline(omitsize=True, light="#fff", border=4)
    values = {"shown": found[0], "url": url, "origins": origins, "network": network}
    return sitting.page("panels/code.html", sitting.view(), code=Markup(code), **values)


@router.post("/seats")
def edit_seats(sitting: TheGM, form: Form) -> Response:
    def work() -> str:
        table, view, acts = sitting.table, sitting.view(), "acts" in form
        names = [view.characters[who].name for who in find_exactly(view, form.all("who"))]
        if "revoke" in form:
            revoke_seat(table, form.number("seat"))
            told = view.catalog("web-seat-revoked")
        elif "seat" in form:
            change_seat(table, form.number("seat"), names, acts=acts)
            told = view.catalog("web-seat-changed")
        else:
            add_seat(table, names, sitting.house.settings.secret, acts=acts)
            told = view.catalog("web-seat-added")
        return sitting.render("done.html", view, story=[told])

    return reply_once(sitting, form, work)
