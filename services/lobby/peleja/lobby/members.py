"""People arriving, going away and leaving, and which seat each gets."""

from msgspec.structs import replace

from peleja.engine.deck import MAX_SEATS
from peleja.lobby.nicknames import distinct, suggested, tidy
from peleja.lobby.offensive import is_offensive
from peleja.lobby.state import CREATOR, Member, Room, Seat
from peleja.runtime.process.settings import Timings
from peleja.wire.bus import Detach, Link
from peleja.wire.festival import MAX_PLAYERS
from peleja.wire.message import Code, Refusal
from peleja.wire.views import EMBLEMS

REMEMBERED_PEOPLE = 20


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
        name, renamed = _name(room, link.player, nickname)
        room = room.with_member(member, name=name, renamed=renamed)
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
        # Someone who waits alone may have gone to send the link, so the room lasts for the whole wait.
        alone_until = 0 if room.links.open else room.starts_at or 0
        room = room.with_member(member, leaves_at=max(now + grace_ms, alone_until))
    return room.with_member(member, away_since=now, excused=command.excused)


def clear_queue(room: Room, now: int, timings: Timings) -> Room:
    """A stranger isn't kept waiting with someone who has gone. If all have, the wait begins again."""
    for member in room.members:
        if member.leaves_at and not member.excused and now >= member.away_since + timings.queue_grace_ms:
            room = drop(room, member)
    return room if room.members else replace(room, starts_at=now + timings.quick_wait_ms)


def drop(room: Room, member: Member) -> Room:
    """Every way out of the room comes through here, so the running match always hears of it."""
    if room.handover == member.id and member.wants_seat is not None:
        # The table may or may not have moved them in yet. Either way, that seat ends up with nobody.
        room = _vacate(room, member.wants_seat)
    seat = room.seat_of(member)
    if seat is not None or room.handover == member.id:
        room = give_up_match(room, member.player)
    if seat is not None:
        room = room.with_seat(seat, Seat())
    handover = None if room.handover == member.id else room.handover
    room = replace(room.without_member(member).unlinked(member), handover=handover)
    # The running match may already have ended with their win.
    if member.wins or room.has_left(member.player) or (member.id == CREATOR and not room.quick):
        former = [
            *room.former,
            Member(member.id, member.player, member.name, member.portrait, wins=member.wins),
        ]
        if len(former) > REMEMBERED_PEOPLE:
            former.remove(min(former, key=lambda person: person.wins))
        room = replace(room, former=tuple(former))
    return room


def _vacate(room: Room, seat: int) -> Room:
    owner = room.member(room.seats[seat].member)
    if owner is None:
        return room
    if not room.is_present(owner):
        return drop(room, owner)
    room = room.with_seat(seat, Seat()).with_member(owner, wants_seat=None, seat_granted=False)
    return give_up_match(room, owner.player)


def give_up_match(room: Room, player: str) -> Room:
    if (running := room.running) is None:
        return room
    left, untold = (tuple(dict.fromkeys((*players, player))) for players in (running.left, running.untold))
    return replace(room, running=replace(running, left=left, untold=untold))


def seat_spectators(room: Room) -> Room:
    """Between matches, whoever has a name gets a seat as soon as there is one."""
    for member in waiting_for_seat(room):
        if (seat := free_seat(room)) is not None:
            room = room.with_seat(seat, Seat(member.id))
    return room


def waiting_for_seat(room: Room) -> list[Member]:
    """The spectators who are here and have given a name, and so wait for a seat."""
    return [m for m in room.members if m.name and room.seat_of(m) is None and room.is_present(m)]


def free_seat(room: Room) -> int | None:
    """An open seat; or one past the last, where the room may still grow; or a bot's."""
    opened = [number for number, seat in enumerate(room.seats) if seat.is_open]
    grown = [len(room.seats)] if not room.sized and len(room.seats) < MAX_SEATS else []
    bots = [number for number, seat in enumerate(room.seats) if seat.bot]
    return next(iter(opened + grown + bots), None)


def _admit(room: Room, player: str, nickname: str | None, max_spectators: int) -> Room:
    former = next((member for member in room.former if member.player == player), None)
    seat = None
    if room.running is None:
        gone = next((member for member in room.seated() if not room.is_present(member)), None)
        if room.quick and gone is not None and free_seat(room) is None:
            room = drop(room, gone)
        seat = free_seat(room)
        # A full room lets them in to wait, up to as many as would fit the festival that it may become.
        if seat is None and (room.quick or len(room.members) >= MAX_PLAYERS):
            raise Refusal(Code.ROOM_FULL)
        if nickname is None:
            raise Refusal(Code.NICKNAME_NEEDED)
    elif len(room.members) - len(room.seated()) >= max_spectators:
        raise Refusal(Code.ROOM_FULL)
    member = former or Member(
        room.next_member, player, "", emblem_for(player, [m.portrait for m in room.members])
    )
    room = room.without_member(member)
    name, renamed = (member.name, False) if nickname is None else _name(room, player, nickname)
    room = room.with_new_member(replace(member, name=name, renamed=renamed, match=room.open_match))
    return room if seat is None else room.with_seat(seat, Seat(member.id))


def _name(room: Room, player: str, nickname: str) -> tuple[str, bool]:
    """The name to go by, and whether it replaces one that strangers should not have to read."""
    # Whoever has left is no longer a member, but their name may still be on the table or in the tally.
    at_table = [e.name for e in room.running.entrants if e.player != player] if room.running else []
    others = [member.name for member in (*room.members, *room.former)] + at_table
    name = tidy(nickname)
    renamed = (room.quick or room.strangers) and is_offensive(name)
    return distinct(suggested(player) if renamed else name, others), renamed


def emblem_for(player: str, worn: list[int]) -> int:
    """An emblem, which suits anyone. A player tends to keep theirs, unless someone here already has it."""
    liked = sum(player.encode())
    return min(EMBLEMS, key=lambda portrait: (worn.count(portrait), (portrait - liked) % len(EMBLEMS)))
