import pytest

from charpie.engine import Refusal
from charpie.engine.text.catalog import LANGUAGES, catalog
from charpie.games.sr4 import GAME

RULES = GAME.rulebook.resolve(GAME.rulebook.defaults)


def tag(element, /, *inner, **children):
    leaves = (f"<{name}>{text}</{name}>" for name, text in children.items())
    return f"<{element}>{''.join([*inner, *leaves])}</{element}>"


def chum(*parts, body=5, **fields):
    scores = {"BOD": body, "WIL": 3, "LOG": 4, "CHA": 2, "MAG": 6}
    scores |= {"AGI": 4, "REA": 6, "INT": 2, "STR": 5}
    attributes = (tag("attribute", name=name, value=1, totalvalue=n) for name, n in scores.items())
    character = tag("character", *parts, tag("attributes", *attributes), **fields)
    return f'<?xml version="1.0" encoding="utf-16"?>\r\n{character}'


def improvements(*items):
    return tag(
        "improvements",
        *(tag("improvement", improvementttype=kind, val=val, **more) for kind, val, more in items),
    )


def armour(b, i, *inner, name="Suit", category="Armor", equipped="True", **more):
    return tag("armor", *inner, name=name, category=category, b=b, i=i, equipped=equipped, **more)


def said(message):
    return [catalog(lang, GAME.messages).text(message) for lang in LANGUAGES][-1]


def read(text, encoding="utf-16"):
    sheet = GAME.read_sheet(RULES, text.encode(encoding), "file name")
    assert all(map(said, sheet.remarks))
    return sheet


def refusal(text):
    with pytest.raises(Refusal) as caught:
        read(text)
    assert said(caught.value.message)
    return caught.value.code


@pytest.mark.parametrize(
    ("fields", "name"),
    [
        ({"alias": "Ash, Jr", "name": "Tom"}, "Ash, Jr"),
        ({"alias": " ", "name": "Tom"}, "Tom"),
        ({}, "file name"),
    ],
)
def test_the_name_is_the_alias_then_the_name_then_the_file_s(fields, name):
    assert read(chum(tag("gears", tag("gear", name="Rope")), **fields)).name == name


def test_attributes_are_totals_and_skills_are_ratings():
    skills = [
        tag("skill", name="First Aid", rating=3, totalvalue=7),
        tag("skill", name="Medicine", rating=5, knowledge="True"),
    ]
    scores = read(chum(tag("skills", *skills))).scores
    names = ("body", "willpower", "logic", "charisma", "firstaid", "medicine")
    assert [scores[name] for name in names] == [5, 3, 4, 2, 3, 0]


def test_magic_counts_only_for_the_awakened():
    assert read(chum(magenabled="False")).scores["magic"] == 0
    scores = read(chum(magenabled="True", tradition="Shamanic")).scores
    assert (scores["magic"], scores["shaman"]) == (6, True)


def test_the_boxes_filled_are_the_character_s_and_not_a_vehicle_s():
    van = tag("vehicles", tag("vehicle", physicalcmfilled=9))
    assert read(chum(van, physicalcmfilled=2, stuncmfilled=4)).fields == {"physical": 2, "stun": 4}


def test_improvements_reach_the_sheet_and_the_penalty_is_shown():
    given = {
        "PhysicalCM": 2,
        "StunCM": 1,
        "CMOverflow": 3,
        "CMThresholdOffset": 2,
        "CMThreshold": -1,
        "DamageResistance": 4,
        "InitiativePass": 2,
        "InitiativePassAdd": 1,
        "MatrixInitiativePass": 5,
    }
    sheet = read(chum(improvements(*((kind, value, {}) for kind, value in given.items()))))
    assert (sheet.scores["extra_overflow"], sheet.scores["extra_resistance"]) == (3, 4)
    assert [said(remark) for remark in sheet.remarks] == [
        "Boxes: 13 physical, 11 stun. Armour 0/0. Passes: 4.",
        "Wound penalty: a first die at 4 boxes of a monitor, then one for every 2.",
    ]


@pytest.mark.parametrize(
    ("items", "passes"),
    [
        ([(1, {}), (2, {"enabled": "False"})], 2),
        ([(1, {"unique": "a"}), (2, {"unique": "a"}), (1, {"unique": "b"}), (1, {})], 5),
        ([(3, {}), (2, {"unique": "a"}), (1, {"unique": "precedence0"})], 2),
    ],
)
def test_improvements_stack_as_chummer_stacks_them(items, passes):
    found = improvements(*(("InitiativePass", *item) for item in items))
    assert read(chum(found)).scores["passes"] == passes


