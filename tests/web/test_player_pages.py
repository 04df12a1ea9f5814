"""Players who play from their phones, and the GM who answers them."""

import re

import pytest
from site_support import API, GM, text_of, untouched

SEAT = "/c/tale/1/"
ATTACK = {"verb": "attack", "who": "Orc", "p.by": "Ana"}


@pytest.fixture
def ana(site):
    site.play("game scion", "add Ana,Bob", "add Orc npc", "arm Ana Axe pool=6 damage=4 lethal")
    return site.seat("Ana")


def trust(site):
    site.gm.post(f"{GM}seats", data={"seat": 1, "who": "Ana", "trusted": "on"})


def answer_button(site, word):
    return re.search(f'name="line" value="({word} [0-9]+)"', site.gm.get(GM).text)[1]


def test_a_players_attack_waits_for_the_gm_who_accepts_it_in_a_tap(site, ana):
    assert "Propose to the GM" in ana.get(f"{SEAT}form?verb=attack").text
    ana.post(f"{SEAT}play", data=ATTACK)
    assert "Waiting for the GM" in ana.get(SEAT).text
    site.gm.post(f"{GM}play", data={"line": answer_button(site, "accept")})
    assert "Waiting for the GM" not in ana.get(SEAT).text
    assert site.last_line == "attack Orc by=Ana"


def test_a_declined_proposal_changes_nothing_and_its_player_is_told(site, ana):
    site.play("damage Ana 2 lethal")
    ana.post(f"{SEAT}play", data={"verb": "heal", "who": "Ana", "p.levels": "1000"})
    site.gm.post(f"{GM}play", data={"line": answer_button(site, "decline")})
    assert site["Ana"]["lethal"] == 2 and "declines" in ana.get(SEAT).text


def test_the_gm_edits_a_proposal_in_its_own_form(site, ana):
    ana.post(f"{SEAT}play", data=ATTACK | {"p.modifier": "5"})
    form = untouched(site.gm.get(f"{GM}form?proposal=1"))
    assert (form["who"], form["p.modifier"]) == ("Orc", "5")
    site.gm.post(f"{GM}play", data=form | {"p.modifier": "1"})
    assert site.last_line == "attack Orc by=Ana with=Axe modifier=1"
    assert site.gm.get(f"{GM}form?proposal=1").status_code == 422


def test_a_trusted_player_attacks_at_once_and_sees_their_dice(site, ana):
    trust(site)
    assert "must agree" not in ana.post(f"{SEAT}preview", data=ATTACK).text
    reply = text_of(ana.post(f"{SEAT}play", data=ATTACK))
    assert site.last_line == "attack Orc by=Ana" and "6d10" in reply and "Orc" in reply


def test_a_trusted_player_gives_their_initiative_but_only_proposes_to_heal(site, ana):
    trust(site)
    site.play("damage Ana 2 lethal", "fight")
    ana.post(f"{SEAT}play", data={"verb": "initiative", "who": "Ana"})
    ana.post(f"{SEAT}play", data={"verb": "heal", "who": "Ana", "p.levels": "2"})
    assert "Ana" in site.gm.get(f"{API}/state").json()["fight"]["initiative"]
    assert site["Ana"]["lethal"] == 2 and answer_button(site, "accept")


def test_a_player_is_offered_others_to_treat_but_only_their_own_to_do_it(ana):
    form = ana.get(f"{SEAT}form?verb=stabilise").text
    assert re.findall('name="who" value="(.*?)"', form) == ["Ana", "Bob", "Orc"]
    assert re.findall('name="p.by" value="(.*?)"', form) == ["Ana"]


def test_a_shared_screen_has_no_button_that_plays(site):
    site.play("game scion", "add Ana", "fight")
    assert "data-panel" not in site.seat().get(SEAT).text


def test_a_proposal_is_told_in_words_to_the_gm_and_to_its_player(site, ana):
    ana.post(f"{SEAT}play", data=ATTACK | {"p.with_": "Axe", "p.modifier": "-2"})
    for page in (site.gm.get(GM), ana.get(SEAT)):
        assert "Ana · Attack Orc · Weapon: Axe · Modifier: -2" in text_of(page)
        assert "Ana proposes: Attack Orc · Weapon: Axe" in text_of(page)


def test_a_trusted_player_is_warned_that_a_modifier_goes_to_the_gm(site, ana):
    trust(site)
    form = ATTACK | {"p.modifier": "2"}
    assert "must agree" in ana.post(f"{SEAT}preview", data=form).text
    assert "must agree" not in site.gm.post(f"{GM}preview", data=form).text
    ana.post(f"{SEAT}play", data=form)
    assert answer_button(site, "accept")


def test_the_players_tab_names_the_character_that_a_seat_has_lost(site, ana):
    site.play("remove Ana")
    assert "This seat has lost Ana" in text_of(site.gm.get(f"{GM}seats"))
