"""The connection to NATS. It holds nothing that can't be rebuilt from Redis, so a lost message is normal.

nats-py reconnects when a connection breaks. It waits for ever on a node that stops reading, and closes
for good on most of a server's errors. So the watchdog replaces the whole client.
"""

import asyncio
import contextlib
import functools
import logging
import re
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, cast

import msgspec
from msgspec import Raw
from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription as ClientSubscription
from nats.errors import AuthorizationError, NoRespondersError, UnexpectedEOF

from peleja.runtime.clients.nats_dialling import FAULTS as FAULTS
from peleja.runtime.clients.nats_dialling import Dialler, close, retire
from peleja.runtime.clients.reachability import Reachability, cure_for_connection, describe
from peleja.runtime.clients.timeouts import LagAwareTimeout
from peleja.runtime.clients.watchdog import SILENCE_S, Watchdog
from peleja.runtime.process.logs import warn_seldom
from peleja.runtime.process.metrics import DEPENDENCY_UP, ERRORS, NATS_SECONDS
from peleja.runtime.process.settings import Settings
from peleja.runtime.process.tasks import Unavailable, report
from peleja.wire.bus import Answer, Kind, Order, R, orders_subject
from peleja.wire.message import Code, Message, Refusal

log = logging.getLogger(__name__)

_DIAL_S = 5
_LAST_CHANCE_S = 0.25
_LONGEST_REQUEST_S = 60
"""However much our own loop lags."""
# The protocol has no codes for these two errors, and nats-py no types.
_OUR_SUBJECT_DENIED = re.compile(r'permissions violation .*"(peleja|_inbox)\.', re.IGNORECASE)
_LOGIN_DENIED = re.compile("authorization violation", re.IGNORECASE)
_DENIED_CURE = "Let the user in PELEJA_NATS_URL publish and subscribe to peleja.>, _INBOX.> and $JS.>."

pack = msgspec.msgpack.Encoder().encode

Handler = Callable[[Msg], Awaitable[None]]


def unpack_answer(data: bytes | Raw, reply: type = object) -> Answer[Any]:
    return _answer_decoder(reply).decode(data)


def reply_in(data: bytes | Raw, reply: type[R]) -> R:
    """Of a packed `Answer`: its reply, or its refusal raised."""
    answer = unpack_answer(data, reply)
    if answer.refused is Code.UNAVAILABLE:
        raise Unavailable("a worker")
    if answer.refused is not None:
        raise Refusal(answer.refused)
    return cast(R, answer.reply)


@functools.cache
def _answer_decoder(reply: Any) -> "msgspec.msgpack.Decoder[Answer[Any]]":
    return msgspec.msgpack.Decoder(Answer if reply is object else Answer[reply])


@dataclass(eq=False, slots=True)
class Subscription:
    """Outlives the client that it was first made on."""

    subject: str
    queue: str
    handle: Handler
    current: ClientSubscription | None = None

    async def move_to(self, client: Client) -> None:
        await self.end()
        self.current = await client.subscribe(self.subject, self.queue, self._handle_or_report)

    async def end(self) -> None:
        # The two refer to each other, so letting go frees both without a collection.
        current, self.current = self.current, None
        if current is not None:
            with contextlib.suppress(*FAULTS):  # It has ended with its client.
                await current.unsubscribe()

    async def _handle_or_report(self, message: Msg) -> None:
        try:
            await self.handle(message)
        except Exception as error:
            report(error)  # nats-py would take it for a fault of NATS.


