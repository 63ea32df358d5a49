"""Other people's moves and reviews, first on a quiet server, and then while one address spends all it may."""

import asyncio
import gc
import statistics
import sys
from random import Random

import click
import httpx
import uvloop

from bench.harness.measure import print_table
from bench.harness.servers import LIMITS_ON, Server, peleja, processes
from bench.harness.visitor import Visitor, seat_table
from bench.length import PlayedMatch
from peleja.cli.local.child import end_with_parent

MAX_RATIO = 2
TABLES = 75
THINK_S = 0.25
"""With `TABLES`, the 300 moves a second at which `make bench WHAT=other_servers` measures latency."""
REVIEW_GAP_S = 2
WARM_UP_S = 8
"""Long enough for an address to use up what it may spend at once, and be left with its steady share."""


class Others:
    """Tables of four people, each at an address of its own, and now and then someone who asks the coach."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self._port = server.ports[0]
        self._moves: list[float] = []
        self._reviews: list[float] = []
        self.unanswered = 0

    async def start(self, tables: int) -> list[asyncio.Task[None]]:
        seated = [await seat_table(self._port, f"198.51.100.{number}", 4) for number in range(tables)]
        playing = [self._play(table, Random(number)) for number, table in enumerate(seated)]
        return [asyncio.create_task(work) for work in (*playing, self._ask_coach())]

    async def measure(self, seconds: float) -> tuple[int, float, float, float, float]:
        await asyncio.sleep(WARM_UP_S)
        self._moves, self._reviews, used = [], [], sum(self._server.cpu_s().values())
        await asyncio.sleep(seconds)
        cores = (sum(self._server.cpu_s().values()) - used) / seconds
        centiles = statistics.quantiles(self._moves, n=100)
        return len(self._moves), 1000 * centiles[49], 1000 * centiles[98], 1000 * max(self._reviews), cores

    async def _play(self, table: list[Visitor], rng: Random) -> None:
        now = asyncio.get_running_loop().time
        while True:
            await asyncio.sleep(THINK_S * rng.uniform(0.5, 1.5))
            for visitor in table:
                if (command := visitor.next_command()) is not None:
                    sent_at = now()
                    await visitor.send(command)
                    await visitor.until(lambda v=visitor, c=command: v.next_command() != c)  # type: ignore[misc]
                    self._moves.append(now() - sent_at)
                    break

    async def _ask_coach(self) -> None:
        record, now = PlayedMatch(1, 0).record, asyncio.get_running_loop().time
        url = f"http://127.0.0.1:{self._port}/api/replays/reviews/0"
        async with httpx.AsyncClient(
            headers={"X-Forwarded-For": "192.0.2.1"}, timeout=30, trust_env=False
        ) as http:
            while True:
                asked_at = now()
                self.unanswered += (await http.post(url, content=record)).status_code != httpx.codes.OK
                self._reviews.append(now() - asked_at)
                await asyncio.sleep(REVIEW_GAP_S)


async def compare(server: Server, tables: int, seconds: float) -> None:
    others = Others(server)
    tasks = await others.start(tables)
    gc.disable()  # Its pauses here would be counted against the server.
    quiet = await others.measure(seconds)
    command = (sys.executable, "-m", "bench.harness.heavy_address", str(server.ports[0]))
    heavy = await asyncio.create_subprocess_exec(
        *command, stdout=asyncio.subprocess.PIPE, preexec_fn=end_with_parent
    )
    try:
        assert heavy.stdout is not None
        await heavy.stdout.readline()
        loaded = await others.measure(seconds)
        faults = [repr(task.exception()) for task in tasks if task.done()]
        faults += [] if heavy.returncode is None else ["the heavy address stopped"]
    finally:
        if heavy.returncode is None:
            heavy.kill()
        await heavy.wait()
    header = ["", "moves", "p50 ms", "p99 ms", "slowest review ms", "cores"]
    print_table("Other people", header, [("quiet", *quiet), ("beside one address", *loaded)])
    ratio = loaded[2] / quiet[2]
    print(f"\np99 is {ratio:.2f} times the quiet one, and {others.unanswered} reviews failed.")
    if faults:
        sys.exit(f"play stopped early: {set(faults)}")
    if ratio > MAX_RATIO or others.unanswered:
        sys.exit(f"the target is {MAX_RATIO} times, and none")


@click.command(context_settings={"show_default": True})
@click.option("--tables", default=TABLES, type=click.IntRange(1, 250))
@click.option("--seconds", default=20.0, help="Of each half.")
@click.option("--gateways", default=0, help="Separate processes with that many gateways; 0 is `serve`.")
def main(tables: int, seconds: float, gateways: int) -> None:
    with peleja(processes(gateways), **LIMITS_ON) as server:
        uvloop.run(compare(server, tables, seconds))


if __name__ == "__main__":
    main()
