"""One player's websocket, which comes back by itself as a page does."""

import asyncio
import logging
import random
from collections.abc import Callable

import msgspec
from picows import WSCloseCode, WSError, WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

from peleja.load.counts import Counts
from peleja.wire.frames import Frame
from peleja.wire.message import Message

FIRST_PAUSE_S = 0.25
LONGEST_PAUSE_S = 4.0

_TEXT = WSMsgType.TEXT
_decode = msgspec.json.Decoder(Frame).decode
_encode = msgspec.json.Encoder().encode
# Faults are counted in the report; ten thousand sockets must not each print theirs.
_quiet = logging.Logger(__name__, logging.CRITICAL)


def pause_s(failures: int) -> float:
    return min(FIRST_PAUSE_S * 2.0 ** min(failures, 10), LONGEST_PAUSE_S) * random.uniform(0.5, 1)


class Connection(WSListener):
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
        self._transport: WSTransport | None = None
        self._connecting: asyncio.Task[None] | None = asyncio.create_task(self._connect(0))

    def send(self, command: Message) -> None:
        if self._transport is not None:
            self._transport.send(_TEXT, _encode(command))

    def drop(self) -> None:
        """Cuts the connection with no goodbye, and makes a new one at once."""
        if self._transport is not None:
            self._reconnect(self._transport, 0)

    def close(self) -> None:
        if self._connecting is not None:
            self._connecting.cancel()
        transport, self._transport = self._transport, None
        if transport is not None:
            transport.disconnect()

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if transport is not self._transport:
            return
        if frame.msg_type != _TEXT:
            if frame.msg_type == WSMsgType.CLOSE:
                self._take_close(transport, frame.get_close_code())
            return
        payload = frame.get_payload_as_bytes()
        self._counts.bytes += len(payload) + (2 if len(payload) < 126 else 4)
        try:
            decoded = _decode(payload)
        except msgspec.DecodeError:
            self._counts.errors["unreadable frame"] += 1
        else:
            self._on_frame(decoded)

    def on_ws_connected(self, transport: WSTransport) -> None:
        self._transport = transport
        self._on_open()

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        if transport is self._transport:
            self._counts.errors["socket closed"] += 1
            self._reconnect(transport, pause_s(0))

    def _take_close(self, transport: WSTransport, code: WSCloseCode) -> None:
        if code == WSCloseCode.SERVICE_RESTART:
            self._counts.handovers += 1
            self._reconnect(transport, pause_s(0))
        else:
            transport.disconnect()

    def _reconnect(self, old: WSTransport, after_s: float) -> None:
        self._transport = None
        old.disconnect(graceful=False)
        self._on_lost()
        self._connecting = asyncio.create_task(self._connect(after_s))

    async def _connect(self, after_s: float) -> None:
        failures = 0
        while True:
            await asyncio.sleep(after_s)
            try:
                async with asyncio.timeout(self._timeout_s):
                    await ws_connect(
                        lambda *_: self,
                        self._url,
                        logger_name=_quiet,
                        websocket_handshake_timeout=None,
                        max_redirects=0,
                        read_buffer_init_size=4096,
                    )
                return
            except (OSError, WSError):
                self._counts.errors["can't connect"] += 1
                failures += 1
                after_s = pause_s(failures)
