"""Reads and writes the game's keys while it runs, on one Redis, behind Sentinel or on a Cluster.

Each batch is one script, and so one instant. Two batches may be moments apart, which the services already
allow for: the primaries of a Cluster can each lose different writes.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from peleja.cli.backups.archive import SavedKey
from peleja.runtime.clients.redis import SHARDS, Argument, LuaScript, Redis, sharded_key

BATCH_KEYS = 1000

_LEFT_ALONE = re.compile(rb"peleja:(\{\w+\}:)?(limit|device-link|doctor|leases|draining|notice|backups)(:|$)")
"""Never saved or restored. Limits hold addresses and links hold secrets. The rest describe the install."""
_TAG = re.compile(rb"\{[^}]+\}")

# A script, because its key takes it to the right node of a Cluster.
_SCAN = LuaScript(f"return redis.call('SCAN', ARGV[1], 'MATCH', 'peleja:*', 'COUNT', {BATCH_KEYS})")
_READ = LuaScript("""
local time, found = redis.call('TIME'), {}
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local read = {
  string = function(key) return {redis.call('GET', key)} end,
  hash = function(key) return redis.call('HGETALL', key) end,
  set = function(key) return redis.call('SMEMBERS', key) end,
  zset = function(key) return redis.call('ZRANGE', key, 0, -1, 'WITHSCORES') end,
  list = function(key) return redis.call('LRANGE', key, 0, -1) end,
}
for _, key in ipairs(KEYS) do
  local kind = redis.call('TYPE', key).ok
  if kind ~= 'none' then
    local left = redis.call('PTTL', key)
    found[#found + 1] = {key, kind, left < 0 and 0 or now + left, read[kind](key)}
  end
end
return found
""")
# ARGV has, for each key: its type, its expiry, the number of its items, and the items.
_WRITE = LuaScript("""
local add, at = {string = 'SET', set = 'SADD', list = 'RPUSH'}, 1
for _, key in ipairs(KEYS) do
  local kind, expiry, last = ARGV[at], ARGV[at + 1], at + 2 + ARGV[at + 2]
  redis.call('DEL', key)
  for i = at + 3, last, add[kind] and 1 or 2 do
    if kind == 'hash' then redis.call('HSET', key, ARGV[i], ARGV[i + 1])
    elseif kind == 'zset' then redis.call('ZADD', key, ARGV[i + 1], ARGV[i])
    else redis.call(add[kind], key, ARGV[i]) end
  end
  if expiry ~= '0' then redis.call('PEXPIREAT', key, expiry) end
  at = last + 1
end
""")
_DELETE = LuaScript("for _, key in ipairs(KEYS) do redis.call('DEL', key) end")


class Keyspace:
    def __init__(self, redis: Redis, is_cluster: bool) -> None:
        self._redis = redis
        self._routes = [sharded_key(shard, "scan") for shard in range(SHARDS if is_cluster else 1)]

    async def keys(self, *, left_alone: bool = False) -> set[bytes]:
        """The keys that a backup holds, or with `left_alone` the others."""
        found: set[bytes] = set()
        for route in self._routes:
            cursor = None
            while cursor != b"0":
                cursor, keys = await self._redis.run(_SCAN, (route,), cursor or 0)
                found.update(key for key in keys if bool(_LEFT_ALONE.match(key)) == left_alone)
        return found

    async def read(self, keys: list[bytes]) -> list[SavedKey]:
        found = await self._run(_READ, keys)
        return [SavedKey(key, kind.decode(), expiry, items) for key, kind, expiry, items in found]

    async def write(self, batch: list[SavedKey]) -> None:
        arguments = (
            each
            for entry in batch
            for each in (entry.type, entry.expires_at_ms, len(entry.items), *entry.items)
        )
        await self._run(_WRITE, [entry.key for entry in batch], *arguments)

    async def delete(self, keys: list[bytes]) -> None:
        await self._run(_DELETE, keys)

    async def _run(self, script: LuaScript, keys: list[bytes], *arguments: Argument) -> Any:
        return await self._redis.run(script, tuple(key.decode() for key in keys), *arguments)


def batches(keys: Iterable[bytes]) -> Iterator[list[bytes]]:
    """Each in one shard. The rarest kinds come first, so that indexes share a batch with live matches."""
    shards = defaultdict(list)
    for key in keys:
        shards[tag[0] if (tag := _TAG.search(key)) else key].append(key)
    for shard in shards.values():
        kinds = Counter(map(_kind, shard))
        shard.sort(key=lambda key: kinds[_kind(key)])
        yield from (shard[at : at + BATCH_KEYS] for at in range(0, len(shard), BATCH_KEYS))


def _kind(key: bytes) -> bytes:
    return key.rpartition(b":")[0]
