from collections import Counter
from itertools import product

import pytest
from support import Scene

from charpie.dice.counting import ways_of_kept, ways_of_pool


@pytest.fixture
def scene():
    return Scene("game scion")


@pytest.mark.parametrize(("count", "sides"), [(1, 1), (3, 1), (4, 2), (5, 4), (3, 7)])
def test_kept_dice_are_counted_as_by_listing_every_throw(count, sides):
    throws = list(product(range(1, sides + 1), repeat=count))
    for keep in range(1, count + 1):
        listed = Counter(sum(sorted(throw)[-keep:]) for throw in throws)
        assert ways_of_kept(count, sides, keep) == listed


@pytest.mark.parametrize(
    ("scores", "bad_faces"),
    [((0, 0, 1, 1), (1,)), ((2, 1, 0, 0), (3, 4)), ((2, 1, 1), (3,)), ((1, 3), ()), ((0,), (1,))],
)
def test_pools_are_counted_as_by_listing_every_throw(scores, bad_faces):
    for count, needed in product(range(5), range(5)):
        listed = Counter(
            (
                sum(scores[face - 1] for face in throw),
                sum(face in bad_faces for face in throw) >= max(needed, 1),
            )
            for throw in product(range(1, len(scores) + 1), repeat=count)
        )
        assert ways_of_pool(count, scores, bad_faces, needed) == listed


@pytest.mark.parametrize(
    ("question", "ways"),
    [
        ("2d6 >= 10", 6),
        ("2d6≥10", 6),
        ("2d6 > 10", 3),
        ("2D6 <= 3", 3),
        ("2d6 < 3", 1),
        ("2d6=7", 6),
        ("2d6 != 7", 30),
        ("d6 > d6", 15),
        ("d6 - d6 >= -1", 26),
        ("2d6 >= 13", 0),
        ("2d6 >= 2", 36),
    ],
)
def test_a_comparison_gives_one_chance(scene, question, ways):
    assert scene.json(f"odds {question}")["odds"] == {"exact": True, "p": pytest.approx(ways / 36)}


def test_the_far_tail_is_not_lost(scene):
    assert scene.json("odds 100d10 >= 1000")["odds"]["p"] == pytest.approx(1e-100, rel=1e-9, abs=0)


def test_a_small_chance_is_not_shown_as_none_nor_a_large_one_as_sure(scene):
    assert "< 0.01%" in scene.do("odds 10d10 >= 100")
    assert "> 99.99%" in scene.do("odds 5d10 > 5")


def test_many_values_are_shown_in_ranges(scene):
    assert len(scene.do("odds 100d10").splitlines()) <= 22


def test_dice_too_heavy_to_count_are_sampled(scene):
    odds = scene.json("odds samples=200 300d10000kh150 >= 1125000")["odds"]
    assert not odds["exact"]
    assert odds["p"] == pytest.approx(0.5, abs=0.15)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("odds", "missing-value"),
        ("odds repeat=3", "odds-needs-question"),
        ("odds repeat=3 2d6", "odds-dice-not-repeated"),
        ("odds 2d6 >=", "odds-unreadable-comparison"),
        ("odds >= 3", "odds-unreadable-comparison"),
        ("odds 1 < 2d6 < 5", "odds-unreadable-comparison"),
        ("odds 2d6 please", "unreadable-dice"),
        ("odds 1001d6", "too-many-dice"),
    ],
)
def test_what_cannot_be_answered_is_refused(scene, line, code):
    assert scene.refused(line) == code
