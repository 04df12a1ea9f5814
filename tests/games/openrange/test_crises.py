import pytest
from support import Scene


def ruptured():
    scene = Scene("game openrange", "add Ana mental=1 soigner=5", "add Bob", "damage Bob 2")
    scene.do("set Ana sangfroid=0", "shock Ana fear dice=1")
    return scene


def choices(scene):
    return [move.args for _, item in scene.table.view().todo() for _, move in item.choices]


def test_a_rupture_of_fear_is_put_to_the_gm():
    scene = ruptured()
    assert choices(scene) == [{"form": "frenzy"}, {"form": "frozen"}]
    assert "→ crisis Ana frozen" in scene.do("todo")
    assert "→" not in scene.do("todo", viewer=scene.seat("Ana"))


def test_the_frozen_do_nothing_until_the_scene_ends_and_keep_the_phobia():
    scene = ruptured()
    scene.do("crisis Ana frozen")
    assert scene["Ana"].status == "down"
    assert scene.refused("treat Bob by=Ana") == "check-helpless"
    scene.do("next scene")
    assert (scene["Ana"].status, scene["Ana"].ruptures, choices(scene)) == ("up", 1, [])


def test_someone_in_a_frenzy_stands_and_gives_no_care():
    scene = ruptured()
    scene.do("crisis Ana frenzy")
    assert scene["Ana"].status == "up"
    assert scene.refused("treat Bob by=Ana") == "crisis-no-care"
    scene.do("crisis Ana over", "treat Bob by=Ana")


@pytest.mark.parametrize("early", [True, False])
def test_an_overdose_kills_when_the_dose_acts_or_at_once_if_it_has(early):
    scene = Scene("game openrange", "add Ana", "expose Ana opium doses=2 dice=1")
    scene.do(*["wait 6min"] * (not early))
    assert [each["outcome"] for each in choices(scene)] == ["death", "harmless"]
    scene.do("overdose Ana death")
    if early:
        scene.do("wait 299s")
        assert scene["Ana"].status == "up"
        scene.do("wait 1s anyway")
    assert (scene["Ana"].status, choices(scene)) == ("dead", [])


def test_an_overdose_of_lsd_may_be_a_fit():
    scene = Scene("game openrange", "add Ana soigner=5", "expose Ana lsd doses=2 dice=1")
    scene.do("overdose Ana fit")
    assert "Frenzy" not in scene.do("show Ana")
    assert "Frenzy" in scene.do("wait 1h", "show Ana")
    assert scene.refused("overdose Ana fit") == "overdose-none"


def test_a_player_learns_nothing_of_the_question_or_of_a_harmless_answer():
    scene = Scene("game openrange", "add Ana", "expose Ana opium doses=2 dice=1", "wait 6min")
    seat = scene.seat("Ana")
    before = [scene.do(line, viewer=seat) for line in ("show Ana", "todo", "log")]
    scene.do("overdose Ana harmless")
    assert [scene.do(line, viewer=seat) for line in ("show Ana", "todo", "log")] == before
    assert "overdose" not in "".join(before).lower()
