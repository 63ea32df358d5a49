"""A Desafio's par: the median number of failures of `recall` on that deal, over fixed seeds.

`recall` forgets nothing and deduces nothing. The bots' own plays at tables where the turn passes, and a
test holds this one to the same choices.
"""

from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import median_low

from peleja.engine.deck import COPIES, Deal
from peleja.engine.move import Move, place_of
from peleja.engine.round import Round, legal_moves, play
from peleja.engine.solo import begin_solo, failures_of

PAR_SEEDS = range(31)

Spot = tuple[int | None, int]
"""A card, by its seat (None for the varal) and its index as dealt."""


def par_of(deal: Deal) -> int:
    return median_low(recall_failures(deal))


def recall_failures(deal: Deal) -> Iterator[int]:
    """One try at a time, for a caller that has other work to do between them."""
    return (failures_of(play_by_recall(deal, Random(seed))) for seed in PAR_SEEDS)


def play_by_recall(deal: Deal, rng: Random) -> Round:
    round = begin_solo(deal)
    known: dict[Spot, int] = {(0, index): card for index, card in enumerate(deal.hands[0])}
    while not round.over:
        move, spot = _choose(round, known, rng)
        round, reveal = play(round, move)
        assert reveal.card is not None
        known[spot] = reveal.card
    return round


def _choose(round: Round, known: dict[Spot, int], rng: Random) -> tuple[Move, Spot]:
    runs = _runs(round)
    options = list({run[0]: (move, run[0]) for move, run in runs.items()}.values())
    wanted = round.showing[0].card if round.showing else _sure_trinca(runs, known, rng)
    matching = [(move, spot) for move, spot in options if wanted and known.get(spot) == wanted]
    return rng.choice(matching or [(move, spot) for move, spot in options if spot not in known] or options)


def _runs(round: Round) -> dict[Move, list[Spot]]:
    """For each legal move, the cards that it would show if it were made again and again."""
    asked = [reveal.move for reveal in round.showing]
    runs: dict[Move, list[Spot]] = {}
    for move in legal_moves(round):
        source, at = place_of(move)
        if source == "v":
            runs[move] = [(None, at)]
            continue
        # Trincas take cards only from the ends, so what is left of a hand is a run of its dealt cards.
        hand, first = round.hands[at], round.deal.hands[at].index(round.hands[at][0])
        left = range(first + asked.count(f"min{at}"), first + len(hand) - asked.count(f"max{at}"))
        runs[move] = [(at, index) for index in (left if source == "min" else left[::-1])[:COPIES]]
    return runs


def _sure_trinca(runs: dict[Move, list[Spot]], known: dict[Spot, int], rng: Random) -> int | None:
    in_reach: dict[Spot, int] = {}
    for run in runs.values():
        for spot in run:
            if spot not in known or known[spot] != known[run[0]]:
                break
            in_reach[spot] = known[spot]
    sure = [number for number, count in Counter(in_reach.values()).items() if count == COPIES]
    return rng.choice(sure) if sure else None
