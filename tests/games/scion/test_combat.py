import pytest
from support import Scene


@pytest.fixture
def scene():
    return Scene(
        "game scion",
        "add Ana stamina=2 wits=3 awareness=2 dv=3",
        "add Bob stamina=3 wits=2 awareness=2 dv=4",
        "arm Ana Sword pool=7 damage=6 lethal speed=4",
        "arm Bob Gun pool=6 damage=4 lethal",
    )


def goes(scene, count):
    replies = [scene.json("next") for _ in range(count)]
    return [(reply["fight"]["current"], reply["clock"]) for reply in replies]


def test_damage_is_the_weapon_one_more_and_the_successes_beyond_the_dv(scene):
    assert scene.rolls("attack Bob by=Ana dice=6,0") == ["7d10", "9d10"]


def test_a_ten_counts_twice_in_an_attack_and_once_in_damage(scene):
    """5 successes against DV 4, then 5 against a lethal soak of 3 / 2, rounded up."""
    scene.do("attack Bob by=Ana dice=[10 9 8 7 5 3 2],[10 10 9 7 7 4 3 1]")
    assert scene["Bob"].lethal == 3


@pytest.mark.parametrize(("kind", "levels"), [("bashing", 2), ("lethal", 3), ("aggravated", 5)])
def test_soak_follows_stamina(scene, kind, levels):
    scene.do(f"arm Ana Fist pool=7 damage=6 {kind}", "attack Bob by=Ana dice=5,5")
    assert getattr(scene["Bob"], kind) == levels


def test_a_tie_hits_unless_the_table_rules_otherwise(scene):
    assert len(scene.rolls("attack Bob by=Ana dice=4")) == 2
    scene.do("undo", "rule tie-hits=off")
    assert len(scene.rolls("attack Bob by=Ana dice=4")) == 1


def test_the_surprised_have_no_dv_but_a_hit_needs_a_success(scene):
    assert scene.rolls("attack Bob by=Ana surprised dice=1,0") == ["7d10", "8d10"]
    assert scene.rolls("attack Bob by=Ana surprised dice=0") == ["7d10"]


def test_wounds_and_effects_take_dice_from_an_attack(scene):
    scene.do("damage Ana 4 bashing", "effect Ana prone modifier=-1")
    assert scene.rolls("attack Bob by=Ana modifier=1 dice=0") == ["5d10"]


def test_an_unknown_dv_is_said_to_be_assumed(scene):
    scene.do("add Cid")
    assert "unknown-dv=2" in scene.do("attack Cid by=Ana")


def test_the_odds_of_hitting_with_one_die(scene):
    """Against DV 2 a single die must show a 10."""
    scene.do("arm Ana Stick pool=1 damage=0 bashing", "sheet Bob dv=2")
    verdict = scene.json("odds attack Bob by=Ana")["odds"]["verdict"]
    assert verdict["success"] == pytest.approx(0.1)


def test_the_first_action_comes_at_most_six_ticks_late(scene):
    scene.do("sheet Ana wits=9", "fight", "initiative dice=9,0")
    assert goes(scene, 3) == [("Ana", 5), ("Bob", 6), ("Ana", 10)]


def test_a_go_takes_its_attacks_speed_or_five_and_one_more_if_dazed(scene):
    scene.do("fight", "initiative dice=4,1", "attack Bob by=Ana dice=0", "damage Bob 7 bashing")
    assert goes(scene, 5) == [("Bob", 3), ("Ana", 4), ("Ana", 9), ("Bob", 9), ("Ana", 14)]


def test_turns_count_spans_of_five_ticks(scene):
    scene.do("fight", "initiative dice=4,1", "effect Bob prone turns=1", "next")
    assert scene["Bob"].effects == ["prone"]
    assert scene.json("next")["fight"]["turn"] == 2
    assert scene["Bob"].effects == []


def test_typed_initiatives_keep_plain_turns(scene):
    scene.do("fight", "initiative Ana,Bob scores=4,1")
    assert goes(scene, 2) == [("Bob", 0), ("Ana", 5)]


@pytest.mark.parametrize(("blow", "minutes"), [("whole", 4), ("by-level", 1)])
def test_seven_lethal_on_seven_bashing_cost_minutes_only_level_by_level(blow, minutes):
    scene = Scene("game scion", f"rule blow={blow}", "add Eric stamina=4", "damage Eric 7 bashing")
    scene.do("damage Eric 7 lethal")
    assert (scene["Eric"].lethal, scene["Eric"].minutes) == (7, minutes)


def test_a_newcomer_joins_battle_as_far_behind_as_they_roll(scene):
    scene.do("fight", "initiative dice=4,1", "next", "add Cid", "initiative Cid dice=3")
    assert goes(scene, 2) == [("Cid", 4), ("Ana", 5)]


@pytest.mark.parametrize("line", ["next turn", "wait 1s", "wait 20s"])
def test_after_a_wait_nobody_holds_the_marker_of_the_dead(scene, line):
    scene.do("fight", "initiative dice=4,1", "kill Ana")
    assert scene.json(line)["fight"]["current"] is None
    assert scene.json("show", scene.seat("Bob"))["fight"]["current"] is None
    assert scene.json("next")["fight"]["current"] == "Bob"


def test_whoever_falls_to_an_effect_as_their_go_ends_gets_no_other(scene):
    scene.do("fight", "initiative dice=4,1", "effect Ana fire damage=20 aggravated")
    assert goes(scene, 3) == [("Bob", 3), ("Bob", 8), ("Bob", 13)]


@pytest.mark.parametrize(
    ("line", "tick"), [("wait 2s", 3), ("wait 3s", 3), ("wait 4s", 8), ("next turn", 8)]
)
def test_a_wait_does_not_move_the_ticks_on_which_others_act(scene, line, tick):
    """Bob is three successes behind: he acts on ticks 3, 8, 13…"""
    scene.do("fight", "initiative dice=4,1", line)
    assert goes(scene, 1) == [("Bob", tick)]


def test_removing_the_quickest_leaves_the_others_ticks(scene):
    """Bob's ticks are 3 and 8, and Cid's 4."""
    scene.do("add Cid", "fight", "initiative dice=4,1,0", "remove Ana")
    assert goes(scene, 2) == [("Cid", 4), ("Bob", 8)]


def test_order_puts_someone_first_before_the_first_tick_has_passed(scene):
    scene.do("fight", "initiative dice=4,1")
    assert scene.json("order Bob")["fight"]["current"] == "Bob"
    assert goes(scene, 1) == [("Ana", 0)]
