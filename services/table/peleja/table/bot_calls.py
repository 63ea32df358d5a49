"""Calls to the bot service. A call costs several times what médio's choice does, so moves go in batches.

A move that its batch doesn't answer is asked for alone, as are all moves of a service that takes no batches.
"""

import asyncio
from typing import NamedTuple, TypeVar

import grpc

from peleja.runtime.clients import rpc
from peleja.runtime.process.tasks import Unavailable
from peleja.table.metrics import BOT_CALL_SECONDS
from peleja.wire.message import Refusal
from peleja.wire.v1 import bots_pb2, bots_pb2_grpc, game_pb2

CALL_TIMEOUT_S = 1.5
MAX_BATCH = 100
MAX_BATCHED_REVEALS = 200
"""With `MAX_BATCH`, this keeps a batch within gRPC's limit on a message."""
TRY_BATCHES_AGAIN_S = 300

Request = TypeVar("Request")
Response = TypeVar("Response")


class _Batch(NamedTuple):
    requests: list[bots_pb2.ChooseMoveRequest]
    moves: asyncio.Task[list[str]]


class BotCalls:
    def __init__(self, channel: grpc.aio.Channel, gather_s: float) -> None:
        """A batch takes in moves for `gather_s`, which should be a small part of a bot's pause."""
        self._single = bots_pb2_grpc.BotServiceStub(channel)
        self._batched = bots_pb2_grpc.BotBatchServiceStub(channel)
        self._gather_s = gather_s
        self._gathering: dict[bool, _Batch] = {}
        """One for forte and one for the other levels, which must never wait for it."""
        self._unbatched_until = 0.0

    async def choose_mote(self, request: bots_pb2.ChooseMoteRequest) -> int:
        return (await _timed(self._single.ChooseMote, request, CALL_TIMEOUT_S)).mote

    async def choose_move(self, request: bots_pb2.ChooseMoveRequest) -> str:
        now = asyncio.get_running_loop().time
        began = now()
        batches = began >= self._unbatched_until and len(request.observation.reveals) <= MAX_BATCHED_REVEALS
        if batches and (move := await self._ask_in_batch(request)):
            return move
        left_s = max(0.001, began + self._gather_s + CALL_TIMEOUT_S - now())
        return (await _timed(self._single.ChooseMove, request, left_s)).move

    async def _ask_in_batch(self, request: bots_pb2.ChooseMoveRequest) -> str:
        is_forte = request.level == game_pb2.LEVEL_FORTE
        batch = self._gathering.get(is_forte)
        if batch is None or len(batch.requests) == MAX_BATCH:
            requests: list[bots_pb2.ChooseMoveRequest] = []
            batch = _Batch(requests, asyncio.create_task(self._send(is_forte, requests)))
            self._gathering[is_forte] = batch
        place = len(batch.requests)
        batch.requests.append(request)
        moves = await asyncio.shield(batch.moves)
        return moves[place] if place < len(moves) else ""

    async def _send(self, is_forte: bool, requests: list[bots_pb2.ChooseMoveRequest]) -> list[str]:
        await asyncio.sleep(self._gather_s)
        if (latest := self._gathering.get(is_forte)) and latest.requests is requests:
            del self._gathering[is_forte]
        if len(requests) == 1:
            return []
        try:
            batch = bots_pb2.ChooseMovesRequest(requests=requests)
            return list((await _timed(self._batched.ChooseMoves, batch, CALL_TIMEOUT_S)).moves)
        except Refusal:
            return []
        except Unavailable as error:
            if str(error) != grpc.StatusCode.UNIMPLEMENTED.name:
                raise
            self._unbatched_until = asyncio.get_running_loop().time() + TRY_BATCHES_AGAIN_S
            return []


async def _timed(
    method: "grpc.aio.UnaryUnaryMultiCallable[Request, Response]", request: Request, timeout_s: float
) -> Response:
    now = asyncio.get_running_loop().time
    asked = now()
    answer = await rpc.call(method, request, timeout_s)
    BOT_CALL_SECONDS.observe(now() - asked)
    return answer
