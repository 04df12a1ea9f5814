"""The best care spends what is counted, and says when it runs out."""

import pytest
from support import Scene

SURGEON = "add Doc adresse=6 erudition=6 chirurgie=3 premiers-soins=3 herboristerie=2"
SAILOR = ("game pavillon", "add Bob", SURGEON, "damage Bob 7 torso")


def survival(scene, options=""):
    return scene.json(f"prognosis Bob by=Doc {options}")["prognosis"]["aided"]["survival"]


def left(scene, name, supply):
    return scene.json(f"show {name}")["characters"][name]["supplies"][supply]


def test_the_last_herbs_go_to_the_operation_that_saves():
    at_hand, scene = Scene(*SAILOR), Scene(*SAILOR, "stock Doc herbs 1")
    assert survival(scene) == pytest.approx(survival(at_hand))
    assert "This uses up all that Doc has of: herbs." in scene.do("prognosis Bob by=Doc")
    assert "has run out of: herbs." in scene.do("rest Bob 8d by=Doc dice=1,5,1")
    assert left(scene, "Doc", "herbs") == 0


def test_with_no_herbs_left_the_healer_does_without_and_says_so():
    scene = Scene(*SAILOR, "stock Doc herbs 1", "spend Doc herbs")
    assert survival(scene) == pytest.approx(survival(Scene(*SAILOR), "no-herbs"))
    assert "Doc has no herbs left." in scene.do("advise Bob by=Doc")


def test_one_potion_revives_one_hero():
    scene = Scene(
        "game forum", "add Lia,Kael,Doc pv=30", "damage Lia,Kael 30", "stock Doc potion 1"
    )
    assert "has run out of: potion." in scene.do("rest Lia,Kael 2h by=Doc")
    heroes = scene.json("show Lia,Kael")["characters"]
    assert sorted(heroes[name]["pv"] > 0 for name in ("Lia", "Kael")) == [False, True]


def test_a_patients_own_antidote_serves_when_the_healer_has_none():
    scene = Scene("game forum", "add Lia,Doc", "inflict Lia poisoned no-save damage=2")
    scene.do("stock Doc,Lia antidote 1", "spend Doc antidote", "rest Lia 1h by=Doc")
    assert left(scene, "Lia", "antidote") == 0


@pytest.mark.parametrize("fall", ["kill Doc", "damage Doc 32"])
def test_a_dead_or_unconscious_giver_hands_out_nothing(fall):
    scene = Scene("game openrange", "add Ana,Doc health=8,8,8,8", "stock Doc boost", "damage Ana 3")
    scene.do(fall)
    assert scene.refused("take Ana boost by=Doc")
    assert left(scene, "Doc", "boost") == 1


def test_the_casters_drain_is_weighed():
    # The last box is gone at the next test, in a minute. The spell would cost the mage hours.
    scene = Scene("game sr4", "rule heal-drain-modifier=3 temporary-recovery.physical=1min")
    scene.do("add Ana body=6", "add Doc magic=4 spellcasting=6 willpower=1 logic=0")
    scene.do("damage Ana 1 physical temporary")
    assert "Heal" not in scene.do("rest Ana 30s by=Doc")
    scene.do("undo", "damage Ana 1 physical")
    assert "Heal" in scene.do("rest Ana 1h by=Doc")
