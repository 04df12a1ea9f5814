"""What the page shows of a line that it sent."""

from charpie.questions import Report
from charpie.table import Parsed, VerbKind, clean, read_line, vocabulary, write_line
from charpie.views import Response, View, Weight
from charpie.web.access import Caller
from charpie.web.forms.lines import overruling
from charpie.web.labels import without_syntax
from charpie.web.wording import on_the_page, told, without_the_order


def reply_to(caller: Caller, line: str, response: Response, *, typed: bool = False) -> str:
    """Its `data-outcome` tells the script where it goes: `done`, `refused` or `answer`.

    A refusal speaks of options as they are typed only if the line was `typed`.
    """
    view, outcome = response.view, response.outcome
    if not response.ok:
        overrule = overruling(line, caller.lang) if response.overridable else None
        message = response.error
        if overrule and response.refusal:
            message = view.text(response.refusal.message)
        if response.refusal:
            message = on_the_page(view, response.refusal.message, message)
        verb = vocabulary(view.game).find(next(iter(line.split()), ""))
        if not typed:
            message = without_syntax(view, message, verb)
        return caller.render("refusal.html", view, message=message, overrule=overrule, verb=verb)
    parsed, amendment = read_line(clean(line), view.world), outcome.extras.get("amend", {})
    action = parsed.action
    if amendment.get("applied"):
        # What it changes has just been shown.
        return caller.render("done.html", view, story=[told(view, response.lines[0])])
    if action.name == "amend" or action.kind in (VerbKind.READ, VerbKind.QUESTION):
        report = outcome if isinstance(outcome, Report) else None
        values = {"line": line, "was_typed": typed, "response": response, "report": report}
        values["whole_plan"] = _whole_plan(view, parsed)
        return caller.render("answer.html", view, confirm=amendment.get("confirm"), **values)
    return done(caller, response)


def _whole_plan(view: View, asked: Parsed) -> str:
    """The line that plays the advice to its end, under the same conditions."""
    if asked.action.name != "advise" or view.fight_view or not view.viewer.is_gm:
        return ""
    rest = vocabulary(view.game).require("rest")
    given = {p.key: asked.given[p.key] for p in rest.params if p.key in asked.given}
    plan = Parsed(rest, asked.targets, given=given | {"until": "fit"})
    return write_line(plan, view.world.rules, view.catalog.lang)


def done(caller: Caller, *responses: Response) -> str:
    """What some lines did, and what they offer to do next.

    A player gets the arithmetic too, which the GM can open in the log.
    """
    view = responses[-1].view
    weights = (Weight.STORY,) if view.viewer.is_gm else (Weight.STORY, Weight.DETAIL)
    offered = dict(responses[-1].offers)
    lines = [line for each in responses for line in each.lines if line.weight in weights]
    lines = without_the_order(lines)
    story = [told(view, line) for line in lines if not line.event.id.startswith("offer-")]
    offers = [
        (id, line.text.removesuffix(offered[id]), offered[id])
        for line in lines
        if (id := line.event.id) in offered
    ]
    only_asks = bool(view.asks()) and not story
    story += [view.ask_text(ask, in_a_box=True) for ask in view.asks()]
    stays = any(line.weight is Weight.DETAIL for line in lines)
    values = {"story": story, "offers": offers, "stays": stays, "only_asks": only_asks}
    return caller.render("done.html", view, **values)
