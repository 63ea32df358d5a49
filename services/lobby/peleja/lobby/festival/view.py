"""A festival as its people and its screens see it. Players' identities stay behind."""

from peleja.lobby.festival import standings
from peleja.lobby.festival.state import Festival, Person, Table
from peleja.lobby.nicknames import BOT_NAMES
from peleja.wire.festival import (
    FestivalPart,
    FestivalSeatView,
    FestivalTableView,
    FestivalView,
    StandingView,
    TableState,
)
from peleja.wire.message import Level
from peleja.wire.views import EMBLEMS, MemberView, RoomSeatView, RoomView, portrait_number


def festival_view(festival: Festival, now: int) -> FestivalView:
    host, places = festival.host(), standings.places(festival.people)
    best_first = sorted(
        festival.people, key=lambda person: (person.id not in places, places.get(person.id, 0))
    )
    return FestivalView(
        code=festival.code,
        phase=festival.phase,
        mode=festival.mode,
        visible_motes=festival.visible_motes,
        relaxed=festival.relaxed,
        long_turns=festival.long_turns,
        etapas=festival.etapas,
        etapa=festival.etapa,
        organiser=festival.organiser,
        host=host.id if host else None,
        standings=tuple(_standing(festival, person, places.get(person.id)) for person in best_first),
        tables=tuple(_table(festival, table, number) for number, table in enumerate(festival.tables, 1)),
        held=festival.held,
        next_in_ms=None if festival.delayed else _until(festival.next_at, now),
        closes_in_ms=_until(festival.closes_at, now),
        delayed=festival.delayed,
    )


def own_view(festival: Festival, you: Person) -> RoomView:
    """The table that they are at or watch, as a room, so that a page follows its match like any other."""
    own, shown = festival.table_of(you), festival.table(you.match)
    seats = () if shown is None else tuple(_seat(festival, shown, seat) for seat in range(len(shown.members)))
    ids = {you.id, *(seat.member for seat in seats)}
    return RoomView(
        code=festival.code,
        quick=False,
        playing=shown is not None and shown.is_running,
        mode=festival.mode,
        visible_motes=festival.visible_motes,
        relaxed=festival.relaxed,
        long_turns=festival.long_turns,
        seats=tuple(RoomSeatView(seat.member, seat.bot) for seat in seats),
        members=tuple(_member(festival, person) for person in festival.people if person.id in ids),
        host=None,
        you=you.id,
        match=you.match,
        starts_in_ms=None,
        matches_played=len(you.results),
        in_next_match=you.plays and festival.etapa < festival.etapas,
        renamed=you.renamed,
        festival=FestivalPart(
            table=_number(festival, own),
            watching=None if shown is own else _number(festival, shown),
            matches=you.results,
        ),
    )


def table_state(table: Table) -> TableState:
    if table.is_running:
        return TableState.PLAYING if table.report.asleep_since is None else TableState.ASLEEP
    return TableState.FINISHED if table.is_finished else TableState.CLOSED


def _until(at: int | None, now: int) -> int | None:
    return None if at is None else max(0, at - now)


def _number(festival: Festival, table: Table | None) -> int | None:
    return None if table is None else [other.id for other in festival.tables].index(table.id) + 1


def _standing(festival: Festival, person: Person, place: int | None) -> StandingView:
    score = standings.score_of(person)
    return StandingView(
        id=person.id,
        name=person.name,
        portrait=portrait_number(person.portrait),
        emblem=person.portrait in EMBLEMS,
        present=festival.is_present(person),
        plays=person.plays and not person.left,
        left=person.left,
        place=place,
        wins=score.wins,
        trincas=score.trincas,
        played=len(person.results),
    )


def _table(festival: Festival, table: Table, number: int) -> FestivalTableView:
    seats = tuple(_seat(festival, table, seat) for seat in range(len(table.members)))
    return FestivalTableView(number, table_state(table), table.report.round, seats)


def _seat(festival: Festival, table: Table, seat: int) -> FestivalSeatView:
    entrant, played = table.entrants[seat], table.report.seats[seat]
    if (person := festival.person(table.members[seat])) is not None:
        return FestivalSeatView(person.id, person.name, None, played.trincas, played.won and not played.left)
    # Someone who was removed may have been removed for their name.
    name = entrant.name if entrant.bot else _spare_bot_names(table)[seat]
    return FestivalSeatView(None, name, entrant.bot or Level.MEDIO, played.trincas, played.won)


def _spare_bot_names(table: Table) -> list[str]:
    return [name for name in BOT_NAMES if all(name != entrant.name for entrant in table.entrants)]


def _member(festival: Festival, person: Person) -> MemberView:
    return MemberView(
        id=person.id,
        name=person.name,
        portrait=portrait_number(person.portrait),
        emblem=person.portrait in EMBLEMS,
        present=festival.is_present(person),
        ready=True,
        asked_to_start=False,
        wins=standings.score_of(person).wins,
        wants_seat=None,
        seat_granted=False,
    )
