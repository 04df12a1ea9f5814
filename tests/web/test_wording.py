"""The pages tell a line in words, to those who have never typed one."""

import re
from importlib.resources import files

import pytest
from site_support import GAMES, GM, text_of

from charpie.engine.text.catalog import catalog

INSTEAD = files("charpie.web") / "locale/en/instead.ftl"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("damage Ana,Bob 2 lethal", "Damage Ana, Bob · Levels: 2 · Lethal"),
        ("set Bob hidden=off", "Bob · Hidden from players: off"),
        ("next", "Next"),
    ],
)
def test_the_undo_button_and_its_reply_name_the_line_in_words(site, line, words):
    site.play("game scion", "add Ana", "add Bob hidden", "fight", line)
    assert f"{words}</small>" in site.gm.get(GM).text
    assert text_of(site.gm.post(f"{GM}play", data={"line": "undo"})).endswith(words)


@pytest.mark.parametrize("verb", ["attack", "test"])
def test_a_forms_preview_has_no_typed_line(site, verb):
    site.play("game forum", "add Ana,Bob", "arm Ana Axe force damage=4")
    form = {"verb": verb, "who": "Bob", "p.by": "Ana", "p.modifier": "5", "p.value": "40"}
    preview = text_of(site.gm.post(f"{GM}preview", data=form))
    assert "Modifier: 5" in preview and "%" in preview and "modifier=5" not in preview


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("amend 3 damage Ana 1 lethal confirm", "Correction: Damage Ana · Levels: 1 · Lethal"),
        ("amend 3 strike confirm", "Line struck out"),
        ("rule tens-double=off", "Tens count double: off"),
    ],
)
def test_undo_names_a_correction_or_a_ruling_in_words(site, line, words):
    site.play("game scion", "add Ana", "damage Ana 2 lethal", line)
    assert f"{words}</small>" in site.gm.get(GM).text


def test_next_while_a_roll_is_awaited_says_what_to_press(site):
    site.play("game openrange", "add Ana,Bob", "fight", "dice manual", "hit Ana weapon=2")
    said = text_of(site.gm.post(f"{GM}play", data={"line": "next"}))
    assert "Hit Ana · Weapon" in said and not re.search("=|answer N|auto", said)


@pytest.mark.parametrize("game", GAMES)
def test_no_ruling_is_shown_as_it_would_be_typed(site, game):
    assert not re.search(r"{\w+=", text_of(site.play(f"game {game}").gm.get(f"{GM}rules")))


def test_a_change_within_a_table_is_told_alone(site):
    site.play("game sr4")
    said = text_of(site.gm.post(f"{GM}play", data={"line": "rule fighting-scores.reaction=4"}))
    assert said.endswith("› reaction: now 4, instead of 3.") and "intuition" not in said


def test_every_twin_stands_for_a_message():
    say = catalog("en")
    twins = re.findall(r"^page-([\w-]+) =", INSTEAD.read_text("utf-8"), re.MULTILINE)
    assert twins and not [id for id in twins if not say.has(id)]
