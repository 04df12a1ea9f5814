"""What a game tells the odds to save them work must change no chance."""

import random
from math import inf

import pytest
from support import Scene

from charpie.engine.shortcuts import SPLITS
from charpie.games.pavillon import wounds as sailors
from charpie.games.sr4 import wounds as runners
from charpie.odds import actions
from charpie.odds.budget import Budget
from charpie.odds.sampler import Sampler
from charpie.testing.random_play import NAMES, RandomPlayer

RUNNER = ("game sr4", "add Joe body=2 willpower=2 ballistic=4", "add Doc firstaid=4")
SAILOR = ("game pavillon", "add Anne melee=2 weapon=1", "add Joe resistance=3 armour-head=1")
SHOTS = "repeat=2 hit Joe 2d4 stun then hit Joe 2d4 physical"
BLOWS = "repeat=3 hit Joe by=Anne"
CASES = {
    "runner": (RUNNER, SHOTS),
    "grunt": ((*RUNNER, "sheet Joe grunt"), "repeat=3 hit Joe 2d6 physical"),
    "harmless bruises": ((*RUNNER, "rule temporary-kills=off"), SHOTS),
    "treated runner": (
        (*RUNNER, "damage Joe 5 physical", "treat Joe by=Doc dice=3", "rest Joe 10min"),
        SHOTS,
    ),
    "cold": (RUNNER, "repeat=2 cold Joe 2d4 then hit Joe 2d4 stun"),
    "sailor": (SAILOR, BLOWS),
    "old wounds": ((*SAILOR, "damage Joe 1 torso", "wait 5h", "damage Joe 1 head"), BLOWS),
    "instant death": ((*SAILOR, "rule mortal=dead"), BLOWS),
    "both hurt": (SAILOR, "hit Anne by=Joe weapon=1 then hit Joe by=Anne then hit Joe by=Anne"),
    "in a fight": ((*SAILOR, "fight"), "repeat=2 hit Joe by=Anne then next turn"),
    "dodged": (SAILOR, "repeat=2 hit Joe by=Anne dodge"),
}


@pytest.mark.parametrize("case", CASES)
def test_blows_taken_a_box_at_a_time_give_the_chances_of_whole_blows(case, monkeypatch):
    lines, plan = CASES[case]
    scene, found = Scene(*lines), []
    for fewest in (1, 10**9):
        monkeypatch.setattr(actions, "_MANY", fewest)
        found.append(scene.json(f"odds {plan}")["odds"])
    fast, plain = found
    assert fast["exact"] and plain["exact"]
    for name, fields in plain["characters"].items():
        for field, chances in fields.items():
            assert fast["characters"][name][field] == pytest.approx(chances), (name, field)
    skipped = [[each["p"] for each in odds.get("skipped", [])] for odds in found]
    assert skipped[0] == pytest.approx(skipped[1])


def random_worlds(game):
    for seed in range(4):
        table, player = Scene(f"game {game}", seed=seed).table, RandomPlayer(seed)
        for name in NAMES:
            table.send(player.addition(table.world, name))
        for _ in range(40):
            if table.send(player.line(table.world)).ok:
                yield table.world


@pytest.mark.parametrize("game", ["sr4", "pavillon"])
def test_in_any_state_boxes_add_up_and_their_order_does_not_matter(game):
    module = {"sr4": runners, "pavillon": sailors}[game]
    take, chance, checked = module.take, random.Random(0), 0
    for world in random_worlds(game):
        ctx = Sampler(world.game, world.rules, Budget(0, runs=inf))
        for state in [character.state for character in world.characters.values()]:
            blows = [
                runners.blow_of(chance.random() < 0.5, boxes, chance.random() < 0.5)
                if game == "sr4"
                else sailors.blow_on(world.rules, state.sheet, chance.randrange(6), boxes)
                for boxes in chance.choices(range(2, 14), k=8)
            ]
            splits = [SPLITS[take](world.rules, state.sheet, blow) for blow in blows]
            if None in splits or world.game.status(world.rules, state) == "dead":
                continue
            for blow, (smaller, box), (_, other) in zip(blows, splits, splits[::-1], strict=True):
                before = take(ctx, state, smaller)
                assert take(ctx, before, box) == take(ctx, state, blow)
                for start in (state, before):
                    one, two = take(ctx, start, box), take(ctx, start, other)
                    assert take(ctx, one, other) == take(ctx, two, box)
                checked += 1
    assert checked > 200
