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


class _Client(Client):
    """Runs handlers in the read loop: nats-py would keep a task for each table, and wake it for each move."""

    def __init__(self) -> None:
        super().__init__()
        self.handlers: dict[int, Handler] = {}

    async def _process_msg(self, sid: int, subject: bytes, reply: bytes, data: bytes, headers: bytes) -> None:
        handle = self.handlers.get(sid)
        if handle is None:
            return await super()._process_msg(sid, subject, reply, data, headers)
        try:
            await handle(Msg(self, subject.decode(), reply.decode(), data))
        except Exception as error:
            report(error)

    def _remove_sub(self, sid: int, max_msgs: int = 0) -> None:
        self.handlers.pop(sid, None)
        super()._remove_sub(sid, max_msgs)

    async def subscribe_inline(self, subject: str, queue: str, handle: Handler) -> Subscription:
        # Known before the server hears of it, for subscribing may wait for a flush.
        sid = self._sid + 1
        self.handlers[sid] = handle
        try:
            subscription = await self.subscribe(subject, queue)
        except BaseException:
            self._remove_sub(sid)
            raise
        # It is never used, and its cycle would keep 3 KB for each ended table until a full collection.
        subscription._message_iterator = None
        return subscription


class Nats:
    def __init__(self, settings: Settings) -> None:
        self._urls = [url.strip() for url in settings.required("nats_url").split(",")]
        self._security = _security_options(self._urls, settings)
        self._tasks = Tasks()
        self._last_fault = ""
        self.client = _Client()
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
        """Nothing more is read while `handle` runs: it may publish, but must spawn whatever else waits."""
        try:
            return await self.client.subscribe_inline(subject, queue, handle)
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
