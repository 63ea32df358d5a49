"""The Desafio: one person against the deal. The turn never passes, and there is no mote.

It is an ordinary `Round` with a count of `failures_left`, so `play` and `legal_moves` apply to it.
"""

from msgspec.structs import replace

from peleja.engine.deck import Deal
from peleja.engine.match import Match, Mode
from peleja.engine.round import Outcome, Round, begin_round, reveals

SOLO_SEATS = 4
"""It is dealt as for this many. The person holds the first hand, and the others have no owner."""
MAX_FAILURES = 40
NO_MOTE = 0

TURN_LETTERS = {Outcome.MISS: "x", Outcome.TRINCA: "o"}


def begin_solo(deal: Deal) -> Round:
    return replace(begin_round(deal, (NO_MOTE,) * SOLO_SEATS, 0), failures_left=MAX_FAILURES)


def solo_match(round: Round) -> Match:
    return Match(Mode.RAPIDO, SOLO_SEATS, False, None, (round,))


def failures_of(round: Round) -> int:
    assert round.failures_left is not None
    return MAX_FAILURES - round.failures_left


def turn_letters(round: Round) -> str:
    """How each finished turn went. It names no card and no place."""
    return "".join(TURN_LETTERS.get(reveal.outcome, "") for reveal in reveals(round))
