import html
import re

import pytest
from site_support import GAMES, GM, text_of, untouched
from support import Scene

from charpie.engine.params import Kind
from charpie.table.verbs import read_line
from charpie.testing.random_play import RandomPlayer
from charpie.web.forms import actions, fields
from charpie.web.forms.lines import line_of
from charpie.web.http.bodies import Fields


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("lang", ["fr", "en"])
def test_a_form_can_say_whatever_a_line_can(game, lang):
    scene, player = Scene(f"game {game}", "add Ana,Bob,Doc"), RandomPlayer(1)
    view, world = scene.table.view(lang=lang), scene.table.world
    for action in world.game.actions * 3:
        typed = read_line(player.use(world, action, share=0.6), world)
        sent = [("verb", action.name), *(("who", name) for name in typed.targets)]
        for field in fields.fields_of(view, action, [], {}):
            value = actions.text_of(view, field.param, typed.given.get(field.param.key))
            offered = dict(field.options)
            assert not offered or value in offered or value in ("", field.param.default)
            sent.append((field.name, value))
        made = read_line(line_of(view, Fields(sent)), world)
        assert (made.targets, made.given) == (typed.targets, typed.given)


@pytest.mark.parametrize("game", GAMES)
def test_an_ordinary_hit_or_treatment_takes_three_taps(game):
    """One opens the form, one picks each thing that must be picked, one sends it or its number."""
    view = Scene(f"game {game}", "add Ana,Bob").table.view()
    quick = [action for action in view.game.actions if action.quick]
    assert quick
    for action in quick:
        needed = [each for each in fields.fields_of(view, action, [1], {}) if each.param.required]
        picked = [each for each in needed if not each.pad]
        assert len(picked) <= 1, action.name
        assert all(each.param.kind is Kind.CHARACTER or each.widget == "chips" for each in picked)


@pytest.mark.parametrize("game", GAMES)
def test_every_title_and_label_of_a_game_names_something_that_it_has(game):
    """They are optional, so a slip in an id would go unseen."""
    view = Scene(f"game {game}").table.view()
    known = {f"title-rule-{key}" for key in view.game.rulebook.keys}
    for action in actions.actions_with_forms(view):
        known.add(f"title-{action.name}")
        for param in action.params:
            known |= {f"label-{param.name}", f"label-{action.name}-{param.name}"}
    given = {id for id in view.game.messages.sources("fr") if re.match("title-|label-", id)}
    assert given and given <= known


def test_a_field_is_labelled_for_its_action_else_for_its_game_else_by_its_word(site):
    site.play("game sr4", "add Ana")
    hit, sheet = (text_of(site.gm.get(f"{GM}form?verb={verb}")) for verb in ("hit", "sheet"))
    assert "Against impact armour" in hit and "Impact armour" in sheet and "Willpower" in sheet


def test_a_form_that_would_be_refused_says_why_and_shows_no_odds(site):
    site.play("game sr4", "add Ana")
    preview = site.gm.post(f"{GM}preview", data={"verb": "drain", "who": "Ana"})
    assert "Which drain?" in text_of(preview) and "<progress" not in preview.text


def test_one_hit_gives_one_state_by_form_command_bar_and_api(scion):
    scion.play("add Cy stamina=3 wits=3 medicine=2", "damage Cy 3 aggravated")
    form = {"verb": "damage", "who": "Ana", "p.kind": "aggravated", "p.levels": ["", "3"]}
    scion.gm.post(f"{GM}play", data=form)
    scion.gm.post(f"{GM}play", data={"line": "dégâts Bob 3 critiques"})
    assert scion["Ana"] == scion["Bob"] == scion["Cy"] and scion["Ana"]["aggravated"] == 3


def test_a_double_tap_on_a_form_wounds_once(scion):
    form = {"verb": "damage", "who": "Ana", "p.kind": "lethal", "p.levels": "2", "key": "tap"}
    first, second = (scion.gm.post(f"{GM}play", data=form) for _ in range(2))
    assert first.text == second.text and scion["Ana"]["lethal"] == 2


def test_a_form_left_open_does_not_wound_a_namesake(scion):
    scion.play("add Anatole", "remove Ana")
    form = {"verb": "damage", "who": "Ana", "p.kind": "lethal", "p.levels": "2"}
    assert scion.gm.post(f"{GM}play", data=form).status_code == 422
    assert scion["Anatole"]["lethal"] == 0


@pytest.mark.parametrize("text", ["2 anyway", "2 # x", "2 dice=3", "2\nkill Bob"])
def test_a_field_holds_a_value_and_never_more_of_the_line(scion, text):
    form = {"verb": "damage", "who": "Ana", "p.kind": "lethal", "p.levels": text}
    assert scion.gm.post(f"{GM}play", data=form).status_code == 422


