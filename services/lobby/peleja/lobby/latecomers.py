"""Seats in a running match, and people who are back on a new browser. The host approves both.

Wins belong to a member, never to a seat. Someone who is recognised becomes their earlier member again.
"""

from msgspec.structs import replace

from peleja.lobby.members import give_up_match
from peleja.lobby.state import USUAL_SEATS, HandedOver, Member, Room, Seat
from peleja.wire import commands
from peleja.wire.message import Code, Refusal


def may_ask_seat(room: Room, member: Member) -> bool:
    """Whether the room would pass a request on. The match's view says which seats a bot is playing."""
    return _may_sit(room, member) and _has_approver(room, member)


def claimable(room: Room, member: Member) -> list[Member]:
    """Whom this member may say that they are: someone who came before them, and isn't here."""
    return _earlier_selves(room, member) if _has_approver(room, member) else []


def ask_seat(room: Room, member: Member, seat: int | None) -> Room:
    if not _may_sit(room, member) or room.handover == member.id:
        raise Refusal(Code.NOT_NOW)
    if not member.name:
        raise Refusal(Code.NICKNAME_NEEDED)
    if seat is not None and seat >= len(room.seats):
        raise Refusal(Code.NO_SUCH_SEAT)
    return room.with_member(member, wants_seat=seat, claims=None)


def answer_ask(room: Room, answer: commands.AnswerAsk) -> Room:
    member = room.member(answer.member)
    if member is None:
        raise Refusal(Code.NO_SUCH_MEMBER)
    if member.wants_seat is None or member.seat_granted or room.handover == member.id:
        return room  # Already answered.
    return _begin_handover(room, member) if answer.granted else room.with_member(member, wants_seat=None)


def claim(room: Room, member: Member, id: int | None) -> Room:
    if room.handover == member.id:
        raise Refusal(Code.NOT_NOW)
    if id is None:
        return room.with_member(member, claims=None)
    if room.person(id) not in _earlier_selves(room, member):
        raise Refusal(Code.NO_SUCH_MEMBER)
    return room.with_member(member, claims=id, wants_seat=None)


def answer_claim(room: Room, host: Member, answer: commands.AnswerClaim) -> Room:
    member, earlier = room.member(answer.member), room.person(answer.claimed)
    if member is None or earlier is None or member.claims != earlier.id or room.handover == member.id:
        return room  # Already answered, or withdrawn.
    if member == host:
        raise Refusal(Code.NOT_HOST)
    if not answer.granted:
        return room.with_member(member, claims=None)
    seat = room.seat_of(earlier)
    if room.running is None or seat is None:
        return _merge(room, member, earlier)
    return _begin_handover(room.with_member(member, wants_seat=seat), member)


def drop_stale_claims(room: Room) -> Room:
    for member in room.members:
        waits = member.claims is not None and room.handover != member.id
        if waits and room.person(member.claims) not in _earlier_selves(room, member):
            room = room.with_member(member, claims=None)
    return room


def handed_over(room: Room, answer: HandedOver, leaves_at: int) -> Room:
    if room.open_match != answer.match:
        return room
    if answer.outcome != "refused" and room.has_left(answer.player):
        # The table may have heard of their leaving before it gave them the seat.
        return give_up_match(room, answer.player)
    member = room.member(answer.member)
    if member is None or room.handover != member.id:
        return room
    room, seat = replace(room, handover=None), member.wants_seat
    if answer.outcome == "refused" or seat is None:
        return room.with_member(member, wants_seat=None, seat_granted=False, claims=None)
    owner, earlier = room.member(room.seats[seat].member), room.person(member.claims)
    if owner is not None:
        away = None if room.is_present(owner) else leaves_at
        room = room.with_member(owner, wants_seat=None, seat_granted=False, leaves_at=away)
    for other in room.members:
        if other.wants_seat == seat:
            room = room.with_member(other, wants_seat=None, seat_granted=False)
    promised = answer.outcome == "promised"
    changes = {"wants_seat": seat if promised else None, "seat_granted": promised, "leaves_at": None}
    room = room.with_seat(seat, Seat(member.id)).with_member(member, **changes)
    return room if earlier is None else _merge(room, replace(member, **changes), earlier)


def _may_sit(room: Room, member: Member) -> bool:
    watching = room.open_match is not None and room.seat_of(member) is None
    return watching and not room.quick and not room.has_left(member.player)


def _has_approver(room: Room, member: Member) -> bool:
    host = room.host()
    return host is not None and host != member and room.is_present(host) and room.is_ready(host)


def _earlier_selves(room: Room, member: Member) -> list[Member]:
    if room.quick or (room.running is not None and not _may_sit(room, member)):
        return []
    return [
        other
        for other in (*room.members, *room.former)
        if other.id < member.id
        and other.name
        and not room.is_present(other)
        and other.player not in room.removed
        and other.id != room.handover
    ]


def _begin_handover(room: Room, member: Member) -> Room:
    if room.handover is not None:
        raise Refusal(Code.NOT_NOW)
    return replace(room, handover=member.id)


def _merge(room: Room, member: Member, earlier: Member) -> Room:
    """One member is left, with the earlier one's id, name and seat, and the new browser."""
    spare, seat = room.seat_of(member), room.seat_of(earlier)
    if spare is not None:
        room = room.with_seat(spare, Seat(earlier.id if seat is None else None))
        if seat is not None and not room.sized and spare == len(room.seats) - 1 >= USUAL_SEATS:
            room = replace(room, seats=room.seats[:-1])  # The room had grown only for them.
    if room.has_left(earlier.player) and spare is None:
        room = give_up_match(room, member.player)
    merged = replace(
        member,
        id=earlier.id,
        name=earlier.name,
        portrait=earlier.portrait,
        wins=earlier.wins + member.wins,
        claims=None,
    )
    return room.without_member(member).without_member(earlier).with_new_member(merged).unlinked(earlier)
