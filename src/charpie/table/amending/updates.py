"""Playing again an import that refreshed a character."""

from typing import Any

from msgspec.structs import asdict, replace

from charpie.engine.effects import own_sheet
from charpie.engine.world import Character
from charpie.play.draft import Draft
from charpie.play.verbs.overruling import rescored


def update_again(draft: Draft, who: int, was: Character[Any], now: Character[Any]) -> None:
    """What it changed from `was` to `now`, on the character as the amended story leaves them."""
    old, new = asdict(own_sheet(was.state)), asdict(own_sheet(now.state))
    if scores := {key: value for key, value in new.items() if value != old[key]}:
        draft.play.change(who, rescored, scores)
        draft.settle()
    character = draft.world.characters[who]
    weapons = {weapon.name: weapon for weapon in character.weapons}
    for name in {each.name for each in was.weapons} - {each.name for each in now.weapons}:
        weapons.pop(name, None)
    weapons |= {weapon.name: weapon for weapon in now.weapons if weapon not in was.weapons}
    assumed = tuple(name for name in character.assumed if name in now.assumed)
    changes = {"weapons": tuple(weapons.values()), "in_hand": now.in_hand, "assumed": assumed}
    draft.put({who: replace(character, **changes)})
