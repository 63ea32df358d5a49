"""People arriving, going away and leaving, and which seat each gets."""

from msgspec.structs import replace

from peleja.engine.deck import MAX_SEATS
from peleja.lobby.nicknames import distinct, tidy
from peleja.lobby.state import Member, Room, Seat
from peleja.runtime.process.settings import Timings
from peleja.wire.bus import Detach, Link
from peleja.wire.message import Code, Refusal
from peleja.wire.views import PORTRAITS


def arrive(room: Room, link: Link, nickname: str | None, now: int, max_spectators: int) -> Room:
    if link.player in room.removed:
        raise Refusal(Code.REMOVED)
    links = room.links.with_link(link)
    if link not in links.open:
        raise Refusal(Code.STALE)
    member = room.member_of(link.player)
    if member is None:
        room = _admit(room, link.player, nickname, max_spectators)
    elif nickname is not None and not member.name:
        room = room.with_member(member, name=_name(room, link.player, nickname))
    elif links is room.links:
        return room
    if member is not None:
        room = room.with_member(member, leaves_at=None, excused=False)
    return replace(room, links=links, visited_at=now)


def go_away(room: Room, command: Detach, now: int, timings: Timings) -> Room:
    links = room.links.without(command.link)
    if links is room.links:
        return room
    room = replace(room, links=links, visited_at=now)
    member = room.member_of(command.link.player)
    if member is None or room.is_present(member) or member.leaves_at is not None:
        return room
    if room.seat_of(member) is None:
        return room.with_member(member, leaves_at=now + timings.grace_ms)
    if room.quick and room.running is None:
        grace_ms = timings.grace_ms if command.excused else timings.queue_grace_ms
        room = room.with_member(member, leaves_at=now + grace_ms)
    return room.with_member(member, away_since=now, excused=command.excused)


def drop(room: Room, member: Member) -> Room:
    seat = room.seat_of(member)
    if seat is not None:
        room = room.with_seat(seat, Seat())
    links = room.links
    for link in links.of(member.player):
        links = links.without(link)
    members = tuple(other for other in room.members if other.id != member.id)
    handover = None if room.handover == member.id else room.handover
    return replace(room, members=members, links=links, handover=handover)


def seat_spectators(room: Room, *, replacing_bots: bool = False) -> Room:
    """Between matches, whoever has a name gets a seat as soon as there is one."""
    for member in waiting_for_seat(room):
        seat = free_seat(room)
        if seat is None and replacing_bots:
            seat = next((number for number, taken in enumerate(room.seats) if taken.bot), None)
        if seat is not None:
            room = room.with_seat(seat, Seat(member.id))
    return room


def waiting_for_seat(room: Room) -> list[Member]:
    """The spectators who are here and have given a name, and so wait for a seat."""
    return [m for m in room.members if m.name and room.seat_of(m) is None and room.is_present(m)]


def free_seat(room: Room) -> int | None:
    """An open seat, or one past the last where the room may still grow."""
    grown = len(room.seats) if not room.sized and len(room.seats) < MAX_SEATS else None
    return next((number for number, seat in enumerate(room.seats) if seat.is_open), grown)


def _admit(room: Room, player: str, nickname: str | None, max_spectators: int) -> Room:
    seat = None
    if room.running is None:
        gone = next((member for member in room.members if not room.is_present(member)), None)
        if room.quick and gone is not None and free_seat(room) is None:
            room = drop(room, gone)
        seat = free_seat(room)
        if seat is None:
            raise Refusal(Code.ROOM_FULL)
        if nickname is None:
            raise Refusal(Code.NICKNAME_NEEDED)
    elif len(room.members) - len(room.seated()) >= max_spectators:
        raise Refusal(Code.ROOM_FULL)
    name = "" if nickname is None else _name(room, player, nickname)
    member = Member(room.next_member, player, name, _portrait(room, player), room.open_match)
    room = replace(room, members=(*room.members, member), next_member=member.id + 1)
    return room if seat is None else room.with_seat(seat, Seat(member.id))


def _name(room: Room, player: str, nickname: str) -> str:
    # Whoever left a running match is no longer a member, but their name is still on the table.
    at_table = room.running.entrants if room.running else ()
    others = [member.name for member in room.members] + [e.name for e in at_table if e.player != player]
    return distinct(tidy(nickname), others)


def _portrait(room: Room, player: str) -> int:
    """A player tends to keep one face from room to room, unless someone here already has it."""
    worn = [member.portrait for member in room.members]
    liked = sum(player.encode())
    return min(PORTRAITS, key=lambda portrait: (worn.count(portrait), (portrait - liked) % len(PORTRAITS)))
