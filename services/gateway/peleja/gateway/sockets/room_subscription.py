"""A socket's stay in one room, and in whichever match that room shows it.

Everything that may have to wait for a worker runs in one background task, in order, so the
socket is still read, and answered, all through an outage.
"""

import contextlib
import logging
from collections.abc import Awaitable, Callable
from functools import partial

import msgspec

from peleja.gateway.metrics import PEOPLE_ONLINE
from peleja.gateway.sockets.connection import Socket, refuse
from peleja.gateway.sockets.match_subscription import Watch
from peleja.gateway.sockets.retry import persist, retry_command
from peleja.gateway.upstream.backends import Backends
from peleja.gateway.upstream.cursor import Cursor
from peleja.gateway.upstream.feeds import Feed
from peleja.runtime.process.settings import MINUTE
from peleja.runtime.process.tasks import Unavailable
from peleja.wire import commands
from peleja.wire.bus import Act, Commit, Detach, Hide, Kind, Link, MatchEnded
from peleja.wire.frames import Dismissal, Dismissed
from peleja.wire.message import Code, Message, Refusal, frame_text, tag_of
from peleja.wire.observation import LEVEL_TO_PROTO
from peleja.wire.v1 import lobby_pb2

log = logging.getLogger(__name__)

MAX_WAITING_COMMANDS = 16
GOODBYE_PATIENCE_MS = 10 * MINUTE


