"""A room's matches: starting one, and hearing from its table."""

from msgspec.structs import replace

from peleja.lobby.members import drop, seat_spectators, waiting_for_seat
from peleja.lobby.nicknames import BOT_NAMES
from peleja.lobby.practice import stop_at
from peleja.lobby.state import Entrant, Member, Room, Running, SeatGivenUp
from peleja.runtime.machines.machine import Moment
from peleja.runtime.process.settings import Timings
from peleja.wire.bus import MatchEnded
from peleja.wire.ids import new_match_id
from peleja.wire.message import Level


def start(room: Room, moment: Moment, timings: Timings) -> Room:
    """Whoever has been away for a whole grace, or is still on the last score, gets a stand-in."""
    room, rng = _free_abandoned_seats(room, moment.now - timings.score_ms), moment.rng
    faces = rng.sample(range(len(BOT_NAMES)), len(room.seats))
    stop = stop_at(room)
    rivals = iter(stop.rivals if stop else ())
    entrants = []
    for seat, face in zip(room.seats, faces, strict=True):
        if person := room.member(seat.member):
            expected = room.is_present(person) or _is_within_grace(person, moment, timings)
            absent = not (expected and room.is_ready(person))
            entrants.append(Entrant(person.name, person.portrait, person.player, absent=absent))
        elif seat.bot and (rival := next(rivals, None)):
            entrants.append(Entrant(rival.name, rival.portrait, bot=rival.level))
        else:
            entrants.append(Entrant(BOT_NAMES[face], face + 1, bot=seat.bot or Level.MEDIO))
    for member in room.seated():
        if member.excused:
            room = room.with_member(member, excused=False, leaves_at=None)
    running = Running(new_match_id(rng), tuple(entrants))
    return replace(room, running=running, starts_at=None, stop=room.stop if stop else None)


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
        room = seat_spectators(
            replace(
                room,
                members=tuple(_after_match(member, news) for member in room.members),
                former=tuple(_after_match(member, news) for member in room.former),
                running=None,
                handover=None,
                last_match=news.match,
                matches_played=room.matches_played + news.finished,
                last_replay=news.replay if news.finished else room.last_replay,
                quick=False,
                guided=False,
                visited_at=now,
            )
        )
    if news.gone:
        for member in room.members:
            if member.match == news.match:
                room = room.with_member(member, match=room.open_match)
    return room


def _after_match(member: Member, news: MatchEnded) -> Member:
    wins = member.wins + (member.player in news.winners)
    return replace(member, wins=wins, asked_to_start=False, wants_seat=None, seat_granted=False)


def grant_rematches(room: Room, moment: Moment, timings: Timings) -> Room:
    """Takes whoever pressed Revanche off the score, once the room knows that their match has ended."""
    for member in room.members:
        if member.match == member.rematch_after and not room.is_ready(member):
            room = room.with_member(member, match=room.open_match, rematch_after=None, deal_after=None)
            at_once = member.deal_after == member.match and room.is_alone(member) and room.is_present(member)
            if at_once and room.running is None and moment.health.accepting:
                room = start(room, moment, timings)
    return room


def seat_given_up(room: Room, answer: SeatGivenUp) -> Room:
    running = room.running
    if running is None or running.id != answer.match or answer.player not in running.untold:
        return room
    untold = tuple(player for player in running.untold if player != answer.player)
    return replace(room, running=replace(running, untold=untold))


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
