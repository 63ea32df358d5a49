"""A socket in one try of the Desafio, which is a match with no room."""

from functools import partial

from peleja.gateway.metrics import PEOPLE_ONLINE
from peleja.gateway.sockets.connection import Socket
from peleja.gateway.subscriptions.current_match import CurrentMatch
from peleja.gateway.upstream.backends import Backends
from peleja.runtime.clients.retry import retry
from peleja.wire import commands, frames
from peleja.wire.bus import EnterTry
from peleja.wire.desafio import DesafioView
from peleja.wire.message import frame_text


class DesafioTry:
    def __init__(self, backends: Backends, socket: Socket, player: str) -> None:
        # A try has no clock to stop, so the table isn't told when its page is hidden.
        self.match = CurrentMatch(backends, socket, player)
        self._backends = backends
        self._socket = socket
        self._player = player
        self._plays_as = player
        """A try belongs to whoever began it, who may since have been merged into this player."""
        self._name = ""

    @property
    def closed(self) -> bool:
        return not self.match.id

    async def enter(self, command: commands.Desafio) -> None:
        view, player = await self._ask(command.name, begin=command.begin)
        if player != self._plays_as:
            self.close()
            self.match, self._plays_as = CurrentMatch(self._backends, self._socket, player), player
        self._name = view.name
        self._show(view, command.seen_position)

    def close(self) -> None:
        if not self.closed:
            PEOPLE_ONLINE.dec()
            self.match.leave()

    async def _on_match_gone(self, match: str) -> None:
        view, _ = await self._ask(self._name, begin=False)
        if self.match.id == match:
            self._show(view, None)

    async def _ask(self, name: str, *, begin: bool) -> tuple[DesafioView, str]:
        ask = partial(self._backends.enter_try, EnterTry(self._player, name, begin))
        entered = await retry(ask, self._backends.settings.timings.retry_ms)
        return entered.view, entered.player

    def _show(self, view: DesafioView, seen_position: int | None) -> None:
        self._socket.write(frame_text(frames.Desafio(view)))
        if view.match == self.match.id:
            self.match.request_snapshot()
            return
        self.close()
        if view.match is not None:
            PEOPLE_ONLINE.inc()
            self.match.join(view.match, self._on_match_gone, seen_position)
