"""What a room or a festival needs from other services after a commit. Each errand may be run twice."""

import contextlib
from collections.abc import Awaitable, Callable
from typing import assert_never

import msgspec

from peleja.lobby.machine import LobbyLoop
from peleja.lobby.messages import (
    AskReports,
    CloseMatch,
    Errand,
    GiveUpSeat,
    HandedOver,
    HandOver,
    Opened,
    OpenMatch,
    RenameSeats,
    Reported,
    SeatGivenUp,
    SeatsRenamed,
)
from peleja.lobby.results.messages import KeepResults, ResultsKept
from peleja.lobby.venue import Entrant, Renaming
from peleja.runtime.clients import rpc
from peleja.runtime.process.tasks import settle_all
from peleja.wire.bus import Act, Close, MatchReport
from peleja.wire.commands import Leave
from peleja.wire.message import Code, Refusal
from peleja.wire.observation import LEVEL_TO_PROTO
from peleja.wire.v1 import game_pb2, table_pb2, table_pb2_grpc


class Errands:
    def __init__(
        self,
        table_stub: "table_pb2_grpc.TableServiceAsyncStub",
        order_match: Callable[[str, Act | Close], Awaitable[object]],
        count_seated: Callable[[str], Awaitable[None]],
        keep_results: Callable[[KeepResults], Awaitable[None]],
    ) -> None:
        self._table = table_stub
        self._order_match = order_match
        self._count_seated = count_seated
        self._keep_results = keep_results

    async def run(self, commit_loop: LobbyLoop, code: str, errand: Errand) -> None:
        match errand:
            case OpenMatch():
                await rpc.call(self._table.OpenMatch, open_request(code, errand))
                await commit_loop.submit(code, Opened(errand.match.id))
                # Last, so that no match waits for it. If it is lost, whoever finishes is still counted.
                present = (each.player for each in errand.match.entrants if each.player and not each.absent)
                await settle_all(map(self._count_seated, present))
            case HandOver():
                await commit_loop.submit(code, await self._hand_over(errand))
            case GiveUpSeat(match, player):
                with contextlib.suppress(Refusal):  # The match is gone.
                    await self._order_match(match, Act(player, Leave()))
                await commit_loop.submit(code, SeatGivenUp(match, player))
            case RenameSeats(renamings):
                await commit_loop.submit(code, await self._rename(renamings))
            case CloseMatch(match):
                await self._order_match(match, Close())
            case AskReports(matches):
                await commit_loop.submit(code, await self._ask_reports(matches))
            case KeepResults(revision):
                await self._keep_results(errand)
                with contextlib.suppress(Refusal):  # The festival is gone.
                    await commit_loop.submit(code, ResultsKept(revision))
            case _:
                assert_never(errand)

    async def _ask_reports(self, matches: tuple[str, ...]) -> Reported:
        """A match that doesn't answer is left out, so the others' reports still arrive."""
        requests = (table_pb2.ReportMatchRequest(match_id=match) for match in matches)
        answers = await settle_all(rpc.call(self._table.ReportMatch, request) for request in requests)
        reports = (answer.report for answer in answers if not isinstance(answer, BaseException))
        lost = (
            match
            for match, answer in zip(matches, answers, strict=True)
            if isinstance(answer, Refusal) and answer.code is Code.NO_SUCH_MATCH
        )
        return Reported(tuple(msgspec.json.decode(text, type=MatchReport) for text in reports), tuple(lost))

    async def _rename(self, renamings: tuple[Renaming, ...]) -> SeatsRenamed:
        requests = (
            table_pb2.RenameRequest(
                match_id=r.match,
                member=r.member,
                name=r.name,
                players=r.players,
                seats=r.seats,
                replay_id=r.replay,
            )
            for r in renamings
        )
        answers = await settle_all(rpc.call(self._table.Rename, request) for request in requests)
        done = (
            r for r, answer in zip(renamings, answers, strict=True) if not isinstance(answer, BaseException)
        )
        return SeatsRenamed(tuple(done))

    async def _hand_over(self, errand: HandOver) -> HandedOver:
        match, member, player = errand.match, errand.member, errand.entrant.player
        request = table_pb2.ReseatRequest(match_id=match, seat=errand.seat, entrant=_to_proto(errand.entrant))
        try:
            answer = await rpc.call(self._table.Reseat, request)
        except Refusal:
            return HandedOver(match, member, "refused", player)
        return HandedOver(match, member, "reclaimed" if answer.reclaimed else "promised", player)


def open_request(code: str, errand: OpenMatch) -> table_pb2.OpenMatchRequest:
    return table_pb2.OpenMatchRequest(
        match_id=errand.match.id,
        room=code,
        setup=msgspec.json.encode(errand.setup),
        seats=map(_to_proto, errand.match.entrants),
        among_strangers=errand.among_strangers,
    )


def _to_proto(entrant: Entrant) -> table_pb2.Entrant:
    return table_pb2.Entrant(
        name=entrant.name,
        portrait=entrant.portrait,
        player=entrant.player,
        bot=LEVEL_TO_PROTO[entrant.bot] if entrant.bot else game_pb2.LEVEL_UNSPECIFIED,
        absent=entrant.absent,
        member=entrant.member,
    )
