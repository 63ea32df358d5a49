"""What a room and a festival each decide for themselves. `machine.py` does all that they share."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from peleja.lobby import renaming
from peleja.lobby.messages import CloseMatch, Errand, GiveUpSeat, MatchNews, OpenMatch, RenameSeats
from peleja.lobby.people.roster import Member
from peleja.lobby.venue import StartedMatch, Venue
from peleja.runtime.machines.machine import Moment, Note
from peleja.runtime.process.settings import Limits, Timings
from peleja.wire import commands
from peleja.wire.bus import Detach, Frames
from peleja.wire.message import Power
from peleja.wire.views import RoomStatus

V = TypeVar("V", bound=Venue)

SharedCommand = (
    commands.Leave
    | commands.Wear
    | commands.React
    | commands.RosterCommand
    | commands.Claim
    | commands.AnswerClaim
    | commands.MakeFestival
    | commands.MakeRoom
)
"""The commands that `asking.py` carries out, alike for a room and a festival."""
Owed = dict[tuple[str, str], Errand]
"""Each errand under a name that stays the same until it is answered."""


class Rules(ABC, Generic[V]):
    def __init__(self, timings: Timings, limits: Limits) -> None:
        self.timings = timings
        self.limits = limits

    @abstractmethod
    def admit(self, venue: V, player: str, nickname: str | None, moment: Moment, /) -> V:
        """Finds a place for someone who isn't a member, or refuses them."""

    def went_away(self, venue: V, member: Member, goodbye: Detach, now: int, /) -> V:
        """A member's last socket has closed."""
        return venue

    @abstractmethod
    def leave(self, venue: V, member: Member, /) -> V:
        """Every way out comes through here, so that their match always hears of it."""

    @abstractmethod
    def powers(self, venue: V, member: Member, /) -> set[Power]:
        """The powers that the member holds, whether or not this is a time to use them."""

    @abstractmethod
    def may(self, venue: V, member: Member, /) -> set[Power]:
        """The powers that the member can use now. Their view lists the same ones."""

    @abstractmethod
    def already_done(self, venue: V, /) -> set[Power]:
        """The powers whose effect already holds, so that a second tap is no error."""

    @abstractmethod
    def claim(self, venue: V, member: Member, id: int | None, /) -> V:
        """Stores which earlier member they claim to be, or refuses the claim."""

    @abstractmethod
    def approvers(self, venue: V, asker: Member, /) -> list[Member]: ...

    @abstractmethod
    def recognise(self, venue: V, member: Member, earlier: Member, /) -> V:
        """Grants a claim: `member` becomes `earlier`."""

    @abstractmethod
    def ask(self, venue: V, member: Member, command: commands.RoomCommand, moment: Moment, /) -> V:
        """Any command but a `SharedCommand`, once it is known that they have the power that it needs."""

    @abstractmethod
    def hear(self, venue: V, news: MatchNews, now: int, /) -> V: ...

    @abstractmethod
    def let_time_pass(self, venue: V, moment: Moment, notes: list[Note], /) -> V:
        """Does whatever has come due. It runs after every command."""

    @abstractmethod
    def deadlines(self, venue: V, /) -> list[int | None]: ...

    def expires_at(self, venue: V, /) -> int:
        if venue.roster.members or venue.roster.earlier_owners:
            return venue.visited_at + self.timings.room_ms
        return venue.visited_at + self.timings.empty_room_ms if venue.outlasts_members else 0

    @abstractmethod
    def opening(self, venue: V, match: StartedMatch, /) -> OpenMatch: ...

    def owed(self, venue: V, /) -> Owed:
        owed: Owed = {}
        for match in venue.running_matches():
            if not match.opened:
                owed["open", match.id] = self.opening(venue, match)
            elif match.closing:
                owed["close", match.id] = CloseMatch(match.id)
            else:
                owed |= {("give up", p): GiveUpSeat(match.id, p) for p in match.unconfirmed_leavers}
        if renamings := renaming.due(venue):
            owed["rename", "seats"] = RenameSeats(renamings)
        return owed

    def last_errands(self, venue: V, /) -> tuple[Errand, ...]:
        """The errands to run as the venue is deleted. None is retried: a deserted match closes by itself."""
        return (RenameSeats(venue.renamings),) if venue.renamings else ()

    def notes(self, before: Venue | None, after: V, /) -> list[Note]:
        return [Note("started", m.id) for m in after.matches if before is None or not before.match(m.id)]

    @abstractmethod
    def frames(self, venue: V, viewers: list[Member], now: int, dismissal: str | None = None, /) -> Frames:
        """For those members, and for the screens."""

    @abstractmethod
    def reaction_frames(self, venue: V, speaker: Member, reacted: str, /) -> Frames:
        """Who hears a reaction. Refuses one that can't be made now."""

    @abstractmethod
    def status(self, venue: V, moment: Moment, /) -> RoomStatus: ...
