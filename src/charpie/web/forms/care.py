"""Who needs care, and whom the pages suggest for giving it."""

from typing import Any

from charpie.engine import Status
from charpie.engine.game import is_fit
from charpie.questions import best_healer
from charpie.table import Verb
from charpie.views import View
from charpie.web.http import limits
from charpie.web.render import needs_actor

_PATIENTS_TRIED = 6


def needs_care(view: View, who: int) -> bool:
    game, rules, state = view.world.game, view.world.rules, view.characters[who].state
    return game.status(rules, state) is not Status.DEAD and not is_fit(game, rules, state)


def best(view: View, patient: int) -> str:
    healer = best_healer(view, patient)
    return view.characters[healer].name if healer else ""


def first_responder(view: View, action: Verb, patient: int) -> dict[str, str]:
    """For an urgent move that someone must make: the best healer, or else the first able ally."""
    if not needs_actor(action):
        return {}
    name = best(view, patient) or next(iter(able(view, patient)), "")
    return {"by": name} if name else {}


def giver(view: View, action: Verb, targets: list[int]) -> dict[str, str]:
    """For a care that may go without `by`: an ally who can give it, unless anyone can."""
    game, rules = view.world.game, view.world.rules
    if len(targets) != 1 or not any(p.key == "by" and not p.required for p in action.params):
        return {}
    patient = view.characters[targets[0]]

    def can_give(healer: Any) -> bool:
        cares = game.cares(rules, patient.state, healer.state)
        return any(each.move.verb == action.name and "by" not in each.move.args for each in cares)

    own = [view.characters[who] for who in view.on_stage[: limits.CARDS] if view.viewer.owns(who)]
    standing = [each for each in own if game.status(rules, each.state) is Status.UP]
    able = list(filter(can_give, standing))
    allies = [each for each in able if each.npc == patient.npc]
    return {"by": allies[0].name} if allies and len(able) < len(standing) else {}


def for_downtime(view: View, resting: list[int]) -> str:
    """The best healer for the worst hurt, if a rest until all are fit can be played."""
    patients = [who for who in resting if needs_care(view, who)]
    if view.fight_view or not (view.viewer.is_gm and patients):
        return ""
    game, rules = view.world.game, view.world.rules
    patients.sort(key=lambda who: -game.wounds(rules, view.characters[who].state))
    return next(filter(None, (best(view, who) for who in patients[:_PATIENTS_TRIED])), "")


def able(view: View, patient: int) -> list[str]:
    """Those on their feet, from the patient's own side first; then the patient."""
    cards = [view.card(who) for who in view.on_stage[: limits.CARDS] if who != patient]
    own = view.card(patient)
    able = sorted((c for c in cards if c.status is Status.UP), key=lambda c: c.npc != own.npc)
    return [card.name for card in able] + [own.name] * (own.status is Status.UP)
