"""A fight from the pages: its list, attacks, weapons, effects and the cast."""

import html
import re

import pytest
from site_support import API, GM, button, text_of, untouched


@pytest.fixture
def deck(site):
    crew = ("add Ana,Doc", "add Garde count=2 npc group=guet")
    return site.play("game pavillon", *crew, "arm Ana Hache damage=3", "arm Ana Sabre damage=2")


def fight(site):
    return site.gm.get(f"{API}/state").json()["fight"]


def form(site, **query):
    return site.gm.get(f"{GM}form", params=query)


def submit(site, fields):
    return site.gm.post(f"{GM}play", data=fields)


def test_initiatives_typed_together_are_one_undo(scion):
    scion.play("add Cy", "fight")
    typed = {"who": ["Ana", "Bob", "Cy"], "was": ["0"] * 3, "rank": ["4", "12", "7"]}
    scion.gm.post(f"{GM}fight", data=typed)
    assert fight(scion)["order"] == ["Bob", "Cy", "Ana"]
    scion.play("undo")
    assert fight(scion)["initiative"] == {}


def test_a_place_is_won_by_one_tap(scion):
    scion.play("add Cy", "fight")
    scion.play(button(scion.gm.get(f"{GM}fight"), "line"))
    assert fight(scion)["order"] == ["Ana", "Cy", "Bob"]


def test_the_pass_is_shown(site):
    site.play("game sr4", "add Ana passes=2", "fight", "next")
    assert "Turn 1 · pass 2" in text_of(site.gm.get(GM))


def test_next_asks_first_only_when_it_would_kill(scion):
    scion.play("add Cy", "damage Bob 7 lethal", "set Bob minutes=1", "wait 59s", "fight")
    assert "data-confirm" not in scion.gm.get(GM).text
    scion.play("next")
    assert re.search('data-confirm="[^"]*Bob will die', scion.gm.get(GM).text)


def test_an_attack_starts_from_whoever_has_the_go_with_the_weapon_in_hand(deck):
    deck.play("fight", "damage Garde1 5 torso")
    panel = form(deck, verb="attack")
    assert re.findall('name="who" value="(.*?)"', panel.text) == ["Garde2", "Doc", "Garde1"]
    submit(deck, untouched(panel) | {"who": "Garde2"})
    assert deck.last_line == "attack Garde2 by=Ana with=Sabre"


def test_an_attack_can_hand_on_the_go_unless_it_waits_for_dice(deck):
    deck.play("fight")
    attack = {"verb": "attack", "who": "Garde1", "p.by": "Ana", "then-next": ""}
    submit(deck, attack)
    assert fight(deck)["current"] == "Doc"
    deck.play("dice manual")
    submit(deck, attack | {"p.by": "Doc"})
    assert fight(deck)["current"] == "Doc" and deck.send("todo").json()["pending"]


def test_one_undo_takes_back_an_attack_with_the_go_that_it_handed_on(deck):
    before = deck.play("fight").send("todo").json()
    submit(deck, {"verb": "attack", "who": "Garde1", "p.by": "Ana", "then-next": ""})
    after, undone = deck.send("todo").json(), deck.send("undo").json()
    redone = deck.send("redo").json()
    for key in ("characters", "fight"):
        assert (undone[key], redone[key]) == (before[key], after[key])
    assert "attack Garde1" in undone["text"]


def test_a_weapon_is_changed_from_a_form_that_holds_its_figures(deck):
    filled = untouched(form(deck, verb="arm", who="Ana", **{"p.weapon": "Hache"}))
    submit(deck, filled | {"p.reach": "2"})
    assert deck.last_line == "arm Ana Hache damage=3 reach=2"


def test_an_effect_of_several_words_is_given_by_form_and_listed_to_be_ended(deck):
    effect = {"verb": "effect", "who": "Ana", "p.label": "à terre"}
    submit(deck, effect | {"p.turns": "2", "p.modifier": "-2"})
    assert "à terre End it" in text_of(deck.gm.get(f"{GM}character?who=Ana"))
    submit(deck, effect | {"p.end": "on"})
    assert not deck["Ana"]["effects"]


def test_reinforcements_number_on_in_the_same_group(deck):
    sheet = deck.gm.get(f"{GM}character?who=Garde2").text
    address = html.unescape(re.search(r'data-panel="(form\?verb=add[^"]*)"', sheet)[1])
    submit(deck, untouched(deck.gm.get(GM + address)) | {"p.like": "Garde2"})
    assert deck["Garde3"]["groups"] == ["guet"]


def test_groups_are_changed_and_cleared_from_the_form(deck):
    for typed, groups in (("guet, nuit", ["guet", "nuit"]), ("", [])):
        submit(deck, untouched(form(deck, verb="set", who="Garde1")) | {"p.group": typed})
        assert deck["Garde1"]["groups"] == groups


def test_ending_a_fight_offers_to_send_the_beaten_offstage(deck):
    deck.play("fight", "kill Garde1")
    submit(deck, {"line": button(submit(deck, {"line": "fight end"}), "line")})
    table = deck.gm.get(GM)
    assert "Offstage (1)" in table.text and table.text.count("<article") == 3
    assert "Garde1" not in form(deck, verb="damage").text
    assert "Garde1" in form(deck, verb="recall").text


def test_a_circumstance_of_rest_can_be_for_some_only(site):
    site.play("game forum", "add Ana,Bob")
    rest = {"verb": "rest", "who": ["Ana", "Bob"], "p.duration": "2h", "p.watch": "on"}
    submit(site, rest | {"for.watch": "Bob"})
    assert site.last_line == "rest Ana,Bob 2h watch=Bob"


def test_a_player_is_told_when_their_go_comes(deck):
    seat = deck.play("fight").seat("Doc")
    assert "Your go" not in seat.get("/c/tale/1/").text
    deck.play("next")
    assert "Your go: Doc" in seat.get("/c/tale/1/").text


def test_someone_without_an_initiative_has_an_empty_box_in_which_0_counts(scion):
    scion.play("fight", "initiative Ana 4")
    assert re.findall('name="rank" value="(.*?)"', scion.gm.get(f"{GM}fight").text) == ["4", ""]
    scion.gm.post(f"{GM}fight", data={"who": "Bob", "was": "", "rank": "0"})
    assert fight(scion)["initiative"] == {"Ana": 4, "Bob": 0}


def test_a_shot_is_sent_by_a_tap_on_its_range_band_and_a_blow_has_no_such_pad(deck):
    deck.play("arm Ana Mousquet damage=3 range=20m")
    panel = form(deck, verb="attack", **{"p.by": "Ana"})
    pad = re.findall('<button name="p.distance" value="(.*?)"', panel.text)
    assert pad == ["3m", "20m", "40m", "60m", "80m", "100m"]
    submit(deck, untouched(panel) | {"who": "Garde1", "p.distance": pad[2]})
    assert deck.last_line == "attack Garde1 by=Ana with=Mousquet distance=40m"
    blow = form(deck, verb="attack", **{"p.by": "Ana", "p.with_": "Sabre"})
    assert '<button name="p.distance"' not in blow.text
