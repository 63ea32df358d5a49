"""A venue is what a code holds: a room or a festival. Each has people, options and the matches it started."""

from collections.abc import Iterable
from random import Random
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from peleja.engine.deck import HAND_SIZE
from peleja.lobby.people import claims, membership
from peleja.lobby.people.roster import Member, Roster
from peleja.runtime.machines.machine import are_times
from peleja.wire.bus import MatchReport, SeatReport
from peleja.wire.ids import MATCH_ID, new_match_id
from peleja.wire.message import Level
from peleja.wire.options import Options
from peleja.wire.presets.road import Cantador

REMEMBERED_MATCHES = 100


class Entrant(Struct, frozen=True):
    name: str
    portrait: int
    player: str = ""
    member: int | None = None
    bot: Level | None = None
    absent: bool = False

    @classmethod
    def of(cls, member: Member, absent: bool) -> "Entrant":
        return cls(member.name, member.portrait, member.player, member.id, absent=absent)

    @classmethod
    def of_bot(cls, bot: Cantador) -> "Entrant":
        return cls(bot.name, bot.portrait, bot=bot.level)


class StartedMatch(Struct, frozen=True):
    """What the lobby keeps of a match. The table service has the match itself."""

    id: str
    entrants: tuple[Entrant, ...]
    report: MatchReport
    """The table's latest report. Once the match is over, it is the report that was counted."""
    opened: bool = False
    """The table service has confirmed it."""
    leavers: tuple[str, ...] = ()
    """The players who gave this match up, and can't sit in it again."""
    unconfirmed_leavers: tuple[str, ...] = ()
    """Those of them whose leaving the table service has yet to confirm."""
    closing: bool = False
    ended_at: int | None = None

    @classmethod
    def new(cls, entrants: list[Entrant], rng: Random) -> "StartedMatch":
        id = new_match_id(rng)
        return cls(id, tuple(entrants), MatchReport(id, (SeatReport(),) * len(entrants)))

    @property
    def is_running(self) -> bool:
        return self.ended_at is None

    @property
    def is_finished(self) -> bool:
        """It was played to its end, and not closed."""
        return self.report.replay is not None

    def lists(self, person: Member) -> bool:
        """Whether one of the seats' results counts for this person."""
        return any(entrant.member == person.id for entrant in self.entrants)

    def seats(self, member: Member) -> bool:
        """Whether the member began this match on their present browser, and hasn't given it up."""
        began = any((e.member, e.player) == (member.id, member.player) for e in self.entrants)
        return began and member.player not in self.leavers

    def is_valid(self) -> bool:
        return (
            MATCH_ID.fullmatch(self.id) is not None
            and self.report.match == self.id
            and len(self.entrants) == len(self.report.seats)
            and len(self.entrants) in HAND_SIZE
            and are_times(self.ended_at)
        )


class PastMatch(Struct, frozen=True, array_like=True):
    """A finished match, whose record has these people's names."""

    replay: str
    members: tuple[int | None, ...]
    """By seat."""


class Renaming(Struct, frozen=True):
    """A name that a match has yet to take: for these players while it runs, and then for these seats."""

    match: str
    member: int
    name: str
    players: tuple[str, ...] = ()
    seats: tuple[int, ...] = ()
    replay: str = ""


class Venue(Struct, frozen=True):
    code: str
    visited_at: int
    roster: Roster = Roster()
    options: Options = Options()
    matches: tuple[StartedMatch, ...] = ()
    """A room's running match, or the tables of a festival's etapa."""
    retry_at: int | None = None
    played: tuple[PastMatch, ...] = ()
    renamings: tuple[Renaming, ...] = ()

    @property
    def outlasts_members(self) -> bool:
        raise NotImplementedError

    def may_seat(self, match: StartedMatch, person: Member) -> bool:
        """Whether the match may show this person's name."""
        return match.lists(person) or person.player in match.leavers

    def has_played(self, person: Member) -> bool:
        in_a_record = any(person.id in past.members for past in self.played)
        return person.has_earned or in_a_record or any(self.may_seat(m, person) for m in self.matches)

    def ends_without(self, member: Member) -> bool:
        return self.roster.members == (member,) and not (self.outlasts_members or self.roster.earlier_owners)

    def match(self, id: str | None) -> StartedMatch | None:
        return next((match for match in self.matches if match.id == id), None)

    def running_matches(self) -> list[StartedMatch]:
        return [match for match in self.matches if match.is_running]

    def names_in_play(self, but: str) -> list[str]:
        """Someone who has left may still have their name on a table."""
        return [e.name for match in self.running_matches() for e in match.entrants if e.player != but]

    def changed(self, **fields: Any) -> Self:
        """The very same venue where it has those values already, so that nothing is written."""
        same = all(getattr(self, name) == value for name, value in fields.items())
        return self if same else replace(self, **fields)

    def with_member(self, person: Member, **changes: Any) -> Self:
        return self.changed(roster=self.roster.with_member(person, **changes))

    def with_match(self, match: StartedMatch, **changes: Any) -> Self:
        matches = tuple(replace(m, **changes) if m.id == match.id else m for m in self.matches)
        return self.changed(matches=matches)

    def with_played(self, replay: str | None, members: Iterable[int | None]) -> Self:
        if replay is None:
            return self
        return self.changed(played=(*self.played, PastMatch(replay, tuple(members)))[-REMEMBERED_MATCHES:])

    def without_member(self, member: Member, *, keeps_owner: bool = True) -> Self:
        is_owners = member.id in (self.roster.owner, self.roster.owners_old_id)
        remembered = self.has_played(member) or (keeps_owner and is_owners)
        awaits_result = any(self.may_seat(match, member) for match in self.running_matches())
        return self.changed(
            roster=membership.leave(self.roster, member, remembered, awaits_result=awaits_result)
        )

    def with_merged(self, member: Member, earlier: Member) -> Self:
        played = (
            replace(past, members=tuple(earlier.id if id == member.id else id for id in past.members))
            for past in self.played
        )
        return self.changed(roster=claims.merge(self.roster, member, earlier), played=tuple(played))

    def with_leaver(self, match: StartedMatch, player: str) -> Self:
        leavers, unconfirmed = (
            tuple(dict.fromkeys((*players, player))) for players in (match.leavers, match.unconfirmed_leavers)
        )
        return self.with_match(match, leavers=leavers, unconfirmed_leavers=unconfirmed)

    def with_leaver_confirmed(self, id: str, player: str) -> Self:
        if (match := self.match(id)) is None:
            return self
        others = tuple(leaver for leaver in match.unconfirmed_leavers if leaver != player)
        return self.with_match(match, unconfirmed_leavers=others)

    def is_valid(self) -> bool:
        """An invalid venue is deleted, so this checks only what holds of every release's data."""
        return (
            self.roster.is_valid()
            and len({match.id for match in self.matches}) == len(self.matches)
            and all(match.is_valid() for match in self.matches)
            and are_times(self.visited_at, self.retry_at)
        )