class Nats:
    def __init__(self, settings: Settings) -> None:
        self._dialler = Dialler(settings)
        self._subscriptions: dict[Subscription, None] = {}
        self._spare: Client | None = None
        self.client = Client()
        """Replaced after a fault, so it must not be kept."""
        self.health = Reachability("NATS", DEPENDENCY_UP, "nats", log)
        self._watchdog = Watchdog(self.health, self._probe, self._replace)

    @property
    def up(self) -> bool:
        return bool(self.health.up)

    async def connect(self) -> None:
        """Waits for as long as it takes, and from then on reconnects without limit."""
        DEPENDENCY_UP.labels("nats").set(False)
        await self._dial(self.client)
        self.health.works()
        self._watchdog.start()

    async def publish(self, subject: str, payload: bytes, reply: str = "") -> None:
        try:
            await self.client.publish(subject, payload, reply)
        except FAULTS as error:
            ERRORS.labels("nats").inc()
            if self.client.is_connected:
                warn_seldom(log, "NATS refused a message", why=describe(error))

    async def request(self, subject: str, payload: bytes, timeout_ms: int) -> bytes:
        if not self.client.is_connected:
            raise Unavailable("NATS")
        try:
            async with LagAwareTimeout(timeout_ms / 1000):
                return (await self.client.request(subject, payload, _LONGEST_REQUEST_S)).data
        except FAULTS as error:
            raise Unavailable(subject) from error

    async def order(self, kind: Kind, id: str, command: Message, timeout_ms: int, reply: type[R]) -> R:
        """Has a worker carry out one order, and gives its reply, of that type, or raises its refusal."""
        return reply_in(await self.request(orders_subject(kind), pack(Order(id, command)), timeout_ms), reply)

    async def tell(self, kind: Kind, id: str, command: Message, timeout_ms: int) -> None:
        """An order whose reply doesn't matter."""
        await self.order(kind, id, command, timeout_ms, object)

    async def subscribe(self, subject: str, handle: Handler, queue: str = "") -> Subscription:
        """The subject's next message waits for `handle`: it may publish, but must spawn other waits."""
        subscription = Subscription(subject, queue, handle)
        if not self.client.is_closed:  # Otherwise it begins with the next client.
            try:
                await subscription.move_to(self.client)
            except FAULTS as error:
                raise Unavailable("NATS") from error
        self._subscriptions[subscription] = None
        return subscription

    async def unsubscribe(self, subscription: Subscription) -> None:
        self._subscriptions.pop(subscription, None)
        await subscription.end()

    async def drain(self, subscription: Subscription) -> None:
        """Unsubscribes, and still handles what was already on its way."""
        self._subscriptions.pop(subscription, None)
        if subscription.current is not None:
            with contextlib.suppress(*FAULTS):  # What is lost is sent again, to another worker.
                await asyncio.wait_for(subscription.current.drain(), 1)  # type: ignore[no-untyped-call]

    async def round_trip(self, timeout_s: float = SILENCE_S) -> bool:
        """True once the server has handled all that was sent before."""
        try:
            # Nobody serves this subject, so the server's own "no responders" is the answer.
            await self.request("peleja.ping", b"", round(timeout_s * 1000))
        except Unavailable as error:
            return isinstance(error.__cause__, NoRespondersError)
        return True

    async def close(self) -> None:
        await self._watchdog.stop()
        await close(self.client)

    async def _probe(self) -> None:
        client, began = self.client, time.perf_counter()
        if await self.round_trip():
            NATS_SECONDS.observe(time.perf_counter() - began)
            self.health.works()
        elif self.up:
            self._fail(client.last_error if client.is_closed and client.last_error else TimeoutError())

    async def _replace(self) -> None:
        self._spare = spare = Client()
        try:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_DIAL_S):
                    await self._dial(spare)
            # Moving loses the messages in flight, so a client that has reconnected by itself stays.
            if spare.is_connected and (self.health.is_refusing or not await self.round_trip(_LAST_CHANCE_S)):
                # Nothing here waits, so no subscription comes or goes meanwhile.
                old, self.client = self.client, spare
                self._watchdog.tasks.spawn(retire(old))
                for subscription in self._subscriptions:
                    await subscription.move_to(spare)
        finally:
            self._spare = None
            if spare is not self.client:
                await close(spare)

    async def _dial(self, client: Client) -> None:
        async def on_fault(error: Exception) -> None:
            if client is self.client or client is self._spare:
                self._note(client, error)

        await self._dialler.dial(client, on_fault, replacing=self.client)

    def _note(self, client: Client, error: Exception) -> None:
        ERRORS.labels("nats").inc()
        if _OUR_SUBJECT_DENIED.search(str(error)):
            self.health.refuses(str(error), _DENIED_CURE)
        elif client.is_connected and self.up and not isinstance(error, OSError | UnexpectedEOF):
            warn_seldom(log, "NATS fault", why=describe(error))
        else:
            self._fail(error)

    def _fail(self, error: Exception) -> None:
        cause = AuthorizationError() if _LOGIN_DENIED.search(str(error)) else error
        self.health.fails(describe(error), cure_for_connection(cause, "PELEJA_NATS_URL"))
