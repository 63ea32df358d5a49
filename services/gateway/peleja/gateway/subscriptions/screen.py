"""A shared display following a room or a festival. No room, festival or match stores that it is there."""

from peleja.gateway.metrics import SCREENS
from peleja.gateway.sockets.connection import Socket
from peleja.gateway.subscriptions.code import CodeSubscription
from peleja.gateway.upstream.backends import Backends
from peleja.wire.bus import Commit, Role
from peleja.wire.frames import Dismissal
from peleja.wire.v1 import lobby_pb2

NO_PLAYER = "screen"
"""No secret hashes to this."""


class ScreenSubscription(CodeSubscription):
    role = Role.SCREEN
    gauge = SCREENS

    def __init__(self, backends: Backends, socket: Socket) -> None:
        super().__init__(backends, socket, NO_PLAYER)
        self._shows_festival = False

    async def enter(self, code: str) -> None:
        await self._subscribe_to(code)
        await self._backends.nats.round_trip()
        await self._fetch_snapshot()

    async def _fetch_snapshot(self) -> None:
        request = lobby_pb2.ShowOnScreenRequest(code=self.id)
        room = (await self._backends.ask_lobby(self._backends.lobby.ShowOnScreen, request)).room
        if not self.closed:
            self._shows_festival = bool(room.shared_frame)
            if room.shared_frame:
                self.match.leave()
                self._festival.write_now(room.shared_frame)
            else:
                self._show(room.frame, room.match_id)
            self.cursor.start_at(room.version, room.token)

    def _deliver(self, commit: Commit) -> None:
        frames = commit.frames
        if not commit.token:
            self._dismiss(Dismissal.ENDED)
        elif frames.screen is not None:
            self._show(frames.screen.text, frames.screen.match)
        elif not self._shows_festival:
            # The room has become a festival.
            self.cursor.request_snapshot()
        elif frames.shared is not None:
            self._festival.offer(frames.shared)

    def _show(self, frame: str, match: str) -> None:
        self._shows_festival = False
        self._festival.forget()
        self._socket.write(frame)
        self._switch_match(match)
