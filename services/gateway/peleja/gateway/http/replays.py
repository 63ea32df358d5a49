"""A finished match over HTTP: its record, its timeline and the coach's review of a seat.

A stored match is only ever reached through `GetRecord`, which has nothing for a running one. An
uploaded record, whose size `ApiLimits` bounds, is passed on unread and kept nowhere.
"""

from fastapi import APIRouter, Request, Response

from peleja.gateway.cordel.client import CordelClient
from peleja.gateway.http.exchange import address_hash_of, json_response
from peleja.gateway.identity import player_of
from peleja.gateway.upstream.backends import Backends
from peleja.runtime.clients import rpc
from peleja.wire.ids import match_of_replay
from peleja.wire.message import Code, Refusal
from peleja.wire.v1 import coach_pb2, table_pb2

TIMEOUT_S = 10.0
"""These calls may queue behind others like them."""


def replay_routes(backends: Backends) -> APIRouter:
    router, cordels = APIRouter(prefix="/api"), CordelClient(backends)

    async def stored(request: Request, replay: str) -> bytes:
        secret = request.headers.get("peleja-secret", "")
        question = table_pb2.GetRecordRequest(replay_id=replay, player=secret and player_of(secret))
        try:
            return bytes((await rpc.call(backends.table.GetRecord, question)).record)
        except Refusal as refusal:
            if refusal.code is not Code.NOT_NOW or not await cordels.may_unseal(secret, replay):
                raise
        question.in_their_cordel = True
        return bytes((await rpc.call(backends.table.GetRecord, question)).record)

    async def timeline(request: Request, record: bytes) -> Response:
        question = table_pb2.BuildTimelineRequest(
            record=record, address_hash=address_hash_of(request, backends)
        )
        answer = await rpc.call(backends.table.BuildTimeline, question, TIMEOUT_S)
        return json_response(answer.fault, 422) if answer.fault else json_response(answer.timeline)

    async def review(request: Request, record: bytes, seat: str, match: str = "") -> Response:
        if not (len(seat) == 1 and seat.isdecimal()):
            raise Refusal(Code.MALFORMED)
        question = coach_pb2.CoachRequest(
            record=record, seat=int(seat), match_id=match, address_hash=address_hash_of(request, backends)
        )
        return json_response((await rpc.call(backends.coach.Coach, question, TIMEOUT_S)).review)

    @router.get("/records/{replay}")
    async def record(request: Request, replay: str) -> Response:
        disposition = f'attachment; filename="peleja-{match_of_replay(replay)}.json"'
        return json_response(await stored(request, replay), content_disposition=disposition)

    @router.get("/replays/{replay}")
    async def stored_timeline(request: Request, replay: str) -> Response:
        return await timeline(request, await stored(request, replay))

    @router.post("/replays")
    async def uploaded_timeline(request: Request) -> Response:
        return await timeline(request, await request.body())

    @router.get("/replays/{replay}/reviews/{seat}")
    async def stored_review(request: Request, replay: str, seat: str) -> Response:
        return await review(request, await stored(request, replay), seat, match_of_replay(replay))

    @router.post("/replays/reviews/{seat}")
    async def uploaded_review(request: Request, seat: str) -> Response:
        return await review(request, await request.body(), seat)

    return router
