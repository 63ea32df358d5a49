"""The connection to Redis, or to Redis Cluster.

redis-py costs far more a call than Redis does, so calls made while a pipeline is in flight ride
together in the next one. Nothing is retried here: only the caller knows what is safe to repeat.
"""

import asyncio
import hashlib
import logging
import time
import zlib
from typing import Any

import hiredis
from redis.asyncio import Redis as Client
from redis.asyncio.cluster import RedisCluster
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import ClusterDownError, NoScriptError, RedisClusterException, RedisError, ResponseError

from peleja.runtime.clients.timeouts import LagAwareTimeout
from peleja.runtime.clients.tls import tls_context
from peleja.runtime.process.metrics import DEPENDENCY_UP, ERRORS, REDIS_SECONDS
from peleja.runtime.process.settings import BadSetting, Settings
from peleja.runtime.process.tasks import Unavailable

log = logging.getLogger(__name__)

SHARDS = 32
"""Part of the stored format: changing it moves every key."""
TIMEOUT_S = 2.0
MAX_WAITING_CALLS = 50_000

Argument = str | bytes | int | float
_pack: Any = hiredis.pack_command
_FAULTS = (RedisError, RedisClusterException, OSError, TimeoutError)


def shard_of(id: str) -> int:
    return zlib.crc32(id.encode()) % SHARDS


def sharded_key(shard: int, name: str) -> str:
    """The keys of one shard share a hash tag, so one script may touch them all on a cluster too."""
    return f"peleja:{{{shard}}}:{name}"


class WrongType(Unavailable):
    """The key holds another type of value than ours."""


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest()


def _is_an_answer(error: Exception) -> bool:
    """A working Redis refused this one command."""
    return isinstance(error, ResponseError) and not isinstance(error, ClusterDownError)


async def _has_gone_stale(connection: Any) -> bool:
    try:
        return bool(await connection.can_read())
    except _FAULTS:
        return True


class Redis:
    def __init__(self, settings: Settings) -> None:
        options: dict[str, Any] = {
            "retry": Retry(NoBackoff(), 0),
            "protocol": 2,
            "socket_timeout": None,
            "socket_connect_timeout": TIMEOUT_S,
        }
        client_type = RedisCluster if settings.redis_cluster else Client
        url = settings.required("redis_url")
        if url.startswith("rediss:") and settings.tls_ca_file:
            tls_context(settings)  # redis-py would find a bad file only on connecting, again and again.
            options["ssl_ca_certs"] = settings.tls_ca_file
        try:
            self._client: Any = client_type.from_url(url, **options)
        except ValueError:
            raise BadSetting("PELEJA_REDIS_URL must look like redis://:password@host:6379") from None
        self._cluster = settings.redis_cluster
        pool: Any = getattr(self._client, "connection_pool", None)
        self._connection = None if self._cluster else pool.make_connection()
        self._waiting: list[tuple[tuple[Argument, ...], asyncio.Future[Any]]] = []
        self._flusher: asyncio.Task[None] | None = None
        self.up: bool | None = None
        self.breaks = 0
        """Grows whenever a connection is found broken. After that, Redis may be without its last writes."""

    def call(self, *command: Argument) -> asyncio.Future[Any]:
        loop = asyncio.get_running_loop()
        future = loop.create_future()
        if len(self._waiting) >= MAX_WAITING_CALLS:
            future.set_exception(Unavailable("too many calls wait for Redis"))
            return future
        self._waiting.append((command, future))
        if self._flusher is None:
            self._flusher = loop.create_task(self._flush())
        return future

    async def run(self, script: Script, keys: tuple[str, ...], *arguments: Argument) -> Any:
        try:
            return await self.call("EVALSHA", script.sha, len(keys), *keys, *arguments)
        except NoScriptError:
            return await self.call("EVAL", script.source, len(keys), *keys, *arguments)

    async def memory_share(self) -> float:
        """Of the fullest master's `maxmemory`; 0 where there is none."""
        try:
            async with asyncio.timeout(TIMEOUT_S):
                if self._cluster:
                    info = await self._client.info("memory", target_nodes=RedisCluster.PRIMARIES)
                else:
                    info = await self._client.info("memory")
        except _FAULTS as error:
            raise Unavailable("Redis") from error
        nodes = [info] if "used_memory" in info else info.values()
        return max(
            (float(n["used_memory"] / n["maxmemory"]) for n in nodes if n.get("maxmemory")), default=0.0
        )

    async def close(self) -> None:
        if self._flusher is not None:
            await self._flusher
        if self._connection is not None:
            await self._connection.disconnect()
        await self._client.aclose()

    async def _flush(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                results = await self._execute([command for command, _ in batch])
                for (_, future), result in zip(batch, results, strict=True):
                    if future.done():
                        continue
                    if isinstance(result, NoScriptError):
                        future.set_exception(result)
                    elif isinstance(result, RedisError) and "WRONGTYPE" in str(result):
                        future.set_exception(WrongType("Redis: WRONGTYPE"))
                    elif isinstance(result, Exception):
                        ERRORS.labels("redis").inc()
                        self.breaks += not _is_an_answer(result)
                        future.set_exception(Unavailable(f"Redis: {type(result).__name__}"))
                    else:
                        future.set_result(result)
        finally:
            self._flusher = None

    async def _execute(self, commands: list[tuple[Argument, ...]]) -> list[Any]:
        began = time.perf_counter()
        try:
            async with LagAwareTimeout(TIMEOUT_S):
                results = await (self._ask_cluster(commands) if self._cluster else self._ask_one(commands))
        except _FAULTS as error:
            self._mark(up=False, why=str(error) or type(error).__name__)
            return [error] * len(commands)
        REDIS_SECONDS.observe(time.perf_counter() - began)
        self._mark(up=True)
        return results

    async def _ask_one(self, commands: list[tuple[Argument, ...]]) -> list[Any]:
        """On our own connection, which is cheaper than a pool and a pipeline: see docs/performance.md."""
        connection: Any = self._connection
        results = []
        try:
            if connection.is_connected and await _has_gone_stale(connection):
                self.breaks += 1
                await connection.disconnect(nowait=True)
            await connection.send_packed_command(b"".join(map(_pack, commands)), check_health=False)
            for _ in commands:
                try:
                    results.append(await connection.read_response())
                except ResponseError as error:
                    results.append(error)
        except BaseException:
            # An answer that is still on its way must not be taken for the next call's.
            await connection.disconnect(nowait=True)
            raise
        return results

    async def _ask_cluster(self, commands: list[tuple[Argument, ...]]) -> list[Any]:
        pipeline = self._client.pipeline(transaction=False)
        for command in commands:
            pipeline.execute_command(*command)
        return list(await pipeline.execute(raise_on_error=False))

    def _mark(self, up: bool, why: str = "") -> None:
        if up != self.up:
            self.up = up
            DEPENDENCY_UP.labels("redis").set(up)
            if up:
                log.info("Redis answers")
            else:
                log.warning("Redis doesn't answer", extra={"why": why})
