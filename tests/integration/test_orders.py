"""A gateway's orders, on a real NATS and real workers."""

import asyncio
from functools import partial
from unittest.mock import Mock

import pytest

from peleja.gateway.upstream.orders import AT_ONCE, IN_A_MESSAGE, Orders
from peleja.runtime.clients.nats import Nats, unpack_answer
from peleja.runtime.clients.retry import retry
from peleja.runtime.process.settings import MINUTE, Settings
from peleja.runtime.process.tasks import Tasks, Unavailable
from peleja.wire.bus import Attach, Head, Link, Role
from peleja.wire.commands import Pong
from peleja.wire.message import Code
from tests.harness.player import start_match

WATCH = Attach(Link("tv", "g", "1"), role=Role.SCREEN)
NO_MATCH = "0" * 12


@pytest.fixture
async def nats(server):
    nats = Nats(Settings(nats_url=server.nats.url))
    await nats.connect()
    nats.request = Mock(wraps=nats.request)
    yield nats
    await nats.close()


def messages_of(nats):
    return sum(call.args[0].startswith("peleja.orders.") for call in nats.request.call_args_list)


async def test_orders_that_wait_together_share_messages_and_each_gets_its_own_answer(server, connect, nats):
    ana, ze = [await connect(server.url, name) for name in ("Ana", "Zé")]
    await start_match([ana, ze])
    orders, ids = Orders(nats, "match", MINUTE, Tasks()), [ana.view.id, NO_MATCH] * AT_ONCE

    answers = [
        unpack_answer(data, Head) for data in await asyncio.gather(*(orders.ask(i, WATCH) for i in ids))
    ]

    assert [answer.refused for answer in answers] == [None, Code.NO_SUCH_MATCH] * AT_ONCE
    assert all(ana.view.id in answer.reply.frame for answer in answers[::2])
    assert messages_of(nats) == len(ids) // IN_A_MESSAGE


async def test_an_order_that_nobody_waits_for_is_not_sent(nats):
    orders = Orders(nats, "match", MINUTE, Tasks())
    for _ in range(AT_ONCE):
        orders.ask(NO_MATCH, WATCH).cancel()
    assert unpack_answer(await orders.ask(NO_MATCH, WATCH)).refused is Code.NO_SUCH_MATCH
    assert messages_of(nats) == 1


async def test_every_order_fails_when_no_worker_listens_and_none_is_left_waiting(nats):
    orders = Orders(nats, "cordel", MINUTE, Tasks())
    asked = [orders.ask(NO_MATCH, WATCH) for _ in range(AT_ONCE + 1)]
    assert {type(result) for result in await asyncio.gather(*asked, return_exceptions=True)} == {Unavailable}


async def test_an_order_that_no_worker_can_read_does_not_keep_failing_those_that_came_with_it(nats):
    orders = Orders(nats, "match", MINUTE, Tasks())
    asking = (retry(partial(orders.ask, NO_MATCH, command), 1000) for command in (Pong(), WATCH, WATCH))

    answers = await asyncio.gather(*asking)

    refusals = [unpack_answer(data).refused for data in answers]
    assert refusals == [Code.UNAVAILABLE, Code.NO_SUCH_MATCH, Code.NO_SUCH_MATCH]
