"""A gateway's orders to one kind of worker. Those that wait together travel in one message."""

import asyncio
from collections import deque
from typing import NamedTuple

from msgspec import Raw

from peleja.runtime.clients.nats import Nats, pack
from peleja.runtime.clients.retry import LONGEST_PAUSE_S
from peleja.runtime.process.tasks import Tasks, Unavailable
from peleja.wire.bus import Kind, Order, Several, orders_subject
from peleja.wire.message import Message

AT_ONCE = 128
"""Further orders wait here, where no timeout runs. Waiting at a worker, they would time out."""
IN_A_MESSAGE = 16
"""Few enough that as many snapshots of the largest festival fit in NATS's 1 MB."""
ALONE_S = 2 * LONGEST_PAUSE_S
"""Orders that failed together would be retried together, and fail again. So for this long they go alone."""


class _Waiting(NamedTuple):
    order: Order[Message]
    answer: asyncio.Future[bytes | Raw]


class Orders:
    def __init__(self, nats: Nats, kind: Kind, timeout_ms: int, tasks: Tasks) -> None:
        self._nats = nats
        self._kind = kind
        self._timeout_ms = timeout_ms
        self._tasks = tasks
        self._loop = asyncio.get_running_loop()
        self._waiting: deque[_Waiting] = deque()
        self._free = AT_ONCE
        self._alone_until = 0.0

    def ask(self, id: str, command: Message) -> asyncio.Future[bytes | Raw]:
        """Gives the packed `Answer`, or raises `Unavailable`."""
        if not self._waiting:
            self._loop.call_soon(self._send_waiting)
        answer = self._loop.create_future()
        self._waiting.append(_Waiting(Order(id, command), answer))
        return answer

    def _send_waiting(self) -> None:
        most = 1 if self._loop.time() < self._alone_until else IN_A_MESSAGE
        while count := min(len(self._waiting), self._free, most):
            taken = [self._waiting.popleft() for _ in range(count)]
            if group := [each for each in taken if not each.answer.cancelled()]:
                self._free -= len(group)
                self._tasks.spawn(self._send(group))

    async def _send(self, group: list[_Waiting]) -> None:
        try:
            for each, answer in zip(group, await self._answers([each.order for each in group]), strict=True):
                if not each.answer.done():
                    each.answer.set_result(answer)
        finally:
            for each in group:
                if not each.answer.done():
                    each.answer.set_exception(Unavailable(self._kind))
            self._free += len(group)
            self._send_waiting()

    async def _answers(self, orders: list[Order[Message]]) -> tuple[bytes | Raw, ...]:
        if len(orders) == 1:
            return (await self._nats.request(orders_subject(self._kind), pack(orders[0]), self._timeout_ms),)
        try:
            return await self._nats.order(self._kind, "", Several(orders), self._timeout_ms, tuple[Raw, ...])
        except Unavailable:
            self._alone_until = self._loop.time() + ALONE_S
            raise
