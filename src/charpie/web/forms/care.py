"""Who needs care, and whom the pages suggest for giving it."""

from charpie.engine import Status
from charpie.engine.care import is_fit
from charpie.questions import best_healer
from charpie.views import View
from charpie.web.http import limits

_PATIENTS_TRIED = 6


def needs_care(view: View, who: int) -> bool:
    game, rules, state = view.world.game, view.world.rules, view.characters[who].state
    return game.status(rules, state) is not Status.DEAD and not is_fit(game, rules, state)


def best(view: View, patient: int) -> str:
    healer = best_healer(view, patient)
    return view.characters[healer].name if healer else ""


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
