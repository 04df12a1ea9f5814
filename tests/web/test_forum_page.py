"""Pasting, posts and recaps, from the pages."""

import re

import pytest
from site_support import GM, button, text_of


def paste(site, text):
    """Preview it, then confirm; the preview is returned."""
    preview = site.gm.post(f"{GM}paste", data={"lines": text})
    site.gm.post(f"{GM}paste", data={"lines": text, "revision": button(preview, "revision")})
    return preview


def post(site, **fields):
    return site.gm.post(f"{GM}posts", data={"markup": "bbcode", **fields})


def test_a_post_is_played_only_once_its_preview_is_confirmed(scion):
    text = "Ana trips.\r\n!damage Ana 1 lethal"
    scion.gm.post(f"{GM}paste", data={"lines": text})
    assert scion["Ana"]["lethal"] == 0
    paste(scion, text)
    assert scion["Ana"]["lethal"] == 1


def test_a_turn_pasted_twice_warns_and_can_be_confirmed(scion):
    turn = "damage Ana 1 lethal\r\ndamage Bob 2 lethal"
    assert "second time" not in paste(scion, turn).text
    assert "second time" in paste(scion, turn).text and scion["Bob"]["lethal"] == 4


@pytest.mark.parametrize("last", ["damage Zoe 1 lethal", "odds wait 1d"])
def test_a_pasted_turn_with_a_bad_line_cannot_be_confirmed(scion, last):
    preview = scion.gm.post(f"{GM}paste", data={"lines": f"damage Ana 1 lethal\n{last}"})
    assert "revision" not in preview.text and scion["Ana"]["lethal"] == 0


def test_posts_are_the_players_view_unless_asked(scion):
    scion.play("add Spy hidden")
    assert "Spy" not in post(scion).text and "Spy" in post(scion, gm="on").text


def test_what_is_marked_as_published_is_told_again_only_if_its_range_is_asked_for(scion):
    scion.play("damage Ana 1 lethal")
    scion.gm.post(f"{GM}play", data={"line": button(post(scion), "line", 0)})
    assert "Ana" not in post(scion, what="turn").text
    assert "Ana" in post(scion, what="turn", since=3).text


def test_a_long_post_has_a_box_for_each_part(scion):
    scion.play(*["damage Ana 1 lethal", "heal Ana 1"] * 12)
    assert "Post 2 of" in text_of(post(scion, limit=500))


def test_a_recap_tells_its_session_without_secrets_unless_asked(scion):
    scion.gm.post(f"{GM}play", data={"verb": "session", "p.title": "The storm"})
    scion.play("add Spy hidden", "damage Spy,Ana 1 lethal")
    told = scion.gm.post(f"{GM}recap", data={"markup": "text"}).text
    assert "The storm" in told and "Ana" in told and "Spy" not in told
    assert "Spy" in scion.gm.post(f"{GM}recap", data={"markup": "text", "gm": "on"}).text


def test_what_is_played_after_a_post_was_copied_is_not_marked_with_it(scion):
    scion.play("damage Ana 1 lethal")
    last = re.search(r'data-post="(\d+)"', post(scion).text)[1]
    scion.gm.post(f"{GM}copied", data={"last": last})
    scion.play("damage Bob 1 lethal")
    scion.gm.post(f"{GM}play", data={"line": button(post(scion), "line", 0)})
    told = post(scion, what="turn").text
    assert "Bob" in told and "Ana" not in told
