"""Repeating a request through an outage. Only for requests that are safe to repeat."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from peleja.runtime.process.tasks import Unavailable

T = TypeVar("T")

FIRST_PAUSE_S = 0.05
LONGEST_PAUSE_S = 1.0


async def retry(request: Callable[[], Awaitable[T]], timeout_ms: int) -> T:
    loop = asyncio.get_running_loop()
    gives_up_at, pause_s = loop.time() + timeout_ms / 1000, FIRST_PAUSE_S
    while True:
        try:
            return await request()
        except Unavailable:
            if loop.time() >= gives_up_at:
                raise
        await asyncio.sleep(pause_s)
        pause_s = min(2 * pause_s, LONGEST_PAUSE_S)
