"""A person's socket in one room or festival."""

import contextlib
from functools import partial

import msgspec

from peleja.gateway.metrics import PEOPLE_ONLINE
from peleja.gateway.sockets.connection import Socket
from peleja.gateway.subscriptions.code import CodeSubscription
from peleja.gateway.subscriptions.match import PageVisibility
from peleja.gateway.upstream.backends import Backends
from peleja.gateway.upstream.feeds import Left
from peleja.runtime.clients.retry import retry
from peleja.runtime.process.tasks import Unavailable
from peleja.wire import commands
from peleja.wire.bus import Arrive, Commit, Hide, Link, Role, RoomHead
from peleja.wire.message import Refusal
from peleja.wire.observation import LEVEL_TO_PROTO, MODE_TO_PROTO
from peleja.wire.v1 import lobby_pb2

Creation = commands.Create | commands.Quick | commands.CreateFestival


class RoomSubscription(CodeSubscription):
    role = Role.PLAYER
    gauge = PEOPLE_ONLINE

    def __init__(self, backends: Backends, socket: Socket, player: str, hidden: bool) -> None:
        super().__init__(backends, socket, player, hidden)
        self._nickname: str | None = None
        self._festival_part = ""
        """The last `room` frame sent in a festival, most of whose commits don't change it."""
        self._plain_frame = ""
        """The last `room` frame sent, outside a festival."""
        self._reported: Hide | None = None
        """The page's visibility, as the room was last told it."""

    async def create(self, command: Creation) -> None:
        lobby, link = self._backends.lobby, _link_to_proto(self.link)
        answer: lobby_pb2.QuickPlayResponse | lobby_pb2.CreateRoomResponse | lobby_pb2.CreateFestivalResponse
        if isinstance(command, commands.Quick):
            answer = await self._backends.ask_lobby(
                lobby.QuickPlay, lobby_pb2.QuickPlayRequest(link=link, nickname=command.nickname)
            )
        elif isinstance(command, commands.CreateFestival):
            answer = await self._backends.ask_lobby(
                lobby.CreateFestival, lobby_pb2.CreateFestivalRequest(link=link, nickname=command.nickname)
            )
        else:
            request = lobby_pb2.CreateRoomRequest(link=link, nickname=command.nickname, guided=command.guided)
            if command.practice is not None:
                request.practice = LEVEL_TO_PROTO[command.practice]
            if command.mode is not None:
                request.mode = MODE_TO_PROTO[command.mode]
            request.stop = command.stop or 0
            answer = await self._backends.ask_lobby(lobby.CreateRoom, request)
        self._nickname = command.nickname
        room = answer.room
        await self._subscribe_to(room.code)
        await self._backends.nats.round_trip()
        self._show_snapshot(
            RoomHead(room.version, room.token, room.frame, 0, room.match_id, room.shared_frame)
        )
        self._check_store_soon()  # The code wasn't known in time to subscribe first.

    async def enter(self, code: str, command: commands.Enter) -> None:
        self._seen = (command.seen_match, command.seen_position)
        await self._subscribe_to(code)
        if not self._carry_on(command.nickname):
            await retry(partial(self._enter_as, command.nickname), self._backends.settings.timings.retry_ms)
        self._nickname = command.nickname or self._nickname
        self.match.request_snapshot()

    def keep_for_return(self) -> None:
        """Its socket has closed. During a match, a room's view holds no time, and so stays true."""
        was_never_hidden = self.match.visibility == PageVisibility(hidden=False)
        is_current = not (self.closed or self.cursor.needs_snapshot)
        if self._feed and self._plain_frame and self.match.id and is_current and was_never_hidden:
            head = RoomHead(self.cursor.version, self.cursor.token, self._plain_frame, match=self.match.id)
            self._feed.left[self.link.player] = Left(self.link, self._nickname, head)

    def _carry_on(self, nickname: str | None) -> bool:
        """Whoever is back before their goodbye, in a room that hasn't changed, costs the lobby nothing."""
        is_new = not self.cursor.token
        left = self._feed.left.pop(self.link.player, None) if self._feed and is_new else None
        if left is None or left.link.gateway != self.link.gateway or nickname not in (None, left.nickname):
            return False
        if not self._backends.links.take_back(left.link):
            return False
        self._backends.links.forget(self.link)
        self.link, self._nickname = left.link, left.nickname
        self._show_snapshot(left.head)
        return True

    def act(self, command: commands.RoomCommand) -> None:
        request = lobby_pb2.ActRequest(
            code=self.id,
            player=self.link.player,
            command=msgspec.json.encode(command),
            address_hash=self._socket.address_hash,
        )
        if isinstance(command, commands.Leave):
            self.match.give_up_seat(command)
        self._queue.put(command, partial(self._backends.ask_lobby, self._backends.lobby.Act, request))

    def set_hidden(self, hidden: bool) -> None:
        self.match.set_hidden(hidden)
        self._report_visibility()

    def _report_visibility(self) -> None:
        """The room lends a hidden host's role. It takes a page for visible until it is told otherwise."""
        hide = self.match.visibility.order(self.link)
        if hide not in (self._reported, Hide(self.link, False)):
            with contextlib.suppress(Refusal):  # The queue is full. The room's next commit tries again.
                self._queue.put(commands.Visibility(hide.hidden), partial(self._send_visibility, hide))
                self._reported = hide

    async def _send_visibility(self, hide: Hide) -> None:
        # A match goes on without the lobby, so its commands must not wait behind retries.
        timeout_ms = 0 if self.match.id else self._backends.settings.timings.silence_ms
        try:
            with contextlib.suppress(Refusal):
                await retry(partial(self._backends.tell, self.kind, self.id, hide), timeout_ms)
        except Unavailable:
            self._reported = None

    async def _fetch_snapshot(self) -> None:
        # With the nickname, in case a failover has undone their arrival.
        await self._enter_as(self._nickname)

    async def _enter_as(self, nickname: str | None) -> None:
        # The subscription and the order share a connection, so no commit can slip between them.
        head = await self._backends.order(self.kind, self.id, Arrive(self.link, nickname), RoomHead)
        self._show_snapshot(head)

    def _show_snapshot(self, room: RoomHead) -> None:
        if not self.closed:
            if room.shared:
                self._festival.write_now(room.shared)
            self._festival_part = room.frame if room.shared else ""
            self._plain_frame = "" if room.shared else room.frame
            self._socket.write(room.frame)
            self._switch_match(room.match)
            self.cursor.start_at(room.version, room.token)
            self._reported = None
            self._report_visibility()

    def _deliver(self, commit: Commit) -> None:
        frames, player = commit.frames, self.link.player
        assert frames.members is not None
        if player in frames.private:
            self._write(frames.private[player], frames.shared)
            if not frames.is_reaction:
                self._plain_frame = "" if frames.shared else frames.private[player]
            self._switch_match(frames.members[player])
            self._report_visibility()
        elif player in frames.members or frames.dismissal is None:
            self._make_page_reconnect()
        else:
            self._socket.write(frames.dismissal)
            self.close()

    def _write(self, own: str, shared: str | None) -> None:
        if shared is not None:
            self._festival.offer(shared)
        else:
            self._festival.forget()
        if own != self._festival_part:
            self._festival.flush()
            self._socket.write(own)
        self._festival_part = own if shared is not None else ""


def _link_to_proto(link: Link) -> lobby_pb2.Link:
    return lobby_pb2.Link(player=link.player, gateway=link.gateway, connection=link.connection)
