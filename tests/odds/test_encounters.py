"""`skirmish`, `tactics` and `balance`, against chances worked out by hand."""

from functools import partial

import pytest
from support import Scene

from charpie.engine.events import Refusal

near = partial(pytest.approx, abs=0.015)


def killers(*lines):
    """In the forum game, with one hit point each and a weapon that always fells."""
    return Scene(
        "game forum", *(f"add {line} pv=1" for line in lines), "arm all Axe force damage=5"
    )


def first(scene, line):
    return scene.json(line)["skirmish"]["winner"]["first"]


@pytest.mark.parametrize("how", ["", "budget=0"])
class TestOnEitherEngine:
    def test_twins_have_even_chances(self, how):
        assert first(killers("Ana,Bob force=60"), f"skirmish Ana against=Bob {how}") == near(0.5)

    def test_the_surprised_lose_their_first_go(self, how):
        scene = killers("Ana force=60 dexterite=70", "Bob force=60 dexterite=40")
        assert first(scene, f"skirmish Ana against=Bob {how}") == near(0.6 / (1 - 0.4**2))
        assert first(scene, f"skirmish Ana against=Bob surprised=Ana {how}") == near(2 / 7)

    def test_an_empty_weapon_costs_a_go_unless_there_is_another(self, how):
        scene = killers("Ana force=60 dexterite=60", "Bob force=60 dexterite=40")
        scene.do("arm Ana Crossbow dexterite damage=5 ammo=1")
        assert first(scene, f"skirmish Ana against=Bob {how}") == near(5 / 7)
        scene.do("disarm Ana Axe")
        assert first(scene, f"skirmish Ana against=Bob {how}") == near(0.6 / (1 - 0.4**3))

    def test_a_side_gives_up_at_its_morale(self, how):
        scene = killers("Ana force=100 dexterite=70", "Wolf count=2 force=50 dexterite=40")
        assert first(scene, f"skirmish Ana against=Wolf* {how}") == near(0.5)
        assert first(scene, f"skirmish Ana against=Wolf* their-morale=50 {how}") == near(1)
        assert first(scene, f"skirmish Ana against=Wolf* their-morale=51 {how}") == near(0.5)

    @pytest.mark.parametrize(
        ("tactic", "win"),
        [("", 0.5), ("tactic=opposite", 0), ("tactic=threat", 1), ("first=Killer", 1)],
    )
    def test_the_order_of_a_list_decides_nothing_unless_asked_to(self, how, tactic, win):
        scene = killers("Ana force=100 dexterite=70", "Sheep force=0", "Killer force=100")
        assert first(scene, f"skirmish Ana against=Sheep,Killer {tactic} {how}") == near(win)


def test_fatigue_can_knock_out_a_fighter_who_never_gets_hit():
    scene = Scene(
        "game sr4", "add Sam willpower=2 passes=4", "add Bob", "arm Sam Gun pool=0 dv=0 stun"
    )
    found = scene.json("skirmish Sam against=Bob budget=0 samples=100")["skirmish"]
    # Nine boxes, at three a turn.
    assert (found["winner"]["second"], found["turns"]) == (1, {"3": 1})
    held_back = scene.json("skirmish Sam against=Bob prefer=1 turns=5 budget=0 samples=100")
    assert held_back["skirmish"]["winner"]["undecided"] == 1


def test_guns_fire_while_the_others_close_in():
    scene = Scene("game pavillon", "add Ana tir=1 melee=0", "add Bob melee=4 adaptabilite=1")
    scene.do("arm Ana Musket damage=15 range=100m reload=9 score=adresse", "sheet Ana adresse=5")
    found = scene.json("skirmish Ana against=Bob distance=40m turns=2 budget=0")["skirmish"]
    # One die at 5 or under. Bob needs four moves of 10 m, which take both turns.
    assert found["winner"]["first"] == near(0.5)
    assert (found["characters"]["Ana"]["grave"], found["characters"]["Ana"]["weapon"]) == (
        0,
        "Musket",
    )


def test_the_dying_are_saved_as_often_as_the_healer_succeeds():
    scene = Scene("game scion", "add Ana stamina=3", "add Bea dv=30", "add Doc wits=2 medicine=2")
    scene.do("add Ogre dv=0 npc", "arm Bea Spear pool=20 damage=30 lethal", "damage Ana 7 lethal")
    reply = scene.json("skirmish Ana,Bea against=Ogre by=Doc budget=0 samples=200")["skirmish"]
    ana, lost = reply["characters"]["Ana"], 0.6**4 + 4 * 0.3 * 0.6**3
    assert (ana["dying"], ana["dead_unaided"], ana["weapon"]) == (1, 1, None)
    assert (ana["dead"], reply["any_dead"]["first"]) == (near(lost), near(lost))
    assert ana["days"] > 1


def test_copies_are_one_row():
    scene = killers("Hero count=25 force=60", "Orc count=30 force=50")
    said = scene.do("skirmish Hero* against=Orc* samples=100")
    assert "Orc ×30" in said
    assert len(said.splitlines()) < 20


