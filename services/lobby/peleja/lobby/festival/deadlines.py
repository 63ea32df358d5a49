"""What happens in a festival as time passes.

A wait counts only while someone is waiting, and our own outage never counts against anyone.
"""

from peleja.lobby.festival import etapas
from peleja.lobby.festival.state import Festival
from peleja.lobby.people.attention import track_attention
from peleja.lobby.people.membership import away_for
from peleja.lobby.people.roster import Member
from peleja.lobby.setup import setup_of
from peleja.lobby.venue import StartedMatch
from peleja.runtime.machines.machine import Moment, Note
from peleja.runtime.process.settings import Timings
from peleja.wire.festival import FestivalPhase

SHORTEST_PAUSE_MS = 1500
"""Whatever the pace, a page is given the time to hear of its match's end."""


def upcoming(festival: Festival, timings: Timings) -> list[int | None]:
    """The next deadlines. Slow tables need none, because they are checked with each round of reports."""
    shown = {member.match for member in festival.roster.members}
    return [
        festival.next_at,
        *(_score_until(festival, m, timings) for m in festival.matches if m.id in shown),
    ]


def let_time_pass(festival: Festival, moment: Moment, timings: Timings, notes: list[Note]) -> Festival:
    festival = _follow_absences(festival, moment, timings)
    festival = _leave_scores(festival, moment.now, timings)
    festival = _bound_slow_tables(festival, moment, timings, notes)
    return _run_pause(festival, moment, timings)


def _follow_absences(festival: Festival, moment: Moment, timings: Timings) -> Festival:
    roster = festival.roster

    def patience_ms(member: Member) -> int | None:
        if roster.is_present(member):
            return None
        left_ms = timings.festival_away_ms - max(0, away_for(roster, member, moment))
        return max(left_ms, timings.retry_ms) if left_ms > 0 else 0

    return festival.changed(roster=track_attention(roster, moment.now, patience_ms))


def _leave_scores(festival: Festival, now: int, timings: Timings) -> Festival:
    for member in festival.roster.members:
        match = festival.match(member.match)
        until = None if match is None else _score_until(festival, match, timings)
        if until is not None and (now >= until or member.done_with == member.match):
            festival = festival.with_member(member, match=None, done_with=None)
    return festival


def _bound_slow_tables(festival: Festival, moment: Moment, timings: Timings, notes: list[Note]) -> Festival:
    running, now = festival.running_matches(), moment.now
    if all(match.closing for match in running):
        return festival.changed(closes_at=None, closes_in_ms=None, waited_since=None)
    waiting = [m for m in festival.roster.present() if m.plays and not festival.is_at_table(m)]
    if not waiting:
        left_ms = festival.closes_in_ms if festival.closes_at is None else max(0, festival.closes_at - now)
        return festival.changed(closes_at=None, closes_in_ms=left_ms, waited_since=None)
    closes_at = _closes_at(festival, moment, timings)
    festival = festival.changed(
        closes_at=closes_at, closes_in_ms=None, waited_since=festival.waited_since or now
    )
    if closes_at is not None and moment.health.path.seen >= closes_at:
        notes.append(Note("closing", "slow"))
    elif _are_abandoned(festival, len(waiting), moment, timings):
        notes.append(Note("closing", "abandoned"))
    else:
        return festival
    return etapas.close_running(festival).changed(closes_at=None, waited_since=None)


def _closes_at(festival: Festival, moment: Moment, timings: Timings) -> int | None:
    """The count begins once half of the tables have finished."""
    now = moment.now
    if (at := festival.closes_at) is not None:
        return at if now < at else max(at, moment.health.path.since + timings.slow_table_ms)
    if festival.closes_in_ms is not None:
        # The others may be a little slower to reconnect than the first who waits.
        return now + max(festival.closes_in_ms, timings.grace_ms)
    if sum(match.is_finished for match in festival.matches) >= len(festival.running_matches()):
        return now + max(timings.slow_table_ms, now - festival.began_at)
    return None


def _are_abandoned(festival: Festival, waiting: int, moment: Moment, timings: Timings) -> bool:
    """False if over twice as many are missing as wait: then the network has probably failed."""
    running, path = festival.running_matches(), moment.health.path
    asleep = [match.report.asleep_since for match in running if match.report.asleep_since is not None]
    missing = sum(map(festival.is_at_table, festival.roster.members))
    if len(asleep) < len(running) or missing > 2 * waiting:
        return False
    return path.seen >= max(*asleep, path.since, festival.waited_since or 0) + timings.festival_away_ms


def _run_pause(festival: Festival, moment: Moment, timings: Timings) -> Festival:
    """The pause runs while half of the players are here. After a long break it waits for an organiser."""
    since = festival.deserted_since
    if since is not None and festival.phase is FestivalPhase.PAUSE and moment.now >= since + timings.sleep_ms:
        festival = festival.changed(held=True)
    if festival.phase is not FestivalPhase.PAUSE or festival.held:
        return festival.changed(next_at=None, delayed=False, deserted_since=None)
    if not _enough_are_here(festival):
        return festival.changed(next_at=None, delayed=False, deserted_since=since or moment.now)
    festival = festival.changed(deserted_since=None)
    if festival.next_at is None:
        scores_until = max(_score_until(festival, match, timings) or 0 for match in festival.matches)
        pause_ms = _paced(timings.festival_pause_ms, festival, timings)
        return festival.changed(next_at=max(moment.now, scores_until) + pause_ms)
    if moment.now < festival.next_at:
        return festival
    if moment.now >= festival.next_at + timings.sleep_ms:
        # The server was stopped, or restored from a backup, so nobody can be taken to be here.
        return festival.changed(held=True, next_at=None, delayed=False)
    if not moment.health.accepting:
        return festival.changed(next_at=moment.now + timings.progress_ms, delayed=True)
    return etapas.begin(festival, moment, timings)


def _enough_are_here(festival: Festival) -> bool:
    """Half as many as the last etapa seated, and one alone only if it seated no more."""
    people = (festival.roster.person(e.member) for match in festival.matches for e in match.entrants)
    seated = sum(person is not None and person.plays and not person.removed for person in people)
    here = sum(map(festival.roster.is_present, festival.next_players()))
    return 2 * here >= seated and here >= (2 if seated > 1 else 1)


def _score_until(festival: Festival, match: StartedMatch, timings: Timings) -> int | None:
    return None if match.ended_at is None else match.ended_at + _paced(timings.summary_ms, festival, timings)


def _paced(ms: int, festival: Festival, timings: Timings) -> int:
    return max(SHORTEST_PAUSE_MS, int(ms * timings.pace * setup_of(festival.options).clocks.pause_factor))
