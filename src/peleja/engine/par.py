"""A Desafio's par: the median number of failures of `recall` on that deal, over fixed seeds."""

from collections.abc import Iterator
from random import Random
from statistics import median_low

from peleja.engine.board import UNKNOWN, Board, Cell
from peleja.engine.deck import Deal
from peleja.engine.move import Move
from peleja.engine.recall import moves_to_sought_number, unknown_move
from peleja.engine.round import Round, play
from peleja.engine.solo import SOLO_SEATS, begin_solo, failures_of

PAR_SEEDS = range(31)

Spot = Cell
"""A card, by its place in the deal."""


def par_of(deal: Deal) -> int:
    return median_low(recall_failures(deal))


def recall_failures(deal: Deal) -> Iterator[int]:
    """One try at a time, for a caller that has other work to do between them."""
    return (failures_of(play_by_recall(deal, Random(seed))) for seed in PAR_SEEDS)


def play_by_recall(deal: Deal, rng: Random, turns_remembered: int | None = None) -> Round:
    """With `turns_remembered` it is a model of a person, who knows only the cards of those last turns."""
    round, board, hand = begin_solo(deal), Board(SOLO_SEATS, 0), deal.hands[0]
    while not round.over:
        cards = board.cards if turns_remembered is None else _lately_shown(board, turns_remembered)
        round, reveal = play(round, _choose(board, [*hand, *cards[len(hand) :]], rng))
        board.show(reveal.move, reveal.card)
    return round


def _lately_shown(board: Board, turns: int) -> list[int]:
    cells = {cell for cell, turn in board.sightings if turn >= board.turns - turns}
    return [card if cell in cells else UNKNOWN for cell, card in enumerate(board.cards)]


def _choose(board: Board, known: list[int], rng: Random) -> Move:
    """Draws among the equal cards on top, where a bot draws among all in reach. Pars depend on that."""
    moves = moves_to_sought_number(board, known, None, rng)
    if not moves:
        return unknown_move(board, known, rng)
    sought: Spot = board.cell_of(moves[0])
    return rng.choice([move for cell, move in board.cards_on_top().items() if known[cell] == known[sought]])
