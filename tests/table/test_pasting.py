"""Real forum posts. The rollers' layouts are those of Forumactif, phpBB, SMF and PunBB."""

import pytest
from support import Scene
from terminal import charpie

from charpie.cli.prompt import Prompt
from charpie.cli.screen import Screen
from charpie.exchange.forum_text import Throw, read_forum_text
from charpie.table.forum.pasting import play_paste, preview_paste

ROLLED = "Le membre 'Lia' a effectué l'action suivante : Lancer de dés\n\n'Dé 8' : 6\n"
POST = f"""[quote="MJ"]Le loup bondit.\n!dégâts Lia 9\n'Dé 8' : 1[/quote]
[i]Lia esquive et frappe.[/i] Attaque !
Dégâts terribles, espère-t-elle.
[b]!dégâts Loup 1d8+2[/b]
{ROLLED}"""


@pytest.fixture
def scene():
    return Scene("game forum", "add Lia,Loup pv=50")


def pv(scene):
    return scene["Lia"].pv, scene["Loup"].pv


@pytest.mark.parametrize(
    ("text", "throw"),
    [
        ("'Dé 100' : 42", ("Dé 100", 100, (42,))),
        ("#1 ‘D6’\xa0: Résultat : 3, 5,1", ("D6", 6, (3, 5, 1))),
        ("[b]'Attaque 2'[/b] : 17", ("Attaque 2", None, (17,))),
        ("'Dé d'attaque' : 17", ("Dé d'attaque", None, (17,))),
        ("3d6 => 2, 5, 4 => 11", ("3d6", 6, (2, 5, 4))),
        ("Rolled 2d12+5 : 6, 11 + 5, total 22", ("2d12", 12, (6, 11))),
        ("Rolled (3d5) : 2 + 4 + 1 = 7", ("3d5", 5, (2, 4, 1))),
    ],
)
def test_a_roller_s_result_gives_its_faces(text, throw):
    assert read_forum_text(text).throws == [Throw(*throw)]


@pytest.mark.parametrize(
    "text", ["'Dé 6' :", "3d6 => 2, 5, 4 => 11 invalid", "[dice seed=1 secure=x]3d6[/dice]"]
)
def test_a_result_with_no_figure_to_trust_is_pointed_out(scene, text):
    assert "dice at line 2" in preview_paste(scene.table, f"!damage Loup 1d6\n{text}").text


def test_only_what_is_marked_is_played_with_the_dice_that_are_not_quoted(scene):
    assert play_paste(scene.table, POST).ok
    assert pv(scene) == (50, 42)


