"""The Encounter page, through HTTP."""

import html
import re

import pytest
from site_support import GAMES, GM, text_of

from charpie.table import find_game

# Every blow lands but on a 1, and fells. Only the order of the goes is left to chance.
DUEL = (
    "game srd5",
    "add Ana hp=1 ac=1",
    "add Orc hp=1 ac=1 npc offstage",
    "arm Ana,Orc Axe bonus=50 damage=100",
)


def weigh(site, part="rough", **form):
    form = {"party": "Ana", "foe": "Orc", "part": part} | form
    return site.gm.post(f"{GM}encounter", data=form)


def start(site, **form):
    return site.gm.post(f"{GM}encounter-start", data={"party": "Ana", "foe": "Orc"} | form)


def chance(response, label="The party wins"):
    return int(re.search(rf"{label} [≈<> ]*(\d+)%", text_of(response))[1])


def cast(site):
    return {each.name: each for each in site.campaign().table.world.characters.values()}


def fighters(site):
    world = site.campaign().table.world
    return {world.characters[who].name for who in world.setting.fight.ids}


def panels(response):
    return [html.unescape(each) for each in re.findall('data-panel="([^"]*)"', response.text)]


def test_twins_win_half_and_surprise_all_but_decides_it(site):
    site.play(*DUEL)
    assert chance(weigh(site, "risk")) == pytest.approx(50, abs=2)
    # The first blow lands 19 times in 20, and half of the rest is won too.
    assert chance(weigh(site, "risk", surprised="foes")) == pytest.approx(97.5, abs=1.5)
    assert chance(weigh(site, "risk", surprised="party")) == pytest.approx(2.5, abs=1.5)


def test_foes_who_give_up_at_half_lose_to_the_first_blow(site):
    site.play(*DUEL)
    two = {"count.Orc": 2, "surprised": "foes"}
    assert chance(weigh(site, **two, **{"their-morale": 50})) >= 90
    assert chance(weigh(site, **two)) < 70


def test_asking_adds_nobody_and_copies_are_one_row(site):
    site.play(*DUEL, "add Doc medicine=5")
    reply = weigh(site, healer="Doc", **{"count.Orc": 3})
    assert "Orc ×3 Axe" in text_of(reply) and "With care from Doc. Without it" in text_of(reply)
    assert list(cast(site)) == ["Ana", "Orc", "Doc"] and cast(site)["Orc"].offstage


def test_the_curve_is_over_the_foe_whose_slider_was_moved(site):
    site.play(*DUEL, "add Rat hp=1 ac=1 npc offstage")
    reply = weigh(site, "curve", foe=["Rat", "Orc"], varied="Orc", surprised="foes")
    assert "Orc: how many?" in text_of(reply)
    assert re.findall(r'data-sets="count.Orc" value="(\d+)"', reply.text)[:2] == ["1", "2"]


def test_the_best_plan_is_in_words_and_no_line_is_shown(site):
    site.play(*DUEL, "add Rat hp=1 ac=1 npc offstage")
    reply = weigh(site, "tactics", foe=["Rat", "Orc"], **{"count.Rat": 3})
    assert re.search("best plan.*(Orc first|most dangerous)", text_of(reply))
    assert "=" not in text_of(reply) and "skirmish" not in text_of(reply)


@pytest.mark.parametrize("game", [*GAMES, "hp", "srd5", "d100"])
def test_each_game_is_weighed_and_started_as_one_undo(site, game):
    arm = re.sub(r"^arm \S+", "arm Ana,Orc", find_game(game).combat.examples[0].split(" | ")[0])
    site.play(f"game {game}", "add Ana", "add Orc npc offstage", arm)
    before, choice = cast(site), {"count.Orc": 2, "surprised": "foes"}
    assert "Start the fight" in text_of(site.gm.get(f"{GM}encounter"))
    assert "Orc ×2" in text_of(weigh(site, **choice))
    assert start(site, **choice).headers["charpie-go"] == GM
    assert fighters(site) == {"Ana", "Orc1", "Orc2"} and cast(site)["Orc"] == before["Orc"]
    site.play("undo")
    assert cast(site) == before and not site.campaign().table.world.setting.fight


def test_those_on_stage_fight_first_and_a_lone_foe_comes_in_person(site):
    site.play(*DUEL, "add Orc like=Orc count=2", "kill Orc1", "add Boss npc offstage", "add Cy")
    start(site, foe=["Orc", "Boss"], **{"count.Orc": 3})
    assert fighters(site) == {"Ana", "Orc2", "Orc3", "Orc4", "Boss"}
    assert cast(site)["Orc"].offstage


