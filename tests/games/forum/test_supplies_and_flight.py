import pytest
from support import Scene


def party(*lines):
    cast = ("add Lia,Kael pv=50 force=60 robots", "add Troll pv=80 npc", "add Rouage automaton")
    return Scene("game forum", *cast, *lines)


@pytest.mark.parametrize(
    ("supply", "setup", "line"),
    [
        ("potion", "damage Lia 9", "heal Lia 5 potion by=Kael"),
        ("potion", "damage Kael 9", "heal Kael 5 potion"),
        ("potion", "damage Lia 99", "revive Lia potion by=Kael"),
        ("life-potion", "damage Lia 99", "revive Lia potion by=Kael"),
        ("bandage", "damage Lia 9", "heal Lia 5 bandage by=Kael"),
        ("bandage", "inflict Lia deep-wound", "cure Lia bandage by=Kael"),
        ("antidote", "inflict Lia poisoned no-save", "cure Lia antidote by=Kael"),
        ("medicine", "inflict Kael sick no-save", "cure Kael sick medicine"),
        ("screws", "damage Rouage 5", "repair Rouage by=Kael screws dice=99"),
        ("kit", "damage Rouage 999", "revive Rouage by=Kael"),
    ],
)
def test_an_action_spends_its_givers_item(supply, setup, line):
    scene = party(f"stock Kael {supply} 1", setup, line, setup)
    assert scene["Kael"].supplies == {supply: 0}
    assert scene.refused(line) == "too-few-left"


def test_a_rest_eats_the_rations_that_there_are_and_the_odds_know_it():
    scene = party("stock Lia ration 3", "damage Lia,Kael 40")
    odds = scene.json("odds repeat=2 rest Lia,Kael 1h rations=2")["odds"]["characters"]
    scene.do("rest Lia,Kael 1h rations=2", "rest Lia,Kael 1h rations=2")
    assert (scene["Lia"].pv, scene["Kael"].pv) == (10 + 12 + 3 * 2, 10 + 12 + 4 * 2)
    assert (odds["Lia"]["pv"], odds["Kael"]["pv"]) == ({"28": 1}, {"30": 1})
    assert scene["Lia"].supplies == {"ration": 0}


def test_the_enraged_drink_no_potion_but_can_be_given_one():
    scene = party("damage Lia 20", "inflict Lia rage")
    assert scene.refused("heal Lia 5 potion") == "fo-barred"
    scene.do("heal Lia 5 potion by=Kael")
    assert scene["Lia"].pv == 35


def test_the_sheet_says_who_ignores_the_weather():
    scene = party("sheet Lia elementalist", "damage Lia,Kael 20", "rest Lia,Kael 1h weather")
    assert (scene["Lia"].pv, scene["Kael"].pv) == (36, 33)


def test_a_weapons_condition_needs_a_hit_and_a_failed_save():
    scene = party("arm Lia Mace force damage=1d6 inflicts=stunned turns=2")
    odds = scene.json("odds attack Troll by=Lia")["odds"]["characters"]["Troll"]
    assert odds["conditions"] == {"stunned": pytest.approx(0.6 * 0.5)}
    scene.do("attack Troll by=Lia dice=60,4,51")
    assert (scene["Troll"].pv, scene["Troll"].conditions) == (76, ["stunned"])
    scene.do("next turn", "next turn")
    assert scene["Troll"].conditions == []
    assert scene.refused("arm Lia Mace force damage=1 turns=2") == "fo-turns-need-condition"


def test_a_flame_that_dries_its_target_does_not_light_it():
    scene = party("arm Lia Flame force damage=1 fire inflicts=burning", "inflict Troll wet")
    scene.do("attack Troll by=Lia dice=1")
    assert scene["Troll"].conditions == []
    scene.do("attack Troll by=Lia dice=1")
    assert scene["Troll"].conditions == ["burning"]


def test_a_blind_blow_may_strike_the_ally():
    """It finds its mark 50.5 times in 100; either way it then needs its 60."""
    scene = party("arm Lia Axe force damage=7", "inflict Lia blind no-save")
    verdict = scene.json("odds attack Troll by=Lia ally=Kael")["odds"]["verdict"]
    assert (verdict["success"], verdict["ally"]) == pytest.approx((0.505 * 0.6, 0.495 * 0.6))
    scene.do("attack Troll by=Lia ally=Kael dice=30,31,60")
    assert (scene["Kael"].pv, scene["Troll"].pv) == (43, 80)


def test_whoever_flees_is_out_of_the_fight_until_the_fright_ends():
    scene = party("arm Lia,Troll Axe force damage=7", "fight")
    assert scene.refused("flee Lia") == "fo-not-frightened"
    scene.do("inflict Lia fear no-save turns=1 dice=4")
    assert "→ flee Lia stay" in scene.do("todo")
    scene.do("flee Lia")
    assert scene.refused("attack Troll by=Lia") == "fo-has-fled"
    assert scene.refused("attack Lia by=Troll") == "fo-has-fled"
    assert scene["Lia"].status == "down"
    scene.do("next turn", "attack Troll by=Lia")


def test_a_wild_creature_flees_once_it_can_move_unless_it_is_cornered():
    scene = party("sheet Troll wild", "arm Troll Claw force damage=1", "fight")
    scene.do("inflict Troll immobilised", "inflict Troll terror no-save dice=9")
    assert scene["Troll"].status == "up"
    scene.do("next turn dice=1")
    assert scene["Troll"].status == "down"
    scene.do("flee Troll stay", "next turn")
    odds = scene.json("odds attack Lia by=Troll")["odds"]
    assert odds["verdict"]["success"] == pytest.approx(0.41)


def test_a_forecast_counts_a_creature_that_flees_as_out_and_not_as_wounded():
    scene = party("sheet Troll wild pv=900", "arm Lia Roar force damage=0 inflicts=terror")
    scene.do("arm Troll Claw force damage=0")
    troll = scene.json("skirmish Lia against=Troll samples=200")["skirmish"]["characters"]["Troll"]
    assert (troll["out"], troll["grave"]) == pytest.approx((1, 0))
