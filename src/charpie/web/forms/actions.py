"""Which actions have a form for a viewer, and the values that a form opens with."""

from collections.abc import Iterable, Mapping
from typing import Any

from charpie.engine import Action, Move, Status
from charpie.table import (
    OFF,
    ON,
    Kind,
    Param,
    Verb,
    VerbKind,
    verbs_open_to,
    verbs_to_propose,
    write_value,
)
from charpie.views import View
from charpie.web.render import link, needs_actor
from charpie.web.wording import weapon_figures


def has_form(action: Verb) -> bool:
    if isinstance(action, Action):
        return True
    return not action.raw and action.kind not in (VerbKind.READ, VerbKind.CONTROL)


def actions_with_forms(view: View) -> list[Verb]:
    """Those that the viewer may play, or else propose."""
    verbs = dict.fromkeys([*verbs_to_propose(view), *verbs_open_to(view)])
    has_combat = view.world.game.combat is not None
    return [
        verb
        for verb in verbs
        if has_form(verb) and (has_combat or verb.name not in ("skirmish", "tactics", "balance"))
    ]


def quick(actions: Iterable[Verb]) -> list[Verb]:
    """Those that a card offers as buttons. An attack has its weapons' buttons instead."""
    return [action for action in actions if action.quick and action.name != "attack"]


def is_proposed(view: View, action: Verb) -> bool:
    """Whether a player's use of it usually goes to the GM first."""
    if view.viewer.is_gm or action not in verbs_to_propose(view):
        return False
    return action not in verbs_open_to(view) or (needs_actor(action) and not view.viewer.trusted)


def text_of(view: View, param: Param, value: Any) -> str:
    """A value as its field holds it."""
    if value is None:
        return ""
    if param.kind is Kind.FLAG:
        return ON.name if value else OFF.name
    if param.kind is Kind.CHARACTER and isinstance(value, int):
        return view.characters[value].name
    if param.kind in (Kind.CHOICE, Kind.TEXT, Kind.CHARACTER, Kind.LABEL, Kind.WEAPON):
        return str(value)
    if param.name == "group":
        return ", ".join(value)
    return write_value(param, value, view.world.rules, view.catalog.lang)


def link_to(view: View, who: int, move: Move, action: Verb) -> str:
    """The address of the form for an urgent move, which opens with the best healer chosen."""
    values = {f"p.{key}": text for key, text in texts_of(view, action, move.args).items()}
    return link("form", verb=move.verb, who=view.characters[who].name, urgent="", **values)


def texts_of(view: View, action: Verb, values: Mapping[str, Any]) -> dict[str, str]:
    return {p.key: text_of(view, p, values[p.key]) for p in action.params if p.key in values}


def as_armed(view: View, action: Verb, who: int, name: str) -> dict[str, str]:
    """The form of `arm`, filled in with a weapon that a character has."""
    held = [weapon for weapon in view.card(who).weapons if weapon.name == name]
    if not held:
        return {}
    return texts_of(view, action, weapon_figures(view, held[0].options)) | {"replaces": name}


def suggested(view: View, action: Verb, targets: list[int]) -> dict[str, str]:
    """Likely values, to spare taps: what the urgent list proposes, and whoever's go it is."""
    moves = [item.move for who, item in view.todo() if [who] == targets and item.move]
    move = next((move for move in moves if move.verb == action.name), Move(""))
    values = dict(move.args)
    acting = [who for who, go in view.fight() or () if go and who not in targets]
    if not view.viewer.is_gm:
        acting = list(filter(view.viewer.owns, [*acting, *view.on_stage]))
    if acting and view.card(acting[0]).status is Status.UP:
        needed = [p for p in action.params if p.kind is Kind.CHARACTER and p.required]
        values = {param.key: acting[0] for param in needed[:1]} | values
    return texts_of(view, action, values)
