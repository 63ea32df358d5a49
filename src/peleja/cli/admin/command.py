"""The subcommands, their arguments and their errors."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from typing import TypeVar

import click
import msgspec

from peleja.cli.admin.inspection import describe, find_room
from peleja.cli.admin.rooms import playing_now, rooms_text
from peleja.cli.admin.stats import read_stats, stats_document, stats_text
from peleja.cli.data_option import chosen_data, data_option
from peleja.cli.local.data_folder import no_game_found, with_local_game
from peleja.lobby.room.quick_play import QuickPlayRoom
from peleja.lobby.stats.counts import Counts
from peleja.runtime.machines.store import RedisStore
from peleja.runtime.notice import KEPT_DAYS, one_line, post_notice, read_notice, remove_notice
from peleja.runtime.presence.path_health import DRAINING_KEY
from peleja.runtime.process.run import Process
from peleja.runtime.process.settings import HOUR, read_settings
from peleja.runtime.process.tasks import Unavailable
from peleja.wire.bus import Close
from peleja.wire.message import Code, Refusal

TIMEOUT_MS = 5000
_CLOSE_AGAIN_S = 0.1
DRAIN_HOURS = 24

T = TypeVar("T")

_json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


@click.group()
@data_option
def admin() -> None:
    """See who plays, tell them something, end a room, or refuse new matches."""


@admin.command()
@_json_option
@data_option
def rooms(as_json: bool) -> None:
    """List what is being played now. It shows no name or card."""
    now = _run(playing_now)
    click.echo(_json(now) if as_json else rooms_text(now))


@admin.command()
@_json_option
@data_option
def stats(as_json: bool) -> None:
    """Count who played and came back in the last 30 days. Large counts may be off by about 1%."""
    counted = _run(lambda process: read_stats(Counts(process.redis)))
    click.echo(_json(stats_document(counted)) if as_json else stats_text(counted))


@admin.command()
@click.argument("text", nargs=-1)
@click.option("--off", is_flag=True, help="Take the notice down.")
@data_option
def notice(text: tuple[str, ...], off: bool) -> None:
    """Show one line on every page, for a week or until --off. Without TEXT, print the one that is up."""
    if off and text:
        raise click.UsageError("give TEXT or --off, not both")
    if off:
        _run(lambda process: remove_notice(process.redis))
        click.echo("No notice is up.")
    elif text:
        try:
            line = one_line(" ".join(text))
        except ValueError as error:
            raise click.BadParameter(str(error), param_hint="TEXT") from None
        _run(lambda process: post_notice(process.redis, line))
        click.echo(f"On every page for {KEPT_DAYS} days: {line}\nUndo: peleja admin notice --off")
    else:
        current = _run(lambda process: read_notice(process.redis))
        click.echo(current.text if current and current.text else "No notice is up.")


@admin.command()
@click.argument("code")
@data_option
def show(code: str) -> None:
    """Print a room's or a festival's public state, deadlines and presence, as JSON. It shows no card."""
    click.echo(_json(_run(lambda process: describe(process, code))))


@admin.command()
@click.argument("code")
@data_option
def close(code: str) -> None:
    """End a room or a festival, and its running matches."""
    _run(lambda process: _close(process, code))
    click.echo("Closed.")


@admin.command()
@click.option("--off", is_flag=True, help="Accept new matches again.")
@data_option
def drain(off: bool) -> None:
    """Refuse new matches, for a day or until --off. Pages say so, and Jogar agora's queue ends."""
    _run(_end_drain if off else _drain)
    click.echo(
        "New matches are accepted." if off else "New matches are refused. Undo: peleja admin drain --off"
    )


def _json(value: object) -> str:
    return msgspec.json.format(msgspec.json.encode(value).decode())


def _run(work: Callable[[Process], Awaitable[T]]) -> T:
    process = Process(with_local_game(read_settings(), chosen_data()))
    if not process.settings.redis_url:
        raise click.ClickException(no_game_found(chosen_data()))

    async def run() -> T:
        try:
            return await work(process)
        except (Unavailable, TimeoutError) as error:
            raise click.ClickException(f"no answer from {str(error) or 'NATS'}") from None
        except Refusal as refusal:
            raise click.ClickException(f"refused: {refusal.code}") from None
        finally:
            await process.redis.close()

    return asyncio.run(run())


async def _drain(process: Process) -> None:
    await process.redis.call("SET", DRAINING_KEY, "1", "PX", DRAIN_HOURS * HOUR)
    await _let_lobbies_read(process)
    if code := await QuickPlayRoom(process.redis, process.settings.timings).current():
        # Its people are told now, rather than when their wait is over.
        await RedisStore(process.redis, "room").make_overdue(code)


async def _end_drain(process: Process) -> None:
    await process.redis.call("DEL", DRAINING_KEY)
    await _let_lobbies_read(process)


async def _let_lobbies_read(process: Process) -> None:
    """Each reads the key once in every `lease_renew_ms`, or while idle when the first socket opens."""
    await asyncio.sleep(2 * process.settings.timings.lease_renew_ms / 1000)


async def _close(process: Process, typed: str) -> None:
    room, _ = await find_room(process, typed)
    running = [match.id for match in room.running_matches()]
    async with asyncio.timeout(2 * TIMEOUT_MS / 1000), process.connected():
        for match in running:
            # A room whose match was lost must still be closed.
            with contextlib.suppress(Refusal):
                await process.nats.tell("match", match, Close(), TIMEOUT_MS)
        try:
            while True:  # A festival stays until its results are stored.
                await process.nats.tell("room", room.code, Close(), TIMEOUT_MS)
                await asyncio.sleep(_CLOSE_AGAIN_S)
        except Refusal as refusal:
            if refusal.code is not Code.NO_SUCH_ROOM:
                raise
