import re

import pytest
from file_support import GAMES, evening
from markdown_it import MarkdownIt
from support import Scene, status_post, turn_post

from charpie import Campaign
from charpie.table.blocks import play_block
from charpie.table.files import export, restore
from charpie.table.forum.posts import write_post
from charpie.testing.random_play import RandomPlayer
from charpie.views.posts import MARKUPS


@pytest.fixture
def scene():
    return Scene("game forum", "add Ana pv=40", "add Loup pv=33 npc", "next turn")


def both(scene, markup="text", **options):
    return "\n\n".join(post(scene.table, markup, **options) for post in (turn_post, status_post))


def test_players_get_their_own_numbers_and_only_the_looks_of_others(scene):
    scene.do("damage Ana,Loup 7")
    assert "33/40" in status_post(scene.table)
    assert "26" not in both(scene)
    assert "26/33" in status_post(scene.table, gm=True)


@pytest.mark.parametrize("markup", MARKUPS)
def test_a_post_is_the_same_with_and_without_secrets(markup):
    scene = Scene("game openrange", "add Ana", "damage Ana 3", "next turn")
    before = both(scene, markup)
    scene.do("add Ombre hidden", "damage Ombre 5 post=https://forum.example/secret")
    scene.do("expose Ana ricin", "note Ana traîtresse")
    assert both(scene, markup) == before


def left(post):
    """Ana's PV, each time that a post gives them."""
    return [int(pv) for pv in re.findall(r"(\d+)/40", post)]


def test_a_post_tells_all_that_is_not_marked_as_published(scene):
    scene.do("damage Ana 1", "next turn", "damage Ana 2", "damage Ana 30", "undo")
    assert left(turn_post(scene.table)) == [39, 37]
    scene.do("published", "fight", "damage Ana 3", "next turn", "fight end")
    assert left(turn_post(scene.table)) == [34]
    scene.do("published")
    assert "Nothing to report" in turn_post(scene.table)


def test_asking_for_a_post_changes_nothing(tmp_path):
    scene = Scene("game forum", "add Ana", "damage Ana 1", path=(path := tmp_path / "c.charpie"))
    content = path.read_bytes()
    assert write_post(scene.table) == write_post(scene.table)
    assert path.read_bytes() == content


def test_what_is_played_while_a_post_is_being_sent_goes_in_the_next(scene):
    scene.do("damage Ana 1")
    post = write_post(scene.table)
    scene.do("damage Ana 2", f"published {post.last}")
    assert left(turn_post(scene.table)) == [37]


def test_a_range_of_the_log_can_be_chosen_whatever_is_published(scene):
    scene.do("damage Ana 1", "damage Ana 2", "damage Ana 3", "published")
    assert left(write_post(scene.table, what="turn", since=6, until=6).text) == [37]
    assert left(turn_post(scene.table, since=1)) == [39, 37, 34]


def test_the_mark_cannot_pass_the_end_of_the_log_and_is_the_gm_s(scene):
    assert scene.refused("published 99") == "published-too-far"
    assert scene.refused("published", scene.seat("Ana")) == "gm-only"


def test_a_restored_campaign_remembers_what_was_published(scene):
    scene.do("damage Ana 1", "published", "damage Ana 2")
    restore((other := Scene()).table, export(scene.table, "campaign.json"))
    assert left(turn_post(other.table)) == [37]


def test_a_published_line_that_is_undone_is_withdrawn_and_told_again_if_redone(scene):
    scene.do("damage Ana 1", "published", "undo")
    withdrawn, account = turn_post(scene.table).split("What happened")
    assert ("Withdrawn" in withdrawn, left(withdrawn), left(account)) == (True, [39], [])
    scene.do("published", "redo")
    assert left(turn_post(scene.table)) == [39]


def test_a_correction_tells_only_what_it_changed(scene):
    scene.do("damage Ana 1", "damage Loup 9", "published", "amend -2 damage Ana 2 confirm")
    withdrawn, account = turn_post(scene.table).split("What happened")
    assert (left(withdrawn), left(account)) == ([39], [38])
    assert "Loup" not in withdrawn + account


@pytest.mark.parametrize("game", GAMES)
def test_posts_published_one_after_another_tell_each_entry_once(game):
    scene, player, told = evening(game, 2, lines=0), RandomPlayer(2), []

    def items():
        lines = turn_post(scene.table, "text", gm=True, **since).splitlines()[1:]
        return [line for line in lines if not re.search("Nothing to report|'s go", line)]

    since = {}
    for _ in range(6):
        for _ in range(5):
            line = player.line(scene.table.world)
            if not re.match("undo|redo|annuler|refaire", line):
                scene.table.send(line)
        told += items()
        scene.do("published")
    since = {"since": 1}
    assert told == items()


