"""Published systems as files, against chances worked out apart from Charpie."""

import sys
from fractions import Fraction
from pathlib import Path

import pytest
from support import Scene

from charpie.engine.described import Described
from charpie.engine.registry import all_games
from charpie.table.commands.setup import start
from charpie.table.files.descriptions import read_description

SHIPPED = ("hp", "srd5", "d100")
BRAWL = Path(__file__).parents[3] / "examples" / "brawl" / "src"


def odds(scene, line, name):
    found = scene.json(f"odds {line}")["odds"]
    assert found["exact"]
    return found["characters"][name]


def near(numerator, denominator=1):
    return pytest.approx(float(Fraction(numerator) / denominator), abs=1e-8)


def test_the_shipped_games_come_after_the_five_with_their_credit_and_sound_examples():
    games = list(all_games().values())
    assert not any(isinstance(game, Described) for game in games[:5])
    for name in SHIPPED:
        game = read_description(all_games()[name].description)
        assert game.examples and {"game-credit", "game-omits"} <= game.messages.sources("fr").keys()


@pytest.mark.parametrize(("option", "chance"), [("", "209/1280"), ("advantage", "6391/25600")])
def test_srd5_an_attack_with_its_critical(option, chance):
    scene = Scene("game srd5", "add Ana,Bob ac=15", "arm Ana Sword bonus=5 damage=1d8+3")
    assert odds(scene, f"attack Bob by=Ana {option}", "Bob")["status"]["dying"] == near(chance)


@pytest.mark.parametrize("fight", [(), ("fight",)])
def test_srd5_death_saves_in_a_wait(fight):
    scene = Scene("game srd5", "add Ana,Bob", *fight, "damage Bob 10")
    ends = {"dead": near(3239, 8000), "down": near(331, 800), "up": near(1451, 8000)}
    assert odds(scene, "wait 1min", "Bob")["status"] == ends


def test_srd5_a_death_save_falls_as_the_go_starts_and_once_a_turn():
    scene = Scene("game srd5", "add Ana,Bob,Cid", "fight", "initiative dice=20,15,10", "next")
    scene.do("damage Bob 10")
    # Bob has had his go in this turn.
    assert [scene.rolls("next") for _ in range(2)] == [[], []]
    scene.do("next dice=9")
    assert (scene["Bob"].failures, scene.rolls("next")) == (1, [])


@pytest.mark.parametrize("line", ["next turn", "wait 6s anyway"])
def test_srd5_a_save_that_opens_a_turn_costs_nobody_their_go(line):
    scene = Scene("game srd5", "add Bob,Ana", "fight", "initiative dice=20,10", "next")
    assert 'First type "next", for what falls on Bob' in scene.do("damage Bob 10", line)
    assert "Turn 2: Ana to act" in scene.do("next dice=9") and scene["Bob"].failures == 1
    assert "Turn 3: Bob to act" in scene.do("next dice=20")


def test_srd5_any_damage_breaks_a_rest_and_a_long_one_ends_temporary_points():
    scene = Scene("game srd5", "add Ana", "damage Ana 3", "bolster Ana 5", "rest Ana 7h")
    scene.do("damage Ana 2", "rest Ana 7h")
    assert (scene["Ana"].hp, scene["Ana"].temporary) == (7, 3)
    scene.do("rest Ana 1h")
    assert (scene["Ana"].hp, scene["Ana"].temporary) == (10, 0)


