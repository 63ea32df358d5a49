"""The connection to NATS. It holds nothing that can't be rebuilt from Redis, so a lost message is normal."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import unquote, urlsplit

import msgspec
from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription
from nats.errors import Error as NatsError
from nats.errors import NoRespondersError

from peleja.runtime.clients.tls import tls_context
from peleja.runtime.process.metrics import DEPENDENCY_UP, ERRORS, NATS_SECONDS
from peleja.runtime.process.settings import BadSetting, Settings
from peleja.runtime.process.tasks import Tasks, Unavailable, report
from peleja.wire.bus import Answer, Head, Kind, Order, orders_subject
from peleja.wire.message import Code, Refusal

log = logging.getLogger(__name__)

PING_MS = 2000
FAULTS = (NatsError, OSError, TimeoutError)

pack = msgspec.msgpack.Encoder().encode
unpack_answer = msgspec.msgpack.Decoder(Answer).decode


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
    if "%" in (password := servers[0].password or ""):
        # Unlike redis-py, nats-py doesn't undo a URL's escapes.
        options |= {"user": unquote(servers[0].username or ""), "password": unquote(password)}
    return options


Handler = Callable[[Msg], Awaitable[None]]


class Nats:
    def __init__(self, settings: Settings) -> None:
        self._urls = [url.strip() for url in settings.required("nats_url").split(",")]
        self._security = _security_options(self._urls, settings)
        self._tasks = Tasks()
        self._last_fault = ""
        self.client = Client()
        self.up = False

    async def connect(self) -> None:
        """Waits for as long as it takes, and from then on reconnects without limit."""
        DEPENDENCY_UP.labels("nats").set(False)
        await self.client.connect(
            self._urls,
            max_reconnect_attempts=-1,
            reconnect_time_wait=0.25,  # type: ignore[arg-type]
            ping_interval=5,
            max_outstanding_pings=3,
            error_cb=self._on_fault,
            **self._security,
        )
        self.up = True
        self._tasks.every(PING_MS, self._ping)

    async def publish(self, subject: str, payload: bytes, reply: str = "") -> None:
        try:
            await self.client.publish(subject, payload, reply)
        except FAULTS:
            ERRORS.labels("nats").inc()

    async def request(self, subject: str, payload: bytes, timeout_ms: int) -> bytes:
        if not self.client.is_connected:
            raise Unavailable("NATS")
        try:
            return (await self.client.request(subject, payload, timeout_ms / 1000)).data
        except FAULTS as error:
            raise Unavailable(subject) from error

    async def order(self, kind: Kind, id: str, command: Any, timeout_ms: int) -> Head | None:
        """Has a worker carry out one order, or raises its refusal."""
        answer = unpack_answer(await self.request(orders_subject(kind), pack(Order(id, command)), timeout_ms))
        if answer.refused is Code.UNAVAILABLE:
            raise Unavailable(kind)
        if answer.refused is not None:
            raise Refusal(answer.refused)
        return answer.head

    async def subscribe(self, subject: str, handle: Handler, queue: str = "") -> Subscription:
        """The subject's next message waits for `handle`: it may publish, but must spawn other waits."""

        async def handle_or_report(message: Msg) -> None:
            try:
                await handle(message)
            except Exception as error:
                report(error)  # nats-py would hand it to `_on_fault`, as a fault of NATS.

        subscribing = asyncio.create_task(self.client.subscribe(subject, queue, handle_or_report))
        try:
            return await asyncio.shield(subscribing)
        except asyncio.CancelledError:
            # nats-py has registered it before it waits for a flush, and would keep it for ever.
            self._tasks.spawn(self._unsubscribe_once_made(subscribing))
            raise
        except FAULTS as error:
            raise Unavailable("NATS") from error

    async def unsubscribe(self, subscription: Subscription) -> None:
        with contextlib.suppress(*FAULTS):
            await subscription.unsubscribe()

    async def drain(self, subscription: Subscription) -> None:
        """Unsubscribes, and still handles what was already on its way."""
        with contextlib.suppress(*FAULTS):
            await asyncio.wait_for(subscription.drain(), 1)  # type: ignore[no-untyped-call]

    async def round_trip(self) -> bool:
        """True once the server has handled all that was sent before."""
        try:
            # Nobody serves this subject, so the server's own "no responders" is the answer.
            await self.request("peleja.ping", b"", PING_MS)
        except Unavailable as error:
            return isinstance(error.__cause__, NoRespondersError)
        return True

    async def close(self) -> None:
        await self._tasks.stop()
        with contextlib.suppress(*FAULTS):
            await asyncio.wait_for(self.client.close(), 1)

    async def _unsubscribe_once_made(self, subscribing: Awaitable[Subscription]) -> None:
        with contextlib.suppress(*FAULTS):
            await self.unsubscribe(await subscribing)

    async def _ping(self) -> None:
        began = time.perf_counter()
        self.up = await self.round_trip()
        if self.up:
            self._last_fault = ""
            NATS_SECONDS.observe(time.perf_counter() - began)
        DEPENDENCY_UP.labels("nats").set(self.up)

    async def _on_fault(self, error: Exception) -> None:
        ERRORS.labels("nats").inc()
        why = str(error) or type(error).__name__
        if why != self._last_fault:
            self._last_fault = why
            log.warning("NATS fault", extra={"why": why})
