"""This gateway's lease. A killed gateway says no goodbye, so the workers go by its silence."""

import asyncio
import contextlib
import logging
import secrets
from collections.abc import Callable
from typing import Literal

import msgspec

from peleja.runtime.clients.nats import Nats, pack
from peleja.runtime.clients.reachability import Reachability
from peleja.runtime.presence.renewing import Renewing
from peleja.runtime.process.activity import Activity
from peleja.runtime.process.metrics import PEER_UP
from peleja.runtime.process.settings import Timings
from peleja.runtime.process.tasks import Unavailable
from peleja.wire.bus import LEASE_SUBJECT, Renewal

log = logging.getLogger(__name__)

_CURE = "Check that a table service is running, and read its log for Redis and NATS."


class Lease:
    def __init__(
        self, nats: Nats, activity: Activity, timings: Timings, on_revoked: Callable[[], None]
    ) -> None:
        self._nats = nats
        self._activity = activity
        self._renewing = Renewing(activity, timings, self._write, lambda: self._send("check"))
        self._timeout_ms = timings.lease_gap_ms // 2
        self._on_revoked = on_revoked
        self.id = secrets.token_hex(4)
        self.held = False
        self.fresh = False
        """The last renewal came back, so a move's whole path works."""
        self._gap_s = timings.lease_gap_ms / 1000
        self._renewed_at = asyncio.get_running_loop().time()
        self._health = Reachability("the path of moves", PEER_UP, "moves", log)

    @property
    def stalled(self) -> bool:
        """No renewal has come back for as long as the workers call an outage."""
        return self._health.up is False

    async def renew(self) -> None:
        try:
            self.fresh = await self._renewing.renew()
        except Unavailable:
            self.fresh = False
            self._activity.note()
            if asyncio.get_running_loop().time() - self._renewed_at > self._gap_s:
                self._health.fails("no table service renews this gateway's lease", _CURE)
            return
        self._renewed_at = asyncio.get_running_loop().time()
        self._health.works()
        self.held = self.fresh
        if not self.held:
            # The workers have said goodbye for every socket here, so each must come in anew.
            log.warning("the lease was revoked", extra={"gateway": self.id})
            self.id = secrets.token_hex(4)
            self._activity.note()
            self._on_revoked()

    async def release(self) -> None:
        with contextlib.suppress(Unavailable):
            await self._send("release")

    async def _write(self, checked_ms: int) -> bool:
        return await self._send("renew", checked_ms) if self.held else await self._send("take")

    async def _send(self, action: Literal["take", "renew", "check", "release"], checked_ms: int = 0) -> bool:
        renewal = pack(Renewal(self.id, action, checked_ms))
        try:
            # A lease runs out by the clock, so a lost renewal is repeated by the clock, whatever our lag.
            async with asyncio.timeout(self._timeout_ms / 1000):
                answer = await self._nats.request(LEASE_SUBJECT, renewal, self._timeout_ms)
        except TimeoutError:
            raise Unavailable(LEASE_SUBJECT) from None
        return msgspec.msgpack.decode(answer, type=bool)
