import pytest

from charpie.engine import Refusal
from charpie.play.time.ageing import next_due

FEVER = {"virulence": [15], "delay": "1d", "failed": {"damage": "1d4"}}


@pytest.fixture
def tough(scene):
    """Ana resists at 26, and heals nothing meanwhile."""
    scene.do("sheet Ana physique=13 health=50,50,50,50", "rule healing-pace=scene")
    return scene


def lasting(scene, field):
    """How long a field keeps its value, to the minute, by the GM's card."""
    world = scene.table.world
    state = world.characters[scene.table.store.names.find("Ana")].state
    before, seconds = getattr(scene.ana, field), next_due(world.game, world.rules, state, None)
    scene.do(f"wait {seconds - 1}s")
    assert getattr(scene.ana, field) == before
    scene.do("wait 1s")
    assert getattr(scene.ana, field) != before
    return seconds


def test_a_table_declares_a_disease_by_contamination_virulence_delay_and_effect(scene):
    effect = {"dégâts": "1d4", "malus": -3, "durée": "2h"}
    profile = {"voies": ["inhalation"], "virulence": [15], "délai": "3j", "raté": effect}
    scene.house(own_toxins={"fièvre des marais": profile})
    assert scene.refused("expose Ana fievre des marais route=skin") == "toxin-wrong-route"
    scene.do("exposer Ana Fièvre des marais dés=4", "wait 3d dice=2")
    assert (scene.ana.damage, scene.ana.penalty) == (2, -3)


@pytest.mark.parametrize(
    ("toxins", "code"),
    [
        ({"a|b": FEVER}, "toxin-bad-name"),
        ({"\x1b[2J": FEVER}, "toxin-bad-name"),
        ({"régime": FEVER}, "toxin-name-taken"),
        ({"Peste": FEVER, "peste": FEVER}, "toxin-name-taken"),
        ({"fever": FEVER | {"failed": {"penalty": -2}}}, "toxin-needs-duration"),
        ({"fever": FEVER | {"failed": {"lasts": "1h"}}}, "toxin-needs-duration"),
        ({"fever": FEVER | {"failed": {"explode": True}}}, "ruling-unknown-field"),
        ({"fever": FEVER | {"virulence": []}}, "ruling-bad-length"),
        ({"fever": FEVER | {"delay": "0s"}}, "ruling-wrong-type"),
    ],
)
def test_a_faulty_toxin_is_refused(scene, toxins, code):
    with pytest.raises(Refusal) as refusal:
        scene.house(own_toxins=toxins)
    assert refusal.value.code == code


def test_a_toxin_that_someone_carries_cannot_leave_the_rules(scene):
    scene.house(own_toxins={"fever": FEVER})
    scene.do("expose Ana fever dice=1")
    with pytest.raises(Refusal, match="toxin-still-needed"):
        scene.house(own_toxins={})


@pytest.mark.parametrize(
    ("toxin", "virulences"),
    [
        ("amatoxin", (20, 30, 30)),
        ("ricin", (35, 35)),
        ("cyanide", (25, 25)),
        ("curare", (25, 30, 35, 35)),
        ("tetrodotoxin", (25, 30)),
        ("lsd", (25, 30, 35, 35)),
        ("opium", (20, 25, 30, 35, 35)),
    ],
)
def test_a_larger_dose_raises_the_virulence_of_some(scene, toxin, virulences):
    for doses, virulence in enumerate(virulences, 1):
        assert scene.needs(f"expose Ana {toxin} doses={doses} modifier={virulence - 12}") == 2


def test_one_resists_with_twice_physique_less_wounds_and_without_armour(scene):
    scene.do("sheet Ana physique=8 armour=5")
    assert scene.needs("expose Ana amatoxin") == 4
    scene.do("damage Ana 9")
    assert scene.needs("expose Ana amatoxin") == 6
    scene.do("expose Ana amatoxin delay=1h dice=6")
    assert scene.boxes_after("wait 1h dice=7") == 16


def test_an_agent_that_acts_on_the_will_is_resisted_with_twice_mental(scene):
    scene.house(own_toxins={"serum": FEVER | {"resist": "mental", "failed": {"sangfroid": "1d6"}}})
    scene.do("damage Ana 20")
    assert scene.needs("expose Ana serum") == 7
    scene.do("expose Ana serum dice=6", "wait 1d dice=4")
    assert scene.ana.sangfroid == 16


def test_resisting_avoids_all_or_part_depending_on_the_agent(tough):
    tough.house(own_toxins={"fever": FEVER})
    tough.do("expose Ana fever")
    assert tough.rolls("wait 1d") == []
    tough.do("expose Ana amatoxin")
    assert tough.boxes_after("wait 1d dice=17") == 17


