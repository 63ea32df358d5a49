"""People, who play, and also drop, return, idle, hide the page, tap twice, leave and ask for seats."""

from dataclasses import dataclass

from peleja.engine.match import Mode, Phase
from peleja.gateway.identity import player_of
from peleja.wire import commands, frames
from peleja.wire.message import Level, Phrase
from peleja.wire.views import Presence
from tests.harness.page import Page
from tests.harness.simulation.bots import peek
from tests.harness.simulation.websocket import WebSocket

WAIT_FOR_FRIENDS_S, WAITING_ROOM_TIMEOUT_S = 12, 150
_ABSENCES_S = (1, 3, 8, 25, 50, 110)


@dataclass
class Party:
    size: int
    matches: int
    code: str | None = None


class Person:
    def __init__(self, world, name, party):
        self.name, self.party, self._world, self._rng = name, party, world, world.rng
        secret = self._rng.randbytes(16).hex()
        self.player = player_of(secret)
        self.page = Page(self._dial, secret, self._rng, self._see)
        self.sent, self.rooms_shown = set(), set()
        self.unanswered_requests = 0
        """How many more times their page has sent `create` or `quick` than it was given a room."""
        self.attentive_since = None
        """Since when they have done all that a player can. Any penalty from then on is our fault."""
        self.ever_absent = self.gone = self.leaving = False
        self._absent = self._thinking = self._arranged = self._asked_seat = self._awaits_room = False
        self._pending = self._waiting_since = None
        self._scores = set()

    def arrive(self, entrance=None):
        if entrance is None and self.party.code is None:
            return self._world.loop.call_later(3, self.arrive)
        self.page.join(entrance or commands.Enter(self.party.code, self.name))
        return self._schedule_interruption()

    def _dial(self, page):
        return WebSocket(self._world, page, self._count_request)

    def _count_request(self, text):
        if text.startswith(('["create"', '["quick"')):
            self.unanswered_requests += 1
            self._awaits_room = True

    def _see(self, frame, text, before):
        page, world = self.page, self._world
        if isinstance(frame, frames.Beat):
            return self._think() if self._waiting_since else None
        world.trace(self.name, text)
        world.frame_checks.check_frame(self, frame, text, before)
        if isinstance(frame, frames.Refused | frames.Snapshot | frames.Welcome):
            self._pending = None
        if page.exit_reason is not None:
            world.write_checks.check_exit_reason(self)
            self.party.code = self.party.code or "XXXXX"
            return self._go()
        if isinstance(frame, frames.Room):
            self.rooms_shown.add(frame.view.code)
            self.unanswered_requests -= self._awaits_room
            self._awaits_room = False
        if page.room is not None:
            self.party.code = self.party.code or page.room.code
        if self.attentive_since is None and not self._absent and page.online:
            self.attentive_since = world.redis.now()
        return self._think()

    def _think(self):
        if not self._thinking:
            self._thinking = True
            self._world.loop.call_later(self._rng.choice((0.05, 0.2, 0.5, 1.5)), self._act)

    def _act(self):
        self._thinking = False
        if self._absent or not self.page.online:
            return None
        question, choose = self._next()
        if question is None or question == self._pending:
            return None
        self._pending, command = question, choose()
        if command is None:
            return self._go()
        self.leaving |= isinstance(command, commands.Leave)
        self.sent.add(command)
        for _ in range(2 if self._rng.random() < 0.05 else 1):
            self._world.trace(self.name, command)
            self.page.send(command)
        return None

    def _next(self):
        """What is being asked of them, so that they answer it once, and how they would."""
        room, view, rng = self.page.room, self.page.view, self._rng
        if self.leaving:
            return "leave", commands.Leave
        if view is None:
            return self._in_waiting_room(room)
        self._waiting_since = None
        if view.phase is Phase.OVER:
            self._scores.add(view.id)
            if len(self._scores) < self.party.matches and not self._world.faults_stopped:
                return ("again", view.id), lambda: commands.Again(view.id)
            return "leave", lambda: rng.choice((commands.Leave(), None))
        if (answer := self._at_table(view)) is not None:
            return answer
        asking = [
            member for member in room.members if member.wants_seat is not None and not member.seat_granted
        ]
        if asking and room.host == room.you:
            return ("answer", asking[0]), lambda: commands.AnswerAsk(asking[0].id, rng.random() < 0.8)
        return None, None

    def _at_table(self, view):
        rng, world = self._rng, self._world
        if view.you is None:
            if self._asked_seat:
                return None
            self._asked_seat = True
            return "seat", lambda: commands.AskSeat(rng.randrange(len(view.seats)))
        seat = view.seats[view.you]
        if seat.occupant.presence is Presence.IDLE:
            return ("resume", view.position), lambda: commands.Resume(view.id)
        if view.offer:
            return ("keep", view.round), lambda: commands.Keep(view.id, view.round, rng.choice(view.offer))
        if view.phase is Phase.SUMMARY and not seat.ready:
            return ("proceed", view.round), lambda: commands.Proceed(view.id, view.round)
        if view.legal:
            round = world.frame_checks.shown[self].game.rounds[-1]
            return view.position, lambda: commands.Play(view.id, view.position, peek(round, rng, world.skill))
        return None

    def _in_waiting_room(self, room):
        rng, now = self._rng, self._world.loop.now
        self._waiting_since = self._waiting_since or now
        waited_s = now - self._waiting_since
        if waited_s > WAITING_ROOM_TIMEOUT_S:
            return "leave", commands.Leave
        if room.playing:
            return None, None
        if room.quick:
            return ("ask", commands.Start) if self.party.size % 2 else (None, None)
        if room.host != room.you:
            return None, None
        if not self._arranged and "configure" in room.may:
            self._arranged = True
            seats = max(self.party.size, rng.choice((3, 3, 3, 3, 4, 4, 5, 6)))
            self.page.send(commands.Resize(seats) if rng.random() < 0.9 else commands.SetSeat(3, Level.FORTE))
            mode = Mode.RAPIDO if rng.random() < 0.93 else Mode.CLASSICO
            return "options", lambda: commands.Configure(mode, rng.random() < 0.3, rng.random() < 0.1)
        ready = sum(member.present and member.ready for member in room.members)
        if ready >= self.party.size or waited_s > WAIT_FOR_FRIENDS_S:
            return ("start", int(now // 10)), commands.Start
        return None, None

    def _schedule_interruption(self):
        self._world.loop.call_later(
            self._rng.expovariate(1 / self._world.mix.interruption_gap_s), self._interrupt
        )

    def _interrupt(self):
        page, rng = self.page, self._rng
        if self.gone or self._world.faults_stopped:
            return None
        kind = rng.choice(("drop", "cut", "reload", "idle", "hide", "react") * 3 + ("leave", "vanish"))
        if not page.online or kind == "react":
            if page.online:
                page.send(commands.React(Phrase.GREET))
            return self._schedule_interruption()
        absence_s = 0.3 if kind == "reload" else rng.choice(_ABSENCES_S)
        self._world.count(kind, f"{self.name} {absence_s}s")
        self.attentive_since, self.ever_absent = None, True
        if kind == "leave":
            self.leaving = True
            return self._think()
        self._absent = True
        page.line.cut = kind == "cut"
        if kind == "vanish":
            return self._go()
        if kind == "hide":
            page.set_hidden(True)
        elif kind != "idle":
            page.hang_up()
            page.view = None if kind == "reload" else page.view
        return self._world.loop.call_later(absence_s, self._come_back, kind)

    def _come_back(self, kind):
        page, self._absent = self.page, False
        if self.gone:
            return
        if kind == "hide":
            page.set_hidden(False)
        elif kind != "idle":
            page.connect()
        self._think()
        self._schedule_interruption()

    def _go(self):
        self.gone, self.attentive_since = True, None
        self.page.hang_up()
