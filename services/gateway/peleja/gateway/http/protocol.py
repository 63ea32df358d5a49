"""uvicorn's HTTP protocol, with the bounds that it lacks: on time, on memory and on numbers."""

import asyncio
import logging
from collections import Counter
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from peleja.gateway.limits.addresses import UNTRUSTED_PROXY, UPGRADE_DROPPED, Proxies, subscriber, warn_once
from peleja.gateway.metrics import LIMITS_HIT
from peleja.gateway.sockets.protocol import WebSocket
from peleja.runtime.process.settings import Limits, Settings

MAX_PIPELINED = 16

_CLIENTS_FAULTS = ("Invalid HTTP request", "Unsupported upgrade")


def server_options(settings: Settings) -> dict[str, Any]:
    """uvicorn's options for the public port."""
    proxies = Proxies(settings.trusted_proxies)
    shared = {"limits": settings.limits, "proxies": proxies, "per_address": Counter()}
    logging.getLogger("uvicorn.error").addFilter(_is_ours)
    return {
        "http": type("Http", (HttpConnection,), shared),
        "ws": type("WebSocket", (WebSocket,), {"limits": settings.limits}),
        "forwarded_allow_ips": [str(network) for network in proxies.networks],
        "proxy_headers": bool(proxies.networks),
    }


def _is_ours(record: logging.LogRecord) -> bool:
    """A stranger's bad bytes are answered, not logged: or else anyone could fill the log."""
    return not str(record.msg).startswith(_CLIENTS_FAULTS)


class HttpConnection(HttpToolsProtocol):
    limits: Limits
    proxies: Proxies
    per_address: Counter[str]
    """The open HTTP connections of each address that is not a proxy's."""

    _address: str | None = None
    _timer: asyncio.TimerHandle | None = None
    _idle_ms: int | None = None
    """A proxy's time between requests. Anyone else's counts against the next request."""
    _overhead_bytes = 0
    """All of the request that is not its body."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        limits = self.limits
        if self.client and self.client[0] in self.proxies:
            # If we closed first, a request on its way from the proxy would become a 502.
            self._idle_ms = limits.proxy_idle_ms
            self.timeout_keep_alive = limits.proxy_idle_ms // 1000 + 1
        elif self.client and limits.rate_limits:
            self._address = subscriber(self.client[0])
            self.per_address[self._address] += 1
        self._restart_request_timer(self._idle_ms)
        too_many = self._address and self.per_address[self._address] > limits.max_address_connections
        if too_many or len(self.connections) > limits.socket_ceiling + limits.max_connections:
            self._cut("connections")

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_limiting()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._overhead_bytes += len(data)
        super().data_received(data)
        if self._overhead_bytes > self.limits.max_header_bytes and not self.transport.is_closing():
            LIMITS_HIT["headers"].inc()
            self.send_400_response("The request's headers are too large.")

    def on_message_begin(self) -> None:
        if self._idle_ms:
            self._restart_request_timer()
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        # The parser turns an exception into a 400, and reads no further.
        if len(self.pipeline) >= MAX_PIPELINED:
            raise OverflowError
        if (
            len(self.url) + sum(len(name + value) + 4 for name, value in self.headers)
            > self.limits.max_header_bytes
        ):
            LIMITS_HIT["headers"].inc()
            raise OverflowError
        names = {name for name, _ in self.headers}
        if self._address and b"x-forwarded-for" in names:
            warn_once(UNTRUSTED_PROXY)
        if b"sec-websocket-key" in names and not self.parser.should_upgrade():
            warn_once(UPGRADE_DROPPED)
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._overhead_bytes -= len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._overhead_bytes = 0
        super().on_message_complete()

    def on_response_complete(self) -> None:
        if self._timer is not None:
            self._restart_request_timer(self._idle_ms)
        super().on_response_complete()

    def handle_websocket_upgrade(self) -> None:
        self._stop_limiting()
        self._overhead_bytes = 0
        super().handle_websocket_upgrade()

    def _restart_request_timer(self, time_ms: int | None = None) -> None:
        """One time limit covers silence, a trickled head or body, and an answer that isn't read."""
        if self._timer is not None:
            self._timer.cancel()
        time_s = (time_ms or self.limits.request_ms) / 1000
        self._timer = self.loop.call_later(time_s, self._cut, "request_time")

    def _cut(self, limit: str) -> None:
        LIMITS_HIT[limit].inc()
        self.transport.abort()

    def _stop_limiting(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        if self._address is not None:
            self.per_address[self._address] -= 1
            if not self.per_address[self._address]:
                del self.per_address[self._address]
        self._timer = self._address = None
