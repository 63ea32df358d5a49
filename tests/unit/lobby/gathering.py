from random import Random

from peleja.lobby.machine import LobbyMachine
from peleja.lobby.messages import Ask, JoinQuickPlay, NewRoom, Opened
from peleja.lobby.room.view import own_views, screen_view
from peleja.runtime.machines.machine import Health, Moment, Path, Tick
from peleja.runtime.process.settings import Limits, Timings
from peleja.wire import commands
from peleja.wire.bus import Arrive, Detach, Link, MatchEnded


class Gathering:
    """Drives a room's state machine by hand. The first person founds it."""

    def __init__(self, *names, quick=False):
        self.machine, self.rng = LobbyMachine(Timings(), Limits()), Random(1)
        self.room, self.now, self.links, self.errands = None, 1_000_000, {}, []
        self.healthy_since, self.down_since = 1, None
        self.do((JoinQuickPlay if quick else NewRoom)("ABCDE", self.link(names[0]), names[0]))
        for name in names[1:]:
            self.arrive(name)

    def link(self, name):
        self.links[name] = Link(name, "g", str(self.rng.random()))
        return self.links[name]

    def do(self, command):
        health = Health(Path(self.healthy_since, self.down_since or self.now))
        step = self.machine.step(self.room, command, Moment(self.now, self.rng, health))
        self.room = step.state
        self.errands += step.errands

    def arrive(self, name, named=True):
        self.do(Arrive(self.link(name), name if named else None))

    def drop(self, name):
        self.do(Detach(self.links[name]))

    def ask(self, name, command):
        self.do(Ask(name, command))

    def wait(self, ms):
        until = self.now + ms
        while self.room and (deadline := self.machine.deadline(self.room)) <= until:
            self.now = deadline
            self.do(Tick())
        self.now = until

    def start(self, name="Ana"):
        self.ask(name, commands.Start())
        self.do(Opened(self.room.running.id))
        return self

    def finish(self, *winners):
        self.do(MatchEnded(self.room.running.id, winners, finished=True))
        return self

    def view(self, name):
        return own_views(self.room, self.screen, self.room.roster.present())[name]

    @property
    def screen(self):
        return screen_view(self.room, self.now, Limits().max_spectators)

    @property
    def host(self):
        return self.room.host().name

    @property
    def seats(self):
        return [
            self.room.roster.member(s.member).name if s.member is not None else s.bot for s in self.room.seats
        ]

    @property
    def entrants(self):
        return [e.bot or e.name + "?" * e.absent for e in self.room.running.entrants]
