"""Results as their readers see them. They are shown no player id, and not the code."""

from collections.abc import Container

from peleja.lobby.results.state import Person, Sheet
from peleja.wire.cordel.entries import PlayedFestival
from peleja.wire.results.view import FestivalResults, PersonResult, SeatResult, TableResult
from peleja.wire.views import EMBLEMS, portrait_number


def results_view(sheet: Sheet, kept_until: int, kept_replays: Container[str]) -> FestivalResults:
    played = (result for person in sheet.people if (result := _person_result(sheet, person)).played)
    return FestivalResults(
        id=sheet.id,
        ended_at=sheet.ended_at,
        kept_until=kept_until,
        mode=sheet.mode,
        etapas=max((table.etapa for table in sheet.tables), default=0),
        organisers=tuple(person.name for person in sheet.people if person.organises and person.name),
        standings=tuple(sorted(played, key=lambda person: (person.place is None, person.place))),
        tables=tuple(
            TableResult(
                etapa=table.etapa,
                number=table.number,
                finished=table.replay is not None,
                replay=table.replay if table.replay and table.replay in kept_replays else None,
                seats=tuple(SeatResult(seat.person, seat.won, seat.trincas) for seat in table.seats),
            )
            for table in sheet.tables
        ),
    )


def cordel_entry(sheet: Sheet, person: Person) -> PlayedFestival:
    players = len({seat.person for seat in sheet.seats})
    return PlayedFestival(sheet.id, sheet.ended_at, sheet.code, players, person.place, person.organises)


def _person_result(sheet: Sheet, person: Person) -> PersonResult:
    seats = [seat for seat in sheet.seats if seat.person == person.id]
    return PersonResult(
        id=person.id,
        name=person.name or None,
        portrait=portrait_number(person.portrait),
        emblem=person.portrait in EMBLEMS,
        place=person.place,
        wins=sum(seat.won for seat in seats),
        trincas=sum(seat.trincas for seat in seats),
        played=len(seats),
    )
