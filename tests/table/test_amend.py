import pytest
from file_support import cast, file, imported
from support import Scene

from charpie.play.record import Record
from charpie.table.commands.amend import amend_line
from charpie.table.log import read_log


@pytest.fixture
def scene():
    """The blow is entry 4."""
    return Scene(
        "game scion",
        "add Garde count=3 medicine=2",
        "add Ana",
        "damage Garde2 1d6 lethal dice=4",
        "damage Ana 1d6 bashing",
    )


def log(scene):
    return read_log(scene.table, scene.table.view(), 99)


def test_a_preview_shows_what_changes_and_stores_nothing(scene):
    before = scene.table.world, scene.table.store.history.last_number()
    text = scene.do("amend -2 damage Garde3 1d6 lethal")
    assert "Garde2: 4 lethal, −2 dice → unhurt" in text
    assert "Garde3: unhurt → 4 lethal, −2 dice" in text
    assert (scene.table.world, scene.table.store.history.last_number()) == before


def test_the_blow_moves_with_its_die_and_later_dice_stay(scene):
    bruises = scene["Ana"].bashing
    scene.do(scene.json("corriger #4 dégâts Garde3 1d6 graves")["amend"]["confirm"])
    assert (scene["Garde2"].lethal, scene["Garde3"].lethal, scene["Ana"].bashing) == (0, 4, bruises)


def test_new_real_dice_on_the_line_replace_the_old(scene):
    scene.do("amend 4 damage Garde2 1d6 lethal dice=1 confirm")
    assert scene["Garde2"].lethal == 1


def test_a_second_target_needs_no_one_else_s_dice():
    scene = Scene("game scion", "add A,B", "test A wits dice=2")
    scene.do("amend -1 test B,A wits rolls=0 confirm")
    rolls = scene.table.store.decode(scene.table.store.last.record, Record).rolls
    assert [(rolled.ask.who, rolled.answer.said) for rolled in rolls] == [(2, 0), (1, 2)]


def test_it_is_one_undo_and_one_redo(scene):
    before = cast(scene)
    scene.do("amend 4 strike confirm")
    after = cast(scene)
    scene.do("undo")
    assert cast(scene) == before != after
    scene.do("redo")
    assert cast(scene) == after


def test_the_old_entries_stay_with_who_corrected_them_and_why(scene):
    scene.do("amend 4 strike why=it was a dream confirm")
    old, later, rewind, again = log(scene)[-4:]
    assert (old.struck, later.struck, again.struck, again.typed) == (True, True, False, later.typed)
    assert (rewind.sender, rewind.lines[1].text) == ("gm", "Why: it was a dream")


def test_players_see_only_the_corrected_story(scene):
    scene.do("amend 4 damage Garde3 1 lethal why=secret confirm")
    told = Scene("game scion", "add Garde count=3", "add Ana", "damage Garde3 1 lethal")
    told.do(f"damage Ana {scene['Ana'].bashing} bashing")
    assert scene.do("log", viewer=scene.seat("Ana")) == told.do("log", viewer=told.seat("Ana"))
    assert scene.refused("amend", viewer=scene.seat("Ana", acts=True)) == "gm-only"


def test_a_line_that_no_longer_applies_is_named_and_dropped(scene):
    scene.do("damage Garde3 7 lethal", "stabilise Garde3 by=Garde1 dice=2")
    assert '#7 "stabilise Garde3 by=Garde1 dice=2" no longer applies.' in scene.do("amend 6 strike")
    scene.do("amend 6 strike confirm")
    assert "no longer applies" in log(scene)[-1].lines[1].text


@pytest.fixture
def rescued():
    """Unhurt, Doc rolls 4 dice; with the blow of entry 3 he rolled 3."""
    lines = "damage Doc 2 lethal", "damage Ana 7 lethal", "stabilise Ana by=Doc dice=2"
    return Scene("game scion", "add Ana,Doc medicine=2", *lines, seed=None)


def test_a_roll_of_other_dice_is_new_and_falls_as_the_preview_showed(rescued):
    preview = rescued.do("amend 3 strike").splitlines()
    done = rescued.do("amend 3 strike confirm").splitlines()
    (new_roll,) = (line for line in preview if line.startswith("#5 needs a new roll"))
    assert new_roll in done
    assert log(rescued)[-1].typed == "stabilise Ana by=Doc"


def test_the_gm_can_give_real_dice_for_the_new_rolls(rescued):
    assert rescued.refused("amend 3 strike rolls=0,1") == "answers-left-over"
    rescued.do("amend 3 strike rolls=0 confirm")
    assert rescued["Ana"].status == "dead"


