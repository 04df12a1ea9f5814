"""The weapons and combat spells of a Chummer file, worked out as Chummer does."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from charpie.dice import Pool
from charpie.engine import fold, limits
from charpie.games.sr4.chummer.file import (
    attribute,
    improvement,
    improvements,
    magic,
    number_of,
    quantity,
    text_of,
)
from charpie.games.sr4.chummer.skills import active_skills, skill_pool
from charpie.games.sr4.state import half
from charpie.games.sr4.weapons import HIGHEST_DV, MOST_DICE

Options = dict[str, Any]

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
_MODES = ("SS", "SA", "BF", "FA")
_LIMB_STRENGTH = 3
_MOST_READ = 2 * limits.WEAPONS
# 5P, 6S(e), 8P(f), (STR/2+3)P, (STR/2)+1P and (min(STR,8)+2)P, once their brackets are gone.
_DAMAGE = re.compile(
    r"(?P<strength>STR(?P<halved>/2)?|minSTR,(?P<most>[0-9]{1,2}))?(?P<plus>[-+]?[0-9]{1,2})?"
    r"(?P<kind>[PS])(?:orS)?(?P<special>[ef])?"
    r"(?:-(?P<blast>[0-9]{1,2})/m|(?P<radius>[0-9]{1,3}m[Rr]adius))?"
)
_AP = re.compile(r"-?|(?P<half>-half)|(?P<points>[-+]?[0-9]{1,2})")
# Older files do not store what the core book's rounds do.
_ROUNDS = {
    "Ammo: APDS": {"ap": "-4"},
    "Ammo: Explosive Rounds": {"damage": "1"},
    "Ammo: EX-Explosive Rounds": {"damage": "1", "ap": "-1"},
    "Ammo: Flechette Rounds": {"damage": "2", "ap": "5", "damagetype": "P(f)"},
    "Ammo: Gel Rounds": {"damage": "-1", "ap": "2", "damagetype": "S"},
    "Ammo: Stick-n-Shock": {"damagereplace": "6S(e)", "apreplace": "-half"},
}
_DRAIN = re.compile(r"\(F/2\)(?P<modifier>[-+][0-9])?")


class Arsenal(NamedTuple):
    """The options of `arm` by name, the best weapon last, and the `rounds` left in some.

    `loaded` gives the special ammunition that a weapon's figures count.
    """

    weapons: dict[str, Options]
    rounds: dict[str, int]
    loaded: dict[str, str]
    left_out: list[str]


def _number(text: str) -> int:
    return int(text) if re.fullmatch(r"[-+]?[0-9]{1,3}", text) else 0


def _category(weapon: Element) -> str:
    category = text_of(weapon, "category")
    return text_of(weapon, "range") or category if category == "Special Weapons" else category


def _skill_name(weapon: Element) -> str:
    """Older files give no skill to what is bought as gear, which is thrown."""
    category = _category(weapon)
    usual = "Exotic Ranged Weapon" if category.startswith("Cyberware ") else "Pistols"
    by_category = "Throwing Weapons" if category == "Gear" else _SKILLS.get(category, usual)
    return text_of(weapon, "useskill") or by_category


def fittings(weapon: Element) -> Iterator[Element]:
    for path in ("accessories/accessory", "weaponmods/weaponmod"):
        yield from (part for part in weapon.iterfind(path) if text_of(part, "installed") != "False")


def _fitted(weapon: Element, tag: str) -> int:
    """What its accessories and modifications add."""
    return sum(
        _number(text_of(part, tag).replace("Rating", text_of(part, "rating")))
        for part in fittings(weapon)
    )


def _pool(root: Element, weapon: Element) -> int:
    name = _skill_name(weapon)
    fits = {text_of(weapon, tag) for tag in ("name", "spec", "spec2")} | {_category(weapon)}
    skills = active_skills(root, name)
    specialised = [skill for skill in skills if text_of(skill, "spec") in fits - {""}]
    # An exotic skill is bought for one weapon, which its specialisation names.
    exotic = name.startswith("Exotic")
    pool = skill_pool(root, next(iter(specialised if exotic else skills), None), "AGI")
    pool += _SPECIALISATION * (bool(specialised) and not exotic)
    smartgun = any(text_of(part, "name").startswith("Smartgun System") for part in fittings(weapon))
    if smartgun and name in _FIREARMS and improvements(root, "Smartlink"):
        pool += _SMARTLINK
    return pool + _fitted(weapon, "dicepool")


def _strength(root: Element, weapon: Element) -> int:
    """A weapon in a cyberlimb strikes with that limb's."""
    strength, guid = attribute(root, "STR"), text_of(weapon, "guid")
    for limb in root.iterfind("cyberwares/cyberware"):
        parts = (limb, *limb.iterfind("children/cyberware"))
        if guid and text_of(limb, "limbslot") and guid in [text_of(p, "weaponguid") for p in parts]:
            ratings = {text_of(part, "name"): number_of(part, "rating") for part in parts}
            strength = ratings.get("Customized Strength", _LIMB_STRENGTH)
            strength += ratings.get("Enhanced Strength", 0)
    is_thrown = _skill_name(weapon) == "Throwing Weapons"
    return strength + is_thrown * improvement(root, "ThrowSTR")