def test_players_read_the_die_the_damage_and_the_conditions_of_an_npc_but_no_total(scene):
    scene.do(
        "published", "damage Loup 1d8+3 dice=4 post=https://f.example/p7", "inflict Loup poison"
    )
    post = both(scene)
    assert (
        "d8 → 4 (<https://f.example/p7>)\n- Amount: d8 (4) + 3 = 7\n- Loup takes 7 damage." in post
    )
    assert re.search(r"Loup — scratched · Poison", post)
    assert not re.search("26|33", post)


@pytest.mark.parametrize("verb", ["dismiss", "remove"])
def test_the_blow_that_felled_someone_is_told_after_they_have_left(scene, verb):
    scene.do("fight", "damage Loup 33", "fight end", f"{verb} Loup")
    assert "Loup takes 33 damage" in turn_post(scene.table)
    assert "Loup" not in status_post(scene.table) + status_post(scene.table, gm=True)


@pytest.mark.parametrize("between", [(), ("dismiss Loup",), ("remove Loup", "undo")])
def test_removing_someone_hidden_does_not_bring_them_back_into_a_post(scene, between):
    scene.do("damage Loup 5", "set Loup hidden", *between, "remove Loup")
    assert "Loup" not in turn_post(scene.table) + turn_post(scene.table, until=5)
    assert "Loup" not in scene.do("recap players")


def test_a_post_says_whose_go_it_is_and_never_that_of_someone_hidden(scene):
    scene.do("add Ombre hidden", "fight", "initiative Ana,Ombre,Loup scores=9,5,1")
    assert turn_post(scene.table, "text").endswith("It is Ana's go.")
    scene.do("next")
    assert turn_post(scene.table, "text").endswith("It is Ana's go.")
    scene.do("next")
    assert turn_post(scene.table, "text").endswith("It is Loup's go.")


def test_an_attack_reads_in_order_who_attacks_whom_the_dice_and_the_damage(scene):
    scene.do("arm all Sabre force damage=1d8", "published")
    scene.do("attack Loup by=Ana dice=24,5", "attack Ana by=Loup dice=99")
    told = r"Ana attacks Loup.*d100 → 24.*d8 → 5.*Loup takes 5.*Loup attacks Ana.*d100 → 99.*misses"
    assert re.search(told, turn_post(scene.table, "text"), re.DOTALL)


def test_the_gm_s_effects_on_an_npc_are_told_unless_secret(scene):
    scene.do("effect Loup prone turns=2", "effect Loup cursed secret damage=1d4", "next turn")
    for post in (turn_post(scene.table), status_post(scene.table)):
        assert ("prone" in post, "cursed" in post, "d4" in post) == (True, False, False)


HARM = {
    "openrange": ("hit Loup weapon=5 dice=6", "d10 → 6", "Loup takes 11 damage"),
    "scion": ("damage Loup 1d4 lethal dice=3", "d4 → 3", "Loup takes 3 lethal"),
    "sr4": ("hit Loup 5 physical dice=[1 5 2]", "3d6 → [1 5 2] = 1", "Loup takes 4 physical"),
    "pavillon": ("damage Loup 1d4 torso dice=2", "d4 → 2", "Loup takes 2 boxes"),
}


@pytest.mark.parametrize("game", HARM)
def test_every_game_shows_its_dice_and_its_damage_to_an_npc(game):
    line, *told = HARM[game]
    post = turn_post(Scene(f"game {game}", "add Loup npc", line).table, "text")
    assert all(each in post for each in told), post
    assert not re.search(r"\d/\d|−\d", post)


def test_a_table_can_keep_the_rolls_of_npcs_secret():
    scene = Scene("game sr4", "add Ana", "add Loup npc", "npc-rolls secret")
    scene.do("hit Ana 5 physical dice=[6 6 1]", "hit Loup 5 physical dice=[1 5 2]")
    post = turn_post(scene.table, "text")
    assert ("[6 6 1]" in post, "[1 5 2]" in post, "Loup takes 4" in post) == (True, False, True)


def test_the_dice_of_a_hidden_attacker_stay_out_of_a_post():
    scene = Scene("game pavillon", "add Ana", "add Ombre hidden", "published")
    scene.do("hit Ana by=Ombre dice=[9]")
    assert "Nothing to report" in turn_post(scene.table)


