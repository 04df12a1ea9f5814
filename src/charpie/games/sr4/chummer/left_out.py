"""Naming what a Chummer character has that bears on a fight, and that no score counts."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from charpie.engine import Msg, msg
from charpie.games.sr4.chummer.file import improvement, names_at, number_of, text_of
from charpie.games.sr4.chummer.skills import active_skills, bonus_dice
from charpie.games.sr4.chummer.weapons import Arsenal, carried, fittings

_MOST_NAMED, _LONGEST_NAME = 40, 80
# Chummer turns these into improvements, which are read. Every other power is named.
_POWERS_COUNTED = (
    *("Armor (", "Critical Strike", "Improved Ability", "Improved Physical Attribute"),
    *("Improved Reflexes", "Killing Hands", "Mystic Armor", "Pain Resistance"),
    *("Penetrating Strike", "Sorcerous Parry"),
)
# Of the many qualities, implants and fittings, the beginnings of the names that matter here.
_BEARS_ON_A_FIGHT = (
    *("Adrenaline Pump", "Adrenaline Surge", "Ambidextrous", "Arcane Arrester", "Astral Hazing"),
    *("Bad Luck", "Blood Circuit Control", "Combat Paralysis", "Cyberarm Gyromount"),
    *("Damage Compensator", "Fire Resistance", "Gyro Stabilization", "Insulation", "Laser Sight"),
    *("Magic Resistance", "Mentor Spirit", "Nonconductivity", "Pain Editor", "Platelet Factories"),
    *("Quick Healer", "Shock Frills", "Slow Healer", "Symbiotes", "Trauma Damper", "Medkit"),
    *("Counterspelling Focus", "Spellcasting Focus", "Sustaining Focus", "Weapon Focus"),
)
_GEAR_THAT_BEARS = ("Drugs", "Awakened Drugs", "Slap Patches", "Toxins", "Explosives")
_PLAIN_ROUNDS = ("Regular Ammo", "Arrow", "Bolt", "Taser Dart")


def _naming(id: str, names: list[str]) -> Iterator[Msg]:
    if distinct := [name[:_LONGEST_NAME] for name in dict.fromkeys(names)]:
        more = ["…"] * (len(distinct) > _MOST_NAMED)
        yield msg(id, names=(*distinct[:_MOST_NAMED], *more))


def _abilities(root: Element) -> list[str]:
    powers = names_at(root, "powers/power") + names_at(root, "critterpowers/critterpower")
    moves = names_at(root, "martialarts//martialartadvantage")
    moves += names_at(root, "martialartmaneuvers/martialartmaneuver")
    paths = "qualities/quality", "cyberwares//cyberware", "armors//armormod", "gears//gear"
    owned = [name for path in paths for name in names_at(root, path)]
    parts = [text_of(part, "name") for weapon in carried(root) for part in fittings(weapon)]
    if "Weapon Focus" in parts:
        # Fitted to a weapon, it is in that weapon's pool.
        owned, parts = ([n for n in each if n != "Weapon Focus"] for each in (owned, parts))
    gear = root.iterfind("gears//gear")
    return [
        *(name for name in powers if not name.startswith(_POWERS_COUNTED)),
        *(name for name in moves if not name.startswith("+1 DV")),
        *(name for name in owned + parts if name.startswith(_BEARS_ON_A_FIGHT)),
        *(text_of(each, "name") for each in gear if text_of(each, "category") in _GEAR_THAT_BEARS),
        *names_at(root, "spirits/spirit"),
    ]


def left_out(root: Element, arsenal: Arsenal) -> Iterator[Msg]:
    for weapon, rounds in arsenal.loaded.items():
        yield msg("chummer-loaded", weapon=weapon, rounds=rounds[:_LONGEST_NAME])
    stock = [n.removeprefix("Ammo: ") for n in names_at(root, "gears//gear") if n[:5] == "Ammo:"]
    unused = [name for name in stock if name not in (*_PLAIN_ROUNDS, *arsenal.loaded.values())]
    yield from _naming("chummer-rounds-left-out", unused)
    reaches = [
        f"{text_of(weapon, 'name')} ({reach})"
        for weapon in carried(root)
        if text_of(weapon, "type") == "Melee"
        and (reach := number_of(weapon, "reach") + improvement(root, "Reach"))
    ]
    yield from _naming("chummer-reach", reaches)
    touches = [name for name, w in arsenal.weapons.items() if "spell" in w and "melee" in w]
    yield from _naming("chummer-touch", touches)
    longer = [w for w in carried(root) if text_of(w, "fullburst") not in ("", "10")]
    yield from _naming("chummer-full-burst", [text_of(weapon, "name") for weapon in longer])
    for name in ("First Aid", "Medicine"):
        for skill in active_skills(root, name)[:1]:
            if number_of(skill, "rating", name) and (dice := bonus_dice(root, skill)):
                yield msg("chummer-care-dice", skill=name, dice=f"{dice:+}")
    spells = [s for s in root.iterfind("spells/spell") if text_of(s, "category") != "Combat"]
    others = [name for spell in spells if (name := text_of(spell, "name")) != "Heal"]
    yield from _naming("chummer-spells-left-out", others)
    yield from _naming("chummer-not-counted", _abilities(root))
    yield from _naming("chummer-weapons-left-out", arsenal.left_out)
