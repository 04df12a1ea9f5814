import pytest
from support import Scene


def asked(reply):
    return [(ask["who"], ask["dice"]) for ask in reply.get("pending", ())]


@pytest.fixture
def scene():
    return Scene("game sr4", "add Ana,Bob body=4 willpower=4 ballistic=0", "dice manual")


def test_independent_rolls_are_asked_together_and_answered_in_any_order(scene):
    assert asked(scene.json("hit Ana,Bob 5 physical")) == [("Ana", "4d6"), ("Bob", "4d6")]
    assert asked(scene.json("answer Bob 1")) == [("Ana", "4d6")]
    assert scene["Bob"].physical == 0
    assert not asked(scene.json("répondre [5 6 6 2]"))
    assert (scene["Ana"].physical, scene["Bob"].physical) == (2, 4)


def test_a_line_that_waited_is_one_undo(scene):
    scene.do("hit Ana,Bob 5 physical", "answer 3 1")
    assert not asked(scene.json("undo"))
    assert (scene["Ana"].physical, scene["Bob"].physical) == (0, 0)


def test_dice_given_on_the_line_are_not_asked_again(scene):
    assert asked(scene.json("hit Ana,Bob 5 physical dice=3")) == [("Bob", "4d6")]
    scene.do("answer 0")
    assert (scene["Ana"].physical, scene["Bob"].physical) == (2, 5)


def test_what_the_program_rolled_stays_rolled(scene):
    scene.do("hit Ana,Bob 5 physical", "auto Ana")
    (rolled,) = scene.table.store.pending[-1].rolls
    scene.do("answer 0")
    assert scene["Ana"].physical == 5 - sum(face >= 5 for face in rolled.answer.faces)


def test_an_impossible_answer_leaves_the_question_open(scene):
    scene.do("hit Ana 5 physical")
    assert scene.refused("answer 5") == "impossible-answer"
    assert scene.refused("answer 1,1") == "answers-left-over"
    assert scene.refused("answer Bob 1") == "nothing-asked"
    assert asked(scene.json("show")) == [("Ana", "4d6")]


@pytest.mark.parametrize("line", ["cancel", "undo"])
def test_nothing_else_changes_until_the_line_is_answered_or_dropped(scene, line):
    scene.do("hit Ana 5 physical")
    assert scene.refused("wait 1h") == "dice-awaited"
    assert not asked(scene.json(line))
    assert scene["Ana"].physical == 0
    assert asked(scene.json("roll d6")) == [(None, "d6")]
    assert scene.json("answer 4")["roll"] == {"value": 4}


def test_a_question_survives_a_restart(tmp_path):
    path = tmp_path / "a.charpie"
    lines = ("game sr4", "add Ana,Bob body=4 ballistic=0", "dice manual", "hit all 5 physical")
    Scene(*lines, "answer Bob 2", path=path)
    scene = Scene("answer 1", path=path)
    assert (scene["Ana"].physical, scene["Bob"].physical) == (4, 3)


def test_a_long_wait_can_stop_at_a_roll(scene):
    scene.do("damage Ana 6 stun", "rest Ana 1d", "answer 2", "stop")
    assert (scene.clock, scene["Ana"].stun) == (2 * 3_600 - 1, 4)


def test_the_program_can_roll_the_rest_of_a_wait(scene):
    scene.do("damage Ana 6 stun", "rest Ana 3d", "answer 1")
    assert not asked(scene.json("auto reste"))
    assert (scene.clock, scene["Ana"].stun) == (3 * 86_400, 0)


def test_only_a_wait_can_be_stopped(scene):
    scene.do("hit Ana 5 physical")
    assert scene.refused("stop") == "not-in-a-wait"


def test_a_player_answers_their_own_roll_and_no_other(scene):
    seat = scene.seat("Bob")
    scene.do("hit Ana,Bob 5 physical")
    assert asked(scene.json("show", seat)) == [("Bob", "4d6")]
    assert scene.refused("answer Ana 0", seat) == "nothing-asked"
    assert scene.refused("answer 0,0", seat) == "answers-left-over"
    assert scene.refused("auto remaining", seat) == "gm-only"
    scene.do("answer 2", viewer=seat)
    scene.do("answer 0")
    assert (scene["Ana"].physical, scene["Bob"].physical) == (5, 3)


def test_a_secret_question_does_not_hold_a_player_up(scene):
    seat = scene.seat("Bob", acts=True)
    scene.do("add Spy hidden body=4 ballistic=0", "hit Spy 5 physical")
    assert asked(scene.json("hit Bob 4 physical", seat)) == [("Bob", "4d6")]
    assert not asked(scene.json("answer 1", seat))
    scene.do("answer 2")
    assert (scene["Bob"].physical, scene["Spy"].physical) == (3, 3)


def test_rests_that_have_drifted_apart_share_one_prompt(scene):
    scene.do("damage Ana 1 stun temporary", "damage Ana,Bob 3 physical", "rest all 3d")
    assert [who for who, _ in asked(scene.json("answer 1"))] == ["Bob", "Ana"]
    assert [who for who, _ in asked(scene.json("answer Ana 2"))] == ["Bob"]
    assert [who for who, _ in asked(scene.json("answer 1"))] == ["Bob", "Ana"]
    assert not asked(scene.json("answer 2,1"))
    assert (scene["Ana"].physical, scene["Bob"].physical) == (0, 0)


def test_a_player_s_line_never_resumes_on_a_hidden_namesake(scene):
    scene.do("add An hidden")
    seat = scene.seat("Ana", acts=True)
    scene.do("damage An 1d6 stun", "answer 4", viewer=seat)
    assert (scene["Ana"].stun, scene["An"].stun) == (4, 0)


def test_a_player_who_has_rolled_is_told_that_others_still_must():
    scene = Scene("game sr4", "add Ana,Bob", "arm Ana Gun pool=7 dv=5 physical", "dice manual")
    scene.do("attack Bob by=Ana")
    assert "The result will follow" in scene.do("answer 3", viewer=scene.seat("Ana"))
