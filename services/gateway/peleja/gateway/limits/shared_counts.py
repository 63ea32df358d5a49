"""Counts that all the gateways share, in Redis. While Redis doesn't answer, nobody is over a limit."""

import contextlib
from collections import Counter

from peleja.gateway.upstream.lease import Lease
from peleja.runtime.clients.redis import LuaScript, Redis, shard_of, sharded_key
from peleja.runtime.presence.leases import Leases
from peleja.runtime.process.settings import DAY
from peleja.runtime.process.tasks import Unavailable, settle_all

_REPORTS_AT_ONCE = 2000

_TAKE = LuaScript("""
local item, allowed, window = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now - window)
if redis.call('ZSCORE', KEYS[1], item) then return 1 end
if redis.call('ZCARD', KEYS[1]) >= allowed then return 0 end
redis.call('ZADD', KEYS[1], now, item)
redis.call('PEXPIRE', KEYS[1], window)
return 1
""")

_REPORT = LuaScript(f"""
if ARGV[2] == '0' then redis.call('HDEL', KEYS[1], ARGV[1]) return {{}} end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
redis.call('PEXPIRE', KEYS[1], {DAY})
return redis.call('HGETALL', KEYS[1])
""")


def _key(name: str, subject: str) -> str:
    return sharded_key(shard_of(subject), f"limit:{name}:{subject}")


class SlidingWindow:
    """So many different items for each subject, within a sliding window."""

    def __init__(self, redis: Redis, name: str, allowed: int, window_ms: int) -> None:
        self._redis = redis
        self._name = name
        self._terms = (allowed, window_ms)

    async def take(self, subject: str, item: str) -> bool:
        if self._redis.up is not False:
            with contextlib.suppress(Unavailable):
                return bool(await self._redis.run(_TAKE, (_key(self._name, subject),), item, *self._terms))
        return True

    async def give_back(self, subject: str, item: str) -> None:
        await self._redis.call("ZREM", _key(self._name, subject), item)


class SocketCounts:
    """How many sockets each subject has, over all the gateways.

    A gateway reports its own whole count under its lease's id. So a lost report is mended by the
    next, and a dead gateway's sockets stop counting once its lease is revoked.
    """

    def __init__(self, redis: Redis, leases: Leases, lease: Lease) -> None:
        self._redis = redis
        self._leases = leases
        self._lease = lease
        self._counts: Counter[str] = Counter()
        self._unreported: set[str] = set()

    def join(self, subject: str) -> int:
        """Counts one more socket until `leave`, and gives how many the subject now has here."""
        self._counts[subject] += 1
        return self._counts[subject]

    async def fits(self, subject: str, here: int, allowed: int) -> bool:
        """Whether that many here, and those at the other gateways, are within the limit."""
        if self._redis.up is False:
            self._unreported.add(subject)
            return here <= allowed
        try:
            others = await self._report(subject)
            if here <= allowed < here + sum(others.values()):
                others = await self._without_dead_gateways(subject, others)
        except Unavailable:
            others = {}
        return here + sum(others.values()) <= allowed

    def leave(self, subject: str) -> None:
        self._counts[subject] -= 1
        if not self._counts[subject]:
            del self._counts[subject]
        self._unreported.add(subject)

    async def report_changes(self) -> None:
        if self._redis.up is False:
            # Nothing else on an empty gateway would find out that Redis is back.
            await self._redis.call("EXISTS", _key("sockets", ""))
        subjects = [self._unreported.pop() for _ in range(min(len(self._unreported), _REPORTS_AT_ONCE))]
        await settle_all(map(self._report, subjects))

    async def _report(self, subject: str) -> dict[str, int]:
        """Gives the other gateways' counts."""
        gateway = self._lease.id
        try:
            fields = await self._redis.run(
                _REPORT, (_key("sockets", subject),), gateway, self._counts[subject]
            )
        except Unavailable:
            self._unreported.add(subject)
            raise
        counts = {name.decode(): int(count) for name, count in zip(fields[::2], fields[1::2], strict=True)}
        counts.pop(gateway, None)
        return counts

    async def _without_dead_gateways(self, subject: str, counts: dict[str, int]) -> dict[str, int]:
        survey = await self._leases.survey()
        living = survey.gateways.keys() - survey.revoked.keys()
        if dead := counts.keys() - living:
            await self._redis.call("HDEL", _key("sockets", subject), *dead)
        return {gateway: count for gateway, count in counts.items() if gateway in living}
