"""One socket's conversation: reads each command, and hands it to the socket's room or match."""

from collections.abc import Awaitable, Callable
from functools import partial

import msgspec

from peleja.gateway.cordel.client import CordelClient
from peleja.gateway.identity import player_of
from peleja.gateway.limits.address_hash import hash_address
from peleja.gateway.limits.admission import Admission, Visitor, refusal_for
from peleja.gateway.limits.token_bucket import Bucket
from peleja.gateway.sockets.connection import Socket, refuse
from peleja.gateway.subscriptions.desafio import DesafioTry
from peleja.gateway.subscriptions.room import RoomSubscription
from peleja.gateway.subscriptions.screen import ScreenSubscription
from peleja.gateway.upstream.arrivals import StoppedWaiting
from peleja.gateway.upstream.backends import Backends
from peleja.runtime.process.tasks import Unavailable
from peleja.wire import commands
from peleja.wire.desafio import LATE_PREFIX
from peleja.wire.frames import Beat, Dismissal, Dismissed, Notice, Welcome
from peleja.wire.ids import is_companion, player_on, read_code
from peleja.wire.message import PROTOCOL, Code, Refusal, frame_text, tag_of
from peleja.wire.v1 import lobby_pb2

Followed = RoomSubscription | ScreenSubscription | DesafioTry

_decode = msgspec.json.Decoder(commands.Command).decode

_COSTS: dict[type, int] = {
    commands.Create: 5,
    commands.Quick: 5,
    commands.CreateFestival: 5,
    commands.Enter: 5,
    commands.Desafio: 5,
    commands.Sync: 5,
    commands.CreateOnScreen: 5,
    commands.Screen: 5,
}
"""Each of these brings a whole snapshot, and counts as that many commands."""
_LIGHT = commands.MatchCommand | commands.Hello | commands.Ping | commands.Pong
_OWNERS_ONLY = commands.Create | commands.Quick | commands.CreateFestival | commands.Desafio
_ROOM_COST = 5
"""What any other command counts for its address: it may bring every member a new view of the room."""
_WAITING_SOCKET_S = 120


