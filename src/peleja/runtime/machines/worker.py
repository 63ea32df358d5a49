"""A `CommitLoop` on real Redis and NATS: it takes orders, answers wake-ups, and sweeps up what was lost."""

import asyncio
import contextlib
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any, Generic

import msgspec
from msgspec.structs import replace
from nats.aio.msg import Msg

from peleja.runtime.clients.nats import pack
from peleja.runtime.machines.commit_loop import CommitLoop
from peleja.runtime.machines.machine import Machine, Note, S, Tick
from peleja.runtime.machines.store import RedisStore
from peleja.runtime.machines.timers import Timers
from peleja.runtime.presence.path_health import PathHealth
from peleja.runtime.process.metrics import STORED
from peleja.runtime.process.run import Process
from peleja.runtime.process.tasks import Tasks, Unavailable
from peleja.wire.bus import Answer, Commit, Detach, Head, Order, commits_subject, orders_subject
from peleja.wire.message import Code, Refusal

STOP_PATIENCE_MS = 3000
_GOODBYE_BATCHES = 100
_ENSURE_STREAM_MS = 2000


class Worker(Generic[S]):
    def __init__(
        self,
        process: Process,
        machine: Machine[S],
        run_errand: Callable[[CommitLoop[S], str, Any], Awaitable[None]],
        take_note: Callable[[str, Note], None],
    ) -> None:
        self._kind = machine.kind
        self._nats = process.nats
        self._timings = process.settings.timings
        self.path_health = PathHealth(process.redis, process.settings)
        self._store = RedisStore(process.redis, machine.kind)
        self._timers = Timers(process.nats, machine.kind, self.path_health.now)
        self._name = secrets.token_hex(4)
        self._mourned_at: dict[str, int] = {}
        self.commit_loop = CommitLoop(
            machine, self._store, self, self.path_health.moment, run_errand, take_note
        )

    def expect_lease(self, gateway: str) -> None:
        self.path_health.expected.add(gateway)

    async def publish(self, id: str, commit: Commit) -> None:
        await self._nats.publish(commits_subject(self._kind, id), pack(replace(commit, worker=self._name)))

    async def wake_at(self, id: str, at: int) -> None:
        await self._timers.send(id, at)

    async def submit(self, id: str, command: Any) -> None:
        stored = await self.commit_loop.submit(id, command)
        if stored.state is None and isinstance(command, Detach):
            await self._store.forget(id, command.link)

    @contextlib.asynccontextmanager
    async def running(
        self, order_type: Any, carry_out: Callable[[str, Any], Awaitable[Head | None]]
    ) -> AsyncIterator[None]:
        decode = msgspec.msgpack.Decoder(Order[order_type]).decode
        underway: set[tuple[str, bytes]] = set()

        async def answer(message: Msg) -> None:
            try:
                order = decode(message.data)
            except (ValueError, RecursionError):
                # An order that only the next release knows: its sender will find another worker.
                await self._nats.publish(message.reply, pack(Answer(Code.UNAVAILABLE)))
                return
            try:
                result = Answer(head=await carry_out(order.id, order.command))
            except Refusal as refusal:
                result = Answer(refusal.code)
            except Unavailable:
                result = Answer(Code.UNAVAILABLE)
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
        loops = Tasks()
        loops.every(self._timings.lease_renew_ms, self.path_health.refresh)
        loops.every(self._timings.lease_renew_ms, self._mourn_gateways)
        loops.every(self._timings.sweep_ms, self._sweep)
        loops.every(_ENSURE_STREAM_MS, self._timers.ensure)
        try:
            yield
        finally:
            await asyncio.gather(*map(self._nats.drain, subscriptions))
            await asyncio.gather(self._timers.stop(), self.commit_loop.tasks.stop(STOP_PATIENCE_MS))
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
        await asyncio.gather(*(self.submit(id, Tick("sweep")) for id in overdue), return_exceptions=True)

    async def _mourn_gateways(self) -> None:
        revoked = self.path_health.revoked
        # Never once and for all: a frozen worker or a failover can bring a dead gateway's link back.
        recent = self.path_health.now() - self._timings.lease_lapse_ms
        self._mourned_at = {gateway: at for gateway, at in self._mourned_at.items() if at > recent}
        for gateway in [gateway for gateway in revoked if gateway not in self._mourned_at]:
            if await self._say_goodbyes(gateway, revoked[gateway]):
                self._mourned_at[gateway] = self.path_health.now()

    async def _say_goodbyes(self, gateway: str, last_heard_at: int) -> bool:
        """True once none is left to say."""
        # The grace runs from the lapse: a frozen gateway closes no socket, so its pages are slow to notice.
        moment = self.path_health.moment()
        gone_at = min(max(last_heard_at, moment.health.path.since) + self._timings.lease_lapse_ms, moment.now)
        for _ in range(_GOODBYE_BATCHES):
            if not (links := await self._store.served_by(gateway)):
                return True
            goodbyes = (self.submit(id, Detach(link, True, gone_at)) for id, link in links)
            if any(await asyncio.gather(*goodbyes, return_exceptions=True)):
                break
        return False
