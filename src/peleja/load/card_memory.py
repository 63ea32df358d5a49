"""How the players choose: from what the round has shown, since random play would never end one."""

import random

from peleja.engine.move import Move


class CardMemory:
    """One table's memory. A place's cards are listed in the order in which a turn would meet them."""

    __slots__ = ("_known", "_showing", "_turn")

    def __init__(self) -> None:
        self._known: dict[Move, list[int]] = {}
        self._turn: list[Move] = []
        self._showing = 0

    def see(self, move: Move, card: int) -> None:
        cards = self._known.setdefault(move, [])
        if self._turn.count(move) == len(cards):
            cards.append(card)
        self._turn.append(move)
        self._showing = card

    def end_turn(self) -> None:
        self._turn = []

    def take_away(self, number: int) -> None:
        self._known = {move: [c for c in cards if c != number] for move, cards in self._known.items()}
        self.end_turn()

    def choose(self, legal: list[Move]) -> Move:
        known, turn = self._known, self._turn
        fresh, matching = [], []
        for move in legal:
            cards, depth = known.get(move, ()), turn.count(move)
            if depth >= len(cards):
                fresh.append(move)
            elif turn and cards[depth] == self._showing:
                matching.append(move)
        return random.choice((matching or fresh if turn else self._openings(legal, fresh)) or legal)

    def _openings(self, legal: list[Move], fresh: list[Move]) -> list[Move]:
        """A whole trinca where one is known, and otherwise any move that may teach something."""
        copies: dict[int, int] = {}
        for cards in self._known.values():
            if cards:
                copies[cards[0]] = copies.get(cards[0], 0) + cards.count(cards[0])
        sure = [move for move in legal if (seen := self._known.get(move)) and copies[seen[0]] >= 3]
        # A hand's last card is at both of its ends, so what looks sure may not be.
        return sure if sure and random.random() < 0.9 else fresh