@pytest.mark.parametrize(
    "text",
    [
        "Un coup [charpie]damage Loup 1[/charpie] et deux [CHARPIE]damage Loup 2[/charpie].",
        "[charpie]\r\ndamage Loup 1\r\n\r\ndamage Loup 2\r\n[/charpie]\r\ndamage Lia 9",
        "> !damage Lia 9\n!damage Loup 3",
        "[quote=A][quote=B]x[/quote]\n!damage Lia 9[/quote]\n!damage Loup 3",
        "!damage Loup 3\n[quote]\n!damage Lia 9",
        "!damage Lia 9\n[/quote]\n!damage Loup 3",
        "!!! Aïe !\n!damage Loup 3 # un coup",
    ],
)
def test_commands_are_found_in_prose_but_never_in_a_quote(scene, text):
    assert play_paste(scene.table, text).ok
    assert pv(scene) == (50, 47)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("MJ a écrit:\n!damage Lia 9\n\nJe riposte.", "paste-endless-quote"),
        (f"MJ a écrit:{'Le loup bondit. ' * 9}\n!damage Lia 9", "paste-endless-quote"),
        ("Citation de: MJ le 3 mars 2020, 12:00\n!damage Lia 9", "paste-endless-quote"),
        ("Quote from: GM on March 3, 2020\n!damage Lia 9", "paste-endless-quote"),
        ("[charpie]damage Lia 9\nEt voilà.", "paste-unclosed-mark"),
        (f"Lia attaque le loup.\n{ROLLED}", "paste-nothing"),
        ("Lia attaque le loup.", "block-refused"),
        ("!damage Loup 1\n!undo", "block-refused"),
        ("!damage Loup 1\n!damage Zed 1", "block-refused"),
        ("!damage Loup 1\n" * 101, "paste-too-long"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_unclear_is_refused_whole(scene, text, code):
    assert play_paste(scene.table, text).refusal.code == code
    assert pv(scene) == (50, 50)


def test_each_roll_takes_the_dice_of_its_own_kind_in_order(scene):
    post = "!damage Loup 1d8\n!damage Lia 2d6\n!damage Loup 1d8\n'D6' : 3, 4\n'D8' : 2, 5, 7"
    block = play_paste(scene.table, post)
    assert pv(scene) == (43, 43)
    assert "Dice that no roll took: D8 [7]." in block.text


def test_a_die_that_the_roll_cannot_give_is_not_taken(scene):
    assert "Coup [42]" in play_paste(scene.table, "!damage Loup 1d8\n'Coup' : 42").text


def test_a_roller_s_later_post_answers_the_roll_that_is_asked(scene):
    scene.do("dice manual")
    assert play_paste(scene.table, "Elle frappe.\n!damage Loup 1d8").ok
    assert play_paste(scene.table, ROLLED).ok
    assert pv(scene) == (50, 44)


def d100(member, face):
    return f"Le membre '{member}' a effectué l'action suivante : Lancer de dés\n'Dé 100' : {face}\n"


def rolls_in(scene):
    with scene.table.reading() as store:
        record = store.record(store.last)
    return {record.people[each.ask.who].name: each.answer.faces[0] for each in record.rolls}


def test_rollers_posts_answer_their_own_members_rolls_in_any_order(scene):
    scene.do('add "Frère Tuck"', "dice manual", "test Lia,Frère force")
    assert play_paste(scene.table, d100("frere tuck", 97)).ok
    assert play_paste(scene.table, d100("frere tuck", 97)).refusal.code == "paste-nothing"
    assert play_paste(scene.table, d100("Lia", 12)).ok
    assert rolls_in(scene) == {"Lia": 12, "Frère Tuck": 97}


def test_a_command_gives_each_player_character_the_dice_of_their_name(scene):
    assert play_paste(scene.table, f"!test Lia,Loup force\n{d100('Loup', 97)}{d100('Lia', 12)}").ok
    assert rolls_in(scene) == {"Lia": 12, "Loup": 97}


def test_a_member_who_is_no_character_throws_for_anyone(scene):
    assert play_paste(scene.table, f"!test Lia force\n{d100('Modo', 12)}").ok
    assert rolls_in(scene) == {"Lia": 12}


def test_a_post_whose_line_waits_for_dice_is_held_back_too(scene):
    scene.do("dice manual")
    play_paste(scene.table, "!damage Loup 1d8", link="https://f.example/p1")
    assert play_paste(scene.table, f"!damage Loup 1d8\n{ROLLED}").repeated


@pytest.mark.parametrize("text", ["!damage Loup 4d10", "damage Loup 4d10"])
def test_a_preview_stores_nothing_and_is_what_then_happens(scene, text):
    preview = preview_paste(scene.table, text)
    assert (pv(scene), scene.table.store.history.last_number()) == ((50, 50), 2)
    scene.table.random.random()
    assert play_paste(scene.table, text, revision=preview.revision).text in preview.text


def test_a_preview_that_the_campaign_has_overtaken_is_not_played(scene):
    preview = preview_paste(scene.table, POST)
    scene.do("damage Loup 1")
    assert play_paste(scene.table, POST, revision=preview.revision).refusal.code == "paste-stale"


def test_a_post_pasted_twice_is_held_back(scene):
    play_paste(scene.table, POST, link="https://f.example/p1")
    assert preview_paste(scene.table, POST).repeated
    assert play_paste(scene.table, POST).repeated


def test_the_link_of_a_post_goes_with_each_of_its_lines(scene):
    play_paste(
        scene.table, "!damage Loup 1 # aïe\n!note Lia a frappé", link="https://f.example/t#p7"
    )
    with scene.table.reading() as store:
        links = [record.post for _, record, _ in store.records(after=2)]
    assert links == ["https://f.example/t#p7"] * 2


def test_the_command_line_shows_a_post_and_plays_it_once_confirmed(tmp_path):
    scene = Scene("game forum", "add Lia,Loup pv=50", path=(path := tmp_path / "c.charpie"))
    post = "Elle frappe.\n!damage Loup 4d10"
    shown = charpie("paste", "--campaign", path, stdin=post)
    assert (shown.returncode, "--confirm" in shown.err, pv(scene)) == (1, True, (50, 50))
    played = charpie("paste", "--confirm", "--campaign", path, stdin=post)
    assert played.out in shown.out
    assert pv(scene)[1] < 50


def test_the_prompt_shows_a_post_and_plays_it_when_it_is_pasted_again(scene, capsys):
    def converse(*texts):
        Prompt(scene.table, Screen()).converse(iter([*texts, "quit"]).__next__)

    converse(POST)
    assert ("once more" in capsys.readouterr().out, pv(scene)) == (True, (50, 50))
    converse(POST, POST)
    assert pv(scene) == (50, 42)


@pytest.fixture
def duel():
    return Scene(
        "game forum", "add Lia force=60", "add Loup npc", "arm Lia,Loup Croc force damage=1d8"
    )


def test_a_linked_text_is_a_post_even_with_no_mark_in_it(tmp_path):
    scene = Scene("game forum", "add Lia,Loup pv=50", path=(path := tmp_path / "c.charpie"))
    linked = ("paste", "--campaign", path, "--link", "https://f.example/p1")
    assert charpie(*linked, stdin="damage Loup 5").returncode == 1
    assert charpie(*linked, "--confirm", stdin="undo").returncode == 1
    assert pv(scene) == (50, 50)
    assert charpie(*linked, "--confirm", stdin="damage Loup 5").returncode == 0
    assert pv(scene) == (50, 45)


@pytest.mark.parametrize(
    "line",
    [
        "kill Loup",
        "heal Lia 9 potion",
        "attack Lia by=Loup",
        "attack Loup by=Lia dice=1,8",
        "next turn",
    ],
)
def test_a_preview_begins_with_what_no_player_may_decide(duel, line):
    first, *rest = preview_paste(duel.table, f"!attack Loup by=Lia\n!{line}").text.splitlines()
    assert first.startswith("⚠ Line 2") and "⚠" not in "".join(rest)


def test_a_player_s_dice_never_go_to_an_npc_s_roll(duel):
    block = play_paste(duel.table, f"!attack Lia by=Loup\n{d100('Lia', 12)}")
    assert "Dice that no roll took: Dé 100 [12]" in block.text


def test_a_player_s_spare_dice_are_not_the_npc_s_defence():
    scene = Scene("game sr4", "add Lia", "add Loup npc reaction=2 body=3")
    scene.do("arm Lia Gun pool=3 dv=5 physical", "arm Loup Gun pool=2 dv=1 physical")
    thrown = (
        "Le membre 'Lia' a effectué l'action suivante : Lancer de dés\n'D6' : 6, 6, 6\n'D6' : 1, 1"
    )
    block = play_paste(scene.table, f"!attack Loup by=Lia\n{thrown}")
    assert [(r.ask.who, r.real) for r in block.played[0].response.outcome.record.rolls[:2]] == [
        (1, True),
        (2, False),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "!attack Loup by=Lia\n'Dé de dégâts' : 6",
        "!attack Loup by=Lia\n'Dé du destin' : 6",
        f"!attack Loup by=Lia\n!attack Lia by=Loup\n{d100('xXLiaXx', 99)}{d100('xXLiaXx', 5)}",
        f"!damage Lia 1d100 by=Loup\n{d100('Lia', 1)}",
    ],
    ids=["another roll's", "unnamed", "both sides", "another's amount"],
)
def test_a_die_of_doubtful_sides_or_owner_is_asked_about(duel, text):
    assert " for this roll: " in preview_paste(duel.table, text).text
    assert not play_paste(duel.table, text).ok


def test_a_die_that_is_named_for_its_roll_goes_to_it(duel):
    text = "!attaque Loup par=Lia\n'Dé de dégâts' : 6\n'Dé d'attaque' : 17"
    assert "Attack, Lia (d100) → [17]" in preview_paste(duel.table, text).text
    assert play_paste(duel.table, text).ok and duel["Loup"].pv == 94


def test_dice_that_name_nobody_do_not_answer_for_an_npc(duel):
    duel.do("dice manual", "test Loup force")
    assert play_paste(duel.table, d100("xXLiaXx", 3)).refusal.code == "paste-die-in-doubt"
