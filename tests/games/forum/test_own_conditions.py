"""A GM's own conditions, poisons and diseases, from a house-rules file."""

import re

import pytest

from charpie.engine.game import folder_of
from charpie.games.forum import GAME
from charpie.table.files.file import File
from charpie.table.files.importing import import_files


def take_in(scene, text):
    return import_files(scene.table, [File("rules.toml", text.encode())], anyway=True)


def declare(scene, form, name="Curse"):
    response = take_in(scene, f'[own-conditions."{name}"]\n{form}')
    assert response.ok, response.error


def test_the_gm_invents_a_condition(scene):
    declare(scene, 'save = "intelligence"\nsave-modifier = 10\nturns = 2\ndamage = "1d4"')
    scene.do("inflict Lia curse dice=50")
    assert scene["Lia"].conditions == []
    scene.do("inflict Lia curse dice=51", "next turn dice=3")
    assert (scene["Lia"].pv, scene["Lia"].conditions) == (97, ["Curse"])
    scene.do("next turn dice=4")
    assert (scene["Lia"].pv, scene["Lia"].conditions) == (93, [])


def test_it_changes_scores_and_damage_and_bars_actions(scene):
    declare(scene, 'scores = {force = -60}\ndealt = 0.5\ntaken = {fire = 3}\nbars = ["speak"]')
    scene.do("inflict Lia curse", "damage Bob 9 by=Lia", "damage Lia 2 fire", "damage Lia 1")
    assert (scene["Lia"].force, scene["Lia"].pv, scene["Bob"].pv) == (0, 93, 96)
    assert scene.refused("act Lia speak") == "fo-barred"
    assert "Strength −60%; damage dealt × 0.5" in scene.do("show Lia")


@pytest.mark.parametrize(
    ("cure", "line"),
    [
        ("potion", "heal Lia 1 potion"),
        ("healer", "heal Lia 1 healer"),
        ("douce-lune", "cure Lia douce-lune"),
        ("rest", "rest Lia 1h dice=1"),
        ("blow", "damage Lia 1"),
        ("water", "damage Lia 1 water"),
        ("fight-end", "fight"),
    ],
)
def test_it_ends_by_its_own_cure_only(scene, cure, line):
    declare(scene, f'cures = ["{cure}"]')
    scene.do("inflict Lia curse", "heal Lia 1 spell", "damage Lia 1 ice accident", "wait 1h")
    assert scene["Lia"].conditions == ["Curse"]
    scene.do(line, "fight end" if line == "fight" else "show")
    assert scene["Lia"].conditions == []


def test_a_poison_takes_its_rolls_and_its_cure_from_empoisonne(scene):
    declare(scene, 'like = "poisoned"\ndamage = 3\nscores = {dexterite = -10}', "Venin de vipère")
    scene.do("inflict Lia venin de vipere dice=51")
    assert (scene["Lia"].conditions, scene["Lia"].dexterite) == (
        ["Venin de vipère", "poisoned"],
        25,
    )
    scene.do("next turn dice=50")
    assert (scene["Lia"].pv, scene["Lia"].dexterite) == (100, 35)
    scene.do("next turn dice=51")
    assert (scene["Lia"].pv, scene["Lia"].dexterite) == (97, 25)
    assert scene.rolls("rest Lia 1h") == []
    scene.do("cure Lia antidote")
    assert scene["Lia"].conditions == []


def test_a_wait_plays_out_the_damage_of_a_counted_condition(scene):
    declare(scene, "turns = 7\ndamage = 2")
    scene.do("inflict Lia curse", "wait 1h")
    assert (scene["Lia"].pv, scene["Lia"].conditions) == (86, [])


def test_it_can_be_written_in_french(scene):
    text = """
        elements-maison = ["Acide"]
        [etats-maison."Corrodé"]
        "résistance" = "Dextérité"
        degats-recus = { Acide = 1.5, tous = 2 }
        interdit = ["viser"]
    """
    assert take_in(scene, text).ok
    scene.do("infliger Lia corrodé dés=36", "dégâts Lia 10 acide")
    assert scene["Lia"].pv == 70
    assert scene.refused("agir Lia viser") == "fo-barred"


def test_the_file_in_the_manual_is_accepted(scene):
    (text,) = re.findall(
        r"```toml\n(.*?)```", (folder_of(GAME) / "about.md").read_text("utf-8"), re.S
    )
    assert take_in(scene, text).ok
    scene.do("inflict Lia viper venom dice=41", "inflict Lia corroded", "next turn dice=51,4")
    assert scene["Lia"].pv == 100 - 4 - 3


@pytest.mark.parametrize(
    ("name", "form", "named"),
    [
        ("Curse", 'save = "luck"', "Curse.save"),
        ("Curse", "scores = {luck = 5}", "luck"),
        ("Curse", 'bars = ["dance"]', "dance"),
        ("Curse", 'cures = ["kiss"]', "kiss"),
        ("Curse", 'like = "rage"', "Curse.like"),
        ("Curse", 'element = "acid"', "acid"),
        ("Curse", 'damage = "lots"', "Curse.damage"),
        ("Curse", "dealt = -1", "Curse.dealt"),
        ("Curse", "turns = 101", "Curse.turns"),
        ("Curse", "colour = 1", "colour"),
        ("Brulé", "turns = 1", "already a word"),
        ("PNJ", "turns = 1", "already a word"),
        ("a|b", "turns = 1", "cannot name"),
        ("2d6", "turns = 1", "cannot name"),
    ],
)
def test_a_faulty_condition_is_refused_by_its_fault(scene, name, form, named):
    before = scene.table.store.world.rulings
    response = take_in(scene, f'[own-conditions."{name}"]\n{form}')
    assert named in response.error
    assert scene.table.store.world.rulings == before


def test_a_condition_cannot_leave_the_rules_while_someone_has_it(scene):
    declare(scene, "dealt = 2")
    scene.do("inflict Lia curse")
    assert "Lia has the condition “Curse”" in take_in(scene, "[own-conditions.Other]").error
    scene.do("cure Lia curse")
    assert take_in(scene, "[own-conditions.Other]").ok


@pytest.mark.parametrize("condition", ["burning", "immobilised"])
def test_a_test_that_would_never_be_rolled_is_refused(scene, condition):
    assert "test" in take_in(scene, f'[{condition}]\ntest = "force"').error


def test_a_duration_given_to_weakness_counts_after_a_revival_too(scene):
    assert take_in(scene, "[weak]\nturns = 1").ok
    scene.do("damage Lia 100", "revive Lia", "next turn")
    assert scene["Lia"].conditions == []


def test_the_odds_name_it_as_the_gm_wrote_it(scene):
    declare(scene, 'like = "poisoned"\nsave-modifier = -10', "Venin de vipère")
    reply = scene.json("odds inflict Lia venin de vipere")
    chances = reply["odds"]["characters"]["Lia"]["conditions"]
    assert chances == pytest.approx({"Venin de vipère": 0.6, "poisoned": 0.6})
    assert re.search(r"Venin de vipère .* 60 ?%", reply["text"])
