"""Drives a festival's state machine with no servers. The test says how each table's match goes."""

import json
from random import Random

import msgspec

from peleja.lobby.festival.view import festival_view, own_view
from peleja.lobby.machine import LobbyMachine
from peleja.lobby.messages import Ask, NewFestival, Opened, Reported
from peleja.runtime.machines.codec import Codec, Stored
from peleja.runtime.machines.machine import Health, Moment, Path, Tick
from peleja.runtime.process.settings import Limits, Timings
from peleja.wire import commands, frames
from peleja.wire.bus import Arrive, Detach, Link, MatchEnded, MatchReport, SeatReport

TIMINGS = Timings()


class ByHand:
    """People are named P0, P1 and so on. P0 makes the festival, or with `first=NewRoom` a room."""

    def __init__(self, size, first=NewFestival, checks_storage=True):
        self.machine, self.rng = LobbyMachine(TIMINGS, Limits()), Random(1)
        self.state, self.now, self.links, self.errands, self.notes = None, 1_000_000, {}, [], []
        self.healthy_since, self.down_since, self.accepting = 1, None, True
        self._codec = Codec(self.machine) if checks_storage else None
        self.do(first("ABCDE", self.link("P0"), "P0"))
        for number in range(1, size):
            self.arrive(f"P{number}")

    def link(self, name):
        self.links[name] = Link(name, "g", str(self.rng.random()))
        return self.links[name]

    def do(self, command):
        health = Health(Path(self.healthy_since, self.down_since or self.now), accepting=self.accepting)
        self.step = step = self.machine.step(self.state, command, Moment(self.now, self.rng, health))
        self.state = step.state
        self.errands += step.errands
        self.notes += [(note.what, note.label) for note in step.notes]
        if self.state is not None:
            assert self.machine.is_valid("ABCDE", self.state)
        if self.state is not None and self._codec:
            assert (
                self._codec.decode(self._codec.encode(Stored("t" * 16, state=self.state))).state == self.state
            )

    def arrive(self, name):
        self.do(Arrive(self.link(name), name))

    def drop(self, *names):
        for name in names:
            self.do(Detach(self.links[name]))

    def ask(self, name, command):
        self.do(Ask(name, command))

    def wait(self, ms):
        until = self.now + ms
        while (
            self.state
            and (due := min(self.machine.deadline(self.state), self.state.retry_at or until + 1)) <= until
        ):
            self.now = max(self.now, due)
            self.do(Tick())
        self.now = until

    def start(self):
        self.ask("P0", commands.Start())
        return self.open()

    def open(self):
        for table in self.state.matches:
            self.do(Opened(table.id))
        return self

    def report(self, number, winner=None, **how):
        """The winner has closed three trincas, and everyone else one."""
        table = self.state.matches[number - 1]
        seats = tuple(
            SeatReport(3 if who.name == winner else 1, who.name == winner, who.player in table.leavers)
            for who in table.entrants
        )
        return MatchReport(table.id, seats, **how)

    def finish(self, *numbers):
        """The first seat wins. With no numbers, every table that is running finishes."""
        running = [number for number, table in enumerate(self.state.matches, 1) if table.is_running]
        for number in numbers or running:
            report = self.report(number, self.tables[number - 1][0], over=True, replay="r")
            self.do(MatchEnded(report.match, report=report))
        return self

    def end_match(self, winner):
        """The first that is running, in a room or a festival."""
        match = self.state.running_matches()[0]
        report = self.report(self.state.matches.index(match) + 1, winner, over=True, replay=f"{match.id}0")
        winners = tuple(who.player for who in match.entrants if who.name == winner)
        self.do(MatchEnded(match.id, winners, finished=True, replay=report.replay, report=report))
        return self

    def play_a_match(self, winner, again=True):
        self.start().end_match(winner)
        for member in self.state.roster.present() if again else ():
            self.ask(member.player, commands.Again(member.match))
        return self

    def fall_asleep(self, number):
        self.do(Reported((self.report(number, asleep_since=self.now - TIMINGS.progress_ms),)))

    def own(self, name):
        return own_view(self.state, self.state.roster.member_of(name))

    def seen_by(self, name):
        """The `room` frame that they are sent, in a room as in a festival."""
        sent = self.machine.rules(self.state).frames(self.state, self.state.roster.present(), self.now)
        return msgspec.json.decode(sent.private[name], type=frames.Room).view

    def id(self, name):
        return next(standing.id for standing in self.view.standings if standing.name == name)

    def sent(self, kind):
        return [errand for errand in self.errands if isinstance(errand, kind)]

    @property
    def view(self):
        return festival_view(self.state, self.now)

    @property
    def entry(self):
        """As a screen is told it, which is also what anyone with the code is."""
        rules = self.machine.rules(self.state)
        sent = rules.frames(self.state, [], self.now)
        entry = json.loads(sent.shared or sent.screen.text)[1]["entry"]
        assert entry == rules.status(self.state, Moment(self.now, self.rng, Health())).entry
        return entry

    @property
    def tables(self):
        return [[seat.bot or seat.name for seat in table.seats] for table in self.view.tables]

    @property
    def seated(self):
        return sorted(name for table in self.tables for name in table)

    @property
    def scores(self):
        return {s.name: (s.place, s.wins, s.trincas) for s in self.view.standings}
