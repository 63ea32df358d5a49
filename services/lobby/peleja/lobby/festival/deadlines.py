"""What happens in a festival as time passes. As in a match, our own outage never counts against anyone."""

from msgspec.structs import replace

from peleja.lobby.festival import etapas, people
from peleja.lobby.festival.state import Festival, Table
from peleja.lobby.setup import chosen_setup
from peleja.runtime.machines.machine import Moment, Note
from peleja.runtime.process.settings import Timings
from peleja.wire.festival import FestivalPhase

SHORTEST_PAUSE_MS = 1500
"""Whatever the pace, a page is given the time to hear of its match's end."""


def next_deadline(festival: Festival, timings: Timings) -> int:
    """Slow tables need none: the festival asks for reports while any runs, and looks at them then."""
    shown = {person.match for person in festival.people}
    deadlines = [festival.visited_at + timings.room_ms, festival.next_at, festival.look_for_organiser_at]
    deadlines += [_score_until(festival, table, timings) for table in festival.tables if table.id in shown]
    return min(deadline for deadline in deadlines if deadline is not None)


def let_time_pass(festival: Festival, moment: Moment, timings: Timings, notes: list[Note]) -> Festival:
    festival = _look_for_organiser(festival, moment, timings)
    festival = _leave_scores(festival, moment.now, timings)
    festival = _bound_slow_tables(festival, moment, timings, notes)
    return _run_pause(festival, moment, timings)


def _look_for_organiser(festival: Festival, moment: Moment, timings: Timings) -> Festival:
    """Once they are gone, someone else acts as host, and a pause that they held runs again."""
    organiser = festival.person(festival.organiser)
    if organiser is None or festival.is_present(organiser):
        return _changed(festival, organiser_gone=False, look_for_organiser_at=None)
    if festival.organiser_gone or moment.now < (festival.look_for_organiser_at or 0):
        return festival
    left_ms = timings.festival_away_ms - max(0, people.away_for(festival, organiser, moment))
    if left_ms > 0:
        return replace(festival, look_for_organiser_at=moment.now + max(left_ms, timings.retry_ms))
    return replace(festival, organiser_gone=True, look_for_organiser_at=None, held=False)


def _leave_scores(festival: Festival, now: int, timings: Timings) -> Festival:
    for person in festival.people:
        table = festival.table(person.match)
        until = None if table is None else _score_until(festival, table, timings)
        if until is not None and (now >= until or person.done_with == person.match):
            festival = festival.with_person(person, match=None, done_with=None)
    return festival


def _bound_slow_tables(festival: Festival, moment: Moment, timings: Timings, notes: list[Note]) -> Festival:
    running, path = festival.running(), moment.health.path
    if all(table.closing for table in running):
        return _changed(festival, closes_at=None)
    closes_at = festival.closes_at
    if closes_at is None and sum(table.is_finished for table in festival.tables) >= len(running):
        closes_at = moment.now + max(timings.slow_table_ms, moment.now - festival.began_at)
    if closes_at is not None and moment.now >= closes_at:
        closes_at = max(closes_at, path.since + timings.slow_table_ms)
    if closes_at is not None and path.seen >= closes_at:
        notes.append(Note("closing", "slow"))
    elif all(_is_abandoned(table, moment, timings) for table in running) and _someone_waits(festival):
        notes.append(Note("closing", "abandoned"))
    else:
        return _changed(festival, closes_at=closes_at)
    return replace(etapas.close_running(festival), closes_at=None)


def _is_abandoned(table: Table, moment: Moment, timings: Timings) -> bool:
    since, path = table.report.asleep_since, moment.health.path
    return since is not None and path.seen >= max(since, path.since) + timings.festival_away_ms


def _someone_waits(festival: Festival) -> bool:
    return any(festival.is_present(p) and not festival.is_at_table(p) for p in festival.players())


def _run_pause(festival: Festival, moment: Moment, timings: Timings) -> Festival:
    """It runs only while a player is here, so that a class whose network failed doesn't miss an etapa."""
    in_pause = festival.phase is FestivalPhase.PAUSE
    if not in_pause or festival.held or not any(map(festival.is_present, festival.players())):
        return _changed(festival, next_at=None, delayed=False)
    if festival.next_at is None:
        scores_until = max(_score_until(festival, table, timings) or 0 for table in festival.tables)
        pause_ms = _paced(timings.festival_pause_ms, festival, timings)
        return replace(festival, next_at=max(moment.now, scores_until) + pause_ms)
    if moment.now < festival.next_at:
        return festival
    if not moment.health.accepting:
        return replace(festival, next_at=moment.now + timings.progress_ms, delayed=True)
    return etapas.begin(festival, moment, timings)


def _score_until(festival: Festival, table: Table, timings: Timings) -> int | None:
    return None if table.ended_at is None else table.ended_at + _paced(timings.summary_ms, festival, timings)


def _paced(ms: int, festival: Festival, timings: Timings) -> int:
    return max(SHORTEST_PAUSE_MS, int(ms * timings.pace * chosen_setup(festival).clocks.pause_factor))


def _changed(festival: Festival, **fields: object) -> Festival:
    """The very same festival where it has those values already, so that nothing is written."""
    same = all(getattr(festival, name) == value for name, value in fields.items())
    return festival if same else replace(festival, **fields)
