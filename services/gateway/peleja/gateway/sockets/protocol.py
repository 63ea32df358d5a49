"""One websocket as ASGI, for uvicorn to upgrade to. The `websockets` package parses what comes in.

uvicorn's own protocol has no limit on pings or on a message's fragments, and ASGI has no way to cut off
a reader that has stopped. This one holds those limits.
"""

import asyncio
import contextlib
import functools
import logging
import socket
from typing import Any, cast

from starlette.types import Message, Scope
from uvicorn.config import Config
from uvicorn.server import ServerState
from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import OPEN, SERVER, Protocol

from peleja.gateway.limits.token_bucket import BURST_S, PINGS_PER_SECOND, Bucket
from peleja.gateway.metrics import SOCKETS_DROPPED
from peleja.gateway.sockets.connection import WRITER
from peleja.gateway.sockets.handshake import SILENT, Handshake
from peleja.runtime.process.settings import Limits

log = logging.getLogger(__name__)

MAX_FRAGMENTS = 64
CLOSE_TIMEOUT_S = 10
MAX_UNREAD = 256
"""Beyond a burst of commands: so many at once, or after our close, are a flood and not worth parsing."""
_PIECE_BYTES = 1024


@functools.lru_cache(maxsize=2)  # Most seats of a table get the same one.
def text_frame(text: str) -> bytes:
    """A server's frames are not masked, so this is all that there is to one (RFC 6455, 5.2)."""
    payload = text.encode()
    size = len(payload)
    if size < 126:
        return b"\x81%c%b" % (size, payload)
    if size < 2**16:
        return b"\x81\x7e%b%b" % (size.to_bytes(2), payload)
    return b"\x81\x7f%b%b" % (size.to_bytes(8), payload)


