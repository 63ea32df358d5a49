"""Seats in a running match, and the seats of people who are back on a new browser. Both need approval.

Wins belong to a member, never to a seat.
"""

from msgspec.structs import replace

from peleja.lobby.messages import HandedOver, HandOver
from peleja.lobby.people import claims
from peleja.lobby.people.roster import Member
from peleja.lobby.room.roles import approvers
from peleja.lobby.room.state import USUAL_SEATS, Room
from peleja.lobby.venue import Entrant
from peleja.wire.message import Code, Refusal


def may_ask_seat(room: Room, member: Member) -> bool:
    """Whether the room would pass a request on. The match's view says which seats a bot is playing."""
    return _may_sit(room, member) and _has_approver(room, member)


def ask_seat(room: Room, member: Member, seat: int | None) -> Room:
    if not _may_sit(room, member) or room.handover == member.id:
        raise Refusal(Code.NOT_NOW)
    if not member.name:
        raise Refusal(Code.NICKNAME_NEEDED)
    if seat is not None and seat >= len(room.seats):
        raise Refusal(Code.NO_SUCH_SEAT)
    return room.with_member(member, wants_seat=seat, claims=None)


def answer_ask(room: Room, member: Member, granted: bool) -> Room:
    if member.wants_seat is None or member.seat_granted or room.handover == member.id:
        return room  # Already answered.
    return _begin_handover(room, member) if granted else room.with_member(member, wants_seat=None)


def claim(room: Room, member: Member, id: int | None) -> Room:
    if room.handover == member.id:
        raise Refusal(Code.NOT_NOW)
    room = room.changed(roster=claims.claim(room.roster, member, id, earlier_selves(room, member)))
    return room if id is None else room.with_member(member, wants_seat=None)


def recognise(room: Room, member: Member, earlier: Member) -> Room:
    if room.handover == member.id:
        return room
    seat = room.seat_of(earlier)
    if room.running is None or seat is None:
        return _merge(room, member, earlier)
    return _begin_handover(room.with_member(member, wants_seat=seat), member)


def drop_stale_claims(room: Room) -> Room:
    def possible(member: Member) -> list[Member]:
        granted = room.handover == member.id
        return room.roster.everyone() if granted else earlier_selves(room, member)

    return room.changed(roster=claims.drop_stale(room.roster, possible))


def handover(room: Room) -> HandOver | None:
    """The errand that a granted seat is waiting for."""
    if room.open_match is None or (member := room.roster.member(room.handover)) is None:
        return None
    who = room.roster.person(member.claims) or member
    entrant = Entrant(who.name, who.portrait, member.player, who.id)
    return HandOver(room.open_match, member.id, member.wants_seat or 0, entrant)


def handed_over(room: Room, answer: HandedOver, leaves_at: int) -> Room:
    if room.open_match != answer.match:
        return room
    if answer.outcome != "refused" and room.has_left(answer.player):
        # The table may have heard of their leaving before it gave them the seat.
        return room.giving_up_match(answer.player)
    member = room.roster.member(answer.member)
    if member is None or room.handover != member.id:
        return room
    room, seat = room.changed(handover=None), member.wants_seat
    if answer.outcome == "refused" or seat is None:
        return room.with_member(member, wants_seat=None, seat_granted=False, claims=None)
    holder, earlier = room.roster.member(room.seats[seat].member), room.roster.person(member.claims)
    if holder is not None:
        away = None if room.roster.is_present(holder) else leaves_at
        room = room.with_member(holder, wants_seat=None, seat_granted=False, leaves_at=away)
    for other in room.roster.members:
        if other.wants_seat == seat:
            room = room.with_member(other, wants_seat=None, seat_granted=False)
    promised = answer.outcome == "promised"
    changes = {"wants_seat": seat if promised else None, "seat_granted": promised, "leaves_at": None}
    room = room.with_seat_given(seat, member.id).with_member(member, **changes)
    return room if earlier is None else _merge(room, replace(member, **changes), earlier)


def _may_sit(room: Room, member: Member) -> bool:
    watching = room.open_match is not None and room.seat_of(member) is None
    return watching and not room.quick and not room.has_left(member.player)


def _has_approver(room: Room, member: Member) -> bool:
    return any(room.roster.is_present(other) and room.is_ready(other) for other in approvers(room, member))


def earlier_selves(room: Room, member: Member) -> list[Member]:
    if room.quick or (room.running is not None and not _may_sit(room, member)):
        return []
    return [other for other in claims.earlier_selves(room.roster, member) if other.id != room.handover]


def _begin_handover(room: Room, member: Member) -> Room:
    if room.handover is not None:
        raise Refusal(Code.NOT_NOW)
    return room.changed(handover=member.id)


def _merge(room: Room, member: Member, earlier: Member) -> Room:
    """They keep the earlier member's seat, or else their own."""
    spare, seat = room.seat_of(member), room.seat_of(earlier)
    if spare is not None:
        room = room.with_seat_given(spare, earlier.id) if seat is None else room.with_seat_vacated(spare)
        if seat is not None and not room.fixed_size and spare == len(room.seats) - 1 >= USUAL_SEATS:
            room = room.changed(seats=room.seats[:-1])  # The room had grown only for them.
    if room.has_left(earlier.player) and spare is None and not room.roster.was_once(member, earlier):
        room = room.giving_up_match(member.player)
    return room.with_merged(member, earlier)
