"""The bot service: gRPC alone, with no Redis and no NATS."""

import contextlib
from collections.abc import AsyncIterator

from peleja.bots.coach.servicer import CoachServicer
from peleja.bots.servicer import BotServicer
from peleja.runtime.clients import rpc
from peleja.runtime.process.run import Process
from peleja.wire.v1 import bots_pb2_grpc, coach_pb2_grpc


@contextlib.asynccontextmanager
async def bots_service(process: Process, server: rpc.Server | None = None) -> AsyncIterator[None]:
    server = server or process.rpc_server("bots")
    cpu_share = process.settings.limits.address_cpu_share
    bots, coach = BotServicer(cpu_share, process.activity.note), CoachServicer(cpu_share)
    server.register(bots_pb2_grpc.add_BotServiceServicer_to_server, bots)
    server.register(bots_pb2_grpc.add_BotBatchServiceServicer_to_server, bots)
    server.register(coach_pb2_grpc.add_CoachServiceServicer_to_server, coach)
    async with bots.queue, coach.queue, server.serving():
        yield
