"""One match between bots.

The deals, the motes offered and each seat's seed depend only on the arena's seed and the match's
number, never on the play. Two line-ups run with one seed therefore meet the same cards.
"""

import contextlib
import gc
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from peleja.bots.arena.players import ArenaError, Player
from peleja.engine.match import Match, Mode, Phase, begin_match, keep_mote, make_move, next_round
from peleja.engine.observation import observe
from peleja.engine.round import Outcome, Reveal

MAX_TURNS = 5_000
"""In one round. Even random play averages 1,200, so beyond this the bots are refusing to play."""


class Rules(NamedTuple):
    mode: Mode = Mode.CLASSICO
    visible_motes: bool = False


class PlayedMatch(NamedTuple):
    match: Match
    entrants: tuple[int, ...]
    """By seat: the place in the line-up of whoever sat there."""
    turns: tuple[int, ...]
    """By round."""
    move_seconds: tuple[list[float], ...]
    """By seat."""


def play_match(
    lineup: Sequence[tuple[str, Player]], rules: Rules, seed: int | str, number: int
) -> PlayedMatch:
    """Match `number` of the arena, with the line-up turned that many seats round the table."""
    seats = len(lineup)
    entrants = tuple((seat - number) % seats for seat in range(seats))
    seated = [lineup[entrant] for entrant in entrants]
    dealer, seeder = Random(f"deal {seed} {number}"), Random(f"bots {seed} {number}")
    move_seconds: tuple[list[float], ...] = tuple([] for _ in seated)
    turns = []
    match = begin_match(rules.mode, seats, dealer, visible_motes=rules.visible_motes)
    while True:
        seeds = [seeder.getrandbits(64) for _ in seated]
        match = _choose_motes(match, seated, seeds)
        match, taken = _play_round(match, seated, seeds, move_seconds)
        turns.append(taken)
        if match.phase is Phase.OVER:
            return PlayedMatch(match, entrants, tuple(turns), move_seconds)
        match = next_round(match, dealer)


def _choose_motes(match: Match, seated: Sequence[tuple[str, Player]], seeds: Sequence[int]) -> Match:
    for seat, (name, player) in enumerate(seated):
        seen = observe(match, seat)
        mote = player.choose_mote(seen, seeds[seat])
        if mote not in (seen.offer or ()):
            raise ArenaError(f"{name} kept mote {mote}, but was offered {seen.offer}")
        match = keep_mote(match, seat, mote)
    return match


def _play_round(
    match: Match, seated: Sequence[tuple[str, Player]], seeds: Sequence[int], seconds: Sequence[list[float]]
) -> tuple[Match, int]:
    reveals: tuple[Reveal, ...] = ()
    turns = 0
    while not (round := match.rounds[-1]).over:
        if turns >= MAX_TURNS:
            raise ArenaError(f"the bots stalled: a round had not ended after {MAX_TURNS} turns")
        name, player = seated[round.turn]
        seen = observe(match, round.turn, reveals)
        with _timing(player, seconds[round.turn]):
            move = player.choose_move(seen, seeds[round.turn])
        if move not in seen.legal:
            raise ArenaError(f"{name} played {move[:20]!r}, but the legal moves were {' '.join(seen.legal)}")
        match, reveal = make_move(match, move)
        reveals += (reveal,)
        turns += reveal.outcome is not Outcome.GOES_ON
    return match, turns


@contextlib.contextmanager
def _timing(player: Player, seconds: list[float]) -> Iterator[None]:
    """A collection walks the whole arena's heap, and is no part of the move that it happens to fall in."""
    gc.disable()
    started = player.clock()
    try:
        yield
    finally:
        seconds.append(player.clock() - started)
        gc.enable()
