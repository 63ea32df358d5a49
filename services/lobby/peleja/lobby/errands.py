"""What a room asks of the table after a commit. Each errand may be run twice, and answers with a command."""

from typing import Any

from peleja.lobby.state import Entrant, HandedOver, HandOver, Member, Opened, OpenMatch, Room
from peleja.runtime.clients import rpc
from peleja.runtime.machines.commit_loop import CommitLoop
from peleja.wire.message import Refusal
from peleja.wire.observation import LEVEL_TO_PROTO, MODE_TO_PROTO
from peleja.wire.v1 import game_pb2, table_pb2


class Errands:
    def __init__(self, table_stub: Any) -> None:
        self._table = table_stub

    async def run(self, commit_loop: CommitLoop[Room], code: str, errand: OpenMatch | HandOver) -> None:
        if isinstance(errand, OpenMatch):
            await commit_loop.submit(code, await self._open(errand.room))
        else:
            await commit_loop.submit(code, await self._hand_over(errand))

    async def _open(self, room: Room) -> Opened:
        assert room.running is not None
        request = table_pb2.OpenMatchRequest(
            match_id=room.running.id,
            room=room.code,
            mode=MODE_TO_PROTO[room.mode],
            visible_motes=room.visible_motes,
            relaxed=room.relaxed,
            guided=room.guided,
            seats=(_to_proto(who, room.member_of(who.player)) for who in room.running.entrants),
        )
        await rpc.call(self._table.OpenMatch, request)
        return Opened(room.running.id)

    async def _hand_over(self, errand: HandOver) -> HandedOver:
        member = errand.member
        entrant = _to_proto(Entrant(member.name, member.portrait, member.player), member)
        request = table_pb2.ReseatRequest(match_id=errand.match, seat=member.wants_seat or 0, entrant=entrant)
        try:
            answer = await rpc.call(self._table.Reseat, request)
        except Refusal:
            return HandedOver(errand.match, member.id, "refused")
        return HandedOver(errand.match, member.id, "reclaimed" if answer.reclaimed else "promised")


def _to_proto(entrant: Entrant, member: Member | None) -> table_pb2.Entrant:
    return table_pb2.Entrant(
        name=entrant.name,
        portrait=entrant.portrait,
        player=entrant.player,
        bot=LEVEL_TO_PROTO[entrant.bot] if entrant.bot else game_pb2.LEVEL_UNSPECIFIED,
        absent=entrant.absent,
        member=member.id if member else None,
    )
