"""All that a socket's session needs from the rest of the system."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

import grpc

from peleja.gateway.upstream.arrivals import Arrivals
from peleja.gateway.upstream.feeds import Feeds
from peleja.gateway.upstream.lease import Lease
from peleja.gateway.upstream.load_probe import LoadProbe
from peleja.gateway.upstream.lost_messages.store_check import StoreCheck
from peleja.gateway.upstream.moves import Moves
from peleja.gateway.upstream.notices import Notices
from peleja.gateway.upstream.orders import Orders
from peleja.runtime.clients import rpc
from peleja.runtime.clients.channels import channel_to
from peleja.runtime.clients.nats import reply_in
from peleja.runtime.clients.proofs import CALLEES
from peleja.runtime.presence.goodbyes.closed_socket import OpenLinks
from peleja.runtime.presence.goodbyes.orphaned_connections import OrphanedConnections
from peleja.runtime.process.run import Process
from peleja.runtime.process.tasks import Tasks
from peleja.wire.bus import FOLLOWED_KINDS, EnteredTry, EnterTry, Kind
from peleja.wire.message import Message
from peleja.wire.v1 import (
    challenge_pb2_grpc,
    coach_pb2_grpc,
    cordel_pb2_grpc,
    desafio_pb2_grpc,
    lobby_pb2_grpc,
    results_pb2_grpc,
    table_pb2_grpc,
)

LOBBY_CALLS_AT_ONCE = 32
"""Further calls wait here, where no timeout runs. Waiting at a worker, they would time out."""

Request = TypeVar("Request")
Response = TypeVar("Response")


class Backends:
    def __init__(self, process: Process, on_lease_revoked: Callable[[], None]) -> None:
        self.settings = settings = process.settings
        self.redis = process.redis
        self.nats = process.nats
        self.channels = {name: channel_to(name, settings) for name in CALLEES}
        self.lobby = lobby_pb2_grpc.LobbyServiceStub(self.channels["lobby"])
        self.desafio = desafio_pb2_grpc.DesafioServiceStub(self.channels["lobby"])
        self.challenge = challenge_pb2_grpc.ChallengeServiceStub(self.channels["lobby"])
        self.cordel = cordel_pb2_grpc.CordelServiceStub(self.channels["lobby"])
        self.results = results_pb2_grpc.ResultsServiceStub(self.channels["lobby"])
        self.table = table_pb2_grpc.TableServiceStub(self.channels["table"])
        self.coach = coach_pb2_grpc.CoachServiceStub(self.channels["bots"])
        self.feeds = Feeds(process.nats)
        self.store_check = StoreCheck(self.feeds, process.redis, settings.timings)
        self.tasks = Tasks()
        """Work that may outlive its socket, such as its last command."""
        self.goodbyes = Tasks()
        self.moves = Moves(process.nats, settings.timings, self.tasks)
        self.notices = Notices(process.redis, self.tasks)
        self.lease = Lease(process.nats, process.activity, settings.timings, on_lease_revoked)
        self.load_probe = LoadProbe(process.nats, settings.timings)
        self.arrivals = Arrivals()
        self.links = OpenLinks(self.tell, self.arrivals.give_way, self.goodbyes)
        self.orphans = OrphanedConnections(process.redis, self.links, self.tell)
        self._lobby_calls = asyncio.Semaphore(LOBBY_CALLS_AT_ONCE)
        self._orders = {
            kind: Orders(process.nats, kind, settings.timings.retry_ms, self.tasks) for kind in FOLLOWED_KINDS
        }

    async def ask_lobby(
        self, method: "grpc.aio.UnaryUnaryMultiCallable[Request, Response]", request: Request
    ) -> Response:
        async with self._lobby_calls:
            return await rpc.call(method, request)

    async def enter_try(self, order: EnterTry) -> EnteredTry:
        """It may wait for a deal, so it goes alone, with the time and the queue of a call to the lobby."""
        async with self._lobby_calls:
            return await self.nats.order("room", "", order, round(rpc.TIMEOUT_S * 1000), EnteredTry)

    async def order(self, kind: Kind, id: str, command: Message, reply: type[Response]) -> Response:
        return reply_in(await self._orders[kind].ask(id, command), reply)

    async def tell(self, kind: Kind, id: str, command: Message) -> None:
        """An order whose reply doesn't matter."""
        await self.order(kind, id, command, object)

    async def drop_unfollowed_feeds(self) -> None:
        now = asyncio.get_running_loop().time()
        await self.arrivals.give_way(now)
        await self.feeds.drop_unfollowed(now - self.settings.timings.quiet_ms / 1000)

    async def close(self) -> None:
        for channel in self.channels.values():
            await channel.close()
