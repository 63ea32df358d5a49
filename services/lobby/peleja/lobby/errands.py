"""What a room asks of the table after a commit. Each errand may be run twice, and answers with a command."""

import contextlib
from collections.abc import Awaitable, Callable
from typing import assert_never

import msgspec

from peleja.lobby.machine import RoomLoop
from peleja.lobby.setup import setup_of
from peleja.lobby.state import (
    Entrant,
    Errand,
    GiveUpSeat,
    HandedOver,
    HandOver,
    Member,
    Opened,
    OpenMatch,
    Room,
    Running,
    SeatGivenUp,
)
from peleja.runtime.clients import rpc
from peleja.wire.bus import Act
from peleja.wire.commands import Leave
from peleja.wire.message import Refusal
from peleja.wire.observation import LEVEL_TO_PROTO, MODE_TO_PROTO
from peleja.wire.setup import Setup
from peleja.wire.setup_flags import Flags
from peleja.wire.v1 import game_pb2, table_pb2, table_pb2_grpc


class Errands:
    def __init__(
        self,
        table_stub: "table_pb2_grpc.TableServiceAsyncStub",
        order_match: Callable[[str, Act], Awaitable[object]],
    ) -> None:
        self._table = table_stub
        self._order_match = order_match

    async def run(self, commit_loop: RoomLoop, code: str, errand: Errand) -> None:
        match errand:
            case OpenMatch(room):
                await commit_loop.submit(code, await self._open(room))
            case HandOver():
                await commit_loop.submit(code, await self._hand_over(errand))
            case GiveUpSeat(match, player):
                with contextlib.suppress(Refusal):  # The match is gone.
                    await self._order_match(match, Act(player, Leave()))
                await commit_loop.submit(code, SeatGivenUp(match, player))
            case _:
                assert_never(errand)

    async def _open(self, room: Room) -> Opened:
        assert room.running is not None
        await rpc.call(self._table.OpenMatch, open_request(room, room.running, setup_of(room)))
        return Opened(room.running.id)

    async def _hand_over(self, errand: HandOver) -> HandedOver:
        member = errand.member
        try:
            answer = await rpc.call(self._table.Reseat, reseat_request(errand))
        except Refusal:
            return HandedOver(errand.match, member.id, "refused", member.player)
        return HandedOver(
            errand.match, member.id, "reclaimed" if answer.reclaimed else "promised", member.player
        )


def open_request(room: Room, running: Running, setup: Setup) -> table_pb2.OpenMatchRequest:
    request = table_pb2.OpenMatchRequest(
        match_id=running.id,
        room=room.code,
        among_strangers=room.quick,
        setup=msgspec.json.encode(setup),
        seats=(_to_proto(who, room.member_of(who.player)) for who in running.entrants),
    )
    # A table of the first release reads only the flags. Without them it refuses, and another is asked.
    if (flags := Flags.nearest_to(setup)).to_setup() == setup:
        request.mode, request.visible_motes = MODE_TO_PROTO[flags.mode], flags.visible_motes
        request.relaxed, request.guided = flags.relaxed, flags.guided
    return request


def reseat_request(errand: HandOver) -> table_pb2.ReseatRequest:
    member, who = errand.member, errand.seated_as
    entrant = _to_proto(Entrant(who.name, who.portrait, member.player), who)
    return table_pb2.ReseatRequest(match_id=errand.match, seat=member.wants_seat or 0, entrant=entrant)


def _to_proto(entrant: Entrant, member: Member | None) -> table_pb2.Entrant:
    return table_pb2.Entrant(
        name=entrant.name,
        portrait=entrant.portrait,
        player=entrant.player,
        bot=LEVEL_TO_PROTO[entrant.bot] if entrant.bot else game_pb2.LEVEL_UNSPECIFIED,
        absent=entrant.absent,
        member=member.id if member else None,
    )
