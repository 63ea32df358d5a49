"""CPU-bound work that visitors ask for, shared among them by what it costs.

Each job is charged to a *payer*, which stands for an address. The payer who has lately spent the least goes
next, and one who has spent more than their share waits. An empty payer has no share to run out of.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import grpc
from prometheus_client import Counter

from peleja.runtime.process.subprocess_runner import SubprocessRunner

BURST_S = 10
"""How many seconds' worth of a payer's share may be spent at once."""
_RECHECK_S = 0.05

CPU_SECONDS = Counter("peleja_queued_cpu_seconds_total", "CPU spent on queued work.", ["queue"])

Result = TypeVar("Result")
Ticket = asyncio.Future[bool]
"""True when it is the job's turn, and False if it lost its place."""


class FairQueue:
    """Runs one job at a time, in another process. `share` is the part of a core that one payer may use."""

    def __init__(self, name: str, max_waiting: int, share: float) -> None:
        self._runner = SubprocessRunner()
        self._cpu_seconds = CPU_SECONDS.labels(name)
        self._max_waiting = max_waiting
        self._share = share
        self._waiting: dict[str, deque[Ticket]] = {}
        self._paid_off_at: dict[str, float] = {}
        """When each payer's share will have covered all that they spent."""
        self._running: Ticket | None = None
        self._recheck: asyncio.TimerHandle | None = None

    async def run(
        self, payer: str, work: Callable[[], Result], context: grpc.aio.ServicerContext[Any, Any]
    ) -> Result:
        """`work` must pickle. It is never started if its call ends while it waits."""
        ticket = self._join(payer)
        try:
            if not await ticket:
                await context.abort(grpc.StatusCode.RESOURCE_EXHAUSTED, "too many requests are waiting")
        except asyncio.CancelledError:
            self._leave(payer, ticket)
            raise
        # A caller who hangs up still pays.
        job = asyncio.ensure_future(self._run_and_charge(payer, ticket, work))
        outcome = await asyncio.shield(job)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def charge(self, costs: Iterable[tuple[str, float]]) -> None:
        """Payers, each with seconds of CPU. A job for several payers is run for none, and charged here."""
        now = asyncio.get_running_loop().time()
        self._paid_off_at = {payer: at for payer, at in self._paid_off_at.items() if at > now}
        for payer, seconds in costs:
            if payer:
                self._paid_off_at[payer] = self._paid_off_at.get(payer, now) + seconds / self._share

    def is_within_share(self, payer: str) -> bool:
        return self._paid_off_at.get(payer, 0) <= asyncio.get_running_loop().time() + BURST_S

    def waiting_of(self, payer: str) -> int:
        return len(self._waiting.get(payer, ()))

    async def __aenter__(self) -> None:
        pass

    async def __aexit__(self, *_: object) -> None:
        await self._runner.aclose()

    async def _run_and_charge(
        self, payer: str, ticket: Ticket, work: Callable[[], Result]
    ) -> Result | Exception:
        try:
            outcome, seconds = await self._runner.run(work)
            self._cpu_seconds.inc(seconds)
            self.charge([(payer, seconds)])
            return outcome
        finally:
            self._leave(payer, ticket)

    def _join(self, payer: str) -> Ticket:
        ticket: Ticket = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(payer, deque()).append(ticket)
        if sum(map(len, self._waiting.values())) > self._max_waiting:
            heaviest = max(self._waiting, key=lambda p: (len(self._waiting[p]), self._paid_off_at.get(p, 0)))
            last = self._waiting[heaviest][-1]
            self._remove(heaviest, last)
            if not last.done():
                last.set_result(False)
        self._start_next()
        return ticket

    def _leave(self, payer: str, ticket: Ticket) -> None:
        if ticket is self._running:
            self._running = None
            self._start_next()
        elif ticket in self._waiting.get(payer, ()):
            self._remove(payer, ticket)

    def _remove(self, payer: str, ticket: Ticket) -> None:
        self._waiting[payer].remove(ticket)
        if not self._waiting[payer]:
            del self._waiting[payer]

    def _start_next(self) -> None:
        loop = asyncio.get_running_loop()
        if self._recheck is not None:
            self._recheck.cancel()
        while self._waiting and self._running is None:
            now = loop.time()
            payer = min(self._waiting, key=lambda p: max(self._paid_off_at.get(p, now), now))
            over_s = self._paid_off_at.get(payer, now) - now - BURST_S
            if over_s > 0:
                self._recheck = loop.call_later(max(over_s, _RECHECK_S), self._start_next)
                return
            ticket = self._waiting[payer][0]
            self._remove(payer, ticket)
            if not ticket.done():
                self._running = ticket
                ticket.set_result(True)
