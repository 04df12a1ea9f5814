"""A character's sheet, which opens beside the table."""

from fastapi import APIRouter
from starlette.responses import Response

from charpie.engine import Targets
from charpie.table import VerbKind, read_log
from charpie.web.access import Anyone, Form
from charpie.web.forms import care
from charpie.web.forms.actions import actions_with_forms
from charpie.web.forms.lines import find_exactly

router = APIRouter()

_ELSEWHERE_ON_THE_SHEET = (
    *("attack", "arm", "disarm", "reload", "stock", "spend"),
    *("effect", "dismiss", "recall", "sheet"),
)


@router.get("/character")
def character_panel(caller: Anyone, query: Form) -> Response:
    view = caller.view()
    (who,) = find_exactly(view, [query["who"]])
    card, advises = view.card(who), view.viewer.is_gm and care.needs_care(view, who)
    actions = [
        action
        for action in actions_with_forms(view)
        if card.own and action.targets in (Targets.ONE, Targets.MANY)
        if action.kind is not VerbKind.QUESTION and action.name not in _ELSEWHERE_ON_THE_SHEET
    ]
    return caller.page(
        "panels/character.html",
        view,
        who=who,
        card=card,
        actions=actions,
        verbs={action.name for action in actions_with_forms(view) if card.own},
        healers=care.able(view, who) if advises else None,
        best=care.best(view, who) if advises else "",
        entries=read_log(caller.table, view, 8, who),
    )
