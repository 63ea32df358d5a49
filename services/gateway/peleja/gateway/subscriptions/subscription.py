"""What following a room and following a match have in common."""

from abc import ABC, abstractmethod
from typing import ClassVar

from peleja.gateway.sockets.connection import Socket
from peleja.gateway.subscriptions.command_queue import CommandQueue
from peleja.gateway.upstream.backends import Backends
from peleja.gateway.upstream.feeds import Feed
from peleja.gateway.upstream.lost_messages.cursor import Cursor
from peleja.wire.bus import Commit, Kind


class Subscription(ABC):
    """One socket following one machine: a snapshot, then each commit after it, and last a goodbye."""

    kind: ClassVar[Kind]

    def __init__(self, backends: Backends, socket: Socket, queue: CommandQueue, player: str, id: str) -> None:
        self.id = id
        self.link = backends.links.open(player, backends.lease.id)
        self.cursor = Cursor(self._deliver, queue.wake)
        self.closed = False
        self._backends = backends
        self._socket = socket
        self._queue = queue
        self._feed: Feed | None = None
        self._owes_goodbye = False
        queue.subscriptions.append(self)

    @abstractmethod
    async def resync(self) -> None:
        """Sends the page a snapshot and starts the cursor there. It is called again until that is done."""

    @abstractmethod
    def _deliver(self, commit: Commit) -> None:
        """Sends the page its frame of the next commit."""

    def on_command_timeout(self) -> None:  # noqa: B027 (Most have nothing to mend.)
        """The queue has given up on one of the socket's commands."""

    def close(self) -> None:
        """The page hears no more of this machine. Commands that are already queued are still sent."""
        if not self.closed:
            self.closed = True
            self.cursor.close()
            self._queue.subscriptions.remove(self)
            self._backends.feeds.unfollow(self.kind, self.id, self.cursor)
            links, dropped_by_us = self._backends.links, self._socket.dropped == "handover"
            if self._owes_goodbye:
                links.say_goodbye(self.kind, self.id, self.link, dropped_by_us=dropped_by_us)
            else:
                links.forget(self.link)

    async def _subscribe(self) -> None:
        self._feed = await self._backends.feeds.follow(self.kind, self.id, self.cursor)

    def _check_store_soon(self) -> None:
        if self._feed is not None:
            self._backends.tasks.spawn(self._backends.store_check.check(self._feed))
