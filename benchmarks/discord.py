"""How soon the bot acknowledges 200 channels that all play at once, against the mock."""

import asyncio
import os
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from benchmarks._measure import report
from charpie import Campaign
from tests.discord_mock import TOKEN, Discord, Interaction, User

CHANNELS = 200
# `charpie discord`, at the mock's address.
_BOT = """
import sys
from pathlib import Path
from charpie.discord.launch import launch
from charpie.engine.text.catalog import catalog
launch(Path(sys.argv[1]), sys.argv[2], sys.argv[3], catalog("en"), lambda text: print(flush=True))
"""


class _Expired(Exception):
    """An interaction was lost, and the later steps need it."""


async def _until(condition: Callable[[], object]) -> None:
    async with asyncio.timeout(180):
        while not condition():
            await asyncio.sleep(0.02)


def _cpu(pid: int) -> float:
    """The seconds that a process has computed for."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


async def _burst(discord: Discord, pid: int, what: str, interactions: list[Interaction]) -> None:
    began, cpu = time.monotonic(), _cpu(pid)
    for interaction in interactions:
        interaction.sent = began
        await discord.deliver(interaction)
    await _until(lambda: all(each.delay for each in interactions) or time.monotonic() > began + 3)
    cpu = _cpu(pid) - cpu
    delays = sorted(each.delay or float("inf") for each in interactions)
    await _until(lambda: all(each.text or not each.messages for each in interactions))
    figure = (
        f"median {delays[len(delays) // 2]:.2f} s, slowest {delays[-1]:.2f} s,"
        f" {cpu:.2f} s of the bot's CPU;"
        f" all answered after {time.monotonic() - began:.1f} s"
    )
    report(f"{what}, acknowledged", figure, "1 s", delays[-1] <= 1)
    if not all(each.delay for each in interactions):
        raise _Expired


def _fill(folder: Path) -> None:
    for path in folder.glob("*.charpie"):
        with Campaign(path) as campaign:
            campaign.paste("add Hero count=4\nadd Guard count=8\nadd Spy hidden\nfight")


async def _evening(discord: Discord, pid: int, folder: Path) -> None:
    burst = partial(_burst, discord, pid)
    tables = [(User(f"gm{n}"), discord.channel(f"table-{n}")) for n in range(CHANNELS)]

    def slash(name: str, **values: str) -> list[Interaction]:
        return [discord.command(gm, channel, name, **values) for gm, channel in tables]

    def statuses_say(text: str) -> Callable[[], bool]:
        return lambda: all(each.messages and text in each.messages[0].text for _, each in tables)

    await burst(f"{CHANNELS} campaigns started", slash("campaign start", game="sr4"))
    await asyncio.to_thread(_fill, folder)
    await _until(statuses_say("Guard8"))
    await burst("autocomplete in each", slash("play", line="hit G", focus="line"))
    began = time.monotonic()
    await burst("a blow in each", slash("play", line="damage Guard1 30 physical"))
    # The channels are still being told of the blow.
    presses = [discord.button(gm, channel.messages[0], "Next") for gm, channel in tables]
    await burst("Next in each", presses)
    await _until(statuses_say("Guard1 — dead"))
    print(f"       every status message showed the blow after {time.monotonic() - began:.1f} s")
    questions = slash("play", line="odds hit Hero1 6 physical")
    await burst("a question in each", questions)
    faults = discord.faults
    report("requests past Discord's limits", f"{len(faults)} {faults[:3]}", "0", not faults)


async def _run(folder: Path) -> None:
    async with Discord() as discord:
        command = (sys.executable, "-c", _BOT, folder, TOKEN, discord.url)
        bot = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
        try:
            await bot.stdout.readline()
            with suppress(_Expired):
                await _evening(discord, bot.pid, folder)
        finally:
            bot.terminate()
            await bot.wait()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(_run(Path(folder)))
