"""A host who leaves the page in the background would hold the room up, so the role is lent meanwhile."""

from msgspec.structs import replace

from peleja.lobby.state import Member, Room
from peleja.runtime.process.settings import Timings
from peleja.wire.bus import Hide


def set_hidden(room: Room, command: Hide) -> Room:
    links = room.links.with_hidden(command.link, command.hidden, command.flips)
    return room if links is room.links else replace(room, links=links)


def let_time_pass(room: Room, now: int, timings: Timings) -> Room:
    for member in room.members:
        since = None
        if room.running is None and _is_hidden(room, member):
            since = member.hidden_since or now
        long_hidden = since is not None and now >= since + timings.host_hidden_ms
        if (since, long_hidden) != (member.hidden_since, member.long_hidden):
            room = room.with_member(member, hidden_since=since, long_hidden=long_hidden)
    return room


def deadlines(room: Room, timings: Timings) -> list[int]:
    return [
        member.hidden_since + timings.host_hidden_ms
        for member in room.members
        if member.hidden_since is not None and not member.long_hidden
    ]


def _is_hidden(room: Room, member: Member) -> bool:
    links = room.links.of(member.player)
    return bool(links) and all(link.connection in room.links.hidden for link in links)
