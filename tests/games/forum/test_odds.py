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


def test_the_odds_of_a_declared_attack_tell_each_of_its_endings(scene):
    scene.do("inflict Lia deep-wound", "inflict Lia,Bob blind no-save", "inflict Bob deaf no-save")
    lands = 0.8 * 0.505 * 0.41
    assert scene.json("odds act Lia attack force target=Bob")["odds"]["verdict"] == pytest.approx(
        {
            "automatic-failure": 0.2,
            "astray": 0.8 * 0.495,
            "failure": 0.8 * 0.505 * 0.59,
            "sneak-attack": lands * 0.65,
            "success": lands * 0.35,
        }
    )


@pytest.mark.parametrize(
    ("line", "chance"),
    [("test Lia magie", 0.45), ("discern Lia", 0.4), ("repair Bot by=Lia", 0.6)],
)
def test_the_odds_of_a_roll_are_its_score_as_modified(scene, line, chance):
    scene.do("add Bot automaton", "sheet Lia robots", "inflict Lia hatred")
    assert scene.json(f"odds {line}")["odds"]["verdict"]["success"] == pytest.approx(chance)
