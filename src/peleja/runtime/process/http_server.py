"""uvicorn as one part of a process, which keeps its own signals and logs."""

import asyncio
import contextlib
import errno
import socket
from collections.abc import AsyncIterator, Iterator
from typing import Any

import uvicorn

from peleja.runtime.process.settings import BadSetting

BACKLOG = 4096
_ACCEPTS_A_TURN = 32
"""uvloop accepts one connection for each listening socket in a turn of the loop, too few when it is busy."""


class _Server(uvicorn.Server):
    """uvicorn has no option to leave the signals alone, or to stop looking for one ten times a second."""

    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self.stopping = asyncio.Event()

    async def main_loop(self) -> None:
        while not self.stopping.is_set():
            await self.on_tick(0)  # Renews the Date header.
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self.stopping.wait(), 1)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """uvicorn waits a tenth of a second for its connections, even when it has none."""
        if self.server_state.connections or self.server_state.tasks:
            await super().shutdown(sockets)
        else:
            for server in self.servers:
                server.close()

    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both_families = host == "::" and socket.has_dualstack_ipv6()
    try:
        return socket.create_server(
            (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=both_families
        )
    except OSError as error:
        port_is_wrong = error.errno in (errno.EADDRINUSE, errno.EACCES)
        setting = (
            "PELEJA_PORT (--port) and PELEJA_OPS_PORT"
            if port_is_wrong
            else "PELEJA_HOST (--host) and PELEJA_OPS_HOST"
        )
        raise BadSetting(f"can't listen on {host}:{port}: {error.strerror}. See {setting}") from None


@contextlib.asynccontextmanager
async def serving(app: Any, listener: socket.socket, **options: Any) -> AsyncIterator[None]:
    config = uvicorn.Config(
        app,
        backlog=BACKLOG,
        lifespan="off",
        log_config=None,
        log_level="error",  # Its warnings are of clients' faults, with which anyone could fill the log.
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=3,
        **options,
    )
    server = _Server(config)
    with listener:
        copies = [listener.dup() for _ in range(_ACCEPTS_A_TURN)]
    running = asyncio.create_task(server.serve(copies))
    try:
        yield
    finally:
        server.stopping.set()
        await running
