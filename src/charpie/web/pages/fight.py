"""The order of a fight, as one list in which initiatives are typed and places won."""

from fastapi import APIRouter
from starlette.responses import Response

from charpie.engine import Refusal
from charpie.table import Parsed, vocabulary, write_line
from charpie.web.access import Form, TheGM
from charpie.web.forms.lines import line_of
from charpie.web.http import limits
from charpie.web.http.bodies import Fields
from charpie.web.pages.play import reply_once
from charpie.web.replies import reply_to

router = APIRouter()


@router.get("/fight")
def fight_panel(caller: TheGM) -> Response:
    view = caller.view()
    fight, order = view.fight_view, vocabulary(view.game).require("order")
    if fight is None:
        raise Refusal("no-fight")
    rows, before = [], list[str]()
    for place in fight.places[: limits.CARDS]:
        card = view.card(place.who)
        one_place_up = write_line(Parsed(order, (*before[:-1], card.name)), None, caller.lang)
        rows.append((place, card, one_place_up))
        before.append(card.name)
    return caller.page("panels/fight.html", view, fight=fight, rows=rows)


@router.post("/fight")
def enter_initiatives(caller: TheGM, form: Form) -> Response:
    """All that were changed make one line, and so one undo."""

    def work() -> str:
        rows = zip(form.all("who"), form.all("was"), form.all("rank"), strict=False)
        ranks = {name: rank for name, was, rank in rows if rank and rank != was}
        if not ranks:
            raise Refusal("web-nothing-changed")
        # One alone may be dice.
        scores = ("p.score" if len(ranks) == 1 else "p.scores", ",".join(ranks.values()))
        fields = Fields([("verb", "initiative"), *(("who", name) for name in ranks), scores])
        line = line_of(caller.view(), fields)
        return reply_to(caller, line, caller.table.send(line, lang=caller.lang))

    return reply_once(caller, form, work)
