"""Carries out a member's command, after checking it against the powers that their view shows."""

from contextlib import suppress

from msgspec.structs import replace

from peleja.lobby import renaming
from peleja.lobby.festival import conversion
from peleja.lobby.festival.state import Festival
from peleja.lobby.people import claims, membership, roles
from peleja.lobby.people.nicknames import is_numbered_from
from peleja.lobby.people.roster import Member
from peleja.lobby.room.state import Room
from peleja.lobby.rules import Rules
from peleja.runtime.machines.machine import Moment
from peleja.wire import commands
from peleja.wire.message import Code, Refusal

LobbyState = Room | Festival


def ask(
    rules: Rules[LobbyState], venue: LobbyState, member: Member, command: commands.RoomCommand, moment: Moment
) -> LobbyState:
    if isinstance(command, commands.Rename) and command.member == member.id and member.renamed:
        return renaming.rename(venue, member, command.nickname, filtered=venue.roster.filters_names)
    if (power := roles.NEEDED.get(type(command))) is None or power in rules.may(venue, member):
        return _carry_out(rules, venue, member, command, moment)
    if power not in rules.powers(venue, member):
        raise Refusal(Code.NOT_HOST)
    if power not in rules.already_done(venue):
        raise Refusal(Code.NOT_NOW)
    return venue


def _carry_out(
    rules: Rules[LobbyState], venue: LobbyState, member: Member, command: commands.RoomCommand, moment: Moment
) -> LobbyState:
    roster, timings = venue.roster, rules.timings
    match command:
        case commands.Leave():
            return rules.leave(venue, member)
        case commands.Wear():
            return venue.changed(roster=membership.wear(roster, member, command))
        case commands.React():
            return venue.changed(roster=membership.react(roster, member, moment.now, timings.reaction_gap_ms))
        case commands.Remove(id):
            return _remove(rules, venue, member, _one_of(roles.subject_to(roster, member), id))
        case commands.Rename(id, nickname):
            # Unfiltered, so that a real name which the filter took for an offence can be put back.
            person = _one_of([member, *roles.subject_to(roster, member)], id)
            return renaming.rename(venue, person, nickname, filtered=False).with_member(
                person, name_is_fixed=True
            )
        case commands.SetDoor(closed):
            return venue.changed(roster=replace(roster, door_closed=closed))
        case commands.Appoint(id):
            return venue.changed(roster=roles.appoint(roster, id))
        case commands.MakeOwner(id):
            return venue.changed(roster=roles.make_owner(roster, id))
        case commands.Claim(id):
            return _claim(rules, venue, member, id)
        case commands.AnswerClaim():
            return _answer_claim(rules, venue, member, command)
        case commands.MakeFestival() if isinstance(venue, Room):
            return conversion.to_festival(venue, moment.now)
        case commands.MakeRoom() if isinstance(venue, Festival):
            return conversion.to_room(venue, moment.now + timings.grace_ms)
        case _:
            return rules.ask(venue, member, command, moment)


def _one_of(people: list[Member], id: int) -> Member:
    if (person := next((person for person in people if person.id == id), None)) is None:
        raise Refusal(Code.NO_SUCH_MEMBER)
    return person


def _remove(rules: Rules[LobbyState], venue: LobbyState, by: Member, person: Member) -> LobbyState:
    """Someone at the remover's own device just leaves: they are not kept out, and their name stays.

    An owner who removes the person who claimed to be them takes that name back, as soon as they can.
    """
    if person in venue.roster.at_device_of(by):
        return rules.leave(venue, person)
    if venue.roster.member(person.id) is not None:
        venue = rules.leave(venue, person)
    venue = venue.changed(roster=membership.bar(venue.roster, person))
    if not venue.roster.was_once(by, person):
        return renaming.hide(venue, person)
    with suppress(Refusal):
        return _claim(rules, venue, by, person.id)
    return venue


def _claim(rules: Rules[LobbyState], venue: LobbyState, member: Member, id: int | None) -> LobbyState:
    venue = rules.claim(venue, member, id)
    earlier = venue.roster.person(id)
    if earlier is None or not claims.needs_no_approval(venue.roster, member, earlier):
        return venue
    is_another_name = member.name and not is_numbered_from(member.name, earlier.name)
    if is_another_name and venue.roster.was_once(member, earlier):
        # The claimant may have changed the name, so the one that the owner has typed stands.
        earlier = replace(earlier, name=member.name)
        venue = renaming.spread(venue.with_member(earlier, name=member.name), earlier)
    return rules.recognise(venue, replace(member, claims=id, wants_seat=None), earlier)


def _answer_claim(
    rules: Rules[LobbyState], venue: LobbyState, by: Member, answer: commands.AnswerClaim
) -> LobbyState:
    member, earlier = venue.roster.member(answer.member), venue.roster.person(answer.claimed)
    if member is not None and by not in rules.approvers(venue, member):
        raise Refusal(Code.NOT_HOST)
    if member is None or earlier is None or member.claims != earlier.id:
        return venue  # It has been answered or withdrawn.
    return rules.recognise(venue, member, earlier) if answer.granted else rules.claim(venue, member, None)