@pytest.mark.parametrize("markup", MARKUPS)
def test_a_long_post_is_split_between_entries_within_the_limit(markup):
    scene = Scene("game forum", "add Ana pv=900", *["damage Ana 1d2 dice=1"] * 40)
    parts = write_post(scene.table, markup, what="turn", limit=500).parts
    assert max(map(len, parts)) <= 500
    assert all(each.count("d2") == each.count("takes") == each.count("/900") for each in parts)
    assert re.findall(r"(\d+)/900", "".join(parts)) == [str(pv) for pv in range(899, 859, -1)]
    assert f"(1/{len(parts)})" in parts[0]


def test_a_line_longer_than_a_post_is_cut_between_words(scene):
    scene.do("note Ana " + "[mot] " * 160)
    parts = write_post(scene.table, "markdown", gm=True, limit=500).parts
    assert (max(map(len, parts)) <= 500, "".join(parts).count("mot")) == (True, 160)


@pytest.mark.parametrize("markup", ["bbcode", "markdown"])
@pytest.mark.parametrize("face", ["= 8)", "8-)", ":)", ":P", ";)", ":fire:", "xD", "^^", "<3"])
def test_no_text_becomes_a_smiley(scene, markup, face):
    scene.do(f'note Ana "a {face} b"')
    post = turn_post(scene.table, markup, gm=True).replace("\\", "")
    assert face not in post
    assert face in post.replace("\u200b", "")
    assert "08:00" in post


def test_a_name_or_a_link_opens_no_tag(scene):
    scene.do('add "[b][img]x[/img]<i>@all"', "damage all 40 post=https://f.example/[/url][img]?a=1")
    post = both(scene, "bbcode")
    assert set(re.findall(r"\[/?([\w*]+)", post)) == {"b", "list", "*", "url", "color"}
    assert post.count("[b]") == post.count("[/b]")
    assert "[url=https://f.example/%5B/url%5D%5Bimg%5D?a=1]" in post
    assert not re.search("<i>|@all", post)


@pytest.mark.parametrize(
    "name", ["**a**", "_a_", "[a](b)", "<i>", "`a`", "# a", "1. a", "- a", "a\\"]
)
def test_a_name_stays_text_in_markdown(scene, name):
    scene.do(f'add "{name}"', f'damage "{name}" 1')
    html = MarkdownIt().render(both(scene, "markdown"))
    assert set(re.findall(r"<(\w+)", html)) == {"p", "strong", "ul", "li"}
    assert (html.count("<ul>"), html.count("<strong>")) == (2, 5)
    assert f"<strong>{name.replace('<', '&lt;').replace('>', '&gt;')}</strong>" in html


def test_a_name_copied_from_a_post_is_understood(scene):
    scene.do('add "[b]x"')
    shown = re.search(r"\[b\](\[.b\]x)", status_post(scene.table))[1]
    before = scene["[b]x"].pv
    scene.do(f'damage "{shown}" 1')
    assert scene["[b]x"].pv == before - 1


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_a_status_line_for_each_character(game):
    table = evening(game, 1).table
    for lang in ("fr", "en"):
        assert status_post(table, "bbcode", lang).count("\n[*][b]") == 3
        assert turn_post(table, "bbcode", lang, since=1).count("\n[*]") > 3


# --- Pasted turns

TURN = "dégâts\xa0«\xa0Frère Tuck\xa0» 3\r\n\r\n# riposte\r\ndégâts “d’Artagnan”\u202f2\r\nvoir\r\n"


@pytest.fixture
def forum():
    return Scene("game forum", 'add "Frère Tuck",d\'Artagnan pv=10')


def test_a_pasted_turn_takes_curly_quotes_and_hard_spaces(forum):
    block = play_block(forum.table, TURN)
    assert ([each.number for each in block.played], block.first) == ([1, 4, 5], 3)
    assert (forum["Frère Tuck"].pv, forum["d'Artagnan"].pv) == (7, 8)


def test_one_refused_line_keeps_the_whole_turn_out(forum):
    block = play_block(forum.table, TURN + "dégâts Zed 1")
    assert block.error.startswith("Line 6: ")
    assert (forum["Frère Tuck"].pv, forum.table.store.history.last_number()) == (10, 2)


