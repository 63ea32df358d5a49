"""The four services and the backups, in one process, over the same real gRPC, Redis and NATS."""

import asyncio
import contextlib
import socket
from collections.abc import AsyncIterator
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from peleja.bots.service import bots_service
from peleja.cli.backups.schedule import scheduled_backups
from peleja.cli.local.banner import LOOPBACK, print_banner
from peleja.cli.local.data_folder import save_urls
from peleja.gateway.service import gateway_service
from peleja.lobby.service import lobby_service
from peleja.runtime.clients import rpc
from peleja.runtime.clients.proofs import CALLEES, proofs_for
from peleja.runtime.process.run import Process, run
from peleja.runtime.process.settings import Settings
from peleja.table.service import table_service


def run_services(settings: Settings, listener: socket.socket, data: Path, *, owns_servers: bool) -> None:
    services = partial(_all_services, listener, data if owns_servers else None)
    run(settings, [Process.connected, partial(scheduled_backups, data), services])


@contextlib.asynccontextmanager
async def _all_services(listener: socket.socket, data: Path | None, process: Process) -> AsyncIterator[None]:
    bots, table, lobby = (rpc.Server(LOOPBACK, 0, proofs_for(name, process.settings)) for name in CALLEES)
    process.settings = replace(
        process.settings,
        bots_target=f"ipv4:{bots.addresses}",
        table_target=f"ipv4:{table.addresses}",
        lobby_target=f"ipv4:{lobby.addresses}",
    )
    if data is not None:
        save_urls(data, process.settings)
    async with (
        bots_service(process, bots),
        table_service(process, table),
        lobby_service(process, lobby),
        gateway_service(process, listener),
    ):
        while not all(holds() for holds in process.checks.values()):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        print_banner(process.settings.host, process.settings.port)
        yield