def test_each_exploit_halves_what_is_left_of_the_damage_or_the_duration(tough):
    tough.do("expose Ana amatoxin exploits=2 dice=4")
    assert tough.boxes_after("wait 1d dice=23") == 5
    tough.do("expose Ana curare exploits=1 dice=4", "wait 10s")
    assert lasting(tough, "penalty") == 150


def test_free_exploits_do_nothing_for_a_failed_test(scene):
    scene.do("expose Ana amatoxin free=2 dice=1")
    assert scene.boxes_after("wait 1d dice=4") == 14


def test_the_test_comes_first_and_the_effect_once_when_the_delay_ends(tough):
    assert tough.rolls("expose Ana amatoxin") == ["d10"]
    assert tough.rolls("wait 86399s") == []
    assert tough.rolls("wait 1w") == ["3d10"]


def test_a_recurring_agent_comes_back_until_a_test_is_passed(scene):
    scene.house(own_toxins={"fever": FEVER | {"course": "recurring"}}, healing_pace="scene")
    scene.do("expose Ana fever dice=4")
    assert scene.rolls("wait 1w dice=3,4,2,5") == ["d4", "d10", "d4", "d10"]
    assert scene.ana.damage == 5


def test_a_relentless_agent_goes_on_until_an_antidote_or_death(scene):
    scene.house(own_toxins={"plague": FEVER | {"course": "relentless"}}, healing_pace="scene")
    scene.do("expose Ana,Doc plague dice=1,1")
    assert scene.rolls("wait 2d") == ["d4"] * 4
    scene.do("antidote Ana plague", "wait 100y anyway")
    assert (scene.ana.status, scene["Doc"].status) == ("up", "dead")


def test_amatoxin_does_3d10_or_4d10_and_10_after_a_day(tough):
    assert "hours" in tough.do("expose Ana amatoxin doses=2 route=mucosa dice=3")
    assert tough.rolls("wait 1d dice=20") == ["4d10"]
    assert tough.ana.damage == 30
    tough.do("expose Ana amatoxin doses=2 dice=4")
    assert tough.rolls("wait 1d") == ["3d10"]


def test_ricin_kills_or_does_4d10_and_a_sequela_and_has_no_antidote(tough):
    tough.do("expose Ana ricin dice=9")
    assert tough.refused("antidote Ana ricin") == "toxin-no-antidote"
    assert tough.rolls("wait 1d dice=20") == ["4d10"]
    assert (tough.ana.damage, tough.ana.sequelae) == (20, 1)
    tough.do("expose Ana ricin delay=3d dice=10", "wait 1w")
    assert tough.clock == 4 * 86_400 - 1


def test_a_larger_dose_of_ricin_takes_hours_which_are_shown_as_assumed(scene):
    assert "hastened-delay=5h" in scene.do("expose Ana ricin doses=2")
    scene.do("wait 5h anyway")
    assert scene.ana.status == "dead"


def test_cyanide_kills_in_ten_seconds_or_does_2d10(tough):
    tough.do("expose Ana,Doc cyanide route=skin dice=1,10")
    assert tough.rolls("wait 10s anyway") == ["2d10"]
    assert (tough.ana.status, tough.ana.sangfroid, tough["Doc"].status) == ("up", 20, "dead")


def test_the_right_diet_adds_five_against_cyanide_only(scene):
    assert scene.needs("expose Ana cyanide diet") == 10
    assert scene.refused("expose Ana ricin diet") == "toxin-diet-useless"


def test_curare_paralyses_for_half_an_hour_or_hinders_for_five_minutes(scene):
    assert scene.refused("expose Ana curare route=swallowed") == "toxin-wrong-route"
    scene.do("expose Ana curare", "wait 10s")
    assert (scene.ana.status, scene.ana.conscious) == ("down", True)
    assert lasting(scene, "status") == 1_800
    scene.do("expose Ana curare modifier=20", "wait 10s")
    assert (scene.ana.status, scene.ana.penalty, scene.ana.mental_penalty) == ("up", -10, -10)
    assert lasting(scene, "penalty") == 300
    assert "Overdose" in scene.do("expose Ana curare doses=4")


@pytest.mark.parametrize(("doses", "hours"), [(1, 6), (2, 24)])
def test_tetrodotoxin_feigns_death_after_three_hours(scene, doses, hours):
    scene.do(f"expose Ana tetrodotoxin doses={doses}")
    assert lasting(scene, "conscious") == 3 * 3_600
    assert lasting(scene, "status") == hours * 3_600


def test_tetrodotoxin_resisted_stops_at_fatigue(tough):
    tough.do("expose Ana tetrodotoxin")
    assert "fatigue" in tough.do("wait 3h")
    assert (tough.ana.status, tough.ana.penalty) == ("up", 0)


