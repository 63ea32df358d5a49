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


class _Owed(NamedTuple):
    id: str
    goodbye: Detach
    since: float


class OpenLinks:
    """A gateway's links, each from before it is first sent until its goodbye has been heard."""

    def __init__(self, send: SendGoodbye, give_way: GiveWay, tasks: Tasks) -> None:
        self._send = send
        self._give_way = give_way
        self._tasks = tasks
        self._now = asyncio.get_running_loop().time
        self._connections: set[str] = set()
        self._owed: defaultdict[Kind, deque[_Owed]] = defaultdict(deque)
        self._senders: Counter[Kind] = Counter()

    def __contains__(self, link: Link) -> bool:
        return link.connection in self._connections

    def open(self, player: str, gateway: str) -> Link:
        """One for each subscription: a link that has said goodbye never comes back."""
        link = Link(player, gateway, secrets.token_hex(4))
        self._connections.add(link.connection)
        return link

    def say_goodbye(self, kind: Kind, id: str, link: Link, *, dropped_by_us: bool) -> None:
        self._owed[kind].append(_Owed(id, Detach(link, dropped_by_us=dropped_by_us), self._now()))
        if self._senders[kind] < GOODBYES_AT_ONCE:
            self._senders[kind] += 1
            self._tasks.spawn(self._send_owed(kind))

    def forget(self, link: Link) -> None:
        self._connections.discard(link.connection)

    async def _send_owed(self, kind: Kind) -> None:
        queue, pause_s = self._owed[kind], FIRST_PAUSE_S
        task = asyncio.current_task()
        try:
            # nats-py swallows a cancellation that comes together with an answer.
            while queue and not (task and task.cancelling()):
                owed = queue.popleft()
                if await self._is_done_with(kind, owed):
                    self.forget(owed.goodbye.link)
                    pause_s = FIRST_PAUSE_S
                else:
                    queue.append(owed)  # Last, so that one which keeps failing holds no other up.
                    await asyncio.sleep(pause_s)
                    pause_s = min(2 * pause_s, LONGEST_PAUSE_S)
        finally:
            self._senders[kind] -= 1

    async def _is_done_with(self, kind: Kind, owed: _Owed) -> bool:
        await self._give_way(owed.since)
        try:
            await self._send(kind, owed.id, owed.goodbye)
        except Unavailable:
            return self._now() - owed.since >= GOODBYE_TIMEOUT_S
        except Exception as error:
            report(error)
        return True
