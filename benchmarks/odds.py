"""The odds against Icepool, and slow and quick questions."""

import json
import sys
import time
from functools import partial

import icepool

from benchmarks._measure import CHARPIE, medians, report, run_process, seconds
from charpie import Campaign

# The script, its usual number of repeats, and the figures that Icepool's are checked against.
PLANS = {
    "sr4": (
        "add Joe body=5 willpower=4 ballistic=6\n"
        "odds repeat={} hit Joe 2d6 stun then hit Joe 2d6 physical",
        3,
        ("Joe", "status"),
    ),
    "pavillon": (
        "add Anne adresse=6 force=5 melee=3 weapon=0\nadd Jack resistance=7 armour=0\n"
        "odds repeat={} hit Jack by=Anne",
        4,
        ("Jack", "level"),
    ),
    "pavillon-sword": (
        "add Anne adresse=7 force=5 melee=4 weapon=1\nadd Jack resistance=5 armour=0\n"
        "odds repeat={} hit Jack by=Anne",
        4,
        ("Jack", "level"),
    ),
}
ONE_LINE = {
    "openrange": ("add Ana", "odds hit Ana weapon=8"),
    "scion": ("add Ana", "add Doc medicine=3", "damage Ana 7 lethal", "odds stabilise Ana by=Doc"),
    "sr4": ("add Ana body=5 ballistic=8", "odds hit Ana 2d6 physical"),
    "pavillon": ("add Ana,Bob melee=4 weapon=2", "odds hit Ana by=Bob counter"),
    "forum": ("add Ana", "inflict Ana burning", "odds next turn"),
}
CREWS = {
    "mixed": """add A1 melee=4 esquive=2 weapon=1 resistance=7 adresse=6 armour-torso=1
        add A2 melee=2 esquive=3 weapon=0 resistance=6 adaptabilite=7
        add A3 melee=3 esquive=1 weapon=1 resistance=8 force=6
        add B1 melee=3 esquive=2 weapon=1 resistance=8 armour=1
        add B2 melee=3 esquive=2 weapon=0 resistance=6 adaptabilite=6 adresse=6
        add B3 melee=2 esquive=2 weapon=2 resistance=7""",
}
# Each must end within 5 s and 400 MB.
SLOW = {
    "a week of Shadowrun recovery": """game sr4
        add Joe body=4 willpower=3 ballistic=6
        damage Joe 7 physical
        damage Joe 5 stun
        damage Joe 2 physical temporary
        odds rest Joe 1w""",
    "the same under a timed effect": """game sr4
        add Joe body=4 willpower=3 ballistic=6
        damage Joe 7 physical
        damage Joe 5 stun
        damage Joe 2 physical temporary
        effect Joe shaken modifier=-1 for=3d
        odds rest Joe 1w""",
}
# Each has millions of situations, and must give way to sampling.
TOO_LARGE = {
    "twenty blows": "odds repeat=20 hit B1 by=A1",
    "twenty exchanges": "odds repeat=20 hit B1 by=A1 counter",
    "blows a minute apart": "odds repeat=8 hit B1 by=A1 then wait 1min",
    "exchanges until one falls": "odds until=down hit B1 by=A1 counter",
}
# As at the prompt: a new process, which has loaded these modules and played a few lines.
FIRST_QUESTION = """
import sys, time, charpie, charpie.questions.odds, fluent.runtime
campaign = charpie.Campaign(lang="fr")
for line in sys.argv[1:]:
    began = time.process_time()
    reply = campaign.send(line)
    assert reply.ok and reply.text, reply
print(time.process_time() - began)
"""
cpu = partial(seconds, clock=time.process_time)


def plan(game: str, repeat: int, target: float) -> None:
    script, _, (who, field) = PLANS[game]
    script = f"game {game.partition('-')[0]}\n{script.format(repeat)}\n".encode()
    runs = {}

    def measure(name, command, stdin=b""):
        runs[name] = run_process(command, stdin)
        return runs[name].cpu

    ours, theirs = medians(
        7,
        partial(measure, "ours", [*CHARPIE, "run", "-", "--json"], script),
        partial(
            measure,
            "theirs",
            [sys.executable, "-m", "benchmarks._icepool_plans", game, str(repeat)],
        ),
    )
    odds = json.loads(runs["ours"].output.splitlines()[-1])["odds"]
    found, expected = odds["characters"][who][field], json.loads(runs["theirs"].output)
    assert odds["exact"] and all(abs(found[key] - p) < 1e-9 for key, p in expected.items())
    megabytes = runs["ours"].megabytes
    figure = f"{ours:.2f} s, {megabytes:.0f} MB; {ours / theirs:.2f} of Icepool's {theirs:.2f} s"
    report(f"{game}, repeat={repeat}", figure, str(target), ours <= theirs * target)


def many_dice() -> None:
    campaign = Campaign()
    campaign.send("game scion")
    campaign.send("odds 2d6")

    def icepool_sum():
        # A new die each time: Icepool keeps its sums on the die.
        return (100 @ icepool.Die(range(1, 11))).probabilities()

    ours, theirs = medians(
        9, lambda: cpu(lambda: campaign.send("odds 100d10").text), lambda: cpu(icepool_sum)
    )
    figure = f"{ours * 1000:.1f} ms; {ours / theirs:.3f} of Icepool's {theirs * 1000:.0f} ms"
    report("100d10, the whole line", figure, "0.1", ours <= theirs / 10)


def run(script: str):
    """The cost of a whole process that plays a script, and its last line's JSON."""
    usage = run_process([*CHARPIE, "run", "-", "--json"], script.encode())
    return usage, json.loads(usage.output.splitlines()[-1])


def slow(what: str, script: str) -> None:
    usage = sorted([run(script)[0] for _ in range(3)], key=lambda usage: usage.cpu)[1]
    figure = f"{usage.cpu:.2f} s, {usage.megabytes:.0f} MB"
    report(what, figure, "5 s, 400 MB", usage.cpu < 5 and usage.megabytes < 400)


def too_large(what: str, line: str) -> None:
    usage, reply = run(f"game pavillon\n{CREWS['mixed']}\n{line}")
    figure = f"{usage.cpu:.1f} s, {usage.megabytes:.0f} MB, then an estimate"
    report(what, figure, "400 MB", usage.megabytes < 400 and not reply["odds"]["exact"])


def one_line(game: str) -> None:
    command = [sys.executable, "-c", FIRST_QUESTION, f"game {game}", *ONE_LINE[game]]
    (taken,) = medians(5, lambda: float(run_process(command).output))
    report(f"a first one-line odds, {game}", f"{taken * 1000:.0f} ms", "50 ms", taken < 0.05)


def main() -> None:
    for game, (_, repeat, _) in PLANS.items():
        plan(game, repeat, 0.5)
        plan(game, repeat + 1, 0.2)
    for what, script in SLOW.items():
        slow(what, script)
    for what, line in TOO_LARGE.items():
        too_large(what, line)
    many_dice()
    for game in ONE_LINE:
        one_line(game)
