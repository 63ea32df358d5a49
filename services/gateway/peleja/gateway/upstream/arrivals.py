"""People arrive in order, a few at a time, and tidying up after those who left gives way to them.

No timeout runs in this queue, so waiting never causes a retry. `limits/` refuses newcomers before it.
"""

import asyncio
import contextlib
from collections import OrderedDict
from collections.abc import AsyncIterator

from peleja.gateway.sockets.connection import Socket

ARRIVALS_AT_ONCE = 128
"""Enough to share each flush of Redis and each system call."""
A_CROWD = 16
"""While this many arrivals are being served, tidying up waits."""
GIVES_WAY_S = 10.0
"""After this, tidying up goes on even in a crowd."""


class StoppedWaiting(Exception):
    """The socket closed before its turn came."""


class Arrivals:
    def __init__(self) -> None:
        self._free = ARRIVALS_AT_ONCE
        self._waiting: OrderedDict[asyncio.Timeout, None] = OrderedDict()
        self._calm = asyncio.Event()
        self._calm.set()

    @contextlib.asynccontextmanager
    async def turn(self, socket: Socket) -> AsyncIterator[None]:
        if self._free:
            self._free -= 1
            if ARRIVALS_AT_ONCE - self._free >= A_CROWD:
                self._calm.clear()
        else:
            await self._wait(socket)
        try:
            yield
        finally:
            self._pass_on()

    async def give_way(self, since: float) -> None:
        """Whoever is back before their goodbye is never shown as away, and their match never sleeps."""
        if not self._calm.is_set():
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout_at(since + GIVES_WAY_S):
                    await self._calm.wait()

    async def _wait(self, socket: Socket) -> None:
        """Reads the socket until the turn comes, as a timeout that `_pass_on` brings forward."""
        turn = asyncio.timeout(None)
        try:
            async with turn:
                self._waiting[turn] = None
                await socket.until_closed()
            raise StoppedWaiting
        except TimeoutError:
            pass
        except BaseException:
            if turn in self._waiting:
                del self._waiting[turn]
            else:
                self._pass_on()
            raise

    def _pass_on(self) -> None:
        if self._waiting:
            self._waiting.popitem(last=False)[0].reschedule(0)
            return
        self._free += 1
        if ARRIVALS_AT_ONCE - self._free < A_CROWD:
            self._calm.set()
