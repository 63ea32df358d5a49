"""The gRPC service of the coach. It has a queue of its own, so no live bot ever queues behind a review."""

import logging
from functools import partial
from typing import Any

import grpc
import msgspec

from peleja.bots.coach.review import review
from peleja.bots.servicer import MAX_LOGGED_ID
from peleja.engine.record import BadRecord, read_record
from peleja.runtime.process.fair_queue import FairQueue
from peleja.wire.timeline import MAX_RECORD_BYTES
from peleja.wire.v1 import coach_pb2, coach_pb2_grpc

MAX_WAITING = 64
"""A classroom's reviews, all asked for at once."""

log = logging.getLogger(__name__)


class CoachServicer(coach_pb2_grpc.CoachServiceServicer):
    def __init__(self, cpu_share: float) -> None:
        self.queue = FairQueue("coach", MAX_WAITING, cpu_share)

    async def Coach(
        self, request: coach_pb2.CoachRequest, context: grpc.aio.ServicerContext[Any, Any]
    ) -> coach_pb2.CoachResponse:
        try:
            if len(request.record) > MAX_RECORD_BYTES:
                raise BadRecord(f"the record is over {MAX_RECORD_BYTES} bytes")
            work = partial(_review_json, request.record, request.seat)
            found = await self.queue.run(request.address_hash, work, context)
        except BadRecord as error:
            # The reason may quote the record, so it goes only to whoever sent that.
            log.debug("refused to review a record", extra={"match": request.match_id[:MAX_LOGGED_ID]})
            await context.abort(grpc.StatusCode.INVALID_ARGUMENT, str(error)[:300])
        return coach_pb2.CoachResponse(review=found)


def _review_json(record: bytes, seat: int) -> bytes:
    return msgspec.json.encode(review(read_record(record), seat))
