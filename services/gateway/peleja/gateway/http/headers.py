"""The security headers on every HTTP response."""

import re
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# Safari 15.4 knows workers only as `child-src`. The sockets' addresses go at the end.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data: blob:; "
    "child-src 'self'; frame-src 'none'; manifest-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'; connect-src 'self'"
)
_PLAIN_HOST = re.compile(r"[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)*(:[0-9]{1,5})?")

_HEADERS = {
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    # A room's or a replay's address is an invitation, and must not travel on.
    "referrer-policy": "no-referrer",
    "permissions-policy": "camera=(), microphone=(), geolocation=()",
}
_OVER_HTTPS = {
    "strict-transport-security": "max-age=31536000",
    "cross-origin-opener-policy": "same-origin",
}


def _policy(*hosts: str) -> str:
    """Before Safari 16, 'self' leaves out websockets, so the policy names the hosts that we go by."""
    plain = dict.fromkeys(filter(_PLAIN_HOST.fullmatch, hosts))
    return _POLICY + "".join(f" ws://{host} wss://{host}" for host in plain)


def with_security_headers(app: ASGIApp, public_url: str) -> ASGIApp:
    public = urlsplit(public_url)
    headers = _HEADERS | _OVER_HTTPS if public.scheme == "https" else _HEADERS
    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]

    async def secured(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                policy = _policy(Headers(scope=scope).get("host", ""), public.netloc).encode()
                added = [*encoded, (b"content-security-policy", policy)]
                message["headers"] = [*message.get("headers", ()), *added]
            await send(message)

        await app(scope, receive, send_secured)

    return secured
