"""A described game against one in Python, and its forecast of a fight."""

import sys
import time
from pathlib import Path

from benchmarks._measure import CHARPIE, medians, report, run_process, seconds
from charpie.engine.registry import describe, find_game
from charpie.table.commands.setup import start
from charpie.table.files.descriptions import read_description
from charpie.table.service import Table

ROOT = Path(__file__).parent.parent
CAST = b"""game srd5
add Fighter hp=28 ac=18 dexterity=12
add Rogue hp=21 ac=15 dexterity=16
add Cleric hp=24 ac=16
add Ranger hp=25 ac=15 dexterity=16
add Orc hp=15 ac=13 dexterity=12 count=6 npc
arm Fighter Sword bonus=5 damage=1d8+5
arm Rogue Rapier bonus=5 damage=1d8+2d6+3
arm Cleric Mace bonus=4 damage=1d6+2
arm Ranger Bow bonus=7 damage=1d8+3 ranged
arm Orc* Axe bonus=5 damage=1d12+3
"""


def hits(game, verb):
    table = Table(seed=0)
    with table.transaction():
        start(table.store, game, "game", "gm")
    table.send("add Ana")

    def measure() -> float:
        spent = seconds(lambda: table.send(f"{verb} Ana 1d6").text, time.process_time)
        assert table.send("undo").ok
        return spent

    return measure


def main() -> None:
    sys.path.insert(0, str(ROOT / "examples" / "brawl" / "src"))
    from charpie_brawl import GAME

    brawl = describe((ROOT / "tests/games/described/files/brawl.toml").read_text("utf-8"))
    games = {"Brawl as a file": brawl, **{n: find_game(n) for n in ("hp", "srd5", "d100")}}
    python, *others = medians(
        1_001, hits(GAME, "hit"), *[hits(g, "damage") for g in games.values()]
    )
    for name, spent in zip(games, others, strict=True):
        figure = f"{spent * 1_000:.2f} ms, {spent / python:.2f} times Brawl's in Python"
        report(f"a hit in {name}", figure, "2 times", spent <= 2 * python)

    script = CAST + b"skirmish @pc against=@npc samples=20000"
    (cpu,) = medians(3, lambda: run_process([*CHARPIE, "run", "-", "--json"], script).cpu)
    report("20,000 srd5 fights of 4 against 6, whole process", f"{cpu:.2f} s", "3 s", cpu <= 3)

    text = find_game("srd5").description + "\n# Not read before."
    spent = seconds(lambda: read_description(text), time.process_time)
    report("reading srd5's file and running its examples", f"{spent:.2f} s", "1 s", spent <= 1)
