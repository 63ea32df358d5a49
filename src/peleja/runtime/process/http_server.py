"""uvicorn as one part of a process, which keeps its own signals and logs."""

import asyncio
import contextlib
import socket
from collections.abc import AsyncIterator, Iterator
from typing import Any

import uvicorn

from peleja.runtime.process.settings import BadSetting

BACKLOG = 4096


class _Server(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=BACKLOG)
    except OSError as error:
        raise BadSetting(f"can't listen on {host}:{port}: {error.strerror}") from None


@contextlib.asynccontextmanager
async def serving(
    app: Any, listener: socket.socket, accepts_a_turn: int = 1, **options: Any
) -> AsyncIterator[None]:
    """libuv accepts one connection a descriptor in a turn of the loop, and a busy loop's turns are long."""
    config = uvicorn.Config(
        app,
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        backlog=BACKLOG,
        timeout_graceful_shutdown=3,
        **options,
    )
    server = _Server(config)
    copies = [listener.dup() for _ in range(accepts_a_turn - 1)]
    running = asyncio.create_task(server.serve([listener, *copies]))
    try:
        yield
    finally:
        server.should_exit = True
        await running
