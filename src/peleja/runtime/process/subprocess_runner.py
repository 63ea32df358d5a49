"""Runs functions in a child process. A thread would hold the interpreter's lock while moves wait for it."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from typing import TypeVar

from peleja.runtime.process.tasks import Unavailable

log = logging.getLogger(__name__)

Result = TypeVar("Result")

NICENESS = 5
"""Where cores are short, moves come first."""


class SubprocessRunner:
    """The child starts with the first job, and again with the next job if it dies."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[[], Result]) -> tuple[Result | Exception, float]:
        """Gives what the work returned or raised, and the seconds of CPU that it took."""
        if self._pool is None:
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _follow_parent)
        try:
            return await asyncio.wrap_future(self._pool.submit(_timed, work))
        except BrokenProcessPool:
            log.error("the child process for CPU-bound work died; check the memory limit")
            await self.aclose()
            return Unavailable("the child process died"), 0.0

    async def aclose(self) -> None:
        pool, self._pool = self._pool, None
        if pool is not None:
            await asyncio.to_thread(pool.shutdown)


def _timed(work: Callable[[], Result]) -> tuple[Result | Exception, float]:
    started = time.thread_time()
    try:
        return work(), time.thread_time() - started
    except Exception as error:
        return error, time.thread_time() - started


def _follow_parent() -> None:
    """Ctrl-C is for the parent to handle, and the child ends when the parent does, even by SIGKILL."""

    def end_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(0)

    os.nice(NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
