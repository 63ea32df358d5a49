"""The rooms and matches that this gateway's sockets follow, or just did: one subscription each."""

import asyncio
from collections.abc import Iterator
from typing import NamedTuple

import msgspec
from nats.aio.msg import Msg

from peleja.gateway.upstream.lost_messages.cursor import Cursor
from peleja.runtime.clients.nats import Nats, Subscription
from peleja.wire.bus import Commit, Kind, Link, RoomHead, commits_subject

_unpack = msgspec.msgpack.Decoder(Commit).decode


class Left(NamedTuple):
    """Where a closed socket stood in its room."""

    link: Link
    nickname: str | None
    head: RoomHead


class Feed:
    def __init__(self, kind: Kind, id: str) -> None:
        self.kind = kind
        self.id = id
        self.cursors: tuple[Cursor, ...] = ()
        self.subscription: Subscription | None = None
        self._now = asyncio.get_running_loop().time
        self.heard_at = self.left_at = self._now()
        self.version = 0
        self.worker = ""
        self.left: dict[str, Left] = {}
        """By player, and only since the last commit."""

    def has_been_quiet(self, now: float, quiet_s: float) -> bool:
        return now - self.heard_at >= quiet_s

    async def receive(self, message: Msg) -> None:
        commit = _unpack(message.data)
        self.worker = commit.worker
        self.left.clear()
        # After a failover old versions are made again, and must not put off the check of the store.
        if commit.version > self.version:
            self.version, self.heard_at = commit.version, self._now()
        for cursor in self.cursors:
            cursor.take(commit)


class Feeds:
    def __init__(self, nats: Nats) -> None:
        self._nats = nats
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

    def unfollow(self, kind: Kind, id: str, cursor: Cursor) -> None:
        """The subscription stays until `drop_unfollowed`, because whoever was cut off is soon back."""
        if (feed := self._feeds.get((kind, id))) is not None:
            feed.cursors = tuple(other for other in feed.cursors if other is not cursor)
            feed.left_at = asyncio.get_running_loop().time()

    async def drop_unfollowed(self, left_by: float) -> None:
        unfollowed = [feed for feed in self if not feed.cursors and feed.left_at <= left_by]
        for feed in unfollowed:
            del self._feeds[feed.kind, feed.id]
        for feed in unfollowed:
            # The two refer to each other, so letting go frees both without a collection.
            subscription, feed.subscription = feed.subscription, None
            if subscription is not None:
                await self._nats.unsubscribe(subscription)

    def __iter__(self) -> Iterator[Feed]:
        return iter(self._feeds.values())
