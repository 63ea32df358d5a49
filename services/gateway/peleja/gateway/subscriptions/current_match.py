"""Joining and leaving matches, one at a time, and passing a page's commands to the one that it is in."""

import contextlib
import logging
from functools import partial

from peleja.gateway.sockets.connection import Socket
from peleja.gateway.subscriptions.command_queue import CommandQueue
from peleja.gateway.subscriptions.match import MatchSubscription, OnGone, PageVisibility
from peleja.gateway.upstream.backends import Backends
from peleja.wire import commands
from peleja.wire.bus import Act, Role
from peleja.wire.message import Code, Refusal

log = logging.getLogger(__name__)


class CurrentMatch:
    def __init__(
        self, backends: Backends, socket: Socket, player: str, hidden: bool = False, role: Role = Role.PLAYER
    ) -> None:
        self.subscription: MatchSubscription | None = None
        self.queue = CommandQueue(socket, backends.tasks, backends.settings.timings.silence_ms)
        self.visibility = PageVisibility(hidden)
        self._backends = backends
        self._socket = socket
        self._player = player
        self._role = role
        self._room = ""

    @property
    def id(self) -> str:
        return self.subscription.id if self.subscription else ""

    @property
    def version(self) -> int | None:
        """The last commit that the page was sent, unless it is waiting for a snapshot."""
        match = self.subscription
        return match.cursor.version if match and not match.cursor.needs_snapshot else None

    def join(self, id: str, on_gone: OnGone, seen_position: int | None = None, room: str = "") -> None:
        """Leaves the match before it. The snapshot follows in the background. `room` is for the log."""
        self.leave()
        self._room = room
        self.subscription = MatchSubscription(
            self._backends,
            self._socket,
            self.queue,
            self._player,
            id,
            on_gone=on_gone,
            visibility=self.visibility,
            seen_position=seen_position,
            role=self._role,
        )
        self._log("a socket follows a match", self.subscription)
        self.queue.wake()

    def leave(self) -> None:
        """The player keeps their seat, as if they had dropped."""
        if (match := self.subscription) is not None:
            self.subscription = None
            match.close()
            self._log("a socket leaves a match", match)

    def give_up_seat(self, leave: commands.Leave) -> None:
        async def send(match: MatchSubscription) -> None:
            with contextlib.suppress(Refusal):
                await match.act(Act(self._player, leave))

        if self.subscription is not None:
            self.queue.put(leave, partial(send, self.subscription))

    async def act(self, command: commands.MatchCommand) -> None:
        match = self.subscription
        if match is None or match.id != command.match:
            raise Refusal(Code.STALE)
        if isinstance(command, commands.Play):
            await match.play(command)
        else:
            self.queue.put(command, partial(match.act, Act(self._player, command)))

    def set_hidden(self, hidden: bool) -> None:
        self.visibility.set(hidden)
        if (match := self.subscription) is not None:
            tell = partial(self._backends.tell, match.kind, match.id, self.visibility.order(match.link))
            self.queue.put(commands.Visibility(hidden), tell)

    def request_snapshot(self) -> None:
        if self.subscription is not None:
            self.subscription.cursor.request_snapshot()

    def _log(self, message: str, match: MatchSubscription) -> None:
        ids = {"room": self._room, "match": match.id, "gateway": match.link.gateway}
        log.info(message, extra=ids | {"detail": self._socket.dropped or ""})
