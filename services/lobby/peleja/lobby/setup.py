"""The one place where a room's options become its match's setup."""

from msgspec.structs import replace

from peleja.lobby.state import Room
from peleja.wire.guided import GUIDED_SETUP
from peleja.wire.setup import RELAXED_CLOCKS, Clocks, Setup

LONG_TURN_MS = 120_000


def setup_of(room: Room) -> Setup:
    if room.guided:
        return GUIDED_SETUP
    clocks = RELAXED_CLOCKS if room.relaxed else Clocks()
    if room.long_turns:
        clocks = replace(clocks, turn_ms=LONG_TURN_MS)
    return Setup(room.mode, room.visible_motes, clocks)
