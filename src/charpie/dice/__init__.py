"""Dice notation, the rolls that rules ask for, and their exact distributions.

The names below are public; the modules behind them are not.
"""

from charpie.dice.errors import DiceError
from charpie.dice.expression import Dice
from charpie.dice.notation import parse_dice
from charpie.dice.rolls import (
    Exploding,
    ExplodingPool,
    Hits,
    Pool,
    Roll,
    Sum,
    at_least,
    f_pool,
    percent,
)

__all__ = [
    "Dice",
    "DiceError",
    "Exploding",
    "ExplodingPool",
    "Hits",
    "Pool",
    "Roll",
    "Sum",
    "at_least",
    "f_pool",
    "parse_dice",
    "percent",
]
