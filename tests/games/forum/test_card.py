import pytest

from charpie.engine import Badge, Gauge


def test_the_card_is_a_gauge_and_badges_that_explain_themselves(scene):
    scene.do("damage Lia 25", "inflict Lia stunned turns=2 no-save", "inflict Lia rage")
    gauge, *badges = scene.table.view().card(scene.table.store.names.find("Lia")).pieces
    assert (type(gauge), gauge.value, gauge.most) == (Gauge, 75, 100)
    assert [type(badge) for badge in badges if badge.why] == [Badge] * 3
    text = scene.do("next turn", "show Lia")
    assert "[Stunned (1 turn)]" in text
    assert "[Strength 66] Strength 41 + Rage 25 = 66" in text


def test_a_badge_follows_the_table_s_rules(scene):
    scene.do("rule burning.damage=2d8", "inflict Lia burning", "next turn dice=2,99")
    assert "damage each turn: 2d8; 60% chance of going out" in scene.do("show Lia")


@pytest.mark.parametrize(
    ("lost", "looks"), [(0, "unhurt"), (1, "scratched"), (50, "hurt"), (99, "badly-hurt")]
)
def test_others_see_only_how_hurt_one_looks(scene, lost, looks):
    scene.do(f"damage Bob {lost}", "inflict Bob poisoned no-save")
    seen = scene.json("show", scene.seat("Lia"))["characters"]["Bob"]
    assert seen == {"status": "up", "looks": looks}


def test_todo_offers_the_line_that_would_help(scene):
    scene.do("damage Lia 100", "inflict Bob deep-wound", "inflict Bob frozen no-save")
    text = scene.do("todo")
    for line in ("revive Lia", "cure Bob deep-wound bandage", "cure Bob frozen"):
        assert line in text
        scene.do(line)
    assert (scene["Lia"].status, scene["Bob"].conditions) == ("up", [])


def test_two_poisons_are_told_apart_and_a_fright_shows_its_die(scene):
    scene.do("inflict Lia poisoned damage=1d4 no-save", "inflict Lia poisoned damage=2d6 no-save")
    text = scene.do("inflict Lia fear turns=2 dice=99,7")
    assert "Fear −7% (2 turns), Poisoned 2d6, Poisoned d4" in text


def test_todo_does_not_ask_to_play_a_wound_during_a_ko(scene):
    assert "to be played each turn" in scene.do("inflict Lia deep-wound", "todo")
    assert "no damage during the KO" in scene.do("damage Lia 100", "todo")
