"""The two ways to send a pipeline: to one primary, or to a Redis Cluster."""

import asyncio
import contextlib
import random
from itertools import compress
from typing import Any
from urllib.parse import urlsplit

import hiredis
from msgspec.structs import replace
from redis.asyncio import ConnectionPool
from redis.asyncio.cluster import ClusterNode, RedisCluster
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisClusterException, RedisError, ResponseError

from peleja.runtime.clients.redis_sentinels import Sentinels
from peleja.runtime.clients.tls import tls_context
from peleja.runtime.process.settings import BadSetting, Settings

TIMEOUT_S = 2.0
FAULTS = (RedisError, RedisClusterException, OSError, TimeoutError)
_ROLL_CALL_S = 0.5

Argument = str | bytes | int | float
Command = tuple[Argument, ...]
_pack: Any = hiredis.pack_command


def _from_url(kind: Any, settings: Settings, **options: Any) -> Any:
    url = settings.required("redis_url")
    if url.startswith("rediss:") and settings.tls_ca_file:
        tls_context(settings)  # redis-py would find a bad file only on connecting, again and again.
        options["ssl_ca_certs"] = settings.tls_ca_file
    options |= {"protocol": 2, "socket_timeout": None, "socket_connect_timeout": TIMEOUT_S}
    try:
        return kind.from_url(url, retry=Retry(NoBackoff(), 0), **options)
    except ValueError:
        raise BadSetting("PELEJA_REDIS_URL must look like redis://:password@host:6379") from None


class Primary:
    """On our own connection, which is cheaper than a pool and a pipeline: see docs/performance.md."""

    def __init__(self, settings: Settings) -> None:
        self._connection = _from_url(ConnectionPool, settings).make_connection()
        self._sentinels = Sentinels(settings) if settings.redis_sentinels else None

    async def has_gone_stale(self) -> bool:
        """Also aims the next connection at the primary that Sentinel names."""
        connection, moved = self._connection, False
        if self._sentinels is not None:
            address = await self._sentinels.primary()
            moved = address != (connection.host, connection.port)
            connection.host, connection.port = address
        try:
            return bool(connection.is_connected and (moved or await connection.can_read()))
        except FAULTS:
            return True

    async def ask(self, commands: list[Command]) -> list[Any]:
        connection, results = self._connection, []
        try:
            await connection.send_packed_command(b"".join(map(_pack, commands)), check_health=False)
            for _ in commands:
                try:
                    results.append(await connection.read_response())
                except ResponseError as error:
                    results.append(error)
        except BaseException:
            # An answer that is still on its way must not be taken for the next call's.
            await self.start_afresh()
            raise
        return results

    async def start_afresh(self) -> None:
        await self._connection.disconnect(nowait=True)

    async def close(self) -> None:
        await self._connection.disconnect(nowait=True)
        if self._sentinels is not None:
            await self._sentinels.close()


class Cluster:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._client = _from_url(RedisCluster, settings)
        self._nodes: list[ClusterNode] = []

    async def has_gone_stale(self) -> bool:
        return False

    async def ask(self, commands: list[Command]) -> list[Any]:
        pipeline = self._client.pipeline(transaction=False)
        for command in commands:
            everywhere = {"target_nodes": RedisCluster.PRIMARIES} if command[0] == "INFO" else {}
            pipeline.execute_command(*command, **everywhere)
        return list(await pipeline.execute(raise_on_error=False))

    async def start_afresh(self) -> None:
        """redis-py rereads the cluster's map after an error, but not after silence, and forgets the URL.

        A new client starts from a node that still answers, or else from the URL.
        """
        old = self._client
        self._nodes = old.get_nodes() or self._nodes
        answers = await asyncio.gather(*map(self._answers, self._nodes))
        url = urlsplit(self._settings.redis_url)
        if alive := list(compress(self._nodes, answers)):
            node, (user, at, _) = random.choice(alive), url.netloc.rpartition("@")
            host = f"[{node.host}]" if ":" in node.host else node.host
            url = url._replace(netloc=f"{user}{at}{host}:{node.port}")
        self._client = _from_url(RedisCluster, replace(self._settings, redis_url=url.geturl()))
        with contextlib.suppress(*FAULTS):  # The fault that brought us here has been logged.
            await asyncio.wait_for(old.aclose(), _ROLL_CALL_S)

    async def close(self) -> None:
        await self._client.aclose()

    async def _answers(self, node: Any) -> bool:
        try:
            return bool(await asyncio.wait_for(node.execute_command("PING"), _ROLL_CALL_S))
        except FAULTS:
            return False
        finally:
            with contextlib.suppress(*FAULTS):
                await asyncio.wait_for(node.disconnect(), _ROLL_CALL_S)
