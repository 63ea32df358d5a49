"""How loaded a worker is, told to any gateway that asks. A gateway admits newcomers by it."""

import time
from collections.abc import Callable
from pathlib import Path

from nats.aio.msg import Msg

from peleja.runtime.clients.nats import pack
from peleja.runtime.process.run import Process
from peleja.runtime.process.tasks import Tasks
from peleja.wire.bus import Kind, Load

_SHORTEST_SPAN_S = 0.2
_SCHEDULER_COUNTS = Path("/proc/thread-self/schedstat")


class CpuMeter:
    """Made and read in the event loop's thread."""

    def __init__(self) -> None:
        self._at, self._used, self._waited = time.monotonic(), time.thread_time(), _waited_s() or 0.0
        self._shares = (0.0, 0.0)

    def read(self) -> tuple[float, float]:
        """The shares of the time since the last reading in which the thread ran, and waited for a core."""
        now = time.monotonic()
        if (span_s := now - self._at) >= _SHORTEST_SPAN_S:
            used, waited = time.thread_time(), _waited_s() or self._waited
            self._shares = ((used - self._used) / span_s, (waited - self._waited) / span_s)
            self._at, self._used, self._waited = now, used, waited
        return self._shares


def _waited_s() -> float | None:
    try:
        return int(_SCHEDULER_COUNTS.read_bytes().split()[1]) / 1e9
    except OSError:  # Only Linux counts it, and a process may be out of descriptors.
        return None


class LoadReporter:
    """An answer waits its turn at Redis, so its delay is that of a command's whole path."""

    def __init__(self, process: Process, kind: Kind, tasks: Tasks) -> None:
        self.bot_wait_s: Callable[[], float] = lambda: 0.0
        self._process = process
        self._kind = kind
        self._tasks = tasks
        self._cpu = CpuMeter()

    async def receive(self, question: Msg) -> None:
        if question.reply:
            self._tasks.spawn(self._answer(question.reply))

    async def _answer(self, subject: str) -> None:
        await self._process.redis.call("EXISTS", "peleja:never-set")
        load = Load(self._kind, *self._cpu.read(), self.bot_wait_s())
        await self._process.nats.publish(subject, pack(load))
