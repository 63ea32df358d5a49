"""One table's people, their room, and the timing of their moves.

A move's latency runs from when it was due until the last connected seat has it. With a think time,
each move is due that long after the one before was due, not after it came back: a stall makes
every move that it held up late, and so can't hide by slowing the load.
"""

import asyncio
import random
import time
from collections.abc import Sequence

from peleja.load.card_memory import CardMemory
from peleja.load.counts import Counts
from peleja.load.plan import Plan
from peleja.load.seat import Seat
from peleja.wire import commands, events
from peleja.wire.views import MatchView

_rng = random.Random()


class Table:
    def __init__(self, plan: Plan, number: int, counts: Counts, due: float = 0.0) -> None:
        self.due = due
        self.counts = counts
        self.url = plan.urls[number % len(plan.urls)]
        self.connect_timeout_s = plan.connect_timeout_s
        self.people = plan.people_at(number)
        self.bot_level = plan.bot_level
        self.code = ""
        self.heard_at = time.monotonic()
        self.tried = asyncio.Event()
        """Every seat has the first deal, or the table has failed or been turned away before that."""
        self.playing = self.turned_away = False
        self.ended = asyncio.Event()
        self.moving, self.failed = True, False
        self._plan = plan
        self._memory = CardMemory()
        self._match = self._finished = ""
        self._position = 0
        self._offered = -1
        self._dozing_at = ("", 0)
        self._timer: asyncio.Handle | None = None
        self._last_due = (-1, 0.0)
        """The position that the last move leads to, and when that move was due."""
        self._unseen_moves: dict[int, float] = {}
        """The same for each move that some seat has yet to see."""
        self.seats = [Seat(self, 0)]

    @property
    def waits(self) -> bool:
        return bool(self._unseen_moves) or any(seat.lost_at for seat in self.seats)

    def turn_away(self) -> None:
        self.counts.turned_away += 1
        self.turned_away = True
        self.tried.set()

    def enter_room(self, code: str) -> None:
        self.heard_at = max(self.heard_at, time.monotonic())
        if not self.code:
            self.turned_away = False
            self.code = code
            self.seats += [Seat(self, number) for number in range(1, self.people)]

    def catch_up(self, view: MatchView) -> None:
        self.heard_at = time.monotonic()
        if view.id != self._match:
            self._match, self._position, self._offered, self._last_due = view.id, -1, -1, (-1, 0.0)
            self._unseen_moves.clear()
        self._position = max(self._position, view.position)
        self._memory.catch_up(view)
        if view.legal:
            self.forget_offer()  # If that move was sent, it may have gone down with the old socket.
        self.settle_move()
        if all(seat.following for seat in self.seats):
            self.playing = not self.failed
            self.tried.set()

    def hear(self, seat: Seat, news: Sequence[events.Event]) -> None:
        """A seat has reached a new position. The first to do so counts for all."""
        if seat.match == self._match:
            self._memory.follow(news, seat.position)
        if seat.position > self._position and seat.match == self._match:
            self._position, self.heard_at = seat.position, time.monotonic()
            for event in news:
                if isinstance(event, events.Shown):
                    self.counts.reveals += 1
                    self.counts.bot_moves += seat.position not in self._unseen_moves
                elif isinstance(event, events.Timeout) and self._dozing_at != (seat.match, seat.position - 1):
                    self.counts.errors["turn lost"] += 1
        if seat.position in self._unseen_moves:
            self.settle_move()

    def lose_seat(self) -> None:
        """The time away has its own figure, and nobody comes back to play a minute's moves at once."""
        self._last_due = (-1, 0.0)
        self.settle_move()

    def settle_move(self) -> None:
        reached = self._position
        for seat in self.seats:
            if seat.following and seat.position < reached:
                reached = seat.position
        for position in [position for position in self._unseen_moves if position <= reached]:
            self.counts.moves += 1
            self.counts.latency.add(time.monotonic() - self._unseen_moves.pop(position))

    def forget_offer(self) -> None:
        """The same turn may be offered again, unless a move is about to be made."""
        if self._timer is None:
            self._offered = -1

    def offer_turn(self, seat: Seat) -> None:
        if seat.position <= self._offered or not self.moving:
            return
        self._offered, now, think_s = seat.position, time.monotonic(), self._plan.think_s
        if self._dozes(seat):
            self.heard_at = now + seat.turn_s
            return
        if not think_s:
            self._move(seat, now)
            return
        position, last_due = self._last_due
        # After a deal, a bot's turn or a drop, the schedule starts again, out of step with the other tables'.
        due = last_due + think_s if position == seat.position else now + think_s * random.uniform(0.5, 1.5)
        self._timer = asyncio.get_running_loop().call_later(max(0, due - now), self._move, seat, due)

    def _dozes(self, seat: Seat) -> bool:
        """Never twice running, which would bring in a stand-in."""
        if self._dozing_at != (seat.match, seat.position):
            seat.dozed = not seat.dozed and random.random() < self._plan.doze
        if seat.dozed:
            self._dozing_at = (seat.match, seat.position)
        return seat.dozed

    def _move(self, seat: Seat, due: float) -> None:
        self._timer = None
        if seat.legal and self.moving:
            self._last_due = (seat.position + 1, due)
            self._unseen_moves.setdefault(seat.position + 1, due)
            seat.connection.send(
                commands.Play(seat.match, seat.position, self._memory.choose(seat.legal.split(), _rng))
            )

    def end_match(self, match: str, *, finished: bool) -> None:
        if match == self._finished:
            return
        self._finished = match
        if not finished:
            self.fail("match abandoned")
            return
        self.counts.matches += 1
        if random.random() < self._plan.churn:
            self.ended.set()

    def fail(self, why: str) -> None:
        if not self.ended.is_set():
            self.counts.errors[why] += 1
            self.failed, self.playing = True, False
            self._count_unanswered()
            self.tried.set()
            self.ended.set()

    def _count_unanswered(self) -> None:
        """A move that never came back still counts, for as long as it was waited for."""
        for due in self._unseen_moves.values():
            self.counts.latency.add(time.monotonic() - due)
        self._unseen_moves.clear()

    def break_up(self, *, say_goodbye: bool) -> None:
        self.moving = self.playing = False
        self.ended.set()
        for seat in self.seats:
            if say_goodbye:
                seat.connection.send(commands.Leave())
            seat.connection.close()
            seat.stop_waiting()
