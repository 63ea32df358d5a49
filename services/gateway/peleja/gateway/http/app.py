"""The public port's ASGI application."""

from collections.abc import Callable

from fastapi import FastAPI
from starlette.types import ASGIApp, Receive, Scope, Send

from peleja.gateway.http.api import api_routes
from peleja.gateway.http.headers import with_security_headers
from peleja.gateway.http.pages import Pages
from peleja.gateway.http.replays import replay_routes
from peleja.gateway.limits.api import ApiLimits
from peleja.gateway.sockets.registry import Sockets


def public_app(sockets: Sockets, pages: Pages, waiting_for: Callable[[], list[str]]) -> ASGIApp:
    site = FastAPI(openapi_url=None, redirect_slashes=False)
    site.add_middleware(ApiLimits, sockets.admission, sockets.backends.settings.limits.max_body_bytes)
    site.include_router(api_routes(sockets.backends, waiting_for))
    site.include_router(replay_routes(sockets.backends))
    site.include_router(pages.router)
    http = with_security_headers(site, sockets.backends.settings.public_url)

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        # A socket skips the HTTP middleware, whose frames it would otherwise hold for as long as it lives.
        await (sockets.serve if scope["type"] == "websocket" else http)(scope, receive, send)

    return app
