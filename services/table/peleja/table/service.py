"""The table service: its worker, its gRPC service, and the gateways' lease renewals."""

import contextlib
import logging
from collections.abc import AsyncIterator

import msgspec
from nats.aio.msg import Msg

from peleja.runtime.clients import rpc
from peleja.runtime.clients.channels import channel_to
from peleja.runtime.clients.nats import pack
from peleja.runtime.machines.worker import Worker
from peleja.runtime.process.logs import warn_seldom
from peleja.runtime.process.run import Process
from peleja.runtime.process.tasks import Tasks
from peleja.table.bots.bot_calls import BotCalls
from peleja.table.bots.bots import Bots
from peleja.table.catch_up import believed_position
from peleja.table.clock import durations
from peleja.table.desafio import rules as desafio
from peleja.table.errands import Errands
from peleja.table.machine import Errand, TableLoop, TableMachine
from peleja.table.metrics import take_note
from peleja.table.records.store import Records
from peleja.table.rules import rules_of
from peleja.table.servicer import TableServicer
from peleja.wire.bus import (
    LEASE_SUBJECT,
    Act,
    Attach,
    DealTry,
    Head,
    MatchOrder,
    MatchReport,
    Order,
    Renewal,
    Several,
)
from peleja.wire.ids import MATCH_ID
from peleja.wire.message import Code, Message, Refusal
from peleja.wire.v1 import table_pb2_grpc

log = logging.getLogger(__name__)

TableOrder = MatchOrder | DealTry

_decode_order = msgspec.msgpack.Decoder(Order[TableOrder | Several[TableOrder]]).decode


class TableService:
    def __init__(self, process: Process, bots: BotCalls) -> None:
        self._nats = process.nats
        self._timings = process.settings.timings
        self._machine = TableMachine(self._timings)
        self.worker = Worker(process, self._machine, self._run_errand, take_note)
        self.worker.load.bot_wait_s = bots.typical_wait_s
        self.records = Records(process.redis, process.settings)
        self._path_health = self.worker.path_health
        self._errands = Errands(
            Bots(bots, self._timings, self._path_health.now), self._keep, self._tell_lobby
        )

    async def carry_out(self, id: str, command: TableOrder) -> Head | MatchReport | None:
        if isinstance(command, DealTry):
            return await self._open_try(command)
        stored = await self.worker.submit(id, command)
        if isinstance(command, Act):
            return Head(stored.version, stored.token, "")
        if not isinstance(command, Attach):
            return None
        assert stored.state is not None
        frame = self._machine.snapshot(
            stored.state,
            stored.version,
            command.link.player,
            self._path_health.now(),
            believed_position(stored.state, command),
            command.role,
        )
        return Head(stored.version, stored.token, frame, stored.state.game.position)

    async def _open_try(self, command: DealTry) -> MatchReport:
        if not (MATCH_ID.fullmatch(command.id) and command.player and desafio.is_playable(command.setup)):
            raise Refusal(Code.MALFORMED)
        state = (await self.worker.submit(command.id, command)).state
        return MatchReport(command.id, (), over=True) if state is None else rules_of(state).report(state)

    async def renew_lease(self, message: Msg) -> None:
        async def renew() -> None:
            await self._nats.publish(message.reply, pack(await self._path_health.leases.renew(renewal)))

        try:
            renewal = msgspec.msgpack.decode(message.data, type=Renewal)
        except (ValueError, RecursionError):
            warn_seldom(log, "a lease's renewal can't be read", cure="Finish or undo the rollout.")
            return
        self.worker.commit_loop.tasks.spawn(renew())

    async def follow_memory(self) -> None:
        await self.records.follow_memory(self._path_health.memory_share, self._path_health.now())

    async def _run_errand(self, commit_loop: TableLoop, id: str, errand: Errand) -> None:
        await self._errands.run(commit_loop, id, errand)

    async def _keep(self, replay: str, record: bytes, address_hash: str) -> None:
        await self.records.keep(replay, record, self._path_health.now(), address_hash)

    async def _tell_lobby(self, id: str, result: Message) -> None:
        await self._nats.tell("room", id, result, self._timings.retry_ms)


@contextlib.asynccontextmanager
async def table_service(process: Process, server: rpc.Server | None = None) -> AsyncIterator[None]:
    server = server or process.rpc_server("table")
    async with channel_to("bots", process.settings) as bots:
        service = TableService(process, BotCalls(bots, durations.bot_batch_s(process.settings.timings)))
        cpu_share = process.settings.limits.address_cpu_share
        servicer = TableServicer(service.worker.commit_loop, service.records, cpu_share)
        server.register(table_pb2_grpc.add_TableServiceServicer_to_server, servicer)
        async with (
            servicer.timelines,
            service.worker.running(_decode_order, service.carry_out),
            server.serving(),
        ):
            renewals = await process.nats.subscribe(LEASE_SUBJECT, service.renew_lease, "workers")
            process.need_backends()
            loops = Tasks()
            loops.every(process.settings.timings.sweep_ms, service.follow_memory)
            try:
                yield
            finally:
                await loops.stop()
            await process.nats.drain(renewals)
