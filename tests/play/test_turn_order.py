"""Nobody loses or gains a go, whatever is reordered, added, removed or undone."""

import random
from collections import Counter

import pytest
from site_support import GAMES
from support import Scene

PASSES = {"pavillon": 2}


def fight_of(scene):
    return scene.table.view().state()["fight"]


def disturbance(dice, present, number):
    one, two = dice.sample(present, 2)
    return dice.choice(
        [
            f"initiative {one} {dice.randint(0, 20)}",
            f"initiative {one},{two} scores={dice.randint(0, 20)},{dice.randint(0, 20)}",
            f"order {one},{two}",
            f"add N{number}x",
            f"add H{number}x hidden",
            f"remove {one}" if len(present) > 3 else f"order {one}",
        ]
    )


@pytest.mark.parametrize("game", GAMES)
def test_each_combatant_gets_each_go_once(game):
    for seed in range(12):
        dice, goes = random.Random(seed), Counter()
        scene = Scene(f"game {game}", "add Ana,Bob,Cid,Dan", "fight")
        for number in range(200):
            fight = fight_of(scene)
            if fight["turn"] == 2:
                break
            if dice.random() < 0.4:
                scene.do(disturbance(dice, fight["order"], number))
            elif dice.random() < 0.2:
                scene.do("next")
            else:
                goes[fight["current"], fight.get("pass", 1)] += 1
                last = fight
                scene.do("next")
                continue
            if scene.table.store.last.line == "next" or dice.random() < 0.3:
                scene.do("undo")
                assert fight_of(scene) == fight
        passes = PASSES.get(game, 1)
        assert {times for (who, _), times in goes.items() if who} == {1}, seed
        assert all(goes[who, passes] for who in last["order"]), seed
        assert all(goes[who, 1] for who in last["order"] if len(who) == 3 and who.isalpha()), seed


def test_until_the_first_next_the_marker_is_on_whoever_is_first():
    scene = Scene("game forum", "add Ana,Bob", "fight", "initiative Bob 99")
    assert fight_of(scene)["current"] == "Bob"
    scene.do("next", "next", "initiative Ana 100")
    assert (fight_of(scene)["turn"], fight_of(scene)["current"]) == (2, "Ana")


def test_when_the_one_acting_leaves_nobody_acts_until_next():
    scene = Scene("game forum", "add Ana,Bob,Cid", "fight", "next", "dismiss Bob")
    assert fight_of(scene)["current"] is None
    scene.do("recall Bob", "next")
    assert fight_of(scene)["current"] == "Cid"
    assert scene.json("next")["fight"]["turn"] == 2


def test_the_players_marker_stays_while_someone_hidden_acts():
    scene = Scene("game scion", "add First hidden", "add Ana", "add Spy hidden", "add Bob", "fight")
    scene.do("initiative all 5")
    seen = []
    for _ in range(6):
        fight = scene.json("show", scene.seat("Ana"))["fight"]
        seen.append((fight["turn"], fight["current"]))
        assert (fight["order"], list(fight["initiative"])) == (["Ana", "Bob"], ["Ana"])
        scene.do("next")
    assert seen == [(1, "Ana")] * 3 + [(1, "Bob")] + [(2, "Ana")] * 2


def test_only_those_who_were_given_an_initiative_show_one():
    scene = Scene("game forum", "add Ana,Bob", "fight")
    assert "Ana (15), Bob\n" in scene.do("initiative Ana 15")
    expected = {"turn": 2, "current": "Ana", "order": ["Ana", "Bob"], "initiative": {"Ana": 15}}
    assert scene.json("next turn")["fight"] == expected
    assert scene.json("initiative Bob 0")["fight"]["initiative"] == {"Ana": 15, "Bob": 0}