class Session:
    def __init__(
        self, backends: Backends, admission: Admission, socket: Socket, address: str, release: str
    ) -> None:
        limits, now = backends.settings.limits, socket.opened_at
        socket.address_hash = hash_address(address, limits)
        self.socket = socket
        self.beat_at = 0.0
        self.in_room_at = now
        self.listened_ms = 0
        """How long we have been ready to read, since the socket opened or since the last beat."""
        self.is_reading = True
        self._backends = backends
        self._admission = admission
        self._visitor = Visitor(address, partial(backends.arrivals.turn, socket))
        self._commands = Bucket(limits.commands_per_second, now) if limits.rate_limits else None
        self._excess: Bucket | None = None
        self._release = release
        self._told_stalled = False
        self._told_notice: Notice | None = None
        self._hidden = False
        self._merged = False
        self._room: Followed | None = None

    @property
    def player(self) -> str:
        return self._visitor.player

    @property
    def in_room(self) -> bool:
        return self._room is not None and not self._room.closed

    @property
    def has_news(self) -> bool:
        """The next beat would say something new."""
        backends = self._backends
        return self._told_stalled != backends.lease.stalled or self._told_notice != backends.notices.latest

    async def run(self) -> None:
        try:
            while (data := await self.socket.read()) is not None:
                self.is_reading = False
                await self._answer(data)
                self.is_reading = True
        except StoppedWaiting:
            pass
        finally:
            self._admission.release(self._visitor, in_room=self.in_room)
            if isinstance(self._room, RoomSubscription):
                self._room.keep_for_return()
            if self._room is not None:
                self._room.close()

    def beat(self) -> None:
        self._told_stalled, self._told_notice = self._backends.lease.stalled, self._backends.notices.latest
        version = self._room.match.version if self._room else None
        self.socket.write(frame_text(Beat(version, self._told_stalled, self._told_notice)))
        self.beat_at, self.listened_ms = self.socket.spoke_at, 0

    async def _answer(self, data: str | bytes) -> None:
        try:
            command = _decode(data)
        except (ValueError, RecursionError):
            command = None
        await self._admission.pace_command(
            self._visitor.address, 1 if isinstance(command, _LIGHT) else _ROOM_COST
        )
        if self._commands and not self._commands.take(self.socket.heard_at, _COSTS.get(type(command), 1)):
            return self._refuse_excess(command)
        if command is None:
            return refuse(self.socket, "", Code.MALFORMED)
        try:
            await self._carry_out(command)
        except Refusal as refusal:
            refuse(self.socket, tag_of(command), refusal.code)
            if refusal.code is Code.BUSY:
                self._let_wait()
        except Unavailable:
            refuse(self.socket, tag_of(command), Code.UNAVAILABLE)

    def _let_wait(self) -> None:
        """Asking again on an open socket costs least. A new one may reach a gateway that has room."""
        self.in_room_at = now = self.socket.heard_at
        is_due = now - self.socket.opened_at >= _WAITING_SOCKET_S
        if not self.in_room and (is_due or self._admission.is_short_of_sockets):
            self.socket.drop("busy")

    def _refuse_excess(self, command: commands.Command | None) -> None:
        """A page that goes on sending at twice the limit is dropped."""
        now = self.socket.heard_at
        self._excess = self._excess or Bucket(self._backends.settings.limits.commands_per_second, now)
        if self._excess.take(now):
            refuse(self.socket, "" if command is None else tag_of(command), refusal_for("commands").code)
        else:
            self.socket.drop("abuse")

    async def _carry_out(self, command: commands.Command) -> None:
        if not self.player and not isinstance(command, commands.Hello):
            raise Refusal(Code.HELLO_FIRST)
        if isinstance(command, _OWNERS_ONLY) and is_companion(self.player):
            raise Refusal(Code.NOT_NOW)
        match command:
            case (
                commands.Play()
                | commands.Keep()
                | commands.Proceed()
                | commands.Resume()
                | commands.Hurry()
                | commands.ChoosePace()
                | commands.Pause()
                | commands.NextTurn()
            ):
                await self._as_person().match.act(command)
            case commands.Pong():
                pass
            case commands.Ping():
                self.beat()
            case commands.Hello():
                self._greet(command)
            case commands.Create() | commands.Quick() | commands.CreateFestival():
                async with self._admission.creating(self._visitor):
                    room = self._new_room(self.player)
                    await self._switch_to(room, partial(room.create, command))
            case commands.Enter():
                async with self._admission.entering(self._visitor, command.code):
                    await self._enter_room(command)
            case commands.Desafio(name, begin):
                begins = (
                    self._admission.late_try if name.startswith(LATE_PREFIX) else self._admission.creating
                )
                async with (begins if begin else self._admission.resuming)(self._visitor):
                    await self._enter_desafio(command)
            case commands.CreateOnScreen():
                async with self._admission.creating(self._visitor):
                    request = lobby_pb2.CreateScreenRoomRequest()
                    made = await self._backends.ask_lobby(self._backends.lobby.CreateScreenRoom, request)
                    await self._become_screen(made.code)
            case commands.Screen(typed):
                async with self._admission.entering(self._visitor, typed):
                    await self._become_screen(typed)
            case commands.Visibility(hidden):
                self._hidden = hidden
                if isinstance(self._room, RoomSubscription):
                    self._room.set_hidden(hidden)
            case commands.Sync():
                self._followed().match.request_snapshot()
            case commands.Leave(str(code)) if not self.in_room:
                await self._leave_from_outside(code)
            case commands.Start() | commands.Again():
                await self._admission.starting(self._visitor)
                self._current_room().act(command)
            case _:
                self._current_room().act(command)

    def _greet(self, hello: commands.Hello) -> None:
        if self.player:
            raise Refusal(Code.NOT_NOW)
        if hello.protocol != PROTOCOL:
            raise Refusal(Code.OUTDATED)
        self._visitor.player = player_on(player_of(hello.secret), hello.companion)
        self._told_notice = self._backends.notices.latest
        self.socket.write(frame_text(Welcome(PROTOCOL, self._release, self._told_notice)))
        self._merged = hello.merged

    async def _leave_from_outside(self, code: str) -> None:
        """The answer is the same whether or not the room exists, so it is no way to guess codes."""
        leave = msgspec.json.encode(commands.Leave())
        request = lobby_pb2.ActRequest(code=code, player=await self._player_at(code), command=leave)
        try:
            await self._backends.ask_lobby(self._backends.lobby.Act, request)
        except Refusal as refusal:
            if refusal.code not in (Code.NO_SUCH_ROOM, Code.NOT_IN_ROOM):
                raise
        self.socket.write(frame_text(Dismissed(Dismissal.LEFT)))

    def _followed(self) -> Followed:
        if self._room is None or self._room.closed:
            raise Refusal(Code.NOT_IN_ROOM)
        return self._room

    def _as_person(self) -> RoomSubscription | DesafioTry:
        """A screen can't act, even in the browser of one of the room's members."""
        room = self._followed()
        if isinstance(room, ScreenSubscription):
            raise Refusal(Code.NOT_IN_ROOM)
        return room

    def _current_room(self) -> RoomSubscription:
        room = self._as_person()
        if isinstance(room, DesafioTry):
            raise Refusal(Code.NOT_IN_ROOM)
        return room

    async def _enter_desafio(self, command: commands.Desafio) -> None:
        old = self._room
        new = old if isinstance(old, DesafioTry) else DesafioTry(self._backends, self.socket, self.player)
        await self._switch_to(new, partial(new.enter, command))

    async def _become_screen(self, typed: str) -> None:
        code = _code_of(typed)
        screen = ScreenSubscription(self._backends, self.socket)
        await self._switch_to(screen, partial(screen.enter, code))

    async def _enter_room(self, command: commands.Enter) -> None:
        code, old = _code_of(command.code), self._room
        same = old if isinstance(old, RoomSubscription) and not old.closed and old.id == code else None
        room = same or self._new_room(await self._player_at(code))
        await self._switch_to(room, partial(room.enter, code, command))

    async def _player_at(self, code: str) -> str:
        return (
            await CordelClient(self._backends).player_at(code, self.player) if self._merged else self.player
        )

    def _new_room(self, player: str) -> RoomSubscription:
        return RoomSubscription(self._backends, self.socket, player, self._hidden)

    async def _switch_to(self, new: Followed, entering: Callable[[], Awaitable[None]]) -> None:
        """If entering is refused, the socket stays where it was."""
        old = self._room
        try:
            await entering()
            self._room = new
        finally:
            for each in (old, new):
                if each is not None and each is not self._room:
                    each.close()


def _code_of(typed: str) -> str:
    if (code := read_code(typed)) is None:
        raise Refusal(Code.NO_SUCH_ROOM)
    return code
