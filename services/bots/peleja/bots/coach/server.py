"""The gRPC service of the coach. It has a thread of its own, so no live bot ever queues behind a review."""

import logging
from typing import Any

import grpc
import msgspec

from peleja.bots.coach.review import review
from peleja.bots.server import MAX_LOGGED_ID
from peleja.engine.record import BadRecord, read_record
from peleja.runtime.process.thread_pool import ThreadPool
from peleja.wire.timeline import MAX_RECORD_BYTES
from peleja.wire.v1 import coach_pb2, coach_pb2_grpc

MAX_WAITING = 12

log = logging.getLogger(__name__)


class CoachServicer(coach_pb2_grpc.CoachServiceServicer):
    def __init__(self) -> None:
        self._lane = ThreadPool("coach", MAX_WAITING)

    async def Coach(
        self, request: coach_pb2.CoachRequest, context: grpc.aio.ServicerContext[Any, Any]
    ) -> coach_pb2.CoachResponse:
        try:
            if len(request.record) > MAX_RECORD_BYTES:
                raise BadRecord(f"the record is over {MAX_RECORD_BYTES} bytes")
            found = await self._lane.run(lambda: review(read_record(request.record), request.seat), context)
        except BadRecord as error:
            # The reason may quote the record, so it goes only to whoever sent that.
            log.debug("refused to review a record", extra={"match": request.match_id[:MAX_LOGGED_ID]})
            await context.abort(grpc.StatusCode.INVALID_ARGUMENT, str(error)[:300])
        return coach_pb2.CoachResponse(review=msgspec.json.encode(found))
