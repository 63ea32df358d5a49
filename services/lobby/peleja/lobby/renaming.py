"""A changed name reaches every match that the person sat in here: its table, and then its record."""

from typing import TypeVar

from msgspec.structs import replace

from peleja.lobby.people import membership
from peleja.lobby.people.offensive import is_offensive
from peleja.lobby.people.roster import Member
from peleja.lobby.venue import Renaming, Venue
from peleja.wire.ids import match_of_replay
from peleja.wire.message import HIDDEN_NAME, Code, Refusal

V = TypeVar("V", bound=Venue)

_RENAMINGS_AT_ONCE = 10


def admit(venue: V, player: str, nickname: str | None) -> tuple[V, Member]:
    """Someone whose removal was undone gives their name again, and it is shown wherever it was hidden."""
    roster, member = membership.admit(venue.roster, player, nickname, venue.names_in_play(but=player))
    venue = venue.changed(roster=roster)
    if member.name != HIDDEN_NAME:
        return venue, member
    if nickname is None:
        raise Refusal(Code.NICKNAME_NEEDED)
    return rename(venue, member, nickname, filtered=roster.filters_names), member


def rename(venue: V, person: Member, nickname: str, *, filtered: bool) -> V:
    taken = venue.names_in_play(but=person.player)
    after = venue.changed(roster=membership.name(venue.roster, person, nickname, taken, filtered=filtered))
    renamed = after.roster.person(person.id)
    return after if renamed is None or renamed.name == person.name else spread(after, renamed)


def hide(venue: V, person: Member) -> V:
    venue = venue.with_member(person, name=HIDDEN_NAME, removed=True)
    return spread(venue, replace(person, name=HIDDEN_NAME))


def filter_names(venue: V, on: bool) -> V:
    """Turning it on also replaces the names that are already there."""
    if on and not venue.roster.filters_names:
        for person in venue.roster.everyone():
            if is_offensive(person.name):
                venue = rename(venue, person, person.name, filtered=True)
    return venue.changed(roster=replace(venue.roster, filters_names=on))


def spread(venue: V, person: Member) -> V:
    """Queues a renaming for each of the person's matches, in place of any that is still queued."""
    owed: dict[str, Renaming] = {}
    for match in venue.matches:
        players = {person.player, *(e.player for e in match.entrants if e.member == person.id)}
        entrants = (replace(e, name=person.name) if e.member == person.id else e for e in match.entrants)
        venue = venue.with_match(match, entrants=tuple(entrants))
        if venue.may_seat(match, person):
            owed[match.id] = Renaming(match.id, person.id, person.name, players=tuple(sorted(players)))
    for past in venue.played:
        if seats := tuple(seat for seat, id in enumerate(past.members) if id == person.id):
            id = match_of_replay(past.replay)
            owed[id] = Renaming(id, person.id, person.name, seats=seats, replay=past.replay)
    others = (each for each in venue.renamings if each.member != person.id or each.match not in owed)
    return venue.changed(renamings=(*owed.values(), *others))


def due(venue: Venue) -> tuple[Renaming, ...]:
    unopened = {match.id for match in venue.running_matches() if not match.opened}
    return tuple(each for each in venue.renamings if each.match not in unopened)[:_RENAMINGS_AT_ONCE]


def confirm(venue: V, done: tuple[Renaming, ...]) -> V:
    return venue.changed(renamings=tuple(each for each in venue.renamings if each not in done))
