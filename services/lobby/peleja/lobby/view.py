"""A room as its members and its screens see it. Players' identities stay behind."""

from collections.abc import Iterator

from msgspec.structs import replace

from peleja.lobby import latecomers
from peleja.lobby.members import seat_spectators
from peleja.lobby.state import CREATOR, Member, Room
from peleja.wire.views import EMBLEMS, NOBODY, MemberView, RoomSeatView, RoomView, portrait_number


def room_view(room: Room, you: Member, now: int) -> RoomView:
    return next(room_views(room, [you], now))


def room_views(room: Room, viewers: list[Member], now: int) -> Iterator[RoomView]:
    """What they share is worked out once, for there may be forty of them."""
    common, next_seats = screen_view(room, now), seat_spectators(room)
    for you in viewers:
        yield replace(
            common,
            you=you.id,
            match=you.match,
            renamed=you.renamed,
            may_ask_seat=latecomers.may_ask_seat(room, you),
            claimable=tuple(member.id for member in latecomers.claimable(room, you)),
            in_next_match=next_seats.seat_of(you) is not None,
            stop=room.stop,
            alone=room.is_alone(you),
        )


def screen_view(room: Room, now: int) -> RoomView:
    """What is the same for everyone."""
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
        you=NOBODY,
        match=match_on_screen(room),
        starts_in_ms=None if room.starts_at is None else max(0, room.starts_at - now),
        matches_played=room.matches_played,
        long_turns=room.long_turns,
        creator=CREATOR,
        former=tuple(_member_view(room, member) for member in room.former),
        last_replay=room.last_replay,
        made_on_screen=room.made_on_screen,
    )


def match_on_screen(room: Room) -> str | None:
    """The running match; or else the last one, until everyone who is here has left its score."""
    if room.open_match is not None:
        return room.open_match
    here = [member for member in room.members if room.is_present(member)] or room.members
    return room.last_match if any(member.match == room.last_match for member in here) else None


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
