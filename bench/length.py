"""What a move, a return and a review cost in a usual match, and in one ten times as long.

It runs the table's machine, its codec and the coach in this process, and counts CPU time.
"""

import sys
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from random import Random

import click
from msgspec.structs import replace

from bench.harness.measure import MB, print_table
from peleja.bots import medio
from peleja.bots.coach.review import review
from peleja.engine.board import board_of
from peleja.engine.match import Mode, Phase
from peleja.engine.observation import observe
from peleja.engine.record import read_record
from peleja.engine.round import Outcome, Round, legal_moves, play
from peleja.runtime.machines.codec import Codec, Stored
from peleja.runtime.machines.machine import Health, Moment
from peleja.runtime.process.settings import Timings
from peleja.table.catch_up import believed_position
from peleja.table.machine import Command, TableMachine
from peleja.table.match.report import record_json
from peleja.table.match.state import Entrant, MatchState, Open
from peleja.wire import commands
from peleja.wire.bus import Act, Attach, Link
from peleja.wire.setup import Setup

TIMES = 10
MEMORY_CAP = 32 * MB
PLAYERS = ("ana", "ze", "bia", "rui")
MATCH = "0" * 12
NOW = 2**40

_machine = TableMachine(Timings())
_codec = Codec(_machine)


class PlayedMatch:
    """A Clássico of four who play as médio does. Each round begins with that many turns missed on purpose."""

    def __init__(self, seed: int, padding: int) -> None:
        self._moment = Moment(NOW, Random(seed), Health(), Random(seed))
        entrants = tuple(Entrant(name, 1, name) for name in PLAYERS)
        self.table = self._step(None, Open(MATCH, "ABCDE", Setup(Mode.CLASSICO), entrants))
        for name in (*PLAYERS, "watcher"):
            self.table = self._step(self.table, Attach(Link(name, "gateway", name)))
        tables = []
        while self.table.ending is None:
            tables.append(self.table)
            self.table = self._step(self.table, self._next_command(self.table, padding))
        self.late = tables[-3]
        """Before the last turn."""
        self.record = record_json(self.table)
        self._late_move = self._next_command(self.late, padding)
        self._stored = _codec.encode(Stored("0" * 16, 1, 0, self.late))

    def move(self) -> None:
        step = _machine.step(self.late, self._late_move, self._moment)
        assert step.frames is not None
        step.frames(2)
        _codec.encode(Stored("0" * 16, 2, 0, step.state))

    def come_back(self, table: MatchState | None = None) -> None:
        attach = Attach(Link("watcher", "gateway", "again"), seen_position=self.late.game.position - 4)
        table = self._step(table or self.late, attach)
        _codec.encode(Stored("0" * 16, 2, 0, table))
        _machine.snapshot(table, 2, "watcher", NOW, believed_position(table, attach))

    def come_back_to_new_worker(self) -> None:
        table = _codec.decode(self._stored).state
        assert isinstance(table, MatchState)
        assert _machine.is_valid(MATCH, table)
        self.come_back(table)

    def review(self) -> None:
        review(read_record(self.record), 0)

    def _step(self, table: MatchState | None, command: Command) -> MatchState:
        stepped = _machine.step(table, command, self._moment).state
        assert isinstance(stepped, MatchState)
        return stepped

    def _next_command(self, table: MatchState, padding: int) -> Act:
        game = table.game
        if game.choosing is not None:
            seat = table.awaited()[0]
            return Act(PLAYERS[seat], commands.Keep(MATCH, game.round_number, game.choosing.offers[seat][0]))
        if game.phase is Phase.SUMMARY:
            reader = next(seat for seat in table.seats if not seat.proceeded)
            return Act(reader.who.player, commands.Proceed(MATCH, game.round_number))
        round = game.rounds[-1]
        if table.turns < padding:
            move = _wasted_move(round)
        else:
            # Blind to the padding, so that both matches end with the same moves.
            played = " ".join(round.moves.split(" ")[2 * padding :])
            seen = observe(
                replace(game, rounds=(*game.rounds[:-1], replace(round, moves=played))), round.turn
            )
            move = medio.choose_move(seen, board_of(seen), round.turn)
        return Act(PLAYERS[round.turn], commands.Play(MATCH, game.position, move))


def _wasted_move(round: Round) -> str:
    wanted = Outcome.MISS if round.showing else Outcome.GOES_ON
    return next(move for move in legal_moves(round) if play(round, move)[1].outcome is wanted)


def _best_ms(work: Callable[[], None], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        started = time.thread_time()
        work()
        times.append(time.thread_time() - started)
    return 1000 * min(times)


def _peak_bytes(work: Callable[[], None]) -> int:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


@click.command(context_settings={"show_default": True})
@click.option("--matches", default=5)
def main(matches: int) -> None:
    usual = [PlayedMatch(seed, 0) for seed in range(matches)]
    long = []
    for seed, match in enumerate(usual):
        laps = -(-match.table.game.position * (TIMES - 1) // (3 * 2 * len(PLAYERS)))
        long.append(PlayedMatch(seed, laps * len(PLAYERS)))
    kinds: list[tuple[str, Callable[[PlayedMatch], None], int]] = [
        ("move", PlayedMatch.move, 200),
        ("return", PlayedMatch.come_back, 200),
        ("return, to a worker that must load the match", PlayedMatch.come_back_to_new_worker, 20),
        ("review", PlayedMatch.review, 3),
    ]
    rows = []
    for name, work, repeats in kinds:
        before, after = (
            sum(_best_ms(partial(work, m), repeats) for m in ms) / matches for ms in (usual, long)
        )
        peak = max(_peak_bytes(partial(work, match)) for match in long)
        rows.append((name, before, after, after / before, peak / MB))
    moves = [sum(match.table.game.position for match in group) // matches for group in (usual, long)]
    header = ["", f"ms at {moves[0]} moves", f"ms at {moves[1]:,} moves", "ratio", "peak MB"]
    print_table("A usual match and a long one", header, rows)
    if missed := [name for name, _, _, ratio, peak_mb in rows if ratio > TIMES or peak_mb * MB > MEMORY_CAP]:
        sys.exit(f"over {TIMES} times the cost, or over {MEMORY_CAP // MB} MB: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
