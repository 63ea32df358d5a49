"""An etapa: seating it, hearing from its tables, and counting each one's result once."""

from msgspec.structs import replace

from peleja.engine.deck import MIN_SEATS
from peleja.lobby.festival import seating, standings
from peleja.lobby.festival.state import Festival
from peleja.lobby.messages import Reported
from peleja.lobby.people.bots import draw_bots
from peleja.lobby.people.membership import away_for
from peleja.lobby.people.roster import Member
from peleja.lobby.venue import Entrant, StartedMatch
from peleja.runtime.machines.machine import Moment
from peleja.runtime.process.settings import Timings
from peleja.wire.bus import MatchReport
from peleja.wire.festival import OwnMatch
from peleja.wire.message import Level

SHORTEST_SLEEP_MS = 2000
"""A table that has slept for less counts as playing: every match sleeps until its first page arrives."""


def begin(festival: Festival, moment: Moment, timings: Timings) -> Festival:
    """Seats everyone who plays and isn't gone."""
    roster = festival.roster
    seated = {member.id: member for member in festival.next_players()}
    groups = seating.seat(list(seated), standings.places(roster.everyone()), moment.rng)
    return festival.changed(
        roster=replace(roster, members=tuple(replace(m, match=None, done_with=None) for m in roster.members)),
        etapa=festival.etapa + 1,
        began_at=moment.now,
        matches=tuple(_match(festival, [seated[id] for id in ids], moment, timings) for ids in groups),
        room=None,
        closes_at=None,
        closes_in_ms=None,
        waited_since=None,
        deserted_since=None,
        next_at=None,
        delayed=False,
    )


def _match(festival: Festival, seated: list[Member], moment: Moment, timings: Timings) -> StartedMatch:
    people = [Entrant.of(m, absent=away_for(festival.roster, m, moment) >= timings.grace_ms) for m in seated]
    bots = [Entrant.of_bot(bot) for bot in draw_bots([Level.MEDIO] * (MIN_SEATS - len(seated)), moment.rng)]
    return StartedMatch.new(people + bots, moment.rng)


def opened(festival: Festival, id: str) -> Festival:
    """Sends the pages of the match's people to it."""
    if (match := festival.match(id)) is None or match.opened:
        return festival
    for member in filter(match.seats, festival.roster.members):
        festival = festival.with_member(member, match=id)
    return festival.with_match(match, opened=True)


def reported(festival: Festival, news: Reported, now: int) -> Festival:
    for report in news.reports:
        festival = _take_report(festival, report, now)
    for id in news.lost:
        if (match := festival.match(id)) is not None and match.opened:
            festival = _take_report(festival, replace(match.report, over=True), now)
            for member in festival.roster.members:
                if member.match == id:
                    festival = festival.with_member(member, match=None)
    return festival


def close_running(festival: Festival) -> Festival:
    for match in festival.running_matches():
        festival = festival.with_match(match, closing=True)
    return festival


def _take_report(festival: Festival, report: MatchReport, now: int) -> Festival:
    """A table ends in the same write that counts its result, and later reports are ignored."""
    match = festival.match(report.match)
    if match is None or not match.is_running or len(report.seats) != len(match.entrants):
        return festival
    festival = opened(festival, match.id)
    if not report.over:
        if report.asleep_since is not None and now - report.asleep_since < SHORTEST_SLEEP_MS:
            report = replace(report, asleep_since=None)
        return festival.with_match(match, report=report)
    number = [table.id for table in festival.matches].index(match.id) + 1
    for seat, (entrant, played) in enumerate(zip(match.entrants, report.seats, strict=True)):
        if (person := festival.roster.person(entrant.member)) is not None:
            won, trincas = (False, 0) if played.left else (played.won, played.trincas)
            result = OwnMatch(festival.etapa, seat, won, trincas, report.replay, number)
            festival = festival.with_member(person, results=(*person.results, result), awaits_result=False)
    festival = festival.with_played(report.replay, (entrant.member for entrant in match.entrants))
    return festival.with_match(match, report=report, ended_at=now)
