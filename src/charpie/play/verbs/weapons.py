"""`arm` and `disarm`."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from charpie.engine import limits
from charpie.engine.actions import Targets
from charpie.engine.combat import Combat
from charpie.engine.events import Refusal, Spelt
from charpie.engine.game import Game
from charpie.engine.params import Kind, Param
from charpie.engine.text.words import Word, fold
from charpie.engine.weapons import Weapon, make_weapon, options_of_weapon
from charpie.engine.world import Character
from charpie.language.request import Request
from charpie.language.writer import write_options
from charpie.play.acting import find_weapon
from charpie.play.draft import Draft
from charpie.play.verb import CommonVerb, verb
from charpie.play.verbs.supplies import foresee_arming

_WEAPON = Param(Word("weapon|arme"), Kind.LABEL, positional=True, high=limits.NAME_LENGTH)
REPLACES = Param(Word("replaces|remplace"), Kind.LABEL, None, high=limits.NAME_LENGTH)


def weapon_as_text(combat: Combat[Any, Any], rules: Any, weapon: Weapon, lang: str) -> str:
    """Its options, as `arm` would take them; or the usual ones, if it was given none."""
    usual = {p.key: p.default for p in combat.arm_params if p.default and not p.required}
    return write_options(combat.arm_params, options_of_weapon(combat, weapon) or usual, rules, lang)


def armed(character: Character[Any], weapon: Weapon) -> Character[Any]:
    """With the weapon in hand, and full. It replaces one of the same name."""
    others = [each for each in character.weapons if fold(each.name) != fold(weapon.name)]
    if len(others) >= limits.WEAPONS:
        raise Refusal("too-many-weapons", name=character.name, limit=limits.WEAPONS)
    clips = tuple(clip for clip in character.pack.clips if clip.weapon != weapon.name)
    pack = replace(character.pack, clips=clips)
    return replace(character, weapons=(*others, weapon), in_hand="", pack=pack)


def _bearers(
    characters: Mapping[int, Character[Any]], ids: Sequence[int], name: str
) -> Sequence[int]:
    """Those of them who have that weapon. If none has, all: the refusal then names it."""
    wanted = fold(name)
    return [
        who
        for who in ids
        if any(fold(weapon.name).startswith(wanted) for weapon in characters[who].weapons)
    ] or ids


def _in_place_of(who: int, character: Character[Any], old: str, new: Weapon) -> Character[Any]:
    """The same weapon under another name, or with other figures. It keeps the rounds in it."""
    replaced = find_weapon(who, character, old)
    kept = tuple(each for each in character.weapons if each is not replaced)
    rearmed = armed(replace(character, weapons=kept), new)
    clip = character.pack.clip(replaced.name)
    if clip and clip.size == new.ammo:
        clips = (replace(clip, weapon=new.name), *rearmed.pack.clips)
        return replace(rearmed, pack=replace(rearmed.pack, clips=clips))
    return rearmed


def arm(draft: Draft, request: Request) -> None:
    world = draft.world
    combat = world.game.combat
    assert combat
    weapon = make_weapon(combat, world.rules, request.given["weapon"], request.given)
    figures = Spelt(*(weapon_as_text(combat, world.rules, weapon, lang) for lang in ("en", "fr")))
    characters = world.characters
    rearmed = {}
    if old := request.given.get(REPLACES.key):
        for who in _bearers(characters, request.targets, old):
            rearmed[who] = _in_place_of(who, characters[who], old, weapon)
    draft.put({who: rearmed.get(who) or armed(characters[who], weapon) for who in request.targets})
    for who in request.targets:
        draft.play.tell("armed", who=who, weapon=weapon.name, figures=figures)
    foresee_arming(draft, request.targets, weapon.name)


@verb(
    "disarm|désarmer",
    _WEAPON,
    examples=("disarm Ana Sabre",),
    targets=Targets.MANY,
    foreseeable=True,
    proposable=True,
)
def disarm(draft: Draft, request: Request) -> None:
    characters = draft.world.characters
    for who in _bearers(characters, request.targets, request.given["weapon"]):
        character = characters[who]
        lost = find_weapon(who, character, request.given["weapon"])
        kept = tuple(weapon for weapon in character.weapons if weapon is not lost)
        in_hand = "" if character.in_hand == lost.name else character.in_hand
        draft.put({who: replace(character, weapons=kept, in_hand=in_hand)})
        draft.play.tell("disarmed", who=who, weapon=lost.name)


def verbs(game: Game[Any, Any]) -> tuple[CommonVerb, ...]:
    if not isinstance(combat := game.combat, Combat):
        return ()
    declare = verb(
        "arm|armer",
        _WEAPON,
        *combat.arm_params,
        REPLACES,
        examples=combat.examples,
        targets=Targets.MANY,
        foreseeable=True,
        proposable=True,
    )
    return declare(arm), disarm
