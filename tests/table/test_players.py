"""Players propose, and those whom the GM trusts attack and give care unasked."""

import pytest
from support import Scene

from charpie.views import Viewer


@pytest.fixture
def scene():
    return Scene(
        "game scion",
        "add Ana,Bob wits=3 medicine=2",
        "add Orc npc dv=2 soak=0,0,0",
        "add Spy hidden",
        "arm Ana,Bob Sword pool=6 damage=4 lethal",
    )


ANA = Viewer("seat 1", characters=frozenset([1]))
TRUSTED = Viewer("seat 1", characters=frozenset([1]), trusted=True)
ACTING = Viewer("seat 1", characters=frozenset([1]), acts=True)
BOB = Viewer("seat 2", characters=frozenset([2]))


@pytest.mark.parametrize("seat", [ANA, ACTING])
@pytest.mark.parametrize(
    "line", ["attack Orc by=Ana", "roll 1d6", "initiative Ana 9", "heal Ana 1000"]
)
def test_a_seat_gains_no_power_without_the_gm(scene, seat, line):
    scene.do("fight")
    assert scene.refused(line, seat) in ("gm-only", "not-your-character")


def test_a_proposal_changes_nothing_until_it_is_accepted(scene):
    scene.do("propose attack Orc by=Ana dice=3,2", viewer=ANA)
    assert scene["Orc"].lethal == 0
    assert "Ana proposes" in scene.do("todo")
    assert "proposes" not in scene.do("todo", viewer=BOB) + scene.do("log", viewer=BOB)
    scene.do("accept")
    assert scene["Orc"].lethal == 2
    assert scene.refused("accept 1") == "no-such-proposal"
    scene.do("undo")
    assert scene["Orc"].lethal == 0


def test_the_gm_edits_or_declines(scene):
    scene.do("propose attack Orc by=Ana", viewer=ANA)
    scene.do("propose heal Bob 9", viewer=BOB)
    assert scene.refused("accept") == "which-proposal"
    scene.do("accept 1 attack Orc by=Ana modifier=-2 dice=3,1", "decline 2")
    assert scene["Orc"].lethal == 1
    assert "The GM declines: heal Bob 9" in scene.do("log", viewer=BOB)


def test_a_proposal_that_the_rules_refuse_stays_and_can_be_overruled(scene):
    scene.do("propose attack Orc by=Ana dice=1", viewer=ANA)
    scene.do("damage Ana 7 lethal")
    assert scene.refused("accept") == "cannot-act"
    scene.do("accept 1 anyway")
    assert scene.table.view().proposals() == []


def test_proposals_outlast_an_undo_and_a_restart(tmp_path):
    scene = Scene("game scion", "add Ana", "damage Ana 1 lethal", path=tmp_path / "a.charpie")
    scene.do("propose roll 2d6", viewer=ANA)
    scene.do("undo")
    (proposal,) = Scene(path=tmp_path / "a.charpie").table.view().proposals()
    assert proposal.line == "roll 2d6"


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("attack Spy by=Ana", "unknown-name"),
        ("attack Orc by=Bob", "not-your-character"),
        ("damage Orc 9 lethal", "not-your-character"),
        ("initiative", "not-your-character"),
        ("kill Ana", "gm-only"),
        ("attack Orc by=Ana anyway", "gm-only"),
    ],
)
def test_one_proposes_and_is_trusted_only_for_ones_own_character(scene, line, code):
    assert scene.refused(f"propose {line}", ANA) == code
    assert scene.refused(line, TRUSTED) in (code, "gm-only")


def test_a_trusted_seat_attacks_and_sees_its_dice_and_the_result_but_no_score(scene):
    scene.do("dice manual")
    text = scene.do("attack Orc by=Ana dice=3,2", viewer=TRUSTED)
    assert "6d10" in text
    assert "Orc takes 2 lethal" in text
    assert "DV" not in text
    assert "takes 2" not in scene.do("log", viewer=BOB)


@pytest.mark.parametrize(
    "line", ["attack Orc by=Ana modifier=100", "stabilise Bob by=Ana mod=3", "test Ana 50"]
)
def test_a_number_that_a_trusted_seat_gives_itself_awaits_the_gm(scene, line):
    scene.do("damage Bob 7 lethal")
    before = scene.table.world
    assert scene.do(line, viewer=TRUSTED) == f"Ana proposes: {line}"
    assert scene.table.world is before
    assert scene.rolls("accept")


