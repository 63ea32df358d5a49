"""One player's websocket, which comes back by itself as a page does."""

import asyncio
import contextlib
import logging
import random
from collections.abc import Callable
from ipaddress import IPv4Network

import msgspec
from websockets import ClientConnection, CloseCode, ConnectionClosed, WebSocketException, broadcast, connect

from peleja.load.counts import Counts
from peleja.wire.frames import Frame
from peleja.wire.message import Message

FIRST_PAUSE_S = 0.25
LONGEST_PAUSE_S = 4.0
BUSY_PAUSE_S = (4.0, 8.0)
_ADDRESSES = IPv4Network("198.18.0.0/15")
"""Reserved for benchmarks. A server that trusts us as its proxy counts each player against one of them."""

_decode = msgspec.json.Decoder(Frame).decode
# Faults are counted in the report; ten thousand sockets must not each print theirs.
_quiet = logging.Logger(__name__, logging.CRITICAL)


def pause_s(failures: int) -> float:
    return min(FIRST_PAUSE_S * 2.0 ** min(failures, 10), LONGEST_PAUSE_S) * random.uniform(0.5, 1)


def busy_pause_s() -> float:
    return random.uniform(*BUSY_PAUSE_S)


class Connection:
    def __init__(
        self,
        url: str,
        timeout_s: float,
        counts: Counts,
        on_open: Callable[[], None],
        on_frame: Callable[[Frame], None],
        on_lost: Callable[[], None],
    ) -> None:
        self._url, self._timeout_s = url, timeout_s
        self._counts = counts
        self._on_open, self._on_frame, self._on_lost = on_open, on_frame, on_lost
        self._headers = {"X-Forwarded-For": str(_ADDRESSES[random.randrange(_ADDRESSES.num_addresses)])}
        self._socket: ClientConnection | None = None
        self._running = asyncio.create_task(self._run())

    def send(self, command: Message) -> None:
        if self._socket is not None:
            # Unlike `send`, this needn't be awaited.
            broadcast([self._socket], msgspec.json.encode(command), text=True)

    def drop(self) -> None:
        """Cuts the connection with no goodbye, and makes a new one at once."""
        if self._socket is not None:
            self.close()
            self._on_lost()
            self._running = asyncio.create_task(self._run())

    def close(self) -> None:
        self._running.cancel()
        socket, self._socket = self._socket, None
        if socket is not None:
            socket.transport.close()

    async def _run(self) -> None:
        while True:
            socket = self._socket = await self._connect()
            self._on_open()
            with contextlib.suppress(ConnectionClosed):
                while self._socket is socket:
                    self._take(await socket.recv(decode=False))
            if self._socket is not socket:
                return  # A frame made the seat close or drop it.
            self._socket = None
            if socket.close_code == CloseCode.SERVICE_RESTART:
                self._counts.handovers += 1
            elif socket.close_code != CloseCode.TRY_AGAIN_LATER:
                self._counts.errors["socket closed"] += 1
            self._on_lost()
            await asyncio.sleep(
                busy_pause_s() if socket.close_code == CloseCode.TRY_AGAIN_LATER else pause_s(0)
            )

    async def _connect(self) -> ClientConnection:
        failures = 0
        while True:
            try:
                return await connect(
                    self._url,
                    additional_headers=self._headers,
                    open_timeout=self._timeout_s,
                    compression=None,
                    ping_interval=None,
                    proxy=None,
                    logger=_quiet,
                )
            except (OSError, WebSocketException):
                self._counts.errors["can't connect"] += 1
                failures += 1
                await asyncio.sleep(pause_s(failures))

    def _take(self, payload: bytes) -> None:
        self._counts.bytes += len(payload) + (2 if len(payload) < 126 else 4)
        try:
            frame = _decode(payload)
        except msgspec.DecodeError:
            self._counts.errors["unreadable frame"] += 1
        else:
            self._on_frame(frame)
