"""One person and three bots at the real pace, beside the latest release.

By default only the CPU of a move with médio is measured. Exits 1 if a ratio is on the wrong side of its bar.
"""

import contextlib
import statistics
import sys
from collections.abc import Callable, Sequence
from functools import cache, partial

import click
import grpc
import msgspec

from bench.harness.measure import generating, measure, peleja_load, print_table, read_until
from bench.harness.servers import EVERYBODY, LIMITS_ON, PELEJA, peleja
from bench.lateness import Buckets, read_buckets
from bench.release import LATEST_RELEASE, MAX_CPU_RATIO, release_command
from peleja.bots.arena.play import Rules
from peleja.bots.arena.pool import play_named
from peleja.engine.record import record_of
from peleja.wire.v1 import coach_pb2, coach_pb2_grpc

ONE_PERSON = ("--bots", 0.75, "--think", 2)
TABLES = {"medio": 1000, "forte": 200}
SIZES = tuple(range(1000, 6001, 250))
PROBE_TABLES = 400
ARRIVALS_A_SECOND = 30
"""At `peleja load`'s own rate, the measured seconds would begin behind a queue of tables still opening."""
MAX_MEDIO_RATIO = 1.1
MAX_P99_MS = 100
MAX_BEAT_LATE_S = 0.25
REVIEWED_MATCHES = 15

Command = Sequence[str]


def us_a_move(level: str, seconds: float, command: Command) -> float:
    # Tables that were told to wait would open in the measured seconds. The load is still probed.
    with peleja(None, command, always_admitted=TABLES[level] + 50, **LIMITS_ON) as server:
        # The long ramp puts the tables out of step, and starts any child process.
        load = peleja_load(server, TABLES[level], seconds, *ONE_PERSON, "--level", level, "--ramp", 15)
        result = measure(server, load)
        gave_way = sum(count for _, count in server.samples("peleja_forte_gave_way_total"))
        fell_back = sum(count for _, count in server.samples("peleja_bot_fallbacks_total"))
    note = f"{result.moves_a_second:.0f} moves/s; {result.split}; {gave_way + fell_back:.0f} stood in for"
    click.echo(f"{level}: {note}", err=True)
    if result.total("errors"):
        sys.exit(f"a run had errors: {result.trouble}")
    if result.total("turned_away"):
        sys.exit("some tables were turned away, so the two servers had different loads")
    return result.us_a_move


@cache
def records() -> list[bytes]:
    """Of médio, which forgets as a person does."""
    names = ("medio",) * 4
    matches = (play_named(names, Rules(), "review", number).match for number in range(REVIEWED_MATCHES))
    return [msgspec.json.encode(record_of(match, names)) for match in matches]


def us_a_review(command: Command) -> float:
    with peleja({"bots": 1}, command, redis_url="", nats_url="") as server:
        with grpc.insecure_channel(f"127.0.0.1:{server.grpc_ports['bots'][0]}") as channel:
            coach = coach_pb2_grpc.CoachServiceStub(channel).Coach
            requests = [coach_pb2.CoachRequest(record=it, seat=seat) for it in records() for seat in range(4)]
            coach(requests[0], wait_for_ready=True)
            before = server.cpu_s()["bots"]
            for request in requests:
                coach(request)
        return 1e6 * (server.cpu_s()["bots"] - before) / len(requests)


def most_tables(sizes: Sequence[int], seconds: float, command: Command) -> float:
    """Adds tables to one server. At each size, the last `PROBE_TABLES` report how long people wait."""

    def arriving(tables: int, seconds: float) -> list[list[str]]:
        return peleja_load(server, tables, seconds, *ONE_PERSON, "--ramp", tables / ARRIVALS_A_SECOND)

    held = most = 0
    beats: list[Buckets] = []
    with (
        peleja(None, command, max_sockets=2 * sizes[-1], always_admitted=EVERYBODY) as server,
        contextlib.ExitStack() as stack,
    ):
        for size in sizes:
            [more] = arriving(size - PROBE_TABLES - held, 3600)
            read_until(stack.enter_context(generating(more)), "measuring")
            held = size - PROBE_TABLES
            probe = arriving(PROBE_TABLES, seconds)
            result = measure(server, probe, lambda: beats.append(read_buckets(server)))
            gained = beats[-1] - beats[-2]
            late = gained["beat", float("inf")] - gained["beat", MAX_BEAT_LATE_S]
            p99_ms, rate = result.worst("p99_ms"), gained["beat", float("inf")] / result.seconds
            note = f"{rate:.0f} beats/s, {late} late; p99 {p99_ms:.0f} ms; {result.cores:.2f} cores"
            click.echo(f"{size} tables: {note}; errors: {result.trouble}", err=True)
            if late or p99_ms >= MAX_P99_MS or result.total("errors"):
                break
            most = size
    return most


@click.command(context_settings={"show_default": True})
@click.argument("parts", nargs=-1, type=click.Choice(["medio", "forte", "review", "tables"]))
@click.option("--commit", default=LATEST_RELEASE, help="The release.")
@click.option("--seconds", default=15.0, help="Of each run.")
@click.option("--rounds", default=3, type=click.IntRange(min=1), help="Runs of each, but for `tables`.")
@click.option(
    "--size", "sizes", multiple=True, default=SIZES, help="The numbers of tables to try, ascending."
)
def main(parts: tuple[str, ...], commit: str, seconds: float, rounds: int, sizes: tuple[int, ...]) -> None:
    release = release_command(commit)
    # Each with its title and its bar: a most for a cost, and a least for the number of tables.
    benchmarks: dict[str, tuple[str, Callable[[Command], float], float]] = {
        "medio": ("µs a move, three médio", partial(us_a_move, "medio", seconds), MAX_MEDIO_RATIO),
        "forte": ("µs a move, three forte", partial(us_a_move, "forte", seconds), MAX_CPU_RATIO),
        "review": ("µs a review", us_a_review, MAX_CPU_RATIO),
        "tables": ("médio tables on one `serve`", partial(most_tables, sizes, seconds), 1 / MAX_CPU_RATIO),
    }
    rows, missed = [], False
    for part in parts or ["medio"]:
        title, run, bar = benchmarks[part]
        # The two take turns, since a shared machine's speed drifts from one minute to the next.
        pairs = [(run(release), run(PELEJA)) for _ in range(1 if part == "tables" else rounds)]
        if not all(before for before, _ in pairs):
            sys.exit("the release failed at the smallest size: give smaller ones with --size")
        ratios = [today / before for before, today in pairs]
        ratio, medians = statistics.median(ratios), map(statistics.median, zip(*pairs, strict=True))
        misses = ratio < bar if part == "tables" else ratio > bar
        missed |= misses
        verdict = f"{bar:.3g}: {'missed' if misses else 'met'}"
        rows.append([title, *medians, ratio, f"{min(ratios):.2f} to {max(ratios):.2f}", verdict])
    print_table(f"Beside {commit}: medians", ["", "release", "today", "ratio", "by round", "bar"], rows)
    sys.exit(missed)


if __name__ == "__main__":
    main()
