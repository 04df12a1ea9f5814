from support import Scene


def test_undo_takes_back_the_blow_its_timer_and_what_it_cancelled():
    scene = Scene("game scion", "add Ana", "damage Ana 1 bashing", "wait 5h", "damage Ana 7 lethal")
    scene.do("undo", "wait 1h")
    assert (scene["Ana"].status, scene["Ana"].bashing) == ("up", 0)


def test_undo_and_redo_walk_the_lines_across_restarts(tmp_path):
    path = tmp_path / "a.charpie"
    Scene("game scion", "add Ana", *["damage Ana 1d2 lethal dice=1"] * 3, path=path)
    for line, lethal in [
        ("undo", 2),
        ("undo", 1),
        ("redo", 2),
        ("undo", 1),
        ("redo", 2),
        ("redo", 3),
    ]:
        assert Scene(line, path=path)["Ana"].lethal == lethal
    assert Scene(path=path).refused("redo") == "nothing-to-redo"


def test_a_new_line_ends_what_could_be_redone():
    scene = Scene("game scion", "add Ana", "damage Ana 1 lethal", "undo", "damage Ana 2 bashing")
    assert scene.refused("redo") == "nothing-to-redo"
    assert scene.json("undo")["characters"]["Ana"]["lethal"] == 0
    assert scene.json("undo")["characters"] == {}
    assert scene.refused("undo") == "nothing-to-undo"


def test_undo_passes_over_lines_that_change_nothing():
    scene = Scene("game scion", "add Ana", "damage Ana 1 lethal", "roll d6", "show", "undo")
    assert scene["Ana"].lethal == 0
    scene.do("roll d6", "redo")
    assert scene["Ana"].lethal == 1


def test_the_log_marks_what_was_undone():
    scene = Scene("game scion", "add Ana", "damage Ana 1 lethal", "damage Ana 2 lethal")
    scene.do("undo", "undo", "redo", "damage Ana 3 lethal")
    struck = [line.split(" · ")[-1] for line in scene.do("log").splitlines() if "(undone)" in line]
    assert struck == ["damage Ana 2 lethal (undone)"]


def test_one_characters_log_leaves_the_others_out():
    scene = Scene("game scion", "add Ana", "add Bob", "damage Bob 1 lethal", "damage all 2 bashing")
    text = scene.do("log Ana")
    assert "Ana takes 2 bashing" in text
    assert "Bob" not in text


def test_a_restart_in_mid_turn_loses_nothing(tmp_path):
    path = tmp_path / "a.charpie"
    before = Scene("game scion", "add Ana,Bob", "fight", "next", path=path).do("show")
    assert "▶ Bob" in before
    assert Scene(path=path).do("show") == before


def test_a_seat_never_inherits_a_character_added_after_an_undo():
    scene = Scene("game scion", "add Ana")
    seat = scene.seat("Ana")
    scene.do("undo", "add Boss")
    assert "scores" not in scene.json("show", seat)["characters"]["Boss"]
