"""Playing a game's action in its circumstances: the weapons in hand, and the state of the turn."""

from typing import Any

from msgspec.structs import replace

from charpie.engine.context import Circumstances
from charpie.engine.events import Refusal
from charpie.engine.params import Kind
from charpie.engine.text.words import fold
from charpie.engine.weapons import Weapon, typed_weapon
from charpie.engine.world import Character, Fight
from charpie.play import turns
from charpie.play.calls import Call
from charpie.play.draft import Draft
from charpie.play.game_context import GameContext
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
    draft.step(during(call, fight) if fight else call)
    if fight and call.actors:
        draft.set(fight=after_action(draft.play, fight, call))


def during(call: Call, fight: Fight) -> Call:
    """A call that has its weapons, with the state of the turn too."""
    acted, weapons = frozenset([*fight.acted, *call.actors]), call.circumstances.weapons
    return replace(
        call, circumstances=Circumstances(fight.acting, fight.last_actor, acted, weapons)
    )


def after_action(ctx: GameContext, fight: Fight, call: Call) -> Fight:
    """The fight once a call has been played in it."""
    if not (actors := call.actors):
        return fight
    ticks, speed = ctx.game.combat and ctx.game.combat.ticks, None
    if ticks and fight.waits and any(param.kind is Kind.WEAPON for param in call.action.params):
        used = call.circumstances.weapons.get(actors[-1])
        speed = ticks.speed(ctx.rules, used) if used else None
    return turns.having_acted(fight, actors, speed)
