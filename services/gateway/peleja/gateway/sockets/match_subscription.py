"""A socket following one match: its frames out, and its commands in."""

import contextlib
from collections.abc import Callable

from peleja.gateway.sockets.connection import Socket, refuse
from peleja.gateway.upstream.backends import Backends
from peleja.gateway.upstream.cursor import Cursor
from peleja.gateway.upstream.feeds import Feed
from peleja.gateway.upstream.moves import Pending
from peleja.wire.bus import Attach, Commit, MatchOrder
from peleja.wire.commands import Play
from peleja.wire.message import Code, Refusal

MAX_PENDING_MOVES = 4
PLAYING_ROOM_PATIENCE = 6
"""A room is looked at that much less often while its match is played, but not from the score on."""


class Watch:
    def __init__(
        self,
        backends: Backends,
        socket: Socket,
        player: str,
        match: str,
        seen_position: int | None,
        room: Cursor,
        on_gap: Callable[[], None],
    ) -> None:
        self.match = match
        self.link = backends.new_link(player)
        self.cursor = Cursor(self._deliver, on_gap)
        self.owes_goodbye = True
        self._backends = backends
        self._socket = socket
        self._room = room
        self._position = seen_position
        self._feed: Feed | None = None
        self._moves: list[Pending] = []
        self._muted = False

    async def fetch_snapshot(self, hidden: bool, flips: int) -> None:
        self._feed = await self._backends.feeds.follow("match", self.match, self.cursor)
        self.owes_goodbye = True
        # The subscription and the order share a connection, so no commit can slip between them.
        attach = Attach(self.link, hidden, self._position, flips)
        head = await self._backends.order("match", self.match, attach)
        assert head is not None
        if not self._muted:
            self._socket.write(head.frame)
            self._reach(head.position, head.over)
            self.cursor.start_at(head.version, head.token)

    async def order(self, order: MatchOrder) -> None:
        head = await self._backends.order("match", self.match, order)
        # A commit is sent before its answer, so this one was lost. Should a failover undo it too, no look
        # at the store would find that out, and the page would wait for news of its tap.
        if head is not None and self.cursor.version < head.version:
            self.cursor.lose_place()

    async def play(self, play: Play) -> None:
        if self._position is not None and play.position < self._position:
            raise Refusal(Code.STALE)
        if len(self._moves) >= MAX_PENDING_MOVES:
            raise Refusal(Code.TOO_FAST)
        worker = self._feed.worker if self._feed else ""
        move = self._backends.moves.prepare(self.link.player, play, worker, self._on_refused)
        self._moves.append(move)
        await self._backends.moves.send(move)

    def mute(self) -> None:
        """From here on the page hears nothing more of this match."""
        self._muted = True
        self._room.patience = 1
        self.cursor.close()
        for move in self._moves:
            self._backends.moves.forget(move)
        self._moves.clear()

    def _on_refused(self, move: Pending, code: Code) -> None:
        with contextlib.suppress(ValueError):
            self._moves.remove(move)
        if not (move.resent and code is Code.STALE):
            refuse(self._socket, "play", code)
        elif self._feed is not None:
            # The first copy was committed, and news of it may have been lost.
            self._backends.tasks.spawn(self._backends.feeds.check(self._feed))

    def _deliver(self, commit: Commit) -> None:
        frames = commit.frames
        frame = frames.private.get(self.link.player, frames.public)
        if frame is None:
            self.cursor.lose_place()  # The match is gone, as asking for its snapshot will show.
        elif not self._muted:
            self._socket.write(frame)
            self._reach(frames.position, frames.over)
            self.owes_goodbye = not frames.over

    def _reach(self, position: int, over: bool) -> None:
        self._position = position
        self._room.patience = 1 if over else PLAYING_ROOM_PATIENCE
        # One commit answers one move. A second tap at the same position waits for its refusal.
        if self._moves and self._moves[0].position < position:
            self._backends.moves.committed(self._moves.pop(0))
