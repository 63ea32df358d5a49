"""The one place where a room's options become its match's setup."""

from peleja.lobby.state import Room
from peleja.wire.guided import GUIDED_SETUP
from peleja.wire.setup import RELAXED_CLOCKS, Clocks, Setup


def setup_of(room: Room) -> Setup:
    if room.guided:
        return GUIDED_SETUP
    return Setup(room.mode, room.visible_motes, RELAXED_CLOCKS if room.relaxed else Clocks())
