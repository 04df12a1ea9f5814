"""The manual in the program: its tab, its search, and the links that lead to it."""

import html
import re

import pytest
from site_support import GAMES, GM, text_of
from support import Scene

from charpie import manual
from charpie.manual.search import TOPICS
from charpie.table import find_game

FRENCH = {"Accept-Language": "fr"}


@pytest.mark.parametrize("topic", TOPICS)
def test_a_topic_is_a_section_of_the_manual(topic):
    page, _, anchor = topic.partition("#")
    assert manual.find(page, anchor, "en").anchor == anchor


@pytest.mark.parametrize("game", GAMES)
def test_each_of_a_game_s_actions_is_explained_on_its_page(game):
    for action in find_game(game).actions:
        section = manual.on_verb(action.name, "en", game)
        assert section.page == f"games/{game}" and f"`{action.name}" in section.title + section.text


def test_the_game_in_play_comes_before_the_others():
    for game in ("pavillon", "openrange"):
        assert manual.search("sequela", "en", game)[0].page == f"games/{game}"


def test_help_on_a_mistyped_verb_suggests_it():
    reply = Scene("game scion", lang="fr").json("aide atendre")
    assert "attendre" in reply["error"]["message"]


def test_the_first_page_leads_to_the_manual_which_credits_each_game(site):
    assert 'href="help"' in site.gm.get("/").text
    told = text_of(site.gm.get("/help", headers=FRENCH))
    assert all(name in told for name in ("Axelle Bouet", "Mash", "Black Book", "Neoscion"))


def test_a_search_stays_text_and_a_page_is_only_one_of_the_manual_s(scion):
    assert "<i>" not in scion.gm.get(f"{GM}help", params={"q": "<i>zzz</i>"}).text
    assert "<article" not in scion.gm.get(f"{GM}help", params={"page": "../README"}).text


def test_a_form_and_a_refusal_link_to_their_section(scion):
    refused = scion.gm.post(f"{GM}play", data={"line": "initiative"})
    for reply in (scion.gm.get(f"{GM}form?verb=initiative"), refused):
        address = html.unescape(re.search(r'href="(help\?.*?)"', reply.text)[1])
        assert re.search("autofocus>The order of initiative<", scion.gm.get(GM + address).text)
