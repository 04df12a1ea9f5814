import pytest
from support import Scene


@pytest.fixture
def scene():
    return Scene(
        "game sr4",
        "add Ana reaction=4 intuition=3",
        "add Bob body=3 reaction=4 intuition=2 dodge=2 ballistic=6 impact=3",
        "arm Ana Knife pool=7 dv=3 physical melee",
        "arm Ana Predator pool=8 dv=5 physical ap=-1",
    )


def initiative(scene):
    return scene.json("show")["fight"]["initiative"]


def test_net_hits_add_to_the_dv_which_body_and_armour_then_resist(scene):
    assert scene.rolls("attack Bob by=Ana dice=4,1,3") == ["8d6", "4d6", "8d6"]
    assert (scene["Bob"].physical, scene["Bob"].physical_temp) == (5, 0)


def test_a_tie_misses(scene):
    assert scene.rolls("attack Bob by=Ana dice=2,2") == ["8d6", "4d6"]
    assert scene["Bob"].physical == 0


def test_a_dv_that_net_hits_leave_within_the_armour_is_temporary(scene):
    scene.do("sheet Bob impact=6", "attack Bob by=Ana with=Knife dice=4,2,2")
    assert (scene["Bob"].physical, scene["Bob"].physical_temp) == (0, 3)


@pytest.mark.parametrize(
    ("options", "defence"),
    [
        ("", 4),
        ("full-defence", 6),
        ("with=Knife", 6),
        ("with=Knife full-defence", 8),
        ("defence=3", 7),
    ],
)
def test_defence_is_reaction_with_dodge_in_melee_and_again_on_full_defence(scene, options, defence):
    assert scene.rolls(f"attack Bob by=Ana {options} dice=0,0")[1] == f"{defence}d6"


@pytest.mark.parametrize(
    ("weapon", "armour"), [("", 6), ("impact", 3), ("melee", 3), ("impact half-armour", 2)]
)
def test_melee_meets_impact_armour_and_a_shot_ballistic_unless_told(scene, weapon, armour):
    scene.do(f"arm Ana Thing pool=5 dv=5 stun {weapon}")
    assert scene.rolls("attack Bob by=Ana dice=1,0")[2] == f"{3 + armour}d6"


def test_a_blunt_weapon_deals_temporary_damage(scene):
    scene.do("arm Ana Club pool=5 dv=4 physical melee blunt", "attack Bob by=Ana dice=1,0,0")
    assert (scene["Bob"].physical, scene["Bob"].physical_temp) == (0, 5)


def test_the_surprised_and_the_unconscious_roll_no_defence(scene):
    assert scene.rolls("attack Bob by=Ana surprised dice=1,6") == ["8d6", "8d6"]
    scene.do("damage Bob 10 stun", "attack Bob by=Ana dice=1,4")
    assert scene["Bob"].physical == 2
    assert scene.refused("attack Bob by=Ana surprised full-defence") == "surprised-cannot-defend"


def test_wounds_and_effects_weigh_on_attack_and_defence_but_not_on_resistance(scene):
    scene.do("damage Ana,Bob 3 stun", "effect Ana,Bob prone modifier=-2")
    assert scene["Ana"].penalty == -3
    assert scene.rolls("attack Bob by=Ana modifier=1 dice=1,0") == ["6d6", "1d6", "8d6"]
    assert scene.rolls("test Ana reaction") == ["1d6"]


def test_an_effect_outlasts_the_healing_of_every_box(scene):
    scene.do("effect Ana blinded modifier=-6", "damage Ana 1 physical", "heal Ana 1")
    assert scene["Ana"].penalty == -6


def test_each_defence_costs_the_next_a_die_until_one_acts(scene):
    def defence():
        return scene.rolls("attack Bob by=Ana dice=0,0")[1]

    assert [defence(), defence()] == ["4d6", "4d6"]
    scene.do("fight")
    assert [defence(), defence(), defence()] == ["4d6", "3d6", "2d6"]
    scene.do("test Bob 5")
    assert [defence(), defence()] == ["4d6", "3d6"]
    scene.do("drain Bob value=1 dice=1")
    assert defence() == "4d6"


@pytest.mark.parametrize(
    ("lines", "dice"),
    [
        (["order Bob,Ana", "next", "attack", "next"], 3),
        (["order Bob,Ana", "next", "attack", "attack", "wait 3s"], 2),
        (["order Bob,Ana", "next", "attack", "next", "next"], 4),
        (["order Bob,Ana", "next", "attack", "next turn", "next turn"], 4),
        (["order Bob,Ana", "next", "attack", "fight end", "fight"], 4),
        (["attack", "next", "next"], 4),
        (["attack", "next turn"], 4),
        (["drain Bob value=1 dice=1", "attack", "damage Bob 1 stun", "heal Bob 1", "next turn"], 3),
        (["test Bob 5", "attack", "next turn"], 4),
    ],
)
def test_defences_count_until_the_defenders_next_go_even_in_the_next_turn(scene, lines, dice):
    attack = "attack Bob by=Ana dice=0,0"
    scene.do("fight", *(attack if line == "attack" else line for line in lines))
    assert scene.rolls(attack)[1] == f"{dice}d6"


def test_casting_a_spell_ends_a_breather(scene):
    scene.do("damage Bob 2 stun temporary", "fight", "breathe Bob", "drain Bob value=1 dice=1")
    assert scene.rolls("next turn") == []


def test_an_attack_needs_a_weapon_someone_else_and_to_be_awake(scene):
    assert scene.refused("attack Ana by=Bob") == "no-weapon"
    assert scene.refused("attack Ana by=Ana") == "attacks-themselves"
    scene.do("damage Ana 10 stun")
    assert scene.refused("attack Bob by=Ana") == "cannot-act"


def test_a_score_that_the_sheet_lacks_is_shown_as_assumed(scene):
    scene.do("add Cid")
    assert "fighting-scores" in scene.do("attack Cid by=Ana")
    assert "fighting-scores" not in scene.do("attack Bob by=Ana with=Knife")


def test_one_die_beats_one_die_two_times_in_nine(scene):
    scene.do("sheet Bob reaction=1")
    odds = scene.json("odds attack Bob by=Ana modifier=-7")["odds"]
    assert odds["verdict"]["success"] == pytest.approx(1 / 3 * 2 / 3)


def test_initiative_is_reaction_and_intuition_plus_the_hits_of_as_many_dice(scene):
    scene.do("sheet Bob extra-initiative=2", "fight")
    assert scene.rolls("initiative Ana,Bob dice=2,3") == ["7d6", "8d6"]
    assert initiative(scene) == {"Bob": 11, "Ana": 9}


def test_a_wound_lowers_initiative_at_once_and_takes_dice_from_the_next_turn_s_roll(scene):
    scene.do("fight", "initiative Ana,Bob dice=2,2", "damage Ana 6 stun")
    assert initiative(scene) == {"Bob": 8, "Ana": 7}
    assert scene.rolls("next turn dice=4,0") == ["5d6", "6d6"]
    assert initiative(scene) == {"Ana": 9, "Bob": 6}


def test_a_turn_of_rest_cannot_follow_an_action(scene):
    scene.do("damage Ana 2 stun temporary", "fight", "attack Bob by=Ana")
    assert scene.refused("breathe Ana") == "breather-too-late"
