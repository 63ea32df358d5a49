"""Playing for the match: from points, and a forecast of more, to the chance of winning it."""

from typing import NamedTuple

import numpy as np

from peleja.bots.board import Board
from peleja.bots.forte.arrays import Floats
from peleja.bots.forte.network import Forecast
from peleja.engine.deck import NUMBERS
from peleja.engine.match import ROUNDS, Mode
from peleja.engine.mote import trinca_points
from peleja.engine.observation import Observation
from peleja.engine.round import TRINCAS_TO_WIN
from peleja.engine.score import RoundScore, ScoredTrinca, verdict

MOTE_TIE_BREAK = 0.25
"""In points, what a mote's trinca is worth for being the first tie-break."""
PRIDE = 0.01
"""What a point of lead is worth for its own sake, so that a settled match is still played well."""
POINT = 0.1
"""Roughly what a point adds to the chance of winning an open match."""


class Luck(NamedTuple):
    """How much can still change. The tuner fits these."""

    per_point: float
    """Variance, for each point still to be scored in this round."""
    per_round: float
    """Variance, for each round still to be dealt."""
    edge: float
    """The points by which forte expects to outscore each other player in such a round."""


def win_chance(luck: Luck, leads: Floats, rounds_left: Floats | int, forecast: Forecast) -> Floats:
    """`leads` is [other seat, position]: the points by which this seat is ahead of that one."""
    to_come = forecast.my_points + forecast.their_points
    spread = np.sqrt(luck.per_point * to_come + luck.per_round * rounds_left + 0.05)
    gain = forecast.my_points - forecast.their_points / len(leads) + luck.edge * rounds_left
    return np.asarray(1 / (1 + np.exp(np.minimum(-(leads + gain) / spread, 30)).sum(axis=0)))


def leads_of(seen: Observation, board: Board) -> Floats:
    points = [float(board.trincas_of(seat)) for seat in range(seen.seats)]
    for score in seen.earlier_rounds:
        for seat, number, worth in ((t.seat, t.number, t.points) for t in score.trincas):
            points[seat] += worth + MOTE_TIE_BREAK * (number == score.motes[seat])
    mine = points.pop(seen.seat)
    return mine - np.array(points, np.float32)


def rounds_left(seen: Observation) -> int:
    return ROUNDS[seen.mode] - 1 - len(seen.earlier_rounds)


def ends_round(seen: Observation, board: Board, number: int) -> bool:
    return _wins_round(seen, board, number) or len(board.closed) == len(NUMBERS) - 1


class MatchValue:
    """With `for_match` off, a point is worth the same whatever the score."""

    def __init__(self, seen: Observation, board: Board, luck: Luck, *, for_match: bool) -> None:
        self._seen, self._board, self._luck, self._for_match = seen, board, luck, for_match
        self._leads = leads_of(seen, board)[:, None]

    def value(self, forecast: Forecast, scored: float = 0) -> Floats:
        """Of positions in which the round goes on, after this seat has `scored` more."""
        if self._seen.mode is Mode.RAPIDO:
            return forecast.my_win
        margin = scored + forecast.my_points - forecast.their_points / len(self._leads)
        if not self._for_match:
            return POINT * margin
        return (
            win_chance(self._luck, self._leads + scored, rounds_left(self._seen), forecast) + PRIDE * margin
        )

    def of_ending(self, number: int) -> float:
        """Of ending the round now, with that trinca."""
        seen = self._seen
        points = trinca_points(number, seen.motes[seen.seat] or 0, seen.seats)
        if seen.mode is Mode.RAPIDO:
            return self._share(number, points)
        if self._for_match and not rounds_left(seen):
            return self._share(number, points) + PRIDE * points
        nothing = np.zeros(1)
        return float(
            self.value(Forecast(nothing, nothing, nothing), points + MOTE_TIE_BREAK * (points > 1))[0]
        )

    def _share(self, number: int, points: int) -> float:
        """This seat's share of the match, by the rules' own tie-breaks."""
        seen, board = self._seen, self._board
        trincas = [ScoredTrinca(seat, closed, 1) for closed, seat in board.closed.items()]
        trincas.append(ScoredTrinca(seen.seat, number, points))
        last = RoundScore(
            winner=seen.seat if _wins_round(seen, board, number) else None,
            motes=tuple(mote or 0 for mote in seen.motes),
            trincas=tuple(trincas),
            points=tuple(sum(t.points for t in trincas if t.seat == seat) for seat in range(seen.seats)),
        )
        winners = verdict(seen.mode, [*seen.earlier_rounds, last]).winners
        return (seen.seat in winners) / len(winners)


def _wins_round(seen: Observation, board: Board, number: int) -> bool:
    return number == seen.motes[seen.seat] or board.trincas_of(seen.seat) == TRINCAS_TO_WIN - 1
