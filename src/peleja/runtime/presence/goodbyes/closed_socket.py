"""The usual goodbye: a gateway says it when a socket closes, or leaves a room or a match.

Thousands may be owed at once, so they wait in a queue, which holds nothing of their sockets.
"""

import asyncio
import secrets
from collections import Counter, defaultdict, deque
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from peleja.runtime.clients.retry import FIRST_PAUSE_S, LONGEST_PAUSE_S
from peleja.runtime.process.tasks import Tasks, Unavailable, report
from peleja.wire.bus import Detach, Kind, Link

SendGoodbye = Callable[[Kind, str, Detach], Awaitable[object]]
GiveWay = Callable[[float], Awaitable[None]]
"""Waits until more urgent work is done. It is told since when, by the loop's clock, its caller has waited."""

GOODBYES_AT_ONCE = 8
"""To rooms, and as many to matches. Each has its own queue, since either service may be down alone."""
GOODBYE_TIMEOUT_S = 600
MANY_OWED = 64
COMING_BACK_S = 2.0
"""When many sockets close together their pages are about to return, so the goodbyes first wait this long."""


class _Owed(NamedTuple):
    id: str
    goodbye: Detach
    since: float
    was_tried: bool = False
    pause_s: float = FIRST_PAUSE_S
    """Before it joins the queue again, if it fails."""


class OpenLinks:
    """A gateway's links, each from before it is first sent until its goodbye has been heard."""

    def __init__(self, send: SendGoodbye, give_way: GiveWay, tasks: Tasks) -> None:
        self._send = send
        self._give_way = give_way
        self._tasks = tasks
        self._now = asyncio.get_running_loop().time
        self._connections: set[str] = set()
        self._untried: dict[str, _Owed] = {}
        """By connection: the goodbyes that can still be taken back."""
        self._owed: defaultdict[Kind, deque[_Owed]] = defaultdict(deque)
        self._senders: Counter[Kind] = Counter()

    def __contains__(self, link: Link) -> bool:
        return link.connection in self._connections

    def open(self, player: str, gateway: str) -> Link:
        """A link that has said goodbye never comes back."""
        link = Link(player, gateway, secrets.token_hex(4))
        self._connections.add(link.connection)
        return link

    def say_goodbye(self, kind: Kind, id: str, link: Link, *, dropped_by_us: bool) -> None:
        owed = _Owed(id, Detach(link, dropped_by_us=dropped_by_us), self._now())
        self._untried[link.connection] = owed
        self._enqueue(kind, owed)

    def take_back(self, link: Link) -> bool:
        """Keeps the link open for another socket, unless its goodbye may already have been heard."""
        return self._untried.pop(link.connection, None) is not None

    def forget(self, link: Link) -> None:
        self._connections.discard(link.connection)

    def _enqueue(self, kind: Kind, owed: _Owed) -> None:
        self._owed[kind].append(owed)
        if self._senders[kind] < GOODBYES_AT_ONCE:
            self._senders[kind] += 1
            self._tasks.spawn(self._send_queue(kind))

    async def _send_queue(self, kind: Kind) -> None:
        queue, task = self._owed[kind], asyncio.current_task()
        try:
            # nats-py swallows a cancellation that comes together with an answer.
            while queue and not (task and task.cancelling()):
                await self._send_one(kind, queue.popleft())
        finally:
            self._senders[kind] -= 1

    async def _send_one(self, kind: Kind, owed: _Owed) -> None:
        saves_a_turn = kind == "match" and owed.goodbye.dropped_by_us
        early_s = owed.since + COMING_BACK_S - self._now()
        if len(self._owed[kind]) >= MANY_OWED and early_s > 0 and not saves_a_turn:
            await asyncio.sleep(early_s)
        await self._give_way(owed.since)
        if not owed.was_tried:
            if self._untried.get(connection := owed.goodbye.link.connection) is not owed:
                return
            del self._untried[connection]
        try:
            await self._send(kind, owed.id, owed.goodbye)
        except Unavailable:
            if self._now() - owed.since < GOODBYE_TIMEOUT_S:
                self._tasks.spawn(self._enqueue_later(kind, owed))
                return
        except Exception as error:
            report(error)
        self.forget(owed.goodbye.link)

    async def _enqueue_later(self, kind: Kind, owed: _Owed) -> None:
        await asyncio.sleep(owed.pause_s)
        self._enqueue(kind, owed._replace(was_tried=True, pause_s=min(2 * owed.pause_s, LONGEST_PAUSE_S)))
