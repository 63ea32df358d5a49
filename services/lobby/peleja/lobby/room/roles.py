"""Who may do what in a room now."""

from peleja.lobby.people import roles
from peleja.lobby.people.roster import Member
from peleja.lobby.room.state import Room
from peleja.wire.message import Power


def powers(room: Room, member: Member) -> set[Power]:
    """A host who is no organiser may only start a match."""
    if room.quick:
        return {Power.START}
    return roles.powers(room.roster, member) or ({Power.START} if room.host() == member else set())


def may(room: Room, member: Member) -> set[Power]:
    timely = set(roles.OVER_PEOPLE)
    if room.running is None:
        timely.add(Power.MAKE_FESTIVAL)
        if room.is_ready(member):
            timely |= {Power.CONFIGURE, Power.START}
    return powers(room, member) & timely


def approvers(room: Room, asker: Member) -> list[Member]:
    """The organisers and the host. If none of them is here, anyone who has a seat may answer."""
    if room.quick:
        return []
    first = [m for m in (*room.roster.organisers(), room.host()) if m and m.id != asker.id]
    if any(map(room.roster.is_present, first)):
        return first
    return first + [member for member in room.seated() if member.id != asker.id]
