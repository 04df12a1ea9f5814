"""Running the application on uvicorn."""

import asyncio
import gc
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from charpie.web.app import create_app
from charpie.web.http import limits
from charpie.web.http.threads import in_thread
from charpie.web.settings import Settings
from charpie.web.state import AppState

_IDLE_SECONDS = 10


class _Connection(H11Protocol):
    """Refuses a connection past the limit. The last few places are kept for this computer."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        is_local = self.client is not None and self.client[0] == "127.0.0.1"
        kept = 0 if is_local else limits.CONNECTIONS_KEPT_FOR_THE_GM
        if len(self.connections) > limits.CONNECTIONS - kept:
            transport.abort()


class _Server(uvicorn.Server):
    state: AppState
    ready: Callable[[], None]

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        # Going through the libraries' objects would stop the table for 50 ms at each collection.
        gc.freeze()
        self.ready()

    async def on_tick(self, counter: int) -> bool:
        if counter % 10 == 0:
            await in_thread(self.state.campaigns.close_idle, _IDLE_SECONDS)
        return await super().on_tick(counter) or self.state.closing

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # uvicorn waits for every response to end, which a stream never would.
        self.state.disconnect()
        await super().shutdown(sockets)


def run(settings: Settings, listener: socket.socket, ready: Callable[[], None]) -> bool | None:
    """Serve until told to stop. If it is to start again, return whether on the LAN."""
    # While a thread works out odds, a line waits this long for the interpreter at each step.
    sys.setswitchinterval(0.0005)
    state = AppState(settings)
    config = uvicorn.Config(
        create_app(state),
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=False,
        lifespan="off",
        http=_Connection,
        ws="none",
        timeout_graceful_shutdown=3,
    )
    server = _Server(config)
    server.state, server.ready = state, ready
    try:
        # Windows' default loop stops accepting for good after a connection that was aborted.
        runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
        with suppress(KeyboardInterrupt), runner:
            runner.run(server.serve([listener]))
    finally:
        state.close()
    return state.again_with_lan
