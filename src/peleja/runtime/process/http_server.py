"""uvicorn as one part of a process, which keeps its own signals and logs."""

import asyncio
import contextlib
import errno
import logging
import socket
from collections.abc import AsyncIterator, Callable, Iterator
from functools import partial
from typing import Any

import uvicorn

from peleja.runtime.process.settings import BadSetting

log = logging.getLogger(__name__)

BACKLOG = 4096
_ACCEPTS_AT_ONCE = 256
_ACCEPT_RETRY_S = 0.5


class _Server(uvicorn.Server):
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
        setting = "PELEJA_PORT (--port) and PELEJA_OPS_PORT" if port_is_wrong else "PELEJA_HOST (--host)"
        raise BadSetting(f"can't listen on {host}:{port}: {error.strerror}. See {setting}") from None


@contextlib.asynccontextmanager
async def serving(app: Any, listener: socket.socket, **options: Any) -> AsyncIterator[None]:
    config = uvicorn.Config(
        app,
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=3,
        **options,
    )
    config.load()
    server = _Server(config)
    protocol: Any = config.http_protocol_class
    new_protocol = partial(protocol, config=config, server_state=server.server_state, app_state={})
    running = asyncio.create_task(server.serve(sockets=[]))
    accepting = asyncio.create_task(_accept(listener, new_protocol))
    try:
        yield
    finally:
        accepting.cancel()
        await asyncio.wait([accepting])
        listener.close()
        server.should_exit = True
        await running


async def _accept(listener: socket.socket, new_protocol: Callable[[], asyncio.Protocol]) -> None:
    """uvloop's own server accepts one connection in each turn of the loop, too few when it is busy."""
    loop = asyncio.get_running_loop()
    listener.setblocking(False)
    while True:
        try:
            connections = [(await loop.sock_accept(listener))[0]]
        except OSError as error:
            log.warning("can't accept a connection", extra={"why": error.strerror})
            await asyncio.sleep(_ACCEPT_RETRY_S)
            continue
        with contextlib.suppress(OSError):  # Usually because nobody else is waiting.
            while len(connections) < _ACCEPTS_AT_ONCE:
                connections.append(listener.accept()[0])
        starting = (loop.connect_accepted_socket(new_protocol, connection) for connection in connections)
        await asyncio.gather(*starting, return_exceptions=True)
