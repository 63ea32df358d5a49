"""What is kept of a festival: its people with their places, and each etapa's tables."""

from collections import defaultdict

from peleja.lobby.festival import standings
from peleja.lobby.festival.state import Festival
from peleja.lobby.people.roster import Member, Roster
from peleja.lobby.results.state import Identity, Person, Seat, Sheet, Table


def sheet_of(festival: Festival, id: str) -> Sheet:
    roster = festival.roster
    everyone, organisers = roster.everyone(), {roster.owner, roster.second, roster.heir}
    places = standings.places(everyone)
    people = tuple(
        Person(p.id, *_player_and_name(p), p.portrait, places.get(p.id), p.id in organisers)
        for p in everyone
        if p.results or p.id in organisers
    )
    ended_at = max((match.ended_at or festival.began_at for match in festival.matches), default=0)
    return Sheet(id, festival.code, ended_at, festival.options.mode, people, _tables(everyone))


def identities(roster: Roster) -> tuple[Identity, ...]:
    return tuple(Identity(person.id, *_player_and_name(person)) for person in roster.everyone())


def _player_and_name(person: Member) -> tuple[str, str]:
    return ("", "") if person.removed else (person.player, person.name)


def _tables(people: list[Member]) -> tuple[Table, ...]:
    """A migrated result has no table's number, so its replay tells the tables apart."""
    seats = defaultdict(list)
    played = [(match, person.id) for person in people for match in person.results]
    for match, id in sorted(played, key=lambda each: (each[0].etapa, each[0].table or 0, each[0].seat)):
        seats[match.etapa, match.table, match.replay].append(Seat(id, match.won, match.trincas))
    return tuple(Table(*table, tuple(seated)) for table, seated in seats.items())
