"""Whether a stored festival could have come about. One that couldn't is treated as corrupt, and is lost.

So ask only what has held in every release of this format.
"""

from peleja.engine.deck import HAND_SIZE
from peleja.lobby.festival.state import Festival, Table
from peleja.runtime.machines.machine import are_times
from peleja.wire.ids import MATCH_ID


def is_valid(code: str, festival: Festival) -> bool:
    people, tables = festival.people, festival.tables
    ids, matches = {person.id for person in people}, {table.id for table in tables}
    seated = [id for table in tables for id in table.members if id is not None]
    return (
        festival.code == code
        and len(ids) == len({person.player for person in people}) == len(people)
        and all(0 <= id < festival.next_person for id in ids)
        and festival.organiser in ids
        and 0 <= festival.etapa <= festival.etapas
        and bool(tables) == (festival.etapa > 0)
        and len(matches) == len(tables)
        and len(seated) == len(set(seated))
        and all(map(_is_valid_table, tables))
        and all(person.match is None or person.match in matches for person in people)
        and are_times(festival.visited_at, festival.began_at, festival.closes_at, festival.next_at)
        and are_times(festival.retry_at, festival.look_for_organiser_at)
    )


def _is_valid_table(table: Table) -> bool:
    return (
        MATCH_ID.fullmatch(table.id) is not None
        and table.report.match == table.id
        and len(table.entrants) == len(table.members) == len(table.report.seats)
        and len(table.entrants) in HAND_SIZE
        and are_times(table.ended_at)
    )
