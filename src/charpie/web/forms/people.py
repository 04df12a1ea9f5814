"""Whom a form offers, and in what order."""

from typing import NamedTuple

from charpie.engine import Action, Status
from charpie.engine.text.words import stem_of
from charpie.table import Verb
from charpie.views import View
from charpie.web.http import limits

_FEWEST_IN_A_SQUAD = 4


class Foe(NamedTuple):
    """Someone to attack. `looks` is empty while they are unhurt."""

    name: str
    looks: str
    is_up: bool


def _capped(view: View, ids: list[int], chosen: tuple[str, ...]) -> list[str]:
    offered = set(ids[: limits.CARDS])
    characters = view.characters.items()
    return [each.name for who, each in characters if who in offered or each.name in chosen]


def choosable(view: View, *chosen: str) -> list[str]:
    """The viewer's own characters on stage, and those already `chosen`."""
    return _capped(view, list(filter(view.viewer.owns, view.on_stage)), chosen)


def everyone(view: View, *chosen: str) -> list[str]:
    """Those offstage too."""
    return _capped(view, list(view.characters), chosen)


def living(view: View) -> list[str]:
    """Those that a question can be about, offstage too."""
    game, rules = view.world.game, view.world.rules
    characters = view.characters.items()
    ids = [who for who, each in characters if game.status(rules, each.state) is not Status.DEAD]
    return _capped(view, ids, ())


def targets(view: View, action: Verb, *chosen: str) -> list[str]:
    if action.name == "recall":
        offstage = [who for who, each in view.characters.items() if each.offstage]
        return _capped(view, offstage, chosen)
    if isinstance(action, Action):
        return _capped(view, view.on_stage, chosen)
    return choosable(view, *chosen)


def foes(view: View, attacker: int, *chosen: str) -> list[Foe]:
    """The living, with the other side first and the fallen last."""
    game, rules, characters = view.world.game, view.world.rules, view.characters
    side = characters[attacker].npc if attacker else False
    ranked = []
    for who in view.on_stage[: limits.CARDS]:
        character = characters[who]
        status = game.status(rules, character.state)
        if character.name in chosen or (who != attacker and status is not Status.DEAD):
            is_up = status is Status.UP
            looks = "" if is_up and not game.hurt(rules, character.state) else view.card(who).looks
            # A player's view tells no NPC from a PC, but it does tell their own characters.
            is_ally = character.npc == side if view.viewer.is_gm else view.viewer.owns(who)
            ranked.append(((not is_up, is_ally), Foe(character.name, looks, is_up)))
    return [foe for _, foe in sorted(ranked, key=lambda each: each[0])]


def party(view: View) -> list[int]:
    """The players' characters who are alive and on stage."""
    pcs = [who for who in view.on_stage[: limits.CARDS] if not view.characters[who].npc]
    own = filter(view.viewer.owns, pcs)
    return [who for who in own if view.card(who).status is not Status.DEAD]


def teams(view: View) -> dict[str, list[str]]:
    """The PCs, the NPCs and each group, for ticking several names at once."""
    found: dict[str, list[str]] = {}
    for who in view.on_stage[: limits.CARDS] if view.viewer.is_gm else ():
        character = view.characters[who]
        side = view.catalog("web-npcs" if character.npc else "web-pcs")
        for team in (side, *(f"@{group}" for group in character.groups)):
            found.setdefault(team, []).append(character.name)
    return {team: names for team, names in found.items() if 1 < len(names) < len(view.on_stage)}


def squads(view: View, ids: list[int]) -> dict[str, list[int]]:
    """For the GM: the copies of each NPC, where there are enough to fold into rows."""
    found: dict[str, list[int]] = {}
    for who in ids if view.viewer.is_gm else ():
        if view.characters[who].npc:
            found.setdefault(stem_of(view.characters[who].name), []).append(who)
    return {name: copies for name, copies in found.items() if len(copies) >= _FEWEST_IN_A_SQUAD}


def standing(view: View, ids: list[int]) -> int:
    game, rules = view.world.game, view.world.rules
    return sum(game.status(rules, view.characters[who].state) is Status.UP for who in ids)
