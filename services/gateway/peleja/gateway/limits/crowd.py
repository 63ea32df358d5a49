"""Turns newcomers away while more of them would slow play down.

A newcomer is whoever would make a room or begin a Desafio, and was not playing here a moment ago.
Everyone else gets in, and is counted. Refusing takes no I/O.
"""

import asyncio
import contextlib
import logging
from collections import OrderedDict
from collections.abc import Iterator

from peleja.gateway.limits.capacity import Capacity, Reading
from peleja.gateway.metrics import LOAD
from peleja.gateway.upstream.load_probe import LoadProbe
from peleja.wire.message import Code, Refusal

log = logging.getLogger(__name__)

MEASURE_MS = 250
RETURN_S = 60
"""For this long after their socket closed, whoever was playing is no newcomer."""
MAX_ARRIVING = 80
"""Their work delays every move, so as play slows this falls to a quarter. Falling further makes it swing."""
LONG_WAIT_S = 0.5
FEW_ARRIVING = 16
"""A few arrivals that have waited long show a stall, and not a queue."""
CALM_S = 60
"""A crowd is over when nobody has been refused for this long."""


class Crowd:
    def __init__(self, probe: LoadProbe, always_admitted: int) -> None:
        self._probe = probe
        self._always_admitted = always_admitted
        self._now = asyncio.get_running_loop().time
        self._capacity = Capacity(self._now())
        self._people: set[object] = set()
        self._arriving_since: dict[object, float] = {}
        self._left_at: OrderedDict[str, float] = OrderedDict()
        self._refusals = 0
        self._refused_at = 0.0

    def check(self, player: str) -> None:
        """Raises `Refusal` for a newcomer who can't be served now."""
        self._forget_old()
        people = len(self._people)
        if people < self._always_admitted or player in self._left_at:
            return
        if self._capacity.has_room(people) and not self._queue_is_long():
            return
        if self._probe.in_outage:
            raise Refusal(Code.UNAVAILABLE)
        if not self._refusals:
            measured = {name: round(value, 3) for name, value in self._capacity.typical._asdict().items()}
            cure = "Running matches go on. To serve more people, add replicas or use a faster machine."
            fields = {"people": people, "arriving": len(self._arriving_since), **measured, "cure": cure}
            log.warning("the server is full, so newcomers are asked to wait", extra=fields)
        self._refusals, self._refused_at = self._refusals + 1, self._now()
        raise Refusal(Code.BUSY)

    @contextlib.contextmanager
    def arrival(self, visitor: object) -> Iterator[None]:
        """Counts them from now until they leave, unless they fail to get in."""
        is_new = visitor not in self._people
        self._people.add(visitor)
        self._arriving_since[visitor] = self._now()
        try:
            yield
        except BaseException:
            if is_new:
                self._people.discard(visitor)
            raise
        finally:
            del self._arriving_since[visitor]

    def leave(self, visitor: object, returner: str) -> None:
        """`returner` is their player if they were in a room or a Desafio, and otherwise empty."""
        self._people.discard(visitor)
        if returner:
            self._left_at[returner] = self._now()
            self._left_at.move_to_end(returner)

    async def measure(self) -> None:
        """A gateway that is far from refusing anybody asks nothing. An outage leaves the limit as it was."""
        self._forget_old()
        if 2 * len(self._people) < self._always_admitted:
            self._probe.rest()
            self._capacity.update(self._now(), len(self._people), [Reading()])
        elif (replicas := await self._probe.read()) and not self._probe.in_outage:
            queueing = len(self._arriving_since) > FEW_ARRIVING
            self._capacity.update(self._now(), len(self._people), replicas, queueing=queueing)
        LOAD.set(self._capacity.load)
        if self._refusals and self._now() - self._refused_at >= CALM_S:
            log.info("newcomers no longer wait", extra={"refusals": self._refusals})
            self._refusals = 0

    def _queue_is_long(self) -> bool:
        if len(since := self._arriving_since) <= FEW_ARRIVING:
            return False
        most = MAX_ARRIVING / (1 + 3 * self._capacity.slowness)
        return len(since) >= most or self._now() - next(iter(since.values())) >= LONG_WAIT_S

    def _forget_old(self) -> None:
        now = self._now()
        while self._left_at and next(iter(self._left_at.values())) < now - RETURN_S:
            self._left_at.popitem(last=False)
