"""forte's two decisions. Its ingredients can be switched off, so that each can be measured."""

from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from peleja.bots.board import Board, with_own_hand
from peleja.bots.forte.deals import Deals
from peleja.bots.forte.evidence import Evidence, no_evidence, read_evidence
from peleja.bots.forte.features import Features, setting
from peleja.bots.forte.match_value import Luck, MatchValue, ends_round
from peleja.bots.forte.motes import draw_motes
from peleja.bots.forte.network import Network, tuned_network
from peleja.bots.forte.posterior import Posterior
from peleja.bots.forte.search import TrincaWorth, Worth, move_values
from peleja.bots.forte.turn_value import TurnValue, position_sums
from peleja.engine.deck import COPIES, NUMBERS
from peleja.engine.mote import Offer, best_held, trinca_points
from peleja.engine.move import Move
from peleja.engine.observation import Observation

TIE = 1e-9


@dataclass(frozen=True)
class Forte:
    reads_play: bool = True
    """Learns from what the others didn't play."""
    prefers_mote: bool = True
    """Without the network, counts a trinca by its points."""
    looks_past_turn: bool = True
    """Asks the network what a trinca leaves behind. All that follow need this."""
    weighs_reveals: bool = True
    plays_for_match: bool = True
    chooses_mote: bool = True
    reads_motes: bool = True
    deals: int = 256
    """How many are drawn from the posterior for each decision."""
    network: Network | None = None
    """The tuned one, unless given."""

    def choose_mote(self, seen: Observation, offer: Offer) -> int:
        if offer[0] == offer[1] or not (self.looks_past_turn and self.chooses_mote):
            return best_held(offer, seen.dealt_hand)
        board, rng = Board(seen.seats, seen.starter), np.random.default_rng(seen.dealt_hand)
        deals, evidence = self.imagine(seen, board, rng)
        motes = draw_motes(seen, board, deals.cards, evidence.motes, rng)
        network, chances = self.network or tuned_network(), deals.chances()
        match_value = self._match_value(seen, board, network)

        def value(mote: int) -> float:
            kept = replace(seen, motes=tuple(mote if s == seen.seat else None for s in range(seen.seats)))
            sums = position_sums(network, Features(kept, board, deals, motes, chances), deals)
            sums += network.of_setting(setting(kept, board, wait=(seen.seat - seen.starter) % seen.seats))
            return float(match_value.value(network.forecast(sums)).mean())

        return max(offer, key=value)

    def choose_move(self, seen: Observation, board: Board, seed: int) -> Move:
        if board.showing and not ends_round(seen, board, board.target):
            route = board.in_reach(with_own_hand(board.cards, seen)).get(board.target, [])
            if len(route) + len(board.showing) == COPIES:
                return route[0]
        rng = np.random.default_rng([seed, len(seen.reveals)])
        values = self.weigh(seen, board, rng)
        top = max(values.values())
        best = [move for move, value in values.items() if value >= top - TIE]
        return best[rng.integers(len(best))]

    def weigh(self, seen: Observation, board: Board, rng: np.random.Generator) -> dict[Move, float]:
        """What each legal move is worth, against a turn that shows nothing new."""
        deals, evidence = self.imagine(seen, board, rng)
        return move_values(board, deals, self._worth(seen, board, deals, evidence, rng))

    def imagine(self, seen: Observation, board: Board, rng: np.random.Generator) -> tuple[Deals, Evidence]:
        evidence = read_evidence(seen) if self.reads_play else no_evidence(seen.seats)
        return Deals(Posterior(seen, board, evidence.runs).draw(self.deals, rng), board), evidence

    def _worth(
        self, seen: Observation, board: Board, deals: Deals, evidence: Evidence, rng: np.random.Generator
    ) -> Worth:
        if not self.looks_past_turn:
            by_number = np.ones(NUMBERS.stop)
            if self.prefers_mote and (mote := seen.motes[seen.seat]):
                by_number[mote] = trinca_points(mote, mote, seen.seats)
            return TrincaWorth(deals, by_number)
        network = self.network or tuned_network()
        motes = draw_motes(seen, board, deals.cards, evidence.motes if self.reads_motes else None, rng)
        features = Features(seen, board, deals, motes, deals.chances())
        match_value = self._match_value(seen, board, network)
        return TurnValue(
            seen, board, deals, features, network, match_value, weighs_reveals=self.weighs_reveals
        )

    def _match_value(self, seen: Observation, board: Board, network: Network) -> MatchValue:
        return MatchValue(
            seen, board, Luck(*network.weights["luck"].tolist()), for_match=self.plays_for_match
        )
