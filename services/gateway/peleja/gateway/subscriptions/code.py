"""What a person and a screen share in following a code, which names a room or a festival."""

from abc import abstractmethod
from typing import ClassVar

from prometheus_client import Gauge

from peleja.gateway.sockets.connection import Socket
from peleja.gateway.subscriptions.current_match import CurrentMatch
from peleja.gateway.subscriptions.latest_frame import LatestFrame
from peleja.gateway.subscriptions.subscription import Subscription
from peleja.gateway.upstream.backends import Backends
from peleja.wire.bus import MatchEnded, Role
from peleja.wire.frames import Dismissal, Dismissed
from peleja.wire.message import Code, Refusal, frame_text


class CodeSubscription(Subscription):
    """Its `id` is the code. It joins whichever match the page is shown there."""

    kind = "room"
    role: ClassVar[Role]
    gauge: ClassVar[Gauge]

    def __init__(self, backends: Backends, socket: Socket, player: str, hidden: bool = False) -> None:
        self.match = CurrentMatch(backends, socket, player, hidden, self.role)
        super().__init__(backends, socket, self.match.queue, player, id="")
        self._seen: tuple[str | None, int] = (None, 0)
        """The match and the position that the page had reached before it reconnected."""
        self._festival = LatestFrame(socket)
        self.gauge.inc()

    @abstractmethod
    async def _fetch_snapshot(self) -> None:
        """Asks the lobby what the page should show, and sends it that."""

    async def resync(self) -> None:
        try:
            await self._fetch_snapshot()
        except Refusal as refusal:
            if refusal.code is Code.STALE:
                self._make_page_reconnect()
            else:
                self._dismiss(Dismissal.REMOVED if refusal.code is Code.REMOVED else Dismissal.ENDED)

    def close(self) -> None:
        if not self.closed:
            self.gauge.dec()
            self._festival.close()
            self.match.leave()
            super().close()

    async def _on_match_gone(self, match: str) -> None:
        """The room answers by showing its members something else."""
        await self._backends.tell(self.kind, self.id, MatchEnded(match, gone=True))
        self.cursor.request_snapshot()

    async def _subscribe_to(self, code: str) -> None:
        self.id = code
        self._owes_goodbye = self.role is not Role.SCREEN
        await self._subscribe()

    def _switch_match(self, match: str) -> None:
        if not match:
            self.match.leave()
        elif match != self.match.id:
            (seen_match, seen_position), self._seen = self._seen, (None, 0)
            self.match.join(
                match, self._on_match_gone, seen_position if seen_match == match else None, room=self.id
            )

    def _dismiss(self, why: Dismissal) -> None:
        if not self.closed:
            self._socket.write(frame_text(Dismissed(why)))
            self.close()

    def _make_page_reconnect(self) -> None:
        """The room took this socket for dead, as it does after a long pause of this gateway."""
        self._socket.drop("handover")
        self.close()
