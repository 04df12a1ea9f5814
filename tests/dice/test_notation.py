import itertools
import random
from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from charpie.dice import DiceError, Exploding, Pool, Sum, at_least, f_pool, parse_dice, percent
from charpie.dice.notation import parse_answers
from charpie.dice.rolls import Answer


def value(text, *results):
    left = iter(results)
    return parse_dice(text).evaluate(lambda roll: next(left))


@pytest.mark.parametrize(
    ("text", "results", "expected"),
    [
        ("1D8", [8], 8),
        ("d10+-2", [7], 5),
        ("d10 − −2", [7], 9),
        ("2d10x5", [11], 55),
        ("3d10×5", [6], 30),
        ("2D10 X 5", [11], 55),
        ("1d6/3", [5], 1),
        ("d%", [100], 100),
        ("2d6 + (3d4 * 2)", [7, 5], 17),
        ("10 - 2 - 3", [], 5),
        ("2 + 3 * 4", [], 14),
        ("-(1d4 + 1)", [2], -3),
        ("12 / (2 * 3)", [], 2),
    ],
)
def test_notation_reads_as_arithmetic(text, results, expected):
    assert value(text, *results) == expected
    assert value(str(parse_dice(text)), *results) == expected


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "unreadable-dice"),
        ("1d6 oops", "unreadable-dice"),
        ("1d6 2", "unreadable-dice"),
        ("1d6+", "unreadable-dice"),
        ("(1d6", "unreadable-dice"),
        ("2,5", "unreadable-dice"),
        ("٣d6", "unreadable-dice"),
        ("6d0", "bad-sides"),
        ("0d6", "no-dice"),
        ("2d6kh3", "bad-keep"),
        ("1d6/0", "division-by-zero"),
        ("6/(1d3-2)", "division-by-zero"),
        ("1001d6", "too-many-dice"),
        ("600d6+600d6", "too-many-dice"),
        ("9" * 5000 + "d6", "too-many-dice"),
        ("9" * 5000, "number-too-large"),
        ("99999*99999*99999", "number-too-large"),
        ("(" * 30 + "1" + ")" * 30, "dice-too-complex"),
        ("+".join("1" * 200), "dice-too-complex"),
    ],
    ids=lambda each: each[:20],
)
def test_what_cannot_be_read_is_named(text, code):
    with pytest.raises(DiceError) as caught:
        parse_dice(text)
    assert caught.value.code == code


def by_every_throw(count, sides, result_of):
    throws = itertools.product(range(1, sides + 1), repeat=count)
    return {result: n / sides**count for result, n in Counter(map(result_of, throws)).items()}


@pytest.mark.parametrize("count", [1, 2, 3, 5])
@pytest.mark.parametrize("sides", [1, 2, 3, 6])
def test_sums_and_kept_dice_match_every_throw(count, sides):
    assert dict(Sum(count, sides).outcomes()) == pytest.approx(by_every_throw(count, sides, sum))
    for keep in range(1, count + 1):
        highest = by_every_throw(count, sides, lambda faces, k=keep: sum(sorted(faces)[-k:]))
        lowest = by_every_throw(count, sides, lambda faces, k=keep: sum(sorted(faces)[:k]))
        assert dict(Sum(count, sides, keep).outcomes()) == pytest.approx(highest)
        assert dict(Sum(count, sides, -keep).outcomes()) == pytest.approx(lowest)


@pytest.mark.parametrize("threshold", [1, 5, 9, 10, 12])
def test_an_f_pool_matches_every_throw(threshold):
    def result(faces):
        if set(faces) == {10}:
            return 0, True
        return sum(2 if face == 1 else face <= threshold for face in faces), False

    assert dict(f_pool(3, threshold).outcomes()) == pytest.approx(by_every_throw(3, 10, result))


def test_a_pool_with_a_mishap_matches_every_throw():
    expected = by_every_throw(5, 6, lambda f: (sum(x >= 5 for x in f), f.count(1) >= 3))
    assert dict(Pool(5, (0, 0, 0, 0, 1, 1), (1,), 3).outcomes()) == pytest.approx(expected)


def test_the_tail_of_a_hundred_dice_is_kept():
    chances = parse_dice("100d10").distribution()
    assert chances[1000] == pytest.approx(1e-100, rel=1e-12)
    assert chances[101] == pytest.approx(1e-98, rel=1e-12)


