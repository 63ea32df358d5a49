"""A `Host` on real Redis and NATS: it takes orders, answers wake-ups, and sweeps up what was lost."""

import asyncio
import contextlib
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any, Generic

import msgspec
from msgspec.structs import replace
from nats.aio.msg import Msg

from peleja.runtime.host import Host
from peleja.runtime.machine import Machine, Note, S, Tick
from peleja.runtime.metrics import STORED
from peleja.runtime.nats import pack
from peleja.runtime.outlook import Outlook
from peleja.runtime.process import Process
from peleja.runtime.store import RedisStore
from peleja.runtime.tasks import Tasks, Unavailable
from peleja.runtime.wakes import Wakes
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
        run_errand: Callable[[Host[S], str, Any], Awaitable[None]],
        take_note: Callable[[str, Note], None],
    ) -> None:
        self._kind = machine.kind
        self._nats = process.nats
        self._timings = process.settings.timings
        self.outlook = Outlook(process.redis, process.settings)
        self._store = RedisStore(process.redis, machine.kind)
        self._wakes = Wakes(process.nats, machine.kind, self.outlook.now)
        self._name = secrets.token_hex(4)
        self._mourned_at: dict[str, int] = {}
        self.host = Host(machine, self._store, self, self.outlook.moment, run_errand, take_note)

    def expect_lease(self, gateway: str) -> None:
        self.outlook.expected.add(gateway)

    async def publish(self, id: str, commit: Commit) -> None:
        await self._nats.publish(commits_subject(self._kind, id), pack(replace(commit, worker=self._name)))

    async def wake_at(self, id: str, at: int) -> None:
        await self._wakes.send(id, at)

    async def submit(self, id: str, command: Any) -> None:
        stored = await self.host.submit(id, command)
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
                self.host.tasks.spawn(answer_once(message))

        await self._first_outlook()
        subscriptions = await self._wakes.listen(lambda id: self.submit(id, Tick()))
        subscriptions.append(await self._nats.subscribe(orders_subject(self._kind), receive, "workers"))
        subscriptions.append(await self._nats.subscribe(orders_subject(self._kind, self._name), receive))
        loops = Tasks()
        loops.every(self._timings.lease_renew_ms, self.outlook.refresh)
        loops.every(self._timings.lease_renew_ms, self._mourn_gateways)
        loops.every(self._timings.sweep_ms, self._sweep)
        loops.every(_ENSURE_STREAM_MS, self._wakes.ensure)
        try:
            yield
        finally:
            await asyncio.gather(*map(self._nats.drain, subscriptions))
            await asyncio.gather(self._wakes.stop(), self.host.tasks.stop(STOP_PATIENCE_MS))
            await loops.stop()

    async def _first_outlook(self) -> None:
        """No step may run before Redis's clock is known."""
        while True:
            with contextlib.suppress(Unavailable):
                return await self.outlook.refresh()
            await asyncio.sleep(self._timings.lease_renew_ms / 1000)

    async def _sweep(self) -> None:
        now, sweep_ms = self.outlook.now(), self._timings.sweep_ms
        # Half a sweep's delay leaves a punctual wake-up to do its own work.
        overdue, total = await self._store.claim_overdue(now - sweep_ms // 2, now + sweep_ms)
        STORED.labels(self._kind).set(total)
        await asyncio.gather(*(self.submit(id, Tick("sweep")) for id in overdue), return_exceptions=True)

    async def _mourn_gateways(self) -> None:
        revoked = self.outlook.revoked
        # Never once and for all: a frozen worker or a failover can bring a dead gateway's link back.
        recent = self.outlook.now() - self._timings.lease_lapse_ms
        self._mourned_at = {gateway: at for gateway, at in self._mourned_at.items() if at > recent}
        for gateway in [gateway for gateway in revoked if gateway not in self._mourned_at]:
            if await self._say_goodbyes(gateway, revoked[gateway]):
                self._mourned_at[gateway] = self.outlook.now()

    async def _say_goodbyes(self, gateway: str, last_heard_at: int) -> bool:
        """True once none is left to say."""
        # The grace runs from the lapse: a frozen gateway closes no socket, so its pages are slow to notice.
        moment = self.outlook.moment()
        gone_at = min(max(last_heard_at, moment.vitals.path.since) + self._timings.lease_lapse_ms, moment.now)
        for _ in range(_GOODBYE_BATCHES):
            if not (links := await self._store.served_by(gateway)):
                return True
            goodbyes = (self.submit(id, Detach(link, True, gone_at)) for id, link in links)
            if any(await asyncio.gather(*goodbyes, return_exceptions=True)):
                break
        return False
