from support import Scene


def test_count_numbers_the_names():
    characters = Scene("game scion").json("add Garde count=3 stamina=4")["characters"]
    assert {name: each["scores"]["stamina"] for name, each in characters.items()} == {
        "Garde1": 4,
        "Garde2": 4,
        "Garde3": 4,
    }


def test_scores_that_nobody_gave_are_shown_as_assumed_until_they_are():
    scene = Scene("game scion", "add Ana wits=4")
    assert "stamina=2*" in scene.do("show Ana")
    assert "wits=4*" not in scene.do("show Ana")
    assert "stamina=3 " in scene.do("sheet Ana stamina=3", "show Ana")


def test_renaming_keeps_wounds_and_timers_on_their_bearer():
    scene = Scene("game scion", "add Ana,Bob stamina=3", "damage Ana 7 lethal", "wait 1min")
    scene.do("rename Ana Zoé", "rename Bob Ana", "wait 1min")
    assert (scene["Zoé"].minutes, scene["Ana"].lethal) == (1, 0)


def test_a_removed_character_comes_back_in_place_with_undo():
    scene = Scene("game scion", "add Ana,Bob,Doc", "damage Bob 2 lethal", "fight")
    assert list(scene.json("remove Bob")["characters"]) == ["Ana", "Doc"]
    assert list(scene.json("undo")["characters"]) == ["Ana", "Bob", "Doc"]
    assert scene["Bob"].lethal == 2


def test_the_gms_word_is_logged_as_such():
    scene = Scene("game scion", "add Ana", "set Ana lethal=3 stamina=5", "kill Ana")
    assert (scene["Ana"].lethal, scene["Ana"].scores["stamina"]) == (3, 5)
    assert scene["Ana"].status == "dead"
    assert scene.do("log").count("The GM's word") == 2


def test_a_note_keeps_its_text():
    scene = Scene("game scion", "add Ana", "note Ana owes 3,5 F, anyway x=2 # a comment")
    assert scene.do("show Ana").endswith("Note: owes 3,5 F, anyway x=2")


def test_the_dead_are_passed_over_among_several_targets():
    scene = Scene("game scion", "add Ana,Bob", "kill Ana", "damage all 1 lethal")
    assert (scene["Ana"].lethal, scene["Bob"].lethal) == (0, 1)
    assert scene.refused("damage Ana 1 lethal") == "target-dead"


def test_anyway_overrides_a_rule_and_the_log_shows_it():
    scene = Scene("game scion", "add Ana,Lad", "damage Ana 7 lethal")
    assert "anyway" in scene.table.send("stabilise Ana by=Lad").text
    scene.do("stabilise Ana by=Lad anyway dice=2")
    assert scene["Ana"].status == "down"
    assert "The GM overrules" in scene.do("log Ana")


def test_a_player_too_sees_which_of_their_scores_are_assumed():
    scene = Scene("game scion", "add Ana wits=4")
    assert "stamina=2* wits=4 " in scene.do("show Ana", viewer=scene.seat("Ana"))


def test_guards_who_never_came_on_stage_give_up_their_numbers_and_the_dismissed_do_not():
    scene = Scene("game scion", "add Guard count=2 offstage", "recall Guard1", "dismiss Guard1")
    scene.do("add Guard count=1")
    cast = {each.name: each.offstage for each in scene.table.world.characters.values()}
    assert cast == {"Guard1": True, "Guard3": True, "Guard2": False}
