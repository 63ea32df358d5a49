"""The table's gRPC service."""

import asyncio
import contextlib
import hmac
import re
from functools import partial
from typing import Any

import grpc
import msgspec

from peleja.runtime.clients.rpc import refusing
from peleja.runtime.process.fair_queue import FairQueue
from peleja.runtime.process.tasks import Unavailable
from peleja.table.machine import TableLoop
from peleja.table.match.report import renamed
from peleja.table.match.state import Entrant, MatchState, Open, Rename, Reseat
from peleja.table.match.validation import is_playable
from peleja.table.records.store import Records
from peleja.table.records.timeline import timeline_response
from peleja.table.rules import rules_of
from peleja.wire.desafio import is_sealed_from
from peleja.wire.ids import MATCH_ID, ROOM_CODE, match_of_replay
from peleja.wire.message import Code, Refusal, decode_or_refuse
from peleja.wire.observation import LEVEL_FROM_PROTO
from peleja.wire.setup import Setup
from peleja.wire.v1 import table_pb2, table_pb2_grpc

MAX_WAITING_TIMELINES = 64

_REPLAY_ID = re.compile(r"[0-9a-f]{1,64}")


class TableServicer(table_pb2_grpc.TableServiceServicer):
    def __init__(self, commit_loop: TableLoop, records: Records, cpu_share: float) -> None:
        self._commit_loop = commit_loop
        self._records = records
        self.timelines = FairQueue("timeline", MAX_WAITING_TIMELINES, cpu_share)

    @refusing
    async def OpenMatch(self, request: table_pb2.OpenMatchRequest) -> table_pb2.OpenMatchResponse:
        await self._commit_loop.submit(request.match_id, open_command(request))
        return table_pb2.OpenMatchResponse()

    @refusing
    async def Reseat(self, request: table_pb2.ReseatRequest) -> table_pb2.ReseatResponse:
        who = _entrant(request.entrant)
        if who.bot is not None or not MATCH_ID.fullmatch(request.match_id):
            raise Refusal(Code.MALFORMED)
        state = (await self._commit_loop.submit(request.match_id, Reseat(request.seat, who))).state
        assert state is not None
        return table_pb2.ReseatResponse(reclaimed=state.seat_of(who.player) is not None)

    @refusing
    async def Rename(self, request: table_pb2.RenameRequest) -> table_pb2.RenameResponse:
        if not (MATCH_ID.fullmatch(request.match_id) and request.name):
            raise Refusal(Code.MALFORMED)
        replay, names = request.replay_id, dict.fromkeys(request.seats, request.name)
        state = (await self._commit_loop.read(request.match_id)).state
        if isinstance(state, MatchState):
            command = Rename(request.name, request.member, tuple(request.players), tuple(request.seats))
            state = (await self._commit_loop.submit(request.match_id, command)).state
        if isinstance(state, MatchState) and state.ending and state.replay:
            if not state.ending.settled:
                raise Unavailable("the record is being stored with the old name")
            seats = (number for number, seat in enumerate(state.seats) if seat.who.member == request.member)
            replay, names = state.replay, dict.fromkeys(seats, request.name)
        if _REPLAY_ID.fullmatch(replay):
            await self._records.rewrite(replay, partial(renamed, names))
        return table_pb2.RenameResponse()

    @refusing
    async def ReportMatch(self, request: table_pb2.ReportMatchRequest) -> table_pb2.ReportMatchResponse:
        if not MATCH_ID.fullmatch(request.match_id):
            raise Refusal(Code.MALFORMED)
        state = (await self._commit_loop.read(request.match_id)).state
        if state is None:
            raise Refusal(Code.NO_SUCH_MATCH)
        return table_pb2.ReportMatchResponse(report=msgspec.json.encode(rules_of(state).report(state)))

    @refusing
    async def GetRecord(self, request: table_pb2.GetRecordRequest) -> table_pb2.GetRecordResponse:
        record = await self.record(request.replay_id, request.player, own=request.in_their_cordel)
        return table_pb2.GetRecordResponse(record=record)

    @refusing
    async def FindRecords(self, request: table_pb2.FindRecordsRequest) -> table_pb2.FindRecordsResponse:
        async def if_kept(replay: str) -> str | None:
            with contextlib.suppress(Refusal):
                await self.record(replay)
                return replay
            return None

        found = await asyncio.gather(*map(if_kept, request.replay_ids))
        return table_pb2.FindRecordsResponse(replay_ids=filter(None, found))

    async def BuildTimeline(
        self, request: table_pb2.BuildTimelineRequest, context: grpc.aio.ServicerContext[Any, Any]
    ) -> table_pb2.BuildTimelineResponse:
        return await self.timelines.run(
            request.address_hash, partial(timeline_response, request.record), context
        )

    async def record(self, replay: str, player: str = "", *, own: bool = False) -> bytes:
        if not _REPLAY_ID.fullmatch(replay):
            raise Refusal(Code.NO_SUCH_MATCH)
        if not own and is_sealed_from(replay, player, self._commit_loop.moment().now):
            raise Refusal(Code.NOT_NOW)
        # The match is read first: it announces its end a moment before its record is stored.
        state = (await self._commit_loop.read(match_of_replay(replay))).state
        if record := await self._records.fetch(replay):
            return record
        if state and hmac.compare_digest(state.replay or "", replay):
            return rules_of(state).record_json(state)
        raise Refusal(Code.NO_SUCH_MATCH)


def open_command(request: table_pb2.OpenMatchRequest) -> Open:
    setup, entrants = decode_or_refuse(request.setup, Setup), tuple(map(_entrant, request.seats))
    players = [who.player for who in entrants if who.player]
    if (
        not (MATCH_ID.fullmatch(request.match_id) and ROOM_CODE.fullmatch(request.room))
        or not is_playable(setup, len(entrants))
        or not 0 < len(players) == len(set(players))
    ):
        raise Refusal(Code.MALFORMED)
    return Open(
        id=request.match_id,
        room=request.room,
        setup=setup,
        entrants=entrants,
        absent=tuple(number for number, seat in enumerate(request.seats) if seat.absent),
        among_strangers=request.among_strangers,
    )


def _entrant(entrant: table_pb2.Entrant) -> Entrant:
    bot = LEVEL_FROM_PROTO.get(entrant.bot)
    if not entrant.name or (bot is None) == (not entrant.player):
        raise Refusal(Code.MALFORMED)
    member = entrant.member if bot is None and entrant.HasField("member") else None
    return Entrant(entrant.name, entrant.portrait, entrant.player, bot, member)
