"""A timeout that does not blame the other side for our own loop's lag."""

import asyncio
from types import TracebackType

TICK_S = 0.05


class LagAwareTimeout:
    """Like `asyncio.timeout`, but a turn of the loop counts for one tick at most.

    A busy process would otherwise throw away answers that had come in time, and get busier asking again.
    """

    def __init__(self, seconds: float) -> None:
        self._ticks = round(seconds / TICK_S)
        self._timeout = asyncio.timeout(None)
        self._loop = asyncio.get_running_loop()

    async def __aenter__(self) -> None:
        await self._timeout.__aenter__()
        self._timer = self._loop.call_later(TICK_S, self._tick)

    async def __aexit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self._timer.cancel()
        await self._timeout.__aexit__(kind, error, trace)

    def _tick(self) -> None:
        self._ticks -= 1
        if self._ticks > 0:
            self._timer = self._loop.call_later(TICK_S, self._tick)
        else:
            self._timeout.reschedule(self._loop.time())
