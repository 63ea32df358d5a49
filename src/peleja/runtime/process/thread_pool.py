"""CPU-bound work, kept off the event loop so that health checks and quick bots are still answered."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import grpc

Result = TypeVar("Result")


class ThreadPool:
    """One thread and a bounded queue. More would only take the interpreter from the loop more often."""

    def __init__(self, name: str, max_waiting: int) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix=name)
        self._room = max_waiting

    async def run(self, work: Callable[[], Result], context: grpc.aio.ServicerContext[Any, Any]) -> Result:
        """Work whose call is cancelled, or passes its deadline, while it waits is never started."""
        if not self._room:
            await context.abort(grpc.StatusCode.RESOURCE_EXHAUSTED, "too many requests are waiting")
        self._room -= 1
        try:
            return await asyncio.wrap_future(self._thread.submit(work))
        finally:
            self._room += 1
