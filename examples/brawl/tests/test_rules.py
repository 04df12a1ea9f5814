"""The README's rules, one by one."""

import pytest

from charpie import Campaign


def play(*lines):
    """The reply to the last line, as JSON. Those before it must be accepted."""
    campaign = Campaign()
    for line in ("game brawl", "add Ana", "add Doc medicine=2", *lines[:-1]):
        reply = campaign.send(line)
        assert reply.ok, reply.text
    return campaign.send(lines[-1]).json()


def ana(*lines):
    reply = play(*lines)
    assert reply["ok"], reply["text"]
    return reply["characters"]["Ana"]


def test_hit_points_stop_at_zero_with_a_knockout():
    after = ana("hit Ana 25")
    assert (after["hp"], after["status"]) == (0, "down")


@pytest.mark.parametrize(("damage", "penalty"), [(3, 0), (4, -2)])
def test_a_blow_of_four_dazes(damage, penalty):
    assert ana(f"hit Ana {damage}")["penalty"] == penalty


def test_a_daze_ends_ten_minutes_after_the_last_heavy_blow():
    blows = ("hit Ana 4", "wait 5min", "hit Ana 4")
    assert ana(*blows, "wait 599s")["dazed"]
    assert not ana(*blows, "wait 10min")["dazed"]


@pytest.mark.parametrize(("dice", "hp"), [("4", 5), ("5,3", 8)])
def test_a_bandage_holds_on_seven_with_medicine(dice, hp):
    assert ana("hit Ana 5", f"bandage Ana by=Doc dice={dice}")["hp"] == hp


def test_a_dazed_healer_has_the_penalty():
    assert ana("hit Ana,Doc 5", "bandage Ana by=Doc dice=6")["hp"] == 5


def test_there_is_one_try_until_the_next_blow():
    failed = ("hit Ana 5", "bandage Ana by=Doc dice=2")
    assert play(*failed, "bandage Ana by=Doc")["error"]["code"] == "brawl-already-tended"
    assert ana(*failed, "hit Ana 1", "bandage Ana by=Doc dice=9,2")["hp"] == 6


def test_a_healer_who_is_knocked_out_cannot_bandage():
    assert play("hit Ana,Doc 10", "bandage Ana by=Doc")["error"]["code"] == "brawl-healer-down"


@pytest.mark.parametrize(("time", "hp"), [("1h59", 0), ("2h", 1), ("100y", 10)])
def test_a_hit_point_comes_back_every_two_hours(time, hp):
    assert ana("hit Ana 10", f"wait {time}")["hp"] == hp


def test_less_vigour_never_leaves_hit_points_below_zero():
    assert ana("hit Ana 8", "sheet Ana vigour=5")["hp"] == 0


def test_the_gm_cannot_set_more_wounds_than_vigour():
    assert play("set Ana wounds=11")["error"]["code"] == "brawl-too-many-wounds"
