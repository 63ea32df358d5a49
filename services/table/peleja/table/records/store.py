"""Finished matches' records. They use the memory that Redis has, and are the first to go when it runs short.

The oldest goes first, unless one address has more than their share of the records: then their oldest does.
"""

import asyncio
import logging
import math
import sys
import zlib
from collections.abc import Callable

from peleja.runtime.clients.redis import SHARDS, LuaScript, Redis, shard_of, sharded_key
from peleja.runtime.process.logs import warn_seldom
from peleja.runtime.process.settings import Settings
from peleja.runtime.process.tasks import Unavailable
from peleja.table.metrics import RECORDS_DROPPED, RECORDS_LIMIT_RATIO

log = logging.getLogger(__name__)

_KEY_OVERHEAD_BYTES = 450
"""About what Redis spends on a record besides its value: the key, its expiry and its index entries."""

_EVICTIONS_AT_ONCE = 25
"""The most that one script evicts from a shard, so that it never blocks Redis for long."""

_ADDRESS_SHARE = 0.05
"""A school's share is under this, so its records go by their age, like everyone's."""

_EVICTION_POINT = 15 / 16
"""Records are evicted from this share of the memory at which new matches are refused."""

_WARNING_RATIO = 0.9
"""The alert PelejaReplaysAtRisk fires at the same ratio."""

_BUDGET_IF_SIZE_UNKNOWN = 256 * 2**20
"""For a Redis that has no `maxmemory`, or refuses INFO."""

_CURE = "Give Redis more memory, or see PelejaReplaysAtRisk in docs/runbook.md."

# An entry is "<address>:<expiry>:<bytes> <key>". Eviction needs only its last two parts.
# `index` sorts them by expiry and `by_address` as text; `counts` scores each address by its entries.
# Every key has the same hash tag.
_TRIM_LUA = f"""
local index, used, by_address, counts = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
local now, budget, address_limit = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
local function bytes_used() return tonumber(redis.call('GET', used)) or 0 end
local function heaviest_address()
  local top = redis.call('ZRANGE', counts, -1, -1, 'WITHSCORES')
  return tonumber(top[2]) or 0, top[1]
end
local function oldest_of_address_over(most)
  local count, address = heaviest_address()
  if count <= most then return nil end
  return redis.call('ZRANGEBYLEX', by_address, '[' .. address .. ':', '(' .. address .. ';', 'LIMIT', 0, 1)[1]
end
local function next_to_go()
  local oldest = redis.call('ZRANGE', index, 0, 0, 'WITHSCORES')
  if not oldest[1] or tonumber(oldest[2]) <= now then return oldest[1] end
  local over_limit = oldest_of_address_over(address_limit)
  if over_limit or bytes_used() <= budget then return over_limit end
  return oldest_of_address_over(math.max(1, redis.call('ZCARD', index) * {_ADDRESS_SHARE})) or oldest[1]
end
local function evict(entry)
  local address, size, key = string.match(entry, '^%w+'), string.match(entry, '(%d+) (.+)')
  local indexed = redis.call('ZREM', by_address, entry) == 1
  if indexed and tonumber(redis.call('ZINCRBY', counts, -1, address)) <= 0 then
    redis.call('ZREM', counts, address)
  end
  if redis.call('ZREM', index, entry) == 1 then redis.call('DECRBY', used, size) end
  return redis.call('DEL', key)
end
local function trim()
  local evicted = 0
  for _ = 1, {_EVICTIONS_AT_ONCE} do
    local entry = next_to_go()
    if not entry then break end
    evicted = evicted + evict(entry)
  end
  return evicted
end
"""
_TRIM = LuaScript(_TRIM_LUA + "return trim()")
_KEEP = LuaScript(
    _TRIM_LUA
    + """
local record, bytes, expires, address_hash = KEYS[5], ARGV[5], ARGV[6], ARGV[7]
local function answer(evicted) return {evicted, bytes_used(), (heaviest_address())} end
if not redis.call('SET', record, ARGV[4], 'NX', 'PXAT', expires) then return answer(0) end
local entry = address_hash .. ':' .. expires .. ':' .. bytes .. ' ' .. record
redis.call('ZADD', index, expires, entry)
redis.call('INCRBY', used, bytes)
if address_hash ~= '' and redis.call('ZADD', by_address, 0, entry) == 1 then
  redis.call('ZINCRBY', counts, 1, address_hash)
end
-- The indexes outlive the last record, which after a change of settings need not be this one.
local last = redis.call('ZRANGE', index, -1, -1, 'WITHSCORES')[2]
for key = 1, 4 do redis.call('PEXPIREAT', KEYS[key], last) end
return answer(trim())
"""
)
_REPLACE = LuaScript("""
if redis.call('GET', KEYS[1]) ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[2], 'KEEPTTL')
return 1
""")