def test_a_character_added_again_keeps_their_seat(scene):
    seat = scene.seat("Ana")
    scene.do("amend 2 add Garde count=4 confirm")
    assert scene.seat("Ana") == seat
    assert scene.table.store.names.find("Garde4") == 5


def test_an_import_keeps_its_stored_result(scene):
    imported(scene, file("r.csv", "name,wits\nZoé,5"), file("r.toml", "success-from = 8"))
    scene.do("damage Zoé 1 lethal", "amend 4 rule tens-double=off confirm")
    assert (scene["Zoé"].scores["wits"], scene["Zoé"].lethal) == (5, 1)
    assert scene.table.world.rulings.house == ("tens-double", "success-from")
    scene.do("amend -2 strike confirm")
    assert "Zoé" not in [each.name for each in cast(scene)]


def test_an_amendment_can_be_amended(scene):
    scene.do(
        "amend 4 damage Garde3 1d6 lethal confirm", "amend -2 damage Garde1 1d6 lethal confirm"
    )
    assert [scene[f"Garde{n}"].lethal for n in (1, 2, 3)] == [4, 0, 0]
    scene.do("undo")
    assert [scene[f"Garde{n}"].lethal for n in (1, 2, 3)] == [0, 0, 4]


def test_a_wait_that_the_gm_stopped_stops_again():
    scene = Scene("game sr4", "add Joe,Bob", "damage Joe 3 stun", "dice manual", "rest Joe 5h")
    scene.do("answer 1", "stop")
    before = scene.clock, scene["Joe"]
    scene.do("amend 2 add Joe,Bob,Ana confirm")
    assert (scene.clock, scene["Joe"]) == before
    scene.do("amend -1 rest Joe 5h confirm")
    assert (scene.clock, scene["Joe"]) == before
    scene.do("amend -1 rest Joe 6h confirm")
    assert scene.clock == 6 * 3_600


@pytest.mark.parametrize("line", ["damage Dan 2 lethal", "stabilise Ana by=Dan dice=2 anyway"])
def test_the_lines_of_someone_struck_do_not_fall_on_a_longer_name(line):
    scene = Scene("game scion", "add Ana,Daniel", "add Dan", "damage Ana 7 lethal", line)
    assert '"Dan" would now mean Daniel' in scene.do("amend 3 strike confirm")
    assert (scene["Daniel"].lethal, scene["Ana"].status) == (0, "dying")


def test_a_name_that_came_after_the_line_is_explained(scene):
    scene.do("rename Garde3 Hugo", "add Zed")
    assert "Hugo was still called Garde3" in scene.table.send("amend 4 kill Hugo").error
    assert "Zed was not in the campaign yet" in scene.table.send("amend 4 kill Zed").error


def test_a_preview_tells_of_a_score_a_name_and_someone_who_would_be_revealed(scene):
    scene.do("sheet Ana wits=4 hidden", "rename Garde1 Hugo")
    text = scene.do("amend -2 sheet Ana wits=3")
    assert "Ana: wits=4 → wits=3" in text
    assert "Ana: hidden=on → hidden=off" in text
    assert "Hugo is called Garde1." in scene.do("amend -1 strike")


def test_confirm_may_come_before_the_reason(scene):
    assert "Why: a dream" in scene.do("amend 4 strike confirm why=a dream")
    assert scene["Garde2"].lethal == 0


def test_a_name_made_longer_keeps_its_lines():
    scene = Scene("game scion", "add Dan", "damage Dan 2 lethal", "amend 2 add Daniel confirm")
    assert scene["Daniel"].lethal == 2


def test_a_player_s_line_played_again_does_not_reach_a_hidden_character():
    scene = Scene("game scion", "add Daniel", "add Dan hidden", "wait 1s")
    scene.do("test Dan wits", viewer=scene.seat("Daniel", acts=True))
    scene.do("amend 4 wait 2s confirm")
    assert log(scene)[-1].lines[-1].event.args["who"] == scene.table.store.names.find("Daniel")


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("amend 1 game sr4", "amend-no-such-line"),
        ("amend 99 strike", "amend-no-such-line"),
        ("amend -5 strike", "amend-no-such-line"),
        ("amend 4", "amend-usage"),
        ("amend 4 confirm", "amend-usage"),
        ("amend two strike", "amend-usage"),
        ("amend 4 undo confirm", "amend-not-a-change"),
        ("amend 4 amend 3 strike confirm", "amend-not-a-change"),
        ("amend 4 damage Zed 1 lethal confirm", "unknown-name"),
        ("amend 4 strike rolls=x", "unreadable-answer"),
    ],
)
def test_a_wrong_amendment_changes_nothing(scene, line, code):
    assert scene.refused(line) == code
    assert scene.table.store.history.last_number() == 5


