import pytest
from support import Scene

HOUR, DAY = 3_600, 86_400
ONE_OF_EACH = ("2 stun", "2 stun temporary", "2 physical", "2 physical temporary")


def hurt(*blows, rule=None):
    scene = Scene("game sr4", *([f"rule {rule}"] if rule else []))
    scene.do("add Joe body=4 willpower=3 magic=4", "add Doc logic=4 firstaid=5 medicine=2")
    scene.do(*(f"damage Joe {blow}" for blow in blows))
    return scene


def boxes(scene):
    joe = scene["Joe"]
    counts = {"S": joe.stun, "tS": joe.stun_temp, "P": joe.physical, "tP": joe.physical_temp}
    return " ".join(f"{count}{kind}" for kind, count in counts.items() if count)


def after(scene, *lines):
    scene.do(*lines)
    return boxes(scene)


@pytest.mark.parametrize(
    ("kind", "seconds", "dice", "left"),
    [
        ("stun", HOUR, "7d6", "4S"),
        ("physical", DAY, "8d6", "4P"),
        ("stun temporary", 3, "7d6", "4tS"),
        ("physical temporary", HOUR, "8d6", "4tP"),
    ],
)
def test_each_kind_of_box_recovers_with_its_own_pool_and_interval(kind, seconds, dice, left):
    scene = hurt(f"6 {kind}")
    assert scene.rolls(f"rest Joe {seconds - 1}s") == []
    assert scene.rolls("rest Joe 1s dice=2") == [dice]
    assert boxes(scene) == left


def test_stun_recovers_before_physical():
    scene = hurt("2 stun", "2 physical temporary")
    assert after(scene, "rest Joe 1h dice=5") == "2tP"


def test_temporary_recovers_before_normal_and_spare_hits_are_lost():
    scene = hurt(*ONE_OF_EACH)
    steps = [after(scene, f"rest Joe {time} dice=5") for time in ("1turn", "1h", "1h", "1d")]
    assert steps == ["2S 2P 2tP", "2P 2tP", "2P", ""]


def test_a_table_can_have_all_temporary_boxes_recover_first():
    scene = hurt(*ONE_OF_EACH, rule="recovery-order=temporary-first")
    assert after(scene, "rest Joe 1h3s dice=2,2") == "2S 2P"


def test_recovery_takes_rest_which_can_be_paused():
    scene = hurt("3 stun")
    assert after(scene, "rest Joe 40min", "wait 5h", "rest Joe 19min") == "3S"
    assert after(scene, "rest Joe 1min dice=1") == "2S"


def test_a_new_wound_starts_the_interval_again():
    scene = hurt("3 stun")
    scene.do("rest Joe 59min", "damage Joe 1 stun")
    assert scene.rolls("rest Joe 59min") == []


def test_the_unconscious_recover_until_they_wake():
    scene = hurt("5 stun", "5 stun temporary")
    assert after(scene, "next turn dice=2", "wait 1h") == "5S 3tS"
    assert (scene["Joe"].status, scene["Joe"].penalty) == ("up", -2)


def test_nobody_recovers_while_bleeding_out():
    assert after(hurt("10 physical", "2 stun temporary"), "rest Joe 9s") == "2tS 10P"


def test_a_glitch_doubles_the_interval():
    scene = hurt("5 stun")
    assert after(scene, "rest Joe 1h59min dice=2!") == "5S"
    assert scene.rolls("rest Joe 1min") == []
    assert boxes(scene) == "3S"


def test_a_critical_glitch_adds_boxes_of_the_kind_being_healed():
    scene = hurt("2 physical temporary")
    assert scene.rolls("rest Joe 2h dice=0!,3") == ["8d6", "d3"]
    assert boxes(scene) == "5tP"


def test_a_table_can_let_wounds_slow_recovery():
    scene = hurt("6 stun", rule="wounds-slow-recovery=on")
    assert scene.rolls("rest Joe 1h dice=1") == ["5d6"]


def test_cold_recovers_only_in_the_warm_and_holds_nothing_up():
    scene = hurt("1 physical", "1 physical temporary")
    assert after(scene, "cold Joe 3 dice=0", "rest Joe 1w dice=4,4") == "3tP"
    assert after(scene, "rest Joe 1h warm dice=2") == "1tP"


@pytest.mark.parametrize("care", ["treat Joe by=Doc dice=4", "heal Joe 2"])
def test_care_reaches_cold_only_in_the_warm(care):
    scene = hurt("1 physical")
    assert after(scene, "cold Joe 3 dice=0", care) == "3tP"
    assert scene.refused(care) == "cold-needs-warmth"
    assert after(scene, f"{care} warm") == "1tP"


def test_real_dice_are_asked_of_everyone_at_once():
    scene = hurt()
    scene.do("damage all 3 stun temporary", "dice manual")
    assert [ask["who"] for ask in scene.json("rest all 1turn")["pending"]] == ["Joe", "Doc"]
    scene.do("answer 1,2")
    assert (scene["Joe"].stun_temp, scene["Doc"].stun_temp) == (2, 1)


