"""The Desafio's gRPC service. A try is entered by an order instead: see `tries.py`."""

from collections.abc import Callable

from peleja.runtime.clients import rpc
from peleja.wire.desafio import day_at, day_ends_at
from peleja.wire.v1 import desafio_pb2, desafio_pb2_grpc


class DesafioServicer(desafio_pb2_grpc.DesafioServiceServicer):
    def __init__(self, now: Callable[[], int]) -> None:
        self._now = now

    @rpc.refusing
    async def GetToday(self, request: desafio_pb2.GetTodayRequest) -> desafio_pb2.GetTodayResponse:
        now = self._now()
        return desafio_pb2.GetTodayResponse(day=day_at(now), left_ms=day_ends_at(day_at(now)) - now)
