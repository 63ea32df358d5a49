"""A room as its members and its screens see it."""

from functools import partial

from msgspec.structs import replace

from peleja.lobby.people.roster import Member
from peleja.lobby.people.view import member_view, with_own_role, with_way_back
from peleja.lobby.room import latecomers, roles, seats
from peleja.lobby.room.matches import open_seats_level
from peleja.lobby.room.state import OnScreen, Road, Room
from peleja.wire.ids import number_of
from peleja.wire.views import NOBODY, DevicePerson, MemberView, NextSeat, RoomSeatView, RoomView


def screen_view(room: Room, now: int, max_spectators: int) -> RoomView:
    """What is the same for everyone."""
    host = room.host()
    return RoomView(
        **room.options.by_name(),
        code=room.code,
        quick=room.quick,
        playing=room.running is not None,
        seats=tuple(RoomSeatView(seat.member, seat.bot) for seat in room.seats),
        members=tuple(_member(room, member) for member in room.roster.members),
        host=host.id if host else None,
        you=NOBODY,
        match=match_on_screen(room),
        starts_in_ms=None if room.starts_at is None else max(0, room.starts_at - now),
        matches_played=room.matches_played,
        creator=room.roster.owner,
        former=tuple(_member(room, person) for person in room.roster.former),
        last_replay=room.last_replay,
        made_on_screen=isinstance(room.kind, OnScreen),
        organisers=() if room.quick else tuple(member.id for member in room.roster.organisers()),
        second=room.roster.second,
        next_seats=() if room.running else _next_seats(seats.line_up(room)),
        entry=seats.entry(room, max_spectators),
    )


def own_views(room: Room, common: RoomView, viewers: list[Member]) -> dict[str, RoomView]:
    """By player: the screen's view, with what is each member's own."""
    next_seats = seats.seat_spectators(room) if room.running else seats.line_up(room)
    return {
        you.player: replace(
            _with_role(common, room, you),
            you=you.id,
            match=you.match,
            renamed=you.renamed,
            may_ask_seat=latecomers.may_ask_seat(room, you),
            ends_if_you_leave=room.ends_without(you),
            in_next_match=next_seats.seat_of(you) is not None,
            stop=room.kind.stop if isinstance(room.kind, Road) else None,
            alone=room.is_alone(you),
            device=tuple(
                DevicePerson(member.id, number_of(member.player))
                for member in room.roster.at_device_of(you)
                if member.name
            ),
        )
        for you in viewers
    }


def match_on_screen(room: Room) -> str | None:
    """The running match; or else the last one, until all have left its score or have been gone a while."""
    if room.open_match is not None:
        return room.open_match
    here = room.roster.present() or [member for member in room.roster.members if not member.inattentive]
    return room.last_match if any(member.match == room.last_match for member in here) else None


def _with_role(view: RoomView, room: Room, you: Member) -> RoomView:
    if room.quick:
        return replace(view, may=tuple(roles.may(room, you)))
    view = with_own_role(view, room.roster, you, roles.may(room, you))
    claimable = latecomers.earlier_selves(room, you)
    return with_way_back(view, room.roster, you, claimable, partial(roles.approvers, room))


def _next_seats(room: Room) -> tuple[NextSeat, ...]:
    here = {member.id for member in room.roster.present() if room.is_ready(member)}
    return tuple(
        NextSeat(None, seat.bot or open_seats_level(room), stand_in=False)
        if seat.member is None
        else NextSeat(seat.member, None, stand_in=seat.member not in here)
        for seat in room.seats
    )


def _member(room: Room, member: Member) -> MemberView:
    return member_view(room.roster, member, ready=room.is_ready(member), wins=member.wins)
