"""What a member may ask of a room, or why it is refused."""

from typing import assert_never

from msgspec.structs import replace

from peleja.lobby import latecomers, matches
from peleja.lobby.members import drop
from peleja.lobby.state import CREATOR, Member, Room, Seat
from peleja.runtime.machines.machine import Moment
from peleja.runtime.process.settings import Timings
from peleja.wire import commands
from peleja.wire.message import Code, Refusal
from peleja.wire.views import EMBLEMS

REMEMBERED_REMOVALS = 20

_Arrangement = commands.Configure | commands.Resize | commands.SetSeat | commands.Remove | commands.Start


def ask(room: Room, member: Member, command: commands.RoomCommand, moment: Moment, timings: Timings) -> Room:
    if isinstance(command, commands.FestivalCommand):
        raise Refusal(Code.NOT_NOW)
    match command:
        case commands.Leave():
            return drop(room, member)
        case commands.Again(str(match), deal):
            if match != member.match:
                return room
            return room.with_member(member, rematch_after=match, deal_after=match if deal else None)
        case commands.Again():
            return room if room.is_ready(member) else room.with_member(member, match=room.open_match)
        case commands.Wear(portrait, emblem):
            return room.with_member(member, portrait=EMBLEMS[portrait - 1] if emblem else portrait)
        case commands.React():
            if moment.now - member.reacted_at < timings.reaction_gap_ms:
                raise Refusal(Code.TOO_FAST)
            return room.with_member(member, reacted_at=moment.now)
        case commands.AskSeat(seat):
            return latecomers.ask_seat(room, member, seat)
        case commands.Claim(id):
            return latecomers.claim(room, member, id)
        case commands.MakeFestival():
            _require_host(room, member)
            if room.running is not None:
                raise Refusal(Code.NOT_NOW)
            return room  # It may. `LobbyMachine` then puts the festival in the room's place.
        case commands.Start() if room.quick:
            return room if room.running else room.with_member(member, asked_to_start=True)
        case commands.AnswerAsk():
            _require_host(room, member)
            return latecomers.answer_ask(room, command)
        case commands.AnswerClaim():
            _require_host(room, member)
            return latecomers.answer_claim(room, member, command)
        case commands.Start() if room.running and room.host() == member:
            return room  # A second tap.
        case _:
            _require_host(room, member)
            if room.running is not None or not room.is_ready(member):
                raise Refusal(Code.NOT_NOW)
            return _arrange(room, member, command, moment, timings)


def _require_host(room: Room, member: Member) -> None:
    if room.host() != member:
        raise Refusal(Code.NOT_HOST)


def _arrange(room: Room, host: Member, command: _Arrangement, moment: Moment, timings: Timings) -> Room:
    match command:
        case commands.Configure():
            options = {name: getattr(command, name) for name in command.__struct_fields__}
            return replace(room, **{name: value for name, value in options.items() if value is not None})
        case commands.Resize(size):
            return replace(room, seats=_resized(room.seats, size), sized=True)
        case commands.SetSeat(seat, bot):
            if seat >= len(room.seats):
                raise Refusal(Code.NO_SUCH_SEAT)
            if room.seats[seat].member is not None:
                raise Refusal(Code.SEAT_TAKEN)
            return room.with_seat(seat, Seat(bot=bot))
        case commands.Remove(id):
            member = room.member(id)
            if member is None or member.id in (host.id, CREATOR):
                raise Refusal(Code.NO_SUCH_MEMBER)
            # Only someone who is there is kept out. One who was merely away may still come back.
            barred = (member.player,) if room.is_present(member) else ()
            return replace(drop(room, member), removed=(*room.removed, *barred)[-REMEMBERED_REMOVALS:])
        case commands.Start():
            if not moment.health.accepting:
                raise Refusal(Code.SERVER_FULL)
            return matches.start(room, moment, timings)
        case _:
            assert_never(command)


def _resized(seats: tuple[Seat, ...], size: int) -> tuple[Seat, ...]:
    spare = [number for number, seat in enumerate(seats) if seat.member is None]
    spare.sort(key=lambda number: (not seats[number].is_open, -number))
    excess = max(0, len(seats) - size)
    if excess > len(spare):
        raise Refusal(Code.SEAT_TAKEN)
    kept = tuple(seat for number, seat in enumerate(seats) if number not in spare[:excess])
    return kept + (Seat(),) * (size - len(kept))
