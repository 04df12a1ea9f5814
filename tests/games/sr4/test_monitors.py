from itertools import accumulate

import pytest
from support import Scene


def hurt(*blows, sheet="", rule=None):
    """Joe has Body 4 and Willpower 4: ten boxes on each monitor."""
    scene = Scene("game sr4", *([f"rule {rule}"] if rule else []))
    scene.do(f"add Joe body=4 willpower=4 {sheet}", *(f"damage Joe {blow}" for blow in blows))
    return scene


def boxes(scene):
    joe = scene["Joe"]
    return joe.stun, joe.stun_temp, joe.physical, joe.physical_temp


def drawn(scene, monitor):
    (line,) = [x for x in scene.do("show Joe").splitlines() if x.strip().startswith(monitor)]
    return " ".join(row.partition("]")[0] for row in line.split("[")[1:])


@pytest.mark.parametrize(("score", "size"), [(1, 9), (2, 9), (3, 10), (4, 10), (9, 13)])
def test_each_monitor_is_eight_and_half_its_attribute_rounded_up(score, size):
    scene = Scene("game sr4", f"add Ana body={score} willpower=6", f"add Bob willpower={score}")
    assert (scene["Ana"].physical_boxes, scene["Ana"].stun_boxes) == (size, 11)
    assert scene["Bob"].stun_boxes == size


def test_four_kinds_of_damage_share_the_two_monitors():
    scene = hurt("1 stun", "2 stun temporary", "3 physical", "4 physical temporary")
    assert boxes(scene) == (1, 2, 3, 4)
    assert drawn(scene, "Stun") == "X// ··· ··· ·"
    assert drawn(scene, "Physical") == "XXX /// /·· ·"


def test_joe_runner_is_drawn_as_in_the_text():
    scene = hurt("3 stun")
    assert drawn(scene, "Stun") == "XXX ··· ··· ·"
    scene.do("damage Joe 5 stun temporary")
    assert drawn(scene, "Stun") == "XXX /// //· ·"
    scene.do("damage Joe 2 stun")
    assert drawn(scene, "Stun") == "XXX XX/ /// /"


@pytest.mark.parametrize(
    ("stun", "physical", "dice"), [(2, 2, 9), (3, 0, 8), (5, 3, 7), (9, 6, 4), (0, 9, 6)]
)
def test_each_full_row_of_either_monitor_costs_a_die(stun, physical, dice):
    scene = hurt(f"{stun} stun", f"{physical} physical")
    assert scene["Joe"].penalty == dice - 9
    assert scene.rolls("test Joe 9") == [f"{dice}d6"]


def test_temporary_boxes_count_towards_rows():
    assert hurt("2 stun", "4 stun temporary", "3 physical temporary")["Joe"].penalty == -3


def test_normal_damage_pushes_temporary_boxes_along():
    scene = hurt("4 physical temporary", "2 physical")
    assert drawn(scene, "Physical") == "XX/ /// ··· ·"


def test_a_monitor_filled_partly_with_temporary_boxes_knocks_out():
    scene = hurt("5 stun", "4 stun temporary")
    assert scene["Joe"].status == "up"
    scene.do("damage Joe 1 stun temporary")
    assert scene["Joe"].status == "down"
    assert scene.refused("test Joe 9") == "cannot-act"


@pytest.mark.parametrize(
    ("blows", "expected"),
    [
        (["13 stun"], (10, 0, 3, 0)),
        (["13 stun temporary"], (0, 10, 0, 3)),
        (["5 stun", "5 stun temporary", "1 stun"], (6, 4, 0, 1)),
        (["4 stun temporary", "12 stun"], (10, 0, 2, 4)),
    ],
)
def test_excess_stun_reaches_the_physical_monitor_temporary_boxes_first(blows, expected):
    assert boxes(hurt(*blows)) == expected


def test_pain_tolerance_moves_the_first_step_and_widens_none():
    scene, penalties = hurt(sheet="pain-tolerance=2 extra-physical=2"), []
    for _ in range(11):
        scene.do("damage Joe 1 physical")
        penalties.append(scene["Joe"].penalty)
    assert penalties == [0, 0, 0, 0, -1, -1, -1, -2, -2, -2, -3]


@pytest.mark.parametrize("offset", [-6, -1, 0, 1, 2, 6])
def test_no_damage_means_no_penalty(offset):
    assert hurt(sheet=f"pain-tolerance={offset}")["Joe"].penalty == 0


def test_low_pain_tolerance_costs_a_die_every_two_boxes():
    assert hurt("4 stun", sheet="extra-step=-1")["Joe"].penalty == -2


@pytest.mark.parametrize(
    ("sheet", "marks"),
    [
        ("", {3: 1, 6: 2, 9: 3}),
        ("extra-step=1", {4: 1, 8: 2}),
        ("extra-step=-1", {2: 1, 4: 2, 6: 3, 8: 4, 10: 5}),
        ("pain-tolerance=1", {4: 1, 7: 2, 10: 3}),
        ("pain-tolerance=3", {6: 1, 9: 2}),
    ],
)
def test_a_monitor_marks_the_box_at_which_each_die_is_lost(sheet, marks):
    rows = hurt(sheet=sheet).table.view().card(1).pieces[0].rows
    ends = accumulate(len(row.boxes) for row in rows)
    noted = {end: row.note for end, row in zip(ends, rows, strict=True) if row.note}
    assert noted == {box: f"−{dice}" for box, dice in marks.items()}