@pytest.mark.parametrize("takings", [(3,), (2, 1)])
def test_a_third_dose_of_tetrodotoxin_kills_whatever_the_test(tough, takings):
    tough.do(*(f"expose Ana tetrodotoxin doses={n} dice=10" for n in takings), "wait 3h anyway")
    assert tough.ana.status == "dead"


@pytest.mark.parametrize(
    ("modifier", "penalty", "social", "hours"), [(0, -10, -15, 24), (20, -5, -7, 12)]
)
def test_lsd_hinders_for_a_day_or_half_as_much(scene, modifier, penalty, social, hours):
    scene.do(f"expose Ana lsd modifier={modifier}")
    assert lasting(scene, "penalty") == 3_600
    assert scene.ana.penalty == scene.ana.mental_penalty == penalty
    assert scene.needs(f"test Ana mental {6 - social} social") == 5
    assert lasting(scene, "penalty") == hours * 3_600
    assert "violent fit" in scene.do("expose Ana lsd doses=2")


def test_opium_brings_sleep_or_a_penalty_for_two_hours_or_as_picked(scene):
    scene.do("expose Ana opium dice=9")
    assert lasting(scene, "conscious") == 300
    assert lasting(scene, "conscious") == 7_200
    scene.do("expose Ana opium lasts=3h dice=10", "wait 5min")
    assert (scene.ana.status, scene.ana.penalty) == ("up", -10)
    assert lasting(scene, "penalty") == 10_800
    assert "risk of death" in scene.do("expose Ana opium doses=2")


def test_different_sources_add_up_and_one_drug_taken_twice_does_not(scene):
    scene.do("damage Ana 9", *["expose Ana opium modifier=30"] * 2, "expose Ana lsd modifier=30")
    scene.do("wait 1h")
    assert (scene.ana.penalty, scene.ana.mental_penalty) == (-17, -15)


def test_renaming_keeps_a_toxin_on_its_bearer(scene):
    scene.do("expose Ana cyanide", "rename Ana Zoe", "add Ana", "wait 10s anyway")
    assert (scene["Zoe"].status, scene.ana.status) == ("dead", "up")


def test_an_inspiration_cheats_a_poison_where_the_wait_has_stopped_and_no_sooner(scene):
    scene.do("expose Ana cyanide", "wait 8s")
    assert scene.refused("sacrifice Ana") == "death-not-faced"
    assert "sacrifice" in scene.do("wait 1h")
    scene.do("sacrifice Ana dice=7", "wait 1min")
    assert (scene.clock, scene.ana.damage, scene.ana.inspirations) == (69, 25, 0)


def test_an_inspiration_cheats_a_poison_after_the_fact_too(scene):
    scene.do("expose Ana cyanide", "wait 1h anyway", "sacrifice Ana")
    assert (scene.ana.status, scene.ana.damage) == ("dying", 25)


@pytest.mark.parametrize(
    ("toxin", "virulence"), [("amatoxin", 30), ("curare", 30), ("tetrodotoxin", 30), ("opium", 25)]
)
def test_a_second_dose_in_the_body_raises_the_virulence(scene, toxin, virulence):
    scene.do(f"expose Ana {toxin} dice=1")
    assert scene.needs(f"expose Ana {toxin} modifier={virulence - 15}") == 5


def test_a_dose_counts_while_it_acts_and_no_longer(scene):
    scene.do("expose Ana curare dice=1", "wait 10min")
    assert scene.needs("expose Ana curare modifier=15") == 5
    scene.do("wait 1h")
    assert scene.needs("expose Ana curare modifier=10") == 5


def test_a_second_dose_lasts_and_hurries_like_two_taken_at_once(scene):
    scene.do(*["expose Ana tetrodotoxin dice=1"] * 2, "wait 26h")
    assert scene.ana.status == "down"
    scene.do("wait 1h", *["expose Ana ricin dice=1"] * 2, "wait 5h anyway")
    assert scene.ana.status == "dead"


def test_a_ruling_spreads_amatoxin_over_the_hours_of_its_agony(tough):
    tough.do("rule amatoxin-agony=on", "expose Ana amatoxin doses=2 dice=1")
    assert tough.boxes_after("wait 1d dice=20") == 0
    assert [tough.boxes_after("wait 1h") for _ in range(5)] == [8, 16, 23, 30, 30]


def test_an_antidote_stops_the_slow_agony_of_amatoxin(tough):
    tough.do("rule amatoxin-agony=on agony-time=6h", "expose Ana amatoxin doses=2 dice=1")
    tough.do("wait 26h dice=20", "antidote Ana amatoxin")
    assert tough.boxes_after("wait 1d") == 10
