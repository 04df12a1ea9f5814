"""What is counted from the record of goes: durations, fatigue, and who has had a go."""

import pytest
from support import Scene

GUNMAN = ("game sr4", "add Sam passes=3", "add Bob", "arm Sam Gun pool=6 dv=5 physical")
SHOT = "attack Bob by=Sam dice=0,0"
TICKS = ("game scion", "add Ana,Bob wits=8", "fight")


def current(scene):
    return scene.json("show")["fight"]["current"]


@pytest.mark.parametrize(
    "bite",
    ["effect Bob venom turns=2 damage=3", "inflict Bob poisoned damage=3 turns=2 no-save"],
)
def test_a_bite_renewed_each_turn_poisons_each_turn_and_for_its_whole_length(bite):
    scene = Scene("game forum", "add Bob,Snake pv=30 constitution=0", "fight")
    for pv in (30, 27, 24):
        scene.do("next", bite, bite, "next")
        assert scene["Bob"].pv == pv
    scene.do("next turn", "next turn", "next turn")
    assert scene["Bob"].pv == 18


def test_outside_a_fight_a_renewal_does_not_put_off_the_damage():
    scene = Scene("game forum", "add Bob pv=30")
    for _ in range(3):
        scene.do("effect Bob venom turns=2 damage=3", "wait 4s")
    assert scene["Bob"].pv == 30 - 3 * 12 // 6


def test_damage_over_time_is_no_blow_unless_it_is_said_to_be():
    scene = Scene("game forum", "add Ana,Bob", "fight", "inflict all paralysed turns=3 no-save")
    scene.do("effect Ana bleeding damage=2", "effect Bob blades damage=2 melee", "next turn")
    assert (scene["Ana"].conditions, scene["Bob"].conditions) == (["paralysed"], [])


@pytest.mark.parametrize(("deed", "penalty"), [("speak", 0), ("move", -2)])
@pytest.mark.parametrize("game", ["forum", "pavillon"])
def test_a_free_action_is_no_go(game, deed, penalty):
    scene = Scene(f"game {game}", "add Ana,Bob", "fight", f"act Bob {deed}")
    scene.do("effect Bob prone turns=1 modifier=-2", "next turn")
    assert scene["Bob"].penalty == penalty


@pytest.mark.parametrize(("attackers", "penalty"), [(["Ana"], 0), (["Ana", "Bob"], -2)])
def test_a_turn_whose_actions_all_went_on_reactions_is_not_counted(attackers, penalty):
    scene = Scene("game pavillon", "add Ana,Bob,Cid melee=3 esquive=3", "fight")
    for who, reaction in zip(attackers, ("counter", "dodge"), strict=False):
        scene.do(f"attack Cid by={who} {reaction} dice=0,0")
    scene.do("effect Cid prone turns=1 modifier=-2", "next turn")
    assert scene["Cid"].penalty == penalty


@pytest.mark.parametrize("speed", [2, 5, 9])
def test_by_ticks_an_effect_covers_so_many_goes_and_hurts_once_for_each(speed):
    scene = Scene(*TICKS, f"arm Bob Axe pool=1 damage=1 lethal speed={speed}")
    scene.do("initiative dice=6,0", "effect Bob prone turns=2 modifier=-9 damage=1 bashing")
    covered = []
    while len(covered) < 4:
        if current(scene) == "Bob":
            covered.append(scene["Bob"].penalty <= -9)
            scene.do("attack Ana by=Bob" + " dice=0" * (scene["Bob"].penalty == 0))
        scene.do("next")
    assert (covered, scene["Bob"].bashing) == ([True, True, False, False], 2)


@pytest.mark.parametrize(("seconds", "levels"), [(3, 0), (4, 1), (8, 1), (9, 2), (60, 3)])
def test_by_ticks_the_goes_that_a_wait_spends_are_counted(seconds, levels):
    scene = Scene(*TICKS, "initiative dice=3,0", "effect Bob acid turns=3 damage=1 bashing")
    scene.do(f"wait {seconds}s")
    assert scene["Bob"].bashing == levels


def test_by_ticks_the_fallen_count_turns():
    scene = Scene(*TICKS, "initiative dice=3,0", "damage Bob 7 lethal")
    scene.do("effect Bob prone turns=1 modifier=-2", "next")
    assert not scene.table.world.characters[2].state.gm_effects


def test_by_ticks_next_warns_of_a_death_at_the_end_of_the_go():
    scene = Scene(*TICKS, "initiative dice=3,0")
    assert "as soon as" in scene.do("effect Ana fire damage=20 aggravated")


@pytest.mark.parametrize("between", [(), ("next",)])
def test_by_ticks_coming_back_gives_no_second_go(between):
    scene = Scene(*TICKS, "arm Ana Axe pool=1 damage=1 lethal speed=4", "initiative dice=3,3")
    scene.do("attack Bob by=Ana dice=0", *between, "dismiss Ana", "recall Ana", "next")
    if not between:
        assert (current(scene), scene.clock) == ("Bob", 0)
        scene.do("next")
    assert (current(scene), scene.clock) == ("Ana", 4)


