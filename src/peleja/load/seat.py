"""One player: gets into the table's room, and follows its matches no further than playing them needs."""

import asyncio
import secrets
import time
from typing import TYPE_CHECKING

from peleja.engine.match import Phase
from peleja.load.connection import Connection, busy_pause_s, pause_s
from peleja.wire import commands, events, frames
from peleja.wire.message import PROTOCOL, Code, Level, Message
from peleja.wire.views import MatchView, Presence, RoomView

if TYPE_CHECKING:
    from peleja.load.table import Table

NICKNAMES = ("Ana", "Zé", "Bia", "Chico")
_ARRIVALS = ("create", "enter")


class Seat:
    def __init__(self, table: "Table", number: int) -> None:
        self.table = table
        self.match = ""
        self.position = 0
        self.legal = ""
        self.turn_s = 0.0
        self.dozed = False
        self.following = False
        """Has the match's snapshot on its present socket."""
        self.lost_at: float | None = None
        self.connected_at = 0.0
        self._unanswered_since: float | None = time.monotonic() if number else table.due
        self._kept = ("", 0)
        self._number = number
        self._seat: int | None = None
        self._secret = secrets.token_hex(16)
        self._version = self._round = self._rounds = self._refusals = 0
        self._asked: tuple[str | None, int] | None = None
        self._ever_lost = self._pauses = False
        self.connection = Connection(
            table.url, table.connect_timeout_s, table.counts, self._greet, self._take, self._lose
        )

    def stop_waiting(self) -> None:
        """A newcomer who was never answered still counts, for as long as they waited."""
        self.table.counts.unanswered += self._unanswered_since is not None
        self._note_answer()

    def _note_answer(self) -> None:
        if self._unanswered_since is not None:
            self.table.counts.answer.add(time.monotonic() - self._unanswered_since)
            self._unanswered_since = None

    def _greet(self) -> None:
        self.connected_at, self._kept = time.monotonic(), ("", 0)
        self.connection.send(commands.Hello(PROTOCOL, self._secret))
        self._arrive()

    def _arrive(self) -> None:
        code, name = self.table.code, NICKNAMES[self._number]
        self.connection.send(
            commands.Enter(code, name, self.match or None, self.position) if code else commands.Create(name)
        )

    def _lose(self) -> None:
        self.following, self.legal, self._asked, self._ever_lost = False, "", None, True
        if not self.table.turned_away:
            self.lost_at = self.lost_at or time.monotonic()
        self.table.lose_seat()

    def _come_back(self) -> None:
        if self.lost_at is not None:
            self.table.counts.back.add(time.monotonic() - self.lost_at)
            self.lost_at = None

    def _take(self, frame: frames.Frame) -> None:
        if isinstance(frame, frames.News):
            self._take_news(frame)
        elif isinstance(frame, frames.Beat):
            self.connection.send(commands.Pong())
        elif isinstance(frame, frames.Room):
            self._take_room(frame.view)
        elif isinstance(frame, frames.Snapshot):
            self._version = frame.version
            self._take_snapshot(frame.view)
        elif isinstance(frame, frames.Refused):
            self._take_refusal(frame)
        elif isinstance(frame, frames.Dismissed):
            self.table.fail("dismissed")

    def _take_news(self, news: frames.News) -> None:
        self._version += 1
        if news.version != self._version:
            self.table.fail("gap in the news")
            return
        before = self.position
        for event in news.events:
            if isinstance(event, events.Shown | events.Timeout):
                self.position += 1
                self.legal = ""
            elif isinstance(event, events.Legal):
                self.legal = event.moves
            elif not isinstance(event, events.Turn | events.Miss):
                self._take_rare(event)
        if self.position != before:
            self.table.hear(self, news.events)
        if self.legal:
            self.table.offer_turn(self)

    def _take_rare(self, event: events.Event) -> None:
        match event:
            case events.Dealt(round=number, offer=offer):
                self._round = number
                self._keep(offer[0])
            case events.Summary() if self._pauses and self._round < self._rounds:
                self.connection.send(commands.Proceed(self.match, self._round))
            case events.Seated(seat, occupant) if seat == self._seat and occupant.presence is Presence.IDLE:
                self._resume()
            case events.Over(verdict):
                self.table.end_match(self.match, finished=verdict is not None)

    def _keep(self, mote: int) -> None:
        """Once on each socket: a snapshot may repeat the offer while the answer is on its way."""
        if self._kept != (deal := (self.match, self._round)):
            self._kept = deal
            self.connection.send(commands.Keep(*deal, mote))

    def _resume(self) -> None:
        """A stand-in took the seat, though we are here."""
        self.table.forget_offer()
        self.connection.send(commands.Resume(self.match))

    def _take_snapshot(self, view: MatchView) -> None:
        self.match, self.position, self.legal = view.id, view.position, view.legal
        self._round, self._rounds, self.turn_s = view.round, view.rounds, view.turn_ms / 1000
        self.following, self._pauses, self._seat = True, view.pace > 0, view.you
        self._come_back()
        self.table.catch_up(view)
        if view.you is not None and view.seats[view.you].occupant.presence is Presence.IDLE:
            self._resume()
        if view.phase is Phase.OVER:
            self.table.end_match(view.id, finished=view.verdict is not None)
        elif view.offer:
            self._keep(view.offer[0])
        elif view.phase is Phase.SUMMARY:
            self.connection.send(commands.Proceed(view.id, view.round))
        elif view.legal:
            self.table.offer_turn(self)

    def _take_room(self, room: RoomView) -> None:
        self._refusals = 0
        self._note_answer()
        self.table.enter_room(room.code)
        if room.match is None:
            self._come_back()
        if room.playing:
            self._asked = None
        elif room.match is not None:
            self._ask_once(room, commands.Again())
        elif room.host == room.you and sum(m.present and m.ready for m in room.members) == self.table.people:
            self._ask_once(room, *self._bots_for(room), commands.Start())

    def _bots_for(self, room: RoomView) -> list[Message]:
        """An open seat gets médio by itself."""
        level = self.table.bot_level
        open_seats = [at for at, seat in enumerate(room.seats) if seat.member is None and seat.bot is None]
        return [] if level is Level.MEDIO else [commands.SetSeat(at, level) for at in open_seats]

    def _ask_once(self, room: RoomView, *sequence: Message) -> None:
        if self._asked != (asked := (room.match, room.matches_played)):
            self._asked = asked
            for command in sequence:
                self.connection.send(command)

    def _take_refusal(self, refused: frames.Refused) -> None:
        if refused.command in _ARRIVALS and refused.code is Code.BUSY:
            self._note_answer()
            self.table.turn_away()
            self._arrive_after(busy_pause_s())
        elif refused.command in _ARRIVALS and refused.code is Code.UNAVAILABLE:
            self.table.counts.errors[f"{refused.command}: {refused.code}"] += 1
            self._refusals += 1
            self._arrive_after(pause_s(self._refusals))
        elif not self._was_overtaken(refused):
            self.table.fail(f"{refused.command}: {refused.code}")

    def _arrive_after(self, wait_s: float) -> None:
        def arrive(connected_at: float) -> None:
            if connected_at == self.connected_at:  # A newer socket has already asked.
                self._arrive()

        asyncio.get_running_loop().call_later(wait_s, arrive, self.connected_at)

    def _was_overtaken(self, refused: frames.Refused) -> bool:
        """A summary moves on by itself. After a drop, a repeat may be one too many, or meet a stand-in."""
        late = refused.code in (Code.STALE, Code.NOT_NOW, Code.NOT_YOUR_TURN)
        return late and (refused.command == "proceed" or self._ever_lost)