def test_an_expression_has_the_distribution_of_its_parts():
    chances = parse_dice("2d10x5").distribution()
    assert sum(p for v, p in chances.items() if v >= 60) == pytest.approx(Fraction(9, 20))


def test_a_check_has_one_outcome_for_each_side():
    assert [p for _, p in percent(35).outcomes()] == pytest.approx([0.35, 0.65])
    assert percent(0).outcomes() == ((1, 1.0),)
    (low, missed), (high, made) = at_least(Exploding(10), 15).outcomes()
    assert low < 15 <= high
    assert (missed, made) == pytest.approx((0.94, 0.06))


@pytest.mark.parametrize(
    ("roll", "said", "expected"),
    [
        (Sum(4, 6, 3), "[1 4 5 6]", 15),
        (Sum(2, 10), "20", 20),
        (f_pool(3, 6), "[1, 6, 9]", (3, False)),
        (f_pool(2, 6), "[10 10]", (0, True)),
        (f_pool(2, 6), "0!", (0, True)),
        (f_pool(2, 10), "0", (0, True)),
        (Exploding(10), "17", 17),
        (Exploding(10), "[10 10 3]", 23),
    ],
)
def test_real_dice_are_read(roll, said, expected):
    assert roll.read(*parse_answers(said)) == expected


@pytest.mark.parametrize(
    ("roll", "said"),
    [
        (Sum(2, 10), "1"),
        (Sum(2, 10), "21"),
        (Sum(2, 10), "5!"),
        (Sum(2, 6), "[3]"),
        (Sum(2, 6), "[3 7]"),
        (f_pool(2, 1), "1"),
        (f_pool(2, 6), "5"),
        (f_pool(2, 6), "1!"),
        (Exploding(10), "10"),
        (Exploding(10), "0"),
        (Exploding(10), "[4 5]"),
    ],
)
def test_an_impossible_answer_is_refused(roll, said):
    with pytest.raises(DiceError, match="impossible"):
        roll.read(*parse_answers(said))


def test_answers_come_in_a_list():
    assert parse_answers("[2 3 9 10],2") == (Answer(None, (2, 3, 9, 10)), Answer(2))


@pytest.mark.parametrize("roll", [Sum(2, 3), Exploding(2), f_pool(2, 5), Sum(3, 4, -1)])
def test_throws_follow_the_chances(roll):
    uniform = random.Random(1).random
    seen = Counter(roll.read(roll.throw(uniform)) for _ in range(10_000))
    for result, chance in roll.outcomes():
        assert seen[result] / 10_000 == pytest.approx(chance, abs=0.02)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.text("0123456789dDFkhl%x×*/+-−() !cs>=[]", max_size=14))
def test_any_text_is_refused_or_reads_back_within_its_bounds(text):
    try:
        dice = parse_dice(text)
    except DiceError:
        return
    assert parse_dice(str(dice)) == dice == parse_dice(dice.typed)
    assert dice.low <= dice.evaluate(lambda roll: roll.high) <= dice.high


@pytest.mark.parametrize(
    ("text", "written"),
    [("----d4", "d4"), ("2+-d4", "2 − d4"), ("2--d4", "2 + d4"), ("-(-(2-d4))", "2 − d4")],
)
def test_signs_cancel_instead_of_piling_up(text, written):
    assert str(parse_dice(text)) == written


@pytest.mark.parametrize("text", ["max(1d4,1d6)", "MAX (1d4, 1d6)", "{1d4,1d6}kh1", "{d4,d6,1}k"])
def test_the_highest_of_some_amounts(text):
    ways = Counter(map(max, itertools.product(range(1, 5), range(1, 7))))
    dice = parse_dice(text)
    assert dice.distribution() == pytest.approx({total: n / 24 for total, n in ways.items()})
    assert parse_dice(dice.typed) == dice


def test_the_lowest_of_some_amounts():
    assert value("2 x {1d6+1, 1d8}kl1", 4, 7) == value("min(1d6+1,1d8)x2", 4, 7) == 10


@pytest.mark.parametrize("text", ["max(2d6)", "{d4,d6,d8}kh2", "{d4,d6}", "max(1,", "1,5"])
def test_a_group_that_could_be_misread_is_refused(text):
    with pytest.raises(DiceError):
        parse_dice(text)
