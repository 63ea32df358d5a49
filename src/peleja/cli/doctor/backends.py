"""Redis and NATS, through the clients that the services use. Nothing that is written here stays."""

import asyncio
import contextlib
import logging
import secrets
import time
from logging.handlers import BufferingHandler
from typing import cast

from peleja.cli.doctor.findings import TIMEOUT_S, Finding, Findings, Verdict, reason_of
from peleja.runtime.clients.nats import FAULTS, Nats
from peleja.runtime.clients.redis import SHARDS, LuaScript, Redis, sharded_key
from peleja.runtime.clients.timeouts import LagAwareTimeout
from peleja.runtime.machines.timers import HOLD_MS, Timers
from peleja.runtime.presence.path_health import DRAINING_KEY
from peleja.runtime.process.settings import Settings
from peleja.runtime.process.tasks import Unavailable
from peleja.wire.bus import Close, Kind
from peleja.wire.message import Refusal

LOOPBACK_HOSTS = ("127.0.0.1", "::1", "localhost")

_KEPT_MS = 60_000
_FILLING = 7 / 8
"""Warns from this part of the memory at which matches are refused, as PelejaRedisFilling does."""
_MAX_CAUSES = 1000
_TIMER_MS = HOLD_MS + 500
"""Far enough ahead for JetStream to have to deliver it twice."""

# The kinds of command that the game's own scripts use. PXAT needs Redis 6.2.
_TRIAL = LuaScript(f"""
local key, now = KEYS[1], redis.call('TIME')[1] * 1000
for _, write in ipairs({{{{'ZADD', key, 1, 'x'}}, {{'SADD', key, 'x'}}, {{'HSET', key, 'x', 1}}}}) do
  redis.call('DEL', key)
  redis.call(unpack(write))
  redis.call('PEXPIRE', key, {_KEPT_MS})
end
redis.call('SET', key, 'x', 'PXAT', string.format('%.0f', now + {_KEPT_MS}))
redis.call('GETRANGE', key, 0, 0)
return redis.call('DEL', key)
""")


async def check_redis(settings: Settings) -> Findings:
    redis, name = Redis(settings), f"doctor:{secrets.token_hex(4)}"
    # One in every shard, so that each primary of a cluster is tried.
    keys = [sharded_key(shard, name) for shard in range(SHARDS)]
    step, cure = "a write", "see PELEJA_REDIS_URL, and Redis's log."
    try:
        await asyncio.gather(*(redis.call("SET", key, "", "PX", _KEPT_MS) for key in keys))
        step, cure = "a script", "use Redis 6.2 or newer, with scripts allowed."
        await asyncio.gather(*(redis.run(_TRIAL, (key,)) for key in keys))
        yield Finding(Verdict.OK, "takes a write and a script")
        step, cure = "a read", "see Redis's log."
        if await redis.call("EXISTS", DRAINING_KEY):
            yield Finding(Verdict.WARNING, "a drain refuses new matches", "peleja admin drain --off")
        async for finding in _check_redis_setup(redis, settings):
            yield finding
    except Unavailable as error:
        yield Finding(Verdict.FAULT, f"{step} fails: {redis.health.why or error}", redis.health.cure or cure)
    finally:
        await redis.close()


async def _check_redis_setup(redis: Redis, settings: Settings) -> Findings:
    if (share := await redis.memory_share()) >= settings.limits.max_memory_share:
        yield Finding(
            Verdict.FAULT, f"it is {share:.0%} full, so new matches are refused", "raise maxmemory."
        )
    elif share >= settings.limits.max_memory_share * _FILLING:
        what = f"it is {share:.0%} full: replays will soon be deleted early, and then new matches refused"
        yield Finding(Verdict.WARNING, what, "raise maxmemory.")
    try:
        memory, persistence = await _info(redis, "memory"), await _info(redis, "persistence")
    except Unavailable:
        yield Finding(Verdict.SKIPPED, "INFO is refused: see for yourself that the policy is noeviction")
        return
    if any(node["maxmemory"] != "0" and node["maxmemory_policy"] != "noeviction" for node in memory):
        what = "when it is full it will evict running matches"
        yield Finding(Verdict.WARNING, what, "set maxmemory-policy noeviction.")
    if any(node.get("aof_enabled") == "0" for node in persistence):
        what = "it has no append-only file, so its restart loses running matches"
        yield Finding(Verdict.WARNING, what, "set appendonly yes, unless a replica takes over.")


