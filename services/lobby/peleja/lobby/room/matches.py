"""A room's matches: starting one, and hearing from its table."""

from peleja.lobby.people.bots import draw_bots
from peleja.lobby.people.membership import away_for
from peleja.lobby.room.creation import stop_at
from peleja.lobby.room.seats import line_up, seat_spectators
from peleja.lobby.room.state import Private, QuickPlay, Road, Room
from peleja.lobby.venue import Entrant, StartedMatch
from peleja.runtime.machines.machine import Moment, Note
from peleja.runtime.process.settings import Timings
from peleja.wire.bus import MatchEnded
from peleja.wire.message import Level

WINS_FOR_MEDIO = 3
"""A beginner wins about a quarter of their matches against fácil, and under a tenth against médio."""


def start(room: Room, moment: Moment, timings: Timings) -> Room:
    """Whoever has been away for a whole grace, or is still on the last score, gets a stand-in."""
    room = line_up(room)
    if (stop := stop_at(room)) is None and isinstance(room.kind, Road):
        room = room.changed(kind=Private())
    levels = [seat.bot or open_seats_level(room) for seat in room.seats if seat.member is None]
    # At a stop of the road, the person's seat is a bot's too if they have gone.
    bots = iter(stop.rivals if stop and len(levels) == len(stop.rivals) else draw_bots(levels, moment.rng))
    entrants = []
    for seat in room.seats:
        if member := room.roster.member(seat.member):
            expected = member.dropped_by_us or away_for(room.roster, member, moment) < timings.grace_ms
            entrants.append(Entrant.of(member, absent=not (expected and room.is_ready(member))))
            if member.dropped_by_us:
                room = room.with_member(member, dropped_by_us=False, leaves_at=None)
        else:
            entrants.append(Entrant.of_bot(next(bots)))
    return room.changed(matches=(StartedMatch.new(entrants, moment.rng),), starts_at=None)


def open_seats_level(room: Room) -> Level:
    """Jogar agora's bots suit the least experienced person at the table, in its rematches too."""
    beginners = any(member.wins + member.wins_elsewhere < WINS_FOR_MEDIO for member in room.seated())
    return Level.FACIL if isinstance(room.kind, QuickPlay) and beginners else Level.MEDIO


def start_quick_play(room: Room, moment: Moment, timings: Timings, notes: list[Note]) -> Room:
    """Starts the match once the table is full, all who are there have asked, or the wait is over."""
    here = room.roster.present()
    if room.starts_at is None or not here or not moment.health.accepting:
        return room
    if len(here) == len(room.seats) or all(m.asked_to_start for m in here) or moment.now >= room.starts_at:
        notes.append(Note("waited", seconds=(moment.now - room.starts_at + timings.quick_wait_ms) / 1000))
        return start(room, moment, timings)
    return room


def opened(room: Room, match: str) -> Room:
    if (running := room.match(match)) is None or running.opened:
        return room
    for member in room.roster.members:
        room = room.with_member(member, match=member.match or match)
    return room.with_match(running, opened=True)


def ended(room: Room, news: MatchEnded, now: int) -> Room:
    if (match := room.match(news.match)) is not None:
        room = opened(room, news.match).with_played(news.replay, _final_members(match, news))
        for person in room.roster.everyone():
            wins = person.wins + (person.player in news.winners)
            room = room.with_member(
                person,
                wins=wins,
                awaits_result=False,
                asked_to_start=False,
                wants_seat=None,
                seat_granted=False,
            )
        room = room.changed(
            matches=(),
            handover=None,
            last_match=news.match,
            first_newcomer=room.roster.next_id,
            matches_played=room.matches_played + news.finished,
            last_replay=news.replay if news.finished else room.last_replay,
            visited_at=now,
        )
        room = seat_spectators(room)
    if news.gone:
        for member in room.roster.members:
            if member.match == news.match:
                room = room.with_member(member, match=room.open_match)
    return room


def _final_members(match: StartedMatch, news: MatchEnded) -> list[int | None]:
    """A seat may have changed hands, so the table's report is preferred to the lobby's own list."""
    told = [seat.member for seat in news.report.seats] if news.report else []
    return told if any(id is not None for id in told) else [entrant.member for entrant in match.entrants]


def grant_rematches(room: Room, moment: Moment, timings: Timings) -> Room:
    """Takes whoever pressed Revanche off the score, once the room knows that their match has ended."""
    done = [m for m in room.roster.members if m.match == m.done_with and not room.is_ready(m)]
    for member in done:
        room = room.with_member(member, match=room.open_match, done_with=None, deal_after=None)
    at_once = any(m.deal_after == m.match and room.is_alone(m) and room.roster.is_present(m) for m in done)
    if at_once and room.running is None and moment.health.accepting:
        return start(room, moment, timings)
    return room
