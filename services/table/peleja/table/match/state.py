"""A match as it is stored, and the commands that come from other services, never from a page."""

from msgspec import Struct

from peleja.engine.match import Phase
from peleja.engine.move import Move
from peleja.table.state import BaseState, Settled
from peleja.wire.bus import MatchOrder
from peleja.wire.ids import device_of
from peleja.wire.message import Level
from peleja.wire.options import PaceChoice, Pacing
from peleja.wire.setup import Setup
from peleja.wire.views import EMBLEMS, Countdown, Occupant, Presence, portrait_number

STAND_IN_LEVEL = Level.MEDIO


class Entrant(Struct, frozen=True):
    name: str
    portrait: int
    player: str = ""
    """Empty for a bot."""
    bot: Level | None = None
    member: int | None = None
    """A person's id in the room."""


class MatchSeat(Struct, frozen=True, gc=False):
    who: Entrant
    presence: Presence
    away_since: int = 0
    timeouts: int = 0
    """Turns lost to the clock in a row."""
    proceeded: bool = False
    seed: int = 0
    """For whichever bot plays the seat this round. It is drawn apart from the deal."""
    next_occupant: Entrant | None = None
    """The latecomer who takes this seat at the next round."""

    @property
    def is_persons(self) -> bool:
        return self.who.bot is None and self.presence is not Presence.LEFT

    @property
    def bot_plays(self) -> bool:
        return self.who.bot is not None or self.presence not in (Presence.HERE, Presence.AWAY)

    @property
    def occupant(self) -> Occupant:
        who = self.who
        portrait, emblem = portrait_number(who.portrait), who.portrait in EMBLEMS
        return Occupant(who.name, portrait, who.bot, self.presence, who.member, emblem)


class Clock(Struct, frozen=True):
    """The time for the current turn, mote choice or summary."""

    opens_at: int
    closes_at: int
    bot_at: int
    """A bot acts no sooner, so that people can follow it."""
    topped_up: bool = False
    """A returning player gets time back once a turn."""
    taken_back: bool = False
    """They get it once more if they take the turn back from a stand-in."""
    came_back_late: bool = False
    """They came back to too little time. If it runs out, a stand-in plays, as if they had stayed away."""
    released: bool = False
    """Step by step: a person has let this bot's turn go ahead."""


class MatchState(BaseState, frozen=True):
    room: str
    setup: Setup
    seats: tuple[MatchSeat, ...]
    clock: Clock
    asleep_since: int | None = None
    recheck_at: int = 0
    """A deadline has passed, but it isn't yet known whether the player could reach us."""
    bot_moves: tuple[int, ...] = ()
    """The positions at which a person's seat moved without them: by a bot, or before it was theirs."""
    turns: int = 0
    """How many have ended in this round."""
    yet_to_tap: tuple[str, ...] = ()
    """Among strangers: the players who have done nothing since the deal."""
    pausing: tuple[str, ...] = ()
    """The devices that ask for a pause."""

    @property
    def has_one_device(self) -> bool:
        """A seat that is promised to someone counts, and one that was given up doesn't."""
        people = [seat.who for seat in self.seats if seat.is_persons]
        people += [seat.next_occupant for seat in self.seats if seat.next_occupant is not None]
        return len({device_of(who.player) for who in people}) == 1

    @property
    def nobody_else_waits(self) -> bool:
        """Whether its people may pause it, and choose its pace."""
        return self.has_one_device and not self.setup.in_festival

    @property
    def is_paused(self) -> bool:
        if not self.pausing or self.ending is not None:
            return False
        return all(device_of(player) in self.pausing for player in self.people())

    @property
    def awaits_step(self) -> bool:
        """Step by step, time runs only while a bot acts."""
        if self.pace_choice is not PaceChoice.STEP:
            return False
        if self.phase is Phase.SUMMARY:
            return not self.summary_is_read and not all(seat.bot_plays for seat in self.seats)
        may_act = self.clock.released or self.phase is Phase.CHOOSING
        return not (may_act and any(self.seats[seat].bot_plays for seat in self.awaited()))

    @property
    def summary_is_read(self) -> bool:
        readers = [seat for seat in self.seats if not seat.bot_plays]
        return bool(readers) and all(seat.proceeded for seat in readers)

    @property
    def pacing(self) -> Pacing:
        free = self.nobody_else_waits
        return Pacing(self.pace_choice, may_choose=free, may_pause=free, paused=self.is_paused)

    @property
    def pause_factor(self) -> float:
        return self.setup.clocks.pause_factor

    def people(self) -> dict[str, int]:
        return {seat.who.player: number for number, seat in enumerate(self.seats) if seat.is_persons}

    def seat_to_move(self) -> int | None:
        if self.phase is not Phase.PLAYING or self.is_paused:
            return None
        turn = self.game.rounds[-1].turn
        return None if self.seats[turn].bot_plays else turn

    def countdown(self, now: int) -> Countdown:
        clock, now = self.clock, self.asleep_since or now
        return Countdown(max(0, clock.opens_at - now), max(0, clock.closes_at - max(now, clock.opens_at)))

    def awaited(self) -> tuple[int, ...]:
        """The seats that must choose a mote or reveal a card."""
        if self.ending is not None:
            return ()
        if self.game.choosing is not None:
            return tuple(seat for seat, mote in enumerate(self.game.choosing.kept) if mote is None)
        round = self.game.rounds[-1]
        return () if round.over else (round.turn,)


class Open(Struct, frozen=True):
    id: str
    room: str
    setup: Setup
    entrants: tuple[Entrant, ...]
    absent: tuple[int, ...] = ()
    among_strangers: bool = False


class Reseat(Struct, frozen=True):
    seat: int
    who: Entrant


class Rename(Struct, frozen=True):
    name: str
    member: int
    players: tuple[str, ...]
    seats: tuple[int, ...]


class BotKeeps(Struct, frozen=True):
    seat: int
    round: int
    mote: int


class BotPlays(Struct, frozen=True):
    position: int
    move: Move


class AskBot(Struct, frozen=True, gc=False):
    """An errand, answered by `BotKeeps` or `BotPlays`."""

    state: MatchState
    seat: int


MatchInput = MatchOrder | Reseat | Rename | BotKeeps | BotPlays | Settled
