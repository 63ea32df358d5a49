"""What an arena's matches add up to."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import Struct

from peleja.bots.arena.play import PlayedMatch
from peleja.engine.score import total_points, verdict_of

Z_95 = 1.959964


class EntrantResult(Struct, frozen=True):
    """One place in the line-up. A shared win is split."""

    name: str
    wins: float
    share: float
    interval: tuple[float, float]
    """Wilson's, at 95%."""
    mean_points: float
    moves: int
    mean_move_ms: float
    worst_move_ms: float


class Summary(Struct, frozen=True):
    matches: int
    standings: tuple[EntrantResult, ...]
    mean_turns: float
    """In a round."""
    most_turns: int


@dataclass
class _Entrant:
    name: str
    wins: float = 0
    points: int = 0
    moves: int = 0
    seconds: float = 0
    worst_seconds: float = 0


class Tally:
    def __init__(self, names: Sequence[str]) -> None:
        self._entrants = [_Entrant(name) for name in names]
        self._matches = self._rounds = self._turns = self._most_turns = 0

    def add(self, played: PlayedMatch) -> None:
        self._matches += 1
        self._rounds += len(played.turns)
        self._turns += sum(played.turns)
        self._most_turns = max(self._most_turns, *played.turns)
        winners = verdict_of(played.match).winners
        for seat, points in enumerate(total_points(played.match)):
            entrant, seconds = self._entrants[played.entrants[seat]], played.move_seconds[seat]
            entrant.wins += (seat in winners) / len(winners)
            entrant.points += points
            entrant.moves += len(seconds)
            entrant.seconds += sum(seconds)
            entrant.worst_seconds = max([entrant.worst_seconds, *seconds])

    def summary(self) -> Summary:
        standings = tuple(
            EntrantResult(
                name=entrant.name,
                wins=entrant.wins,
                share=entrant.wins / self._matches,
                interval=wilson_interval(entrant.wins, self._matches),
                mean_points=entrant.points / self._matches,
                moves=entrant.moves,
                mean_move_ms=1000 * entrant.seconds / max(entrant.moves, 1),
                worst_move_ms=1000 * entrant.worst_seconds,
            )
            for entrant in self._entrants
        )
        return Summary(self._matches, standings, self._turns / self._rounds, self._most_turns)


def wilson_interval(wins: float, matches: int) -> tuple[float, float]:
    centre = wins + Z_95**2 / 2
    reach = Z_95 * math.sqrt(max(wins * (matches - wins), 0) / matches + Z_95**2 / 4)
    total = matches + Z_95**2
    return max((centre - reach) / total, 0.0), min((centre + reach) / total, 1.0)
