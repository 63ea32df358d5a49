"""A room as its members see it. Players' identities stay behind."""

from peleja.lobby import latecomers
from peleja.lobby.members import seat_spectators
from peleja.lobby.state import CREATOR, Member, Room
from peleja.wire.views import EMBLEMS, MemberView, RoomSeatView, RoomView, portrait_number


def room_view(room: Room, you: Member, now: int) -> RoomView:
    host = room.host()
    return RoomView(
        code=room.code,
        quick=room.quick,
        playing=room.running is not None,
        mode=room.mode,
        visible_motes=room.visible_motes,
        relaxed=room.relaxed,
        seats=tuple(RoomSeatView(seat.member, seat.bot) for seat in room.seats),
        members=tuple(_member_view(room, member) for member in room.members),
        host=host.id if host else None,
        you=you.id,
        match=you.match,
        starts_in_ms=None if room.starts_at is None else max(0, room.starts_at - now),
        matches_played=room.matches_played,
        renamed=you.renamed,
        long_turns=room.long_turns,
        creator=CREATOR,
        former=tuple(_member_view(room, member) for member in room.former),
        last_replay=room.last_replay,
        may_ask_seat=latecomers.may_ask_seat(room, you),
        claimable=tuple(member.id for member in latecomers.claimable(room, you)),
        in_next_match=room.seat_of(you) is not None or seat_spectators(room).seat_of(you) is not None,
    )


def _member_view(room: Room, member: Member) -> MemberView:
    return MemberView(
        id=member.id,
        name=member.name,
        portrait=portrait_number(member.portrait),
        emblem=member.portrait in EMBLEMS,
        present=room.is_present(member),
        ready=room.is_ready(member),
        asked_to_start=member.asked_to_start,
        wins=member.wins,
        wants_seat=member.wants_seat,
        seat_granted=member.seat_granted,
        claims=member.claims,
    )
