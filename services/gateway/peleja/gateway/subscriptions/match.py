"""A socket following one match: its frames out, and its moves in."""

import contextlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from peleja.gateway.sockets.connection import Socket, refuse
from peleja.gateway.subscriptions.command_queue import CommandQueue
from peleja.gateway.subscriptions.subscription import Subscription
from peleja.gateway.upstream.backends import Backends
from peleja.gateway.upstream.moves import PendingMove
from peleja.wire.bus import Act, Attach, Commit, Head, Hide, Link, Role
from peleja.wire.commands import Play
from peleja.wire.message import Code, Refusal

MAX_PENDING_MOVES = 4


@dataclass
class PageVisibility:
    hidden: bool
    count: int = 0
    """How often it has changed, which tells a delayed order from a new one."""

    def set(self, hidden: bool) -> None:
        self.count += hidden != self.hidden
        self.hidden = hidden

    def order(self, link: Link) -> Hide:
        return Hide(link, self.hidden, self.count)


OnGone = Callable[[str], Awaitable[None]]
"""Told a match's id when it has expired or was lost, again and again until the socket leaves it."""


class MatchSubscription(Subscription):
    kind = "match"

    def __init__(
        self,
        backends: Backends,
        socket: Socket,
        queue: CommandQueue,
        player: str,
        id: str,
        *,
        on_gone: OnGone,
        visibility: PageVisibility,
        seen_position: int | None,
        role: Role,
    ) -> None:
        super().__init__(backends, socket, queue, player, id)
        self._role = role
        self._owe_goodbye(True)
        self._on_gone = on_gone
        self._visibility = visibility
        self._position = seen_position
        self._moves: list[PendingMove] = []

    async def resync(self) -> None:
        hidden, count = self._visibility.hidden, self._visibility.count
        await self._subscribe()
        self._owe_goodbye(True)
        # The subscription and the order share a connection, so no commit can slip between them.
        attach = Attach(self.link, hidden, self._position, count, self._role, self._socket.address_hash)
        try:
            head = await self._backends.order(self.kind, self.id, attach, Head)
        except Refusal:
            await self._on_gone(self.id)
            return
        if not self.closed:
            self._socket.write(head.frame)
            self._advance(head.position)
            self.cursor.start_at(head.version, head.token)

    async def act(self, act: Act) -> None:
        head = await self._backends.order(self.kind, self.id, act, Head)
        # A commit is sent before its answer, so this one was lost. Should a failover undo it too, no check
        # of the store would find that out, and the page would wait for news of its tap.
        if self.cursor.version < head.version:
            self.cursor.request_snapshot()

    async def play(self, play: Play) -> None:
        if self._position is not None and play.position < self._position:
            raise Refusal(Code.STALE)
        if len(self._moves) >= MAX_PENDING_MOVES:
            raise Refusal(Code.TOO_FAST)
        worker = self._feed.worker if self._feed else ""
        move = self._backends.moves.prepare(self.link.player, play, worker, self._on_refused)
        self._moves.append(move)
        await self._backends.moves.send(move)

    def on_command_timeout(self) -> None:
        # A page never repeats `visibility`. The request for a snapshot carries it, and never gives up.
        self.cursor.request_snapshot()

    def close(self) -> None:
        for move in self._moves:
            self._backends.moves.forget(move)
        self._moves.clear()
        super().close()

    def _on_refused(self, move: PendingMove, code: Code) -> None:
        with contextlib.suppress(ValueError):
            self._moves.remove(move)
        if move.resent and code is Code.STALE:
            self._check_store_soon()  # The first copy was committed, and news of it may have been lost.
        else:
            refuse(self._socket, "play", code)

    def _deliver(self, commit: Commit) -> None:
        frames = commit.frames
        frame = frames.match_frame(self.link.player, self._role)
        if frame is None:
            self.cursor.request_snapshot()  # The match is gone, as asking for its snapshot will show.
        else:
            self._socket.write(frame)
            self._advance(frames.position)
            self._owe_goodbye(not frames.over)

    def _owe_goodbye(self, owed: bool) -> None:
        """A match keeps no note of its screens."""
        self._owes_goodbye = owed and self._role is not Role.SCREEN

    def _advance(self, position: int) -> None:
        self._position = position
        # One commit answers one move. A second tap at the same position waits for its refusal.
        if self._moves and self._moves[0].position < position:
            self._backends.moves.committed(self._moves.pop(0))
