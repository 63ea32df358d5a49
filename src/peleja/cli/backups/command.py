"""`peleja backup`: lists, makes, fetches and restores backups."""

import asyncio
import logging
import shutil
import sys
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import BinaryIO

import click

from peleja.cli.backups import archive, copying
from peleja.cli.backups.folder import Backup, Folder, Kind, last_good
from peleja.cli.backups.keyspace import Keyspace
from peleja.cli.backups.schedule import report, scheduled_backups, status_of
from peleja.cli.data_option import chosen_data, data_option
from peleja.cli.environment import workable_settings
from peleja.cli.local.data_folder import no_game_found, with_local_game
from peleja.cli.service import run_service
from peleja.runtime.clients.redis import Redis
from peleja.runtime.process.tasks import Unavailable


class _Group(click.Group):
    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
        except archive.Unreadable as error:
            raise click.ClickException(f"that backup can't be used: {error}. Nothing was changed.") from None
        except OSError as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=_Group)
@data_option
def backup() -> None:
    """List, make, fetch and restore backups, while the game runs."""


@backup.command("list")
@data_option
def list_() -> None:
    """Print the backups, oldest first. Their times are in UTC."""
    folder = Folder(chosen_data())
    if not (backups := folder.backups()):
        raise _no_backup_in(folder)
    for each in backups:
        size = (folder.path / each.name).stat().st_size
        click.echo(f"{each.name:<40}{size:>14,} bytes{'  last good' if each == last_good(backups) else ''}")


@backup.command()
@data_option
def now() -> None:
    """Make a backup, and print its name. It counts as good, however little it holds."""
    folder = Folder(chosen_data())
    click.echo(_with_redis(folder, partial(copying.save, folder=folder, kind=Kind.MANUAL)).name)


@backup.command()
@click.argument("name", required=False)
@data_option
def fetch(name: str | None) -> None:
    """Check a backup, the last good one unless NAME is given, and write it to standard output."""
    path, output = _find(Folder(chosen_data()), name), sys.stdout.buffer
    if output.isatty():
        raise click.ClickException("send it to a new file with >, and give `exec` no terminal")
    archive.expiries(path)
    with path.open("rb") as file:
        shutil.copyfileobj(file, output)


@backup.command()
@click.argument("name")
@data_option
def restore(name: str) -> None:
    """Replace the game's data with a backup, after saving what is there.

    NAME is from `list`, or a file, or - for standard input.
    """
    folder = Folder(chosen_data())

    async def work(keyspace: Keyspace) -> Backup:
        if name != "-":
            return await copying.restore(keyspace, folder, _find(folder, name))
        received = folder.draft("received")
        try:
            _receive(sys.stdin.buffer, received)
            return await copying.restore(keyspace, folder, received)
        finally:
            received.unlink()

    click.echo(f"Restored. To undo it, restore {_with_redis(folder, work).name}")


@backup.command()
@data_option
def schedule() -> None:
    """Make the scheduled backups, until stopped. `peleja serve` does this by itself."""
    run_service("backups", partial(scheduled_backups, chosen_data()))


def _no_backup_in(folder: Folder) -> click.ClickException:
    return click.ClickException(f"there is no backup in {folder.path}: is --data as for `peleja serve`?")


def _receive(stream: BinaryIO, path: Path) -> None:
    with path.open("wb") as file:
        shutil.copyfileobj(stream, file)


def _find(folder: Folder, name: str | None) -> Path:
    if name is None:
        if good := last_good(folder.backups()):
            return folder.path / good.name
        raise _no_backup_in(folder)
    for path in (folder.path / name, Path(name)):
        if path.is_file():
            return path
    raise click.ClickException(f"{name} is not a file, nor a name from `peleja backup list`")


def _with_redis(folder: Folder, work: Callable[[Keyspace], Awaitable[Backup]]) -> Backup:
    settings = with_local_game(workable_settings(), folder.path.parent)
    if not settings.redis_url:
        raise click.ClickException(no_game_found(folder.path.parent))

    async def run() -> Backup:
        redis = Redis(settings)
        try:
            async with folder.locked():
                made = await work(Keyspace(redis, settings.redis_cluster))
                await report(redis, status_of(folder, settings))
                return made
        except Unavailable as error:
            raise click.ClickException(f"{error}. No backup was harmed: run this again.") from None
        finally:
            await redis.close()

    logging.getLogger().addHandler(logging.NullHandler())  # The error repeats what the client logs.
    return asyncio.run(run())