def test_no_monitor_length_is_built_in():
    scene = hurt("15 physical", "11 stun", sheet="extra-physical=6 extra-stun=2")
    assert (scene["Joe"].status, scene["Joe"].penalty) == ("up", -8)
    assert drawn(scene, "Physical") == "XXX XXX XXX XXX XXX ·"


def test_overflow_is_drawn_and_costs_no_die():
    scene = hurt("11 physical", "2 physical temporary")
    assert (drawn(scene, "Overflow"), scene["Joe"].penalty) == ("X// ·", -3)


@pytest.mark.parametrize(
    ("sheet", "rule", "most"),
    [("", None, 14), ("extra-overflow=2", None, 16), ("", "death=at-body", 13)],
)
def test_overflow_beyond_body_kills(sheet, rule, most):
    scene = hurt(f"{most} physical", sheet=sheet, rule=rule)
    assert scene["Joe"].status == "dying"
    scene.do("damage Joe 1 physical temporary")
    assert scene["Joe"].status == "dead"


def test_a_table_can_make_temporary_boxes_only_knock_out():
    scene = hurt("9 physical", "30 physical temporary", rule="temporary-kills=off")
    assert scene["Joe"].status == "down"
    scene.do("damage Joe 1 physical")
    assert scene["Joe"].status == "dying"


@pytest.mark.parametrize(("rule", "seconds"), [(None, 12), ("bleeding=every-turn", 3)])
def test_a_full_physical_monitor_bleeds_normal_boxes(rule, seconds):
    scene = hurt("10 physical temporary", rule=rule)
    scene.do(f"wait {seconds - 1}s")
    assert boxes(scene) == (0, 0, 0, 10)
    scene.do("wait 1s")
    assert boxes(scene) == (0, 0, 1, 10)


def test_the_countdown_to_death_is_the_one_that_runs():
    scene = hurt("12 physical")
    assert "36 s" in scene.do("todo")
    scene.do("wait 1h")
    assert (scene.clock, scene["Joe"].status) == (35, "dying")
    scene.do("next turn")
    assert scene["Joe"].status == "dead"


def test_undoing_a_blow_undoes_the_bleeding():
    scene = hurt("10 physical")
    scene.do("set Joe stabilised", "damage Joe 1 physical")
    assert scene["Joe"].status == "dying"
    scene.do("undo", "wait 1h anyway")
    assert (scene["Joe"].status, scene["Joe"].physical) == ("down", 10)


def test_all_damage_to_a_grunt_is_normal_and_on_the_one_monitor_drawn():
    scene = hurt("3 stun", "2 physical temporary", "1 stun temporary", sheet="grunt")
    assert (boxes(scene), scene["Joe"].penalty) == ((0, 0, 6, 0), -2)
    assert drawn(scene, "Monitor") == "XXX XXX ··· ·"


def test_a_grunt_s_monitor_comes_from_the_higher_attribute():
    assert Scene("game sr4", "add Ork body=2 willpower=7 grunt")["Ork"].physical_boxes == 12


@pytest.mark.parametrize(
    ("last", "status"), [("4 physical", "down"), ("5 physical", "dead"), ("9 stun", "down")]
)
def test_a_grunt_dies_only_of_a_last_physical_blow_above_body(last, status):
    scene = hurt("8 stun", last, sheet="grunt")
    scene.do("wait 59min anyway")
    assert scene["Joe"].status == status


def test_a_grunt_knocked_out_by_stun_wakes_as_from_stun():
    scene = hurt("3 physical", "9 stun", sheet="grunt")
    assert (scene["Joe"].physical, scene["Joe"].stun, scene["Joe"].status) == (10, 0, "down")
    assert scene.rolls("wait 1h dice=2") == ["8d6"]
    assert (scene["Joe"].physical, scene["Joe"].status) == (8, "up")
    # Five stun boxes are left; the three physical ones take a day.
    scene.do("rest Joe 1h dice=8", "rest Joe 23h")
    assert scene["Joe"].physical == 3


def test_setting_a_grunt_s_boxes_takes_the_stun_ones_first():
    scene = hurt("3 physical", "4 stun", sheet="grunt")
    scene.do("set Joe physical=4", "rest Joe 1h dice=5")
    assert scene["Joe"].physical == 3


def test_a_changed_sheet_keeps_every_box():
    scene = hurt("8 stun", "2 stun temporary")
    scene.do("sheet Joe willpower=2")
    assert boxes(scene) == (8, 1, 0, 1)
    scene.do("sheet Joe grunt")
    assert boxes(scene) == (0, 0, 10, 0)
    assert scene.refused("set Joe stun=1") == "grunt-has-one-monitor"


def test_the_gm_can_set_boxes_and_overrule_a_death():
    scene = hurt()
    scene.do("set Joe stun=12 physical=13")
    assert (boxes(scene), scene["Joe"].status) == ((10, 0, 15, 0), "dead")
    scene.do("set Joe dead=off stabilised")
    assert scene["Joe"].status == "down"


def test_a_fight_gives_each_their_passes():
    scene = hurt(sheet="passes=2")
    scene.do("add Bob", "fight", "next", "next")
    assert scene.clock == 0
    scene.do("next")
    assert scene.clock == 3
