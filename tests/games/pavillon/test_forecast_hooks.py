"""What the odds ask of the game."""

import pytest

from charpie.games.pavillon import GAME


def states(scene, *names):
    world = scene.table.world
    return world.rules, *(world.characters[scene.table.store.names.find(n)].state for n in names)


def test_the_order_of_blows_does_not_show_in_the_state(scene):
    scene.do("add Twin count=2", "damage Twin1 2 head", "damage Twin1 1 torso")
    scene.do("damage Twin2 1 torso", "damage Twin2 1 head", "damage Twin2 1 head")
    _, first, second = states(scene, "Twin1", "Twin2")
    assert first == second


def test_a_healed_character_is_as_one_never_hurt(scene):
    before = states(scene, "Jack")
    scene.do("damage Jack 2 head", "wait 9d", "rest Jack 2w")
    assert states(scene, "Jack") == before


def test_a_grave_wound_is_one_locations(scene):
    scene.do("set Jack head=2 torso=2", "set Anne head=3")
    assert not GAME.combat.gravely_wounded(*states(scene, "Jack"))
    assert GAME.combat.gravely_wounded(*states(scene, "Anne"))


def test_the_cares_carry_the_modifier_that_was_typed(scene):
    scene.do("set Jack torso=1 drowning=1")
    moves = [care.move for care in GAME.cares(*states(scene, "Jack", "Anne"), modifier=-2)]
    assert {(move.verb, move.args["modifier"]) for move in moves} == {("revive", -2), ("treat", -2)}


@pytest.mark.parametrize(
    ("line", "chance"),
    [
        ("test Anne melee", 1 - 0.4**3),
        ("test Anne resistance", 1 - 0.5**2),
        ("act Anne sneak", 0.6),
        ("treat Jack by=Doc", 1 - 0.4**3 - 3 * 0.5 * 0.4**2),
        ("revive Jack by=Doc", 1 - 0.9**4),
        ("swim Anne", 5 / 12),
        ("heat Anne cramp", 1 - 0.3**2),
        ("cold Anne", 1 - 0.5**2),
    ],
)
def test_the_odds_give_the_chance_that_a_test_or_a_care_succeeds(scene, line, chance):
    scene.do("set Jack torso=3 drowning=1")
    verdict = scene.json(f"odds {line}")["odds"]["verdict"]
    assert verdict == pytest.approx({"success": chance, "failure": 1 - chance})


def test_the_odds_count_a_tie_apart(scene):
    verdict = scene.json("odds test Anne pool=1 threshold=1 against=Jack")["odds"]["verdict"]
    assert verdict == pytest.approx({"success": 0.09, "failure": 0.09, "tie": 0.82})


def test_someone_who_has_just_caught_fire_is_not_fit(scene):
    scene.do("burn Jack torso")
    assert not GAME.fit(*states(scene, "Jack"))
    assert GAME.fit(*states(scene, "Anne"))


def test_a_prognosis_merges_states_that_differ_only_by_a_sequela(scene):
    scene.do("add Twin count=2", "damage Twin1,Twin2 3 head", "wait 1h anyway dice=1,6")
    _, first, second = states(scene, "Twin1", "Twin2")
    assert first != second
    assert GAME.simplifier.essence(first) == GAME.simplifier.essence(second)


def test_the_cares_are_each_open_wound_worst_first(scene):
    scene.do("set Jack torso=1 head=4", "set Jack left-leg=2 treated")
    cares = GAME.cares(*states(scene, "Jack", "Doc"))
    offered = [care.move.args for care in cares if not care.if_counted]
    assert [(args["location"], "herbs" in args) for args in offered] == [
        ("head", True),
        ("head", False),
        ("torso", True),
    ]


def test_a_healer_who_has_no_herbs_is_not_advised_to_use_them(scene):
    scene.do("set Jack torso=1 head=4")
    options = scene.json("advise Jack by=Doc no-herbs")["advice"]["options"]
    assert {line for option in options for line in option["lines"]} == {
        "treat Jack head by=Doc",
        "treat Jack torso by=Doc",
    }