class Visit:
    def __init__(self, backends: Backends, socket: Socket, player: str, hidden: bool) -> None:
        self.code = ""
        self.watch: Watch | None = None
        self.ended = False
        self._backends = backends
        self._socket = socket
        self._hidden = hidden
        self._flips = 0
        self._nickname: str | None = None
        self._link = backends.new_link(player)
        self._cursor = Cursor(self._deliver, self._work_soon)
        self._feed: Feed | None = None
        self._seen: tuple[str | None, int] = (None, 0)
        self._waiting: list[tuple[Message, Callable[[], Awaitable[object]]]] = []
        self._working = False
        PEOPLE_ONLINE.inc()

    async def found(self, command: commands.Create | commands.Quick) -> None:
        lobby, link = self._backends.lobby, _link_to_proto(self._link)
        if isinstance(command, commands.Quick):
            answer = await self._backends.ask_lobby(
                lobby.QuickPlay, lobby_pb2.QuickPlayRequest(link=link, nickname=command.nickname)
            )
        else:
            request = lobby_pb2.CreateRoomRequest(link=link, nickname=command.nickname, guided=command.guided)
            if command.practice is not None:
                request.practice = LEVEL_TO_PROTO[command.practice]
            answer = await self._backends.ask_lobby(lobby.CreateRoom, request)
        self.code, self._nickname = answer.room.code, command.nickname
        # The code wasn't known in time to subscribe first, so look whether anything slipped by.
        feed = await self._follow_room()
        self._take_snapshot(answer.room)
        self._backends.tasks.spawn(self._backends.feeds.check(feed))

    async def enter(self, code: str, command: commands.Enter) -> None:
        self.code, self._seen = code, (command.seen_match, command.seen_position)
        await self._follow_room()
        await self._fetch_room(command.nickname)
        self._nickname = command.nickname or self._nickname
        if self.watch is not None:
            self.watch.cursor.lose_place()

    def act(self, command: commands.RoomCommand) -> None:
        request = lobby_pb2.ActRequest(
            code=self.code, player=self._link.player, command=msgspec.json.encode(command)
        )
        if isinstance(command, commands.Leave) and self.watch is not None:
            self._enqueue(command, partial(self._give_up, self.watch, command))
        self._enqueue(command, partial(self._ask_room, request))

    async def _ask_room(self, request: lobby_pb2.ActRequest) -> None:
        await self._backends.ask_lobby(self._backends.lobby.Act, request)
        if self.watch is not None and self._feed is not None:
            # Behind a match the room is seldom looked at, and an answer must not wait for that.
            self._backends.tasks.spawn(self._backends.feeds.check(self._feed))

    async def act_in_match(self, command: commands.MatchCommand) -> None:
        if self.watch is None or self.watch.match != command.match:
            raise Refusal(Code.STALE)
        if isinstance(command, commands.Play):
            await self.watch.play(command)
        else:
            self._enqueue(command, partial(self.watch.order, Act(self._link.player, command)))

    def set_hidden(self, command: commands.Visibility) -> None:
        self._flips += command.hidden != self._hidden
        self._hidden = command.hidden
        if (watch := self.watch) is not None:
            self._enqueue(command, partial(watch.order, Hide(watch.link, self._hidden, self._flips)))

    def end(self) -> None:
        """Commands that are already waiting, such as Sair, are still carried out before the goodbyes."""
        if not self.ended:
            self.ended = True
            PEOPLE_ONLINE.dec()
            self._cursor.close()
            self._show_match("")
            self._say_goodbye("room", self.code, self._link, self._cursor, owed=bool(self.code))

    async def _follow_room(self) -> Feed:
        self._feed = await self._backends.feeds.follow("room", self.code, self._cursor)
        await self._backends.nats.round_trip()
        return self._feed

    async def _fetch_room(self, nickname: str | None) -> None:
        request = lobby_pb2.EnterRoomRequest(
            link=_link_to_proto(self._link), code=self.code, nickname=nickname
        )
        self._take_snapshot((await self._backends.ask_lobby(self._backends.lobby.EnterRoom, request)).room)

    def _take_snapshot(self, room: lobby_pb2.RoomSnapshot) -> None:
        if not self.ended:
            self._socket.write(room.frame)
            self._show_match(room.match_id)
            self._cursor.start_at(room.version, room.token)

    def _deliver(self, commit: Commit) -> None:
        frames, player = commit.frames, self._link.player
        if self.ended or frames.members is None:
            return
        if player in frames.private:
            self._socket.write(frames.private[player])
            self._show_match(frames.members[player])
        elif player in frames.members or frames.public is None:
            self._start_over()
        else:
            self._socket.write(frames.public)
            self.end()

    def _start_over(self) -> None:
        """The room took this socket for dead, as after a long pause of ours. Its page must come in anew."""
        self._socket.drop("handover")
        self.end()

    def _show_match(self, match: str) -> None:
        if match == (self.watch.match if self.watch else ""):
            return
        if (old := self.watch) is not None:
            old.mute()
            self._log("a socket leaves a match", old)
            self._say_goodbye("match", old.match, old.link, old.cursor, owed=old.owes_goodbye)
        self.watch = None
        if match:
            seen = self._seen[1] if self._seen[0] == match else None
            self._seen = (None, 0)
            self.watch = Watch(
                self._backends, self._socket, self._link.player, match, seen, self._cursor, self._work_soon
            )
            self._log("a socket follows a match", self.watch)
            self._work_soon()

    def _log(self, message: str, watch: Watch) -> None:
        ids = {"room": self.code, "match": watch.match, "gateway": watch.link.gateway}
        log.info(message, extra=ids | {"detail": self._socket.dropped or ""})

    def _say_goodbye(self, kind: Kind, id: str, link: Link, cursor: Cursor, *, owed: bool) -> None:
        async def goodbye() -> None:
            await self._backends.feeds.unfollow(kind, id, cursor)
            detach = Detach(link, excused=self._socket.dropped == "handover")
            try:
                if owed:
                    await persist(partial(self._backends.order, kind, id, detach), GOODBYE_PATIENCE_MS)
            finally:
                self._backends.strays.in_use.discard(link.connection)

        self._backends.tasks.spawn(goodbye())

    async def _give_up(self, watch: Watch, leave: commands.Leave) -> None:
        with contextlib.suppress(Refusal):
            await watch.order(Act(self._link.player, leave))

    def _enqueue(self, command: Message, request: Callable[[], Awaitable[object]]) -> None:
        if len(self._waiting) >= MAX_WAITING_COMMANDS:
            raise Refusal(Code.TOO_FAST)
        self._waiting.append((command, request))
        self._work_soon()

    def _work_soon(self) -> None:
        if not self._working:
            self._working = True
            self._backends.tasks.spawn(self._work())

    async def _work(self) -> None:
        patience_ms = self._backends.settings.timings.silence_ms
        try:
            while self._waiting or self._is_behind():
                if self._is_behind():
                    with contextlib.suppress(Unavailable):
                        await persist(self._catch_up, patience_ms)
                    continue
                command, request = self._waiting.pop(0)
                try:
                    await retry_command(command, request, patience_ms)
                except Refusal as refusal:
                    refuse(self._socket, tag_of(command), refusal.code)
                except Unavailable:
                    refuse(self._socket, tag_of(command), Code.UNAVAILABLE)
                    if self.watch is not None:
                        # Nobody taps `visibility` again. Asking for a snapshot says it, and never gives up.
                        self.watch.cursor.lose_place()
        finally:
            self._working = False

    def _is_behind(self) -> bool:
        match_behind = self.watch is not None and self.watch.cursor.needs_snapshot
        return not self.ended and (self._cursor.needs_snapshot or match_behind)

    async def _catch_up(self) -> None:
        if self.ended:
            return
        if self._cursor.needs_snapshot:
            try:
                # With the nickname, in case a failover has undone their arrival.
                await self._fetch_room(self._nickname)
            except Refusal as refusal:
                if refusal.code is Code.STALE:
                    self._start_over()
                    return
                why = Dismissal.REMOVED if refusal.code is Code.REMOVED else Dismissal.ENDED
                self._socket.write(frame_text(Dismissed(why)))
                self.end()
        elif (watch := self.watch) is not None:
            try:
                await watch.fetch_snapshot(self._hidden, self._flips)
            except Refusal:
                # It has expired or was lost. The room answers by showing its members something else.
                await self._backends.order("room", self.code, MatchEnded(watch.match, gone=True))
                self._cursor.lose_place()


def _link_to_proto(link: Link) -> lobby_pb2.Link:
    return lobby_pb2.Link(player=link.player, gateway=link.gateway, connection=link.connection)
