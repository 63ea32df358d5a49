"""The operator's port: /metrics, /healthz and /readyz. It is never the public one."""

from collections.abc import Callable

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route


def readiness(waiting_for: list[str]) -> Response:
    if waiting_for:
        return PlainTextResponse(f"waiting for {', '.join(waiting_for)}\n", 503)
    return PlainTextResponse("ready\n")


def probes_app(waiting_for: Callable[[], list[str]]) -> Starlette:
    async def metrics(_: Request) -> Response:
        return Response(generate_latest(), media_type=CONTENT_TYPE_PLAIN_0_0_4)

    async def healthz(_: Request) -> Response:
        # Only that the loop turns: a restart mends no outage of Redis or NATS.
        return PlainTextResponse("alive\n")

    async def readyz(_: Request) -> Response:
        return readiness(waiting_for())

    return Starlette(
        routes=[Route("/metrics", metrics), Route("/healthz", healthz), Route("/readyz", readyz)]
    )
