"""How soon 200 listeners on loopback are told of a change, and the server's memory."""

import asyncio
import os
import re
import subprocess
import tempfile
import time
from pathlib import Path

import httpx

from benchmarks._measure import CHARPIE, report
from charpie import Campaign

LISTENERS, CHANGES, CHARACTERS = 200, 40, 16
API = "/api/campaigns/bench"


def _prepare(path: Path) -> None:
    """An evening under way, so that every seat has a full log to draw."""
    with Campaign(path) as campaign, campaign.transaction():
        lines = ["game openrange", f"add Hero count={CHARACTERS}", "add Spy hidden", "fight"]
        for n in range(160):
            who = f"Hero{n % CHARACTERS + 1}"
            lines += [f"hit {who} weapon=8", f"set {who} damage=0"]
        assert all(campaign.send(line).ok for line in lines)


class _Listener(asyncio.Protocol):
    """A page. It is told when a whole event with the redrawn cards has arrived.

    Its log comes in the next event.
    """

    def __init__(self, path: str, token: str) -> None:
        head = f"GET {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n\r\n"
        self.request, self.received = head.encode(), b""
        self.told, self.logged = asyncio.Queue(), asyncio.Queue()

    def connection_made(self, transport) -> None:
        self.transport = transport
        transport.write(self.request)

    def data_received(self, data: bytes) -> None:
        *events, self.received = (self.received + data).split(b"\n\n")
        for event in events:
            for part, queue in ((b'"cards":', self.told), (b'"log":', self.logged)):
                if part in event:
                    queue.put_nowait(time.perf_counter())


async def _delays(listeners: list[_Listener], send, lines: list[str]) -> list[list[float]]:
    """From the moment that a line is sent, so with its playing and its writing to disk."""
    told, logged = [], []
    for line in lines:
        await asyncio.sleep(0.113)
        began = time.perf_counter()
        await send(line)
        async with asyncio.timeout(30):
            told += [await listener.told.get() - began for listener in listeners]
            logged += [await listener.logged.get() - began for listener in listeners]
    return [sorted(told), sorted(logged)]


def _at(delays: list[float], share: float) -> int:
    return round(1_000 * delays[int(len(delays) * share)])


async def _measure(port: int, token: str, path: Path) -> None:
    headers = {"Authorization": f"Bearer {token}"}
    url = f"http://127.0.0.1:{port}"
    async with httpx.AsyncClient(base_url=url, headers=headers, trust_env=False) as gm:
        listeners = [_Listener("/c/bench/gm/live", token)]
        for seat in range(1, LISTENERS):
            own = {"characters": [f"Hero{seat % CHARACTERS + 1}"]}
            seat_token = (await gm.post(f"{API}/seats", json=own)).json()["token"]
            listeners.append(_Listener(f"/c/bench/{seat}/live", seat_token))
        loop = asyncio.get_running_loop()
        for listener in listeners:
            await loop.create_connection(lambda page=listener: page, "127.0.0.1", port)
            await listener.told.get()
            await listener.logged.get()

        async def over_http(line: str) -> None:
            assert (await gm.post(f"{API}/commands", json={"line": line})).json()["ok"]

        with Campaign(path) as terminal:

            async def from_elsewhere(line: str) -> None:
                assert terminal.send(line).ok

            hits = [
                line
                for n in range(CHANGES // 2)
                for who in [f"Hero{n % CHARACTERS + 1}"]
                for line in (f"damage {who} {n + 5}", f"set {who} damage=0")
            ]
            for what, send, lines in (
                ("a line over HTTP", over_http, hits),
                # The last ten go back before the pages were opened, where no log is remembered.
                ("an undo over HTTP", over_http, ["undo"] * (CHANGES + 10)),
                ("a line from another process", from_elsewhere, hits),
            ):
                told, logged = await _delays(listeners, send, lines)
                p99 = _at(told, 0.99)
                figure = f"{p99} ms at the 99th percentile, median {_at(told, 0.5)} ms"
                figure += f"; the log follows at {_at(logged, 0.99)} ms"
                report(f"{LISTENERS} listeners told of {what}", figure, "100 ms", p99 <= 100)
        for listener in listeners:
            listener.transport.close()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "bench.charpie"
        _prepare(path)
        command = [*CHARPIE, "serve", "--folder", folder, "--port", "0", "--no-browser"]
        env = os.environ | {"XDG_STATE_HOME": folder, "CHARPIE_GM_TOKEN": "bench"}
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as server:
            try:
                port = int(re.search(r":(\d+)/#", server.stdout.readline())[1])
                asyncio.run(_measure(port, "bench", path))
            finally:
                server.terminate()
                _, status, usage = os.wait4(server.pid, 0)
                server.returncode = os.waitstatus_to_exitcode(status)
    megabytes = usage.ru_maxrss / 1024
    report("the server's peak memory", f"{megabytes:.0f} MB", "200 MB", megabytes < 200)
