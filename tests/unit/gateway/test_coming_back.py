"""A person who is back in their room before the gateway has said their goodbye."""

import asyncio
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

import pytest

from peleja.gateway.subscriptions.room import RoomSubscription
from peleja.gateway.upstream.feeds import Feeds
from peleja.runtime.clients.nats import pack
from peleja.runtime.presence.goodbyes.closed_socket import OpenLinks
from peleja.runtime.process.settings import Settings
from peleja.runtime.process.tasks import Tasks
from peleja.wire.bus import Commit, Frames, RoomHead
from peleja.wire.commands import Enter

CODE, MATCH = "BBBBB", "0" * 12


class Gateway:
    def __init__(self):
        self.tasks, self.feeds, self.calm = Tasks(), Feeds(AsyncMock()), asyncio.Event()
        self.links = OpenLinks(AsyncMock(), lambda _since: self.calm.wait(), self.tasks)
        self.settings, self.lease, self.tell = Settings(), SimpleNamespace(id="g"), AsyncMock()
        self.head, self.arrivals = RoomHead(1, "1", "the lobby's view", match=MATCH), 0

    async def order(self, kind, *_):
        if kind == "match":
            await asyncio.Future()
        self.arrivals += 1
        return self.head

    async def enter(self, nickname="Ana"):
        self.shown = []
        self.room = RoomSubscription(self, Mock(write=self.shown.append, dropped=None), "ana", hidden=False)
        await self.room.enter(CODE, Enter(CODE, nickname))

    def cut(self):
        self.room.keep_for_return()
        self.room.close()

    async def commit(self, version, frame, **fields):
        frames = Frames(private={"ana": frame} if frame else {}, members={"ana": MATCH}, **fields)
        feed = next(feed for feed in self.feeds if feed.kind == "room")
        await feed.receive(Mock(data=pack(Commit(version, str(version), str(version - 1), frames))))


@pytest.fixture
async def gateway():
    gateway = Gateway()
    await gateway.enter()
    yield gateway
    gateway.room.close()
    await gateway.tasks.stop()


async def test_they_keep_their_link_and_get_the_last_view_and_what_follows_it(gateway):
    await gateway.commit(2, "a later view")
    await gateway.commit(3, "a reaction", is_reaction=True)
    link = gateway.room.link
    gateway.cut()

    await gateway.enter()
    await gateway.commit(4, "the next view")

    assert gateway.shown == ["a later view", "the next view"]
    assert (gateway.arrivals, gateway.room.link, gateway.room.match.id) == (1, link, MATCH)
    assert not gateway.links.take_back(link), "its goodbye is still owed"


async def the_room_changed(gateway):
    gateway.cut()
    await gateway.commit(2, "a later view")


async def a_commit_was_lost(gateway):
    await gateway.commit(3, "a later view")
    gateway.cut()


async def the_goodbye_was_said(gateway):
    link = gateway.room.link
    gateway.cut()
    gateway.calm.set()
    while link in gateway.links:  # noqa: ASYNC110
        await asyncio.sleep(0)


async def the_room_let_the_link_go(gateway):
    await gateway.commit(2, None)
    gateway.cut()


async def the_lease_was_revoked(gateway):
    gateway.cut()
    gateway.lease.id = "another"


async def the_page_was_hidden(gateway):
    gateway.room.set_hidden(True)
    gateway.cut()


async def it_is_a_festival(gateway):
    await gateway.commit(2, "a later view", shared="a countdown")
    gateway.cut()


async def no_match_is_shown(gateway):
    gateway.room.match.leave()
    gateway.cut()


async def they_gave_another_name(gateway):
    gateway.cut()
    return "Bia"


@pytest.mark.parametrize(
    "reason",
    [
        the_room_changed,
        a_commit_was_lost,
        the_goodbye_was_said,
        the_room_let_the_link_go,
        the_lease_was_revoked,
        the_page_was_hidden,
        it_is_a_festival,
        no_match_is_shown,
        they_gave_another_name,
    ],
)
async def test_the_lobby_is_asked_whenever_the_last_view_may_be_wrong(gateway, reason):
    link = gateway.room.link
    await gateway.enter(await reason(gateway) or "Ana")
    assert gateway.shown == ["the lobby's view"]
    assert gateway.room.link != link
