"""Offers twice the tables that a server can carry: what those playing feel, and how soon the rest are told.

Exits 1 if today's code misses a bar.
"""

import sys
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import click

from bench.bot_tables import ONE_PERSON
from bench.harness.measure import Measure, measure, peleja_load, print_table
from bench.harness.servers import LIMITS_ON, PELEJA, SEPARATE, Server, peleja
from bench.release import LATEST_RELEASE, release_command

QUIET_TABLES = 300
QUIET_RAMP_S = 8
GENERATORS = 4
"""One would spend longer seating and dismissing its tables than measuring them."""


class Figures(NamedTuple):
    offered: int
    seated: int
    p99_ms: float
    ramp_p99_ms: float
    pace: float
    cut: int
    fallbacks: int
    answer_p99_ms: float
    answer_max_ms: float
    refusals: int
    cores: str
    errors: str


ROWS = (
    ("Tables offered", ""),
    ("Tables playing", ""),
    ("p99 ms of those playing", 250),
    ("The same while the crowd comes", 250),
    ("Their pace, % of a quiet server's", 95),
    ("Live sockets cut", 0),
    ("Fallback moves", 0),
    ("ms until a newcomer is seated or told, p99", 2000),
    ("The same, at worst", 2000),
    ("Refusals", ""),
    ("Cores, and the generators'", ""),
    ("Errors", ""),
)


def offer(server: Server, tables: int, ramp_s: float, seconds: float, generators: int = 1) -> Measure:
    each = max(1, generators // len(server.ports))
    options = (*ONE_PERSON, "--ramp", ramp_s, "--at-once", tables)
    return measure(server, peleja_load(server, tables // each, seconds, *options) * each)


def pace_of(result: Measure) -> float:
    return sum((r["pace"] or 0) * r["seated"] for r in result.reports) / max(1, result.total("seated"))


def overload(
    command: Sequence[str], replicas: Mapping[str, int] | None, tables: int, rate: int, seconds: float
) -> Figures:
    with peleja(replicas, command, **LIMITS_ON) as server:
        quiet = offer(server, QUIET_TABLES, QUIET_RAMP_S, seconds / 2)
        result = offer(server, tables, tables / rate, seconds, GENERATORS)
        fallbacks = sum(count for _, count in server.samples("peleja_bot_fallbacks_total"))
    return Figures(
        offered=tables,
        seated=int(result.total("seated")),
        p99_ms=result.worst("p99_ms"),
        ramp_p99_ms=result.worst("ramp_p99_ms"),
        pace=100 * pace_of(result) / pace_of(quiet),
        cut=int(result.total("drops")),
        fallbacks=int(fallbacks),
        answer_p99_ms=result.worst("answer_p99_ms"),
        answer_max_ms=result.worst("answer_max_ms"),
        refusals=int(result.total("turned_away")),
        cores=f"{result.cores:.2f} + {result.total('generator_cpu'):.2f}",
        errors=result.trouble,
    )


def verdict(title: str, figure: object, bar: object) -> str:
    if not (isinstance(bar, int) and isinstance(figure, int | float)):
        return ""
    return "holds" if (figure >= bar if "pace" in title else figure <= bar) else "MISSED"


@click.command(context_settings={"show_default": True})
@click.option(
    "--capacity", default=2500, help="Tables. If more than that are seated, it runs again on those."
)
@click.option("--rate", default=200, help="Newcomers a second, each for a table with three médio.")
@click.option("--seconds", default=30.0, help="To measure, once all have come.")
@click.option("--replicas", default=0, help="Separate services, with that many of each; 0 is `serve`.")
@click.option("--release", "with_release", is_flag=True, help="Offer the latest release as much.")
def main(capacity: int, rate: int, seconds: float, replicas: int, with_release: bool) -> None:
    shape = dict.fromkeys(SEPARATE, replicas) if replicas else None
    while (today := overload(PELEJA, shape, 2 * capacity, rate, seconds)).seated > capacity:
        click.echo(f"The server carries more than {capacity} tables: {today}", err=True)
        capacity = round(today.seated * 1.25)
    columns = {"today": today}
    if with_release:
        columns["release"] = overload(release_command(LATEST_RELEASE), shape, 2 * capacity, rate, seconds)
    rows = [
        [title, *figures, bar, verdict(title, figures[0], bar)]
        for (title, bar), *figures in zip(ROWS, *columns.values(), strict=True)
    ]
    where = f"{replicas} replicas of each service" if replicas else "`serve`"
    print_table(f"Overload on {where}", ["", *columns, "bar", ""], rows)
    sys.exit(any(row[-1] == "MISSED" for row in rows))


if __name__ == "__main__":
    main()