@pytest.mark.parametrize("name", ["d'Artagnan", "Jean, le Bon", 'Le "Chat"', "#1", "a=b", "caché"])
def test_any_name_can_be_added_and_wounded_by_form(scion, name):
    scion.gm.post(f"{GM}play", data={"verb": "add", "p.name": name})
    form = {"verb": "damage", "who": [name, "Bob"], "p.kind": "lethal", "p.levels": "1"}
    scion.gm.post(f"{GM}play", data=form)
    assert scion[name]["lethal"] == scion["Bob"]["lethal"] == 1


def test_a_sheet_sends_only_what_was_changed(scion):
    scion.play("add Eve gender=f npc hidden stamina=4")
    form = untouched(scion.gm.get(f"{GM}form", params={"verb": "sheet", "who": "Eve"}))
    del form["p.hidden"]
    scion.gm.post(f"{GM}play", data=form | {"p.stamina": "5"})
    assert scion.last_line == "sheet Eve stamina=5 hidden=off"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("verb", ["set", "sheet"])
def test_an_untouched_form_changes_nothing(site, game, verb):
    site.play(f"game {game}", "add Ana")
    form = untouched(site.gm.get(f"{GM}form", params={"verb": verb, "who": "Ana"}))
    assert 'data-outcome="refused"' in site.gm.post(f"{GM}play", data=form).text
    assert site.last_line == "add Ana"


def test_whoever_has_the_go_is_offered_as_the_one_who_acts(site):
    site.play("game pavillon", "add Ana,Bob", "fight", "order Bob")
    form = untouched(site.gm.get(f"{GM}form", params={"verb": "hit", "who": "Ana"}))
    assert (form["who"], form["p.by"]) == ("Ana", "Bob")


def test_a_form_shows_its_odds_and_plays_nothing(scion):
    form = {"verb": "damage", "who": "Ana", "p.kind": "lethal", "p.levels": "1d8", "own-dice": ""}
    assert re.search(r"dying 25 ?%", text_of(scion.gm.post(f"{GM}preview", data=form)))
    assert scion["Ana"]["lethal"] == 0


def test_a_rule_of_the_game_can_be_overruled_from_its_refusal(site):
    site.play("game forum", "add Ana", "damage Ana 500")
    refusal = site.gm.post(f"{GM}play", data={"line": "heal Ana 5 potion # please"})
    assert 'value="heal Ana 5 potion anyway # please"' in refusal.text


@pytest.mark.parametrize("line", ["help", "rules", "amend", "amend 2 strike", "odds d6", "show"])
def test_a_line_that_leaves_nothing_in_the_log_is_answered_in_full(scion, line):
    assert 'data-outcome="answer"' in scion.gm.post(f"{GM}play", data={"line": line}).text


def test_a_form_asks_for_each_real_roll_by_name(site):
    site.play("game openrange", "add Ana,Bob")
    hit = {"verb": "hit", "who": ["Ana", "Bob"], "p.weapon": "2", "own-dice": "on"}
    site.gm.post(f"{GM}play", data=hit)
    assert re.findall("<label data-key.*?<strong>(.*?)<", site.gm.get(GM).text, re.DOTALL) == [
        "Ana",
        "Bob",
    ]


class TestRealDice:
    @pytest.fixture
    def asked(self, site):
        site.play("game openrange", "add Ana,Bob,Cy", "dice manual", "hit Ana,Bob,Cy weapon=0")
        wordings = re.findall('name="asked" value="([^"]*)"', site.gm.get(GM).text)

        def answer(*results):
            form = {"asked": list(map(html.unescape, wordings)), "answer": results}
            return site.gm.post(f"{GM}answers", data=form)

        return answer

    def damage(self, site):
        return [site[name]["damage"] for name in ("Ana", "Bob", "Cy")]

    def test_one_form_answers_for_the_whole_group(self, site, asked):
        asked("3", "5", "7")
        assert self.damage(site) == [3, 5, 7]

    def test_a_roll_that_a_player_answered_meanwhile_shifts_no_other(self, site, asked):
        site.send("answer 2", site.seat("Ana"))
        assert asked("3", "5", "7").status_code == 422
        asked("", "", "7")
        asked("", "5", "")
        assert self.damage(site) == [2, 5, 7]

    def test_one_impossible_result_keeps_none(self, site, asked):
        assert asked("3", "", "11").status_code == 422
        assert len(site.send("todo").json()["pending"]) == 3
