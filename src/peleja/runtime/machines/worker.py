"""A `CommitLoop` on real Redis and NATS: it takes orders, answers wake-ups, and sweeps up what was lost."""

import asyncio
import contextlib
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Generic, TypeVar

from msgspec.structs import replace
from nats.aio.msg import Msg

from peleja.runtime.clients.nats import pack
from peleja.runtime.load_report import LoadReporter
from peleja.runtime.machines.codec import Stored
from peleja.runtime.machines.commit_loop import CommitLoop
from peleja.runtime.machines.machine import C, E, Machine, Note, RuntimeCommand, S, Tick
from peleja.runtime.machines.store import RedisStore
from peleja.runtime.machines.timers import Timers
from peleja.runtime.presence.goodbyes.dead_gateway import DeadGateways
from peleja.runtime.presence.path_health import PathHealth
from peleja.runtime.process.logs import warn_seldom
from peleja.runtime.process.metrics import STORED
from peleja.runtime.process.run import Process
from peleja.runtime.process.tasks import Tasks, Unavailable, report, settle_all
from peleja.wire.bus import (
    LOAD_SUBJECT,
    Answer,
    Commit,
    Detach,
    Order,
    Several,
    commits_subject,
    orders_subject,
)
from peleja.wire.message import Code, Refusal

log = logging.getLogger(__name__)

STOP_TIMEOUT_MS = 3000
_ENSURE_STREAM_MS = 2000

Ordered = TypeVar("Ordered")
"""The commands that may arrive over NATS."""


class Worker(Generic[S, C, E]):
    def __init__(
        self,
        process: Process,
        machine: Machine[S, C, E],
        run_errand: Callable[[CommitLoop[S, C, E], str, E], Awaitable[None]],
        take_note: Callable[[str, Note], None],
    ) -> None:
        self._kind = machine.kind
        self._nats = process.nats
        self._timings = process.settings.timings
        self.path_health = PathHealth(process.redis, process.settings)
        self._store = RedisStore(process.redis, machine.kind)
        self._timers = Timers(process.nats, machine.kind, self.path_health.now)
        self._name = secrets.token_hex(4)
        self.commit_loop = CommitLoop(
            machine, self._store, self, self.path_health.moment, run_errand, take_note
        )
        self.load = LoadReporter(process, machine.kind, self.commit_loop.tasks)

    def expect_lease(self, gateway: str) -> None:
        self.path_health.expected.add(gateway)

    async def publish(self, id: str, commit: Commit) -> None:
        await self._nats.publish(commits_subject(self._kind, id), pack(replace(commit, worker=self._name)))

    async def wake_at(self, id: str, at: int) -> None:
        await self._timers.send(id, at)

    async def submit(self, id: str, command: C | RuntimeCommand) -> Stored[S]:
        stored = await self.commit_loop.submit(id, command)
        if stored.state is None and isinstance(command, Detach):
            await self._store.forget(id, command.link)
        return stored

    @contextlib.asynccontextmanager
    async def running(
        self,
        decode: Callable[[bytes], Order[Ordered | Several[Ordered]]],
        carry_out: Callable[[str, Ordered], Awaitable[object]],
    ) -> AsyncIterator[None]:
        underway: set[tuple[str, bytes]] = set()

        async def answer_to(id: str, command: Ordered | Several[Ordered]) -> Answer[object]:
            if isinstance(command, Several):
                each = (answer_to(order.id, order.command) for order in command.orders)
                return Answer(reply=await asyncio.gather(*each))
            try:
                return Answer(reply=await carry_out(id, command))
            except Refusal as refusal:
                return Answer(refusal.code)
            except Unavailable:
                return Answer(Code.UNAVAILABLE)
            except Exception as error:
                report(error)  # It must not cost the orders that came with it their answers.
                return Answer(Code.UNAVAILABLE)

        async def answer(message: Msg) -> None:
            try:
                order = decode(message.data)
            except (ValueError, RecursionError):
                # An order that only the next release knows: its sender will find another worker.
                warn_seldom(log, "an order can't be read", cure="Finish or undo the rollout.")
                await self._nats.publish(message.reply, pack(Answer(Code.UNAVAILABLE)))
                return
            result = await answer_to(order.id, order.command)
            if result.refused is not None or not order.quiet:
                await self._nats.publish(message.reply, pack(result))

        async def answer_once(message: Msg) -> None:
            try:
                await answer(message)
            finally:
                underway.discard((message.reply, message.data))

        async def receive(message: Msg) -> None:
            # A gateway repeats a move until it hears. The copies would bury a worker that is catching up.
            if (message.reply, message.data) not in underway:
                underway.add((message.reply, message.data))
                self.commit_loop.tasks.spawn(answer_once(message))

        await self._read_clock()
        subscriptions = await self._timers.listen(lambda id: self.submit(id, Tick()))
        subscriptions.append(await self._nats.subscribe(orders_subject(self._kind), receive, "workers"))
        subscriptions.append(await self._nats.subscribe(orders_subject(self._kind, self._name), receive))
        subscriptions.append(await self._nats.subscribe(LOAD_SUBJECT, self.load.receive))
        dead_gateways = DeadGateways(self._store, self.path_health, self.submit, self._timings.lease_lapse_ms)
        loops = Tasks()
        loops.every(self._timings.lease_renew_ms, self.path_health.refresh)
        loops.every(self._timings.lease_renew_ms, dead_gateways.disconnect_all)
        loops.every(self._timings.sweep_ms, self._sweep)
        loops.every(_ENSURE_STREAM_MS, self._timers.ensure)
        try:
            yield
        finally:
            await asyncio.gather(*map(self._nats.drain, subscriptions))
            await asyncio.gather(self._timers.stop(), self.commit_loop.tasks.stop(STOP_TIMEOUT_MS))
            await loops.stop()

    async def _read_clock(self) -> None:
        """No step may run before Redis's clock is known."""
        while True:
            with contextlib.suppress(Unavailable):
                return await self.path_health.refresh()
            await asyncio.sleep(self._timings.lease_renew_ms / 1000)

    async def _sweep(self) -> None:
        now, sweep_ms = self.path_health.now(), self._timings.sweep_ms
        # Half a sweep's delay leaves a punctual wake-up to do its own work.
        overdue, total = await self._store.claim_overdue(now - sweep_ms // 2, now + sweep_ms)
        STORED.labels(self._kind).set(total)
        await settle_all(self.submit(id, Tick("sweep")) for id in overdue)
