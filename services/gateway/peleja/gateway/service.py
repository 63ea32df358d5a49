"""The gateway service: the public port, and the loops that keep its sockets and its lease alive."""

import contextlib
import socket
from collections.abc import AsyncIterator
from pathlib import Path

from peleja.gateway.http.app import public_app
from peleja.gateway.http.challenges import challenge_headline
from peleja.gateway.http.pages import page_routes, site_facts
from peleja.gateway.http.server import server_options
from peleja.gateway.limits.crowd import MEASURE_MS
from peleja.gateway.sockets.registry import Sockets
from peleja.runtime.process import http_server
from peleja.runtime.process.run import Process
from peleja.runtime.process.tasks import Tasks

LAST_ORDERS_MS = 250
"""On stopping, the time for what is already on its way to a worker."""


@contextlib.asynccontextmanager
async def gateway_service(process: Process, listener: socket.socket | None = None) -> AsyncIterator[None]:
    settings, timings = process.settings, process.settings.timings
    pages = page_routes(
        Path(settings.client_dir) if settings.client_dir else None,
        settings.public_url or None,
        site_facts(settings),
        lambda id: challenge_headline(backends, id),
    )
    sockets = Sockets(process, pages.release)
    backends = sockets.backends
    # Not Redis or NATS themselves: a proxy may drop the sockets of a gateway that stops being ready.
    process.checks["a lease"] = lambda: backends.lease.held

    await backends.moves.listen()
    await backends.load_probe.listen()
    await backends.lease.renew()  # Or the pages that have been waiting at the port would be refused.
    loops = Tasks()
    loops.spawn(sockets.outbox.run())
    loops.every(timings.lease_renew_ms, backends.lease.renew)
    loops.every(timings.resend_ms // 4, backends.moves.resend_overdue)
    loops.every(timings.quiet_ms // 5, backends.store_check.check_quiet)
    loops.every(timings.beat_ms, lambda: backends.orphans.disconnect_all(backends.lease.id))
    loops.every(timings.quiet_ms, backends.drop_unfollowed_feeds)
    loops.every(1, sockets.check_all)
    loops.every(MEASURE_MS, sockets.admission.crowd.measure)
    if settings.limits.rate_limits:
        loops.every(timings.lease_renew_ms, sockets.admission.socket_counts.report_changes)
    try:
        async with http_server.serving(
            public_app(sockets, pages, process.waiting_for),
            listener or http_server.listen(settings.host, settings.port),
            **server_options(settings.limits),
        ):
            yield
            await sockets.hand_over()
    finally:
        await backends.goodbyes.stop()  # Once the lease is released, the workers say those that are left.
        await backends.tasks.stop(LAST_ORDERS_MS)
        await loops.stop()
        await backends.lease.release()
        await backends.close()