def test_three_days_of_rest_print_a_line_each_and_log_the_rolls():
    scene = hurt()
    scene.do("damage all 2 stun temporary", "damage all 2 stun", "damage all 6 physical")
    text = scene.do("rest all 3d dice=2!,2,2,2,1,1,1,1")
    assert [line.split(":")[0] for line in text.splitlines()[:-1]] == ["Joe", "Doc"]
    assert scene.clock == 3 * DAY
    assert scene.do("log").count("recovers") == 8


def test_a_century_passes_at_once():
    scene = hurt(*ONE_OF_EACH)
    assert after(scene, "wait 100y") == "2S 2tS 2P 2tP"
    assert after(scene, "rest Joe 100y dice=2,2,2,2") == ""
    assert scene.clock == 73_000 * DAY


@pytest.mark.parametrize(
    ("hits", "left"),
    [(2, "2S 2tS 2P 2tP"), (3, "2S 2tS 1P 2tP"), (5, "2S 2tS 1tP"), (7, "1S 2tS"), (9, "1S 2tS")],
)
def test_first_aid_takes_the_worst_boxes_first_up_to_the_skill(hits, left):
    assert after(hurt(*ONE_OF_EACH), f"treat Joe by=Doc dice={hits}") == left


@pytest.mark.parametrize(
    ("spell", "left"), [("3", "2S 2tS 1tP"), ("9", "2S 2tS"), ("9 force=1", "2S 2tS 1P 2tP")]
)
def test_heal_takes_physical_boxes_only_worst_first_up_to_its_force(spell, left):
    assert after(hurt(*ONE_OF_EACH), f"heal Joe {spell}") == left


def test_a_healer_s_pool_takes_the_medkit_the_modifier_and_their_wounds():
    scene = hurt("3 physical")
    scene.do("damage Doc 3 stun")
    assert scene.rolls("treat Joe by=Doc medkit=4 modifier=-2") == ["10d6"]


@pytest.mark.parametrize(("kit", "dice", "left"), [(0, "5d6", "5P"), (2, "8d6", "3P")])
def test_a_medkit_stands_in_for_the_skill(kit, dice, left):
    scene = hurt("5 physical")
    scene.do("add Lad logic=6")
    assert scene.rolls(f"treat Joe by=Lad medkit={kit} dice=5") == [dice]
    assert boxes(scene) == left


@pytest.mark.parametrize(
    ("care", "code"), [("treat Joe by=Doc dice={}", "past-aid"), ("heal Joe {}", "past-magic")]
)
def test_care_is_given_once_and_then_only_for_new_wounds(care, code):
    scene = hurt("5 physical")
    scene.do(care.format(0))
    assert scene.refused(care.format(5)) == code
    assert after(scene, "damage Joe 1 physical temporary", care.format(5)) == "5P"
    assert after(scene, f"{care.format(7)} anyway") == ""


def test_first_aid_never_follows_magic_unless_the_gm_says_so():
    scene = hurt("5 physical")
    scene.do("heal Joe 1")
    assert scene.refused("treat Joe by=Doc") == "past-aid"
    assert after(scene, "set Joe treated=off", "treat Joe by=Doc dice=3") == "3P"


def test_first_aid_closes_after_twelve_hours():
    scene = hurt("5 physical")
    assert "first aid" in scene.do("wait 11h59min59s", "todo")
    scene.do("wait 1s")
    assert scene.refused("treat Joe by=Doc") == "past-aid"
    assert "too late" in scene.do("log")


def test_bleeding_gives_care_no_second_chance():
    scene = hurt("12 physical")
    scene.do("heal Joe 1", "wait 12s")
    assert (boxes(scene), scene["Joe"].status) == ("12P", "dying")
    assert scene.refused("treat Joe by=Doc") == "past-aid"
    assert scene.refused("heal Joe 1") == "past-magic"


def test_a_critical_glitch_in_first_aid_adds_boxes():
    scene = hurt("2 physical", "1 stun")
    assert after(scene, "treat Joe by=Doc dice=0!,2") == "1S 4P"
    assert scene.refused("treat Joe by=Doc") == "past-aid"


def test_heal_leaves_drain_to_first_aid():
    scene = hurt("2 physical")
    assert after(scene, "drain Joe force=6 modifier=1 dice=0", "heal Joe 9") == "3P 1tP"
    assert after(scene, "drain Joe force=6 dice=2") == "4P 1tP"
    assert scene.refused("heal Joe 9") == "past-magic"
    assert after(scene, "treat Joe by=Doc dice=5") == "3P 1tP"


def test_a_table_can_let_heal_treat_drain():
    assert after(hurt(rule="heal-drain=on"), "drain Joe force=6 dice=0", "heal Joe 2") == "1P"


def test_medicine_adds_dice_to_recovery_until_the_patient_is_well():
    scene = hurt("2 stun", "2 physical")
    assert scene.rolls("medicine Joe by=Doc dice=3") == ["6d6"]
    assert scene.refused("medicine Joe by=Doc") == "already-nursed"
    assert scene.rolls("rest Joe 25h dice=2,2") == ["10d6", "11d6"]
    scene.do("damage Joe 1 stun")
    assert scene.rolls("rest Joe 1h dice=1") == ["7d6"]


