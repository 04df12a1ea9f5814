"""An event loop for a place where nothing can wait: no sockets, no threads, no sleeping."""

import asyncio


class IdleStoppingLoop(asyncio.BaseEventLoop):
    """`run_forever` returns as soon as no task can go on. Timers fire when it is next run."""

    def __init__(self) -> None:
        super().__init__()
        self._selector = self

    def select(self, timeout: float | None) -> list[object]:
        if timeout != 0:
            self.stop()
        return []

    def _process_events(self, events: list[object]) -> None:
        pass

    def _write_to_self(self) -> None:
        pass