def test_srd5_resistance_comes_before_vulnerability_and_temporary_points_go_first():
    scene = Scene("game srd5", "add Ana hp=30 resistant=fire vulnerable=fire,cold immune=acid")
    scene.do("bolster Ana 5", "bolster Ana 3", "damage Ana 7 fire", "damage Ana 9 acid")
    assert (scene["Ana"].temporary, scene["Ana"].hp) == (0, 30 + 5 - 7 // 2 * 2)


def test_srd5_damage_at_zero_ends_stability_and_a_critical_counts_twice():
    scene = Scene("game srd5", "add Ana,Doc", "damage Ana 10", "stabilise Ana by=Doc dice=10,3")
    assert scene["Ana"].status == "down"
    scene.do("damage Ana 1 critical")
    assert (scene["Ana"].status, scene["Ana"].failures) == ("dying", 2)


def test_srd5_a_long_rest_must_be_unbroken_and_comes_once_in_sixteen_hours():
    scene = Scene("game srd5", "add Ana", "damage Ana 6", "rest Ana 7h", "wait 1min", "rest Ana 7h")
    assert scene["Ana"].hp == 4
    scene.do("rest Ana 1h", "damage Ana 1", "rest Ana 23h")
    assert scene["Ana"].hp == 9
    scene.do("rest Ana 1h")
    assert scene["Ana"].hp == 10


def test_srd5_whoever_becomes_an_npc_dies_at_zero():
    scene = Scene("game srd5", "add Ana,Bob", "add Orc npc", "add Cub like=Orc", "set Bob npc")
    scene.do("set Orc npc=off", "damage all 10")
    statuses = [scene[name].status for name in ("Ana", "Bob", "Orc", "Cub")]
    assert statuses == ["dying", "dead", "dying", "dead"]


def test_d100_a_blow_against_a_dodge():
    scene = Scene("game d100", "add Ana,Bob hp=12 armour=2 dodge=30")
    scene.do("arm Ana Sword skill=60 damage=1d6+1 bonus=1d4")
    status = odds(scene, "attack Bob by=Ana dodge", "Bob")["status"]
    assert (status["dying"], status["down"]) == (near(49, 1000), near(49, 2000))


def test_d100_first_aid_before_the_round_ends():
    scene = Scene("game d100", "add Ana,Doc hp=10 firstaid=50", "damage Ana 11")
    prognosis = scene.json("prognosis Ana by=Doc")["prognosis"]
    assert (prognosis["unaided"]["survival"], prognosis["aided"]["survival"]) == (0, near(1, 3))


def test_d100_advice_in_a_fight_does_not_put_off_first_aid():
    scene = Scene("game d100", "add Ana,Doc firstaid=50", "fight", "damage Ana 12 dice=1")
    advice = scene.do("advise Ana by=Doc")
    assert "the fight ends now: First Aid now" in advice and "rest" not in advice


def test_cairn_critical_damage_and_scars(described):
    scene = described("cairn", "add Ana,Bob hp=3 str=10 armour=1", "arm Ana Axe die=8")
    conditions = odds(scene, "attack Bob by=Ana", "Bob")["conditions"]
    assert (conditions["critical"], conditions["scarred"]) == (near(5, 16), near(1, 8))
    assert "scar number 3" in scene.do("damage Bob 3")


def test_cairn_critical_damage_kills_within_the_hour_unless_aided(described):
    scene = described("cairn", "add Ana,Bob,Doc", "damage Ana,Bob 5 dice=9,9", "wait 59min")
    scene.do("aid Ana by=Doc", "wait 1min anyway", "save Doc wil dice=10")
    assert (scene["Ana"].status, scene["Bob"].status) == ("up", "dead")


def reaches(sides, needed):
    """The chance that an exploding die gives so much or more."""
    if needed <= sides:
        return Fraction(sides - max(needed, 1) + 1, sides)
    return reaches(sides, needed - sides) / sides


def test_savage_worlds_a_wild_cards_attack(described):
    scene = described("savage", "add Ana,Bob", "arm Ana Hache combat=8 dégâts=7")

    def trait(needed):
        return 1 - (1 - reaches(8, needed)) * (1 - reaches(6, needed))

    # 7 against a Toughness of 5 shakes. A raise adds d6!, and each 4 over is a wound.
    wounded = trait(9) * (reaches(6, 2) - reaches(6, 6))
    found = odds(scene, "attack Bob by=Ana", "Bob")
    assert found["blessures"]["1"] == near(wounded)
    assert found["blessures"]["0"] == near(1 - trait(9) * reaches(6, 2))


def test_savage_worlds_the_shaken_cannot_act_until_their_go_ends_it(described):
    scene = described("savage", "add Ana,Bob", "arm all Hache combat=8 dégâts=7", "fight")
    scene.do("damage Bob 9")
    assert scene.refused("attack Ana by=Bob") == "own-hindered"
    scene.do("next dice=5,2")
    assert (scene["Bob"].conditions, scene["Bob"].penalty) == ([], -1)


def test_brawl_as_a_file_has_the_odds_and_the_best_care_of_the_python_game(described, monkeypatch):
    monkeypatch.syspath_prepend(BRAWL)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    python, file = Scene(), described("brawl")
    with python.table.transaction():
        start(python.table.store, __import__("charpie_brawl").GAME, "game", "gm")
    plan = "odds HIT Ana 2d6 then HIT Doc 1d6 then bandage Ana by=Doc then wait 5h"
    answers = []
    for scene, hit in ((python, "hit"), (file, "damage")):
        scene.do("add Ana", "add Doc medicine=1")
        found = scene.json(plan.replace("HIT", hit))["odds"]["characters"]
        scene.do(f"{hit} Ana 6", f"{hit} Doc 4")
        care = scene.json("prognosis Ana by=Doc")["prognosis"]
        answers.append((found["Ana"]["hp"], found["Doc"]["hp"], found["Ana"]["status"], care))
    (*theirs, their_care), (*ours, our_care) = answers
    assert ours == [pytest.approx(each) for each in theirs] and len(ours[0]) > 5
    assert our_care == their_care


MOVES = """title = "Moves"
tracks.harm = { max = 6, counts = "up" }
scores.soak = 2
tests.soak = { kind = "pool", dice = "(score)d10cs>=7", double = 10, plain = true }
[tests.move]
dice = "2d6"
difficulty = 7
outcomes.strong = { if = "total >= 10", success = true }
[actions.move]
alone = true
steps = { test = "move" }
[damage]
steps = [{ test = "soak", score = "soak", as = "soak" }, { gain = { harm = "amount - soak.roll" } }]
"""


def test_the_odds_of_an_action_give_each_outcome_of_its_test(described):
    verdict = described(MOVES, "add Ana").json("odds move Ana")["odds"]["verdict"]
    assert verdict == {"strong": near(6, 36), "success": near(15, 36), "failure": near(15, 36)}


def test_a_test_that_is_only_a_number_is_not_judged_and_tens_count_twice(described):
    scene = described(MOVES, "add Ana")
    assert "success" not in scene.do("damage Ana 5 dice=[10 7]")
    assert scene["Ana"].harm == 5 - 3


def test_the_target_can_be_the_one_who_rolls_a_number(described):
    steps = '[{ let = { soak = "1d4" }, who = "target" }, { damage = "1d6 - soak" }]'
    scene = described(f'title = "T"\ntracks.hp = 9\nattack.steps = {steps}', "add Ana,Bob")
    rolls = scene.table.send("attack Bob by=Ana").outcome.record.rolls
    assert [(each.ask.dice, each.ask.who) for each in rolls] == [("d4", 2), ("d6", 1)]


@pytest.mark.parametrize("blow", ["lose = { hp = 3 }", "do = 'cut'", "damage = 3"])
def test_an_actions_harm_is_a_new_wound_and_bleeding_is_not(described, blow):
    text = f"""title = "Cuts"
        tracks.hp = 20
        attack.steps = {{ {blow} }}
        actions.bind = {{ care = true, once = true, steps = {{ heal = 1 }} }}
        rules.cut = {{ every = "1h", while = "wounded", steps = {{ lose = {{ hp = 3 }} }} }}
    """
    scene = described(text, "add Ana,Bob", "attack Bob by=Ana", "bind Bob by=Ana", "wait 1h")
    assert scene.refused("bind Bob by=Ana") == "own-tried"
    scene.do("attack Bob by=Ana", "bind Bob by=Ana")
    assert scene["Bob"].hp == 20 - 3 * 3 + 2