def test_stabilising_takes_two_hits_and_each_failure_costs_two_dice():
    scene = hurt("12 physical")
    assert scene.rolls("stabilise Joe by=Doc dice=1") == ["9d6"]
    assert scene["Joe"].status == "dying"
    assert scene.rolls("stabilise Joe by=Doc dice=2") == ["7d6"]
    assert after(scene, "wait 23h") == "12P"
    assert scene.refused("stabilise Joe by=Doc") == "not-dying"


def test_stabilising_takes_the_better_of_first_aid_and_medicine():
    scene = hurt("12 physical")
    scene.do("sheet Doc medicine=6")
    assert scene.rolls("stabilise Joe by=Doc") == ["10d6"]


def test_the_stabilised_heal_and_wake():
    scene = hurt("11 physical")
    assert after(scene, "stabilise Joe by=Doc dice=2", "wait 1w dice=2") == "9P"
    assert scene["Joe"].status == "up"


def test_care_that_frees_a_box_stops_the_bleeding():
    scene = hurt("11 physical")
    assert after(scene, "heal Joe 2", "wait 1min anyway") == "9P"
    assert scene["Joe"].status == "up"


def test_the_unconscious_give_no_care():
    assert hurt("10 stun").refused("treat Joe by=Joe") == "cannot-act"


def test_heal_leaves_a_grunt_s_drain_too():
    scene = hurt()
    scene.do("sheet Joe grunt", "drain Joe force=6 dice=0", "damage Joe 1 physical")
    assert after(scene, "heal Joe 4") == "3P"


def test_a_table_can_change_an_interval_in_french():
    scene = hurt("2 stun temporary", rule="récupération-temporaire.étourdissant=1min")
    assert after(scene, "repos Joe 20tours dés=1") == "1tS"


def test_first_aid_without_skill_or_medkit_says_why_it_fails_and_is_never_advised():
    scene = hurt("5 physical")
    scene.do("add Lad logic=6")
    assert "treat" not in scene.do("advise Joe by=Lad")
    assert "no skill and no medkit" in scene.do("treat Joe by=Lad dice=5")


def test_a_prognosis_without_care_merges_what_only_a_healer_would_tell_apart():
    def kept(*lines):
        world = (scene := hurt("4 physical")).table.world
        scene.do(*lines)
        return world.game.simplifier.unaided(scene.table.world.characters[1].state)

    assert kept() == kept("wait 1h") == kept("heal Joe 0") == kept("medicine Joe by=Doc dice=0")
    assert kept() != kept("medicine Joe by=Doc dice=1")


@pytest.mark.parametrize(
    ("field", "code"),
    [("attempts=1", "not-dying"), ("medicine-dice=2", "unhurt"), ("treated", "unhurt")],
)
def test_a_mark_of_care_that_could_not_stay_is_refused(field, code):
    assert hurt().refused(f"set Joe {field}") == code


@pytest.mark.parametrize(("blow", "status"), [("stun", "down"), ("physical", "dying")])
def test_only_physical_damage_opens_a_stabilised_wound(blow, status):
    scene = hurt("11 physical")
    scene.do("stabilise Joe by=Doc dice=2", f"damage Joe 1 {blow}")
    assert scene["Joe"].status == status


def test_a_blow_does_not_delay_the_next_box_of_bleeding():
    assert after(hurt("10 physical"), "wait 9s", "damage Joe 1 physical", "wait 3s") == "12P"


def test_a_new_wound_has_twelve_hours_of_its_own():
    scene = hurt("2 physical")
    scene.do("wait 11h", "damage Joe 1 physical", "wait 11h")
    assert after(scene, "treat Joe by=Doc dice=3") == "2P"


def test_advice_counts_the_medkit():
    scene = hurt("5 physical")
    scene.do("add Lad logic=6")
    assert "treat Joe by=Lad medkit=3" in scene.do("advise Joe by=Lad medkit=3")


def test_a_fighter_rests_for_a_turn_while_the_clock_moves_once():
    scene = hurt("5 stun temporary")
    scene.do("fight", "breathe Joe")
    assert scene.clock == 0
    assert scene.rolls("next turn dice=2") == ["7d6"]
    assert (scene.clock, boxes(scene)) == (3, "3tS")
    assert scene.rolls("next turn") == []


@pytest.mark.parametrize("line", ["damage Joe 1 stun temporary", "test Joe body"])
def test_a_wound_or_an_action_loses_that_turn_of_rest(line):
    scene = hurt("5 stun temporary")
    scene.do("fight", "breathe Joe", line)
    assert scene.rolls("next turn") == []


def test_whoever_rests_for_a_turn_gives_up_their_other_passes():
    scene = hurt("5 stun temporary")
    scene.do("sheet Joe passes=3", "fight", "breathe Joe", "next", "next dice=1")
    assert (scene.clock, boxes(scene)) == (3, "4tS")


def test_a_player_cannot_grant_themselves_a_spell_s_hits():
    scene = hurt("5 physical")
    assert scene.refused("heal Joe 1000", scene.seat("Joe", acts=True)) == "gm-only"
