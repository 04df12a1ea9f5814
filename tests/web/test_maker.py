"""The form that makes a game. `make check-answers` tries every combination, not a sample."""

import html
import os
import random
import re
import tomllib
from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb

import pytest
from site_support import GM, text_of, untouched

from charpie.engine.text.catalog import catalog
from charpie.table import Table, all_games, find_game
from charpie.table.files import Described, File, import_files
from charpie.web.maker import drafts
from charpie.web.maker.questions import QUESTIONS, describe_answers, usual_answers

SAY = catalog("en")
TICK = ("", "on")
WAYS = {question.name: question.answers for question in QUESTIONS if question.answers}
WAYS |= dict.fromkeys(("rest", "aid", "potions"), TICK)
COMBINATIONS = [dict(zip(WAYS, each, strict=True)) for each in product(*WAYS.values())]
# Every answer to the first four questions, each time with one of the eight ways to heal.
CALCULATED = [random.Random(n).choice(COMBINATIONS[n : n + 8]) for n in range(0, 1_536, 8)]
if not os.environ.get("CHARPIE_EVERY_ANSWER"):
    COMBINATIONS = random.Random(1).sample(COMBINATIONS, 20)
    CALCULATED = random.Random(1).sample(CALCULATED, 12)
# None is the form's usual one, so that an answer that is ignored shows.
NUMBERS = {
    **{"points": 7, "boxes": 7, "boxes_a_penalty": 2, "level_size": 2},
    **{"damage.points": "1d6+1", "damage.boxes": "1d6+1", "armour_points": 3, "armour_dice": "1d3"},
    **{"dice.over": "2d6", "bonus": 1, "defence": 8, "dice.under": "1d20", "skill": 12},
    **{"pool": 4, "sides": 10, "success_from": 8, "needed": 2},
    **{"soak_pool": 3, "soak_sides": 4, "soak_from": 4},
    **{"save_dice": "1d6", "save_from": 5, "successes": 2, "failures": 2, "delay": "3"},
    **{"medicine.over": 3, "care_difficulty": 9, "medicine.under": 7, "medicine.pool": 2},
    **{"rest_heals.points": "2", "rest_heals.boxes": "2", "rest_every": 3, "rest_unit": "days"},
    **{"aid_heals.points": "3", "aid_heals.boxes": "3"},
    **{"potion_heals.points": "4", "potion_heals.boxes": "4"},
}
EVIL = "<b>\"x\" '{ $a }' {{ 7 * 7 }} \\ # ] é"


def answers(**given):
    return usual_answers(SAY) | {"pane": "questions"} | {k: str(v) for k, v in given.items()}


def playing(text, *lines):
    table = Table(lang="en", seed=0)
    assert import_files(table, [File("game.toml", text.encode())]).ok
    for line in lines:
        said(table, line)
    return table


def said(table, line):
    reply = table.send(line).json()
    assert reply["ok"], (line, reply["text"])
    return reply


def die(sides):
    return {face: Fraction(1, sides) for face in range(1, sides + 1)}


def hits(dice, chance):
    return {n: comb(dice, n) * chance**n * (1 - chance) ** (dice - n) for n in range(dice + 1)}


def margins(roll, score, difficulty):
    """The chance of each way to succeed, by what it adds to the damage."""
    if roll == "over":
        pairs = product(range(1, 7), repeat=2)
        return {0: Fraction(sum(a + b + score >= difficulty for a, b in pairs), 36)}
    if roll == "pool":
        found = hits(score, Fraction(3, 10)).items()
        return {n - difficulty: chance for n, chance in found if n >= difficulty}
    return {0: Fraction(score, 20) if roll == "under" else 1}


def wounds_dealt(roll, armour, penalty):
    score = {"over": 1, "under": 12, "pool": 4, "none": 0}[roll] + penalty
    stopped = {"none": {0: 1}, "fixed": {3: 1}, "rolled": die(3), "soak": hits(3, Fraction(1, 4))}
    ways, dealt = margins(roll, score, 2 if roll == "pool" else 8), Counter()
    for (extra, p), (face, q), (less, r) in product(
        ways.items(), die(6).items(), stopped[armour].items()
    ):
        blow = face + 1 + extra - less + (penalty if roll == "none" else 0)
        dealt[min(max(blow, 0), 7)] += p * q * r
    dealt[0] += 1 - sum(ways.values())
    return {wounds: float(chance) for wounds, chance in dealt.items() if chance}


