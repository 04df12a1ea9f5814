"""Kills a writer at a random moment, over and over, and reports what each one left.

It runs in a process of its own and forks each writer, so that none spends its short life importing.
"""

import io
import json
import os
import random
import signal
import sys
import time
from itertools import count
from pathlib import Path

from charpie import Campaign
from charpie.cli.main import charpie
from charpie.table.service import Table

# After n of these lines the clock is at n // 3, and Ana and Bob have a wound if n % 3 is 1.
LINES = ("damage Ana,Bob 1 lethal", "heal Ana,Bob 1", "wait 1s")
OPENING = ("game scion", "add Ana", "add Bob")
SCRIPT_LENGTH = 10


def write_lines(path, done, acknowledge):
    campaign = Campaign(path)
    for n in count(done):
        assert campaign.send(LINES[n % 3]).ok
        acknowledge(1)


def write_scripts(path, done, acknowledge):
    for first in count(done, SCRIPT_LENGTH):
        script = "\n".join(LINES[n % 3] for n in range(first, first + SCRIPT_LENGTH))
        sys.stdin = io.TextIOWrapper(io.BytesIO(script.encode()))
        sys.stdout = io.TextIOWrapper(io.BytesIO())
        assert not charpie.main(["run", "-", "--campaign", str(path)], standalone_mode=False)
        acknowledge(SCRIPT_LENGTH)


def kill_one(write, path, done, seconds):
    """How many lines the writer had acknowledged."""
    reading, writing = os.pipe()
    if not (writer := os.fork()):
        try:
            write(path, done, lambda lines: os.write(writing, b"." * lines))
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading, "rb") as acknowledgements:
        first = acknowledgements.read(1)
        time.sleep(seconds)
        os.kill(writer, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(writer, 0)[1]) == -signal.SIGKILL
        return len(first + acknowledgements.read())


def main(path, kills):
    charpie.get_command(None, "run")
    with Campaign(path) as campaign:
        for line in (*OPENING, *LINES):
            assert campaign.send(line).text
    done, chance = len(LINES), random.Random(0)
    for round in range(kills):
        write, unit = (write_scripts, SCRIPT_LENGTH) if round % 2 else (write_lines, 1)
        acknowledged = kill_one(write, path, done, chance.uniform(0, 0.015))
        mid_write = Path(f"{path}-journal").exists()
        table = Table(path)
        before, done = done, table.store.last.number - len(OPENING)
        found = {"stored": done - before, "lines": done, "state": table.view().state()}
        table.close()
        print(json.dumps(found | {"acknowledged": acknowledged, "unit": unit, "mid": mid_write}))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