def test_whoever_leaves_after_acting_has_had_their_go():
    scene = Scene("game forum", "add Ana,Bob,Cid", "fight", "act Ana move", "dismiss Ana")
    scene.do("next", "recall Ana", "next")
    assert current(scene) == "Cid"
    assert scene.json("next")["fight"]["turn"] == 2


def test_a_quicker_newcomer_gives_no_second_go_to_the_one_acting():
    scene = Scene("game forum", "add Ana,Bob", "fight", "initiative", "act Ana move")
    scene.do("add Cid dexterite=99")
    assert [current(scene), *(scene.json("next")["fight"]["current"] for _ in range(2))] == [
        "Ana",
        "Cid",
        "Bob",
    ]


def test_a_newcomer_rolls_only_where_the_fight_did():
    scene = Scene("game sr4", "add Ana reaction=1 intuition=1", "fight")
    assert scene.rolls("add Bob reaction=2 intuition=1") == []
    scene.do("initiative")
    assert scene.rolls("add Cy reaction=5 intuition=4") == ["9d6"]
    assert scene.rolls("add Di offstage reaction=2 intuition=2") == []
    assert scene.rolls("recall Di") == ["4d6"]
    assert len(scene.rolls("next turn")) == 4


def test_a_newcomer_s_initiative_can_be_thrown_by_hand():
    scene = Scene("game sr4", "add Ana", "fight", "initiative", "dice manual")
    assert "Initiative: 9d6" in scene.do("add Cy reaction=5 intuition=4")
    assert scene.json("answer 3")["fight"]["initiative"]["Cy"] == 12


def test_one_roll_serves_a_group_turn_after_turn():
    scene = Scene("game sr4", "add Ana", "add Garde count=3 reaction=4 intuition=3 npc", "fight")
    assert len(scene.rolls("initiative together")) == 2
    ranks = scene.json("initiative Garde* together dice=2")["fight"]["initiative"]
    assert [ranks[f"Garde{n}"] for n in (1, 2, 3)] == [9, 9, 9]
    scene.do("kill Garde1")
    assert len(scene.rolls("next turn")) == 2
    scene.do("initiative Garde2")
    assert len(scene.rolls("next turn")) == 3
    assert len(scene.rolls("initiative Garde2,Garde3 1d10 together")) == 1


@pytest.fixture
def three_shots():
    scene = Scene(*GUNMAN, "fight", "initiative Sam,Bob scores=12,5")
    scene.do(SHOT, SHOT, "next", "next", SHOT, "next", SHOT)
    assert scene["Sam"].stun_temp == 0
    return scene


@pytest.mark.parametrize("line", ["next", "next turn", "wait 1min", "fight end", "rest Sam 1turn"])
def test_attacks_in_three_passes_cost_two_boxes_however_the_turn_ends(three_shots, line):
    three_shots.do(line)
    assert three_shots["Sam"].stun_temp == 2


def test_the_odds_see_fatigue(three_shots):
    odds = three_shots.json("odds next turn")["odds"]
    assert odds["characters"]["Sam"]["stun_temp"] == {"2": 1.0}


def test_a_typed_fatigue_stands_for_the_turn_s(three_shots):
    three_shots.do("fatigue Sam passes=3 edge", "next turn")
    assert three_shots["Sam"].stun_temp == 1


def test_whoever_has_shot_rests_from_the_next_turn():
    scene = Scene(*GUNMAN, "damage Sam,Bob 3 stun temporary", "fight", SHOT)
    assert len(scene.rolls("rest all 1turn")) == 1
    assert len(scene.rolls("rest Sam 1turn")) == 1


def test_spells_do_not_tire():
    scene = Scene(*GUNMAN, "sheet Sam magic=4 spellcasting=2", "arm Sam Bolt stun spell=direct")
    cast = "attack Bob by=Sam dice=0,0,5"
    scene.do("fight", cast, "next", "next", cast, "next turn")
    assert scene["Sam"].stun_temp == 0


def test_someone_hidden_who_comes_and_goes_moves_no_marker():
    scene = Scene("game forum", "add Ana,Bob", "fight", "kill Ana", "add Spy hidden", "dismiss Spy")
    assert scene.json("show", scene.seat("Bob"))["fight"]["current"] == "Ana"


@pytest.mark.parametrize("initiative", ["order Sam", "initiative dice=0,0"])
def test_the_surprised_neither_attack_nor_defend_until_the_first_turn_ends(initiative):
    scene = Scene(*GUNMAN, "arm Bob Gun pool=6 dv=5 physical", "fight surprised=Bob", initiative)
    assert scene.refused("attack Sam by=Bob") == "fight-surprised"
    assert scene.rolls("attack Bob by=Sam dice=0") == ["6d6"]
    assert "Bob is surprised" in scene.do("order Bob") + scene.do("next")
    scene.do("next turn", "attack Sam by=Bob dice=0,0")
    assert scene.rolls(SHOT) == ["6d6", "3d6"]


def test_only_a_combatant_is_surprised_and_mixed_targets_are_attacked_apart():
    scene = Scene(*GUNMAN, "add Cy")
    assert scene.refused("fight Sam,Bob surprised=Cy") == "fight-not-a-combatant"
    scene.do("fight surprised=C*")
    assert scene.refused("attack Bob,Cy by=Sam") == "fight-some-surprised"