@pytest.mark.parametrize("way", COMBINATIONS, ids=lambda way: "-".join(way.values()))
def test_any_answers_give_a_game_that_imports_and_plays(way):
    text = describe_answers(answers(**way))
    table = playing(text, "add Ana,Bob", "arm Bob Sword", "fight", "attack Ana by=Bob", "next")
    status = said(table, "damage Ana 12")["characters"]["Ana"]["status"]
    assert status == {"down": "down", "dead": "dead"}.get(way["zero"], "dying")


@pytest.mark.parametrize("way", CALCULATED, ids=lambda way: "-".join(way.values()))
def test_a_games_odds_are_those_of_its_answers(way):
    health, roll, armour, zero, rest, aid, potions = way.values()
    draft = drafts.sent(answers(**NUMBERS, **way), SAY)
    assert not draft.fault and drafts.opened(draft.text, SAY).pane == "questions"
    table = playing(draft.text, "add Ana,Bob,Cy", "arm Bob Sword", "damage Bob 3")
    track = {"points": "hp", "boxes": "boxes", "levels": "wounds"}[health]

    def wounds_of(who, line):
        odds = said(table, f"odds {line}")["odds"]
        assert odds["exact"]
        found = odds["characters"][who][track].items()
        return {(7 - int(n) if health == "points" else int(n)): chance for n, chance in found}

    # Three wounds are one pair of boxes, or the second level.
    penalty = 0 if health == "points" else -1
    assert wounds_of("Ana", "attack Ana by=Bob") == pytest.approx(
        wounds_dealt(roll, armour, penalty)
    )
    assert wounds_of("Bob", "rest Bob 3d") == {1 if rest else 3: 1}
    medicine = {"over": (3, 9), "under": (7, 0), "pool": (2, 1), "none": (0, 0)}[roll]
    treated = float(sum(margins(roll, *medicine).values()))
    assert table.send("odds treat Bob by=Cy").ok == bool(aid)
    assert not aid or wounds_of("Bob", "treat Bob by=Cy")[0] == pytest.approx(treated)

    status = said(table, "damage Ana 7")["characters"]["Ana"]["status"]
    assert status == (zero if zero in ("down", "dead") else "dying")
    if zero != "dead":
        # Two saves of one in three, before two failures: 1/9 + 2 × (1/9 × 2/3).
        survival = {"down": 1, "saves": 7 / 27, "delay": 0}[zero]
        alone = said(table, "prognosis Ana by=Cy")["prognosis"]["unaided"]
        assert alone["survival"] == pytest.approx(survival)
        assert table.send("odds potion Ana by=Cy").ok == bool(potions)
        assert not potions or wounds_of("Ana", "potion Ana by=Cy") == {3: 1}
    if status == "dying":
        odds = said(table, "odds stabilise Ana by=Cy")["odds"]["characters"]["Ana"]
        assert odds["status"]["down"] == pytest.approx(treated)
    assert said(table, "skirmish Bob vs=Cy samples=100 budget=0")["skirmish"]


@pytest.mark.parametrize("zero", ["down", "saves", "delay"])
def test_npcs_may_die_at_zero_and_a_blow_never_lengthens_an_agony(zero):
    text = drafts.sent(answers(zero=zero, npcs_die="on", delay=3, failures=2), SAY).text
    table = playing(text, "add Ana", "add Rat npc")
    assert said(table, "damage Ana,Rat 12")["characters"]["Rat"]["status"] == "dead"
    lines = {"down": "damage Ana 9", "saves": "damage Ana 1 then damage Ana 1"}
    line = lines.get(zero, "wait 12s then damage Ana 1 then wait 6s")
    after = said(table, f"odds {line}")["odds"]["characters"]["Ana"]["status"]
    assert after == {"down" if zero == "down" else "dead": 1}


