"""A room as it is stored."""

from msgspec import Struct
from msgspec.structs import replace

from peleja.engine.deck import HAND_SIZE
from peleja.lobby.people.roster import Member
from peleja.lobby.venue import StartedMatch, Venue
from peleja.runtime.machines.machine import are_times
from peleja.wire.ids import MATCH_ID
from peleja.wire.message import Level

USUAL_SEATS = 4


class Private(Struct, frozen=True, tag="private"):
    """For friends, or for practice against bots."""


class QuickPlay(Struct, frozen=True, tag="quick"):
    """Jogar agora. It has no host until its first match has ended."""


class Guided(Struct, frozen=True, tag="guided"):
    """Its first match is the guided round."""


class OnScreen(Struct, frozen=True, tag="screen"):
    """Jogar na TV."""


class Road(Struct, frozen=True, tag="road"):
    """A stop of the road. It becomes `Private` if a match starts at a table that has been changed."""

    stop: int


RoomKind = Private | QuickPlay | Guided | OnScreen | Road
"""What the room is for, chosen as it is made."""


class RoomSeat(Struct, frozen=True):
    """A member's or a bot's; with neither it is open, and gets a bot when a match starts."""

    member: int | None = None
    bot: Level | None = None
    displaced: Level | None = None
    """The bot that gave this seat up to its member, and has it back when they go."""

    def given_to(self, member: int) -> "RoomSeat":
        return RoomSeat(member, displaced=self.bot or self.displaced)

    def vacated(self) -> "RoomSeat":
        return RoomSeat(bot=self.bot or self.displaced)

    @property
    def is_open(self) -> bool:
        return self.member is None and self.bot is None


class Room(Venue, frozen=True):
    kind: RoomKind = Private()
    seats: tuple[RoomSeat, ...] = (RoomSeat(),) * USUAL_SEATS
    fixed_size: bool = False
    """Until the host sets its size, a room grows as people arrive."""
    starts_at: int | None = None
    """When Jogar agora stops waiting."""
    handover: int | None = None
    """The member whose granted seat the table service has yet to confirm."""
    matches_played: int = 0
    last_match: str | None = None
    """The latest match to end, finished or not."""
    last_replay: str | None = None
    first_newcomer: int | None = None
    """The lowest id that was given out after the last match."""

    @property
    def outlasts_members(self) -> bool:
        """A TV's room stays when its last member leaves, and so does one where friends have a tally."""
        people = self.roster.everyone()
        has_tally = any(person.wins for person in people) and sum(map(self.has_played, people)) > 1
        return isinstance(self.kind, OnScreen) or (has_tally and not self.roster.among_strangers)

    def may_seat(self, match: StartedMatch, person: Member) -> bool:
        was_given_a_seat = self.seat_of(person) is not None or self.handover == person.id
        return was_given_a_seat or super().may_seat(match, person)

    @property
    def label(self) -> str:
        """The `kind` under which the metrics count a new room."""
        return "practice" if self.running else str(self.kind.__struct_config__.tag)

    @property
    def quick(self) -> bool:
        return isinstance(self.kind, QuickPlay) and self.last_match is None

    @property
    def running(self) -> StartedMatch | None:
        return self.matches[0] if self.matches else None

    @property
    def open_match(self) -> str | None:
        match = self.running
        return match.id if match and match.opened else None

    def has_left(self, player: str) -> bool:
        return self.running is not None and player in self.running.leavers

    def seat_of(self, member: Member) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.member == member.id), None)

    def is_ready(self, member: Member) -> bool:
        return member.match in (None, self.open_match)

    def seated(self) -> list[Member]:
        ids = {seat.member for seat in self.seats}
        return [member for member in self.roster.members if member.id in ids]

    def is_alone(self, member: Member) -> bool:
        """Nobody at another device wants a seat. A spectator who has given no name wants none."""
        own = {other.id for other in self.roster.at_device_of(member)}
        others = any(other.name for other in self.roster.members if other.id not in own)
        return not others and self.seat_of(member) is not None

    def may_give_way(self, member: Member) -> bool:
        """Whether their seat would go to someone who waits for one."""
        is_away = not (self.roster.is_present(member) or member.dropped_by_us)
        return is_away and (self.quick or member.long_gone or not self.is_ready(member))

    def host(self) -> Member | None:
        """An organiser; while they are away, long hidden or on the last score, the next person who isn't.

        A newcomer isn't the host while someone who was here before is still looking at the score.
        """
        if self.quick:
            return None
        seated = self.seated()
        in_line = [*self.roster.organisers(), *seated]
        if self.running is None and any(map(self.may_give_way, seated)):
            waiting = [member for member in self.roster.present() if member.name and member not in seated]
            in_line += waiting[:1]

        def rank(member: Member) -> tuple[bool, ...]:
            is_new = self.first_newcomer is not None and member.id >= self.first_newcomer
            is_guest = (is_new or member not in seated) and not self.roster.is_organiser(member)
            return not self.roster.is_present(member), member.inattentive, is_guest, not self.is_ready(member)

        return min(in_line, key=rank, default=None)

    def with_seat(self, number: int, seat: RoomSeat) -> "Room":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_seat_given(self, number: int, member: int) -> "Room":
        """The seat may be one past the last."""
        seat = self.seats[number] if number < len(self.seats) else RoomSeat()
        return self.with_seat(number, seat.given_to(member))

    def with_seat_vacated(self, number: int) -> "Room":
        return self.with_seat(number, self.seats[number].vacated())

    def giving_up_match(self, player: str) -> "Room":
        return self if self.running is None else self.with_leaver(self.running, player)

    def is_valid(self) -> bool:
        members = self.roster.members
        return (
            super().is_valid()
            and len(self.seats) in HAND_SIZE
            and len(self.seated()) == sum(seat.member is not None for seat in self.seats)
            and len(self.matches) == len(self.running_matches()) <= 1
            and all(member.match is None or MATCH_ID.fullmatch(member.match) for member in members)
            and (not self.matches or all((m.wants_seat or 0) in range(len(self.seats)) for m in members))
            and are_times(self.starts_at)
        )
