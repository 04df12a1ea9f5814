"""Dice that are being typed in their boxes while others play."""

import re

import pytest
from site_support import API, GM, text_of

from charpie.table import Table
from charpie.views import Viewer

HIT = "hit Spy,Ana weapon=0"


@pytest.fixture
def ana(site):
    site.play("game openrange", "add Ana", "add Spy hidden", "dice manual", HIT)
    return site.seat("Ana")


def asked(page):
    return re.search('name="asked" value="(.*?)"', page.text)[1]


def type_die(site, text):
    site.gm.post(f"{GM}typing", data={"asked": asked(site.gm.get(GM)), "answer": text})


def answer(ana):
    return ana.post("/c/tale/1/answers", data={"asked": asked(ana.get("/c/tale/1/")), "answer": 2})


def spy_threw(site):
    return re.search(r"Spy's roll — [^:]*: d10 → 4 \(real dice", text_of(site.gm.get(GM)))


def test_the_last_text_typed_is_played_before_the_players_answer(site, ana):
    type_die(site, "1")
    type_die(site, "10")
    assert "Spy" not in answer(ana).text
    assert (site["Spy"]["damage"], site["Ana"]["damage"]) == (10, 2)


def test_so_it_is_before_an_answer_through_the_api(site, ana):
    type_die(site, "4")
    assert site.send("answer 2", ana).json()["ok"]
    assert spy_threw(site)


def test_a_die_typed_for_a_cancelled_line_is_not_taken_for_the_next(site, ana):
    type_die(site, "4")
    site.play("cancel", HIT)
    answer(ana)
    assert not spy_threw(site)


@pytest.mark.parametrize("mistyped", ["11", "x"])
def test_a_mistyped_die_is_awaited_and_does_not_show(site, ana, mistyped):
    type_die(site, mistyped)
    assert "Spy" not in answer(ana).text and site["Spy"]["damage"] == 0
    site.play("answer 4")
    assert spy_threw(site) and site["Ana"]["damage"] == 2


def test_the_1_of_a_10_is_not_taken_for_the_die(site, ana):
    box = asked(site.gm.get(GM))
    site.gm.post(f"{GM}typing", data={"asked": box, "answer": "1", "unfinished": box})
    answer(ana)
    site.gm.post(f"{GM}answers", data={"asked": box, "answer": "10"})
    assert site["Spy"]["damage"] == 10


def test_it_counts_when_the_answer_comes_through_another_process(site, ana):
    type_die(site, "4")
    bot = Table(site.folder / "tale.charpie")
    assert bot.send("answer 2", Viewer("seat 1", characters=frozenset([1]))).ok
    bot.close()
    assert spy_threw(site)


def boxes(page):
    return re.findall('name="asked" value="(.*?)"', page.text)


def test_a_trusted_player_s_line_takes_nobody_s_boxes_away(site):
    site.play("game openrange", "add Ana,Bob", "add Spy hidden", "dice manual", HIT)
    ana = site.seat("Ana")
    token = site.gm.post(f"{API}/seats", json={"characters": ["Bob"], "trusted": True})
    bob = site.client(token.json()["token"])
    before = boxes(site.gm.get(GM)), boxes(ana.get("/c/tale/1/"))
    type_die(site, "4")
    assert site.send("roll 2d6", bob).json()["pending"][0]["who"] == "Bob"
    assert (boxes(site.gm.get(GM)), boxes(ana.get("/c/tale/1/"))) == before
    answer(ana)
    assert spy_threw(site)
    assert "Bob rolls 2d6 → 7" in site.send("answer 7", bob).json()["text"]


def test_a_player_s_die_does_not_go_to_her_next_roll_in_the_same_words(site):
    site.play("game sr4", "add Ana", "damage Ana 8 stun", "dice manual", "test Ana body")
    ana = site.seat("Ana")
    box = asked(ana.get("/c/tale/1/"))
    site.play("answer 0", "test Ana body")
    ana.post("/c/tale/1/answers", data={"asked": box, "answer": 1})
    assert site.send("show").json()["pending"]


@pytest.mark.parametrize(("orc", "seated"), [("add Orc npc", False), ("add Orc", True)])
def test_the_gm_s_roll_for_me_leaves_the_players_their_dice(site, orc, seated):
    site.play("game openrange", "add Ana", orc, "dice manual", "hit all weapon=0")
    if seated:
        site.seat("Ana")
    site.gm.post(f"{GM}answers", data={"auto": ""})
    assert [each["who"] for each in site.send("show").json()["pending"]] == ["Ana"]
    site.gm.post(f"{GM}answers", data={"auto": "players"})
    assert site["Ana"]["damage"] and site["Orc"]["damage"]


@pytest.mark.parametrize(
    ("dice", "typed", "value"),
    [
        # Under F5 a 1 is two successes, and 2 to 5 are one.
        *(("1F5", "2", 1), ("1F5", "1", 2), ("1F5", "9", 0), ("1F5", "0 !", 0)),
        *(("3F5", "2", 2), ("3F5", "1 2 9", 3), ("3F5", "0!", 0), ("d6", "2", 2)),
        *(("2d20kh1", "5 7", 7), ("4dF", "+ - 0 +", 1), ("4dF", "-1 -1 0 1", -1)),
    ],
)
def test_a_box_takes_what_its_hint_invites(site, dice, typed, value):
    site.play("game pavillon", "dice manual", f"roll {dice}")
    form = {"asked": asked(site.gm.get(GM)), "answer": typed}
    assert text_of(site.gm.post(f"{GM}answers", data=form)).endswith(f"→ {value}".replace("-", "−"))
