"""Runs a module as a slower CPU would: `python slow_cpu.py FACTOR -m MODULE ARGUMENTS`.

After each slice of the main thread's work, it spins until that slice has cost FACTOR times as much.
The process counts the time as its own, unlike under a quota or beside a busy neighbour. Its children,
such as Redis and NATS, keep their speed. It imports nothing of ours, so that any release can run it.
"""

import runpy
import signal
import sys
import time

SLICE_S = 0.001


def run_slowly(factor: float, module: str) -> None:
    since = time.thread_time()

    def spin(*_: object) -> None:
        nonlocal since
        until = since + (time.thread_time() - since) * factor
        while (since := time.thread_time()) < until:
            pass
        signal.setitimer(signal.ITIMER_PROF, SLICE_S)

    signal.signal(signal.SIGPROF, spin)
    spin()
    try:
        runpy.run_module(module, run_name="__main__", alter_sys=True)
    finally:
        signal.signal(signal.SIGPROF, signal.SIG_IGN)


if __name__ == "__main__":
    factor, _, module, *sys.argv[1:] = sys.argv[1:]
    run_slowly(float(factor), module)