def test_a_seat_that_keeps_its_own_wounds_gives_its_own_care_a_number():
    scene = Scene("game sr4", "add Ana logic=3 firstaid=3", "damage Ana 2 physical")
    scene.do("dice manual")
    scene.do("treat Ana by=Ana medkit=2 dice=4", viewer=ACTING)
    assert scene.table.world.characters[1].state.physical == 0


def test_a_modifier_of_nothing_awaits_nobody(scene):
    scene.do("dice manual")
    assert "Orc takes 2" in scene.do("attack Orc by=Ana modifier=0 dice=3,2", viewer=TRUSTED)


def test_a_trusted_seat_treats_rolls_and_gives_its_initiative_but_does_not_heal(scene):
    scene.do("damage Bob 7 lethal", "fight", "dice manual")
    scene.do("stabilise Bob by=Ana dice=2", "initiative Ana dice=6", viewer=TRUSTED)
    assert (scene["Bob"].status, scene.json("show")["fight"]["initiative"]["Ana"]) == ("down", 6)
    assert "→ 5" in scene.do("roll 1d6 dice=5", viewer=TRUSTED)
    for line in ("heal Ana 1000", "initiative Ana 999", "initiative Ana"):
        assert scene.do(line, viewer=TRUSTED) == f"Ana proposes: {line}"


def test_one_line_can_ask_for_each_of_its_rolls(scene):
    assert scene.json("attack Orc by=Ana dice=ask")["pending"][0]["purpose"] == "attack"
    assert scene.json("answer 3", ANA)["pending"][0]["purpose"] == "damage"
    scene.do("auto")
    log = scene.do("log count=1")
    assert "Ana's roll — Attack: 6d10 → 3 (real dice)" in log
    assert "(rolled by Charpie)" in log
    assert "pending" not in scene.json("attack Orc by=Bob")


def test_a_die_given_for_someone_hidden_is_kept_when_a_player_answers():
    scene = Scene("game sr4", "add Ana", "add Spy hidden", "damage Ana,Spy 5 stun")
    scene.do("rest Ana 10min", "dice manual", "rest Ana,Spy 1h", "answer Spy 4")
    scene.do("answer 1", viewer=ANA)
    assert (scene["Ana"].stun, scene["Spy"].stun) == (4, 1)


def test_an_onlooker_sees_who_attacks_whom_unless_one_is_hidden(scene):
    screen = Viewer("seat 3")
    scene.do("attack Orc by=Ana dice=0", "attack Spy by=Ana dice=0")
    assert scene.do("log", viewer=screen) == "day 1, 08:00 · Ana attacks Orc (Sword)."


def test_a_proposal_follows_its_characters_and_not_their_names(scene):
    scene.do("dice manual")
    scene.do("propose attack Or by=Ana dice=3,2", viewer=ANA)
    scene.do("rename Orc Grunt", "rename Ana Eve", "add Orc,Ana npc")
    assert "Eve proposes, and awaits the GM: attack Grunt by=Eve" in scene.do("todo")
    scene.do("accept")
    assert (scene["Grunt"].lethal, scene["Orc"].lethal) == (2, 0)


@pytest.mark.parametrize("line", ["remove Orc", "set Orc hidden=on"])
def test_a_proposal_does_not_fall_on_another_once_its_target_is_gone(scene, line):
    scene.do("propose attack Orc by=Ana", viewer=ANA)
    scene.do(line, "add Orc2")
    assert scene.refused("accept") == "proposal-character-gone"


def test_a_player_withdraws_their_own_proposal_and_no_other(scene):
    scene.do("propose attack Orc by=Ana", viewer=ANA)
    assert scene.refused("withdraw 1", BOB) == "no-such-proposal"
    assert scene.do("withdraw", viewer=ANA) == "Ana withdraws: attack Orc by=Ana"
    assert scene.refused("accept 1") == "no-such-proposal"


def test_a_changed_roll_is_told_as_changed_with_its_result_and_a_name(scene):
    scene.do("propose roll 2d6", viewer=ANA)
    scene.do("accept 1 roll 2d6+1 dice=7")
    log = scene.do("log", viewer=ANA)
    assert "The GM changes" in log and "accepts" not in log
    assert log.endswith("Ana rolls 2d6 + 1 → 8")


def test_a_change_that_names_the_hidden_is_not_quoted(scene):
    scene.do("propose attack Orc by=Ana", viewer=ANA)
    scene.do("accept 1 attack Spy by=Ana")
    assert "Spy" not in scene.do("log", viewer=ANA)


def test_failed_care_is_told_to_its_giver():
    scene = Scene("game openrange", "add Ana,Bob soigner=1", "damage Bob 9", "dice manual")
    assert "The care given to Bob fails." in scene.do("treat Bob by=Ana dice=1", viewer=TRUSTED)
