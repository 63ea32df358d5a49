"""One websocket, written to without ever waiting: a reader too slow to keep up is dropped instead."""

import asyncio

from starlette.types import Message, Receive, Send

from peleja.gateway.metrics import REFUSALS, SOCKETS_DROPPED
from peleja.runtime.process.tasks import report
from peleja.wire.frames import Refused
from peleja.wire.message import Code, frame_text

CLOSE_CODES = {"silent": 1001, "abuse": 1008, "handover": 1012, "busy": 1013}
MAX_UNREAD = 16


class Outbox:
    """Sends for all of a gateway's sockets, in order, so that code which can't await can write to them."""

    def __init__(self) -> None:
        self._unsent: list[tuple[Send, Message]] = []
        self._has_work = asyncio.Event()

    def put(self, send: Send, message: Message) -> None:
        self._unsent.append((send, message))
        self._has_work.set()

    async def run(self) -> None:
        while await self._has_work.wait():
            self._has_work.clear()
            unsent, self._unsent = self._unsent, []
            for send, message in unsent:
                try:
                    await send(message)
                except (OSError, RuntimeError):
                    pass  # The socket has closed, as its session will read.
                except Exception as error:
                    report(error)


class Socket:
    def __init__(self, receive: Receive, send: Send, outbox: Outbox) -> None:
        self._receive = receive
        self._send = send
        self._outbox = outbox
        self._unread: list[str | bytes | None] = []
        self._now = asyncio.get_running_loop().time
        self.dropped: str | None = None
        """Why the gateway closed it, if it did."""
        self.address_hash = ""
        self.opened_at = self.heard_at = self.spoke_at = self._now()

    async def read(self) -> str | bytes | None:
        """The next message, or None once the socket has closed."""
        return self._unread.pop(0) if self._unread else await self._next_message()

    async def until_closed(self) -> None:
        """Reads ahead while a command waits, since only reading shows that the page is there, or has gone."""
        while None not in self._unread:
            if len(self._unread) >= MAX_UNREAD:
                await asyncio.Future()
            self._unread.append(await self._next_message())

    async def _next_message(self) -> str | bytes | None:
        while (message := await self._receive())["type"] == "websocket.receive":
            if self.dropped is None:
                self.heard_at = self._now()
                data: str | bytes = message.get("text") or message.get("bytes") or ""
                return data
        return None

    def write(self, text: str) -> None:
        if self.dropped is None:
            self.spoke_at = self._now()
            self._outbox.put(self._send, {"type": "websocket.send", "text": text})

    def drop(self, why: str) -> None:
        if self.dropped is None:
            self.give_up(why)
            self._outbox.put(self._send, {"type": "websocket.close", "code": CLOSE_CODES[why]})

    def give_up(self, why: str) -> None:
        """As `drop`, for a socket that something else will close."""
        if self.dropped is None:
            self.dropped = why
            SOCKETS_DROPPED[why].inc()


def refuse(socket: Socket, command: str, code: Code) -> None:
    REFUSALS[code].inc()
    socket.write(frame_text(Refused(code, command)))
