import pytest
from support import Scene

MUSKET = "arm Mary Musket skill=3 damage=2 range=40m reload=5"
SHOT = "attack Jack by=Mary distance=20m"


def deck(*lines):
    return Scene("game pavillon", "add Mary perception=6 adresse=5 melee=1", "add Jack", *lines)


def success(scene, line):
    return scene.json(f"odds {line}")["odds"]["verdict"]["success"]


def test_a_weapon_holds_its_bearers_skill():
    assert success(deck(MUSKET), SHOT) == pytest.approx(1 - 0.4**3)
    axe = deck("arm Mary Axe skill=2 damage=1")
    assert success(axe, "attack Jack by=Mary") == pytest.approx(1 - 0.5**2)


@pytest.mark.parametrize("shot", [SHOT, SHOT.replace("attack", "shoot")])
def test_a_musket_is_loaded_five_turns_after_its_reload_begins(shot):
    scene = deck(MUSKET, "fight", f"{shot} dice=0", "next turn")
    assert scene.refused(shot) == "too-few-rounds"
    scene.do("reload Mary", *["next turn"] * 4)
    assert scene.refused(shot) == "still-reloading"
    odds = scene.json(f"odds next turn then {shot}")["odds"]
    assert "skipped" not in odds
    scene.do("next turn", f"{shot} dice=0")


@pytest.mark.parametrize("line", ["hit Jack by=Mary dice=0", "out Mary"])
def test_a_blow_or_a_fall_breaks_a_reload_off(line):
    scene = deck(MUSKET, f"{SHOT} dice=0", "reload Mary", line, "wait 1min")
    assert scene["Mary"].ammo == {"Musket": 0}


def test_a_bow_takes_one_of_the_turns_two_actions():
    scene = deck("arm Mary Bow damage=0 range=25m ammo=1", "fight", f"{SHOT} dice=0", "reload Mary")
    assert scene["Mary"].ammo == {"Bow": 1}
    assert scene.refused("act Mary orders") == "no-action-left"


def test_a_foe_stays_grounded_and_held_until_they_get_up():
    scene, blow = deck("attack Jack by=Mary grounded dice=0"), "attack Jack by=Mary"
    assert success(scene, blow) == pytest.approx(0.7)
    scene.do("set Jack held", "sheet Mary adresse=2")
    assert success(scene, blow) == pytest.approx(0.7)
    assert scene.refused("act Jack move") == "held-cannot-move"
    scene.do("act Jack get-up")
    assert success(scene, blow) == pytest.approx(0.2)
    assert scene.refused("act Jack get-up") == "already-upright"


def test_herbs_are_spent_where_they_are_counted():
    scene = deck("stock Mary herbs", "damage Jack 1 torso", "damage Jack 1 head")
    scene.do("treat Jack torso by=Mary herbs")
    assert scene.refused("treat Jack head by=Mary herbs") == "too-few-left"
    scene.do("treat Jack head by=Mary")
