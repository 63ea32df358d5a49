"""A festival as it is stored."""

from peleja.engine.deck import HAND_SIZE
from peleja.engine.match import Mode
from peleja.lobby.people.roster import Member
from peleja.lobby.results.state import Keeping
from peleja.lobby.room.state import Room
from peleja.lobby.venue import StartedMatch, Venue
from peleja.runtime.machines.machine import are_times
from peleja.wire.festival import FestivalPhase
from peleja.wire.options import Options

USUAL_ETAPAS = 3
USUAL_MODE = Mode.RAPIDO


class Festival(Venue, frozen=True):
    options: Options = Options(mode=USUAL_MODE)
    etapas: int = USUAL_ETAPAS
    etapa: int = 0
    began_at: int = 0
    """When this etapa began."""
    closes_at: int | None = None
    """When the tables that are still running are closed."""
    closes_in_ms: int | None = None
    """In place of `closes_at` while nobody waits for them."""
    waited_since: int | None = None
    """Since when someone has been waiting for the running tables, without a break."""
    deserted_since: int | None = None
    """Since when too few players have been here for the pause to run."""
    ended_early: bool = False
    room: Room | None = None
    """Until the start: the room that this was, less what the two share."""
    held: bool = False
    next_at: int | None = None
    """When the next etapa begins. It is set only while a pause runs."""
    delayed: bool = False
    keeping: Keeping = Keeping()

    @property
    def label(self) -> str:
        return "festival"

    @property
    def phase(self) -> FestivalPhase:
        if self.running_matches():
            return FestivalPhase.PLAYING
        if not self.has_etapas_left:
            return FestivalPhase.OVER
        return FestivalPhase.PAUSE if self.etapa else FestivalPhase.GATHERING

    @property
    def has_etapas_left(self) -> bool:
        return self.etapa < self.etapas and not self.ended_early

    @property
    def outlasts_members(self) -> bool:
        return self.etapa > 0 or any(person.wins for person in self.roster.everyone())

    def match_of(self, member: Member) -> StartedMatch | None:
        return next((match for match in self.matches if match.seats(member)), None)

    def is_at_table(self, member: Member) -> bool:
        return any(match.seats(member) for match in self.running_matches())

    def players(self) -> list[Member]:
        return [member for member in self.roster.members if member.plays]

    def expects(self, member: Member) -> bool:
        """Whether an etapa would seat them now. Whoever claims to be such a player waits for that seat."""
        claimed = None if member.claims is None else self.roster.member(member.claims)
        return member.plays and not member.inattentive and not (claimed and self.expects(claimed))

    def next_players(self) -> list[Member]:
        return list(filter(self.expects, self.roster.members))

    def host(self) -> Member | None:
        """The organiser who is waited for."""
        organisers = self.roster.organisers()
        return min(organisers, key=lambda member: not self.roster.is_present(member), default=None)

    def is_valid(self) -> bool:
        people = self.roster.everyone()
        seated = [e.member for match in self.matches for e in match.entrants if e.member is not None]
        return (
            super().is_valid()
            and len({p.id for p in people}) == len({p.player for p in people}) == len(people)
            and all(0 <= person.id < self.roster.next_id for person in people)
            and self.roster.person(self.roster.owner) is not None
            and (self.room is None or len(self.room.seats) in HAND_SIZE)
            and 0 <= self.etapa <= self.etapas
            and bool(self.matches) == (self.etapa > 0)
            and len(seated) == len(set(seated))
            and all(person.match is None or self.match(person.match) for person in people)
            and are_times(self.began_at, self.closes_at, self.next_at, self.waited_since, self.deserted_since)
        )
