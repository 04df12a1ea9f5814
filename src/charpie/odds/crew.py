"""Other processes that draw batches: `python -m charpie.odds.crew`, fed through a pipe.

`multiprocessing` would run the user's script again in each, or fork a server and its threads.
"""

import io
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from charpie.engine.actions import Action
from charpie.engine.game import Game
from charpie.odds.estimating import Batches
from charpie.odds.findings import Findings
from charpie.odds.moves import action_of

_PATIENCE = 0.05


class _Packer(pickle.Pickler):
    """A game and its actions go by name: an action's function cannot be found by its own."""

    game: Game[Any, Any]

    def reducer_override(self, thing: Any) -> Any:
        if thing is self.game:
            return type(thing), ()
        if isinstance(thing, Action) and thing in self.game.actions:
            return action_of, (self.game, thing.name)
        return NotImplemented


class Crew:
    """Each worker takes the next of `numbers` and puts its batch in `drawn`.

    One that fails only stops: the caller then draws what is missing, and meets the fault itself.
    """

    def __init__(
        self, batches: Batches, size: int, numbers: Iterator[int], drawn: dict[int, Findings]
    ) -> None:
        self._count, self._numbers, self._drawn = batches.count, numbers, drawn
        self._processes: list[subprocess.Popen[bytes]] = []
        self._threads: list[threading.Thread] = []
        self._busy: set[int] = set()
        self._delivered = threading.Event()
        if getattr(sys, "frozen", False) or not sys.executable:
            return
        with suppress(OSError, pickle.PicklingError, AttributeError):
            packer = _Packer(order := io.BytesIO())
            packer.game = batches.job.game
            packer.dump((batches.job, batches.samples, batches.seed))
            for _ in range(size):
                self._hire(order.getvalue())

    def _hire(self, order: bytes) -> None:
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self._processes.append(process)
        thread = threading.Thread(target=self._feed, args=(process, order), daemon=True)
        thread.start()
        self._threads.append(thread)

    def _feed(self, process: Any, order: bytes) -> None:
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            process.stdin.write(order)
            process.stdin.flush()
            # It takes no batch until it is ready, so that nobody waits for a slow start.
            pickle.load(process.stdout)
            while (number := next(self._numbers)) < self._count:
                self._busy.add(number)
                try:
                    pickle.dump(number, process.stdin)
                    process.stdin.flush()
                    self._drawn[number] = pickle.load(process.stdout)
                finally:
                    self._busy.remove(number)
                    self._delivered.set()

    def wait(self) -> bool:
        """Wait a moment for a batch; false if none is being drawn."""
        if not self._busy:
            return False
        self._delivered.wait(_PATIENCE)
        self._delivered.clear()
        return True

    def dismiss(self) -> None:
        for process in self._processes:
            process.kill()
        for thread in self._threads:
            thread.join()
        for process in self._processes:
            with suppress(OSError), process:
                pass


def _serve() -> None:
    orders, replies = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    batches, reply = Batches(*pickle.load(orders)), None
    with suppress(EOFError):
        while True:
            pickle.dump(reply, replies)
            replies.flush()
            reply = batches.draw(pickle.load(orders))


if __name__ == "__main__":
    _serve()
