from collections import Counter

import pytest

from charpie.games.openrange.words import IN_TABLES


def test_setting_damage_rolls_nothing_and_starts_or_ends_the_agony(scene):
    assert scene.rolls("set Ana damage=30") == []
    assert (scene.ana.status, scene.ana.conscious) == ("dying", True)
    scene.do("set Ana conscious=off", "wait 4min", "set Ana damage=10")
    assert (scene.ana.status, scene.boxes_after("wait 1h")) == ("up", 10)


def test_the_gm_can_grant_a_respite_or_a_treatment(scene):
    scene.do("set Ana damage=30 respite=2h", "wait 1d")
    assert (scene.clock, scene.ana.damage) == (7_200, 30)
    scene.do("set Ana treated")
    assert scene.boxes_after("rest Ana 1d") == 27


def test_the_gm_can_raise_the_dead(scene):
    scene.do("damage Ana 9", "kill Ana", "set Ana dead=off")
    assert (scene.ana.status, scene.ana.damage) == ("up", 9)


def test_inspirations_come_back_only_by_the_gm_s_word(scene):
    scene.do("inspire Ana", "next adventure", "wait 1y")
    assert scene.ana.inspirations == 0
    scene.do("set Ana inspirations=3")
    assert scene.ana.inspirations == 3


def test_a_shorter_track_can_put_a_treated_patient_in_agony(scene):
    scene.do("damage Ana 20", "treat Ana by=Ace", "sheet Ana health=6,6,6,6")
    assert scene.ana.status == "dying"


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("set Ana damage=33", "set-too-much-damage"),
        ("sheet Ana health=2,2,2,2", "set-too-much-damage"),
        ("set Ana sangfroid=21", "set-too-much-sangfroid"),
        ("set Ana lost-mental=5", "set-too-much-lost"),
        ("set Ana respite=1d", "care-no-agony"),
        ("set Ana dead conscious", "set-on-the-dead"),
    ],
)
def test_what_cannot_be_is_refused(scene, line, code):
    scene.do("damage Ana 9")
    assert scene.refused(line) == code


def test_a_table_of_rulings_is_reached_in_french(scene):
    scene.do("règle toxines.cyanure.délai=1min", "exposer Ana cyanure", "attendre 1h")
    assert scene.clock == 59


def test_no_word_of_a_table_hides_another():
    spellings = Counter(spelling for word in IN_TABLES for spelling in word.spellings)
    assert [spelling for spelling, times in spellings.items() if times > 1] == []
