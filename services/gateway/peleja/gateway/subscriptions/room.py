"""A socket following one room or festival, and joining whichever match it is shown there."""

import contextlib
from functools import partial

import msgspec

from peleja.gateway.metrics import PEOPLE_ONLINE
from peleja.gateway.sockets.connection import Socket
from peleja.gateway.subscriptions.command_queue import CommandQueue
from peleja.gateway.subscriptions.current_match import CurrentMatch
from peleja.gateway.subscriptions.latest_frame import LatestFrame
from peleja.gateway.subscriptions.match import PageVisibility
from peleja.gateway.subscriptions.subscription import Subscription
from peleja.gateway.upstream.backends import Backends
from peleja.runtime.clients.retry import retry
from peleja.runtime.process.tasks import Unavailable
from peleja.wire import commands
from peleja.wire.bus import Commit, Hide, Link, MatchEnded
from peleja.wire.frames import Dismissal, Dismissed
from peleja.wire.message import Code, Refusal, frame_text
from peleja.wire.observation import LEVEL_TO_PROTO, MODE_TO_PROTO
from peleja.wire.v1 import lobby_pb2

PLAYING_POLL_FACTOR = 6
"""A room is checked against the store that much less often while its match is played."""

Creation = commands.Create | commands.Quick | commands.CreateFestival


class RoomSubscription(Subscription):
    """Its `id` is the room's code, from `create` or `enter` on."""

    kind = "room"

    def __init__(self, backends: Backends, socket: Socket, player: str, hidden: bool) -> None:
        queue = CommandQueue(socket, backends.tasks, backends.settings.timings.silence_ms)
        super().__init__(backends, socket, queue, player, id="")
        self._visibility = PageVisibility(hidden)
        self.match = CurrentMatch(backends, socket, queue, player, self._visibility)
        self._nickname: str | None = None
        self._seen: tuple[str | None, int] = (None, 0)
        """The match and the position that the page had reached before it reconnected."""
        self._festival = LatestFrame(socket)
        self._festival_part = ""
        """The last `room` frame sent in a festival, most of whose commits don't change it."""
        PEOPLE_ONLINE.inc()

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
        await self._subscribe_to(answer.room.code)
        self._show_snapshot(answer.room)
        self._check_store_soon()  # The code wasn't known in time to subscribe first.

    async def enter(self, code: str, command: commands.Enter) -> None:
        self._seen = (command.seen_match, command.seen_position)
        await self._subscribe_to(code)
        await self._fetch_snapshot(command.nickname)
        self._nickname = command.nickname or self._nickname
        self.match.request_snapshot()

    def act(self, command: commands.RoomCommand) -> None:
        request = lobby_pb2.ActRequest(
            code=self.id, player=self.link.player, command=msgspec.json.encode(command)
        )
        if isinstance(command, commands.Leave):
            self.match.give_up_seat(command)
        self._queue.put(command, partial(self._send_command, request))

    def set_hidden(self, command: commands.Visibility) -> None:
        if command.hidden != self._visibility.hidden:
            self._visibility.set(command.hidden)
            self._backends.tasks.spawn(self._send_visibility())
        self.match.send_visibility(command)

    async def resync(self) -> None:
        try:
            # With the nickname, in case a failover has undone their arrival.
            await self._fetch_snapshot(self._nickname)
        except Refusal as refusal:
            if refusal.code is Code.STALE:
                self._make_page_reconnect()
                return
            why = Dismissal.REMOVED if refusal.code is Code.REMOVED else Dismissal.ENDED
            self._socket.write(frame_text(Dismissed(why)))
            self.close()

    def close(self) -> None:
        if not self.closed:
            PEOPLE_ONLINE.dec()
            self._festival.close()
            self.match.leave()
            super().close()

    def on_playing(self, playing: bool) -> None:
        self.cursor.poll_factor = PLAYING_POLL_FACTOR if playing else 1

    async def on_match_gone(self, match: str) -> None:
        """The room answers by showing its members something else."""
        await self._backends.order(self.kind, self.id, MatchEnded(match, gone=True))
        self.cursor.request_snapshot()

    async def _subscribe_to(self, code: str) -> None:
        self.id, self._owes_goodbye = code, True
        await self._subscribe()
        await self._backends.nats.round_trip()

    async def _send_command(self, request: lobby_pb2.ActRequest) -> None:
        await self._backends.ask_lobby(self._backends.lobby.Act, request)
        if self.match.id:
            # During a match the room is seldom checked, and a lost answer must not wait for that.
            self._check_store_soon()

    async def _send_visibility(self) -> None:
        """The room lends a hidden host's role. Not queued, since a lobby of release 1 never takes it."""
        hide = Hide(self.link, self._visibility.hidden, self._visibility.flips)

        async def send() -> None:
            if not self.closed and hide.flips == self._visibility.flips:
                await self._backends.order(self.kind, self.id, hide)

        with contextlib.suppress(Refusal, Unavailable):
            await retry(send, self._backends.settings.timings.silence_ms)

    async def _fetch_snapshot(self, nickname: str | None) -> None:
        request = lobby_pb2.EnterRoomRequest(link=_link_to_proto(self.link), code=self.id, nickname=nickname)
        self._show_snapshot((await self._backends.ask_lobby(self._backends.lobby.EnterRoom, request)).room)

    def _show_snapshot(self, room: lobby_pb2.RoomSnapshot) -> None:
        if not self.closed:
            if room.shared_frame:
                self._festival.write_now(room.shared_frame)
            self._festival_part = room.frame if room.shared_frame else ""
            self._socket.write(room.frame)
            self._switch_match(room.match_id)
            self.cursor.start_at(room.version, room.token)
            if self._visibility.hidden or self._visibility.flips:
                self._backends.tasks.spawn(self._send_visibility())

    def _deliver(self, commit: Commit) -> None:
        frames, player = commit.frames, self.link.player
        if frames.members is None:
            return
        if player in frames.private:
            self._write(frames.private[player], frames.shared)
            self._switch_match(frames.members[player])
        elif player in frames.members or frames.dismissal is None:
            self._make_page_reconnect()
        else:
            self._socket.write(frames.dismissal)
            self.close()

    def _write(self, own: str, shared: str | None) -> None:
        if shared is not None:
            self._festival.offer(shared)
        if own != self._festival_part:
            self._festival.flush()
            self._socket.write(own)
        if shared is not None:
            self._festival_part = own

    def _switch_match(self, match: str) -> None:
        if not match:
            self.match.leave()
        elif match != self.match.id:
            (seen_match, seen_position), self._seen = self._seen, (None, 0)
            self.match.join(match, self, seen_position if seen_match == match else None, room=self.id)

    def _make_page_reconnect(self) -> None:
        """The room took this socket for dead, as it does after a long pause of this gateway."""
        self._socket.drop("handover")
        self.close()


def _link_to_proto(link: Link) -> lobby_pb2.Link:
    return lobby_pb2.Link(player=link.player, gateway=link.gateway, connection=link.connection)
