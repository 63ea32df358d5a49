"""uvicorn's websocket, with the limits that neither its options nor a proxy can hold.

Pings and fragments never reach the application, and ASGI has no way to cut off a reader that has stopped.
"""

import asyncio
import contextlib
import socket

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets import Frame, InvalidState, Request

from peleja.gateway.limits.token_bucket import PINGS_PER_SECOND, Bucket
from peleja.gateway.metrics import SOCKETS_DROPPED
from peleja.runtime.process.settings import Limits

MAX_FRAGMENTS = 65
SPARE_MESSAGES_PER_SECOND = 64
"""Beyond the rate at which a session closes its socket. More are a flood, and not worth parsing."""
_PIECE_BYTES = 1024


class LimitedWebSocket(WebSocketsSansIOProtocol):
    limits: Limits

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        now, backlog = self.loop.time(), self.limits.max_backlog_bytes
        self._pings = Bucket(PINGS_PER_SECOND, now)
        self._messages = Bucket(2 * self.limits.commands_per_second + SPARE_MESSAGES_PER_SECOND, now)
        self.transport.set_write_buffer_limits(backlog)
        # Left to itself, the kernel would hold megabytes more for a reader that has stopped.
        with contextlib.suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, backlog)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.conn.parser.close()  # The two refer to each other, so this frees both without a collection.

    def pause_writing(self) -> None:
        """So `send` never waits, which the `Outbox` relies on."""
        self._cut("slow")

    def shutdown(self) -> None:
        """uvicorn answers a handshake that is under way by itself, so the application must not."""
        self.disconnected = self.disconnected or not self.handshake_complete
        super().shutdown()

    def data_received(self, data: bytes) -> None:
        if not self.handshake_initiated:
            super().data_received(data)
        elif not self.handshake_complete:
            self.transport.abort()  # A client may not speak before it has been answered.
        else:
            # A piece at a time, because one read can hold tens of thousands of frames.
            for at in range(0, len(data), _PIECE_BYTES):
                try:
                    super().data_received(data[at : at + _PIECE_BYTES])
                except InvalidState:  # A bad frame came together with the peer's close.
                    self.transport.abort()
                if self.transport.is_closing():
                    break

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        event.headers.clear()  # The application has its copy, and these would last as long as the socket.

    def handle_ping(self) -> None:
        if self._allows(self._pings):
            super().handle_ping()

    def handle_pong(self, event: Frame) -> None:
        self._allows(self._pings)

    def handle_cont(self, event: Frame) -> None:
        if len(self.frames) < MAX_FRAGMENTS:
            super().handle_cont(event)
        else:
            self._cut("abuse")  # Empty fragments would never reach the limit on a message's size.

    def send_receive_event_to_app(self) -> None:
        if self._allows(self._messages):
            super().send_receive_event_to_app()

    def _allows(self, bucket: Bucket) -> bool:
        if self.limits.rate_limits and not bucket.take(self.loop.time()):
            self._cut("abuse")
        return not self.transport.is_closing()

    def _cut(self, why: str) -> None:
        if not self.transport.is_closing():
            SOCKETS_DROPPED[why].inc()
            self.transport.abort()
