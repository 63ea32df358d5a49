"""The people at a code. A room and a festival each hold one roster.

A change that changes nothing gives back the very same roster, so that nothing is written.
"""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from peleja.runtime.machines.machine import are_times
from peleja.runtime.presence.connections import Connections
from peleja.wire.festival import OwnMatch
from peleja.wire.ids import device_of


class Member(Struct, frozen=True):
    id: int
    player: str
    name: str
    """Empty for a spectator who has given none."""
    portrait: int
    renamed: bool = False
    """The name that they typed was replaced, as offensive."""
    name_is_fixed: bool = False
    """An organiser gave it, or stored results have it, so leaving and typing another doesn't change it."""
    awaits_result: bool = False
    """They left a match that is still running."""
    removed: bool = False
    """They are kept only for their results, under a hidden name."""
    match: str | None = None
    """The match on their screen, running or finished."""
    done_with: str | None = None
    """They asked to leave this match's score, perhaps before the lobby had heard of its end."""
    reacted_at: int = 0
    claims: int | None = None
    """The earlier member whom they say they are, until that is answered."""

    away_since: int = 0
    """When their last socket closed."""
    dropped_by_us: bool = False
    """We lost their last socket, so a match that starts without them gives them the grace."""
    leaves_at: int | None = None
    """When an absent member loses their place. None where the place is kept for them."""
    inattentive: bool = False
    """They have been away or out of sight for so long that others no longer wait for them."""
    inattentive_at: int | None = None
    """When they become `inattentive`, unless they are back by then."""

    # In a room.
    wins: int = 0
    long_gone: bool = False
    """They have been away for `score_ms`, the time for which a final score is kept."""
    wins_elsewhere: int = 0
    """Their cordel's other wins. Only a room begun by Jogar agora has them, to choose its bots' level."""
    asked_to_start: bool = False
    deal_after: str | None = None
    """As `done_with`, where they also asked for the next match to start at once."""
    wants_seat: int | None = None
    seat_granted: bool = False

    # In a festival.
    plays: bool = True
    results: tuple[OwnMatch, ...] = ()

    def lasting_part(self) -> "Member":
        """Who they are and what they have earned."""
        who = (self.id, self.player, self.name, self.portrait, self.renamed, self.name_is_fixed)
        return Member(*who, removed=self.removed, wins=self.wins, results=self.results)

    @property
    def has_earned(self) -> bool:
        return bool(self.wins or self.results)


class EarlierOwner(Struct, frozen=True):
    """A browser that was the owner until a claim was granted. On returning it is the owner again."""

    player: str
    member: int
    removed: tuple[str, ...]
    """The players who were kept out until then."""


class Roster(Struct, frozen=True):
    members: tuple[Member, ...] = ()
    """In order of arrival, which is the order of their ids."""
    former: tuple[Member, ...] = ()
    """Those who left after playing, and the owner. On returning they are the same member."""
    next_id: int = 0
    owner: int = 0
    """They can't be removed, and have the role again whenever they return."""
    second: int | None = None
    heir: int | None = None
    """The organiser while the owner has left, and there is no second."""
    earlier_owners: tuple[EarlierOwner, ...] = ()
    """Oldest first. Each is believed over all that came after it."""
    owners_old_id: int | None = None
    """The member that the owner was before a claim, while the claimant still has its name and results."""
    removed: tuple[str, ...] = ()
    """The players who are kept out."""
    links: Connections = Connections()
    filters_names: bool = False
    among_strangers: bool = False
    """It began in Jogar agora."""
    door_closed: bool = False

    def everyone(self) -> list[Member]:
        """Members and former ones, in order of arrival."""
        return sorted((*self.members, *self.former), key=lambda person: person.id)

    def member(self, id: int | None) -> Member | None:
        return next((member for member in self.members if member.id == id), None)

    def member_of(self, player: str) -> Member | None:
        return next((member for member in self.members if member.player == player), None)

    def person(self, id: int | None) -> Member | None:
        """A member, or a former one."""
        return next((person for person in (*self.members, *self.former) if person.id == id), None)

    def former_of(self, player: str) -> Member | None:
        return next((person for person in self.former if person.player == player), None)

    def at_device_of(self, member: Member) -> list[Member]:
        """The member, and those who share their device."""
        device = device_of(member.player)
        return [other for other in self.members if device_of(other.player) == device]

    def keeps_place_for(self, player: str) -> bool:
        return self.member_of(player) is not None or self.belongs_to(player)

    def belongs_to(self, player: str) -> bool:
        """Whether this player is the owner, or would be the owner again on arriving."""
        owner = self.person(self.owner)
        is_owner = owner is not None and owner.player == player
        return is_owner or any(earlier.player == player for earlier in self.earlier_owners)

    def was_once(self, member: Member, other: Member) -> bool:
        """Whether `member` is the owner, and `other` has the name and results that a claim took from them."""
        return (member.id, other.id) == (self.owner, self.owners_old_id)

    def organisers(self) -> list[Member]:
        ids = dict.fromkeys((self.owner, self.second, self.heir))
        return [member for id in ids if id is not None and (member := self.member(id))]

    def is_organiser(self, member: Member) -> bool:
        return member.id in (self.owner, self.second, self.heir)

    def is_present(self, person: Member) -> bool:
        return self.links.has(person.player)

    def present(self) -> list[Member]:
        here = {link.player for link in self.links.open}
        return [member for member in self.members if member.player in here]

    def matches_shown(self) -> dict[str, str]:
        return {member.player: member.match or "" for member in self.members}

    def with_member(self, person: Member, **changes: Any) -> "Roster":
        members, former = (
            tuple(replace(p, **changes) if p.id == person.id else p for p in people)
            for people in (self.members, self.former)
        )
        same = (members, former) == (self.members, self.former)
        return self if same else replace(self, members=members, former=former)

    def with_new_member(self, member: Member) -> "Roster":
        members = tuple(sorted((*self.members, member), key=lambda m: m.id))
        return replace(self, members=members, next_id=max(self.next_id, member.id + 1))

    def without(self, person: Member) -> "Roster":
        members, former = (
            tuple(p for p in people if p.id != person.id) for people in (self.members, self.former)
        )
        return replace(self, members=members, former=former)

    def with_links(self, links: Connections) -> "Roster":
        return self if links is self.links else replace(self, links=links)

    def unlinked(self, person: Member) -> "Roster":
        links = self.links
        for link in links.of(person.player):
            links = links.without(link)
        return self.with_links(links)

    def is_valid(self) -> bool:
        ids = {member.id for member in self.members}
        return (
            len(ids) == len({member.player for member in self.members}) == len(self.members)
            and all(0 <= id < self.next_id for id in ids)
            and all(are_times(member.leaves_at, member.inattentive_at) for member in self.members)
        )