def test_the_test_character_shows_the_odds(site):
    shown = text_of(site.gm.post("/try", data=answers(zero="saves", **{"damage.points": "6"})))
    # d20 + 2 reaches 10 on 13 faces, and two hits fell her: 2 / 0.65 attacks.
    assert "65% chance to hit 3.1 attacks" in shown and "Hit points 6 / 12" in shown
    # Three saves of 11 in 20 out of five.
    survival = sum(chance for n, chance in hits(5, 0.55).items() if n >= 3)
    assert f"After 12 damage: dying Survives {survival:.1%}" in shown


def test_a_rolled_delay_is_followed_for_each_of_its_results(site):
    form = answers(zero="delay", delay="1d3", aid="", roll="under")
    # Bob has one even chance in each of one, two or three turns.
    survival = sum(1 - 0.5**turns for turns in (1, 2, 3)) / 3
    assert f"dying Survives 0% {survival:.1%}" in text_of(site.gm.post("/try", data=form))


@pytest.mark.parametrize(
    "rules",
    [
        "",
        '[conditions]\ndead = { while = "hp", status = "dead" }\n[attack]\nsteps = { damage = 1 }',
        '[attack]\nneeds = "wounded"\nsteps = { damage = 1 }\n[weapon]\nreach = { min = 9 }',
        '[damage]\nsteps = [{ lose = { hp = "1d6" } }, { if = "1d6 > hp", die = true }]',
    ],
)
def test_an_odd_game_still_has_its_test_character(site, rules):
    text = f'title = "Odd"\n[tracks]\nhp = 5\n{rules}'
    reply = site.gm.post("/try", data={"pane": "file", "text": text})
    assert reply.status_code == 200 and "Your test character Ana" in text_of(reply)


def test_her_text_stays_text(site):
    form = answers(title=EVIL, health="levels", **{"level.2": EVIL})
    text = drafts.sent(form, SAY).text
    file = tomllib.loads(text)
    assert file["title"] == file["conditions"]["level2"]["name"] == EVIL
    address = site.gm.post("/make", data=form).headers["charpie-go"]
    for line in ("add Ana", "damage Ana 3"):
        done = site.gm.post(f"{address}play", data={"line": line})
    pages = [site.gm.post("/try", data=form | {"show": pane}) for pane in ("form", "file")]
    for page in (done, *pages, *[site.gm.get(address + tab) for tab in ("", "rules", "game")]):
        assert '<b>"' not in page.text and "<b>&" not in page.text
        assert EVIL in html.unescape(page.text).replace("\u00a0", " ")


@pytest.mark.parametrize(
    ("given", "field", "cause"),
    [
        ({"points": "0"}, "points", "from 1 to 1000"),
        ({"points": "²"}, "points", "whole number"),
        ({"damage.points": '1d8"\nx = "'}, "damage.points", "1d8"),
        ({"roll": "pool", "sides": 4}, "success_from", "from 1 to 4"),
        ({"health": "levels", "level.1": ""}, "level.1", "Name this level"),
        ({"health": "runes"}, "health", "Choose"),
        ({"title": "x" * 81}, "title", "80 characters"),
        ({"title": "a\x7fb"}, "", "U+007F"),
    ],
)
def test_a_wrong_answer_is_named_and_begins_nothing(site, given, field, cause):
    reply = site.gm.post("/try", data=answers(**given))
    assert f'data-field="{field}"' in reply.text and cause in text_of(reply)
    assert cause in text_of(site.gm.post("/make", data=answers(**given)))
    assert not list(site.folder.iterdir())


def test_a_wrong_file_gets_its_line_and_is_given_back_as_typed(site):
    text = '\n\ntitle = "</textarea>"\npenalty = "-wunds"\n[tracks]\nwounds = 5\n'
    reply = site.gm.post("/try", data={"pane": "file", "text": text, "show": "form"})
    assert 'data-line="4"' in reply.text and "Did you mean: wounds?" in text_of(reply)
    assert (
        html.unescape(re.search("<textarea[^>]*>\n(.*?)</textarea>", reply.text, re.S)[1]) == text
    )


