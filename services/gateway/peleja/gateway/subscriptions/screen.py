"""A shared display following a room or a festival. No room, festival or match stores that it is there."""

from peleja.gateway.metrics import SCREENS
from peleja.gateway.sockets.connection import Socket
from peleja.gateway.subscriptions.command_queue import CommandQueue
from peleja.gateway.subscriptions.current_match import CurrentMatch
from peleja.gateway.subscriptions.latest_frame import LatestFrame
from peleja.gateway.subscriptions.match import PageVisibility
from peleja.gateway.subscriptions.subscription import Subscription
from peleja.gateway.upstream.backends import Backends
from peleja.wire.bus import Commit, MatchEnded, Role
from peleja.wire.frames import Dismissal, Dismissed
from peleja.wire.message import Refusal, frame_text
from peleja.wire.v1 import lobby_pb2

NO_PLAYER = "screen"
"""No secret hashes to this, so even a table too old to know of screens sends it no seat's cards."""


class ScreenSubscription(Subscription):
    kind = "room"

    def __init__(self, backends: Backends, socket: Socket, code: str) -> None:
        queue = CommandQueue(socket, backends.tasks, backends.settings.timings.silence_ms)
        super().__init__(backends, socket, queue, NO_PLAYER, code)
        self.match = CurrentMatch(backends, socket, queue, NO_PLAYER, PageVisibility(False), Role.SCREEN)
        self._shows_festival = False
        self._festival = LatestFrame(socket)
        SCREENS.inc()

    @classmethod
    async def open(cls, backends: Backends, socket: Socket, code: str) -> "ScreenSubscription":
        """Sends the page its first frame, or raises and leaves nothing behind."""
        screen = cls(backends, socket, code)
        try:
            await screen._subscribe()
            await backends.nats.round_trip()
            await screen._fetch_snapshot()
        except BaseException:
            screen.close()
            raise
        return screen

    async def resync(self) -> None:
        try:
            await self._fetch_snapshot()
        except Refusal:
            self._dismiss()

    def close(self) -> None:
        if not self.closed:
            SCREENS.dec()
            self._festival.close()
            self.match.leave()
            super().close()

    def on_playing(self, playing: bool) -> None:
        """Screens are few, so their rooms are checked against the store as often during a match."""

    async def on_match_gone(self, match: str) -> None:
        await self._backends.order(self.kind, self.id, MatchEnded(match, gone=True))
        self.cursor.request_snapshot()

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
            self._dismiss()
        elif frames.screen is not None:
            self._show(frames.screen.text, frames.screen.match)
        elif not self._shows_festival:
            # The room has become a festival, or the commit is of a lobby too old to know of screens.
            self.cursor.request_snapshot()
        elif frames.shared is not None:
            self._festival.offer(frames.shared)

    def _show(self, frame: str, match: str) -> None:
        self._socket.write(frame)
        if not match:
            self.match.leave()
        elif match != self.match.id:
            self.match.join(match, self, room=self.id)

    def _dismiss(self) -> None:
        if not self.closed:
            self._socket.write(frame_text(Dismissed(Dismissal.ENDED)))
            self.close()
