"""`charpie serve` in a real process on loopback, and the system's Chromium."""

import re
import shutil
import subprocess

import httpx
from terminal import CHARPIE, environment

TOKEN = "the-gm-token"
_CHROMIUMS = ("chromium", "chromium-browser", "google-chrome")
CHROMIUM = next(filter(None, map(shutil.which, _CHROMIUMS)), None)
QUIET = ("--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync")


class Server:
    """With no `token`, the GM's is the random one in the link."""

    def __init__(self, home, token=None, command=(*CHARPIE, "serve")):
        self.folder = home / "campaigns"
        self.env = environment(HOME=home, **{"CHARPIE_GM_TOKEN": token} if token else {})
        self.command = [*command, "--folder", str(self.folder), "--no-browser"]
        self.port, self.chosen, self.printed = 0, token, ""
        self.start()

    def start(self, same_port=True):
        self.process = subprocess.Popen(
            [*self.command, *["--port", str(self.port)] * same_port],
            env=self.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.printed += (line := self.process.stdout.readline())
        found = re.search(r"(http://127\.0\.0\.1:(\d+))/#(\w+)", line)
        assert found, self.stop()
        self.link, self.url, self.port = found[0], found[1], int(found[2])
        self.token = self.chosen or found[3]

    def stop(self, kill=False):
        """All that it has printed."""
        self.process.kill() if kill else self.process.terminate()
        if not self.process.stdout.closed:
            with self.process:
                self.printed += self.process.stdout.read()
        assert "Traceback" not in self.printed, self.printed
        return self.printed

    def client(self, token=None):
        headers = {"Authorization": f"Bearer {token or self.token}"}
        return httpx.Client(base_url=self.url, headers=headers, trust_env=False, timeout=60)

    def play(self, campaign, *lines):
        """Send lines that must be accepted, and return the last one's JSON."""
        with self.client() as gm:
            for line in lines:
                reply = gm.post(f"/api/campaigns/{campaign}/commands", json={"line": line}).json()
                assert reply["ok"], reply
        return reply
