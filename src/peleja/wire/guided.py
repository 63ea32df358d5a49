"""The guided first round: a real Rápido with a set deal, in which the person sits first and starts."""

from peleja.engine.deck import Deal
from peleja.engine.match import Choosing, Match, Mode
from peleja.engine.move import Move
from peleja.engine.observation import Observation
from peleja.engine.round import Outcome

PATIENCE = 4
"""A learner is reading, so gets this many times the usual clock."""

_DEAL = Deal(
    hands=((1, 1, 3, 3, 6, 7, 8, 10, 10), (1, 2, 4, 5, 6, 8, 9, 11, 12), (2, 4, 4, 5, 6, 7, 9, 9, 11)),
    varal=(12, 3, 7, 11, 10, 2, 8, 12, 5),
)
_OFFERS = ((3, 10), (4, 9), (9, 4))
_SCRIPT: dict[int, tuple[tuple[Move, ...], ...]] = {
    1: (("min1", "v1"), ("v1", "max2")),
    2: (("v4", "max1"), ("v4", "v6")),
}
"""Each bot's turns, all misses. They show where the third 1 lives and, twice, the third of either mote.

The page's lessons (web/src/match/guide/lesson.ts) point at these same places.
"""


def guided_match() -> Match:
    return Match(Mode.RAPIDO, len(_DEAL.hands), False, Choosing(_DEAL, 0, _OFFERS, (None,) * len(_OFFERS)))


def scripted_move(seen: Observation) -> Move | None:
    """None once the script has run out, or no longer fits the table: an ordinary bot then plays on."""
    own = [reveal.outcome for reveal in seen.reveals if reveal.seat == seen.seat]
    turn_ends = [at for at, outcome in enumerate(own, start=1) if outcome is not Outcome.GOES_ON]
    turns = _SCRIPT.get(seen.seat, ())
    if len(turn_ends) >= len(turns):
        return None
    remaining = turns[len(turn_ends)][len(own) - max(turn_ends, default=0) :]
    return remaining[0] if remaining and remaining[0] in seen.legal else None
