"""`peleja serve`: takes the game's port, starts Redis and NATS, and then runs every service."""

import contextlib
import gc
import logging
import os
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

import click
from msgspec.structs import replace

from peleja.cli.data_option import chosen_data, data_option
from peleja.cli.environment import log_doubts, workable_settings
from peleja.cli.float_option import FloatOption
from peleja.cli.local.banner import LOOPBACK
from peleja.cli.local.data_folder import lock_folder, save_urls
from peleja.cli.local.servers import local_nats, local_redis
from peleja.runtime.clients.proofs import CALLEES, proofs_for
from peleja.runtime.process import http_server
from peleja.runtime.process.logs import start_logging
from peleja.runtime.process.setting_checks import plain_host
from peleja.runtime.process.settings import PREFIX, BadSetting, Settings

log = logging.getLogger(__name__)

_ONLY_FOR_SERVICES = ("GRPC_PORT", "LOBBY_TARGET", "TABLE_TARGET", "BOTS_TARGET", "HANDOVER_MS")


@click.command()
@click.option(
    "--host",
    help="The address to listen on; 0.0.0.0 or :: lets phones on your network in.  [default: 127.0.0.1]",
)
@click.option("--port", type=click.IntRange(0, 65535), help="0 takes any free port.  [default: 8000]")
@data_option
@click.option(
    "--pace",
    type=FloatOption(0, 10),
    help="Multiplies the pauses that are there for watching, never a player's time.  [default: 1]",
)
def serve(host: str | None, port: int | None, pace: float | None) -> None:
    """Run the whole game on this machine."""
    settings, data = workable_settings(), chosen_data()
    if settings.redis_cluster and not settings.redis_url:
        raise BadSetting("PELEJA_REDIS_CLUSTER needs PELEJA_REDIS_URL: `peleja serve` starts no cluster")
    if settings.redis_sentinels and not settings.redis_url:
        raise BadSetting("PELEJA_REDIS_SENTINELS needs PELEJA_REDIS_URL, for the primary's password")
    timings = replace(settings.timings, pace=settings.timings.pace if pace is None else pace, handover_ms=0)
    settings = replace(
        settings,
        host=plain_host(host or settings.host),
        ops_host=settings.ops_host or LOOPBACK,
        timings=timings,
    )
    start_logging("serve", settings.log_level if "PELEJA_LOG_LEVEL" in os.environ else "warning")
    log_doubts(settings)
    for name in _ONLY_FOR_SERVICES:
        if os.environ.get(PREFIX + name):
            log.warning(f"{PREFIX}{name} has no effect on `peleja serve`, which runs every service itself")
    with contextlib.ExitStack() as stack:
        listener = stack.enter_context(
            http_server.listen(settings.host, settings.port if port is None else port)
        )
        settings = replace(settings, port=listener.getsockname()[1])
        gc.disable()  # Loading makes no garbage to speak of, and then the `Collector` takes over.
        # Only now, so that after a restart pages wait at the port instead of backing off. A thread loads
        # the code while Redis loads its data.
        loading = stack.enter_context(ThreadPoolExecutor(1)).submit(
            import_module, "peleja.cli.local.services"
        )
        if owns_servers := not (settings.redis_url and settings.nats_url):
            lock = stack.enter_context(lock_folder(data))
            settings = replace(
                settings,
                redis_url=settings.redis_url
                or stack.enter_context(local_redis(data, lock, settings.redis_fsync)),
                nats_url=settings.nats_url or stack.enter_context(local_nats(data, lock)),
            )
            save_urls(data, settings)
        for callee in CALLEES:
            proofs_for(callee, settings)  # They are slow to derive and then kept, so do it meanwhile.
        loading.result().run_services(
            _with_free_ops_port(settings), listener, data, owns_servers=owns_servers
        )


def _with_free_ops_port(settings: Settings) -> Settings:
    """A player has no use for the metrics' port: unless it was asked for, any free one will do."""
    if "PELEJA_OPS_PORT" not in os.environ:
        try:
            http_server.listen(settings.ops_host, settings.ops_port).close()
        except BadSetting:
            return replace(settings, ops_port=0)
    return settings
