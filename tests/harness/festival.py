"""People at a festival, each at a websocket."""

import asyncio

from peleja.wire import commands, frames
from tests.harness.player import Player


class Festivalgoer(Player):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.festival = None
        self.seated_in = set()
        """The matches in which they were shown a seat of their own."""

    @property
    def standing(self):
        return next(standing for standing in self.festival.standings if standing.id == self.room.you)

    def has_reached(self, phase, etapa):
        return self.festival is not None and (self.festival.phase, self.festival.etapa) == (phase, etapa)

    def _take(self, frame):
        super()._take(frame)
        if isinstance(frame, frames.Festival):
            self.festival = frame.view
        elif isinstance(frame, frames.Snapshot) and frame.view.you is not None:
            self.seated_in.add(frame.view.id)


async def gather_at_festival(people, *options):
    """The first makes a festival and sets its options, and the others enter it. Gives its code."""
    organiser, *guests = people
    code = (await organiser.ask(commands.CreateFestival(organiser.name))).code
    for command in options:
        await organiser.send(command)
    await asyncio.gather(*(guest.enter(code) for guest in guests))
    await organiser.until(lambda: len(organiser.festival.standings) == len(people), "everyone")
    return code


async def play_to(people, phase, etapa):
    """Everyone plays whatever they are seated at, until they have heard of that phase."""
    await asyncio.gather(*(person.play(lambda p=person: p.has_reached(phase, etapa)) for person in people))
