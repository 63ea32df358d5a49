"""What a room or a festival asks of the table after a commit. Each errand may be run twice."""

import contextlib
from collections.abc import Awaitable, Callable, Iterable
from typing import assert_never

import msgspec

from peleja.lobby.festival.state import AskReports, CloseTable, OpenTable, Reported
from peleja.lobby.room_or_festival import LobbyErrand, LobbyLoop
from peleja.lobby.setup import setup_of
from peleja.lobby.state import (
    Entrant,
    GiveUpSeat,
    HandedOver,
    HandOver,
    Opened,
    OpenMatch,
    Room,
    Running,
    SeatGivenUp,
)
from peleja.runtime.clients import rpc
from peleja.runtime.process.tasks import settle_all
from peleja.wire.bus import Act, Close, MatchReport
from peleja.wire.commands import Leave
from peleja.wire.message import Code, Refusal
from peleja.wire.observation import LEVEL_TO_PROTO, MODE_TO_PROTO
from peleja.wire.setup import Setup
from peleja.wire.setup_flags import Flags
from peleja.wire.v1 import game_pb2, table_pb2, table_pb2_grpc


class Errands:
    def __init__(
        self,
        table_stub: "table_pb2_grpc.TableServiceAsyncStub",
        order_match: Callable[[str, Act | Close], Awaitable[object]],
    ) -> None:
        self._table = table_stub
        self._order_match = order_match

    async def run(self, commit_loop: LobbyLoop, code: str, errand: LobbyErrand) -> None:
        match errand:
            case OpenMatch(room):
                await commit_loop.submit(code, await self._open(room))
            case HandOver():
                await commit_loop.submit(code, await self._hand_over(errand))
            case GiveUpSeat(match, player):
                with contextlib.suppress(Refusal):  # The match is gone.
                    await self._order_match(match, Act(player, Leave()))
                await commit_loop.submit(code, SeatGivenUp(match, player))
            case OpenTable(table, setup):
                seats = map(_to_proto, table.entrants, table.members)
                await rpc.call(self._table.OpenMatch, _request(table.id, code, setup, seats))
                await commit_loop.submit(code, Opened(table.id))
            case CloseTable(match):
                await self._order_match(match, Close())
            case AskReports(matches):
                await commit_loop.submit(code, await self._ask_reports(matches))
            case _:
                assert_never(errand)

    async def _open(self, room: Room) -> Opened:
        assert room.running is not None
        await rpc.call(self._table.OpenMatch, open_request(room, room.running, setup_of(room)))
        return Opened(room.running.id)

    async def _ask_reports(self, matches: tuple[str, ...]) -> Reported:
        """A match that doesn't answer delays none of the others past this round of asking."""
        requests = (table_pb2.ReportMatchRequest(match_id=match) for match in matches)
        answers = await settle_all(rpc.call(self._table.ReportMatch, request) for request in requests)
        reports = (answer.report for answer in answers if not isinstance(answer, BaseException))
        lost = (
            match
            for match, answer in zip(matches, answers, strict=True)
            if isinstance(answer, Refusal) and answer.code is Code.NO_SUCH_MATCH
        )
        return Reported(tuple(msgspec.json.decode(text, type=MatchReport) for text in reports), tuple(lost))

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
    ids = {member.player: member.id for member in room.members}
    seats = (_to_proto(who, ids.get(who.player)) for who in running.entrants)
    request = _request(running.id, room.code, setup, seats)
    request.among_strangers = room.quick
    return request


def _request(
    match: str, code: str, setup: Setup, seats: Iterable[table_pb2.Entrant]
) -> table_pb2.OpenMatchRequest:
    request = table_pb2.OpenMatchRequest(
        match_id=match, room=code, setup=msgspec.json.encode(setup), seats=seats
    )
    # A table of the first release reads only the flags. Without them it refuses, and another is asked.
    if (flags := Flags.nearest_to(setup)).to_setup() == setup:
        request.mode, request.visible_motes = MODE_TO_PROTO[flags.mode], flags.visible_motes
        request.relaxed, request.guided = flags.relaxed, flags.guided
    return request


def reseat_request(errand: HandOver) -> table_pb2.ReseatRequest:
    member, who = errand.member, errand.seated_as
    entrant = _to_proto(Entrant(who.name, who.portrait, member.player), who.id)
    return table_pb2.ReseatRequest(match_id=errand.match, seat=member.wants_seat or 0, entrant=entrant)


def _to_proto(entrant: Entrant, member: int | None) -> table_pb2.Entrant:
    return table_pb2.Entrant(
        name=entrant.name,
        portrait=entrant.portrait,
        player=entrant.player,
        bot=LEVEL_TO_PROTO[entrant.bot] if entrant.bot else game_pb2.LEVEL_UNSPECIFIED,
        absent=entrant.absent,
        member=member,
    )
