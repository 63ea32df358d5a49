"""One process, running one service or all four: its connections, probes, signals and clean stop."""

import asyncio
import contextlib
import gc
import logging
import resource
import signal
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from functools import cached_property

import uvloop

from peleja.runtime.clients import rpc
from peleja.runtime.clients.nats import Nats
from peleja.runtime.clients.proofs import proofs_for
from peleja.runtime.clients.redis import Redis
from peleja.runtime.process import http_server
from peleja.runtime.process.activity import Activity
from peleja.runtime.process.garbage_collection import Collector
from peleja.runtime.process.metrics import LOOP_LAG
from peleja.runtime.process.probes import probes_app
from peleja.runtime.process.settings import Settings
from peleja.runtime.process.tasks import Tasks
from peleja.wire.bus import ACTIVITY_SUBJECT

log = logging.getLogger(__name__)

_LAG_PROBE_S = 0.25


class Process:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.ready = False
        self.checks: dict[str, Callable[[], bool]] = {}
        """What must hold, by name, for this replica to be given work."""

    @cached_property
    def activity(self) -> Activity:
        return Activity(self.settings.timings)

    @cached_property
    def redis(self) -> Redis:
        return Redis(self.settings)

    @cached_property
    def nats(self) -> Nats:
        return Nats(self.settings)

    @contextlib.asynccontextmanager
    async def connected(self) -> AsyncIterator[None]:
        """Holds Redis and NATS for the services that follow it."""
        redis, nats = self.redis, self.nats
        await nats.connect()
        try:
            async with self.sharing_activity():
                yield
        finally:
            await nats.close()
            await redis.close()

    @contextlib.asynccontextmanager
    async def sharing_activity(self) -> AsyncIterator[None]:
        async def hear(_: object) -> None:
            self.activity.extend()

        await self.nats.subscribe(ACTIVITY_SUBJECT, hear)
        tasks = Tasks()
        tasks.spawn(self.activity.announce(lambda: self.nats.publish(ACTIVITY_SUBJECT, b"")))
        try:
            yield
        finally:
            await tasks.stop()

    def rpc_server(self, service: str) -> rpc.Server:
        return rpc.Server(self.settings.host, self.settings.grpc_port, proofs_for(service, self.settings))

    def need_backends(self) -> None:
        self.checks |= {"Redis": lambda: bool(self.redis.up), "NATS": lambda: self.nats.up}

    def waiting_for(self) -> list[str]:
        failing = [name for name, holds in self.checks.items() if not holds()]
        return failing if self.ready else [*failing, "the service to be running"]


Part = Callable[[Process], AbstractAsyncContextManager[object]]


def run(settings: Settings, parts: Sequence[Part]) -> None:
    """Enters the parts in order, runs until SIGTERM or SIGINT, and leaves them in reverse."""
    _allow_many_sockets()
    uvloop.run(_run(Process(settings), parts))
    gc.freeze()  # Or Python would collect every room and socket as it exits.


async def _run(process: Process, parts: Sequence[Part]) -> None:
    async def serve(stack: AsyncExitStack) -> None:
        for part in parts:
            await stack.enter_async_context(part(process))
        Collector().take_over(background)
        process.ready = True
        process.activity.note()
        log.info("ready")
        await asyncio.Future()

    process.activity.govern()
    async with AsyncExitStack() as stack:
        settings = process.settings
        listener = http_server.listen(settings.ops_host or settings.host, settings.ops_port)
        await stack.enter_async_context(
            http_server.serving(probes_app(process.waiting_for), listener, ws="none")
        )
        background = Tasks()
        background.every(1, _measure_lag)
        stack.push_async_callback(background.stop)

        serving = asyncio.create_task(serve(stack))
        # A closed terminal stops it too, except under nohup.
        hangups = [] if signal.getsignal(signal.SIGHUP) is signal.SIG_IGN else [signal.SIGHUP]
        for stop in (signal.SIGTERM, signal.SIGINT, *hangups):
            asyncio.get_running_loop().add_signal_handler(stop, serving.cancel)
        with contextlib.suppress(asyncio.CancelledError):
            await serving
        process.ready = False
        log.info("stopping")
    log.info("stopped")


async def _measure_lag() -> None:
    loop = asyncio.get_running_loop()
    due = loop.time() + _LAG_PROBE_S
    await asyncio.sleep(_LAG_PROBE_S)
    LOOP_LAG.observe(max(0.0, loop.time() - due))


def _allow_many_sockets() -> None:
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with contextlib.suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
