"""Who dies after a fight, and how long the others take to be fit."""

import numpy as np
import pytest
from support import Scene

from charpie.odds.care.aftermath import Aftermaths


def after(scene, side, ends, by=0, weights=None):
    """In `ends`, a character's id stands for their state."""
    world = scene.table.world
    states = [None, *(each.state for each in world.characters.values())]
    return Aftermaths(world, by).of(side, states, np.array(ends), weights and np.array(weights))


def test_unaided_the_dying_die_and_the_hurt_heal():
    scene = Scene("game scion", "add Fit,Hurt,Dying,Dead", "damage Hurt 4 bashing")
    scene.do("damage Dying 7 lethal", "kill Dead")
    found = after(scene, [7, 8], [[1, 1], [2, 1], [3, 2], [4, 3]], weights=[4, 3, 2, 1])
    assert found.dying == pytest.approx({7: 0.2, 8: 0.1})
    assert found.dead == pytest.approx({7: 0.3, 8: 0.1})
    assert found.any_dead == pytest.approx(0.3)
    # Four boxes at six hours each.
    assert found.days == pytest.approx({7: 3 / 7, 8: 2 / 9})


def test_with_a_healer_it_agrees_with_the_prognosis():
    scene = Scene("game pavillon", "add Bob", "add Doc adresse=6 chirurgie=3 premiers-soins=3")
    scene.do("damage Bob 7 torso")
    course, found = (
        scene.json("prognosis Bob by=Doc")["prognosis"]["aided"],
        after(scene, [1], [[1]], 2),
    )
    assert found.dead[1] == pytest.approx(1 - course["survival"], abs=0.02)
    assert found.days[1] == pytest.approx(course["mean"] / 86_400, rel=0.1)


def test_one_healer_cannot_reach_two_who_have_one_sequence_left():
    scene = Scene(
        "game openrange", "add Ana physique=20 health=8,8,8,8", "add Doc mental=16 soigner=16"
    )
    scene.do("damage Ana 32")
    assert after(scene, [5], [[1]], by=2).any_dead == 0
    both = after(scene, [5, 6], [[1, 1]], by=2)
    assert both.any_dead == 1
    assert both.dead == pytest.approx({5: 0.5, 6: 0.5}, abs=0.02)


def test_a_healer_who_fell_in_the_fight_saves_nobody():
    scene = Scene("game scion", "add Ana", "add Doc,Fallen wits=9 medicine=9")
    scene.do("damage Ana 7 lethal", "kill Fallen")
    assert after(scene, [1, 2], [[1, 3]], by=2).dead == {1: 1, 2: 1}
    assert after(scene, [1, 2], [[1, 2]], by=2).dead[1] < 0.03


def test_a_wound_that_needs_a_healer_never_heals_without():
    scene = Scene("game openrange", "add Ana health=8,8,8,8", "damage Ana 20")
    found = after(scene, [1], [[1]])
    assert (found.dead, found.unfit, found.days) == ({1: 0}, {1: 1}, {1: None})
