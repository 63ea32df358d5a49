"""Asks every lobby and table for its load, and times their answers."""

import asyncio
import secrets

import msgspec
from nats.aio.msg import Msg

from peleja.gateway.limits.capacity import Reading
from peleja.runtime.clients.nats import Nats
from peleja.runtime.load_report import CpuMeter
from peleja.runtime.process.settings import Timings
from peleja.wire.bus import FOLLOWED_KINDS, LOAD_SUBJECT, Kind, Load

_decode = msgspec.msgpack.Decoder(Load).decode


class LoadProbe:
    def __init__(self, nats: Nats, timings: Timings) -> None:
        self._nats = nats
        self._gap_s = timings.lease_gap_ms / 1000
        self._now = asyncio.get_running_loop().time
        self._inbox = f"peleja.loads.{secrets.token_hex(6)}"
        self._cpu = CpuMeter()
        self._answers: list[Reading] = []
        self._silent_since: dict[Kind, float] = {}

    @property
    def in_outage(self) -> bool:
        """No lobby, or no table, answers."""
        return any(self._now() - since > self._gap_s for since in self._silent_since.values())

    async def listen(self) -> None:
        await self._nats.subscribe(f"{self._inbox}.*", self._receive)

    async def read(self) -> list[Reading]:
        """The answers since the last call and, if there were any, our own load. It then asks again."""
        answers, self._answers, now = self._answers, [], self._now()
        for kind in FOLLOWED_KINDS:
            self._silent_since.setdefault(kind, now)
        await self._nats.publish(LOAD_SUBJECT, b"", f"{self._inbox}.{round(now * 1000)}")
        if not answers:
            return []
        cpu, core_wait = self._cpu.read()
        return [Reading(cpu, core_wait=core_wait), *answers]

    def rest(self) -> None:
        self._answers.clear()
        self._silent_since.clear()

    async def _receive(self, answer: Msg) -> None:
        # An empty message is NATS saying that no worker is listening.
        if answer.data:
            load, asked_at = _decode(answer.data), int(answer.subject.rpartition(".")[2]) / 1000
            self._silent_since.pop(load.kind, None)
            self._answers.append(Reading(load.cpu, self._now() - asked_at, load.bot_wait_s, load.core_wait))
