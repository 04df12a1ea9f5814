"""The players' seats, each with its link and its QR code."""

from typing import NamedTuple

import segno
from fastapi import APIRouter
from markupsafe import Markup
from starlette.responses import Response

from charpie.table import Seat
from charpie.table.attachment import CODE_HOURS, attached_channel, detach, new_attach_code
from charpie.table.seats import add_seat, change_seat, revoke_seat, seats_of, token_of
from charpie.web.access import Caller, Form, TheGM, address
from charpie.web.forms import people
from charpie.web.forms.lines import find_exactly
from charpie.web.http.errors import Rejected
from charpie.web.pages.play import reply_once

router = APIRouter()


class Shown(NamedTuple):
    """`path` is `None` for a seat made on another computer, whose token this one cannot know."""

    seat: Seat
    names: list[str]
    path: str | None
    # Its characters that have been removed, and those that its player is not shown for now.
    lost: list[str]
    unseen: list[str]


def _last_name(caller: Caller, who: int) -> str:
    with caller.table.reading() as store:
        named = (record.people[who] for _, record, _ in store.records(who) if who in record.people)
        return next((person.name for person in named), "?")


def _shown(caller: Caller) -> list[Shown]:
    characters, shown = caller.view().characters, []
    for seat in seats_of(caller.table):
        token = token_of(seat, caller.state.settings.secret)
        path = token and f"{address(caller.campaign.name, seat.number)}#{token}"
        names = [characters[who].name for who in sorted(seat.characters) if who in characters]
        lost = [_last_name(caller, who) for who in sorted(seat.characters - characters.keys())]
        own = (characters[who] for who in sorted(seat.characters & characters.keys()))
        shown.append(Shown(seat, names, path, lost, [each.name for each in own if each.unseen]))
    return shown


def reach(caller: Caller) -> dict[str, bool]:
    """Whether some player has a seat that their phone cannot get to, for the table's notice."""
    settings = caller.state.settings
    seated = caller.viewer.is_gm and any(each.names and each.path for each in _shown(caller))
    shut_out = seated and not (settings.in_browser or settings.origins())
    return {"shut_out": shut_out, "lan": settings.lan}


@router.get("/reach")
def reach_notice(caller: TheGM) -> Response:
    return caller.page("parts/reach.html", caller.view(), **reach(caller))


@router.get("/seats")
def seats_page(caller: TheGM) -> Response:
    view, seats = caller.view(), _shown(caller)
    return caller.full_page(
        "seats.html",
        view,
        seats=seats,
        names=people.choosable(view, *(name for each in seats for name in each.names)),
        lan=caller.state.settings.lan,
        channel=attached_channel(caller.table),
        reachable=bool(caller.state.settings.origins()),
    )


@router.get("/code")
def code_panel(caller: TheGM, query: Form) -> Response:
    """One at a time, so that a player who scans theirs cannot scan a neighbour's."""
    found = [each for each in _shown(caller) if each.seat.number == query.number("seat")]
    origins, network = caller.state.settings.origins(), query.number("network", 0)
    if not (found and found[0].path and network < len(origins)):
        raise Rejected(404, "not-found")
    url = origins[network] + found[0].path
    code = segno.make(url, error="m").svg_inline(omitsize=True, light="#fff", border=4)
    values = {"shown": found[0], "url": url, "origins": origins, "network": network}
    return caller.page("panels/code.html", caller.view(), code=Markup(code), **values)


@router.post("/discord")
def link_to_discord(caller: TheGM, form: Form) -> Response:
    view = caller.view()
    if "detach" in form:
        detach(caller.table)
        return caller.page("done.html", view, story=[view.catalog("web-discord-detached")])
    text = view.catalog("discord-code", code=new_attach_code(caller.table), hours=CODE_HOURS)
    return caller.page("discord.html", view, lines=text.splitlines())


@router.post("/seats")
def edit_seats(caller: TheGM, form: Form) -> Response:
    def work() -> str:
        table, view = caller.table, caller.view()
        acts, trusted = "acts" in form, "trusted" in form
        names = [view.characters[who].name for who in find_exactly(view, form.all("who"))]
        if "revoke" in form:
            revoke_seat(table, form.number("seat"))
            told = view.catalog("web-seat-revoked")
        elif "seat" in form:
            change_seat(table, form.number("seat"), names, acts=acts, trusted=trusted)
            told = view.catalog("web-seat-changed")
        else:
            add_seat(table, names, caller.state.settings.secret, acts=acts, trusted=trusted)
            told = view.catalog("web-seat-added")
        return caller.render("done.html", view, story=[told])

    return reply_once(caller, form, work)
