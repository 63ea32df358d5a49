"""Whether a stored room could have come about. One that couldn't is treated as corrupt, and is lost.

So ask only what has held in every release of this format.
"""

from peleja.engine.deck import HAND_SIZE
from peleja.lobby.state import Room
from peleja.runtime.machines.machine import are_times
from peleja.wire.ids import MATCH_ID


def is_valid(code: str, room: Room) -> bool:
    members, running = room.members, room.running
    ids = {member.id for member in members}
    seated = [seat.member for seat in room.seats if seat.member is not None]
    matches = [running.id if running else None, *(member.match for member in members)]
    return (
        room.code == code
        and len(room.seats) in HAND_SIZE
        and len(ids) == len({member.player for member in members}) == len(members)
        and all(0 <= id < room.next_member for id in ids)
        and len(seated) == len(ids.intersection(seated))
        and all(match is None or MATCH_ID.fullmatch(match) for match in matches)
        and (running is None or len(running.entrants) in HAND_SIZE)
        and (running is None or all((m.wants_seat or 0) in range(len(room.seats)) for m in members))
        and are_times(*(member.hidden_since for member in members))
        and are_times(room.visited_at, room.starts_at, room.retry_at, *(m.leaves_at for m in members))
    )
