from pathlib import Path

import pytest
from support import Scene

from charpie import Campaign


@pytest.mark.parametrize(
    ("remedy", "difficulty"),
    [("healing", 20), ("vitalising", 30), ("boost", 15), ("last-chance", 25)],
)
def test_each_remedy_has_its_difficulty_keeps_and_gains_doses_by_exploits(
    scene, remedy, difficulty
):
    scene.do(f"add Nurse mental={difficulty - 10} soigner=5")
    assert scene.needs(f"brew Nurse {remedy}") == 5
    scene.do(f"brew Nurse {remedy} exploits=1 dice=10", "next episode", "wait 10y")
    assert scene.refused(f"stock Nurse {remedy} -3") == "too-few-left"
    scene.do(f"stock Nurse {remedy} -2")


def test_brewing_takes_an_episode_whether_or_not_it_works(scene):
    scene.do("damage Ana 8", "brew Doc vitalising dice=1", "next scene")
    assert scene.refused("brew Doc boost") == "task-under-way"
    scene.do("next episode", "brew Doc boost dice=1")
    assert scene.refused("take Ana boost by=Doc") == "remedy-none"
    scene.do("next episode")
    assert scene.boxes_after("take Ana boost by=Doc") == 3
    scene.do("damage Ana 8")
    for remedy in ("boost", "vitalising"):
        assert scene.refused(f"take Ana {remedy} by=Doc") == "remedy-none"


def test_a_remedy_works_once_for_a_wound(scene):
    scene.do("damage Ana 24")
    for remedy in ("healing", "vitalising", "boost"):
        scene.do(f"stock Ana {remedy} 2", f"take Ana {remedy}", "next scene")
        assert scene.refused(f"take Ana {remedy}") == "remedy-once"
    scene.do("damage Ana 1")
    assert scene.boxes_after("take Ana boost") == 15


def test_a_healing_remedy_adds_a_box_to_the_rate(scene):
    scene.do("damage Ana 16", "stock Ana healing", "take Ana healing")
    assert [scene.boxes_after("wait 1d") for _ in range(3)] == [12, 8, 2]


@pytest.mark.parametrize(("damage", "eased", "full"), [(9, 0, -2), (17, -2, -5), (25, -5, -10)])
def test_a_vitalising_remedy_lowers_the_penalty_for_a_scene(scene, damage, eased, full):
    scene.do(f"damage Ana {damage}", "stock Ana vitalising", "take Ana vitalising")
    assert scene.ana.penalty == eased
    scene.do("next scene anyway")
    assert scene.ana.penalty == full


def test_a_boost_gives_five_boxes_to_anyone_short_of_hs(scene):
    scene.do("stock Ana boost 2", "damage Ana 20")
    assert scene.boxes_after("take Ana boost") == 15
    assert scene.boxes_after("wait 1d") == 12
    scene.do("damage Ana 13")
    assert scene.refused("take Ana boost") == "remedy-boost-at-hs"


def test_each_exploit_buys_a_boost_a_box_or_a_dose(scene):
    assert scene.refused("brew Ace boost exploits=1 boxes=2") == "remedy-boxes-need-exploits"
    scene.do("brew Ace boost exploits=3 boxes=2", "next episode", "damage all 10")
    scene.do("take Ana,Doc boost by=Ace")
    assert (scene.ana.damage, scene["Doc"].damage) == (3, 3)
    assert scene.refused("take Ace boost") == "remedy-none"


def test_a_last_chance_stops_the_agony_for_24_hours(scene):
    scene.hs()
    scene.do("stock Doc last-chance", "take Ana last-chance by=Doc", "wait 1w")
    assert (scene.clock, scene.ana.damage, scene.ana.status) == (86_400, 26, "dying")


def test_a_last_chance_works_five_days_running_then_needs_a_day_without(scene):
    scene.hs()
    scene.do("stock Ana last-chance 9", *["take Ana last-chance", "wait 1d"] * 5)
    assert scene.refused("take Ana last-chance") == "remedy-too-many"
    scene.do("stabilise Ana by=Doc dice=4", "wait 23h")
    assert scene.refused("take Ana last-chance") == "remedy-too-many"
    scene.do("wait 1h", "take Ana last-chance")
    assert (scene.ana.status, scene.ana.damage) == ("up", 26)


def test_a_last_chance_counts_its_five_days_however_many_doses_they_take(scene):
    scene.hs()
    scene.do("stock Ana last-chance 20", *["take Ana last-chance", "wait 12h"] * 9)
    assert scene.refused("take Ana last-chance") == "remedy-too-many"
    scene.do("wait 1w")
    assert (scene.clock, scene.ana.damage) == (5 * 86_400, 26)


def test_the_last_dose_covers_only_what_is_left_of_the_five_days(scene):
    scene.hs()
    scene.do("stock Ana last-chance 20", *["take Ana last-chance", "wait 21h"] * 5)
    scene.do("take Ana last-chance", "wait 1w")
    assert scene.clock == 5 * 86_400


@pytest.mark.parametrize(("ruling", "hours"), [("1d", 24), ("3d", 72)])
def test_a_remedy_is_ready_once_the_days_of_an_episode_have_passed(scene, ruling, hours):
    scene.do(f"rule episode={ruling}", "brew Ace boost", f"wait {hours - 1}h", "damage Ana 8")
    assert scene.refused("take Ana boost by=Ace") == "remedy-none"
    scene.do("wait 1h", "next episode")
    assert scene.boxes_after("take Ana boost by=Ace") == 3
    assert scene.refused("stock Ace boost -1") == "too-few-left"


def test_a_failed_brew_can_be_tried_again_the_next_day(scene):
    scene.do("brew Doc vitalising dice=1", "wait 1d")
    assert scene.needs("brew Doc healing") == 4


def test_doses_stored_by_release_1_1_become_supplies_through_undo_and_amend(tmp_path):
    with Campaign(tmp_path / "old.charpie") as campaign:
        campaign.restore(Path(__file__).with_name("doses-1.1.0.json"))
    scene, left = Scene(path=tmp_path / "old.charpie"), {"boost": 3, "last-chance": 1}
    assert scene["Doc"].supplies == left | {"boost+1": 1}
    scene.do("undo")
    assert scene["Doc"].supplies == left | {"boost+1": 2}
    scene.do("redo")
    scene.do(scene.json("amend 2 add Ana,Doc physique=6")["amend"]["confirm"])
    assert (scene["Doc"].supplies, scene["Ana"].damage) == (left | {"boost+1": 1}, 9 - 6)
    scene.table.close()


def test_the_odds_follow_a_dose_from_its_brewing(scene):
    scene.do("damage Ana 8")
    plan = "brew Ace boost then next episode then take Ana boost by=Ace"
    assert "skipped" not in scene.json(f"odds {plan}")["odds"]
    scene.do("brew Ace boost dice=5", "next episode")
    assert scene["Ace"].supplies == {"boost": 1}
