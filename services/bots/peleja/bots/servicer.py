"""The bots' gRPC services. A single request is a batch of one. Nothing here logs a card, mote or seed."""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import grpc
from prometheus_client import Histogram

from peleja.bots.thinking import Answer, Request, think
from peleja.runtime.process.fair_queue import FairQueue
from peleja.wire.observation import LEVEL_FROM_PROTO
from peleja.wire.v1 import bots_pb2, bots_pb2_grpc, game_pb2

MAX_BATCH = 128
MAX_QUICK_BYTES = 32 * 1024
"""This holds the longest round that a table allows, so fácil and médio never queue behind forte."""
MAX_WAITING = 256
MAX_BATCHES_WAITING = 3
"""Behind more, a batch would start too late to end in time, and all its work would be wasted."""
MAX_LOGGED_ID = 64

THINK_SECONDS = Histogram(
    "peleja_bot_think_seconds",
    "Time that a bot took to check a request and choose, without any wait for its turn at the CPU",
    ["level"],
    buckets=(0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1),
)

log = logging.getLogger(__name__)

Context = grpc.aio.ServicerContext[Any, Any]


class BotServicer(bots_pb2_grpc.BotServiceServicer, bots_pb2_grpc.BotBatchServiceServicer):
    def __init__(self, cpu_share: float, note_activity: Callable[[], None] = lambda: None) -> None:
        self._note_activity = note_activity
        self.queue = FairQueue("forte", MAX_WAITING, cpu_share)
        self._think_seconds = {
            proto: THINK_SECONDS.labels(it.value) for proto, it in LEVEL_FROM_PROTO.items()
        }

    async def ChooseMote(
        self, request: bots_pb2.ChooseMoteRequest, context: Context
    ) -> bots_pb2.ChooseMoteResponse:
        return bots_pb2.ChooseMoteResponse(mote=(await self._answer_or_refuse(request, context)).mote)

    async def ChooseMove(
        self, request: bots_pb2.ChooseMoveRequest, context: Context
    ) -> bots_pb2.ChooseMoveResponse:
        return bots_pb2.ChooseMoveResponse(move=(await self._answer_or_refuse(request, context)).move)

    async def ChooseMotes(
        self, request: bots_pb2.ChooseMotesRequest, context: Context
    ) -> bots_pb2.ChooseMotesResponse:
        answers = await self._answer(list(request.requests), context)
        return bots_pb2.ChooseMotesResponse(motes=[answer.mote for answer in answers])

    async def ChooseMoves(
        self, request: bots_pb2.ChooseMovesRequest, context: Context
    ) -> bots_pb2.ChooseMovesResponse:
        answers = await self._answer(list(request.requests), context)
        return bots_pb2.ChooseMovesResponse(moves=[answer.move for answer in answers])

    async def _answer_or_refuse(self, request: Request, context: Context) -> Answer:
        [answer] = await self._answer([request], context)
        if answer.refusal:
            match_id = request.match_id[:MAX_LOGGED_ID]
            log.warning("refused a request: %s", answer.refusal, extra={"match": match_id})
            await context.abort(grpc.StatusCode.INVALID_ARGUMENT, answer.refusal)
        return answer

    async def _answer(self, requests: Sequence[Request], context: Context) -> list[Answer]:
        self._note_activity()
        if len(requests) > MAX_BATCH:
            await context.abort(grpc.StatusCode.INVALID_ARGUMENT, f"a batch has at most {MAX_BATCH} requests")
        if any(map(_is_slow, requests)):
            answers = await self._think_in_queue(requests, context)
        else:
            answers = think(requests)
        for request, answer in zip(requests, answers, strict=True):
            if answer.mote or answer.move:
                self._think_seconds[request.level].observe(answer.cpu_seconds)
                level = LEVEL_FROM_PROTO[request.level].value
                log.debug("a bot chose", extra={"match": request.match_id[:MAX_LOGGED_ID], "detail": level})
        return answers

    async def _think_in_queue(self, requests: Sequence[Request], context: Context) -> list[Answer]:
        """A lone request waits for its address's turn. A batch leaves out those that would have to wait."""
        queue = self.queue
        if len(requests) == 1:
            return await queue.run(requests[0].payer, partial(think, requests), context)
        answers = [Answer()] * len(requests)
        if queue.waiting_of("") < MAX_BATCHES_WAITING:
            taken = {
                at: request for at, request in enumerate(requests) if queue.is_within_share(request.payer)
            }
            thought = await queue.run("", partial(think, list(taken.values())), context)
            for at, answer in zip(taken, thought, strict=True):
                answers[at] = answer
            queue.charge((request.payer, answers[at].cpu_seconds) for at, request in taken.items())
        return answers


def _is_slow(request: Request) -> bool:
    searches = request.level == game_pb2.LEVEL_FORTE and isinstance(request, bots_pb2.ChooseMoveRequest)
    return searches or request.ByteSize() > MAX_QUICK_BYTES
