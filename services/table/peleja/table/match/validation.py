"""Whether a stored match could have come about. One that couldn't is treated as corrupt, and is lost.

So it checks only what also holds of a match that was migrated.
"""

from peleja.engine.deck import HAND_SIZE
from peleja.engine.match import ROUNDS, Choosing, Match
from peleja.engine.mote import MOTES
from peleja.engine.move import RuleError
from peleja.engine.record import is_deal
from peleja.engine.round import Round, begin_round, play
from peleja.runtime.machines.machine import are_times
from peleja.table.match.deals import choosing_of
from peleja.table.match.state import MatchState
from peleja.wire.ids import ROOM_CODE
from peleja.wire.setup import Setup


def is_valid(state: MatchState) -> bool:
    clock = state.clock
    return (
        ROOM_CODE.fullmatch(state.room) is not None
        and len(state.seats) == state.game.seats
        and all(0 <= seat.seed < 2**64 for seat in state.seats)
        and are_times(clock.opens_at, clock.closes_at, clock.bot_at, state.asleep_since, state.recheck_at)
        and are_times(*(seat.away_since for seat in state.seats))
        and _is_game(state.game)
        and is_playable(state.setup, state.game.seats)
    )


def is_playable(setup: Setup, seats: int) -> bool:
    return (
        seats in HAND_SIZE
        and len(setup.given_rounds) <= ROUNDS[setup.mode]
        and all(_is_choosing(choosing_of(given), seats) for given in setup.given_rounds)
    )


def _is_game(game: Match) -> bool:
    return (
        game.seats in HAND_SIZE
        and 1 <= game.round_number <= ROUNDS[game.mode]
        and all(_is_round(round, game.seats) for round in game.rounds)
        and all(round.over for round in game.rounds[: game.round_number - 1])
        and (game.choosing is None or _is_choosing(game.choosing, game.seats))
    )


def _is_choosing(choosing: Choosing, seats: int) -> bool:
    return (
        is_deal(choosing.deal, seats)
        and 0 <= choosing.starter < seats
        and len(choosing.offers) == len(choosing.kept) == seats
        and None in choosing.kept
        and all(mote in MOTES[seats] for offer in choosing.offers for mote in offer)
        and all(kept in (None, *offer) for kept, offer in zip(choosing.kept, choosing.offers, strict=True))
    )


def _is_round(round: Round, seats: int) -> bool:
    if not (is_deal(round.deal, seats) and 0 <= round.starter < seats and len(round.motes) == seats):
        return False
    replayed = played_on(begin_round(round.deal, round.motes, round.starter), round.moves)
    return replayed == round and all(mote in MOTES[seats] for mote in round.motes)


def played_on(round: Round, moves: str) -> Round | None:
    try:
        for move in moves.split():
            round, _ = play(round, move)
    except RuleError:
        return None
    return round