class WebSocket(asyncio.Protocol):
    limits: Limits
    _transport: asyncio.Transport

    def __init__(self, config: Config, server_state: ServerState, app_state: dict[str, Any]) -> None:
        self._app: Any = config.loaded_app
        self._server = server_state
        self._loop = asyncio.get_running_loop()
        self._handshake: Handshake | None = None
        self._frames = Protocol(SERVER, state=OPEN, max_size=self.limits.max_frame_bytes, logger=SILENT)
        self._fragments: tuple[Frame, ...] = ()
        self._control_frames: Bucket | None = None
        self._inbox: list[Message] = []
        self._ignored = 0
        self._reader: asyncio.Future[None] | None = None
        self._begun = self._ended = False
        self._deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._server.connections.add(cast(Any, self))
        backlog = self.limits.max_backlog_bytes
        self._transport.set_write_buffer_limits(backlog)
        # Left to itself, the kernel would hold megabytes more for a reader that has stopped.
        with contextlib.suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, backlog)

    def connection_lost(self, exc: Exception | None) -> None:
        self._server.connections.discard(cast(Any, self))
        self._end()
        if self._deadline is not None:
            self._deadline.cancel()

    def pause_writing(self) -> None:
        self._cut("slow")

    def shutdown(self) -> None:
        self.close_with(CloseCode.SERVICE_RESTART)
        self._transport.close()

    def retire(self, within: float) -> None:
        """uvicorn calls this; the gateway hands its sockets over by itself."""

    def data_received(self, data: bytes) -> None:
        if not self._begun:
            self._begin(data)
        elif self._handshake is not None:
            self._transport.abort()  # A client may not speak before it has been answered.
        else:
            if self._inbox and not self._ended:
                self._transport.pause_reading()
            # A piece at a time, for one read can hold tens of thousands of frames.
            for at in range(0, len(data), _PIECE_BYTES):
                self._frames.receive_data(data[at : at + _PIECE_BYTES])
                for frame in cast(list[Frame], self._frames.events_received()):
                    self._take(frame)
                self._flush()
                if self._transport.is_closing():
                    break

    async def receive(self) -> Message:
        while not self._inbox:
            if self._ended:
                return {"type": "websocket.disconnect", "code": self._frames.close_code}
            if not self._transport.is_reading() and not self._transport.is_closing():
                self._transport.resume_reading()
            self._reader = self._loop.create_future()
            await self._reader
        return self._inbox.pop(0)

    async def send(self, message: Message) -> None:
        """Only answers the handshake. From then on this is the socket's `Writer`."""
        if self._handshake is not None and not (self._ended or self._transport.is_closing()):
            self._transport.write(self._handshake.answer(message))
            if message["type"] == "websocket.accept":
                self._handshake = None

    def write(self, text: str) -> None:
        if not (self._ended or self._transport.is_closing()):
            self._transport.write(text_frame(text))

    def _begin(self, request: bytes) -> None:
        self._begun, self._handshake = True, Handshake(request)
        if self._handshake.request is None:
            self._transport.write(self._handshake.response.serialize())
            self._hang_up()
            return
        self._inbox.append({"type": "websocket.connect"})
        task = self._loop.create_task(self._run({**self._handshake.scope(self._transport), WRITER: self}))
        self._server.tasks.add(task)

    async def _run(self, scope: Scope) -> None:
        try:
            await self._app(scope, self.receive, self.send)
        except Exception:
            log.exception("a websocket's session failed")
            self.close_with(CloseCode.INTERNAL_ERROR)
        finally:
            self._server.tasks.discard(cast("asyncio.Task[None]", asyncio.current_task()))
            if not self._ended:
                self._hang_up()

    def _take(self, frame: Frame) -> None:
        if frame.opcode is Opcode.PING or frame.opcode is Opcode.PONG:
            now = self._loop.time()
            self._control_frames = self._control_frames or Bucket(PINGS_PER_SECOND, now)
            if self.limits.rate_limits and not self._control_frames.take(now):
                self._cut("abuse")
        elif len(self._inbox) + self._ignored > MAX_UNREAD and self._is_flooded():
            self._cut("abuse")
        elif frame.opcode is Opcode.CLOSE or self._ended:
            self._ignored += 1
        elif len(self._fragments) >= MAX_FRAGMENTS:
            self._cut("abuse")  # Empty fragments would never reach the limit on a message's size.
        elif not frame.fin:
            self._fragments += (frame,)
        elif self._fragments:
            parts, self._fragments = (*self._fragments, frame), ()
            self._deliver(parts[0].opcode, b"".join(part.data for part in parts))
        else:
            self._deliver(frame.opcode, bytes(frame.data))

    def _is_flooded(self) -> bool:
        burst = self.limits.commands_per_second * BURST_S
        return self.limits.rate_limits and len(self._inbox) + self._ignored > MAX_UNREAD + burst

    def _deliver(self, opcode: Opcode, data: bytes) -> None:
        try:
            kind, content = ("text", data.decode()) if opcode is Opcode.TEXT else ("bytes", data)
        except UnicodeDecodeError:
            self.close_with(CloseCode.INVALID_DATA)
            return
        self._inbox.append({"type": "websocket.receive", kind: content})
        self._wake_reader()

    def _flush(self) -> None:
        """Sends what the parser owes: a pong, a close, and as b"" the end of the stream."""
        for data in self._frames.data_to_send():
            if not data:
                self._hang_up()
            elif not self._transport.is_closing():
                self._transport.write(data)

    def close_with(self, code: int) -> None:
        """The peer's answering close ends the connection; without one, the deadline does."""
        if self._handshake is None and self._frames.state is OPEN and not self._transport.is_closing():
            self._frames.send_close(code)
            self._flush()
            self._transport.resume_reading()
        self._end()

    def _hang_up(self) -> None:
        self._transport.close()
        self._end()

    def _cut(self, why: str) -> None:
        if not self._transport.is_closing():
            SOCKETS_DROPPED[why].inc()
            self._transport.abort()
            self._end()

    def _end(self) -> None:
        if not self._ended:
            self._ended = True
            # A close waits for the buffer to be read, which may be never.
            self._deadline = self._loop.call_later(CLOSE_TIMEOUT_S, self._transport.abort)
            self._wake_reader()

    def _wake_reader(self) -> None:
        if self._reader is not None and not self._reader.done():
            self._reader.set_result(None)
