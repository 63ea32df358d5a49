"""The limit on an address's wrong room codes, which keeps codes from being guessed."""

import contextlib
import hashlib
from collections.abc import AsyncIterator

from peleja.gateway.limits.shared_counts import SlidingWindow
from peleja.runtime.clients.redis import Redis
from peleja.runtime.process.settings import Limits
from peleja.runtime.process.tasks import Tasks
from peleja.wire.ids import read_code
from peleja.wire.message import Code, Refusal


class WrongCodes:
    def __init__(self, redis: Redis, limits: Limits, tasks: Tasks) -> None:
        self._tries = SlidingWindow(redis, "codes", limits.max_wrong_codes, limits.wrong_codes_window_ms)
        self._enabled = limits.rate_limits
        self._tasks = tasks

    @contextlib.asynccontextmanager
    async def counting(self, address: str, typed: str) -> AsyncIterator[bool]:
        """Wraps a search for a room, and gives whether the address is within the limit.

        The try is counted first and given back if the room exists, so that tries made at once all count.
        """
        tried = read_code(typed) or hashlib.sha256(typed.encode(errors="replace")).hexdigest()[:8]
        counted = self._enabled and await self._tries.take(address, tried)
        wrong = False
        try:
            yield counted or not self._enabled
        except Refusal as refusal:
            wrong = refusal.code is Code.NO_SUCH_ROOM
            raise
        finally:
            if counted and not wrong:
                self._tasks.spawn(self._tries.give_back(address, tried))