def _compensation(weapon: Element) -> int:
    """With the stock out: in `2(3)`, 3 is the total. Parts of one group do not add up."""
    total = _number(text_of(weapon, "rc").rpartition("(")[2].strip(")"))
    groups = defaultdict[int, int](int)
    for part in fittings(weapon):
        rc = _number(text_of(part, "rc").strip("()"))
        if group := _number(text_of(part, "rcgroup")):
            groups[group] = max(groups[group], rc)
        # Before there were groups, a weapon's own figure counted the parts that it came with.
        elif text_of(part, "rcgroup") or text_of(part, "included") != "True":
            total += rc
    if groups.get(1) and {"Foregrip", "Sling"} <= {text_of(p, "name") for p in fittings(weapon)}:
        groups[1] = max(groups[1], 2)
    return total + sum(groups.values())


def _thrown(root: Element, weapon: Element) -> int | None:
    """How many they have of what is bought as gear, such as a grenade."""
    name = weapon.findtext("name")
    twins = [each for each in root.iterfind("weapons/weapon") if each.findtext("name") == name]
    guids = {text_of(each, "guid") for each in twins} - {""}
    gears = [gear for gear in root.iter("gear") if text_of(gear, "weaponguid") in guids]
    return sum(map(quantity, gears)) if gears else None


