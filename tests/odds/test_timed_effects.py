"""The odds of a long wait under an effect that counts down."""

import pytest
from support import Scene


@pytest.mark.parametrize(("wait", "penalty"), [("3599s", "-3"), ("1h", "-1"), ("3h", "0")])
def test_each_effect_ends_at_its_own_second(wait, penalty):
    scene = Scene("game sr4", "add Joe", "effect Joe a modifier=-2 for=1h")
    scene.do("effect Joe b modifier=-1 for=3h")
    odds = scene.json(f"odds wait 1s then wait {wait}" if wait == "3h" else f"odds wait {wait}")
    assert odds["odds"]["characters"]["Joe"]["penalty"] == {penalty: 1}


def test_a_changed_score_counts_for_the_tests_that_it_covers():
    scene = Scene("game sr4", "rule glitch-damage=0", "add Joe body=3", "damage Joe 1 physical")
    scene.do("effect Joe tough body=+2 for=36h")
    left = scene.json("odds rest Joe 1d")["odds"]["characters"]["Joe"]["physical"]["1"]
    # Ten dice with no hit, or five 1s, which put the healing off.
    assert (2 / 3) ** 10 < left < (2 / 3) ** 10 + 0.0155
