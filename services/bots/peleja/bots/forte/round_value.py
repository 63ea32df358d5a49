"""What a round is worth: in a Rápido the chance of winning it, and in a Clássico the lead gained."""

from peleja.bots.board import Board
from peleja.bots.forte.arrays import Floats
from peleja.bots.forte.network import Forecast
from peleja.engine.deck import NUMBERS
from peleja.engine.match import Mode
from peleja.engine.mote import trinca_points
from peleja.engine.observation import Observation
from peleja.engine.round import TRINCAS_TO_WIN

MOTE_TIE_BREAK = 0.25
"""In points, what a mote's trinca is worth for being the first tie-break."""
POINT = 0.1
"""Roughly what a point adds to the chance of winning an open match."""


def value_of_going_on(seen: Observation, forecast: Forecast, scored: int = 0) -> Floats:
    """Of positions in which the round goes on, after this seat has `scored` more."""
    if seen.mode is Mode.RAPIDO:
        return forecast.my_win
    return POINT * (scored + forecast.my_points - forecast.their_points / (seen.seats - 1))


def value_of_ending(seen: Observation, board: Board, number: int) -> float:
    """Of ending the round now, with that trinca."""
    if seen.mode is Mode.RAPIDO:
        return 1 if _wins_round(seen, board, number) else 1 / seen.seats
    points = trinca_points(number, seen.motes[seen.seat] or 0, seen.seats)
    return POINT * (points + MOTE_TIE_BREAK * (points > 1))


def ends_round(seen: Observation, board: Board, number: int) -> bool:
    return _wins_round(seen, board, number) or len(board.closed) == len(NUMBERS) - 1


def _wins_round(seen: Observation, board: Board, number: int) -> bool:
    return number == seen.motes[seen.seat] or board.trincas_of(seen.seat) == TRINCAS_TO_WIN - 1
