"""Time passes for the healer, each care takes some of it, and they know no secret."""

import pytest
from support import Scene

DAY = 86_400
ROWS = "health=8,8,8,8"
# 32 + d10 passes every Test without an Exploit.
MASTER = f"add Doc mental=16 soigner=16 {ROWS}"


def aided(scene, line="prognosis Ana by=Doc"):
    found = scene.json(line)["prognosis"]
    assert found["exact"]
    return found["aided"]


def field(scene, name, key):
    return scene.json(f"show {name}")["characters"][name][key]


def test_the_plan_waits_for_a_dazzled_healer():
    scene = Scene("game openrange", f"add Ana {ROWS}", MASTER, "damage Ana 31 dice=10")
    scene.do("effect Doc dazzled modifier=-40 turns=1")
    assert aided(scene)["survival"] == 1
    assert "can do nothing" not in scene.do("advise Ana by=Doc")
    scene.do("rest Ana 1h by=Doc")
    assert field(scene, "Ana", "status") != "dying"


def test_an_urgent_care_can_wait_for_a_penalty_to_end():
    lines = ("game sr4", "add Ana body=6", "add Doc logic=3 firstaid=3", "damage Ana 11 physical")
    clear, dazzled = Scene(*lines), Scene(*lines, "effect Doc dazzled modifier=-4 turns=1")
    # A box is lost every six turns and Ana can lose six: a turn's wait costs no try.
    assert aided(dazzled)["survival"] == pytest.approx(aided(clear)["survival"], abs=2e-5)


def test_a_healer_who_is_dying_does_not_nurse_for_days():
    scene = Scene("game openrange", f"add Ana,Doc mental=5 soigner=6 {ROWS}", "damage Ana 20")
    scene.do("damage Doc 31 dice=10")
    # 11 + d10 makes 20 on a 9. Doc has 1 box, so two tries: now, and none once he is out.
    course = aided(scene)
    assert 1 - course["unresolved"] == pytest.approx(0.2)
    assert "Doc is dying too" in scene.do("prognosis Ana by=Doc")


def test_one_surgeon_sees_one_patient_a_sequence_and_the_nearest_death_first():
    scene = Scene("game openrange", f"add P count=5 {ROWS}", MASTER)
    scene.do("damage P1,P2,P3,P5 25 dice=10,10,10,10", "damage P4 30 dice=10")

    def saved():
        return [n for n in range(1, 6) if field(scene, f"P{n}", "status") != "dying"]

    scene.do("rest P1,P2,P3,P4,P5 5min by=Doc")
    assert saved() == [4]
    scene.do("rest P1,P2,P3,P4,P5 11min by=Doc")
    assert len(saved()) == 4


def test_a_plan_counts_the_time_of_a_failed_operation():
    scene = Scene("game openrange", f"add Ana {ROWS}", "add Doc mental=7 soigner=7")
    scene.do("rule care-difficulty.surgery=20 care-difficulty.extend=15", "damage Ana 32")
    # One Séquence is left, so one Test: 14 + d10 makes 20 on a 6.
    assert aided(scene)["survival"] == pytest.approx(0.5, abs=1e-5)


def test_a_sailor_is_treated_twice_a_turn_at_most():
    wounds = [f"damage Ana 1 {place}" for place in ("head", "torso", "left-arm")]
    scene = Scene("game pavillon", "add Ana", "add Doc premiers-soins=3", *wounds)
    assert len(scene.rolls("rest Ana 1turn by=Doc no-herbs")) == 2
    scene.do("undo", "fight", "treat Ana head by=Doc", "treat Ana torso by=Doc")
    assert scene.refused("treat Ana left-arm by=Doc") == "no-action-left"


def test_time_under_water_heals_nothing():
    scene = Scene("game pavillon", "add Ana", "damage Ana 6 torso", "swim Ana")
    scene.do("wait 200d anyway")
    assert field(scene, "Ana", "torso") == 6


POISONED = ("game openrange", "add Ana health=20,20,20,20", MASTER, "expose Ana amatoxin dice=1")


def test_a_secret_poison_is_cured_only_if_it_is_known():
    scene = Scene(*POISONED)
    assert aided(scene)["mean"] >= DAY
    assert aided(scene, "prognosis Ana by=Doc known")["mean"] == 0
    assert "antidote" not in scene.do("advise Ana by=Doc")
    assert "antidote" not in scene.do("rest Ana 23h by=Doc")
    assert "antidote" in scene.do("rest Ana 1min by=Doc known")


def test_a_poison_that_has_shown_itself_is_cured():
    scene = Scene(*POISONED, "undo", "rule amatoxin-agony=on", "expose Ana amatoxin dice=1")
    assert "antidote" in scene.do("rest Ana 25h by=Doc")


def test_a_failed_care_can_be_tried_again_after_the_scene():
    scene = Scene("game openrange", "add Ana", "add Doc mental=8 soigner=4", "damage Ana 5")
    scene.do("treat Ana by=Doc dice=1")
    assert scene.refused("treat Ana by=Doc") == "care-too-soon"
    assert "can do nothing" not in scene.do("advise Ana by=Doc")
    scene.do("next scene", "treat Ana by=Doc dice=10,5")
    assert field(scene, "Ana", "damage") == 0


def test_a_wait_stops_for_a_players_character_offstage_and_names_an_npcs_death():
    scene = Scene("game scion", "add Ana stamina=3", "add Thug stamina=1 npc")
    scene.do("damage Ana,Thug 7 lethal", "dismiss Ana,Thug")
    text = scene.do("wait 1h")
    assert "Thug has died offstage." in text
    assert (scene.table.world.setting.clock, field(scene, "Ana", "status")) == (179, "dying")
    assert "Ana has died offstage." in scene.do("wait 1h anyway")


MAGE = "add Doc magic=4 spellcasting=4 willpower=4 logic=1"


def test_the_best_care_casts_heal():
    scene = Scene("game sr4", "add Ana body=3", MAGE, "damage Ana 3 physical")
    assert "cast Heal at Force 3" in scene.do("rest Ana 1min by=Doc")


def test_no_plan_casts_at_a_force_whose_drain_could_kill():
    scene = Scene("game sr4", "add Ana body=6", MAGE, "damage Ana 8 physical")
    scene.do("damage Doc 5 physical", "set Doc physical=7")
    options = scene.json("advise Ana by=Doc")["advice"]["options"]
    casts = [line for option in options for line in option["lines"] if line.startswith("heal")]
    assert casts == ["heal Ana by=Doc force=4"]


def test_a_mage_may_give_medicine_to_the_dying_before_heal_drains_them():
    mage = "add Doc magic=5 spellcasting=5 willpower=3 logic=2 medicine=1"
    scene = Scene("game sr4", "rule glitch-damage=0", "add Ana body=4 willpower=3", mage)
    scene.do("damage Ana 11 physical")
    options = scene.json("advise Ana by=Doc")["advice"]["options"]
    assert "medicine Ana by=Doc" in [line for option in options for line in option["lines"]]
