"""The rooms and matches that this gateway's sockets follow: one subscription each, and no other."""

import asyncio

import msgspec
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription

from peleja.gateway.metrics import RESYNCS
from peleja.gateway.upstream.cursor import Cursor
from peleja.runtime.clients.nats import Nats
from peleja.runtime.clients.redis import Redis
from peleja.runtime.machines.store import RedisStore
from peleja.runtime.process.settings import Timings
from peleja.wire.bus import Commit, Kind, commits_subject

IN_FLIGHT_S = 0.2
"""How long a commit that is already stored may take to arrive before it counts as lost."""

_unpack = msgspec.msgpack.Decoder(Commit).decode


class Feed:
    __slots__ = ("cursors", "heard_at", "id", "kind", "subscription", "version", "worker")

    def __init__(self, kind: Kind, id: str) -> None:
        self.kind = kind
        self.id = id
        self.cursors: tuple[Cursor, ...] = ()
        self.subscription: Subscription | None = None
        self.heard_at = asyncio.get_running_loop().time()
        self.version = 0
        self.worker = ""

    def has_been_quiet(self, now: float, quiet_s: float) -> bool:
        for_s = now - self.heard_at
        return for_s >= quiet_s and any(for_s >= quiet_s * cursor.patience for cursor in self.cursors)

    async def receive(self, message: Msg) -> None:
        commit = _unpack(message.data)
        self.worker = commit.worker
        # After a failover old versions are made again, and must not put off the look at the store.
        if commit.version > self.version:
            self.version, self.heard_at = commit.version, asyncio.get_running_loop().time()
        for cursor in self.cursors:
            cursor.take(commit)


class Feeds:
    def __init__(self, nats: Nats, redis: Redis, timings: Timings) -> None:
        self._nats = nats
        self._redis = redis
        self._breaks = redis.breaks
        self._stores = {"room": RedisStore(redis, "room"), "match": RedisStore(redis, "match")}
        self._quiet_s = timings.quiet_ms / 1000
        self._feeds: dict[tuple[Kind, str], Feed] = {}

    async def follow(self, kind: Kind, id: str, cursor: Cursor) -> Feed:
        feed = self._feeds.get((kind, id))
        if feed is None:
            feed = self._feeds[kind, id] = Feed(kind, id)
        if cursor not in feed.cursors:
            feed.cursors += (cursor,)
        if feed.subscription is None:
            subscription = await self._nats.subscribe(commits_subject(kind, id), feed.receive)
            if feed.subscription is None and feed.cursors:
                feed.subscription = subscription
            else:
                await self._nats.unsubscribe(subscription)
        return feed

    async def unfollow(self, kind: Kind, id: str, cursor: Cursor) -> None:
        feed = self._feeds.get((kind, id))
        if feed is None:
            return
        feed.cursors = tuple(other for other in feed.cursors if other is not cursor)
        if not feed.cursors:
            del self._feeds[kind, id]
            if feed.subscription is not None:
                await self._nats.unsubscribe(feed.subscription)

    async def check_quiet(self) -> None:
        """A lost message shows when the next one comes. If it was the last, only the store can tell."""
        now = asyncio.get_running_loop().time()
        # After a break, any feed may be ahead of the store.
        quiet_s = self._quiet_s if self._breaks == self._redis.breaks else 0
        self._breaks = self._redis.breaks
        quiet = [feed for feed in self._feeds.values() if feed.has_been_quiet(now, quiet_s)]
        await asyncio.gather(*map(self.check, quiet), return_exceptions=True)

    async def check(self, feed: Feed) -> None:
        places = [(cursor, cursor.token) for cursor in feed.cursors if not cursor.needs_snapshot]
        stored = await self._stores[feed.kind].token(feed.id)
        feed.heard_at = asyncio.get_running_loop().time()
        behind = [(cursor, token) for cursor, token in places if token != stored]
        if behind:
            await asyncio.sleep(IN_FLIGHT_S)
        for cursor, token in behind:
            if cursor.token == token:
                RESYNCS.inc()
                cursor.lose_place()