def test_an_edited_file_offers_its_numbers_and_keeps_the_edit():
    text = drafts.sent(answers(), SAY).text.replace("[tracks]", "# Mine.\n[tracks]")
    assert drafts.opened(text, SAY).pane == "figures"
    draft = drafts.sent({"pane": "figures", "text": text, "tracks.hp.default": "20"}, SAY)
    assert draft.text == text.replace("default = 12", "default = 20")


def test_a_file_typed_in_french_is_renamed_in_place():
    text = "titre = « Marais »\n[jauges]\npv = { défaut = 8 }\n[scores]\nagilité = 1\n"
    form = {"pane": "figures", "text": text, "title": EVIL, "scores.agilité": "−2"}
    file = tomllib.loads(drafts.sent(form, SAY).text)
    assert file == {"titre": EVIL, "jauges": {"pv": {"défaut": 8}}, "scores": {"agilité": -2}}


@pytest.mark.parametrize("name", [n for n, g in all_games().items() if isinstance(g, Described)])
def test_a_shipped_game_is_renamed_and_each_of_its_numbers_changed(site, name):
    form = untouched(site.gm.get("/make", params={"like": name}, headers={"accept-language": "fr"}))
    game = find_game(name)
    assert drafts.sent(form, SAY).text == game.description
    changed = {each.name: f"1{each.value.fr}".replace("10", "1") for each in game.figures()}
    made = drafts.sent(form | changed | {"title": EVIL}, SAY).game
    assert {f.name: f.value.fr for f in made.figures()} == changed | {"title": EVIL}
    assert made.name != name
    assert tomllib.loads(made.description)["credit"] == tomllib.loads(game.description)["credit"]


def test_a_new_number_is_played_and_takes_out_what_it_makes_false(site):
    form = untouched(site.gm.get("/make?like=hp"))
    form |= {"tests.attack.dice": "2d6", "numbers.rest_hours.default": "3", "weapon.damage": "1"}
    shown = text_of(site.gm.post("/try", data=form))
    # 2d6 reaches 10 six times in 36.
    assert "16.7% chance to hit" in shown and "examples" in shown
    file = tomllib.loads(drafts.sent(form, SAY).text)
    assert "help" not in file["attack"] and "help" in file["actions"]["treat"]
    for typed in ("1d4", "-1", ""):
        wrong = site.gm.post("/try", data=form | {"scores.armour.default": typed})
        assert 'data-field="scores.armour.default"' in wrong.text


def test_a_campaigns_game_is_changed_after_a_preview_in_one_undo(site):
    site.gm.post("/make", data=answers(title="tale", health="levels"))
    site.play("add Ana", "damage Ana 3")
    assert 'href="game"' in site.gm.get(f"{GM}rules").text
    assert "changed" in text_of(
        site.gm.post(f"{GM}game", data=answers(title="tale", health="levels"))
    )
    form = answers(title="tale", health="levels", level_size=1, potions="on")
    preview = text_of(site.gm.post(f"{GM}game", data=form))
    assert "Wounds: 7 → 4" in preview and "3/7, Hurt → Wounds 3/4, Badly hurt" in preview
    assert site["Ana"]["penalty"] == -1
    assert site.gm.post(f"{GM}game", data=form | {"confirm": ""}).headers["charpie-go"] == GM
    assert site["Ana"]["penalty"] == -2
    assert untouched(site.gm.get(f"{GM}game"))["level_size"] == "1"
    site.play("undo")
    assert site["Ana"]["penalty"] == -1 and site["Ana"]["wounds"] == 3
    refused = site.gm.post(f"{GM}game", data=answers(title="tale", confirm=""))
    assert refused.status_code == 422 and site["Ana"]["wounds"] == 3
    assert "Ana could not follow" in text_of(refused) and ".toml" not in refused.text


def test_a_game_in_python_has_no_form_and_the_five_come_first(scion):
    assert 'href="game"' not in scion.gm.get(f"{GM}rules").text
    assert (
        scion.gm.get(f"{GM}game").status_code == scion.gm.get("/make?like=scion").status_code == 404
    )
    home = scion.gm.get("/").text
    assert home.index('value="sr4"') < home.index('value="d100"') < home.index('href="make"')
