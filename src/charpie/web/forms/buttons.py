"""The few things that a card offers now. They follow from the game's quick actions and cares."""

from typing import NamedTuple

from charpie.engine import Status, Todo
from charpie.engine.parts import Tallying, part_of
from charpie.table import HOUR, Kind, Verb
from charpie.views import View
from charpie.web.forms import actions
from charpie.web.render import form_for, needs_actor

_MOST = 3


class Button(NamedTuple):
    action: Verb
    address: str
    is_care: bool = False


class Buttons(NamedTuple):
    """The weapons to attack with, by name, then the other actions."""

    weapons: tuple[str, ...] = ()
    others: tuple[Button, ...] = ()


def _kinds_of_care(view: View) -> tuple[str, ...]:
    return part_of(view.world.game, Tallying).cares


def is_pressing(view: View, who: int, item: Todo) -> bool:
    """As against ordinary care, for which hours are left or no time is set."""
    if item.seconds is not None:
        return item.seconds < HOUR
    game, rules = view.world.game, view.world.rules
    is_care = item.move is not None and item.move.verb in _kinds_of_care(view)
    return not is_care or game.status(rules, view.characters[who].state) is not Status.UP


def buttons_of(view: View, who: int, verbs: dict[str, Verb], for_others: str = "") -> Buttons:
    """`verbs` are those open to the viewer. `for_others` is what `needed_by_others` gave."""
    game, character = view.world.game, view.characters[who]
    status = game.status(view.world.rules, character.state)
    if status is Status.DEAD:
        return Buttons()
    in_hand_first = sorted(character.weapons, key=lambda each: each is not character.weapon)
    can_attack = status is Status.UP and "attack" in verbs
    weapons = tuple(each.name for each in in_hand_first[: 1 if view.viewer.is_gm else 2])
    weapons *= can_attack

    def plain(action: Verb) -> Button:
        return Button(action, form_for(view, action, [character.name]))

    cares = _cares(view, who, verbs)
    if for_others in verbs and status is Status.UP:
        cares.append(plain(verbs[for_others])._replace(is_care=True))
    blows = [
        each for each in actions.quick(verbs.values()) if each.name not in _kinds_of_care(view)
    ]
    # The fallen take no new kind of blow, and may need two kinds of care.
    cares = cares[: 1 if status is Status.UP else 2]
    room = min(_MOST - len(weapons) - len(cares), _MOST if status is Status.UP else 1)
    return Buttons(weapons, (*map(plain, blows[:room]), *cares))


def _cares(view: View, who: int, verbs: dict[str, Verb]) -> list[Button]:
    """The most pressing first. In a fight, care that can wait leaves its place to the blows."""
    game, rules, character = view.world.game, view.world.rules, view.characters[who]
    state = character.state
    is_up = game.status(rules, state) is Status.UP
    is_busy = is_up and view.fight_view is not None
    found: dict[str, Button] = {}
    for item in game.todo(rules, state):
        if item.move and item.move.verb in verbs and (not is_busy or is_pressing(view, who, item)):
            action = verbs[item.move.verb]
            address = actions.link_to(view, who, item.move, action)
            found.setdefault(action.name, Button(action, address, is_care=True))
    if game.hurt(rules, state) and not is_busy:
        open_now = {care.move.verb for care in game.cares(rules, state, state) if not care.aside}
        for action in actions.quick(verbs.values()):
            by_hand = any(param.kind is Kind.AMOUNT and param.positional for param in action.params)
            if action.name in open_now or (by_hand and action.name in _kinds_of_care(view)):
                address = form_for(view, action, [character.name])
                found.setdefault(action.name, Button(action, address, is_care=True))
    # A player's fallen character treats nobody.
    return [b for b in found.values() if view.viewer.is_gm or is_up or not needs_actor(b.action)]


def needed_by_others(view: View, verbs: dict[str, Verb]) -> str:
    """For a player: the care to give someone else, going only by what anyone can see."""
    game, rules = view.world.game, view.world.rules
    others = [view.characters[who].state for who in view.on_stage if not view.viewer.owns(who)]
    cares = [each for each in actions.quick(verbs.values()) if each.name in _kinds_of_care(view)]
    names = [each.name for each in cares if needs_actor(each)]
    statuses = [game.status(rules, state) for state in others]
    if Status.DYING in statuses:
        todo = game.todo(rules, others[statuses.index(Status.DYING)])
        names = [item.move.verb for item in todo[:1] if item.move] + names
    elif view.fight_view or not any(
        game.hurt(rules, state)
        for state, status in zip(others, statuses, strict=True)
        if status is not Status.DEAD
    ):
        return ""
    return next(iter(names), "")
