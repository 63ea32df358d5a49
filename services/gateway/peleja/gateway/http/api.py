"""Readiness, a room's status and the day, over HTTP."""

import asyncio
from collections.abc import Callable

import msgspec
from fastapi import APIRouter, Response

from peleja.gateway.http.exchange import json_response
from peleja.gateway.upstream.backends import Backends
from peleja.runtime.clients import rpc
from peleja.runtime.process.probes import readiness
from peleja.wire.desafio import Today
from peleja.wire.ids import read_code
from peleja.wire.message import Code, Entry, Refusal
from peleja.wire.v1 import desafio_pb2, lobby_pb2
from peleja.wire.views import Face, RoomStatus


def api_routes(backends: Backends, waiting_for: Callable[[], list[str]]) -> APIRouter:
    router = APIRouter()

    @router.api_route("/readyz", methods=["GET", "HEAD"])
    async def readyz() -> Response:
        """200 when a match can be played through this gateway."""
        answers = await asyncio.gather(*map(rpc.answers, backends.channels.values()))
        silent = [name for name, answered in zip(backends.channels, answers, strict=True) if not answered]
        return readiness([*waiting_for(), *silent, *([] if backends.lease.fresh else ["Redis or NATS"])])

    @router.get("/api/rooms/{typed}")
    async def room_status(typed: str) -> Response:
        code = read_code(typed)
        if code is None:
            raise Refusal(Code.NO_SUCH_ROOM)
        room = await rpc.call(backends.lobby.PeekRoom, lobby_pb2.PeekRoomRequest(code=code))
        seated = tuple(Face(face.name, face.portrait) for face in room.seated)
        status = RoomStatus(
            code, room.playing, room.people, room.full, seated, room.festival, Entry(room.entry)
        )
        return json_response(msgspec.json.encode(status))

    @router.get("/api/notice")
    async def notice() -> Response:
        return json_response(msgspec.json.encode(await backends.notices.fresh()))

    @router.get("/api/desafio")
    async def today() -> Response:
        answer = await rpc.call(backends.desafio.GetToday, desafio_pb2.GetTodayRequest())
        return json_response(msgspec.json.encode(Today(answer.day, answer.left_ms)))

    return router