def test_the_same_turn_twice_in_a_row_warns_until_confirmed(forum):
    play_block(forum.table, TURN)
    forum.do("roll d6")
    assert play_block(forum.table, TURN.replace("\xa0", " ").upper()).repeated
    assert forum["Frère Tuck"].pv == 7
    assert play_block(forum.table, TURN, again=True).ok
    assert forum["Frère Tuck"].pv == 4


def test_a_turn_that_was_undone_or_followed_is_no_repeat(forum):
    play_block(forum.table, TURN)
    forum.do("undo", "undo")
    assert play_block(forum.table, TURN).ok
    forum.do("next turn")
    assert play_block(forum.table, TURN).ok


def test_players_read_of_a_new_weapon_without_its_typed_options(scene):
    scene.do("arm Ana Axe force damage=1d8+2", "arm Loup Fangs force damage=3")
    post = turn_post(scene.table, "text")
    assert "Ana takes in hand: Axe." in post
    assert "=" not in post and "Fangs" not in post


def test_a_post_that_stops_early_still_tells_only_what_a_correction_changed():
    scene = Scene("game forum", "add Ana,Bob", "damage Ana 5", "damage Bob 7", "published")
    scene.do("amend 3 damage Ana 6 confirm", "damage Ana 1")
    text = write_post(scene.table, "text", what="turn", until=7).text
    withdrawn, new = text.split("What happened")
    assert "Ana takes 5" in withdrawn
    assert "Ana takes 6" in new
    assert "Bob" not in text


def test_a_bare_published_marks_the_post_that_was_taken_away():
    campaign = Campaign()
    campaign.paste("game forum\nadd Ana pv=40\ndamage Ana 1")
    campaign.post("turn")
    campaign.send("damage Ana 2")
    campaign.post("status")
    campaign.post("turn", gm=True)
    assert "next post" in campaign.send("published").text
    assert left(campaign.post("turn")) == [37]


def test_what_a_post_left_out_for_someone_hidden_is_told_once_they_are_seen_again(scene):
    scene.do("damage Ana 1", "published", "damage Ana,Loup 2", "sheet Ana hidden", "damage Ana 4")
    assert left(turn_post(scene.table)) == []
    scene.do("published", "damage Loup 1", "published", "sheet Ana hidden=off")
    # Not the blow that was told, nor the one taken while hidden, nor the wolf's again.
    assert left(post := turn_post(scene.table)) == [37] and "Loup" not in post
    scene.do("published")
    assert left(turn_post(scene.table)) == []


def test_what_was_left_out_is_not_withdrawn_and_outlasts_a_correction(scene):
    scene.do("damage Loup 1", "damage Ana 2", "sheet Ana hidden", "published")
    scene.do("amend 5 damage Loup 3 confirm", "sheet Ana hidden=off")
    assert left(turn_post(scene.table)) == [38]


def test_a_post_gives_the_bonus_and_the_factors_of_a_total_but_no_npc_s_armour(scene):
    scene.do("sheet Loup armour=7", "arm Ana Bolt magie damage=1d8+2 electric", "inflict Loup wet")
    scene.do("published", "attack Loup by=Ana dice=1,6")
    post = turn_post(scene.table, "text")
    # Wet doubles electric damage (L97): (6 + 2) × 2 − 7.
    assert "d8 (6) + 2 = 8" in post and "× 2" in post and "takes 9" in post
    assert "less the armour" in post and "7" not in post


def test_the_sum_of_a_roll_that_is_kept_secret_is_not_told(scene):
    scene.do("arm Loup Fangs force damage=1d8+2", "npc-rolls secret", "published")
    scene.do("attack Ana by=Loup dice=1,6")
    assert "+ 2" not in turn_post(scene.table, "text")


def test_a_risk_that_was_escaped_does_not_read_as_a_failure(scene):
    scene.do("arm Ana Axe force damage=3", "inflict Ana deep-wound no-save", "published")
    scene.do("attack Loup by=Ana dice=100,1")
    assert "automatique" not in turn_post(scene.table, "text", "fr")


def test_a_post_tells_the_free_rolls_of_players_in_their_place_and_not_the_gm_s():
    scene = Scene("game forum", "add Ana", "add Orc npc", "roll d6", "roll d8 by=Orc")
    scene.do("damage Ana 1", "roll d20 by=Ana dice=17", "damage Ana 2")
    for post in (turn_post(scene.table), turn_post(scene.table, since=3)):
        assert post.index("takes 1") < post.index("Ana rolls d20 → 17") < post.index("takes 2")
        assert [post.count(die) for die in ("d6", "d8", "d20")] == [0, 0, 1]
