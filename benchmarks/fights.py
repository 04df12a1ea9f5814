"""Forecasts of fights: the NumPy loop against the plain step, and the two searches."""

import json
import time
from functools import partial
from math import inf

from benchmarks._measure import CHARPIE, medians, report, run_process, seconds
from charpie.odds.budget import Budget
from charpie.odds.fights.lineup import Fighter, Lineup, Side
from charpie.odds.fights.plain import one_by_one
from charpie.odds.sampler import Sampler
from charpie.table.service import Table

CASTS = {
    "sr4": """add A1 body=5 willpower=3 reaction=6 intuition=4 ballistic=8 impact=6 passes=3
        add A2 body=3 willpower=5 reaction=4 intuition=4 ballistic=6 impact=4
        add A3 body=9 willpower=3 reaction=3 intuition=3 ballistic=9 impact=7 passes=2
        add A4 body=3 willpower=4 reaction=5 intuition=5 ballistic=6 impact=4
        add B count=10 body=4 willpower=3 reaction=4 intuition=3 ballistic=8 impact=6 npc
        arm A1 SMG pool=12 dv=5 physical
        arm A2 Gun pool=7 dv=5 physical ap=-1
        arm A3 Axe pool=10 dv=9 physical ap=-1 melee
        arm A4 Gun pool=9 dv=5 physical ap=-1
        arm B* HK pool=9 dv=6 physical""",
    "scion": """add A1 stamina=4 dv=4 wits=3 awareness=2
        add A2 stamina=2 dv=5 wits=4 awareness=3
        add A3 stamina=5 dv=3 wits=2 awareness=1
        add A4 stamina=3 dv=4 wits=3 awareness=3
        add B count=10 stamina=3 dv=3 npc
        arm A1 S pool=8 damage=7 lethal speed=4
        arm A2 S pool=9 damage=5 lethal speed=3
        arm A3 S pool=7 damage=10 bashing speed=6
        arm A4 S pool=7 damage=6 lethal
        arm B* L pool=7 damage=7 lethal""",
    "openrange": """add A1 physique=6 bouger=5 armour=2 health=10,10,10,10
        add A2 physique=4 bouger=7 armour=1 health=8,8,8,8
        add A3 physique=7 bouger=3 armour=3 health=11,11,11,11
        add A4 physique=5 bouger=4 health=9,9,9,9
        add B count=10 physique=5 bouger=3 armour=2 health=6,6,6,6 npc
        arm A1 S talent=6 damage=6
        arm A2 S talent=7 damage=7 ranged
        arm A3 S talent=4 damage=9
        arm A4 S talent=5 damage=5
        arm B* C talent=4 damage=7 ranged""",
    "forum": """add A1 pv=60 force=65 dexterite=50 armour=2
        add A2 pv=40 dexterite=70
        add A3 pv=35 magie=70 dexterite=40
        add A4 pv=50 force=55 dexterite=45 armour=1
        add B count=10 pv=30 force=50 dexterite=48 npc
        arm A1 E force damage=1d8+6
        arm A2 E dexterite damage=1d6+5 ranged
        arm A3 E magie damage=3d6
        arm A4 E force damage=1d10+3
        arm B* C force damage=1d6+4""",
    "pavillon": """add A1 melee=3 esquive=3 weapon=1 resistance=6 force=6
        add A2 melee=2 esquive=2 weapon=2 resistance=7 armour=1
        add A3 melee=4 esquive=1 weapon=0 resistance=8 adaptabilite=7
        add A4 melee=3 esquive=2 weapon=2 resistance=6 adresse=6
        add B count=10 melee=2 esquive=1 weapon=1 resistance=6 npc""",
}
FIGHTS, PLAIN_FIGHTS = 20_000, 100
SKIRMISH = "skirmish A* against=B1..6"


def table_of(game: str) -> Table:
    table = Table(seed=0)
    for line in (f"game {game}", *CASTS[game].splitlines()):
        assert table.send(line).ok
    return table


def plain(table: Table, count: int):
    world = table.world
    cast = [Fighter(who, each) for who, each in world.characters.items()]
    lineup = Lineup((Side(tuple(cast[:4])), Side(tuple(cast[4:10]))), 50)
    sampler = Sampler(world.game, world.rules, Budget(100_000, runs=inf))
    return one_by_one(sampler, lineup, count, lambda share: None)


def rate(game: str) -> None:
    """A whole answer, who dies included, from empty tables."""
    table, cpu = table_of(game), partial(seconds, clock=time.process_time)
    ours, theirs = medians(
        3,
        lambda: cpu(lambda: table.send(SKIRMISH)),
        lambda: cpu(lambda: plain(table, PLAIN_FIGHTS)),
    )
    ratio = FIGHTS / ours / (PLAIN_FIGHTS / theirs)
    figure = f"{ours:.2f} s, {ratio:.0f} times the rate of the plain step"
    report(f"{FIGHTS:,} fights, {game}", figure, "100 times", ratio >= 100)


def search(game: str, line: str) -> None:
    script = f"game {game}\n{CASTS[game]}\n{line}".encode()
    usages = [run_process([*CHARPIE, "run", "-", "--json"], script) for _ in range(3)]
    usage, verb = sorted(usages, key=lambda usage: usage.cpu)[1], line.split()[0]
    margin = json.loads(usage.output.splitlines()[-1])[verb]["margin"]
    figure = f"{usage.cpu:.1f} s, {usage.megabytes:.0f} MB, within {100 * margin:.1f} points"
    is_met = usage.cpu <= 5 and usage.megabytes <= 400 and margin <= 0.02
    report(f"{verb}, {game}, whole process", figure, "5 s, 400 MB, 2 points", is_met)


def first_sketch(game: str) -> None:
    class Waiting(list):
        def __call__(self, share):
            pass

        def sketch(self, text):
            self.append(time.process_time())

    table, waiting, began = table_of(game), Waiting(), time.process_time()
    table.send(f"{SKIRMISH} samples=300", progress=waiting)
    taken = waiting[0] - began
    report(f"a first rough answer, {game}", f"{taken:.2f} s", "1 s", taken <= 1)


def main() -> None:
    for game in CASTS:
        rate(game)
        first_sketch(game)
        search(game, "balance A* against=B1")
        search(game, "tactics A* against=B*")
