"""Collecting cyclic garbage without stalling the loop.

Python collects by net growth. A move replaces objects and adds none, so the young generation would
come to hold every table's state, and take a third of a second. Collected by the clock, it stays small.
"""

import asyncio
import gc
import sys
import time

from peleja.runtime.process.tasks import Tasks

YOUNG_MS = 100
SLOW_S = 0.004
FEW_FOUND = 100
ROUNDS_SKIPPED = 9
"""After a young collection that was slow and found little, as in a crowd, whose objects all stay in use.

Any garbage of those rounds waits for a full collection. docs/performance.md has the gain.
"""
OLD_MS = 5000
GROWTH = 1.5
"""A full collection does stall, so it waits until the heap is this many times its expected size."""
BLOCKS_A_TASK = 200
"""About what a socket, a room or a match keeps alive for each task that it runs."""


class Collector:
    def __init__(self) -> None:
        self._unloaded = 0
        """The heap's blocks, less those of the load, when it was last clean."""
        self._rounds_to_skip = 0
        self._is_over = False

    def take_over(self, tasks: Tasks) -> None:
        gc.freeze()
        gc.disable()
        self._unloaded = sys.getallocatedblocks()
        tasks.every(YOUNG_MS, self.collect_young)
        tasks.every(OLD_MS, self.collect_all)

    async def collect_young(self) -> None:
        if self._rounds_to_skip:
            self._rounds_to_skip -= 1
            gc.freeze()
            return
        began = time.thread_time()
        if gc.collect(0) < FEW_FOUND and time.thread_time() - began >= SLOW_S:
            self._rounds_to_skip = ROUNDS_SKIPPED

    async def collect_all(self) -> None:
        blocks, load = sys.getallocatedblocks(), BLOCKS_A_TASK * len(asyncio.all_tasks())
        # Twice running, because a crowd that has just been cut off has memory here and no tasks.
        was_over, self._is_over = self._is_over, blocks >= (self._unloaded + load) * GROWTH
        if was_over and self._is_over:
            self._is_over = False
            gc.unfreeze()
            gc.collect()
            self._unloaded = sys.getallocatedblocks() - load
        self._unloaded = min(self._unloaded, blocks - load)
