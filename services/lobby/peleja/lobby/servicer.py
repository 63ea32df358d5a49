"""What the gateways ask of rooms and festivals: the gRPC service, and arrivals over NATS."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

import msgspec

from peleja.lobby.cordel.cordels import Cordels
from peleja.lobby.machine import LobbyLoop, LobbyMachine, LobbyState
from peleja.lobby.messages import Ask, JoinQuickPlay, NewFestival, NewRoom, NewScreenRoom, WinsCounted
from peleja.lobby.room.state import QuickPlay, Room
from peleja.runtime.clients.rpc import refusing
from peleja.runtime.machines.codec import Stored
from peleja.runtime.process.tasks import Unavailable
from peleja.wire.bus import Arrive, Link, RoomHead
from peleja.wire.commands import RoomCommand
from peleja.wire.cordel.entries import MatchKind
from peleja.wire.ids import ROOM_CODE, new_code
from peleja.wire.message import Code, Refusal
from peleja.wire.observation import LEVEL_FROM_PROTO, MODE_FROM_PROTO
from peleja.wire.v1 import lobby_pb2, lobby_pb2_grpc

MAX_CODES_TRIED = 20
MAX_ID_LENGTH = 64

T = TypeVar("T")

_decode_command = msgspec.json.Decoder(RoomCommand).decode


class LobbyServicer(lobby_pb2_grpc.LobbyServiceServicer):
    def __init__(
        self,
        machine: LobbyMachine,
        commit_loop: LobbyLoop,
        quick_play_code: Callable[[str, str], Awaitable[str]],
        cordels: Cordels,
    ) -> None:
        self._cordels = cordels
        self._machine = machine
        self._commit_loop = commit_loop
        self._quick_play_code = quick_play_code
        self._queue = asyncio.Lock()

    @refusing
    async def CreateRoom(self, request: lobby_pb2.CreateRoomRequest) -> lobby_pb2.CreateRoomResponse:
        link, practice = _link(request.link), LEVEL_FROM_PROTO.get(request.practice)
        mode, stop = MODE_FROM_PROTO.get(request.mode), request.stop or None

        async def create(code: str) -> lobby_pb2.RoomSnapshot:
            new_room = NewRoom(code, link, request.nickname, practice, request.guided, mode, stop)
            return await self._enter(code, new_room, link)

        return lobby_pb2.CreateRoomResponse(room=await self._at_a_free_code(create))

    @refusing
    async def CreateFestival(
        self, request: lobby_pb2.CreateFestivalRequest
    ) -> lobby_pb2.CreateFestivalResponse:
        link = _link(request.link)

        async def create(code: str) -> lobby_pb2.RoomSnapshot:
            return await self._enter(code, NewFestival(code, link, request.nickname), link)

        return lobby_pb2.CreateFestivalResponse(room=await self._at_a_free_code(create))

    @refusing
    async def CreateScreenRoom(
        self, request: lobby_pb2.CreateScreenRoomRequest
    ) -> lobby_pb2.CreateScreenRoomResponse:
        async def create(code: str) -> str:
            await self._commit_loop.submit(code, NewScreenRoom(code))
            return code

        return lobby_pb2.CreateScreenRoomResponse(code=await self._at_a_free_code(create))

    @refusing
    async def ShowOnScreen(self, request: lobby_pb2.ShowOnScreenRequest) -> lobby_pb2.ShowOnScreenResponse:
        stored = await self._commit_loop.read(_code(request.code))
        return lobby_pb2.ShowOnScreenResponse(room=self._snapshot(stored, player=None))

    @refusing
    async def QuickPlay(self, request: lobby_pb2.QuickPlayRequest) -> lobby_pb2.QuickPlayResponse:
        link = _link(request.link)
        code, stored = await self._join_quick_play(link, request.nickname)
        return lobby_pb2.QuickPlayResponse(room=await self._entered(code, stored, link.player))

    async def _join_quick_play(self, link: Link, nickname: str) -> tuple[str, Stored[LobbyState]]:
        code = ""
        # One at a time in each replica: a crowd would otherwise race from one full room to the next.
        async with self._queue:
            for _ in range(MAX_CODES_TRIED):
                code = await self._quick_play_code(code, self._new_code())
                try:
                    return code, await self._commit_loop.submit(code, JoinQuickPlay(code, link, nickname))
                except Refusal as refusal:
                    if refusal.code not in (Code.ROOM_FULL, Code.REMOVED):
                        raise
        raise Unavailable("every room filled before a seat was had")

    async def arrive(self, code: str, order: Arrive) -> RoomHead:
        """It comes over NATS, because a whole crowd may send it at once, and gRPC costs more a call."""
        room = await self._enter(_code(code), order, _link(order.link))
        return RoomHead(room.version, room.token, room.frame, match=room.match_id, shared=room.shared_frame)

    @refusing
    async def Act(self, request: lobby_pb2.ActRequest) -> lobby_pb2.ActResponse:
        try:
            command = _decode_command(request.command)
        except (ValueError, RecursionError):
            raise Refusal(Code.MALFORMED) from None
        await self._commit_loop.submit(
            _code(request.code), Ask(request.player, command, request.address_hash)
        )
        return lobby_pb2.ActResponse()

    @refusing
    async def PeekRoom(self, request: lobby_pb2.PeekRoomRequest) -> lobby_pb2.PeekRoomResponse:
        venue = (await self._commit_loop.read(_code(request.code))).state
        if venue is None:
            raise Refusal(Code.NO_SUCH_ROOM)
        status = self._machine.rules(venue).status(venue, self._commit_loop.moment())
        return lobby_pb2.PeekRoomResponse(
            playing=status.playing,
            people=status.people,
            full=status.full,
            member=venue.roster.keeps_place_for(request.player),
            seated=(lobby_pb2.Face(name=face.name, portrait=face.portrait) for face in status.seated),
            festival=status.festival,
            entry=status.entry,
        )

    async def _enter(
        self, code: str, command: NewRoom | NewFestival | Arrive, link: Link
    ) -> lobby_pb2.RoomSnapshot:
        return await self._entered(code, await self._commit_loop.submit(code, command), link.player)

    async def _entered(self, code: str, stored: Stored[LobbyState], player: str) -> lobby_pb2.RoomSnapshot:
        """A room begun by Jogar agora chooses its bots by its people's wins, so it is told of them."""
        is_quick = isinstance(stored.state, Room) and isinstance(stored.state.kind, QuickPlay)
        if is_quick and (wins := await self._wins_of(player)):
            stored = await self._commit_loop.submit(code, WinsCounted(player, wins))
        return self._snapshot(stored, player)

    async def _wins_of(self, player: str) -> int:
        """The guided round is set up to be won, so it doesn't count."""
        if (cordel := await self._cordels.read(player)) is None:
            return 0
        return cordel.won - sum(match.won for match in cordel.matches if match.kind is MatchKind.GUIDED)

    def _snapshot(self, stored: Stored[LobbyState], player: str | None) -> lobby_pb2.RoomSnapshot:
        """That player's frames of the stored commit, or with no player a screen's."""
        if (venue := stored.state) is None:
            raise Refusal(Code.NO_SUCH_ROOM)
        if (frames := stored.frames) is None:
            viewers = [member for member in venue.roster.present() if member.player == player]
            frames = self._machine.rules(venue).frames(venue, viewers, self._commit_loop.moment().now)
        room = lobby_pb2.RoomSnapshot(
            code=venue.code, version=stored.version, token=stored.token, shared_frame=frames.shared or ""
        )
        if player is not None:
            if player not in frames.private:
                raise Refusal(Code.NO_SUCH_ROOM)
            room.frame, room.match_id = frames.private[player], venue.roster.matches_shown()[player]
        elif frames.screen is not None:
            room.frame, room.match_id = frames.screen.text, frames.screen.match
        return room

    async def _at_a_free_code(self, create: Callable[[str], Awaitable[T]]) -> T:
        for _ in range(MAX_CODES_TRIED):
            try:
                return await create(self._new_code())
            except Refusal as refusal:
                if refusal.code is not Code.SEAT_TAKEN:
                    raise
        raise Refusal(Code.SERVER_FULL)

    def _new_code(self) -> str:
        return new_code(self._commit_loop.moment().rng)


def _link(link: lobby_pb2.Link | Link) -> Link:
    parts = (link.player, link.gateway, link.connection)
    if not all(0 < len(part) <= MAX_ID_LENGTH for part in parts):
        raise Refusal(Code.MALFORMED)
    return Link(*parts)


def _code(code: str) -> str:
    if not ROOM_CODE.fullmatch(code):
        raise Refusal(Code.NO_SUCH_ROOM)
    return code
