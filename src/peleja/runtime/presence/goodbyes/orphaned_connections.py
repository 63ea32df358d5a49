"""Connections that a room or a match holds in this gateway's name, though their socket is gone.

One is left when a lobby's answer is lost, when a greeting is delayed past its goodbye, and when a
failover undoes a goodbye. It would keep an absent host present, or bots playing to nobody.
"""

import asyncio
from collections.abc import Awaitable, Callable

from peleja.runtime.clients.redis import Redis
from peleja.runtime.machines.store import RedisStore
from peleja.wire.bus import Detach, Kind

_KINDS: tuple[Kind, ...] = ("room", "match")


class OrphanedConnections:
    def __init__(self, redis: Redis, order: Callable[[Kind, str, Detach], Awaitable[object]]) -> None:
        self._stores = {kind: RedisStore(redis, kind) for kind in _KINDS}
        self._order = order
        self.in_use: set[str] = set()
        """Each link's connection, from before it is first sent until its goodbye has been heard."""

    async def disconnect_all(self, gateway: str) -> None:
        for kind, store in self._stores.items():
            links = await store.served_by(gateway)
            strays = [(id, link) for id, link in links if link.connection not in self.in_use]
            goodbyes = (self._order(kind, id, Detach(link)) for id, link in strays)
            await asyncio.gather(*goodbyes, return_exceptions=True)
