"""The one place where a room's or a festival's options become a match's setup."""

from msgspec.structs import replace

from peleja.lobby.festival.state import Festival
from peleja.lobby.state import Room
from peleja.wire.guided import GUIDED_SETUP
from peleja.wire.setup import RELAXED_CLOCKS, Clocks, Setup

LONG_TURN_MS = 120_000


def setup_of(room: Room) -> Setup:
    return GUIDED_SETUP if room.guided else chosen_setup(room)


def chosen_setup(options: Room | Festival) -> Setup:
    clocks = RELAXED_CLOCKS if options.relaxed else Clocks()
    if options.long_turns:
        clocks = replace(clocks, turn_ms=LONG_TURN_MS)
    return Setup(options.mode, options.visible_motes, clocks)
