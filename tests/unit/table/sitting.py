"""Drives the table's state machine by hand, with a clock that the test moves and a page for each person."""

from random import Random

import msgspec

from peleja.engine.match import Mode
from peleja.engine.observation import observe
from peleja.runtime.machines.machine import Health, Moment, Path, Tick
from peleja.runtime.process.settings import Timings
from peleja.table.machine import TableMachine
from peleja.table.match.state import BotKeeps, BotPlays, Entrant, Open
from peleja.wire import commands, frames
from peleja.wire.bus import Act, Attach, Detach, Link
from peleja.wire.follow import follow
from peleja.wire.setup import RELAXED_CLOCKS, Clocks, Setup
from tests.unit.engine.playing import recalled_move

ANA, ZE, BIA = range(3)
START = 1_000_000_000
SPECTATOR = "spectator"


class Sitting:
    """`people` are named by seat; None is a bot. Every step checks that each page agrees with a snapshot."""

    def __init__(
        self,
        people=("ana", "ze", "bia"),
        seed=1,
        mode=Mode.CLASSICO,
        timings=None,
        late=(),
        setup=None,
        visible_motes=False,
        relaxed=False,
        member_ids=None,
        **options,
    ):
        self.machine = TableMachine(timings or Timings())
        self.people, self.rng, self.now = people, Random(seed), START
        self.path = None
        """Set to a `Path` to stage an outage; otherwise the path has always been healthy."""
        self.table, self.version, self.errands, self.notes = None, 0, [], []
        self.writes = 0
        self.pages, self.heard, self.links = {}, {}, {}
        entrants = tuple(
            Entrant(name, 1, name, member=(member_ids or {}).get(name))
            if name
            else Entrant("Bot", 1, bot="facil")
            for name in people
        )
        setup = setup or Setup(mode, visible_motes, RELAXED_CLOCKS if relaxed else Clocks())
        self.do(Open("0" * 12, "ABCDE", setup, entrants, **options))
        for name in (*filter(None, people), SPECTATOR):
            if name not in late:
                self.connect(name)

    def do(self, command):
        path = self.path or Path(1, self.now)
        step = self.machine.step(
            self.table, command, Moment(self.now, self.rng, Health(path, {"g": path}), self.rng)
        )
        if step.state is self.table:
            return
        self.table, self.version = step.state, self.version + bool(step.frames)
        self.writes += 1
        self.errands += step.errands
        self.notes += [(note.what, note.label) for note in step.notes]
        if self.table is None:
            return
        sent = self.frames = step.frames and step.frames(self.version)
        for name in self.pages:
            if sent:
                self._hear(name, sent.match_frame(name))
            fresh = self.snapshot(name).view
            assert msgspec.structs.replace(self.pages[name], countdown=fresh.countdown) == fresh

    def snapshot(self, name, seen=None):
        text = self.machine.snapshot(self.table, self.version, name, self.now, seen)
        return msgspec.json.decode(text, type=frames.Snapshot)

    def connect(self, name, hidden=False):
        self.links[name] = link = Link(name, "g", f"{name}-{self.writes}")
        self.do(Attach(link, hidden))
        self._hear(name, self.machine.snapshot(self.table, self.version, name, self.now))
        return link

    def drop(self, name, **options):
        self.do(Detach(self.links[name], **options))

    def wait(self, ms):
        """Lets time pass, with a tick at each deadline on the way."""
        until = self.now + ms
        while self.table and (deadline := self.machine.deadline(self.table)) <= until:
            assert deadline >= self.now, "a deadline was left in the past"
            self.now = deadline
            self.do(Tick())
            assert self.table is None or self.machine.deadline(self.table) > deadline
        self.now = until

    def act(self, name, command, *arguments):
        self.do(Act(name, command() if command is commands.Leave else command(self.table.id, *arguments)))

    def keep_motes(self):
        game = self.table.game
        for seat in self.table.awaited():
            mote = game.choosing.offers[seat][0]
            if self.table.seats[seat].bot_plays:
                self.do(BotKeeps(seat, game.round_number, mote))
            else:
                self.act(self.table.seats[seat].who.player, commands.Keep, game.round_number, mote)
        return self

    def reveal(self, move=None):
        game, seat = self.table.game, self.table.seats[self.turn]
        move = move or recalled_move(observe(game, self.turn), 1)
        if seat.bot_plays:
            self.do(BotPlays(game.position, move))
        else:
            self.act(seat.who.player, commands.Play, game.position, move)

    def pass_turns_until(self, seat):
        while self.turn != seat or self.table.game.rounds[-1].showing:
            self.reveal()
        return self

    def finish_round(self):
        if self.table.phase == "choosing":
            self.keep_motes()
        while self.table.phase == "playing":
            self.reveal()

    @property
    def turn(self):
        return self.table.game.rounds[-1].turn

    @property
    def left_ms(self):
        return sum(msgspec.structs.astuple(self.snapshot(SPECTATOR).view.countdown))

    def presence(self, seat):
        return self.table.seats[seat].presence

    def _hear(self, name, text):
        self.heard.setdefault(name, []).append(text)
        frame = msgspec.json.decode(text, type=frames.Frame)
        if isinstance(frame, frames.Snapshot):
            self.pages[name] = frame.view
        else:
            for event in frame.events:
                self.pages[name] = follow(self.pages[name], event)


def at_anas_turn(**options):
    sitting = Sitting(**options).keep_motes().pass_turns_until(ANA)
    sitting.wait(sitting.pages["ana"].countdown.wait_ms)
    return sitting
