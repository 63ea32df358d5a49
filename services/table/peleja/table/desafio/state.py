"""One person's try at a Desafio, as it is stored."""

from peleja.engine.round import Round
from peleja.engine.solo import failures_of
from peleja.table.desafio.hint import hint_for
from peleja.table.state import BaseState
from peleja.wire.desafio import SOLO_NAMES, SOLO_PORTRAIT, Grade, grade_of
from peleja.wire.options import Pacing
from peleja.wire.setup import TrySetup
from peleja.wire.views import Occupant, Presence

OWN_SEAT = 0
PAUSE_FACTOR = 0.7
"""Whoever turned the cards needs less time to follow them than a table of onlookers does."""


class TryState(BaseState, frozen=True):
    player: str
    setup: TrySetup
    recheck_at: int = 0
    """Its time has passed, but an outage of ours may have kept its person away."""

    @property
    def round(self) -> Round:
        return self.game.rounds[0]

    @property
    def pacing(self) -> Pacing:
        """There is no clock to pause."""
        return Pacing(self.pace_choice, may_choose=True)

    @property
    def pause_factor(self) -> float:
        return PAUSE_FACTOR

    def grade(self) -> Grade | None:
        round = self.round
        if not round.over:
            return None
        hint = None if round.failures_left else hint_for(round)
        return grade_of(failures_of(round), len(round.trincas), self.setup.par, hint)

    def people(self) -> dict[str, int]:
        return {self.player: OWN_SEAT}

    def seat_to_move(self) -> int | None:
        return OWN_SEAT if self.ending is None else None

    def occupant(self, seat: int) -> Occupant:
        """The protocol shows a hand with no owner as a seat that was left."""
        own = Presence.HERE if self.links.open else Presence.AWAY
        return Occupant(SOLO_NAMES[seat], SOLO_PORTRAIT, None, own if seat == OWN_SEAT else Presence.LEFT)
