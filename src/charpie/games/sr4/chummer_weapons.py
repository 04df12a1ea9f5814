"""The weapons of a Chummer file, each with its bearer's pool, worked out as Chummer does."""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from charpie.engine import fold, limits
from charpie.games.sr4.chummer_file import (
    attribute,
    improvements,
    is_true,
    named,
    number_of,
    text_of,
)
from charpie.games.sr4.state import half
from charpie.games.sr4.weapons import HIGHEST_DV, MOST_DICE

_SMARTLINK = _SPECIALISATION = 2
_CATEGORIES = {
    "Archery": ("Bows", "Crossbows"),
    "Automatics": ("Assault Rifles", "Battle Rifles", "Machine Pistols", "Submachine Guns"),
    "Blades": ("Blades", "Cyberware Blades"),
    "Clubs": ("Clubs",),
    "Exotic Melee Weapon": ("Exotic Melee Weapons", "Cyberware Exotic Melee Weapons"),
    "Exotic Ranged Weapon": ("Exotic Ranged Weapons", "Flamethrowers", "Laser Weapons"),
    "Heavy Weapons": (
        "Assault Cannons",
        *(f"{size} Machine Guns" for size in ("Light", "Medium", "Heavy")),
        *(f"{shot} Launchers" for shot in ("Grenade", "Missile", "Mortar")),
    ),
    "Longarms": ("Shotguns", "Sniper Rifles", "Sports Rifles"),
    "Throwing Weapons": ("Throwing Weapons", "Cyberware Throwing Weapons"),
    "Unarmed Combat": ("Unarmed", "Cyberware", "Cyberware Clubs"),
}
_SKILLS = {category: skill for skill, group in _CATEGORIES.items() for category in group}
_FIREARMS = ("Automatics", "Exotic Ranged Weapon", "Heavy Weapons", "Longarms", "Pistols")
# 5P, 6S(e), (STR/2+3)P and (STR/2)+1P, once their brackets are gone.
_DAMAGE = re.compile(
    r"(?P<strength>STR(?P<halved>/2)?)?(?P<plus>[-+]?\d{1,2})?(?P<kind>[PS])(?P<e>e)?"
)


def _category(weapon: Element) -> str:
    category = text_of(weapon, "category")
    return text_of(weapon, "range") or category if category == "Special Weapons" else category


def _skill_name(weapon: Element) -> str:
    category = _category(weapon)
    implanted_gun = category.startswith("Cyberware ")
    by_category = _SKILLS.get(category, "Exotic Ranged Weapon" if implanted_gun else "Pistols")
    return text_of(weapon, "useskill") or by_category


def _fittings(weapon: Element) -> Iterator[Element]:
    for path in ("accessories/accessory", "weaponmods/weaponmod"):
        yield from (part for part in weapon.iterfind(path) if text_of(part, "installed") != "False")


def _skill_dice(root: Element, weapon: Element, name: str) -> int:
    """The rating and any specialisation, or −1 for the unskilled."""
    fits = {text_of(weapon, tag) for tag in ("name", "spec", "spec2")} | {_category(weapon)}
    for skill in named(root, "skills/skill", name):
        specialised = text_of(skill, "spec") in fits - {""}
        # An exotic skill is bought for one weapon, which its specialisation names.
        exotic = name.startswith("Exotic")
        rating = number_of(skill, "rating", name)
        if rating and not is_true(skill, "knowledge") and (specialised or not exotic):
            return rating + _SPECIALISATION * (specialised and not exotic)
    return -1


def _pool(root: Element, weapon: Element) -> int:
    """From the ratings: the totals in the file already have the wound penalty taken off."""
    skill, fittings = _skill_name(weapon), list(_fittings(weapon))
    pool = attribute(root, "AGI") + _skill_dice(root, weapon, skill)
    for bonus in improvements(root, "Skill"):
        if text_of(bonus, "improvedname") == skill:
            pool += number_of(bonus, "val", skill)
    smartgun = any(text_of(part, "name").startswith("Smartgun System") for part in fittings)
    if smartgun and skill in _FIREARMS and improvements(root, "Smartlink"):
        pool += _SMARTLINK
    bonuses = (text_of(part, "dicepool") for part in fittings)
    return pool + sum(int(bonus) for bonus in bonuses if re.fullmatch(r"[-+]?[0-9]{1,2}", bonus))


def _options(root: Element, weapon: Element) -> dict[str, Any] | None:
    """The options of `arm`; `None` for a grenade, or anything else that is no plain attack."""
    damage = _DAMAGE.fullmatch(re.sub(r"[() ]", "", text_of(weapon, "damage")))
    ap = re.fullmatch(r"-?|(?P<half>-half)|(?P<points>[-+]?[0-9]{1,2})", text_of(weapon, "ap"))
    if not (damage and ap and (damage["strength"] or damage["plus"])):
        return None
    dv = int(damage["plus"] or 0)
    if damage["strength"]:
        strength = attribute(root, "STR")
        dv += half(strength) if damage["halved"] else strength
    skill, melee = _skill_name(weapon), text_of(weapon, "type") == "Melee"
    extras = {
        "ap": int(ap["points"] or 0),
        "melee": melee,
        "impact": not melee and (bool(damage["e"]) or skill in ("Archery", "Throwing Weapons")),
        "half_armour": bool(ap["half"]),
        "blunt": skill == "Clubs" and damage["kind"] == "P",
        "bone_lacing": text_of(weapon, "name").endswith("Bone Lacing"),
    }
    return {
        "pool": min(max(0, _pool(root, weapon)), MOST_DICE),
        "dv": min(max(0, dv), HIGHEST_DV),
        "kind": "physical" if damage["kind"] == "P" else "stun",
        **{option: value for option, value in extras.items() if value},
    }


def read_weapons(root: Element) -> tuple[dict[str, dict[str, Any]], list[str]]:
    """The options of each weapon by its name, and the names of those that are left out.

    Of several with one name, such as a pair of pistols, the first is kept.
    """
    weapons: dict[str, dict[str, Any]] = {}
    left_out: list[str] = []
    seen = set()
    for weapon in root.iterfind("weapons/weapon"):
        name = text_of(weapon, "name")[: limits.NAME_LENGTH].strip()
        if not name or fold(name) in seen:
            continue
        seen.add(fold(name))
        if len(weapons) < limits.WEAPONS and (options := _options(root, weapon)):
            weapons[name] = options
        elif len(left_out) < limits.WEAPONS:
            left_out.append(name)
    return weapons, left_out
