"""`peleja load`: real matches over real websockets, and how fast the server answered."""

import asyncio
import gc
import resource
import signal
import sys
import urllib.request
from http.client import HTTPException
from urllib.parse import urlsplit

import click
import msgspec
import uvloop

from peleja.cli.float_option import FloatOption
from peleja.load.counts import Report
from peleja.load.plan import OPENING_AT_ONCE, SEATS, Plan
from peleja.load.run import Run
from peleja.wire.message import Level

TABLES_A_SECOND = 100
SPARE_FILES = 100
A_DAY_S = 86_400
_SCHEMES = {"http": "http", "ws": "http", "https": "https", "wss": "https"}


def _sites(context: click.Context, parameter: click.Parameter, typed: tuple[str, ...]) -> tuple[str, ...]:
    """As people type it: with or without a scheme, or any page's address."""
    sites = []
    for text in map(str.strip, typed):
        try:
            url = urlsplit(text if "://" in text else f"http://{text}")
            sound = url.scheme in _SCHEMES and url.hostname and url.port != 0
        except ValueError:
            sound = False
        if not sound:
            raise click.BadParameter(f"{text!r} should look like http://127.0.0.1:8000")
        sites.append(f"{_SCHEMES[url.scheme]}://{url.netloc}")
    return tuple(sites)


@click.command(context_settings={"show_default": True})
@click.option(
    "--url", "sites", required=True, multiple=True, callback=_sites, help="Your server. Repeat for several."
)
@click.option("--tables", default=10, type=click.IntRange(min=1), help="Tables of four.")
@click.option("--seconds", default=10.0, type=FloatOption(0.1, A_DAY_S), help="To measure, after the ramp.")
@click.option(
    "--ramp",
    type=FloatOption(0, A_DAY_S),
    show_default=f"{TABLES_A_SECOND} tables a second",
    help="Seconds over which the tables open.",
)
@click.option(
    "--at-once", default=OPENING_AT_ONCE, type=click.IntRange(min=1), help="The most tables that are opening."
)
@click.option(
    "--think", default=0.0, type=FloatOption(0, 10), help="Seconds from a table's move to its next."
)
@click.option("--bots", default=0.0, type=FloatOption(0, 0.75), help="The share of seats that bots take.")
@click.option(
    "--level", default=Level.MEDIO.value, type=click.Choice(list(map(str, Level))), help="Of the bots."
)
@click.option(
    "--reconnects", default=0.0, type=FloatOption(0, 10_000), help="Sockets cut and remade a second."
)
@click.option("--doze", default=0.0, type=FloatOption(0, 1), help="The share of moves left to the clock.")
@click.option(
    "--churn", default=0.0, type=FloatOption(0, 1), help="The share of matches after which all leave."
)
@click.option("--stampede", is_flag=True, help="Cut every socket at once, as the measuring starts.")
@click.option(
    "--patience", default=30.0, type=FloatOption(0.1, 600), help="Seconds of silence that are an error."
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object instead of a summary.")
def load(
    sites: tuple[str, ...],
    tables: int,
    seconds: float,
    ramp: float | None,
    at_once: int,
    think: float,
    bots: float,
    level: str,
    reconnects: float,
    doze: float,
    churn: float,
    stampede: bool,
    patience: float,
    as_json: bool,
) -> None:
    """Play many matches on a server of yours, and measure it.

    Start the server with PELEJA_RATE_LIMITS=off. Latency runs from when a move was due until the
    last seat has it. Progress goes to stderr, and the exit status is 1 after any error.
    """
    plan = Plan(
        urls=tuple(f"{site.replace('http', 'ws', 1)}/ws" for site in sites),
        tables=tables,
        seconds=seconds,
        ramp_s=tables / TABLES_A_SECOND if ramp is None else ramp,
        opening_at_once=at_once,
        think_s=think,
        bot_share=bots,
        bot_level=Level(level),
        reconnects_a_second=reconnects,
        doze=doze,
        churn=churn,
        stampede=stampede,
        timeout_s=patience,
    )
    allow_sockets(tables * SEATS - round(tables * SEATS * bots))
    for site in sites:
        _require_ready(site, plan.connect_timeout_s)
    collect_seldom()
    report = uvloop.run(_run(plan))
    click.echo(msgspec.json.encode(report) if as_json else _summary(report))
    for advice in _advice(report):
        click.echo(advice, err=True)
    sys.exit(1 if report.errors else 0)


async def _run(plan: Plan) -> Report:
    run = Run(plan, lambda line: click.echo(line, err=True))
    for stop in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(stop, run.stop.set)
    return await run.run()


def collect_seldom() -> None:
    """A collection stops every player at once, and would be counted as the server's latency."""
    gc.set_threshold(200_000, 50, 1000)


def allow_sockets(count: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    needed = count + SPARE_FILES
    if hard != resource.RLIM_INFINITY and needed > hard:
        raise click.ClickException(
            f"{count} sockets don't fit in this process's {hard} open files: use several processes"
        )
    if soft != resource.RLIM_INFINITY:
        # A socket that was cut holds its file for a moment after its replacement opens.
        wanted = max(soft, 2 * needed)
        wanted = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _require_ready(site: str, timeout_s: float) -> None:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        direct.open(f"{site}/readyz", timeout=timeout_s).close()
    except (OSError, ValueError, HTTPException) as error:
        why = getattr(error, "reason", error)
        raise click.ClickException(f"no Peleja is ready at {site}: {why}") from None


def _summary(report: Report) -> str:
    lines = [
        f"{report.players} players at {report.tables} tables, for {report.seconds:g} s",
        f"moves       {report.moves} ({report.moves_a_second:g} a second), and {report.bot_moves} by bots",
        f"matches     {report.matches}",
    ]
    if report.p50_ms is not None:
        lines.append(f"latency     p50 {report.p50_ms} ms, p99 {report.p99_ms} ms, max {report.max_ms} ms")
    if report.bytes_a_move is not None:
        lines.append(f"bytes       {report.bytes_a_move:.0f} a move, to all seats")
    if report.reconnects:
        lines.append(f"reconnects  {report.reconnects}, all back within {report.back_max_ms} ms")
    if report.answer_p50_ms is not None:
        lines.append(f"arrivals    answered in p50 {report.answer_p50_ms} ms, max {report.answer_max_ms} ms")
    if report.turned_away:
        lines.append(f"turned away {report.turned_away} times, by a full server")
    if report.handovers:
        lines.append(f"handovers   {report.handovers}, asked for by a gateway")
    lines.append(f"generator   {report.generator_cpu:.0%} of a core")
    lines.append(f"errors      {report.errors}")
    return "\n".join(lines + [f"  {count:6}  {kind}" for kind, count in report.error_kinds.items()])


def _advice(report: Report) -> list[str]:
    advice = []
    if report.generator_limited:
        advice.append(
            f"The generator itself was the limit ({report.generator_cpu:.0%} of a core, its timers up to "
            f"{report.generator_lag_p99_ms} ms late): split the tables over more processes or machines."
        )
    if any(kind.endswith(("too_fast", "too_many")) for kind in report.error_kinds):
        advice.append("The server's limits refused some of this: start it with PELEJA_RATE_LIMITS=off.")
    return advice