def test_an_undone_line_cannot_be_amended(scene):
    scene.do("undo")
    assert scene.refused("amend 5 strike") == "amend-no-such-line"


def test_a_form_s_fields_make_a_line(scene):
    scene.do(amend_line(4, "wait 1h # oops", 'il a dit "confirm"', confirm=True, lang="fr"))
    assert scene.clock == 3_600
    assert log(scene)[-3].lines[1].text == 'Why: il a dit "confirm"'


@pytest.mark.parametrize("misspelt", ["add Anna,Bob", "add Bob,Anna"])
def test_later_lines_follow_a_character_whose_name_is_corrected(misspelt):
    scene = Scene("game scion", misspelt, "damage Anna,Bob 2 lethal", "damage ann 1 bashing")
    seat = scene.seat("Anna")
    scene.do("amend 2 add Bob,Eva confirm")
    assert (scene["Eva"].lethal, scene["Eva"].bashing, scene["Bob"].lethal) == (2, 1, 2)
    assert scene.seat("Eva") == seat


def test_a_corrected_note_keeps_its_number_sign():
    scene = Scene("game scion", "add Ana", "note Ana room", "amend 3 note Ana room #3 confirm")
    assert scene.table.view().card(1).notes == ("room #3",)


def brawl(blow):
    """The blow on Bob, who has 10 PV, is entry 6."""
    scene = Scene("game forum", "add Ana,Bob,Cid,Dan pv=10", "arm all Axe force damage=1", "fight")
    scene.do("initiative all scores=9,8,7,6", f"damage Bob {blow}")
    return scene


def marker(scene, *lines):
    scene.do(*lines)
    fight = scene.json("todo")["fight"]
    return fight["current"], fight["turn"]


def test_someone_who_now_stands_takes_their_go_later_in_the_pass():
    scene = brawl(10)
    assert marker(scene, "next", "attack Ana by=Cid", "next") == ("Dan", 1)
    assert marker(scene, "amend 6 damage Bob 1 confirm") == ("Dan", 1)
    assert [marker(scene, "next") for _ in range(2)] == [("Bob", 1), ("Ana", 2)]


def test_a_go_in_a_turn_that_is_over_is_named_and_moves_nobody_else_s():
    scene = brawl(10)
    assert marker(scene, "next", "next", "next", "next") == ("Cid", 2)
    assert "Bob can now act in turn 1" in scene.do("amend 6 damage Bob 1")
    assert marker(scene, "amend 6 damage Bob 1 confirm") == ("Cid", 2)
    assert [marker(scene, "next") for _ in range(3)] == [("Bob", 2), ("Dan", 2), ("Ana", 3)]


@pytest.mark.parametrize("ending", [("next", "next"), ("next turn",)])
def test_someone_who_is_now_down_loses_their_go_and_nobody_else_does(ending):
    scene = brawl(1)
    assert marker(scene, "next", "attack Ana by=Bob", "next", *ending) == ("Ana", 2)
    assert "Bob no longer has that go" in scene.do("amend 6 damage Bob 10")
    assert marker(scene, "amend 6 damage Bob 10 confirm") == ("Ana", 2)


def test_a_preview_leads_with_who_ends_differently_and_names_whose_go_it_becomes():
    scene = brawl(1)
    _, _, first, second, *_ = scene.do("next", "amend 6 damage Bob 10").splitlines()
    assert "Bob: 9/10 PV → " in first and "Bob (turn 1) → Cid (turn 1)" in second


def test_a_new_roll_is_named_with_whoever_throws_it():
    assert "Test, Cid: d100" in brawl(1).do("amend 6 test Cid force")


@pytest.mark.parametrize(("old", "new"), [(1, 7), (7, 1)])
def test_by_ticks_too_a_correction_leaves_the_marker_and_the_clock(old, new):
    scene = Scene("game scion", "add Ana,Bob,Cid wits=8", "fight", "initiative dice=3,2,1")
    scene.do(f"damage Bob {old} bashing")
    while marker(scene, "next")[0] != "Cid" or scene.clock < 5:
        pass
    assert (marker(scene, f"amend 5 damage Bob {new} bashing confirm")[0], scene.clock) == (
        "Cid",
        7,
    )
