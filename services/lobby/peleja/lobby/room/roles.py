"""Who may do what in a room now."""

from peleja.lobby.people import roles
from peleja.lobby.people.roster import Member
from peleja.lobby.room.state import Room
from peleja.wire.message import Power


def powers(room: Room, member: Member) -> set[Power]:
    """A host who is no organiser may only start a match.

    A festival that has begun is never a room again, so a mere claim can't make one of a room with a tally.
    """
    if room.quick:
        return {Power.START}
    held = roles.powers(room.roster, member)
    if room.roster.earlier_owners and room.matches_played:
        held.discard(Power.MAKE_FESTIVAL)
    return held or ({Power.START} if room.host() == member else set())


def may(room: Room, member: Member) -> set[Power]:
    timely = set(roles.OVER_PEOPLE)
    if room.running is None:
        timely.add(Power.MAKE_FESTIVAL)
        if room.is_ready(member):
            timely |= {Power.CONFIGURE, Power.START}
    return powers(room, member) & timely


def approvers(room: Room, asker: Member) -> list[Member]:
    """The organisers and the host. If none of them is here, anyone who has a seat may answer.

    Only an organiser says who is the second one, since no browser takes that role back.
    """
    if room.quick:
        return []
    if asker.claims is not None and asker.claims == room.roster.second:
        return [organiser for organiser in room.roster.organisers() if organiser.id != asker.id]
    first = [m for m in (*room.roster.organisers(), room.host()) if m and m.id != asker.id]
    if any(map(room.roster.is_present, first)):
        return first
    return first + [member for member in room.seated() if member.id != asker.id]
