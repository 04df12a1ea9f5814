import pytest
from support import Scene

from charpie.table.forum.posts import write_post
from charpie.table.verbs import complete


def all_that_is_seen(scene, seat):
    lines = ("show", "todo", "log", "help", "show Sp", "log Spy", "damage Spi 1 lethal", "answer 3")
    view = scene.table.view(seat)
    return (
        [scene.json(line, seat) for line in lines],
        complete(view, "show "),
        len(view.fight() or ()),
    )


def test_a_player_receives_the_same_with_and_without_a_hidden_character():
    plain = Scene("game scion", "add Ana", "add Bob", "fight", "damage Ana 1 bashing", "next")
    plain.do("wait 1d")
    secret = Scene("game scion", "add Spy hidden", "add Ana", "add Bob", "fight")
    secret.do("damage Ana 1 bashing", "damage Spy 7 lethal", "note Ana is a traitor", "roll d6")
    secret.do("next", "next", "wait 1d", "wait 86281s anyway", "set Spy dead=off", "undo")
    assert all_that_is_seen(secret, secret.seat("Ana")) == all_that_is_seen(
        plain, plain.seat("Ana")
    )


def test_others_are_a_word():
    scene = Scene("game scion", "add Ana,Bob", "damage Bob 5 lethal")
    reply = scene.json("log", scene.seat("Ana"))
    assert reply["characters"]["Bob"] == {"status": "up", "looks": "badly-hurt"}
    assert reply["text"].endswith("Bob: badly hurt")
    assert "lethal" not in reply["text"] + scene.do("show Bob", viewer=scene.seat("Ana"))


def test_what_happened_while_hidden_stays_secret():
    scene = Scene("game scion", "add Ana", "add Spy hidden", "damage Spy 2 lethal")
    scene.do("set Spy hidden=off")
    assert scene.json("log", scene.seat("Ana"))["text"] == ""


@pytest.mark.parametrize(
    "line",
    [
        "wait 1h",
        "undo",
        "add Bob2",
        "kill Bob",
        "set Ana lethal=0",
        "rules",
        "rule tens-double=off",
        "heal Ana 1 anyway",
        "fight",
        "dice manual",
        "note Ana hi",
        "rename Ana Eve",
        "cancel",
    ],
)
def test_a_player_who_may_act_is_still_not_the_gm(line):
    scene = Scene("game scion", "add Ana,Bob", "damage Ana 2 lethal")
    assert scene.refused(line, scene.seat("Ana", acts=True)) == "gm-only"


def test_a_player_acts_only_when_allowed_and_on_their_own():
    scene = Scene("game scion", "add Ana,Bob medicine=3")
    assert scene.refused("damage Ana 1 lethal", scene.seat("Ana")) == "gm-only"
    seat = scene.seat("Ana", acts=True)
    for line in ("damage Bob 1 lethal", "damage all 1 lethal", "stabilise Ana by=Bob"):
        assert scene.refused(line, seat) == "not-your-character"
    scene.do("damage Ana 1 lethal", viewer=seat)
    assert scene["Ana"].lethal == 1


def twins(game, *lines):
    """A campaign without, then with, the lines and the targets that are marked `+`."""
    plain = [line.replace(",+Spy", "") for line in lines if line[0] != "+"]
    secret = [line.replace("+", "") for line in lines]
    return [Scene(f"game {game}", "add Ana,Bob", *each) for each in (plain, secret)]


def same_for_ana(scenes, line):
    plain, secret = (scene.json(line, scene.seat("Ana")) for scene in scenes)
    assert secret == plain
    return plain


def test_a_character_s_log_does_not_tell_who_opens_each_turn():
    scenes = twins("scion", "+add Spy hidden", "fight", "+initiative Spy 99", "next turn")
    assert "End of the turn" in same_for_ana(scenes, "log")["text"]
    for who in ("Ana", "Bob"):
        same_for_ana(scenes, f"log {who}")


def test_a_fight_among_the_hidden_is_secret():
    scenes = twins("scion", "+add Spy hidden", "+fight Spy")
    assert scenes[1].table.view(scenes[1].seat("Ana")).fight() is None
    scenes[1].do("fight end")
    same_for_ana(scenes, "log")


@pytest.mark.parametrize("line", ["+initiative Spy 1", "add Doc", "initiative Ana 5"])
def test_a_hidden_combatant_does_not_move_the_others(line):
    ranks = ("initiative Bob -1", "initiative Ana -2", "+initiative Spy 20", "order Bob,+Spy")
    assert (
        "Order"
        in same_for_ana(twins("scion", "+add Spy hidden", "fight", *ranks, line), "show")["text"]
    )


def test_a_player_s_answer_is_not_held_up_by_a_hidden_character_s_roll():
    scenes = twins("sr4", "+add Spy hidden", "dice manual", "hit Ana,+Spy 5 physical")
    assert same_for_ana(scenes, "answer 1")["characters"]["Ana"]["physical"] == 4
    assert scenes[1]["Spy"].physical >= 2


def test_the_gm_keeps_a_hidden_character_s_roll_until_the_last_player_has_answered():
    lines = ("add Ana,Bob", "add Spy hidden", "dice manual", "hit all 5 physical")
    scene = Scene("game sr4", *lines)
    scene.do("answer 1", viewer=scene.seat("Ana"))
    scene.do("answer Spy 3")
    scene.do("answer 0", viewer=scene.seat("Bob"))
    assert [scene[who].physical for who in ("Ana", "Bob", "Spy")] == [4, 5, 2]