MODS = tag(
    "armormods",
    tag("armormod", b=1, i=2, equipped="True"),
    tag("armormod", b=5, i=5, equipped="False"),
)
CLOTHES = [armour("+3", "+1", category="Clothing")] * 2


@pytest.mark.parametrize(
    ("pieces", "ratings"),
    [
        ([armour(8, 6), armour(6, 9), armour(12, 12, equipped="False")], (8, 9)),
        ([armour(6, 4, MODS, bdamage=2, idamage=1)], (5, 5)),
        ([armour(6, 4), armour("+1", "+2", category="Helmets and Shields")], (7, 6)),
        ([armour(4, 4), *CLOTHES], (6, 4)),
        ([armour(2, 1), armour(6, 2, name="Form-Fitting Full-Body Suit")], (2, 1)),
    ],
)
def test_armour_is_the_best_piece_and_what_goes_on_top(pieces, ratings):
    skin = improvements(("BallisticArmor", 1, {}), ("ImpactArmor", 2, {}))
    scores = read(chum(tag("armors", *pieces), skin)).scores
    assert (scores["ballistic"] - 1, scores["impact"] - 2) == ratings


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-8", "utf-8-sig"])
def test_a_file_saved_again_by_an_editor_reads_the_same(encoding):
    assert read(chum(alias="Cœur brisé") + "\r\n", encoding).name == "Cœur brisé"


def test_a_score_out_of_range_is_brought_back_and_said():
    sheet = read(chum(body=0))
    assert sheet.scores["body"] == 1
    assert "body=0" in said(sheet.remarks[-1])


def test_xml_that_expands_without_bound_is_refused():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
    bomb = f'<!DOCTYPE character [<!ENTITY e0 "ha">{entities}]><character>&e12;</character>'
    assert refusal(bomb) == "chummer-has-doctype"
    assert refusal("<a>" * 300_000) == "chummer-too-large"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (chum(gameedition="SR5"), "chummer-other-edition"),
        (tag("characters", tag("character", name="Tom")), "chummer-print-out"),
        (tag("settings", name="Default"), "chummer-not-a-character"),
        ("name,body", "chummer-not-a-character"),
        ("", "chummer-not-a-character"),
        (chum()[:-30], "chummer-broken"),
        (chum().replace("WIL", "AGI"), "chummer-no-attribute"),
        (chum(body="4 (6)"), "chummer-bad-number"),
        (chum(body=""), "chummer-bad-number"),
    ],
    ids=lambda value: value if value.startswith("chummer") else "",
)
def test_another_kind_of_file_is_refused_by_name(text, code):
    assert refusal(text) == code


def weapon(name, category, damage, *inner, ap="-", type="Ranged", **more):
    return tag(
        "weapon", *inner, name=name, category=category, damage=damage, ap=ap, type=type, **more
    )


def skills(**ratings):
    named = {name.replace("_", " "): given for name, given in ratings.items()}
    return tag(
        "skills", *(tag("skill", name=n, totalvalue=1, **given) for n, given in named.items())
    )


def armed(*weapons, sheet=()):
    return read(chum(tag("weapons", *weapons), *sheet)).weapons


def test_reaction_intuition_dodge_and_extra_initiative_are_read():
    file = chum(skills(Dodge={"rating": 3}), improvements(("Initiative", 1, {})))
    names = ("reaction", "intuition", "dodge", "extra_initiative")
    assert [read(file).scores[name] for name in names] == [6, 2, 3, 1]


@pytest.mark.parametrize(
    ("category", "more", "pool"),
    [
        ("Heavy Pistols", {}, 4 + 2),
        ("Submachine Guns", {}, 4 - 1),
        ("Blades", {}, 4 + 3),
        ("Blades", {"spec": "Axes"}, 4 + 3 + 2),
        ("Gear", {"useskill": "Blades"}, 4 + 3),
        ("Laser Weapons", {}, 4 + 5),
        ("Flamethrowers", {}, 4 - 1),
    ],
)
def test_a_pool_is_agility_and_the_weapon_s_skill_with_its_specialisation(category, more, pool):
    known = skills(
        Pistols={"rating": 2},
        Automatics={"rating": 0},
        Blades={"rating": 3, "spec": "Axes"},
        Exotic_Ranged_Weapon={"rating": 5, "spec": "Laser Weapons"},
    )
    assert armed(weapon("It", category, "5P", **more), sheet=[known])["It"]["pool"] == pool


