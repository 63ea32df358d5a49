"""A room's matches: starting one, hearing of its end, and handing a seat over in the middle."""

from msgspec.structs import replace

from peleja.lobby.members import drop, seat_spectators, waiting_for_seat
from peleja.lobby.nicknames import BOT_NAMES
from peleja.lobby.state import Entrant, HandedOver, Member, Room, Running, Seat
from peleja.runtime.machines.machine import Moment
from peleja.runtime.process.settings import Timings
from peleja.wire.bus import MatchEnded
from peleja.wire.ids import new_match_id
from peleja.wire.message import Level


def start(room: Room, moment: Moment, timings: Timings) -> Room:
    """Whoever has been away for a whole grace, or is still on the last score, gets a stand-in."""
    room, rng = _free_abandoned_seats(room, moment.now - timings.score_ms), moment.rng
    faces = rng.sample(range(len(BOT_NAMES)), len(room.seats))
    entrants = []
    for seat, face in zip(room.seats, faces, strict=True):
        if person := room.member(seat.member):
            expected = room.is_present(person) or _is_within_grace(person, moment, timings)
            absent = not (expected and room.is_ready(person))
            entrants.append(Entrant(person.name, person.portrait, person.player, absent=absent))
        else:
            entrants.append(Entrant(BOT_NAMES[face], face + 1, bot=seat.bot or Level.MEDIO))
    for member in room.seated():
        if member.excused:
            room = room.with_member(member, excused=False, leaves_at=None)
    return replace(room, running=Running(new_match_id(rng), tuple(entrants)), starts_at=None)


def _is_within_grace(member: Member, moment: Moment, timings: Timings) -> bool:
    """Only the time in which they could have come back counts."""
    path = moment.health.path
    return member.excused or path.seen < max(member.away_since, path.since) + timings.grace_ms


def opened(room: Room, match: str) -> Room:
    if room.running is None or room.running.id != match or room.running.opened:
        return room
    members = tuple(replace(member, match=member.match or match) for member in room.members)
    return replace(room, running=replace(room.running, opened=True), members=members)


def ended(room: Room, news: MatchEnded, now: int) -> Room:
    if room.running is not None and room.running.id == news.match:
        room = opened(room, news.match)
        members = tuple(
            replace(
                member,
                wins=member.wins + (member.player in news.winners),
                asked_to_start=False,
                wants_seat=None,
                seat_granted=False,
            )
            for member in room.members
        )
        played = room.matches_played + news.finished
        room = replace(room, members=members, running=None, handover=None, matches_played=played)
        room = seat_spectators(replace(room, quick=False, guided=False, visited_at=now), replacing_bots=True)
    if news.gone:
        for member in room.members:
            if member.match == news.match:
                room = room.with_member(member, match=room.open_match)
    return room


def grant_rematches(room: Room) -> Room:
    """Takes whoever pressed Revanche off the score, once the room knows that their match has ended."""
    for member in room.members:
        if member.match == member.rematch_after and not room.is_ready(member):
            room = room.with_member(member, match=room.open_match, rematch_after=None)
    return room


def handed_over(room: Room, answer: HandedOver, leaves_at: int) -> Room:
    member = room.member(answer.member)
    if member is None or room.handover != member.id or room.open_match != answer.match:
        return room
    room = replace(room, handover=None)
    seat = member.wants_seat
    if answer.outcome == "refused" or seat is None:
        return room.with_member(member, wants_seat=None, seat_granted=False)
    former = room.member(room.seats[seat].member)
    room = room.with_seat(seat, Seat(member.id)).with_member(member, leaves_at=None)
    if answer.outcome == "promised":
        return room.with_member(member, seat_granted=True)
    if former is not None:
        # The same person, come back as a stranger: the evening's wins go with the seat.
        room = room.with_member(member, wins=member.wins + former.wins)
        room = room.with_member(former, wins=0, leaves_at=None if room.is_present(former) else leaves_at)
    return room.with_member(member, wants_seat=None)


def _free_abandoned_seats(room: Room, long_ago: int) -> Room:
    """Someone who went away without pressing Revanche may only be sharing the score.

    So they keep their seat and their wins, until they are long gone or a spectator needs the seat.
    """
    room = seat_spectators(room)
    away = [member for member in room.seated() if not (room.is_present(member) or member.excused)]
    for member in sorted(away, key=lambda member: member.away_since):
        if room.quick or (
            not room.is_ready(member) and (member.away_since <= long_ago or waiting_for_seat(room))
        ):
            room = seat_spectators(drop(room, member))
    return room
