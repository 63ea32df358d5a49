"""Making a nats-py client, and getting rid of one that is stuck."""

import asyncio
import contextlib
import random
from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import ParseResult, unquote, urlparse

from nats.aio.client import Client
from nats.errors import Error as NatsError

from peleja.runtime.clients.tls import tls_context
from peleja.runtime.process.settings import BadSetting, Settings

FAULTS = (NatsError, OSError, TimeoutError)
_DEFAULT_PORT = 4222
_CANCEL_AGAIN_S = 0.05


def _parse(text: str) -> list[ParseResult]:
    try:
        urls = [urlparse(url if "://" in url else f"nats://{url}") for url in map(str.strip, text.split(","))]
        if not all(url.scheme in ("nats", "tls") and url.hostname and url.port != 0 for url in urls):
            raise ValueError
    except ValueError:
        raise BadSetting("PELEJA_NATS_URL must look like nats://user:password@host:4222, or tls://") from None
    return urls


def _place(url: ParseResult) -> tuple[str | None, int]:
    return url.hostname, url.port or _DEFAULT_PORT


class Dialler:
    def __init__(self, settings: Settings) -> None:
        self._urls = urls = _parse(settings.required("nats_url"))
        self._security: dict[str, Any] = {}
        if any(url.scheme == "tls" for url in urls):
            self._security["tls"] = tls_context(settings)
            if len(urls) == 1:
                self._security["tls_hostname"] = urls[0].hostname  # The nodes that it names are addresses.
        if "%" in (password := urls[0].password or ""):
            # Unlike redis-py, nats-py doesn't undo a URL's escapes.
            self._security |= {"user": unquote(urls[0].username or ""), "password": unquote(password)}

    async def dial(
        self, client: Client, on_fault: Callable[[Exception], Awaitable[None]], replacing: Client
    ) -> None:
        """Waits for as long as it takes. It tries the nodes that `replacing` has learned of, its own last."""
        urls = {_place(url): url.geturl() for url in random.sample(self._urls, len(self._urls))}
        for node in replacing.servers:
            urls.setdefault(_place(node), self._with_credentials(node))
        if replacing.connected_url is not None:
            last = _place(replacing.connected_url)
            urls[last] = urls.pop(last)
        connection = client.connect(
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
        connecting = asyncio.create_task(connection)
        try:
            await asyncio.shield(connecting)
        finally:
            # nats-py can swallow a cancellation, and would then dial for ever.
            while connecting.cancel():
                await asyncio.wait([connecting], timeout=_CANCEL_AGAIN_S)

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
