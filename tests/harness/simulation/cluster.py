"""The real gateway, lobby and table services, each a node, with fakes for all that would do I/O."""

import asyncio
import contextlib
import functools
import sys
from types import SimpleNamespace
from unittest.mock import patch

from peleja.gateway.http.app import public_app
from peleja.gateway.http.pages import page_routes
from peleja.gateway.service import gateway_service
from peleja.lobby.desafio.days import Days
from peleja.lobby.desafio.outages import Outages
from peleja.lobby.room.quick_play import QuickPlayRoom
from peleja.lobby.service import lobby_service
from peleja.lobby.stats.counts import Counts
from peleja.runtime.clients import rpc
from peleja.runtime.clients.channels import channel_to
from peleja.runtime.machines.store import ExpiringStore, RedisStore
from peleja.runtime.machines.timers import Timers
from peleja.runtime.presence.leases import Leases
from peleja.runtime.process import http_server, tasks
from peleja.runtime.process.run import Process
from peleja.table.records.store import Records
from peleja.table.service import table_service
from peleja.wire.message import Refusal
from tests.harness.simulation import bus, desafios, store
from tests.harness.simulation import rpc as fake_rpc
from tests.harness.simulation.bots import bots_service
from tests.harness.simulation.loop import NODE, Node

SERVICES = {
    "gateway": functools.partial(gateway_service, listener="a listener"),
    "lobby": lobby_service,
    "table": table_service,
    "bots": bots_service,
}
REPLICAS = 2


class Cluster:
    def __init__(self, world):
        self._world = world
        self.nodes = []
        self.running = {kind: [] for kind in SERVICES}
        self.sockets = {}

    def in_rotation(self, kind, noticed_after_s):
        """The replicas that are sent new work. A frozen one still is, until somebody notices."""
        answering_at = self._world.loop.now - noticed_after_s
        serving = [node for node in self.running[kind] if node.port is not None]
        return [node for node in serving if node.held is None or node.frozen_at > answering_at]

    def start(self, kind):
        node = Node(kind, self._world.rng.uniform(-1000, 1000))
        self.nodes.append(node)
        self.running[kind].append(node)
        self.sockets[node] = {}
        node.main = self._world.loop.create_task(
            self._world.watched(self._run(node)), context=node.context.copy()
        )

    def kill(self, node):
        if not node.dead:
            node.dead = True
            self._world.loop.freeze(node)
            self._world.bus.disconnect(node)
            self.running[node.kind].remove(node)
            for socket in self.sockets[node]:
                socket.reset()

    async def _run(self, node):
        process = Process(self._world.settings)
        process.redis, process.nats = self._world.redis, bus.Nats(self._world.bus)
        process.world = self._world
        process.activity.govern()
        with contextlib.suppress(asyncio.CancelledError):
            async with process.sharing_activity(), SERVICES[node.kind](process):
                process.activity.note()
                # As in a real process, SIGTERM is a cancellation, and the service is then left normally.
                with contextlib.suppress(asyncio.CancelledError):
                    await asyncio.Future()
        self.kill(node)


@contextlib.asynccontextmanager
async def _serving(app, *_, **__):
    node = NODE.get()
    node.port = app
    try:
        yield
    finally:
        node.port = None


@contextlib.contextmanager
def fakes(world):
    """Puts each fake wherever the product has imported the real thing, and seeds all that is random."""

    def report(error, **_):
        if not isinstance(error, tasks.Unavailable | Refusal):
            world.loop.fail(error)

    replacements = {
        RedisStore: store.Store,
        ExpiringStore: store.ExpiringStore,
        Outages: desafios.Outages,
        Counts: store.Counts,
        Leases: store.Leases,
        Records: store.Records,
        QuickPlayRoom: store.QuickPlayRoom,
        Days: desafios.Days,
        Timers: bus.Timers,
        rpc.Server: fake_rpc.Server,
        rpc.channel: functools.partial(fake_rpc.Channel, world),
        channel_to: lambda service, _: fake_rpc.Channel(world, service),
        http_server.serving: _serving,
        public_app: lambda sockets, *_: sockets.serve,
        page_routes: lambda *_: SimpleNamespace(release="simulated"),
        tasks.report: report,
    }
    clock = SimpleNamespace(monotonic=lambda: world.loop.now + NODE.get().clock_skew_s)
    with contextlib.ExitStack() as stack:
        for module, name in _places(tuple(replacements)):
            stack.enter_context(patch.object(module, name, replacements[getattr(module, name)]))
        stack.enter_context(patch("peleja.runtime.presence.path_health.time", clock))
        stack.enter_context(patch("peleja.runtime.presence.path_health.SystemRandom", lambda: world.rng))
        stack.enter_context(patch("secrets.token_hex", lambda count: world.rng.randbytes(count).hex()))
        if world.mix.goodbyes_wait:
            stack.enter_context(patch("peleja.runtime.presence.goodbyes.closed_socket.MANY_OWED", 0))
        yield


@functools.cache
def _places(originals):
    modules = [module for name, module in sys.modules.items() if name.startswith("peleja.")]
    return [
        (module, name)
        for module in modules
        for name, value in vars(module).items()
        if any(value is original for original in originals)
    ]
