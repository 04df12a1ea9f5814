"""The rules, enumerated, against figures worked out by hand."""

import pytest


def odds(scene, plan):
    reply = scene.json(f"odds {plan}")
    assert reply["odds"]["exact"]
    return reply["odds"]["characters"]["Lia"]


def mean(chances):
    return sum(int(value) * chance for value, chance in chances.items())


def test_a_fire_outlasts_two_turns_one_time_in_five(scene):
    scene.do("inflict Lia burning")
    assert odds(scene, "repeat=2 next turn")["conditions"]["burning"] == pytest.approx(0.5 * 0.4)


@pytest.mark.parametrize("plan", ["repeat=6 next turn", "wait 1min"])
def test_a_whole_fire_costs_the_same_by_turns_or_by_waiting(scene, plan):
    scene.do("inflict Lia burning")
    ticks = 1 + 0.5 + 0.2 + 0.06 + 0.012 + 0.0012
    assert mean(odds(scene, plan)["pv"]) == pytest.approx(100 - 3.5 * ticks)


def test_a_deep_wound_bleeds_on_half_of_the_turns(scene):
    scene.do("inflict Lia deep-wound")
    assert mean(odds(scene, "repeat=3 next turn")["pv"]) == pytest.approx(100 - 3 * 0.5 * 4.5)


def test_terror_takes_hold_four_times_in_five(scene):
    assert odds(scene, "inflict Lia terror")["conditions"]["terror"] == pytest.approx(0.8)
