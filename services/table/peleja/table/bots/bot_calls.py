"""Calls to the bot service. A call costs several times what médio's choice does, so questions go in batches.

A question that its batch leaves unanswered is asked alone. Somebody else's bot may have only `BotService`'s
two calls, and so leaves them all unanswered.
"""

import asyncio
import statistics
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

import grpc

from peleja.engine.move import Move
from peleja.runtime.clients import rpc
from peleja.table.metrics import BOT_CALL_SECONDS
from peleja.wire.message import Refusal
from peleja.wire.v1 import bots_pb2, bots_pb2_grpc, game_pb2

CALL_TIMEOUT_S = 1.5
MAX_BATCH = 100
MAX_BATCH_BYTES = rpc.MAX_MESSAGE_BYTES // 4
TRY_BATCHES_AGAIN_S = 300
_WAITS_KEPT = 20
_WAITS_KEPT_S = 2

Request = bots_pb2.ChooseMoteRequest | bots_pb2.ChooseMoveRequest
Choice = int | Move
Sent = TypeVar("Sent")
Received = TypeVar("Received")
Kind = Literal["motes", "forte's moves", "other moves"]
"""Each is batched apart, since nothing else may wait for forte's search."""


@dataclass
class _Batch:
    requests: list[Any] = field(default_factory=list)
    bytes: int = 0
    choices: asyncio.Task[Sequence[Choice]] = field(init=False)


class BotCalls:
    def __init__(self, channel: grpc.aio.Channel, gather_s: float) -> None:
        """A batch takes in questions for `gather_s`, which should be a small part of a bot's pause."""
        self._single = bots_pb2_grpc.BotServiceStub(channel)
        self._batched = bots_pb2_grpc.BotBatchServiceStub(channel)
        self._gather_s = gather_s
        self._gathering: dict[Kind, _Batch] = {}
        self._no_batches_until = 0.0
        self._waits: deque[tuple[float, float]] = deque(maxlen=_WAITS_KEPT)

    def typical_wait_s(self) -> float:
        """The median wait of the latest batches that were answered."""
        since = _now() - _WAITS_KEPT_S
        return statistics.median_low([wait_s for at, wait_s in self._waits if at > since] or [0.0])

    async def ask(self, request: Request) -> Choice:
        """Raises `rpc.CallFailed`, or `Refusal` if the service finds the question impossible."""
        deadline = _now() + self._gather_s + CALL_TIMEOUT_S
        if _now() >= self._no_batches_until and (choice := await self._ask_in_batch(request)):
            return choice
        return await self._ask_alone(request, max(deadline - _now(), 0.001))

    async def _ask_alone(self, request: Request, timeout_s: float) -> Choice:
        if isinstance(request, bots_pb2.ChooseMoteRequest):
            return (await _call(self._single.ChooseMote, request, timeout_s)).mote
        return (await _call(self._single.ChooseMove, request, timeout_s)).move

    async def _ask_in_batch(self, request: Request) -> Choice | None:
        kind = _kind_of(request)
        batch = self._gathering.get(kind)
        if batch is None or len(batch.requests) == MAX_BATCH or batch.bytes > MAX_BATCH_BYTES:
            batch = self._gathering[kind] = _Batch()
            batch.choices = asyncio.create_task(self._gather_and_send(kind, batch))
        place = len(batch.requests)
        batch.requests.append(request)
        batch.bytes += request.ByteSize()
        choices = await asyncio.shield(batch.choices)
        return choices[place] if place < len(choices) else None

    async def _gather_and_send(self, kind: Kind, batch: _Batch) -> Sequence[Choice]:
        await asyncio.sleep(self._gather_s)
        if self._gathering.get(kind) is batch:
            del self._gathering[kind]
        asked = _now()
        try:
            choices = await self._send(kind, batch)
        except Refusal:
            return ()
        except rpc.CallFailed as error:
            if error.code is not grpc.StatusCode.UNIMPLEMENTED:
                raise
            self._no_batches_until = _now() + TRY_BATCHES_AGAIN_S
            return ()
        # A lone forte waits for its address's share, which says nothing of the service's load.
        if kind != "forte's moves" or len(batch.requests) > 1:
            self._waits.append((_now(), _now() - asked))
        return choices

    async def _send(self, kind: Kind, batch: _Batch) -> Sequence[Choice]:
        if kind == "motes":
            motes = bots_pb2.ChooseMotesRequest(requests=batch.requests)
            return (await _call(self._batched.ChooseMotes, motes, CALL_TIMEOUT_S)).motes
        moves = bots_pb2.ChooseMovesRequest(requests=batch.requests)
        return (await _call(self._batched.ChooseMoves, moves, CALL_TIMEOUT_S)).moves


def _kind_of(request: Request) -> Kind:
    if isinstance(request, bots_pb2.ChooseMoteRequest):
        return "motes"
    return "forte's moves" if request.level == game_pb2.LEVEL_FORTE else "other moves"


async def _call(
    method: "grpc.aio.UnaryUnaryMultiCallable[Sent, Received]", request: Sent, timeout_s: float
) -> Received:
    asked = _now()
    answer = await rpc.call(method, request, timeout_s)
    BOT_CALL_SECONDS.observe(_now() - asked)
    return answer


def _now() -> float:
    return asyncio.get_running_loop().time()
