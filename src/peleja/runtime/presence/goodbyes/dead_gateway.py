"""A dead gateway can't say that its players have gone, so the workers do once its lease is revoked."""

import asyncio
from collections.abc import Awaitable, Callable

from peleja.runtime.machines.store import RedisStore
from peleja.runtime.presence.path_health import PathHealth
from peleja.runtime.process.tasks import settle_all
from peleja.wire.bus import Detach

GOODBYES_AT_ONCE = 4
"""Few, because the same people may still be coming back. A late goodbye costs nobody a turn."""
COMING_BACK_MS = 8000
"""After a restart or an outage, its people get this long to come back before any goodbye is said."""
_MAX_BATCHES = 100


class DeadGateways:
    def __init__(
        self,
        store: RedisStore,
        path_health: PathHealth,
        submit: Callable[[str, Detach], Awaitable[object]],
        lease_lapse_ms: int,
    ) -> None:
        self._store = store
        self._path_health = path_health
        self._submit = submit
        self._turns = asyncio.Semaphore(GOODBYES_AT_ONCE)
        self._lease_lapse_ms = lease_lapse_ms
        self._emptied_at: dict[str, int] = {}

    async def disconnect_all(self) -> None:
        revoked = self._path_health.revoked
        # This runs repeatedly, because a frozen worker or a failover can restore a dead gateway's link.
        recent = self._path_health.now() - self._lease_lapse_ms
        self._emptied_at = {gateway: at for gateway, at in self._emptied_at.items() if at > recent}
        for gateway in [gateway for gateway in revoked if gateway not in self._emptied_at]:
            if await self._disconnect(gateway, revoked[gateway]):
                self._emptied_at[gateway] = self._path_health.now()

    async def _disconnect(self, gateway: str, last_heard_at: int) -> bool:
        """True once the gateway has no link left."""
        # The grace runs from the lapse: a frozen gateway closes no socket, so its pages are slow to notice.
        moment = self._path_health.moment()
        silent_since = max(last_heard_at, moment.health.path.since)
        if moment.now < silent_since + min(self._lease_lapse_ms, COMING_BACK_MS):
            return False
        gone_at = min(silent_since + self._lease_lapse_ms, moment.now)
        for _ in range(_MAX_BATCHES):
            if not (links := await self._store.served_by(gateway)):
                return True
            goodbyes = (self._say(id, Detach(link, True, gone_at)) for id, link in links)
            if any(await settle_all(goodbyes)):
                break
        return False

    async def _say(self, id: str, goodbye: Detach) -> None:
        async with self._turns:
            await self._submit(id, goodbye)