def test_a_first_rough_answer_changes_nothing_of_the_last():
    class Waiting(list):
        __call__ = list.append

        def sketch(self, text):
            self.text = text

    scene, waiting = killers("Ana,Bob,Cid,Dan force=60"), Waiting([0])
    line = "skirmish Ana,Bob against=Cid,Dan samples=900"
    assert scene.table.send(line, progress=waiting).json() == scene.json(line)
    assert "about" in waiting.text
    assert waiting == sorted(waiting) and 0.8 < waiting[-1] <= 1


@pytest.mark.parametrize("line", ["tactics Ana against=Bob,Cid", "balance Ana against=Bob"])
def test_a_search_can_be_stopped(line):
    def stop(share):
        if share > 0.1:
            raise Refusal("empty-line")

    assert killers("Ana,Bob,Cid").table.send(line, progress=stop).refusal.code == "empty-line"


def test_tactics_finds_the_target_and_the_weapon_and_gives_the_line_that_plays_them():
    scene = killers("Ana force=100 dexterite=70 magie=40", "Sheep force=0", "Killer force=100")
    scene.do("arm Ana Wand magie damage=5")
    found = scene.json("tactics Ana against=Sheep,Killer samples=2000")["tactics"]
    best, usual = found["options"][0], next(each for each in found["options"] if each["usual"])
    assert (found["win"], found["any_dead"], best["label"][-8:]) == (1, 0, "Ana: Axe")
    assert usual["win"] == pytest.approx(0.5 * 0.4, abs=0.03)
    assert first(scene, best["line"]) == near(1)


def test_tactics_says_when_plans_cannot_be_told_apart():
    scene = killers("Ana force=60", "Rat count=2 force=10")
    assert "cannot be told apart" in scene.do("tactics Ana against=Rat* samples=200")


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_each_line_that_tactics_gives_can_be_played(lang):
    scene = Scene("game pavillon", 'add "Anne B" melee=2 weapon=5', "add Jack weapon=5", lang=lang)
    asked = 'tactics "Anne B" against=Jack by="Anne B" turns=1 samples=100 budget=0'
    lines = [each["line"] for each in scene.json(asked)["tactics"]["options"]]
    played = {scene.json(line)["skirmish"]["characters"]["Anne B"]["defence"] for line in lines}
    assert played == {"counter", "dodge"}


@pytest.mark.parametrize(("win", "count"), [(80, 2), (60, 3)])
def test_balance_finds_the_most_foes_and_adds_nobody(win, count):
    scene = killers("Ana force=100 dexterite=70", "Rat force=10 dexterite=40 npc")
    scene.do("dismiss Rat", "damage Rat 1")
    found = scene.json(f"balance Ana against=Rat win={win}")["balance"]
    assert found["count"] == count
    for row in found["rows"]:
        assert row["win"] == pytest.approx(0.9 ** sum(range(row["count"])), abs=0.025)
    assert [row["count"] for row in found["rows"]] == list(range(1, count + 3))
    assert len(scene.table.world.characters) == 2


def test_balance_bounds_the_deaths_too():
    scene = Scene("game scion", "add Ana dv=0", "add Bea dv=30", "add Orc dv=0 npc")
    scene.do("arm Ana,Bea,Orc Axe pool=8 damage=25 lethal")
    line = "balance Ana,Bea against=Orc samples=100"
    assert scene.json(f"{line} deaths=1")["balance"]["count"] == 0
    assert "Even one Orc is too many" in scene.do(f"{line} deaths=1")


@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ("distance=10m", "skirmish-no-distance"),
        ("surprised=Cid", "skirmish-not-fighting"),
        ("by=Bob", "skirmish-healer-is-foe"),
        ("prefer=Ana:Bazooka", "skirmish-unknown-choice"),
    ],
)
def test_terms_that_make_no_sense_are_refused(terms, code):
    assert killers("Ana,Bob,Cid").refused(f"skirmish Ana against=Bob {terms}") == code


def test_a_blow_with_too_many_outcomes_is_played_one_fight_at_a_time():
    scene = Scene("game forum", "add Ana,Bob force=100", "arm all Axe force damage=1000d1000")
    found = scene.json("skirmish Ana against=Bob budget=0 samples=100")["skirmish"]
    assert (found["turns"], found["samples"]) == ({"1": 1}, 100)


def test_the_options_of_care_reach_the_healer():
    scene = Scene("game openrange", "add Ana health=8,8,8,8", "add Bea physique=30", "add Ogre")
    scene.do(
        "add Doc mental=8 soigner=8", "arm Bea Axe talent=30 damage=60", "damage Ana 28 dice=1"
    )
    line = "skirmish Ana,Bea against=Ogre by=Doc budget=0 samples=100"
    # No die lets him operate in the field, and a respite does not last for ever.
    assert "cannot save them in these conditions" in scene.do(line)
    assert scene.json(f"{line} care=hospital")["skirmish"]["any_dead"]["first"] < 0.05


def test_among_sure_wins_tactics_picks_the_one_that_loses_nobody():
    scene = killers("Ana force=100 dexterite=70", "Sheep force=0", "Killer force=100 dexterite=60")
    scene.do("add Wall pv=900 force=100 dexterite=1", "arm Wall Axe force damage=5")
    said = scene.do("tactics Ana,Wall against=Killer,Sheep their-tactic=opposite samples=200")
    assert "all on the most dangerous" in said.splitlines()[0]
    assert "leaves more standing" in said
