"""Sends different matches' moves in groups, which share their system calls at every hop."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from peleja.runtime.process.tasks import Tasks

T = TypeVar("T")

GAP_S = 0.032
"""The least time between two groups, and so the most that a move waits: two frames of a screen."""


class Batcher(Generic[T]):
    """A move leaves at once, unless another match's left within the gap. Then it waits for the gap's end."""

    def __init__(self, send: Callable[[T], Awaitable[None]], tasks: Tasks) -> None:
        self._send = send
        self._tasks = tasks
        self._waiting: list[T] = []
        self._left_at = float("-inf")
        self._lone_match: str | None = None
        """The match whose move left last, if it left alone."""

    async def join(self, match: str, move: T) -> None:
        self._waiting.append(move)
        if len(self._waiting) > 1:
            self._lone_match = None
            return
        wait_s = self._left_at + GAP_S - asyncio.get_running_loop().time()
        alone, self._lone_match = match == self._lone_match, match
        if alone or wait_s <= 0:
            await self._leave()
        else:
            self._tasks.spawn(self._leave_after(wait_s))

    async def _leave_after(self, wait_s: float) -> None:
        await asyncio.sleep(wait_s)
        await self._leave()

    async def _leave(self) -> None:
        group, self._waiting = self._waiting, []
        self._left_at = asyncio.get_running_loop().time()
        for move in group:
            await self._send(move)
