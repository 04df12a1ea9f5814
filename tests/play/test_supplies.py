import pytest
from site_support import GAMES
from support import Scene

GUN = "arm Ana Gun force damage=5 ammo=2"


def duel(*lines):
    return Scene("game forum", "add Ana force=50", "add Bob pv=10", GUN, *lines)


@pytest.mark.parametrize("game", GAMES)
def test_any_game_counts_spends_and_undoes(game):
    scene = Scene(f"game {game}", "add Ana", "stock Ana Épices 3", "spend Ana epices 2")
    assert scene["Ana"].supplies == {"Épices": 1}
    assert scene.refused("spend Ana épices 2") == "too-few-left"
    assert scene.refused("spend Ana épices 2 anyway") == "too-few-left"
    assert scene.refused("stock Ana épices -2") == "too-few-left"
    assert scene.refused("spend Ana rope") == "not-counted"
    scene.do("undo")
    assert scene["Ana"].supplies == {"Épices": 3}
    scene.do("stock Ana épices forget")
    assert scene["Ana"].supplies == {}


def test_a_maximum_holds_and_a_copy_starts_full():
    scene = Scene("game scion", "add Ana", "stock Ana luck 9 max=4", "spend Ana luck")
    scene.do("add Twin like=Ana")
    assert (scene["Ana"].supplies, scene["Twin"].supplies) == ({"luck": 3}, {"luck": 4})


ENDS = {"fight": "fight end", "scene": "next scene", "session": "session", "day": "wait 16h"}


@pytest.mark.parametrize("refill", ENDS)
def test_a_supply_refills_at_its_own_moment_only(refill):
    for moment, line in ENDS.items():
        scene = Scene("game scion", "add Ana", f"stock Ana luck 3 refill={refill}")
        scene.do("spend Ana luck 2", *["fight"] * (moment == "fight"), line)
        assert scene["Ana"].supplies["luck"] == (3 if moment == refill else 1)


def test_a_day_ends_at_midnight_at_the_table_and_in_the_odds():
    scene = Scene("game scion", "start 23:00", "add Ana", "stock Ana luck 2 refill=day")
    scene.do("wait 400d", "spend Ana luck", "wait 3599s")
    assert scene["Ana"].supplies == {"luck": 1}
    odds = scene.json("odds wait 1s then spend Ana luck 2 then wait 23h")["odds"]
    assert odds["characters"]["Ana"]["supplies"] == {"luck": {"0": 1}}
    scene.do("wait 1s")
    assert scene["Ana"].supplies == {"luck": 2}


def test_a_weapon_runs_empty_and_is_reloaded():
    scene = duel("attack Bob by=Ana dice=99", "attack Bob by=Ana dice=99")
    assert scene["Ana"].ammo == {"Gun": 0}
    assert scene.refused("attack Bob by=Ana") == "too-few-rounds"
    scene.do("attack Bob by=Ana anyway dice=99", "reload Ana")
    assert scene["Ana"].ammo == {"Gun": 2}
    assert scene.refused("reload Ana") == "already-loaded"
    scene.do("attack Bob by=Ana dice=99", GUN)
    assert scene["Ana"].ammo == {"Gun": 2}
    scene.do("disarm Ana Gun")
    assert scene["Ana"].ammo == {}


@pytest.mark.parametrize("effort", ["", "budget=0 samples=4000"])
def test_the_odds_stop_firing_when_the_rounds_run_out(effort):
    """Two shots at 50%, both of which must hit."""
    scene, close = duel(), 0.03 if effort else 1e-9
    odds = scene.json(f"odds {effort} repeat=5 attack Bob by=Ana")["odds"]["characters"]
    assert odds["Bob"]["pv"]["0"] == pytest.approx(1 / 4, abs=close)
    assert odds["Ana"]["ammo"] == {"Gun": {"0": 1}}
    until = scene.json(f"odds {effort} until=down repeat=9 attack Bob by=Ana")["odds"]
    assert until["unresolved"] == pytest.approx(3 / 4, abs=close)


def test_a_plan_can_stock_arm_and_reload():
    scene = Scene("game forum", "add Ana force=50", "add Bob pv=10", "add Cid")
    shot = "attack Bob by=Ana"
    plan = f"arm Ana Gun force damage=5 ammo=1 then {shot} then {shot} then reload Ana then {shot}"
    odds = scene.json(f"odds {plan} then stock Bob,Cid rope 2 then spend Cid rope")["odds"]
    assert odds["characters"]["Bob"]["pv"] == pytest.approx({"0": 0.25, "5": 0.5, "10": 0.25})
    assert odds["characters"]["Bob"]["supplies"] == {"rope": {"2": 1}}
    assert odds["characters"]["Cid"]["supplies"] == {"rope": {"1": 1}}


def test_a_player_sees_only_their_own_supplies():
    scene = duel("stock Ana,Bob rope 2")
    seen = scene.json("show", scene.seat("Ana"))["characters"]
    assert (seen["Ana"]["supplies"], seen["Ana"]["ammo"]) == ({"rope": 2}, {"Gun": 2})
    assert "supplies" not in seen["Bob"]


def test_an_amendment_shows_the_supplies_that_it_changes():
    scene = duel("stock Ana rope 3", "spend Ana rope 2")
    assert "Ana, rope: 1 → 2" in scene.do("amend -1 spend Ana rope")
