"""Crowds that arrive at once, on today's `serve` and on a release's: a cut, a restart, and the Desafio.

Each `serve` runs its own Redis and NATS, with its own defaults. Exits 1 if a figure misses its limit.
"""

import asyncio
import contextlib
import math
import secrets
import statistics
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass

import click
import uvloop

from bench.harness import slow_cpu
from bench.harness.measure import print_table
from bench.harness.own_serve import OwnServe
from bench.harness.servers import EVERYBODY, PELEJA
from bench.release import LATEST_RELEASE, release_command
from peleja.cli.load import TABLES_A_SECOND, allow_sockets, collect_seldom
from peleja.load.connection import Connection, busy_pause_s, pause_s
from peleja.load.counts import Counts
from peleja.load.plan import SEATS, Plan
from peleja.load.run import Run
from peleja.wire import commands, frames
from peleja.wire.desafio import day_at
from peleja.wire.message import PROTOCOL, Code

THINK_S = 2
DESAFIOS_S = 10
PATIENCE_S = 90
"""Whoever has waited this long counts as never served."""
_POLL_S = 0.05


@dataclass(frozen=True)
class Figure:
    name: str
    max_ratio: float = math.inf
    max_s: float = math.inf

    @property
    def limit(self) -> str:
        if self.max_s < math.inf:
            return f"{self.max_s:g} s"
        return f"{self.max_ratio}x" if self.max_ratio < math.inf else ""

    def verdict(self, seconds: float, ratio: float) -> str:
        if not self.limit:
            return ""
        return "holds" if ratio <= self.max_ratio and seconds <= self.max_s else "missed"


@contextlib.asynccontextmanager
async def playing(serve: OwnServe, tables: int) -> AsyncIterator[Run]:
    plan = Plan(
        (serve.socket_url,), tables, math.inf, tables / TABLES_A_SECOND, think_s=THINK_S, timeout_s=PATIENCE_S
    )
    run = Run(plan, lambda _progress: None)
    running = asyncio.create_task(run.run())
    try:
        await run.measuring.wait()
        if sum(seat.following for seat in run.seats) < tables * SEATS:
            sys.exit("the tables didn't all open")
        await asyncio.sleep(THINK_S)
        yield run
    finally:
        serve.kill()  # Nobody measures the goodbyes.
        running.cancel()


async def seconds_until_back(run: Run, since: float, shares: list[float]) -> list[float]:
    """For each share of the seats, how long until that many have their match on a new socket."""
    seats = run.seats
    times: list[float] = []
    for share in shares:
        while sum(seat.following and seat.connected_at > since for seat in seats) < share * len(seats):
            if time.monotonic() - since > PATIENCE_S:
                return [*times, *[math.inf] * (len(shares) - len(times))]
            await asyncio.sleep(_POLL_S)
        times.append(time.monotonic() - since)
    return times


async def cut(serve: OwnServe, tables: int) -> list[float]:
    async with playing(serve, tables) as run:
        began = time.monotonic()
        for seat in run.seats:
            seat.connection.drop()
        return await seconds_until_back(run, began, [0.5, 0.99])


async def restart(serve: OwnServe, tables: int) -> list[float]:
    async with playing(serve, tables) as run:
        began = time.monotonic()
        await serve.stop()
        stop_s = time.monotonic() - began
        serve.start()
        return [stop_s, *await seconds_until_back(run, began, [0.99])]


async def desafios(serve: OwnServe, tables: int) -> list[float]:
    people, began = 2 * tables, time.monotonic()
    with contextlib.ExitStack() as sockets:
        times = (began + DESAFIOS_S * number / people for number in range(people))
        waits = await asyncio.gather(*(wait_for_cards(serve, at, sockets) for at in times))
    return [statistics.median(waits), max(waits)]


async def wait_for_cards(serve: OwnServe, due: float, sockets: contextlib.ExitStack) -> float:
    """From when a person opens the page until they have the day's cards. A refusal makes them ask again."""

    def greet() -> None:
        connection.send(hello)
        connection.send(begin)

    def take(frame: frames.Frame) -> None:
        if isinstance(frame, frames.Snapshot):
            dealt.set()
        elif isinstance(frame, frames.Beat):
            connection.send(commands.Pong())
        elif isinstance(frame, frames.Refused):
            wait_s = busy_pause_s() if frame.code is Code.BUSY else pause_s(2)
            asyncio.get_running_loop().call_later(wait_s, connection.send, begin)

    await asyncio.sleep(due - time.monotonic())
    hello, dealt = commands.Hello(PROTOCOL, secrets.token_hex(16)), asyncio.Event()
    begin = commands.Desafio(day_at(int(time.time() * 1000)), begin=True)
    connection = Connection(serve.socket_url, PATIENCE_S, Counts(), greet, take, lambda: None)
    sockets.callback(connection.close)
    try:
        await asyncio.wait_for(dealt.wait(), PATIENCE_S)
    except TimeoutError:
        return math.inf
    return time.monotonic() - due


Crowd = Callable[[OwnServe, int], Awaitable[list[float]]]
CROWDS: dict[str, tuple[Crowd, list[Figure]]] = {
    "cut": (cut, [Figure("half have their match", 0.5), Figure("99% have their match", 0.6)]),
    "restart": (restart, [Figure("to stop", max_s=3), Figure("until 99% play", 0.35)]),
    "desafios": (desafios, [Figure("median wait for the cards", 0.25), Figure("longest wait")]),
}


def meet(crowd: Crowd, command: list[str], tables: int) -> list[float]:
    async def run(serve: OwnServe) -> list[float]:
        return await crowd(serve, tables)

    # The tables must all open, however slow the machine. Whoever comes back is admitted in any case.
    settings = {} if crowd is desafios else {"always_admitted": EVERYBODY}
    with tempfile.TemporaryDirectory() as data, OwnServe(command, data, **settings) as serve:
        return uvloop.run(run(serve))


@click.command(context_settings={"show_default": True})
@click.argument("crowds", nargs=-1, type=click.Choice(list(CROWDS)))
@click.option("--commit", default=LATEST_RELEASE, help="The release.")
@click.option("--tables", default=1000, help=f"Of four. Twice as many Desafios begin in {DESAFIOS_S} s.")
@click.option("--rounds", default=3, help="Each figure is the median of this many runs.")
@click.option("--slower", default=1.0, help="Runs both as on a CPU that is this many times slower.")
def main(crowds: tuple[str, ...], commit: str, tables: int, rounds: int, slower: float) -> None:
    slowing = [slow_cpu.__file__, str(slower)] if slower > 1 else []
    both = [[python, *slowing, *module] for python, *module in (release_command(commit), PELEJA)]
    allow_sockets(tables * SEATS)
    collect_seldom()
    rows: list[list[object]] = []
    for name in crowds or CROWDS:
        crowd, figures = CROWDS[name]
        runs = [[meet(crowd, command, tables) for command in both] for _ in range(rounds)]
        medians = (map(statistics.median, zip(*side, strict=True)) for side in zip(*runs, strict=True))
        for figure, before, today in zip(figures, *medians, strict=True):
            ratio = today / min(before, PATIENCE_S)
            verdict = figure.verdict(today, ratio)
            rows.append([f"{name}: {figure.name}", before, today, ratio, figure.limit, verdict])
    print_table(f"Beside {commit}: seconds", ["", "release", "today", "ratio", "limit", ""], rows)
    sys.exit(any(row[-1] == "missed" for row in rows))


if __name__ == "__main__":
    main()