def test_in_a_wait_a_player_is_asked_on_whatever_the_hidden_owe():
    wounds = ("+add Spy hidden", "damage Ana,+Spy 8 stun", "dice manual", "rest all 3h")
    scenes = twins("sr4", *wounds)
    replies = [same_for_ana(scenes, "answer 1") for _ in range(3)]
    assert ["pending" in reply for reply in replies] == [True, True, False]


@pytest.mark.parametrize(
    ("game", "line"),
    [
        ("pavillon", "test Ana force against=Spy dice=2,0"),
        ("pavillon", "test Spy force against=Ana dice=0,2"),
        ("pavillon", "hit Ana by=Spy dodge dice=0,2"),
        ("forum", "act Ana attack target=Spy"),
    ],
)
def test_a_dealing_with_the_hidden_that_changes_nothing_leaves_no_trace(game, line):
    same_for_ana(twins(game, "+add Spy hidden", f"+{line}"), "log")


def test_a_player_hears_of_a_wound_dealt_by_the_hidden_as_of_any_other():
    scenes = twins("forum", "+add Spy hidden")
    scenes[0].do("damage Ana 3")
    scenes[1].do("damage Ana 3 by=Spy")
    assert "3" in same_for_ana(scenes, "log")["text"]


def join_battle(spy, *lines):
    """Ana acts on ticks 0, 5, 10… and Bob on 3, 8, 13…"""
    scenes = twins("scion", "+add Spy hidden", "sheet Ana,Bob,+Spy wits=9", *lines, "fight")
    scenes[0].do("initiative Ana,Bob dice=6,3")
    scenes[1].do(f"initiative Ana,Bob,Spy dice=6,3,{spy}")
    return scenes


def told_to_players(scene):
    seat = scene.seat("Ana")
    replies = [scene.json(line, seat) for line in ("show", "todo", "log")]
    return replies, write_post(scene.table).text


@pytest.mark.parametrize("spy", [0, 2, 4, 6, 8])
def test_in_a_fight_by_ticks_no_clock_or_countdown_moves_for_the_hidden(spy):
    plain, secret = join_battle(spy, "damage Ana 1 lethal", "effect Ana blessed for=1min")
    for _ in range(9):
        is_hidden = secret.json("show")["fight"]["current"] == "Spy"
        if is_hidden:
            for scene in (plain, secret):
                scene.do("effect Ana watched")
        assert told_to_players(secret) == told_to_players(plain)
        is_before_ana = is_hidden and not secret.table.world.setting.fight.begun
        if secret.json("next")["fight"]["current"] != "Spy" and not is_before_ana:
            plain.do("next")
    assert plain.clock >= 10


def test_the_gm_has_the_true_tick_and_the_players_get_it_once_the_hidden_is_revealed():
    secret = join_battle(4)[1]
    assert secret.json("next")["clock"] == 2
    assert secret.json("show", secret.seat("Ana"))["clock"] == 0
    secret.do("damage Ana 7 lethal")
    assert secret.json("show", secret.seat("Ana"))["characters"]["Ana"]["minutes"] == 2
    secret.do("set Spy hidden=off")
    assert secret.json("show", secret.seat("Ana"))["clock"] == 2


def test_the_dying_see_whole_turns_pass_when_only_the_hidden_still_act():
    secret = join_battle(4, "sheet Ana stamina=2")[1]
    secret.do("damage Ana,Bob 7 lethal", "next", "next", "next")
    assert (secret.clock, secret.json("show", secret.seat("Ana"))["clock"]) == (12, 10)


def test_a_hidden_combatant_who_leaves_before_the_first_go_has_delayed_nobody():
    plain, secret = join_battle(8)
    secret.do("remove Spy", "next")
    plain.do("next")
    assert told_to_players(secret) == told_to_players(plain)


def test_a_recap_for_the_players_does_not_end_with_the_gm_s_rolls():
    scenes = twins("sr4", "+add Spy hidden", "dice manual", "+hit Spy 5 physical")
    assert scenes[1].do("recap players") == scenes[0].do("recap players")


def test_the_hidden_leave_no_gap_in_the_numbers_of_the_others():
    guards = ("add Guard count=2", "+add Guard count=2 hidden", "add Guard count=1")
    scenes = twins("scion", *guards, "damage Guard3 5 lethal")
    assert list(same_for_ana(scenes, "log")["characters"])[2:] == ["Guard1", "Guard2", "Guard3"]
    assert scenes[1]["Guard5"].lethal == 0


def test_a_secret_effect_does_not_push_an_open_one_out_of_a_recap():
    effects = ("+effect Ana cursed for=1h secret", "effect Ana blessed for=2h")
    scenes = twins("scion", "damage Ana 3 bashing", *effects, "rest Ana until=fit by=Bob")
    assert same_for_ana(scenes, "recap")["text"].count("blessed") == 2


def test_a_removal_leaves_the_players_their_past_and_reveals_nobody():
    scene = Scene("game scion", "add Ana,Bob,Spy", "damage Bob,Spy 5 lethal", "set Spy hidden=on")
    scene.do("remove Bob,Spy")
    for line in ("log", "recap"):
        text = scene.do(line, viewer=scene.seat("Ana"))
        assert "Bob: badly hurt" in text and "Spy" not in text
