import pytest
from site_support import GAMES
from support import Scene

KIND = {"scion": "lethal", "sr4": "physical", "pavillon": "torso"}
every_game = pytest.mark.parametrize("game", GAMES)


@every_game
def test_an_effect_counts_in_the_penalty_and_ends_on_time(game):
    scene = Scene(f"game {game}", "add Ana", 'effect Ana "à terre" for=10min modifier=-2')
    assert "à terre: −2, 10 min" in scene.do("show Ana")
    scene.do("wait 599s")
    assert (scene["Ana"].effects, scene["Ana"].penalty) == (["à terre"], -2)
    scene.do("wait 1s")
    assert (scene["Ana"].effects, scene["Ana"].penalty) == ([], 0)


@every_game
@pytest.mark.parametrize(("who", "turns"), [("Ana", 2), ("Bob", 1), ("Cid", 1)])
def test_a_turn_of_an_effect_costs_a_go(game, who, turns):
    """Ana has had her go, Bob has the marker but has done nothing, and Cid's is to come."""
    scene = Scene(f"game {game}", "add Ana,Bob,Cid", "fight", "next", f"effect {who} prone turns=1")
    for _ in range(turns):
        assert scene[who].effects == ["prone"]
        scene.do("next turn")
    assert scene[who].effects == []


def test_an_action_out_of_order_counts_as_having_acted():
    scene = Scene("game sr4", "add Ana,Bob", "arm Bob Club pool=3 dv=1 stun melee", "fight")
    scene.do("attack Ana by=Bob dice=0,1", "effect Bob prone turns=1", "next turn")
    assert scene["Bob"].effects == ["prone"]


@pytest.mark.parametrize(
    ("game", "pool"), [("openrange", "physique 3"), ("scion", "3"), ("sr4", "3")]
)
@pytest.mark.parametrize(("who", "left"), [("Ana", ["prone"]), ("Bob", [])])
def test_a_test_is_a_go_only_for_whoever_has_the_marker(game, pool, who, left):
    """Bob's is a save: his go is still to come, and is the one that the effect covers."""
    scene = Scene(f"game {game}", "add Ana,Bob", "fight", f"test {who} {pool}")
    scene.do(f"effect {who} prone turns=1", "next turn")
    assert scene[who].effects == left


@every_game
@pytest.mark.parametrize("lines", [("fight", "wait 1min"), ("wait 1min",), ("next turn",) * 3])
def test_damage_falls_each_turn_fight_or_no_fight(game, lines):
    kind = KIND.get(game, "")
    scene = Scene(f"game {game}", "add Ana,Bob", f"effect Ana fire turns=2 damage=1 {kind}", *lines)
    scene.do(f"damage Bob 1 {kind}", f"damage Bob 1 {kind}")
    assert scene["Ana"] == scene["Bob"]


def test_a_secret_effect_is_not_shown_to_its_bearers_player():
    plain, secret = (Scene("game scion", "add Ana") for _ in range(2))
    secret.do("effect Ana cursed for=1h modifier=-1 secret")
    for scene in (plain, secret):
        scene.do("wait 30min")
    for line in ("show", "log"):
        assert secret.json(line, secret.seat("Ana")) == plain.json(line, plain.seat("Ana"))
    assert secret.rolls("test Ana 3") == ["2d10"]


def test_an_effect_is_replaced_ended_undone_and_kept_through_a_restart(tmp_path):
    path = tmp_path / "a.charpie"
    scene = Scene("game scion", "add Ana", "effect Ana prone modifier=-1", path=path)
    scene.do("effect Ana Prone modifier=-3", "effect Ana prone end")
    assert scene.refused("effect Ana prone end") == "unknown-effect"
    scene.do("undo")
    assert Scene(path=path)["Ana"].penalty == -3


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ("turns=1 for=1h", "effect-one-duration"),
        ("for=0", "effect-no-time"),
        ("damage=1", "missing-choice"),
        ("lethal", "effect-kind-needs-damage"),
        ("end turns=1", "effect-end-alone"),
    ],
)
def test_a_contradictory_effect_is_refused(options, code):
    assert Scene("game scion", "add Ana").refused(f"effect Ana odd {options}") == code


def test_an_effect_ends_on_those_of_a_list_who_have_it():
    scene = Scene("game scion", "add Ana,Bob,Cid", "effect Bob,Cid prone", "effect all prone end")
    assert scene["Bob"].effects == scene["Cid"].effects == []
    assert scene.refused("effect all prone end") == "unknown-effect"