def test_copies_of_a_hidden_foe_stay_hidden(site):
    site.play(*DUEL, "add Spy npc hidden")
    start(site, foe="Spy", surprised="foes", **{"count.Spy": 2})
    assert fighters(site) == {"Ana", "Spy", "Spy1"}
    assert "Spy" not in site.seat("Ana").get("/c/tale/1/").text


def test_a_second_start_changes_nothing(site):
    site.play(*DUEL)
    start(site, **{"count.Orc": 2})
    assert "already under way" in text_of(start(site, **{"count.Orc": 4}))
    assert len(cast(site)) == 4
    assert "Start the fight" not in text_of(site.gm.get(f"{GM}encounter"))


def test_what_is_missing_comes_with_the_button_that_mends_it(site):
    page = site.play("game srd5").gm.get(f"{GM}encounter")
    assert "no player character" in text_of(page) and "bestiary is empty" in text_of(page)
    assert panels(page) == ["form?verb=add", "form?verb=add&p.npc=on&p.offstage=on"]
    site.play("add Ana", "add Orc npc offstage")
    assert panels(weigh(site)) == ["form?verb=arm&who=Ana", "form?verb=arm&who=Orc"]
    reply = weigh(site.play("arm Ana Axe bonus=5 damage=5"), **{"count.Orc": 2})
    assert "Orc has no weapon" in text_of(reply) and panels(reply) == ["form?verb=arm&who=Orc"]
    assert 'value="Orc" checked' in site.gm.get(GM + panels(reply)[0]).text


@pytest.mark.parametrize(
    ("form", "words"),
    [
        ({"count.Orc": "0"}, "from 1 to 99"),
        ({"count.Orc": "2.5"}, "whole number"),
        ({"foe": "Troll"}, "Troll"),
        ({"party": []}, "at least one character"),
        ({"foe": []}, "at least one foe"),
    ],
)
def test_a_bad_choice_is_explained_and_changes_nothing(site, form, words):
    site.play(*DUEL)
    assert words in text_of(weigh(site, **form)) and words in text_of(start(site, **form))
    assert list(cast(site)) == ["Ana", "Orc"]


def test_names_stay_text(site):
    site.play(*DUEL[:2], 'add "<b>Orc" npc offstage', "arm Ana <i>Axe bonus=5 damage=5")
    for reply in (site.gm.get(f"{GM}encounter"), weigh(site, foe="<b>Orc")):
        assert "&lt;b&gt;Orc" in reply.text and "<b>" not in reply.text and "<i>" not in reply.text


def test_a_first_rough_answer_can_be_read_while_a_question_runs(site, monkeypatch):
    site.play(*DUEL)
    seen = []
    monkeypatch.setattr(site.state, "should_stop_question", seen.append)
    line = "skirmish Ana against=Orc budget=0 samples=400"
    site.gm.post(f"{GM}play", data={"line": line}, headers={"Charpie-Question": "mine"})
    assert re.fullmatch(r"[01]\.\d+ mine Ana against Orc\D+(4|5|6)[05]%.*", seen[-1])


def test_a_defence_and_a_hospital_are_a_tap_each_where_the_game_has_them(site):
    site.play("game openrange", "add Ana health=4,4,4,4 bouger=8", "add Doc mental=8 soigner=8")
    site.play("add Orc npc offstage", "arm Orc Axe talent=6 damage=9")
    page = site.gm.get(f"{GM}encounter").text
    assert 'name="defend"' in page and 'value="hospital"' in page
    assert "Axe, dodge" in text_of(weigh(site, "risk", defend="on"))
    in_the_field = weigh(site, "risk", healer="Doc")
    assert "Conditions of care" in text_of(in_the_field) and "=" not in text_of(in_the_field)
    in_hospital = weigh(site, healer="Doc", **{"p.care": "hospital"})
    assert chance(in_hospital, "dies") < chance(in_the_field, "dies") - 30


def test_the_fight_starts_with_the_surprise_that_was_forecast(site):
    site.play("game scion", "add Ana", "add Orc npc offstage", "arm Orc Axe pool=3 damage=3 lethal")
    start(site, surprised="foes")
    assert site.campaign().table.send("attack Ana by=Orc").refusal.code == "fight-surprised"
