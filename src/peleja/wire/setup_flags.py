"""The first release described a match by four flags. Its requests and stored matches have no `Setup`."""

from typing import NamedTuple

from peleja.engine.match import Mode
from peleja.wire.guided import GUIDED_SETUP
from peleja.wire.setup import RELAXED_CLOCKS, Clocks, Setup


class Flags(NamedTuple):
    mode: Mode
    visible_motes: bool
    relaxed: bool
    guided: bool

    @classmethod
    def nearest_to(cls, setup: Setup) -> "Flags":
        guided = setup == GUIDED_SETUP
        return cls(setup.mode, setup.visible_motes, setup.clocks.pause_factor > 1 and not guided, guided)

    def to_setup(self) -> Setup:
        if self.guided:
            return GUIDED_SETUP
        return Setup(self.mode, self.visible_motes, RELAXED_CLOCKS if self.relaxed else Clocks())