class Records:
    def __init__(self, redis: Redis, settings: Settings) -> None:
        self._redis = redis
        self._lifetime_ms = settings.timings.replay_ms
        self._limits = settings.limits
        self._eviction_share = settings.limits.max_memory_share * _EVICTION_POINT
        self._address_limit = math.ceil(settings.limits.max_address_records / SHARDS)
        self._memory_share = 0.0
        self._shard_ratios: dict[int, float] = {}

    async def keep(self, replay: str, record: bytes, now: int, address_hash: str = "") -> None:
        packed, shard, budget = zlib.compress(record), shard_of(replay), self._shard_budget()
        size, expires = len(packed) + _KEY_OVERHEAD_BYTES, now + self._lifetime_ms
        # A record over the budget would push out every other record of its shard, and then itself.
        if size > budget or self._memory_share >= self._limits.max_memory_share:
            _note_dropped(1)
            return
        keys = (*_indexes(shard), _key(replay))
        evicted, used, heaviest = await self._redis.run(
            _KEEP, keys, now, budget, self._address_limit, packed, size, expires, address_hash
        )
        self._shard_ratios[shard] = max(used / budget, heaviest / self._address_limit)
        self._report_ratio()
        _note_dropped(evicted)

    async def follow_memory(self, share: float, now: int) -> None:
        """Takes in how full Redis is. If it is short of memory, gives up some of each shard's records."""
        self._memory_share = share
        self._report_ratio()
        # Asked afresh, since another worker may just have made enough room.
        if share >= self._eviction_share and await self._redis.memory_share() >= self._eviction_share:
            evictions = (
                self._redis.run(_TRIM, _indexes(shard), now, 0, self._address_limit)
                for shard in range(SHARDS)
            )
            _note_dropped(sum(await asyncio.gather(*evictions)))

    async def fetch(self, replay: str) -> bytes | None:
        return _unpacked(await self._redis.call("GET", _key(replay)))

    async def rewrite(self, replay: str, change: Callable[[bytes], bytes]) -> None:
        """The record keeps its expiry. One that is gone stays gone."""
        packed = await self._redis.call("GET", _key(replay))
        if (record := _unpacked(packed)) is None or (changed := change(record)) == record:
            return
        if not await self._redis.run(_REPLACE, (_key(replay),), packed, zlib.compress(changed)):
            raise Unavailable("the record changed while it was rewritten")

    def _shard_budget(self) -> int:
        unset = sys.maxsize if self._memory_share else _BUDGET_IF_SIZE_UNKNOWN
        return (self._limits.max_record_bytes or unset) // SHARDS

    def _report_ratio(self) -> None:
        ratio = max([self._memory_share / self._eviction_share, *self._shard_ratios.values()])
        RECORDS_LIMIT_RATIO.set(ratio)
        if ratio > _WARNING_RATIO:
            warn_seldom(log, "replays are running out of room", detail=f"{ratio:.0%} used", cure=_CURE)


def _unpacked(packed: bytes | None) -> bytes | None:
    try:
        return zlib.decompress(packed) if packed else None
    except zlib.error as error:
        warn_seldom(log, "a stored record is corrupt", why=str(error))
        return None


def _note_dropped(count: int) -> None:
    if count:
        RECORDS_DROPPED.inc(count)
        warn_seldom(log, "replays are being deleted early", cure=_CURE)


def _key(replay: str) -> str:
    return sharded_key(shard_of(replay), f"record:{replay}")


def _indexes(shard: int) -> tuple[str, ...]:
    names = ("records", "record-bytes", "records-by-payer", "record-counts")
    return tuple(sharded_key(shard, name) for name in names)
