"""A line at the prompt, a cold run, a long script, and the dice parser against d20's."""

import contextlib
import io
import random
import statistics
import sys
import tempfile
from pathlib import Path

import d20

from benchmarks._measure import CHARPIE, medians, report, run_process, seconds
from charpie.cli.prompt import Prompt
from charpie.cli.screen import Screen
from charpie.dice import parse_dice
from charpie.table.service import Table

# 4,000 different texts, so that neither parser answers from a cache.
FORMULAS = [
    shape.format(n=n, m=m)
    for shape in ("{n}d10+{m}", "{n}d6 + (3d4 * {m})", "4d6kh3-{n}*{m}", "1d20+{n}d8-{m}")
    for n in range(1, 5)
    for m in range(250)
]


def stored_line(folder: Path) -> None:
    table = Table(folder / "prompt.charpie", lang="fr", seed=0)
    for line in ("jeu openrange", "ajouter Garde nombre=6"):
        table.send(line)
    times = []
    with contextlib.redirect_stdout(io.StringIO()):
        prompt = Prompt(table, Screen())
        for _ in range(300):
            times.append(seconds(lambda: prompt.play("hit Garde2 weapon=4")))
            assert table.send("undo").ok
    median = statistics.median(times) * 1_000
    report("a hit at the prompt, stored and drawn", f"{median:.2f} ms", "5 ms", median < 5)


def cold_run(folder: Path) -> None:
    command = (*CHARPIE, "run", "-", "--campaign", str(folder / "cold.charpie"))
    run_process(command, b"game openrange\nadd Garde count=20")
    targets = iter(range(1, 21))

    def one_line():
        return run_process(command, f"hit Garde{next(targets)} weapon=4".encode())

    ours, imports = medians(
        15,
        lambda: one_line().wall,
        lambda: run_process((sys.executable, "-c", "import click, rich.console")).wall,
    )
    figure = f"{ours * 1_000:.0f} ms, {ours / imports:.2f} times importing click and rich"
    report("a cold one-line run", figure, "3 times", ours <= 3 * imports)
    megabytes = one_line().megabytes
    report("its memory", f"{megabytes:.0f} MB", "80 MB", megabytes < 80)


def long_script(folder: Path) -> None:
    script = folder / "long.txt"
    script.write_text("game openrange\nadd Ana\n" + "hit Ana weapon=2\nwait 2w\n" * 100_000)
    usage = run_process((*CHARPIE, "run", str(script), "--campaign", str(folder / "long.charpie")))
    figure = f"{usage.wall:.0f} s, {usage.megabytes:.0f} MB"
    report("a script of 200,000 lines, stored", figure, "it works", True)


def parse_and_roll() -> None:
    parse = getattr(parse_dice, "__wrapped__", parse_dice)

    def throw(roll):
        return roll.read(roll.throw(random.random))

    ours, theirs = medians(
        5,
        lambda: seconds(lambda: [parse(text).evaluate(throw) for text in FORMULAS]),
        lambda: seconds(lambda: [d20.roll(text).total for text in FORMULAS]),
    )
    figure = f"{len(FORMULAS) / ours:,.0f} a second, {theirs / ours:.1f} times d20"
    report("parse and roll", figure, "2 times", theirs >= 2 * ours)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        cold_run(Path(folder))
        stored_line(Path(folder))
        parse_and_roll()
        long_script(Path(folder))
