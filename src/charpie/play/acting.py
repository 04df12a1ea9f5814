"""Playing a game's action in its circumstances: the weapons in hand, and the state of the turn."""

from typing import Any

from msgspec.structs import replace

from charpie.engine.context import Circumstances
from charpie.engine.events import Refusal
from charpie.engine.params import Kind
from charpie.engine.text.words import fold
from charpie.engine.weapons import Weapon, typed_weapon
from charpie.engine.world import Character
from charpie.play.calls import Call
from charpie.play.draft import Draft
from charpie.play.fights import TableReferee
from charpie.play.packs import packs_of


def find_weapon(who: int, character: Character[Any], text: str) -> Weapon:
    """The one of that name, else the only one that starts so."""
    weapons, wanted = character.weapons, fold(text)
    found = [weapon for weapon in weapons if fold(weapon.name) == wanted]
    found = found or [weapon for weapon in weapons if fold(weapon.name).startswith(wanted)]
    if len(found) == 1:
        return found[0]
    names = tuple(weapon.name for weapon in found or weapons)
    raise Refusal("unknown-weapon", who=who, text=text, names=names, armed=bool(names))


def act(draft: Draft, call: Call) -> None:
    keys = [param.key for param in call.action.params if param.kind is Kind.WEAPON]
    if keys and (text := call.args[keys[0]]):
        by = call.args["by"]
        character = draft.world.characters[by]
        if (weapon := find_weapon(by, character, text)) != character.weapon:
            draft.put({by: replace(character, in_hand=weapon.name)})
    world = draft.world
    fight, combat, weapons = world.setting.fight, world.game.combat, {}
    for who in (*call.targets, *call.others) if combat else ():
        if combat and (held := world.characters[who].weapon):
            weapons[who] = typed_weapon(combat, held)
    counted = packs_of(world, (*call.targets, *call.others))
    call = replace(call, circumstances=Circumstances(weapons=weapons), packs=tuple(counted))
    draft.actors = call.actors
    if fight:
        draft.set(fight=TableReferee(draft).act(fight, call))
    else:
        draft.step(call)
