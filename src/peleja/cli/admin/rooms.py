"""What is being played now. It is built up from codes and counts, so it has no name, card or key."""

import asyncio
from collections.abc import AsyncIterator
from typing import Literal, get_args

from msgspec import Struct

from peleja.cli.admin.columns import columns
from peleja.engine.match import Mode, Phase
from peleja.lobby.festival.state import Festival
from peleja.lobby.machine import LobbyMachine, LobbyState
from peleja.runtime.clients.redis import Redis
from peleja.runtime.machines.codec import Codec, Corrupt
from peleja.runtime.machines.machine import C, E, Machine, S
from peleja.runtime.machines.store import RedisStore
from peleja.runtime.process.run import Process
from peleja.runtime.process.tasks import Unavailable
from peleja.table.desafio.state import TryState
from peleja.table.machine import TableMachine
from peleja.table.match.state import MatchState
from peleja.wire.festival import FestivalPhase

State = Literal["playing", "paused", "waiting", "finished"]
_ORDER: tuple[State, ...] = get_args(State)


class MatchNow(Struct, frozen=True):
    id: str
    phase: Phase
    round: int
    people: int
    bots: int
    paused: bool


class RoomNow(Struct, frozen=True):
    code: str
    kind: str
    state: State
    mode: Mode
    online: int
    members: int
    matches: list[MatchNow]


class Now(Struct):
    rooms: list[RoomNow] = []
    """Those with a running match, or with someone connected."""
    empty_rooms: int = 0
    desafios: int = 0
    """Unfinished tries whose player is connected."""
    unreadable: int = 0
    """Rooms and matches that are corrupt, or of a later release."""


async def playing_now(process: Process) -> Now:
    settings, now = process.settings, Now()
    running: dict[str, MatchNow] = {}
    async for table in _stored(process.redis, TableMachine(settings.timings)):
        if table is None:
            now.unreadable += 1
        elif isinstance(table, MatchState) and table.ending is None:
            running[table.id] = _match(table)
        elif isinstance(table, TryState) and table.ending is None and table.links.open:
            now.desafios += 1
    async for venue in _stored(process.redis, LobbyMachine(settings.timings, settings.limits)):
        if venue is None:
            now.unreadable += 1
        elif (room := _room(venue, running)).matches or room.online:
            now.rooms.append(room)
        else:
            now.empty_rooms += 1
    now.rooms.sort(key=lambda room: (_ORDER.index(room.state), -room.online, room.code))
    return now


def rooms_text(now: Now) -> str:
    headings = ("CODE", "KIND", "STATE", "MODE", "ONLINE", "MEMBERS", "TABLES", "BOTS", "ROUND")
    rows = [
        (
            *(room.code, room.kind, room.state, room.mode, room.online, room.members, len(room.matches)),
            sum(match.bots for match in room.matches),
            max((match.round for match in room.matches), default="-"),
        )
        for room in now.rooms
    ]
    totals = {
        "Matches running": sum(len(room.matches) for room in now.rooms),
        "People in rooms": sum(room.online for room in now.rooms),
        "Desafios being played": now.desafios,
        "Empty rooms": now.empty_rooms,
    } | ({"Unreadable": now.unreadable} if now.unreadable else {})
    summary = " ".join(f"{what}: {count}." for what, count in totals.items())
    return f"{columns(headings, rows) if rows else 'Nobody is in a room.'}\n\n{summary}"


def _match(table: MatchState) -> MatchNow:
    people, round = len(table.people()), table.game.round_number
    return MatchNow(
        table.id, table.phase, round, people, len(table.seats) - people, table.asleep_since is not None
    )


def _room(venue: LobbyState, running: dict[str, MatchNow]) -> RoomNow:
    matches = [running[match.id] for match in venue.matches if match.id in running]
    kind = "festival" if isinstance(venue, Festival) else str(venue.kind.__struct_config__.tag)
    state, roster = _state(venue, matches), venue.roster
    return RoomNow(
        venue.code, kind, state, venue.options.mode, len(roster.present()), len(roster.members), matches
    )


def _state(venue: LobbyState, matches: list[MatchNow]) -> State:
    if matches:
        return "paused" if all(match.paused for match in matches) else "playing"
    return "finished" if isinstance(venue, Festival) and venue.phase is FestivalPhase.OVER else "waiting"


async def _stored(redis: Redis, machine: Machine[S, C, E]) -> AsyncIterator[S | None]:
    """Every state of that machine, with None for one that can't be read."""
    store, codec = RedisStore(redis, machine.kind), Codec(machine)
    async for ids in store.all_ids():
        for value in filter(None, await asyncio.gather(*map(store.read, ids))):
            try:
                yield codec.decode(value).state
            except (Corrupt, Unavailable):
                yield None
