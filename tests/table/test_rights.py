"""What a trusted seat plays unasked, over every option of every action of every game."""

import pytest
from support import Scene

from charpie.engine.events import Refusal
from charpie.engine.registry import all_games
from charpie.language.parser import Parsed
from charpie.language.writer import write_line
from charpie.table.verbs import verbs_to_propose
from charpie.testing.random_play import RandomPlayer
from charpie.views import Viewer

ANA = Viewer("seat 1", characters=frozenset([1]), trusted=True)
# A new option joins these only if it is the player's to choose, whatever the GM thinks.
OWN = {
    *("by", "with", "score", "skill", "exploits", "sphere", "rupture", "force", "formula"),
    *("action", "deed", "target", "against", "burst", "wide", "edge"),
    *("act distance", "reload weapon", "flee stay", "spend supply", "spend count", "spend boxes"),
}


def lines_of(world, verb):
    """For each option, a line of Ana's that gives it and what the verb requires."""
    player = RandomPlayer(0)

    def value(param):
        tried = (player._value(world, param) for _ in range(50))
        return "Ana" if param.key == "by" else next(v for v in tried if v != param.default)

    needed = [param for param in verb.params if param.required]
    for param in (None, *verb.params):
        chosen = [*needed, *filter(None, [param])]
        given = {each.key: value(each) for each in chosen}
        targets = () if verb.targets == "none" else ("Bob" if "by" in given else "Ana",)
        yield chosen, write_line(Parsed(verb, targets, given=given), world.rules, "en")


@pytest.mark.parametrize("game", all_games())
def test_all_but_a_player_s_own_choices_becomes_a_proposal(game):
    scene = Scene(f"game {game}", "add Ana,Bob,Doc")
    world, count = scene.table.world, 0
    for verb in verbs_to_propose(scene.table.view(ANA)):
        for chosen, line in lines_of(world, verb):
            names = [{each.name, f"{verb.name} {each.name}"} for each in chosen]
            is_own = verb.trusted and all(each & OWN for each in names)
            if is_own:
                continue
            response = scene.table.send(line, ANA)
            assert scene.table.world is world and not response.outcome.played, line
            if response.ok:
                assert response.text == f"Ana proposes: {line}"
                scene.do("withdraw", viewer=ANA)
                count += 1
    assert count > 10


@pytest.fixture
def duel():
    arm = "arm Ana Sabre talent=9 damage=6"
    return Scene("game openrange", "add Ana physique=6", "add Orc npc", arm)


@pytest.mark.parametrize("more", ["dice=9", "dice=ask", "post=https://example.org/1"])
def test_dice_at_a_table_without_real_ones_and_links_await_the_gm(duel, more):
    assert duel.do(f"attack Orc by=Ana {more}", viewer=ANA).startswith("Ana proposes")


@pytest.mark.parametrize("dice", ["9,1,1", "9,99", "9,1,1,1,1"])
def test_a_seat_does_not_throw_or_sound_its_target_s_dice(duel, dice):
    line = f"attack Orc by=Ana dice={dice}"
    duel.do("dice manual", "rule usual-defence=best")
    assert duel.do(line, viewer=ANA) == f"Ana proposes: {line}"
    assert duel["Orc"].damage == 0


def test_a_seat_throws_its_own_die_and_the_gm_is_asked_for_the_defence(duel):
    duel.do("dice manual", "rule usual-defence=best")
    assert "pending" not in duel.json("attack Orc by=Ana dice=9", ANA)
    assert duel.json("show")["pending"][0]["who"] == "Orc"


@pytest.mark.parametrize("dice", ["3,99", "3,1,1"])
def test_a_seat_s_dice_are_answered_alike_whatever_the_target_s_defence(dice):
    replies = []
    for dv in (1, 2, 5):
        arm = "arm Ana Sword pool=6 damage=4 lethal"
        scene = Scene("game scion", "add Ana", f"add Orc dv={dv}", arm, "dice manual")
        replies.append(scene.json(f"attack Orc by=Ana dice={dice}", ANA))
    assert replies[0] == replies[1] == replies[2]


def test_a_refusal_tells_a_seat_its_own_figures_and_nobody_else_s(duel):
    view = duel.table.view(ANA)
    own, others = (Refusal("care-extended-today", who=who, seconds=60) for who in (1, 2))
    assert view.as_told(own) is own
    assert view.as_told(others).code == "not-possible-now"