@pytest.mark.parametrize(
    ("installed", "improved", "pool"),
    [("True", "Smartlink", 5), ("False", "Smartlink", 3), ("True", "Reach", 3)],
)
def test_a_smartlink_adds_two_dice_to_a_smartgun(installed, improved, pool):
    fitted = tag("accessories", tag("accessory", name="Smartgun System", installed=installed))
    gun = weapon("Gun", "Tasers", "5P", fitted)
    assert armed(gun, sheet=[improvements((improved, 0, {}))])["Gun"]["pool"] == pool


@pytest.mark.parametrize(
    ("damage", "ap", "expected"),
    [
        ("5P", "-1", {"dv": 5, "kind": "physical", "ap": -1}),
        ("(STR/2+3)P", "-", {"dv": 6, "kind": "physical"}),
        ("(STR/2)+1P", "+2", {"dv": 4, "kind": "physical", "ap": 2}),
        ("(STR/2)S", "-", {"dv": 3, "kind": "stun", "impact": True}),
        ("8P(f)", "+5", {"dv": 8, "kind": "physical", "ap": 5, "impact": True}),
        ("(min(STR,8)+2)P", "-", {"dv": 7, "kind": "physical"}),
        ("(min(STR,3)+2)P", "-", {"dv": 5, "kind": "physical"}),
        ("6S(e)", "-half", {"dv": 6, "kind": "stun", "half_armour": True, "impact": True}),
    ],
)
def test_damage_and_ap_are_read_with_half_of_strength_rounded_up(damage, ap, expected):
    assert armed(weapon("It", "Tasers", damage, ap=ap))["It"] == {"pool": 3, **expected}


@pytest.mark.parametrize(
    "damage", ["Grenade", "Chemical (10m Radius)", "8P/12S(e) (0/-4/m)", "P", ""]
)
def test_what_is_no_plain_attack_is_left_out_by_name(damage):
    sheet = read(chum(tag("weapons", weapon("Boom", "Gear", damage))))
    assert not sheet.weapons
    assert "Boom" in said(sheet.remarks[-1])


def test_a_pair_of_weapons_is_one_and_a_vehicle_s_are_not_the_character_s():
    car = tag("vehicles", tag("vehicle", tag("weapons", weapon("Turret", "Tasers", "9P"))))
    pair = [weapon("Club", "Clubs", "4P", type="Melee")] * 2
    weapons = armed(*pair, sheet=[car])
    assert [(name, w["melee"], w["blunt"]) for name, w in weapons.items()] == [("Club", True, True)]


def remarks(*parts, **fields):
    return " ".join(map(said, read(chum(*parts, **fields)).remarks))


def test_an_adept_s_fist_has_its_powers_and_martial_arts():
    powers = improvements(
        ("UnarmedDV", 4, {}),
        ("UnarmedDVPhysical", 0, {}),
        ("UnarmedAP", -2, {}),
        ("WeaponCategoryDV", 1, {"improvedname": "Unarmed"}),
    )
    fist = weapon("Unarmed Attack", "Unarmed", "(STR/2)S", type="Melee")
    found = armed(fist, weapon("Sap", "Clubs", "(STR/2)S", type="Melee"), sheet=[powers])
    assert [found["Unarmed Attack"][key] for key in ("dv", "kind", "ap")] == [8, "physical", -2]
    assert (found["Sap"]["dv"], found["Sap"]["kind"]) == (3, "stun")


@pytest.mark.parametrize(("total", "wounds", "pool"), [(8, 0, 8), (6, -2, 8), (0, -4, 3)])
def test_a_pool_is_the_stored_total_of_someone_unhurt_so_skillsofts_count(total, wounds, pool):
    soft = tag(
        "skills",
        tag("skill", name="Pistols", rating=0, totalvalue=total),
        tag("skill", name="Dodge", rating=0, totalvalue=10 + wounds),
    )
    hurt = improvements(("ConditionMonitor", wounds, {}))
    sheet = read(chum(tag("weapons", weapon("Gun", "Tasers", "5P")), soft, hurt))
    assert (sheet.weapons["Gun"]["pool"], sheet.scores["dodge"]) == (pool, 4)


def mods(*parts):
    return tag("weaponmods", *(tag("weaponmod", **part) for part in parts))


