"""The table as everyone saw it, followed reveal by reveal.

Every card keeps one *cell* all round: the dealt hands come first, seat by seat and ascending, then
the varal. A trinca only ever takes cards from the ends of a hand, so what is left of a hand is the
run of cells from `low` to `high`.
"""

from collections.abc import Sequence

from peleja.engine.deck import COPIES, DECK, HAND_SIZE, MAX_SEATS, NUMBERS, varal_size
from peleja.engine.move import TIMEOUT, MalformedMove, Move, place_of
from peleja.engine.observation import Observation
from peleja.engine.round import Outcome, Reveal

Cell = int
CELLS = len(DECK)
UNKNOWN = 0
NO_CELL = -1

MIN_MOVES = tuple(f"min{seat}" for seat in range(MAX_SEATS))
MAX_MOVES = tuple(f"max{seat}" for seat in range(MAX_SEATS))
VARAL_MOVES = tuple(f"v{slot}" for slot in range(max(map(varal_size, HAND_SIZE))))


class Impossible(ValueError):
    """An observation that no legal match could produce. The text names no card."""


class Board:
    """Public facts only."""

    def __init__(self, seats: int, starter: int) -> None:
        self.seats = seats
        self.size = size = HAND_SIZE[seats]
        self.first_slot = seats * size
        self.low = list(range(0, self.first_slot, size))
        self.high = [low + size - 1 for low in self.low]
        self.varal = list(range(self.first_slot, CELLS))
        """The varal's cells that still hold a card."""
        self.cards = [UNKNOWN] * CELLS
        """By cell: the number, if it has ever been shown."""
        self.showing: list[Cell] = []
        self.closed: dict[int, int] = {}
        """Each number that has left the game, in order, and the seat that closed it."""
        self.mover = starter
        self.turns = 0
        self.sightings: list[tuple[Cell, int]] = []
        """For each reveal: its cell (NO_CELL for a timeout) and its turn."""

    @property
    def target(self) -> int:
        """The number that is showing; UNKNOWN at the start of a turn."""
        return self.cards[self.showing[0]] if self.showing else UNKNOWN

    def trincas_of(self, seat: int) -> int:
        return list(self.closed.values()).count(seat)

    def hand_cells(self, seat: int) -> range:
        return range(self.low[seat], self.high[seat] + 1)

    def face_down(self, seat: int) -> tuple[Cell, Cell]:
        """The first and last cells of a hand that aren't showing. They cross if there is none."""
        low, high = self.low[seat], self.high[seat]
        while low <= high and low in self.showing:
            low += 1
        while low <= high and high in self.showing:
            high -= 1
        return low, high

    def slots(self) -> list[Cell]:
        """The varal's cards that are there and face down."""
        return [cell for cell in self.varal if cell not in self.showing]

    def options(self) -> dict[Move, Cell]:
        """Each legal move, and the cell that it would show."""
        options = {}
        for seat in range(self.seats):
            low, high = self.face_down(seat)
            if low <= high:
                options[MIN_MOVES[seat]] = low
                options[MAX_MOVES[seat]] = high
        for cell in self.slots():
            options[VARAL_MOVES[cell - self.first_slot]] = cell
        return options

    def cards_on_top(self) -> dict[Cell, Move]:
        """Each cell that can be shown now, with one move that shows it."""
        return {cell: move for move, cell in self.options().items()}

    def in_reach(self, known: Sequence[int]) -> dict[int, list[Move]]:
        """For each number, the moves that show its `known` face-down cards without showing any other."""
        routes: dict[int, list[Move]] = {}
        for seat in range(self.seats):
            low, high = self.face_down(seat)
            if low <= high and (number := known[low]):
                route = routes.setdefault(number, [])
                while low <= high and known[low] == number:
                    route.append(MIN_MOVES[seat])
                    low += 1
            if low <= high and (number := known[high]):
                route = routes.setdefault(number, [])
                while low <= high and known[high] == number:
                    route.append(MAX_MOVES[seat])
                    high -= 1
        for cell in self.slots():
            if number := known[cell]:
                routes.setdefault(number, []).append(VARAL_MOVES[cell - self.first_slot])
        return routes

    def cell_of(self, move: Move) -> Cell:
        try:
            source, at = place_of(move)
        except MalformedMove:
            raise Impossible("a reveal's move is malformed") from None
        if source == "v":
            cell = self.first_slot + at
            if cell in self.varal and cell not in self.showing:
                return cell
        elif at < self.seats:
            low, high = self.face_down(at)
            if low <= high:
                return low if source == "min" else high
        raise Impossible("a reveal's move was not legal")

    def keep_only(self, hand_sizes: Sequence[int], varal: Sequence[bool]) -> None:
        """Cuts a new board down to the cards that are left, for someone who arrives in mid-round."""
        self.high = [low + size - 1 for low, size in zip(self.low, hand_sizes, strict=True)]
        self.varal = [cell for cell, hangs in zip(self.varal, varal, strict=True) if hangs]

    def follow(self, reveal: Reveal) -> None:
        """`show`, with a check of the reveal's seat and outcome."""
        if reveal.seat != self.mover:
            raise Impossible("a reveal was made out of turn")
        if self.show(reveal.move, reveal.card) is not reveal.outcome:
            raise Impossible("a reveal's outcome doesn't follow from its card")

    def show(self, move: Move, card: int | None) -> Outcome:
        """Takes in a move and the card that it showed, which is None for a timeout."""
        cards, showing = self.cards, self.showing
        if card is None:
            if move != TIMEOUT:
                raise Impossible("a reveal has no card")
            self.sightings.append((NO_CELL, self.turns))
            return self._end_turn(Outcome.TIMEOUT)
        cell = self.cell_of(move)
        if card not in NUMBERS or cards[cell] not in (UNKNOWN, card):
            raise Impossible("a reveal's card is not in the deck, or is not the one seen there before")
        cards[cell] = card
        self.sightings.append((cell, self.turns))
        if showing and cards[showing[0]] != card:
            return self._end_turn(Outcome.MISS)
        showing.append(cell)
        if len(showing) < COPIES:
            return Outcome.GOES_ON
        self._take_trinca()
        return self._end_turn(Outcome.TRINCA)

    def _take_trinca(self) -> None:
        self.closed[self.target] = self.mover
        self.varal = self.slots()
        for seat in {cell // self.size for cell in self.showing if cell < self.first_slot}:
            self.low[seat], self.high[seat] = self.face_down(seat)

    def _end_turn(self, outcome: Outcome) -> Outcome:
        self.showing.clear()
        self.turns += 1
        self.mover = (self.mover + 1) % self.seats
        return outcome


def board_of(seen: Observation) -> Board:
    board = Board(seen.seats, seen.starter)
    for reveal in seen.reveals:
        board.follow(reveal)
    return board


def with_own_hand(cards: Sequence[int], seen: Observation) -> list[int]:
    size = len(seen.dealt_hand)
    known = list(cards)
    known[seen.seat * size : (seen.seat + 1) * size] = seen.dealt_hand
    return known
