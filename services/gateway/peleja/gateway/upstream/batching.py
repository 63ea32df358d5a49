"""Sending in groups under load, as Nagle's algorithm does, and at once otherwise.

Moves that travel together share their system calls and turns of the loop. Moves that travel apart pay
for those alone, and still wait for each other at every hop.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from peleja.runtime.process.tasks import Tasks

T = TypeVar("T")

LONGEST_WAIT_S = 0.03
"""What one lost move, or a frozen worker, can cost the moves behind it."""


class Batcher(Generic[T]):
    """What comes while a group is on its way waits for it to arrive, and then leaves together."""

    def __init__(self, send: Callable[[T], Awaitable[None]], tasks: Tasks) -> None:
        self._send = send
        self._tasks = tasks
        self._waiting: list[T] = []
        self._travelling: set[T] = set()
        self._left_at = 0.0
        self._timer: asyncio.TimerHandle | None = None

    async def join(self, item: T) -> None:
        if self._waiting:
            self._waiting.append(item)
            return
        self._waiting.append(item)
        loop = asyncio.get_running_loop()
        if self._travelling and (wait_s := self._left_at + LONGEST_WAIT_S - loop.time()) > 0:
            self._timer = loop.call_later(wait_s, self._leave_soon)
        else:
            await self._leave()

    def arrived(self, item: T) -> None:
        self._travelling.discard(item)
        if not self._travelling:
            self._leave_soon()

    def _leave_soon(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None
            self._tasks.spawn(self._leave())

    async def _leave(self) -> None:
        group, self._waiting = self._waiting, []
        self._travelling, self._left_at = set(group), asyncio.get_running_loop().time()
        for item in group:
            await self._send(item)
