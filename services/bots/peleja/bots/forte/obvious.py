"""The moves that the search would nearly always pick, and that so need none."""

from peleja.bots.board import Board, with_own_hand
from peleja.engine.deck import COPIES
from peleja.engine.move import Move
from peleja.engine.observation import Observation


def obvious_move(seen: Observation, board: Board) -> Move | None:
    routes = board.in_reach(with_own_hand(board.cards, seen))
    if board.showing:
        route = routes.get(board.target, [])
        if len(route) + len(board.showing) < COPIES:
            # An equal card that all have seen gives nothing away, as one from the hand would.
            route = board.in_reach(board.cards).get(board.target, [])
        return route[0] if route else None
    # Any other sure trinca may be worth keeping for later, so it is left to the search.
    route = routes.get(seen.motes[seen.seat] or 0, [])
    return route[0] if len(route) == COPIES else None
