"""Finished matches' records. The oldest make way: for the newest within a budget, and for live matches."""

import asyncio
import zlib

import msgspec
from msgspec.structs import replace

from peleja.engine.record import record_of
from peleja.runtime.clients.redis import SHARDS, Redis, Script, shard_of, sharded_key
from peleja.runtime.process.settings import Settings
from peleja.table.metrics import RECORDS_DROPPED
from peleja.table.state import Table

_KEY_OVERHEAD_BYTES = 300
"""About what Redis spends on a record besides its value: the key, its expiry and its index entry."""

_EVICTIONS_AT_ONCE = 25
"""From one shard, which bounds the time that a script keeps Redis from the matches."""

# The index's members are "<bytes> <key>", scored by expiry. Every key has the same hash tag.
_TRIM_LUA = f"""
local index, used, now, budget = KEYS[1], KEYS[2], tonumber(ARGV[1]), tonumber(ARGV[2])
local function trim()
  local total, evicted = tonumber(redis.call('GET', used)) or 0, 0
  for _ = 1, {_EVICTIONS_AT_ONCE} do
    local oldest = redis.call('ZRANGE', index, 0, 0, 'WITHSCORES')
    if not oldest[1] or (tonumber(oldest[2]) > now and total <= budget) then break end
    local size, key = string.match(oldest[1], '(%d+) (.+)')
    evicted = evicted + redis.call('DEL', key)
    redis.call('ZREM', index, oldest[1])
    total = redis.call('DECRBY', used, size)
  end
  return evicted
end
"""
_TRIM = Script(_TRIM_LUA + "return trim()")
_KEEP = Script(
    _TRIM_LUA
    + """
local record, bytes, expires = KEYS[3], ARGV[4], ARGV[5]
if not redis.call('SET', record, ARGV[3], 'NX', 'PXAT', expires) then return 0 end
redis.call('ZADD', index, expires, bytes .. ' ' .. record)
redis.call('INCRBY', used, bytes)
-- The books outlive the last record, which after a change of settings need not be this one.
local last = redis.call('ZRANGE', index, -1, -1, 'WITHSCORES')[2]
redis.call('PEXPIREAT', index, last)
redis.call('PEXPIREAT', used, last)
return trim()
"""
)


def record_json(table: Table) -> bytes:
    names, levels, portraits = zip(
        *((s.who.name, s.who.bot, s.who.portrait) for s in table.seats), strict=True
    )
    record = replace(
        record_of(table.game, names), bots=levels, bot_moves=table.bot_moves, portraits=portraits
    )
    return msgspec.json.encode(record)


class Records:
    def __init__(self, redis: Redis, settings: Settings) -> None:
        self._redis = redis
        self._lifetime_ms = settings.timings.replay_ms
        self._shard_budget = settings.limits.max_record_bytes // SHARDS
        self._max_memory_share = settings.limits.max_memory_share

    async def keep(self, replay: str, record: bytes, now: int) -> None:
        packed = zlib.compress(record)
        size, expires = len(packed) + _KEY_OVERHEAD_BYTES, now + self._lifetime_ms
        if size > self._shard_budget:
            # It would push out every other record of its shard, and then itself.
            RECORDS_DROPPED.inc()
            return
        keys = (*_books(shard_of(replay)), _key(replay))
        RECORDS_DROPPED.inc(
            await self._redis.run(_KEEP, keys, now, self._shard_budget, packed, size, expires)
        )

    async def make_room(self, now: int) -> None:
        """Gives up each shard's oldest records, for matches that need the memory."""
        # Asked afresh, since another worker may just have made enough.
        if await self._redis.memory_share() < self._max_memory_share:
            return
        evictions = (self._redis.run(_TRIM, _books(shard), now, 0) for shard in range(SHARDS))
        RECORDS_DROPPED.inc(sum(await asyncio.gather(*evictions)))

    async def fetch(self, replay: str) -> bytes | None:
        packed = await self._redis.call("GET", _key(replay))
        try:
            return zlib.decompress(packed) if packed else None
        except zlib.error:
            return None


def _key(replay: str) -> str:
    return sharded_key(shard_of(replay), f"record:{replay}")


def _books(shard: int) -> tuple[str, str]:
    return sharded_key(shard, "records"), sharded_key(shard, "record-bytes")
