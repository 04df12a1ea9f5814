"""Damaged descriptions and random formulas: each is refused with a reason, or can be played.

`python tests/games/described/fuzzing.py SECONDS [FIRST-SEED]` goes on for that long.
"""

import random
import re
import sys
import time
from itertools import count
from pathlib import Path

from charpie.dice import Dice, DiceError
from charpie.dice.formulas import Named, Number, parse_formula
from charpie.engine import Refusal
from charpie.engine.registry import find_game
from charpie.engine.text.catalog import LANGUAGES, Catalog, catalog
from charpie.games.described.source import WORDS
from charpie.table.files import File, import_files
from charpie.table.service import Table
from charpie.testing.random_play import NAMES, RandomPlayer

SOURCES = [
    *[find_game(name).description for name in ("hp", "srd5", "d100")],
    *[path.read_text("utf-8") for path in sorted(Path(__file__).parent.glob("files/*.toml"))],
]
_TOKEN = re.compile(r"\w+|\s+|.")
_VALUE = re.compile(r'(?<== )(?:"[^"\n]*"|-?\d+|true|false|\{[^{}\n]*\}|\[[^][\n]*\])')
_ODD = (
    *("0", "-1", "1000000", "1" * 30, "1.5", "true", "false", "[]", "{}", "[[1]]", '""', '" "'),
    *('"0d0"', '"1d1!"', '"1000d10000"', '"(hp)d(hp)"', '"hp*hp*hp*hp*hp*hp"', '"1/0"', '"1s"'),
    *('"{x}"', '"\\u0000"', '"é|"', "1979-05-27", "nan", '"1000y"', '"0 turns"', '"-1d6"'),
)
_PIECES = "a b 0 1 7 - + * / x ( ) , d d6 d1 d% dF 2F5 ! kh1 kl dl2 cs>= { }kh1 = < and or not . é"
_CALLS = "max( min( if( abs( round_up( remainder( highest( dice( 999999999"


def damaged(chance):
    text = chance.choice(SOURCES)
    if chance.random() < 0.7:
        text = text.partition("[[ex")[0]
    for _ in range(chance.choice((1, 1, 2, 3))):
        pick, values = chance.random(), list(_VALUE.finditer(text))
        if pick < 0.55 and values:
            found = chance.choice(values)
            new = chance.choice(_ODD) if pick < 0.3 else chance.choice(values)[0]
            text = text[: found.start()] + new + text[found.end() :]
            continue
        parts = text.splitlines(True) if pick < 0.7 else _TOKEN.findall(text)
        new = chance.choice((chance.choice(parts), "", chance.choice(list(WORDS))))
        parts[chance.randrange(len(parts))] = new
        text = "".join(parts)
    return text


def try_file(seed):
    """Whether it was accepted."""
    table = Table(seed=seed, lang=LANGUAGES[seed % 2])
    response = import_files(table, [File("g.toml", damaged(random.Random(seed)).encode())])
    if not response.ok:
        assert response.error and table.store.world is None
        return False
    player = RandomPlayer(seed)
    for name in NAMES:
        table.send(player.addition(table.world, name)).ok or table.send(f"add {name}")
    for _ in range(12):
        assert table.send(player.line(table.world)).text
    assert table.send("show").text and table.send("help").text
    return True


class Lowest:
    def __init__(self, labelled):
        self.labelled = labelled

    def roll(self, dice):
        return Dice(dice).evaluate(lambda roll: roll.low)


def try_formula(seed):
    """Whether it was read. It must then have one value, with or without its working."""
    chance = random.Random(seed)
    pieces = chance.choices(f"{_PIECES} {_CALLS}".split(), k=chance.randint(1, 7))
    text = chance.choice(("", " ")).join(pieces)
    text += ")" * (text.count("(") - text.count(")"))
    try:
        formula = parse_formula(text, lambda name: Named(name, Number(len(name) * 5 - 7)))
        value, shown = formula.value(Lowest(False)), Lowest(True)
        assert value == shown.roll(formula.node(shown)), text
    except DiceError as error:
        assert catalog("fr").text(Refusal(error.code, **error.details).message)
        return False
    return True


if __name__ == "__main__":
    Catalog.strict = Table.strict = True
    end, accepted = time.monotonic() + float(sys.argv[1]), 0
    for tried, seed in enumerate(count(int(sys.argv[2]) if sys.argv[2:] else 0), 1):
        try:
            accepted += try_file(seed)
            for number in range(200 * seed, 200 * seed + 200):
                try_formula(number)
        except Exception as error:
            error.add_note(f"with the seed {seed}")
            raise
        if time.monotonic() > end:
            print(f"{tried} files, of which {accepted} were played; {200 * tried} formulas")
            break
