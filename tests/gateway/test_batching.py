import asyncio

import pytest

from peleja.gateway.upstream.batching import Batcher
from peleja.runtime.process.tasks import Tasks


@pytest.fixture
async def road():
    sent, tasks = asyncio.Queue(), Tasks()
    yield Batcher(sent.put, tasks), sent
    await tasks.stop()


async def take(sent, count):
    async with asyncio.timeout(10):
        return [await sent.get() for _ in range(count)]


async def test_a_move_on_an_empty_road_leaves_at_once(road):
    convoy, sent = road
    for move in "abc":
        await convoy.join(move)
        assert sent.get_nowait() == move
        convoy.arrived(move)


async def test_moves_wait_for_the_whole_group_ahead_and_keep_their_order(road, monkeypatch):
    monkeypatch.setattr("peleja.gateway.upstream.batching.LONGEST_WAIT_S", 3600)
    convoy, sent = road
    for move in "abc":
        await convoy.join(move)
    assert (sent.get_nowait(), sent.empty()) == ("a", True)

    convoy.arrived("a")
    assert await take(sent, 2) == ["b", "c"]
    await convoy.join("d")
    convoy.arrived("b")
    await asyncio.sleep(0)
    assert sent.empty()

    convoy.arrived("c")
    assert await take(sent, 1) == ["d"]


async def test_a_move_that_never_arrives_does_not_keep_the_rest_back(road):
    convoy, sent = road
    for move in ("lost", "b", "c"):
        await convoy.join(move)
    assert await take(sent, 3) == ["lost", "b", "c"]
