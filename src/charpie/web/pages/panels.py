"""What opens beside the table: an action's form, and the menu of actions."""

from fastapi import APIRouter
from starlette.responses import Response

from charpie.engine import Action, Refusal, Targets
from charpie.table import Kind, Names, VerbKind, read_line
from charpie.views import View
from charpie.web.access import Anyone, Form
from charpie.web.forms import care, people
from charpie.web.forms.actions import actions_with_forms, as_armed, is_proposed, suggested, texts_of
from charpie.web.forms.fields import attacker_of, fields_of
from charpie.web.forms.lines import action_named, find_exactly
from charpie.web.http.bodies import Fields

router = APIRouter()


@router.get("/form")
def form_panel(caller: Anyone, query: Form) -> Response:
    view = caller.view()
    if "proposal" in query and view.viewer.is_gm:
        query = _as_proposed(view, query)
    action = action_named(view, query["verb"])
    if action not in actions_with_forms(view):
        raise Refusal("gm-only")
    targets = find_exactly(view, query.all("who"))[: 1 if action.targets is Targets.ONE else None]
    if action.name == "rest":
        targets = targets or people.party(view)
    given = {p.key: query[f"p.{p.key}"] for p in action.params if f"p.{p.key}" in query}
    values = care.giver(view, action, targets) | suggested(view, action, targets)
    if "urgent" in query and view.viewer.is_gm and targets:
        values |= care.first_responder(view, action, targets[0])
    if action.name == "arm" and targets:
        values |= as_armed(view, action, targets[0], given.get("weapon", ""))
    values |= given
    chosen = [view.characters[who].name for who in targets]
    is_attack = any(param.kind is Kind.WEAPON for param in action.params)
    attacker, fight = attacker_of(view, values), view.fight_view
    fields = fields_of(view, action, targets, values)
    # A blast may catch whoever throws it.
    thrower = [values["by"]] if attacker and any(each.param.per_target for each in fields) else []
    return caller.page(
        "panels/attack.html" if is_attack else "panels/form.html",
        view,
        action=action,
        chosen=chosen,
        names=people.targets(view, action, *chosen),
        teams=people.teams(view),
        foes=people.foes(view, attacker, *chosen, *thrower) if is_attack else (),
        several=len(chosen) > 1 or "several" in query,
        has_the_go=bool(fight and attacker and fight.current == attacker),
        fields=fields,
        passes_time=action.name in ("wait", "rest"),
        question=action.kind is VerbKind.QUESTION,
        rolls=action.kind in (VerbKind.STEP, VerbKind.ASIDE) or action.name == "initiative",
        downtime_healer=care.for_downtime(view, targets) if action.name == "rest" else "",
        proposes=is_proposed(view, action),
        proposal=query["proposal"] if view.viewer.is_gm else "",
        own_dice="own-dice" in query,
    )


def _as_proposed(view: View, query: Fields) -> Fields:
    """The query that opens a form filled in as a player proposed it."""
    number = query.number("proposal")
    found = [each for each in view.proposals() if each.number == number]
    if not found:
        raise Refusal("no-such-proposal")
    parsed = read_line(found[0].written(view.characters), view.world)
    names = Names(view.characters)
    # Whoever has been removed is left out, and not taken for another of that name.
    gone = {name for who, name in found[0].names if who not in view.characters}
    given = dict(parsed.given)
    for param in parsed.action.params:
        if param.kind is Kind.CHARACTER and param.key in given:
            name = given[param.key]
            given[param.key] = None if name in gone else names.find(name)
    targets = [names.find(name) for name in parsed.targets if name not in gone]
    fields: list[tuple[str, object]] = [("proposal", str(number)), ("verb", parsed.action.name)]
    fields += [("who", view.characters[who].name) for who in targets]
    fields += [(f"p.{key}", text) for key, text in texts_of(view, parsed.action, given).items()]
    changed = [(name, query[name]) for name in ("p.by", "p.with_", "several") if name in query]
    return Fields(fields + changed + [("own-dice", "")] * parsed.asks_dice)


@router.get("/actions")
def actions_panel(caller: Anyone, query: Form) -> Response:
    view = caller.view()
    chosen = [view.characters[who].name for who in find_exactly(view, query.all("who"))]
    actions = actions_with_forms(view)
    if "own" in query:
        actions = [each for each in actions if each.targets is not Targets.NONE]
    groups = {
        "web-game-actions": [each for each in actions if isinstance(each, Action)],
        "web-table-actions": [each for each in actions if not isinstance(each, Action)],
    }
    return caller.page(
        "panels/actions.html", view, groups=groups, chosen=chosen, own="own" in query
    )
