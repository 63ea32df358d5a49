"""Wake-ups over JetStream. One says only "look at this id at time T"; the step decides from what is stored.

NATS 2.9 can't schedule a message, so a wake-up that comes early is sent back with a delay.
"""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable

from nats.aio.msg import Msg
from nats.js.api import AckPolicy, ConsumerConfig, RetentionPolicy, StorageType, StreamConfig
from nats.js.errors import NotFoundError

from peleja.runtime.clients.nats import FAULTS, Nats, Subscription
from peleja.runtime.clients.reachability import describe
from peleja.runtime.clients.redis import shard_of
from peleja.runtime.process.logs import warn_seldom
from peleja.runtime.process.tasks import Tasks, Unavailable
from peleja.wire.bus import Kind

log = logging.getLogger(__name__)

CONSUMERS = 8
"""Each delayed nak resets its consumer's one redelivery timer, so they are spread over several."""
HOLD_MS = 2000
"""A wake-up due this soon is held by the worker, which is more punctual than a redelivery."""
ACK_WAIT_S = 5
MAX_AGE_S = 300
_TIME_DIGITS = 13


class Timers:
    def __init__(self, nats: Nats, kind: Kind, now: Callable[[], int]) -> None:
        self._nats = nats
        self._kind = kind
        self._now = now
        self._stream = f"PELEJA_WAKES_{kind.upper()}"
        self._held = Tasks()
        self._early: dict[asyncio.Task[object] | None, Msg] = {}

    async def send(self, id: str, at: int) -> None:
        await self._nats.publish(self._subject(shard_of(id) % CONSUMERS), f"{id} {at}".encode())

    async def listen(self, tick: Callable[[str], Awaitable[object]]) -> list[Subscription]:
        async def hold(message: Msg, id: str, at: int) -> None:
            self._early[task := asyncio.current_task()] = message
            while (left_ms := at - self._now()) > 0:  # noqa: ASYNC110 (the shared clock may be corrected)
                await asyncio.sleep(left_ms / 1000)
            del self._early[task]
            with contextlib.suppress(*FAULTS):
                await message.ack()
            await tick(id)

        async def receive(message: Msg) -> None:
            id, _, at = message.data.decode("ascii", "replace").partition(" ")
            if not (at.isdigit() and len(at) <= _TIME_DIGITS):
                with contextlib.suppress(*FAULTS):
                    await message.term()
            elif (left_ms := int(at) - self._now()) <= HOLD_MS:
                self._held.spawn(hold(message, id, int(at)))
            else:
                with contextlib.suppress(*FAULTS):
                    await message.nak(delay=(left_ms - HOLD_MS / 2) / 1000)

        return [
            await self._nats.subscribe(self._inbox(index), receive, "workers") for index in range(CONSUMERS)
        ]

    async def ensure(self) -> None:
        """Makes the stream and its consumers where they are missing, as after NATS restarts."""
        client = self._nats.client
        jetstream = client.jsm(timeout=2)
        try:
            with contextlib.suppress(NotFoundError):
                if (await jetstream.stream_info(self._stream)).state.consumer_count >= CONSUMERS:
                    return
            await jetstream.add_stream(
                StreamConfig(
                    name=self._stream,
                    subjects=[self._subject("*")],
                    retention=RetentionPolicy.WORK_QUEUE,
                    storage=StorageType.MEMORY,
                    max_age=MAX_AGE_S,
                )
            )
            for index in range(CONSUMERS):
                await jetstream.add_consumer(self._stream, self._consumer(index))
        except FAULTS as error:
            if await self._nats.round_trip() and client is self._nats.client:
                cure = "Deadlines come a second late meanwhile. Turn JetStream on, or read NATS's log."
                warn_seldom(log, "JetStream doesn't work", why=describe(error), cure=cure)
            raise Unavailable("JetStream") from error

    async def stop(self) -> None:
        """Wake-ups that aren't yet due go back to NATS, for another worker."""
        for message in [message for task, message in self._early.items() if task and task.cancel()]:
            with contextlib.suppress(*FAULTS):
                await message.nak()
        await self._held.stop(HOLD_MS)

    def _consumer(self, index: int) -> ConsumerConfig:
        return ConsumerConfig(
            durable_name=f"lane-{index}",
            filter_subject=self._subject(index),
            deliver_subject=self._inbox(index),
            deliver_group="workers",
            ack_policy=AckPolicy.EXPLICIT,
            ack_wait=ACK_WAIT_S,
            # A delayed wake-up counts as pending, and each delay as a delivery.
            max_ack_pending=-1,
            max_deliver=-1,
        )

    def _subject(self, index: int | str) -> str:
        return f"peleja.wakes.{self._kind}.{index}"

    def _inbox(self, index: int) -> str:
        return f"peleja.woken.{self._kind}.{index}"
