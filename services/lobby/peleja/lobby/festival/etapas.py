"""An etapa: seating it, hearing from its tables, and counting each one's result once."""

from msgspec.structs import replace

from peleja.engine.deck import MIN_SEATS
from peleja.lobby.festival import people, seating, standings
from peleja.lobby.festival.state import Festival, Person, Reported, Table
from peleja.lobby.nicknames import BOT_NAMES
from peleja.lobby.state import Entrant, SeatGivenUp
from peleja.runtime.machines.machine import Moment
from peleja.runtime.process.settings import Timings
from peleja.wire.bus import MatchEnded, MatchReport, SeatReport
from peleja.wire.festival import OwnMatch
from peleja.wire.ids import new_match_id
from peleja.wire.message import Code, Level, Refusal


def begin(festival: Festival, moment: Moment, timings: Timings) -> Festival:
    """Seats everyone who plays and isn't gone."""
    seated = {p.id: p for p in festival.players() if not people.is_gone(festival, p, moment, timings)}
    if not seated:
        raise Refusal(Code.NOT_NOW)
    groups = seating.seat(list(seated), standings.places(festival.people), moment.rng)
    return replace(
        festival,
        people=tuple(replace(person, match=None, done_with=None) for person in festival.people),
        etapa=festival.etapa + 1,
        began_at=moment.now,
        tables=tuple(_table(festival, [seated[id] for id in ids], moment, timings) for ids in groups),
        closes_at=None,
        next_at=None,
        delayed=False,
    )


def _table(festival: Festival, seated: list[Person], moment: Moment, timings: Timings) -> Table:
    entrants = [
        Entrant(p.name, p.portrait, p.player, absent=people.away_for(festival, p, moment) >= timings.grace_ms)
        for p in seated
    ]
    faces = moment.rng.sample(range(len(BOT_NAMES)), max(0, MIN_SEATS - len(seated)))
    entrants += [Entrant(BOT_NAMES[face], face + 1, bot=Level.MEDIO) for face in faces]
    members = (*(person.id for person in seated), *(None for _ in faces))
    id = new_match_id(moment.rng)
    return Table(id, tuple(entrants), members, MatchReport(id, (SeatReport(),) * len(entrants)))


def opened(festival: Festival, match: str) -> Festival:
    """Its people are carried to it."""
    table = festival.table(match)
    if table is None or table.opened:
        return festival
    carried = tuple(replace(p, match=match) if table.seats(p) else p for p in festival.people)
    return replace(festival.with_table(table, opened=True), people=carried)


def ended(festival: Festival, news: MatchEnded, now: int) -> Festival:
    """News with no report, as an older table worker sends, is left for the next `AskReports` to bring."""
    reports = () if news.report is None else (news.report,)
    return reported(festival, Reported(reports, (news.match,) if news.gone else ()), now)


def reported(festival: Festival, news: Reported, now: int) -> Festival:
    for report in news.reports:
        festival = _take_report(festival, report, now)
    for match in news.lost:
        if (table := festival.table(match)) is not None and table.opened:
            festival = _take_report(festival, replace(table.report, over=True), now)
            festival = back_to_standings(festival, table)
    return festival


def back_to_standings(festival: Festival, table: Table) -> Festival:
    for person in festival.people:
        if person.match == table.id:
            festival = festival.with_person(person, match=None)
    return festival


def close_running(festival: Festival) -> Festival:
    for table in festival.running():
        if not table.closing:
            festival = festival.with_table(table, closing=True)
    return festival


def seat_given_up(festival: Festival, answer: SeatGivenUp) -> Festival:
    table = festival.table(answer.match)
    if table is None or answer.player not in table.untold:
        return festival
    return festival.with_table(table, untold=tuple(p for p in table.untold if p != answer.player))


def _take_report(festival: Festival, report: MatchReport, now: int) -> Festival:
    """A table ends in the same write that counts its result, and later reports are ignored."""
    table = festival.table(report.match)
    if table is None or not table.is_running or len(report.seats) != len(table.members):
        return festival
    festival = opened(festival, table.id)
    if not report.over:
        return festival if report == table.report else festival.with_table(table, report=report)
    for seat, (id, played) in enumerate(zip(table.members, report.seats, strict=True)):
        if (person := festival.person(id)) is not None:
            won, trincas = (False, 0) if played.left else (played.won, played.trincas)
            result = OwnMatch(festival.etapa, seat, won, trincas, report.replay)
            festival = festival.with_person(person, results=(*person.results, result))
    return festival.with_table(table, report=report, ended_at=now)
