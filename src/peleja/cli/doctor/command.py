"""Runs every check at once, and prints their findings in order."""

import asyncio
import logging
import os
import sys

import click

from peleja.cli.data_option import chosen_data, data_option
from peleja.cli.doctor.backends import LOOPBACK_HOSTS, check_nats, check_redis
from peleja.cli.doctor.backups import check_backups
from peleja.cli.doctor.findings import Finding, Findings, Verdict
from peleja.cli.doctor.services import check_services
from peleja.cli.doctor.site import check_site
from peleja.cli.environment import workable_settings
from peleja.cli.local.banner import local_url
from peleja.cli.local.data_folder import no_game_found, with_local_game
from peleja.runtime.clients.proofs import shared_secrets
from peleja.runtime.process.setting_checks import doubts, origin_of
from peleja.runtime.process.settings import BadSetting, Settings

_COLOURS = {Verdict.OK: "green", Verdict.WARNING: "yellow", Verdict.FAULT: "red"}


def _origin(context: click.Context, parameter: click.Parameter, url: str | None) -> str | None:
    try:
        return url and origin_of(url if "://" in url else f"https://{url}")
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


@click.command()
@data_option
@click.option(
    "--url",
    callback=_origin,
    help="Where players open the game.  [default: PELEJA_PUBLIC_URL, or the gateway on this machine]",
)
def doctor(url: str | None) -> None:
    """Try Redis, NATS, the services and the site as the game does, and say what to do about a fault."""
    data = chosen_data()
    settings = with_local_game(workable_settings(), data)
    if not (settings.redis_url or url):
        raise click.ClickException(f"{no_game_found(data)}, or --url to try only the site")
    checks = {"Settings": _check_settings(settings)}
    if settings.redis_url:
        checks |= {
            "Redis": check_redis(settings),
            "NATS": check_nats(settings),
            "Services": check_services(settings),
            "Backups": check_backups(settings),
        }
    checks["Site"] = check_site(
        url or settings.public_url or local_url(settings.host, settings.port), settings
    )

    logging.getLogger().addHandler(logging.NullHandler())  # The findings repeat what the clients log.
    verdicts = asyncio.run(_report(checks))
    faults, warnings = verdicts.count(Verdict.FAULT), verdicts.count(Verdict.WARNING)
    scope = "" if settings.redis_url else " Only the site was tried: PELEJA_REDIS_URL is not set."
    click.echo(f"\nFaults: {faults}. Warnings: {warnings}.{scope}")
    sys.exit(1 if faults else 0)


async def _check_settings(settings: Settings) -> Findings:
    yield Finding(Verdict.OK, "every value is one that can work")
    for doubt in doubts(settings, os.environ):
        yield Finding(Verdict.WARNING, doubt)
    if settings.redis_url and settings.host not in LOOPBACK_HOSTS and not shared_secrets(settings):
        what = "Redis, NATS and the services take calls from anyone who can reach them"
        yield Finding(Verdict.WARNING, what, "give Redis and NATS a password.")


async def _report(checks: dict[str, Findings]) -> list[Verdict]:
    running = {subject: asyncio.create_task(_collect(check)) for subject, check in checks.items()}
    verdicts = []
    for subject, task in running.items():
        for finding in await task:
            verdict = click.style(f"{finding.verdict:<8}", fg=_COLOURS.get(finding.verdict))
            click.echo(f"{verdict} {subject}: {finding.what}")
            if finding.cure:
                click.echo(f"{'':<8} Do: {finding.cure}")
            verdicts.append(finding.verdict)
    return verdicts


async def _collect(check: Findings) -> list[Finding]:
    try:
        return [finding async for finding in check]
    except BadSetting as error:
        return [Finding(Verdict.FAULT, str(error))]