def _clip(root: Element, weapon: Element) -> int:
    """The first size given: `50(c) or 100(belt)`, `2x12(c)`. For what is thrown, how many."""
    if text_of(weapon, "category") == "Gear":
        owned = _thrown(root, weapon)
        return 0 if owned is None else max(1, owned)
    replaced = [text for part in fittings(weapon) if (text := text_of(part, "ammoreplace"))]
    found = re.match(r"(?:[0-9]x)?([0-9]{1,4})", [*replaced, text_of(weapon, "ammo")][0])
    size = int(found[1]) if found else 0
    return size - (-size * _fitted(weapon, "ammobonus") // 100)


def _ammunition(root: Element, weapon: Element) -> tuple[str, dict[str, str]]:
    """The name of the rounds that are loaded, and what they change."""
    guid = text_of(weapon, "ammoloaded")
    for gear in root.iter("gear") if guid.strip("0-") else ():
        if text_of(gear, "guid") == guid:
            name = text_of(gear, "name")
            stored = {
                each.tag: (each.text or "").strip() for each in gear.iterfind("weaponbonus/*")
            }
            bonus = stored or _ROUNDS.get(name, {})
            # The figures of a flechette gun already count its flechettes.
            is_counted = "(f)" in text_of(weapon, "damage") and "(f)" in bonus.get("damagetype", "")
            return name, {} if is_counted else bonus
    return "", {}


def _improved(root: Element, weapon: Element) -> tuple[int, int]:
    """What powers, martial arts and modifications add to the DV and to the AP."""
    category, is_fist = text_of(weapon, "category"), text_of(weapon, "name") == "Unarmed Attack"
    names = {category, category.removeprefix("Cyberware "), text_of(weapon, "useskill")} - {""}
    dv = sum(improvement(root, "WeaponCategoryDV", name) for name in names)
    dv += is_fist * improvement(root, "UnarmedDV")
    ap = (is_fist or category == "Cyberware") * improvement(root, "UnarmedAP")
    return dv + _fitted(weapon, "dvbonus"), ap + _fitted(weapon, "apbonus")


def _options(root: Element, weapon: Element, rounds: dict[str, str]) -> Options | None:
    """`None` for a launcher, a gas, or anything else that has no plain damage code."""
    name, code = text_of(weapon, "name"), rounds.get("damagereplace") or text_of(weapon, "damage")
    damage = _DAMAGE.fullmatch(re.sub(r"[() ]", "", code))
    ap = _AP.fullmatch(rounds.get("apreplace") or text_of(weapon, "ap"))
    # Smashing Blow is for barriers.
    if not (damage and ap and (damage["strength"] or damage["plus"])) or "Smashing Blow" in name:
        return None
    more_dv, more_ap = _improved(root, weapon)
    dv = int(damage["plus"] or 0) + _number(rounds.get("damage", ""))
    dv += more_dv * ("damagereplace" not in rounds)
    if damage["strength"]:
        strength = _strength(root, weapon)
        dv += half(strength) if damage["halved"] else min(strength, int(damage["most"] or strength))
    kind = rounds.get("damagetype") or damage["kind"]
    if name == "Unarmed Attack" and improvements(root, "UnarmedDVPhysical"):
        kind = "P"
    points = 0 if ap["half"] else int(ap["points"] or 0) + more_ap + _number(rounds.get("ap", ""))
    harm = {"dv": min(max(0, dv), HIGHEST_DV), "kind": "physical" if "P" in kind else "stun"}
    extras: Options = {"ap": min(max(points, -100), 100), "half_armour": bool(ap["half"])}
    extras["ammo"] = min(max(0, _clip(root, weapon)), limits.AMOUNT)
    if damage["blast"] or damage["radius"]:
        return harm | _given(extras) | {"blast": int(damage["blast"] or 0)}
    skill, category = _skill_name(weapon), _category(weapon)
    if text_of(weapon, "type") == "Melee":
        extras["melee"], extras["bone_lacing"] = True, name.endswith("Bone Lacing")
        extras["blunt"] = skill == "Clubs" and kind == "P"
    else:
        modes = {text_of(part, "addmode") for part in fittings(weapon)}
        modes.update(text_of(weapon, "mode").split("/"))
        extras["impact"] = bool(damage["special"]) or kind != "P" or skill == "Throwing Weapons"
        extras["thrown"] = bool(extras["ammo"]) and text_of(weapon, "category") == "Gear"
        if modes & {*_MODES}:
            extras["modes"] = ",".join(mode for mode in _MODES if mode in modes)
            extras["rc"] = min(max(0, _compensation(weapon) + _number(rounds.get("rc", ""))), 100)
            extras["heavy"] = category.endswith(("Machine Guns", "Assault Cannons"))
            extras["shotgun"] = category.endswith("Shotguns") and bool(modes & {"BF", "FA"})
    pool = _pool(root, weapon) + _number(rounds.get("pool", ""))
    return {"pool": min(max(0, pool), MOST_DICE)} | harm | _given(extras)


def _given(options: Options) -> Options:
    return {key: value for key, value in options.items() if value}


def _spell(root: Element, spell: Element) -> Options | None:
    """`None` unless it is a combat spell that can harm anyone."""
    name, drain = text_of(spell, "name"), _DRAIN.fullmatch(text_of(spell, "dv").replace(" ", ""))
    descriptors = {each.strip().lower() for each in text_of(spell, "descriptors").split(",")}
    kinds = [kind for kind in ("direct", "indirect") if kind in descriptors]
    harm = {"P": "physical", "S": "stun"}.get(text_of(spell, "damage"))
    if not (kinds and drain and harm) or "[" in name or name == "Shattershield":
        return None
    skill = next(iter(active_skills(root, "Spellcasting")), None)
    pool = skill_pool(root, skill, "MAG") + improvement(root, "SpellCategory", "Combat")
    pool += _SPECIALISATION * (skill is not None and text_of(skill, "spec") == "Combat")
    extras = {
        "drain": int(drain["modifier"] or 0),
        "mana": kinds[0] == "direct" and text_of(spell, "type") == "M",
        "melee": text_of(spell, "range") == "T",
        "area": "area" in descriptors or "(A)" in text_of(spell, "range"),
    }
    return {"pool": min(max(0, pool), MOST_DICE), "kind": harm, "spell": kinds[0], **_given(extras)}


def _worth(options: Options, force: int) -> float:
    """Roughly, the boxes that a pass with it deals a guard who scores one hit and wears armour 6.

    It only ranks weapons. A grenade or a touch spell is never the one in hand.
    """
    spell = options.get("spell")
    if "blast" in options or (spell and options.get("melee")):
        return -1
    modes = options.get("modes", "")
    armour = 3 if options.get("half_armour") or spell else max(0, 6 + options.get("ap", 0))
    dv = options.get("dv", force) - (0 if spell == "direct" else (3 + armour) / 3)
    dv -= max(0, options.get("drain", 0)) / 2

    def volley(rounds: int, shots: int) -> float:
        boxes = 0.0
        for shot in range(1, shots + 1):
            recoil = max(0, shot * rounds - 1 - options.get("rc", 0)) * (1 + ("heavy" in options))
            chances = Pool(max(0, options["pool"] - recoil), (0, 0, 0, 0, 1, 1)).chances()
            boxes += sum(p * max(0, dv + rounds + n - 2) for n, p in chances.items() if n > 1)
        return boxes

    volleys = {"SA": (1, 2), "BF": (3, 2), "FA": (3, 2)}
    return max(volley(*volleys.get(mode, (1, 1))) for mode in modes.split(","))


def read_weapons(root: Element) -> Arsenal:
    """A pair of like weapons is one. Namesakes that differ are numbered."""
    found = Arsenal({}, {}, {}, [])

    def keep(item: Element, options: Options | None) -> str | None:
        name = text_of(item, "name")[: limits.NAME_LENGTH - 3].strip()
        known = {fold(each): figures for each, figures in found.weapons.items()}
        if name and (options is None or len(known) >= limits.WEAPONS):
            found.left_out.append(name)
        elif name and options:
            for each in (f"{name} {n}" if n > 1 else name for n in count(1)):
                if known.get(fold(each)) == options:
                    break
                if fold(each) not in known:
                    found.weapons[each] = options
                    return each
        return None

    for weapon in carried(root):
        ammunition, bonus = _ammunition(root, weapon)
        if name := keep(weapon, _options(root, weapon, bonus)):
            if bonus:
                found.loaded[name] = ammunition.removeprefix("Ammo: ")
            if text_of(weapon, "category") == "Gear" and _thrown(root, weapon) == 0:
                found.rounds[name] = 0
            # A weapon that was never loaded in Chummer has 0.
            if ammunition and text_of(weapon, "ammoremaining"):
                found.rounds[name] = max(0, _number(text_of(weapon, "ammoremaining")))
    for spell in root.findall("spells/spell")[:_MOST_READ]:
        if text_of(spell, "category") == "Combat":
            keep(spell, _spell(root, spell) if magic(root) else None)
    if found.weapons:
        best = max(found.weapons, key=lambda name: _worth(found.weapons[name], magic(root)))
        found.weapons[best] = found.weapons.pop(best)
    return found


def carried(root: Element) -> list[Element]:
    """A vehicle's weapons are not the character's."""
    under = root.findall("weapons/weapon/underbarrel/weapon")
    return (root.findall("weapons/weapon") + under)[:_MOST_READ]
