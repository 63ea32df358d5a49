"""Mistakes in a proxy's setup, which show only when players come through it. Each is logged once."""

import logging
from enum import StrEnum
from ipaddress import ip_network

from starlette.datastructures import Headers
from starlette.types import Scope

from peleja.gateway.limits.addresses import PEER, UNTRUSTED_PROXY, Proxies, is_within, warn_once
from peleja.runtime.process.settings import Settings

log = logging.getLogger(__name__)

PROBE_HEADER = "peleja-forwarding"
"""`peleja doctor` sends this in a handshake, and the same header in the answer holds its `Forwarding`."""
CLIENT_HEADER = "peleja-client"
"""In that answer: the address that the gateway takes the doctor to have."""

_INTERNAL = [
    ip_network(network)
    for network in ("10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16")
] + [ip_network("::1"), ip_network("fc00::/7")]
_FORWARDING_HEADERS = ("x-forwarded-for", "x-real-ip", "forwarded")
_CROWD = 50
"""Fewer sockets than this from one address are never worth a warning, whatever its limit."""
_SHOWN_CHARACTERS = 100
_KEEP_ADDRESSES = (
    "Set externalTrafficPolicy: Local on the ingress controller's Service, or turn on the PROXY protocol,"
    " or add the proxy in front of it to PELEJA_TRUSTED_PROXIES"
)
_CROWDED = (
    "one address holds a quarter of PELEJA_MAX_ADDRESS_SOCKETS on this gateway; if it is a node's or a"
    f" load balancer's, its players share one address's limits. {_KEEP_ADDRESSES}"
)


class Forwarding(StrEnum):
    """How a client's address reached the gateway."""

    DIRECT = "direct"
    NAMED = "named"
    UNTRUSTED = "untrusted"
    UNNAMED = "unnamed"
    INTERNAL = "internal"


ADVICE = {
    Forwarding.UNTRUSTED: UNTRUSTED_PROXY,
    Forwarding.UNNAMED: (
        "a proxy in PELEJA_TRUSTED_PROXIES sent no X-Forwarded-For, so all its players share one address's"
        " limits. Have it send that header"
    ),
    Forwarding.INTERNAL: (
        "a trusted proxy named a private address as the client; unless players are on your own network, it"
        f" is a node's or another proxy's, and they share one address's limits. {_KEEP_ADDRESSES}"
    ),
}


class ForwardingCheck:
    def __init__(self, settings: Settings) -> None:
        self._proxies = Proxies(settings.trusted_proxies)
        self._limits = settings.limits
        self._has_refused_origin = False

    def inspect(self, scope: Scope, headers: Headers, open_sockets: int) -> list[tuple[bytes, bytes]]:
        """Looks at a handshake whose address has that many sockets, and gives headers for the answer."""
        if PROBE_HEADER in headers:
            answer = {PROBE_HEADER: self._forwarding(scope, headers), CLIENT_HEADER: scope["client"][0]}
            return [(name.encode(), value.encode()) for name, value in answer.items()]
        # Only a browser names an origin. A load test or a monitor may well come from inside.
        if self._limits.rate_limits and "origin" in headers:
            if (forwarding := self._forwarding(scope, headers)) in ADVICE:
                warn_once(ADVICE[forwarding])
            elif forwarding is Forwarding.NAMED and self._is_crowd(open_sockets):
                warn_once(_CROWDED)
        return []

    def refused_origin(self, headers: Headers) -> None:
        if not self._has_refused_origin:
            self._has_refused_origin = True
            log.warning(
                "refused a websocket whose Origin is neither its Host nor PELEJA_PUBLIC_URL; if that origin"
                " is your site, set PELEJA_PUBLIC_URL to it, or have your proxy keep the Host header",
                extra={name: headers.get(name, "")[:_SHOWN_CHARACTERS] for name in ("origin", "host")},
            )

    def _is_crowd(self, open_sockets: int) -> bool:
        return open_sockets >= max(_CROWD, self._limits.max_address_sockets // 4)

    def _forwarding(self, scope: Scope, headers: Headers) -> Forwarding:
        if scope[PEER] not in self._proxies:
            is_proxied = any(name in headers for name in _FORWARDING_HEADERS)
            return Forwarding.UNTRUSTED if is_proxied else Forwarding.DIRECT
        if not headers.get("x-forwarded-for"):
            return Forwarding.UNNAMED
        client = scope["client"][0]
        is_internal = client in self._proxies or is_within(client, _INTERNAL)
        return Forwarding.INTERNAL if is_internal else Forwarding.NAMED
