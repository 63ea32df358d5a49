"""Which seat each person gets, and what becomes of it when they go away or leave."""

from msgspec.structs import replace

from peleja.engine.deck import MAX_SEATS
from peleja.lobby import renaming
from peleja.lobby.people import membership
from peleja.lobby.people.roster import Member
from peleja.lobby.room.state import Room, RoomSeat
from peleja.runtime.process.settings import Timings
from peleja.wire.festival import MAX_PLAYERS
from peleja.wire.message import Code, Entry, Refusal


def admit(room: Room, player: str, nickname: str | None, max_spectators: int) -> Room:
    room = _freed_for_a_stranger(room)
    if _is_full(room, max_spectators) and not room.roster.belongs_to(player):
        raise Refusal(Code.ROOM_FULL)
    if room.running is None and nickname is None:
        raise Refusal(Code.NICKNAME_NEEDED)
    seat = None if room.running else free_seat(room)
    room, member = renaming.admit(room, player, nickname)
    room = room.with_member(member, match=room.open_match)
    return room if seat is None else room.with_seat_given(seat, member.id)


def entry(room: Room, max_spectators: int) -> Entry:
    if room.roster.door_closed:
        return Entry.CLOSED
    room = _freed_for_a_stranger(room)
    if _is_full(room, max_spectators) or not membership.has_space(room.roster):
        return Entry.FULL
    room = seat_spectators(room)
    would_give_way = room.running is None and any(map(room.may_give_way, room.seated()))
    is_next = would_give_way and not waiting_for_seat(room)
    return Entry.OPEN if is_next or free_seat(room) is not None else Entry.WAIT


def _freed_for_a_stranger(room: Room) -> Room:
    if not room.quick or room.running or free_seat(room) is not None:
        return room
    gone = next((member for member in room.seated() if not room.roster.is_present(member)), None)
    return room if gone is None else drop(room, gone)


def _is_full(room: Room, max_spectators: int) -> bool:
    """With no seat free, people may wait: as many as would fit the festival that the room may become."""
    if room.running is not None:
        return len(room.roster.members) - len(room.seated()) >= max_spectators
    return free_seat(room) is None and (room.quick or len(room.roster.members) >= MAX_PLAYERS)


def went_away(room: Room, member: Member, dropped_by_us: bool, now: int, timings: Timings) -> Room:
    if member.leaves_at is not None:
        return room
    if room.seat_of(member) is None:
        return room.with_member(member, leaves_at=now + timings.grace_ms)
    if room.quick and room.running is None:
        grace_ms = timings.grace_ms if dropped_by_us else timings.queue_grace_ms
        # Someone who waits alone may have gone to send the link, so the room lasts for the whole wait.
        alone_until = 0 if room.roster.links.open else room.starts_at or 0
        room = room.with_member(member, leaves_at=max(now + grace_ms, alone_until))
    return room.with_member(member, dropped_by_us=dropped_by_us)


def clear_queue(room: Room, now: int, timings: Timings) -> Room:
    """A stranger isn't kept waiting with someone who has gone. If all have, the wait begins again."""
    for member in room.roster.members:
        if (
            member.leaves_at
            and not member.dropped_by_us
            and now >= member.away_since + timings.queue_grace_ms
        ):
            room = drop(room, member)
    return room if room.roster.members else room.changed(starts_at=now + timings.quick_wait_ms)


def drop(room: Room, member: Member) -> Room:
    if room.handover == member.id:
        if member.wants_seat is not None:
            # The table may or may not have moved them in yet. Either way, that seat ends up with nobody.
            room = _vacate(room, member.wants_seat)
        room = room.giving_up_match(member.player).changed(handover=None)
    if (seat := room.seat_of(member)) is not None:
        room = room.giving_up_match(member.player).with_seat_vacated(seat)
    return room.without_member(member, keeps_owner=not room.quick)


def give_way(room: Room, member: Member) -> Room:
    """Drops an absent member. An organiser loses only the seat, until they are long gone."""
    if room.quick or member.long_gone or not room.roster.is_organiser(member):
        return drop(room, member)
    if (seat := room.seat_of(member)) is not None:
        room = room.giving_up_match(member.player).with_seat_vacated(seat)
    return room.with_member(member, leaves_at=None)


def follow_absences(room: Room, now: int, timings: Timings) -> Room:
    for member in room.roster.members:
        long_gone = (at := long_gone_at(room, member, timings)) is not None and now >= at
        if long_gone != member.long_gone:
            room, member = room.with_member(member, long_gone=long_gone), replace(member, long_gone=long_gone)
        is_overdue = member.leaves_at is not None and now >= member.leaves_at
        if is_overdue or (long_gone and room.seat_of(member) is None):
            room = give_way(room, member)
    return room


def long_gone_at(room: Room, member: Member, timings: Timings) -> int | None:
    return None if room.roster.is_present(member) else member.away_since + timings.score_ms


def line_up(room: Room) -> Room:
    """The seats as a match would begin with them.

    Someone who went away without pressing Revanche may only be sharing the score. So they keep their seat
    until they are long gone, or a spectator needs it. Someone who was ready gives way only when both hold.
    """
    room = seat_spectators(room)
    for member in sorted(room.seated(), key=lambda member: member.away_since):
        has_moved_on = room.quick or (member.long_gone and not room.is_ready(member))
        if room.may_give_way(member) and (has_moved_on or waiting_for_seat(room)):
            room = seat_spectators(give_way(room, member))
    return room


def _vacate(room: Room, seat: int) -> Room:
    holder = room.roster.member(room.seats[seat].member)
    if holder is None:
        return room
    if not room.roster.is_present(holder):
        return give_way(room, holder)
    room = room.with_seat_vacated(seat).with_member(holder, wants_seat=None, seat_granted=False)
    return room.giving_up_match(holder.player)


def seat_spectators(room: Room) -> Room:
    """Between matches, whoever has a name gets a seat as soon as there is one."""
    for member in waiting_for_seat(room):
        if (seat := free_seat(room)) is not None:
            room = room.with_seat_given(seat, member.id)
    return room


def waiting_for_seat(room: Room) -> list[Member]:
    seated = {seat.member for seat in room.seats}
    return [m for m in room.roster.members if m.id not in seated and m.name and room.roster.is_present(m)]


def free_seat(room: Room) -> int | None:
    """An open seat; or one past the last, where the room may still grow; or a bot's."""
    opened = [number for number, seat in enumerate(room.seats) if seat.is_open]
    grown = [len(room.seats)] if not room.fixed_size and len(room.seats) < MAX_SEATS else []
    bots = [number for number, seat in enumerate(room.seats) if seat.bot]
    return next(iter(opened + grown + bots), None)


def resize(room: Room, size: int) -> Room:
    """Open seats go first, then bots."""
    spare = [number for number, seat in enumerate(room.seats) if seat.member is None]
    spare.sort(key=lambda number: (not room.seats[number].is_open, -number))
    excess = max(0, len(room.seats) - size)
    if excess > len(spare):
        raise Refusal(Code.SEAT_TAKEN)
    kept = tuple(seat for number, seat in enumerate(room.seats) if number not in spare[:excess])
    return room.changed(seats=kept + (RoomSeat(),) * (size - len(kept)), fixed_size=True)
