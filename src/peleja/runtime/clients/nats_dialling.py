"""Making a nats-py client, and getting rid of one that is stuck."""

import asyncio
import contextlib
import random
from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import ParseResult, unquote, urlsplit

from nats.aio.client import Client
from nats.errors import Error as NatsError

from peleja.runtime.clients.tls import tls_context
from peleja.runtime.process.settings import BadSetting, Settings

FAULTS = (NatsError, OSError, TimeoutError)
_DEFAULT_PORT = 4222


def _security_options(urls: list[str], settings: Settings) -> dict[str, Any]:
    try:
        servers = [urlsplit(url if "://" in url else f"nats://{url}") for url in urls]
        if not all(s.scheme in ("nats", "tls") and s.hostname and s.port != 0 for s in servers):
            raise ValueError
    except ValueError:
        raise BadSetting("PELEJA_NATS_URL must look like nats://user:password@host:4222, or tls://") from None
    options: dict[str, Any] = {}
    if any(server.scheme == "tls" for server in servers):
        options["tls"] = tls_context(settings)
        if len(servers) == 1:
            options["tls_hostname"] = servers[0].hostname  # The nodes that it names are bare addresses.
    if "%" in (password := servers[0].password or ""):
        # Unlike redis-py, nats-py doesn't undo a URL's escapes.
        options |= {"user": unquote(servers[0].username or ""), "password": unquote(password)}
    return options


def _place(url: Any) -> tuple[str, int]:
    return url.hostname, url.port or _DEFAULT_PORT


class Dialler:
    def __init__(self, settings: Settings) -> None:
        urls = [url.strip() for url in settings.required("nats_url").split(",")]
        self._security = _security_options(urls, settings)
        self._urls = [urlsplit(url if "://" in url else f"nats://{url}") for url in urls]

    async def dial(
        self,
        client: Client,
        on_fault: Callable[[Exception], Awaitable[None]],
        replacing: Client | None = None,
    ) -> None:
        """Waits for as long as it takes. The node that `replacing` is on is tried last."""
        urls = {_place(url): url.geturl() for url in random.sample(self._urls, len(self._urls))}
        if replacing is not None:
            for node in replacing.servers:
                urls.setdefault(_place(node), self._with_credentials(node))
            if replacing.connected_url is not None:
                last = _place(replacing.connected_url)
                urls[last] = urls.pop(last)
        await client.connect(
            list(urls.values()),
            dont_randomize=True,
            max_reconnect_attempts=-1,
            reconnect_time_wait=0.25,  # type: ignore[arg-type]
            # With either bound, a caller would wait for a silent node for ever. Its client is soon replaced.
            pending_size=0,
            flusher_queue_size=0,
            error_cb=on_fault,
            **self._security,
        )

    def _with_credentials(self, node: ParseResult) -> str:
        user, at, _ = self._urls[0].netloc.rpartition("@")
        return f"{node.scheme}://{user}{at}{node.netloc.rpartition('@')[2]}"


async def retire(client: Client) -> None:
    """nats-py can't abort a connection, and its `close` fails halfway on one that breaks with bytes unsent.

    Its reconnection copes with that. It ends when the silent node reads again or its connection breaks.
    """
    try:
        await client.force_reconnect()
        while not (client.is_connected or client.is_closed):  # noqa: ASYNC110
            await asyncio.sleep(1)
    finally:
        await close(client)


async def close(client: Client) -> None:
    # uvloop raises RuntimeError for a write to a broken connection. Nobody needs this one any more.
    with contextlib.suppress(*FAULTS, RuntimeError):
        await asyncio.wait_for(client.close(), 1)
