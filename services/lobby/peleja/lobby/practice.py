"""Rooms that begin with one person and a table of bots: practice, the guided round and the road's stops."""

from msgspec.structs import replace

from peleja.lobby.state import USUAL_SEATS, NewRoom, Room, Seat
from peleja.wire.guided import GUIDED_SEATS, GUIDED_SETUP
from peleja.wire.message import Code, Level, Refusal
from peleja.wire.road import Stop, stop_numbered


def arranged(room: Room, asked: NewRoom) -> Room:
    """The new room with its options and its bots, and the first seat open for whoever asked."""
    if asked.guided:
        bots = (Seat(bot=Level.FACIL),) * (GUIDED_SEATS - 1)
        return replace(room, guided=True, mode=GUIDED_SETUP.mode, seats=(Seat(), *bots))
    if asked.stop is not None:
        if (stop := stop_numbered(asked.stop)) is None:
            raise Refusal(Code.MALFORMED)
        seats = (Seat(), *(Seat(bot=rival.level) for rival in stop.rivals))
        return replace(room, stop=asked.stop, mode=stop.mode, visible_motes=stop.visible_motes, seats=seats)
    room = replace(room, mode=asked.mode or room.mode)
    if asked.practice is None:
        return room
    return replace(room, seats=(Seat(), *(Seat(bot=asked.practice),) * (USUAL_SEATS - 1)))


def stop_at(room: Room) -> Stop | None:
    """The room's stop of the road, unless its table has changed since: by an option, or a second person."""
    stop = stop_numbered(room.stop)
    if stop is None or (room.mode, room.visible_motes) != (stop.mode, stop.visible_motes):
        return None
    return stop if [seat.bot for seat in room.seats] == [None, *(r.level for r in stop.rivals)] else None