def test_modifications_change_damage_modes_and_clip():
    fitted = mods({"dvbonus": 2, "apbonus": -1}, {"addmode": "FA", "ammobonus": 25})
    gun = weapon("Gun", "Light Machine Guns", "5P", fitted, mode="BF", ammo="50(c) or 100(belt)")
    figures = armed(gun)["Gun"]
    expected = {"dv": 7, "ap": -1, "modes": "BF,FA", "ammo": 63, "heavy": True}
    assert {key: figures[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("rc", "parts", "total"),
    [
        ("2(3)", [{"rc": 2, "included": "True"}, {"rc": 1, "included": "False"}], 4),
        ("0", [{"rc": 2, "rcgroup": 3}, {"rc": 3, "rcgroup": 3}, {"rc": "(1)", "rcgroup": 2}], 4),
        ("1", [{"rc": 2, "rcgroup": 3, "installed": "False"}], 1),
    ],
)
def test_recoil_compensation_counts_the_best_part_of_each_group(rc, parts, total):
    assert (
        armed(weapon("Gun", "Tasers", "5P", mods(*parts), mode="SA", rc=rc))["Gun"]["rc"] == total
    )


def test_the_rounds_that_are_loaded_count_and_others_are_named():
    gun = weapon("Gun", "Tasers", "5P", mode="SA", ammo="15(c)", ammoloaded="a1", ammoremaining=9)
    gears = [tag("gear", guid="a1", name="Ammo: Gel Rounds"), tag("gear", name="Ammo: APDS")]
    parts = tag("weapons", gun), tag("gears", *gears)
    sheet = read(chum(*parts))
    assert [sheet.weapons["Gun"][key] for key in ("dv", "kind", "ap")] == [4, "stun", 2]
    assert sheet.rounds == {"Gun": 9}
    assert "not counted: APDS." in remarks(*parts)


def test_grenades_are_blasts_counted_by_their_gear_and_never_in_hand():
    found = armed(
        weapon("Rifle", "Tasers", "6P", mode="SA"),
        weapon("Knife", "Blades", "2P", type="Melee"),
        weapon("Frag", "Gear", "12P(f) (-1/m)", ap="+5", guid="g"),
        weapon("Flash", "Gear", "6S (10m Radius)", ap="-3"),
        sheet=[tag("gears", tag("gear", weaponguid="g", qty=3))],
    )
    assert found["Frag"] == {"dv": 12, "kind": "physical", "ap": 5, "blast": 1, "ammo": 3}
    assert found["Flash"] == {"dv": 6, "kind": "stun", "ap": -3, "blast": 0}
    assert list(found)[-1] == "Rifle"


def spell(name, descriptors, dv, category="Combat", type="M", damage="S"):
    figures = {"category": category, "type": type, "damage": damage, "dv": dv}
    return tag("spell", name=name, descriptors=descriptors, **figures)


def test_a_magician_has_spells_skills_and_a_tradition():
    spells = tag(
        "spells",
        spell("Stunbolt", "Direct", "(F/2)-1"),
        spell("Fireball", "Elemental, Area, Indirect", "(F/2)+5", type="P", damage="P"),
        spell("Levitate", "", "(F/2)+1", category="Manipulation"),
    )
    known = skills(Spellcasting={"rating": 4, "spec": "Combat"}, Counterspelling={"rating": 3})
    sheet = read(chum(spells, known, magenabled="True", tradition="Druidic"))
    assert sheet.weapons == {
        "Stunbolt": {"pool": 12, "kind": "stun", "spell": "direct", "drain": -1, "mana": True},
        "Fireball": {"pool": 12, "kind": "physical", "spell": "indirect", "drain": 5, "area": True},
    }
    names = ("spellcasting", "counterspelling", "lacks_heal", "extra_drain")
    assert [sheet.scores[name] for name in names] == [4, 3, True, 2 - 4]
    assert "does not play: Levitate." in " ".join(map(said, sheet.remarks))


def test_edge_that_was_spent_is_still_in_the_score():
    spent = improvements(("Attribute", 0, {"improvementsource": "EdgeUse", "aug": -2}))
    edge = tag("attribute", name="EDG", totalvalue=3)
    sheet = read(chum(spent).replace("<attributes>", f"<attributes>{edge}"))
    assert (sheet.scores["edge"], sheet.spent) == (5, {"edge": 2})


def test_what_bears_on_a_fight_and_is_not_counted_is_named():
    powers = tag("powers", tag("power", name="Combat Sense"), tag("power", name="Killing Hands"))
    ware = [tag("cyberware", name=name) for name in ("Trauma Damper", "Datajack")]
    assert "fight: Combat Sense, Trauma Damper." in remarks(powers, tag("cyberwares", *ware))


def test_grenades_that_are_used_up_come_in_empty():
    frag = tag("weapons", weapon("Frag", "Gear", "12P(f) (-1/m)", guid="g"))
    sheet = read(chum(frag, tag("gears", tag("gear", weaponguid="g", qty=0))))
    assert (sheet.weapons["Frag"]["ammo"], sheet.rounds) == (1, {"Frag": 0})
