import random
import runpy
from pathlib import Path

import pytest

from charpie.dice import Dice, parse_dice
from charpie.dice.formulas import Number, parse_formula

FUZZING = runpy.run_path(str(Path(__file__).with_name("fuzzing.py")))


def test_a_damaged_file_is_refused_or_can_be_played():
    assert 0 < sum(map(FUZZING["try_file"], range(20))) < 20


def test_any_formula_is_refused_or_has_one_value():
    assert sum(map(FUZZING["try_formula"], range(3_000))) > 100


def test_arithmetic_is_pythons():
    chance = random.Random(0)

    def term(depth):
        if not depth:
            return str(chance.randint(-9, 9))
        left, right, sign = term(depth - 1), term(depth - 1), chance.choice("+-*/")
        right = chance.choice(("2", "3", "-4")) if sign == "/" else right
        return chance.choice(("{} {} {}", "({} {} {})")).format(left, sign, right)

    for text in (term(3) for _ in range(300)):
        assert parse_formula(text, Number).value(None) == eval(text.replace("/", "//")), text


@pytest.mark.parametrize(
    ("formula", "dice"),
    [
        ("(n + 1)d6", "4d6"),
        ("n d(2 * n)!", "3d6!"),
        ("2d10x5 - n", "2d10x5-3"),
        ("(n)d10cs>=(n + 4)", "3d10cs>=7"),
        ("(n - 3)d6 + 1", "1"),
        ("(n - 2)d6kh2", "1d6"),
        ("{1d8!, 1d(n)}kh1", "max(1d8!,1d3)"),
        ("dice(2d6 + n - 1d4)", "2d6-1d4"),
        ("highest(2d6 + n) + round_up(n / 2) + remainder(7, n) + abs(-n)", "15+2+1+3"),
        ("if(n > 2 and not n = 4, 4dF, 4F5)", "4dF"),
    ],
)
def test_a_formula_comes_to_plain_dice(formula, dice):
    node = parse_formula(formula, lambda name: Number(3)).node(FUZZING["Lowest"](False))
    assert Dice(node) == parse_dice(dice)
