import asyncio
import gc
import math
import sys
import weakref

import pytest

from peleja.runtime.process.garbage_collection import BLOCKS_A_TASK, GROWTH, ROUNDS_SKIPPED, Collector
from peleja.runtime.process.tasks import Tasks


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
async def collector(monkeypatch):
    monkeypatch.setattr("peleja.runtime.process.garbage_collection.YOUNG_MS", 1)
    monkeypatch.setattr("peleja.runtime.process.garbage_collection.OLD_MS", 1)
    monkeypatch.setattr("peleja.runtime.process.garbage_collection.SLOW_S", math.inf)
    tasks = Tasks()
    Collector().take_over(tasks)
    yield
    await tasks.stop()
    gc.unfreeze()
    gc.enable()


async def collected(knot):
    gone = asyncio.Event()
    weakref.finalize(knot, gone.set)
    del knot
    async with asyncio.timeout(10):
        await gone.wait()


async def test_young_garbage_goes_by_the_clock_and_old_garbage_once_the_heap_has_grown():
    old = Knot()
    await collected(Knot())
    watched = weakref.ref(old)
    del old
    await collected(Knot())
    await collected(Knot())
    assert watched() is not None

    ballast = [object() for _ in range(int(sys.getallocatedblocks() * GROWTH))]
    await collected(watched())
    assert watched() is None
    del ballast


async def test_garbage_made_while_a_crowd_is_not_examined_goes_with_the_next_full_collection(monkeypatch):
    monkeypatch.setattr("peleja.runtime.process.garbage_collection.SLOW_S", 0)
    collector = Collector()
    gc.collect()
    await collector.collect_young()
    watched = weakref.ref(Knot())
    for _ in range(ROUNDS_SKIPPED):
        await collector.collect_young()
    young = weakref.ref(Knot())
    await collector.collect_young()
    assert (watched() is None, young() is None) == (False, True)

    await collector.collect_all()
    assert watched() is not None, "one look at the heap may fall just after a crowd was cut off"
    await collector.collect_all()
    assert watched() is None


async def test_a_heap_that_grows_with_the_load_is_collected_only_once_the_load_has_gone():
    old = Knot()
    await collected(Knot())
    watched = weakref.ref(old)
    del old

    over = asyncio.Event()
    blocks = int(sys.getallocatedblocks() * GROWTH)
    load = [asyncio.create_task(over.wait()) for _ in range(blocks // BLOCKS_A_TASK)]
    ballast = [object() for _ in range(blocks)]
    for _ in range(5):
        await collected(Knot())
    assert watched() is not None

    over.set()
    await collected(watched())
    del ballast, load
