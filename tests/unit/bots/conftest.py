import grpc
import pytest

from peleja.bots.coach.servicer import CoachServicer
from peleja.bots.servicer import BotServicer
from peleja.wire.v1 import bots_pb2_grpc, coach_pb2_grpc


@pytest.fixture
async def channel():
    """To a real gRPC server with the bots and the coach, on this test's event loop."""
    server = grpc.aio.server()
    bots, coach = BotServicer(0.1), CoachServicer(0.1)
    bots_pb2_grpc.add_BotServiceServicer_to_server(bots, server)
    bots_pb2_grpc.add_BotBatchServiceServicer_to_server(bots, server)
    coach_pb2_grpc.add_CoachServiceServicer_to_server(coach, server)
    port = server.add_insecure_port("127.0.0.1:0")
    await server.start()
    async with bots.queue, coach.queue, grpc.aio.insecure_channel(f"127.0.0.1:{port}") as channel:
        yield channel
    await server.stop(None)
