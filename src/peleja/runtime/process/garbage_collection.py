"""Collecting cyclic garbage without stalling the loop.

Python collects by net growth. A move replaces objects and adds none, so the young generation would
come to hold every table's state, and take a third of a second. Collected by the clock, it stays small.
"""

import gc
import sys

from peleja.runtime.process.tasks import Tasks

YOUNG_MS = 250
OLD_MS = 5000
GROWTH = 1.5
"""Everything is collected, which does stall, only when the heap has grown this much since the last time."""


class Collector:
    def __init__(self) -> None:
        self._blocks = 0

    def take_over(self, tasks: Tasks) -> None:
        gc.freeze()  # What was made while starting never becomes garbage.
        gc.disable()
        self._blocks = sys.getallocatedblocks()
        tasks.every(YOUNG_MS, self._collect_young)
        tasks.every(OLD_MS, self._collect_all)

    async def _collect_young(self) -> None:
        gc.collect(0)

    async def _collect_all(self) -> None:
        blocks = sys.getallocatedblocks()
        if blocks >= self._blocks * GROWTH:
            gc.collect()
            self._blocks = sys.getallocatedblocks()
        self._blocks = min(self._blocks, blocks)
