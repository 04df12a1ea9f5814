"""The players' seats. All of it is for the GM only."""

from typing import Annotated

from fastapi import Path
from starlette.requests import Request
from starlette.responses import Response

from charpie.table.seats import add_seat, find_seat, revoke_seat, seats_of
from charpie.web.access import TheGM
from charpie.web.api.routing import described, json, router
from charpie.web.api.schemas import NewSeat, Seat, Seats, Token
from charpie.web.http.bodies import read_json
from charpie.web.http.errors import Rejected
from charpie.web.http.threads import in_thread


@router.post("/{name}/seats", **described(Token, NewSeat))
async def create_seat(request: Request, caller: TheGM) -> Response:
    """Seat a player, and return their token. For the GM only."""
    new, table = await read_json(request, NewSeat), caller.table
    secret = caller.state.settings.secret

    def create() -> Token:
        with table.transaction():
            token = add_seat(table, new.characters, secret, acts=new.acts, trusted=new.trusted)
            seat = find_seat(table, token)
        assert seat
        return Token(token, seat.number)

    return json(await in_thread(create))


@router.get("/{name}/seats", **described(Seats))
def list_seats(caller: TheGM) -> Response:
    """The seats that have not been revoked, without their tokens. For the GM only."""
    known, seats = caller.view().characters, []
    for seat in seats_of(caller.table):
        names = [known[who].name for who in sorted(seat.characters) if who in known]
        seats.append(Seat(seat.number, names, seat.acts, seat.trusted))
    return json(Seats(seats))


@router.delete("/{name}/seats/{id}", **described(None))
def delete_seat(caller: TheGM, id: Annotated[int, Path()]) -> Response:
    """Revoke a seat: its token stops working at once. For the GM only."""
    if id not in [seat.number for seat in seats_of(caller.table)]:
        raise Rejected(404, "no-such-seat")
    revoke_seat(caller.table, id)
    return Response(status_code=204)