async def _info(redis: Redis, section: str) -> list[dict[str, str]]:
    """Each primary's INFO. One server's answer comes raw, and a cluster's parsed."""
    info = await redis.call("INFO", section)
    if isinstance(info, bytes):
        return [dict(line.split(":", 1) for line in info.decode().splitlines() if ":" in line)]
    nodes = info.values() if all(isinstance(node, dict) for node in info.values()) else [info]
    return [{name: str(value) for name, value in node.items()} for node in nodes]


async def check_nats(settings: Settings) -> Findings:
    nats, logged = Nats(settings), BufferingHandler(_MAX_CAUSES)
    logging.getLogger(Nats.__module__).addHandler(logged)
    try:
        async with LagAwareTimeout(TIMEOUT_S):
            await nats.connect()
        if not await nats.round_trip():
            raise TimeoutError
    except TimeoutError as error:
        # A server that refuses a password also hangs up, so the last cause alone may be the wrong one.
        causes = [(line["why"], line["cure"]) for line in map(vars, logged.buffer) if "cure" in line]
        for why, cure in causes or [(reason_of(error), "see that PELEJA_NATS_URL names a running NATS.")]:
            yield Finding(Verdict.FAULT, f"a message fails: {why}", cure)
    else:
        checks = (
            _check_timer(nats),
            _check_worker(nats, "room", "lobby"),
            _check_worker(nats, "match", "table"),
        )
        for finding in await asyncio.gather(*checks):
            yield finding
        version, url = nats.client.connected_server_version, nats.client.connected_url
        if url is not None and (warning := check_nats_version(version.major, version.minor, url.hostname)):
            yield warning
    finally:
        await nats.close()


def check_nats_version(major: int, minor: int, host: str | None) -> Finding | None:
    """An older NATS takes what it sends to a client as a sign of life. Loopback never goes silent."""
    if (major, minor) >= (2, 10) or host in LOOPBACK_HOSTS:
        return None
    what = f"version {major}.{minor} can keep sending moves to a connection that has gone silent"
    return Finding(Verdict.WARNING, what, "upgrade NATS to 2.10 or newer.")


async def _check_timer(nats: Nats) -> Finding:
    """Sends a timer on a stream of its own, made as the workers make theirs."""
    kind, woken = cast(Kind, f"doctor{secrets.token_hex(4)}"), asyncio.Event()
    timers = Timers(nats, kind, _now_ms)

    async def tick(_: str) -> None:
        woken.set()

    try:
        await timers.ensure()
        await timers.listen(tick)
        await timers.send("doctor", _now_ms() + _TIMER_MS)
        async with LagAwareTimeout(_TIMER_MS / 1000 + TIMEOUT_S):
            await woken.wait()
    except (Unavailable, TimeoutError) as error:
        cure = "turn JetStream on (nats-server -js), and let this account keep streams in memory."
        why = nats.health.why or reason_of(error)
        return Finding(Verdict.FAULT, f"a timer fails: {why}", nats.health.cure or cure)
    finally:
        with contextlib.suppress(*FAULTS):  # Then it was never made.
            await nats.client.jsm(timeout=2).delete_stream(f"PELEJA_WAKES_{kind.upper()}")
    return Finding(Verdict.OK, "a timer fires")


async def _check_worker(nats: Nats, kind: Kind, service: str) -> Finding:
    """An order for an id that nothing has goes a move's way: through NATS and a worker to Redis."""
    try:
        with contextlib.suppress(Refusal):
            await nats.tell(kind, "doctor", Close(), TIMEOUT_S * 1000)
    except Unavailable:
        cure = f"see that `peleja {service}` is running and ready, with this PELEJA_NATS_URL."
        return Finding(Verdict.FAULT, f"no {service} carries out an order", nats.health.cure or cure)
    return Finding(Verdict.OK, f"a {service} answers an order")


def _now_ms() -> int:
    return int(time.time() * 1000)
