"""The lobby service: its worker and its gRPC services."""

import contextlib
from collections.abc import AsyncIterator
from functools import partial

import msgspec

from peleja.lobby.challenge.challenges import Challenges
from peleja.lobby.challenge.servicer import ChallengeServicer
from peleja.lobby.cordel.cordels import Cordels, Found
from peleja.lobby.cordel.servicer import CordelServicer
from peleja.lobby.desafio import outages
from peleja.lobby.desafio.days import Days
from peleja.lobby.desafio.deals import Deals
from peleja.lobby.desafio.results import Results
from peleja.lobby.desafio.servicer import DesafioServicer
from peleja.lobby.desafio.tries import Tries
from peleja.lobby.errands import Errands
from peleja.lobby.machine import LobbyMachine
from peleja.lobby.metrics import take_note
from peleja.lobby.results.archive import Archive
from peleja.lobby.results.messages import KeepResults
from peleja.lobby.results.servicer import ResultsServicer
from peleja.lobby.room.quick_play import QuickPlayRoom
from peleja.lobby.servicer import LobbyServicer
from peleja.lobby.stats.counting import Counting
from peleja.lobby.stats.counts import Counts
from peleja.lobby.stats.totals import update_gauges
from peleja.runtime.allowances import KEY_BYTES, RESULT_BYTES, play_allowance
from peleja.runtime.clients import rpc
from peleja.runtime.clients.channels import channel_to
from peleja.runtime.clients.retry import retry
from peleja.runtime.machines.worker import Worker
from peleja.runtime.presence.renewing import Renewing
from peleja.runtime.process.run import Process
from peleja.runtime.process.tasks import Tasks
from peleja.wire.bus import (
    Act,
    Arrive,
    Close,
    DealTry,
    EnteredTry,
    EnterTry,
    Head,
    MatchReport,
    Order,
    RoomOrder,
    Several,
)
from peleja.wire.cordel.entries import MatchPlayed, TryOver
from peleja.wire.desafio import TryEnded
from peleja.wire.ids import is_companion
from peleja.wire.v1 import (
    challenge_pb2_grpc,
    cordel_pb2_grpc,
    desafio_pb2_grpc,
    lobby_pb2_grpc,
    results_pb2_grpc,
    table_pb2_grpc,
)

LobbyOrder = RoomOrder | EnterTry | TryEnded | TryOver | MatchPlayed

_decode_order = msgspec.msgpack.Decoder(Order[LobbyOrder | Several[LobbyOrder]]).decode


@contextlib.asynccontextmanager
async def lobby_service(process: Process, server: rpc.Server | None = None) -> AsyncIterator[None]:
    settings, server = process.settings, server or process.rpc_server("lobby")

    async def order_match(id: str, order: Act | Close) -> None:
        await process.nats.tell("match", id, order, settings.timings.retry_ms)

    async def open_try(order: DealTry) -> MatchReport:
        ask = partial(process.nats.order, "match", order.id, order, int(rpc.TIMEOUT_S * 1000), MatchReport)
        return await retry(ask, settings.timings.retry_ms)

    async def count_seated(player: str) -> None:
        if not is_companion(player):
            await counting.seated(await cordels.find(player))

    async def keep_results(errand: KeepResults) -> None:
        await archive.keep(errand)

    async with channel_to("table", settings) as table:
        machine = LobbyMachine(settings.timings, settings.limits)
        table_stub = table_pb2_grpc.TableServiceStub(table)
        errands = Errands(table_stub, order_match, count_seated, keep_results)
        worker = Worker(process, machine, errands.run, take_note)
        path = worker.path_health
        counts = Counts(process.redis)
        counting = Counting(counts, path.now)
        cordels = Cordels(process.redis, settings.timings, path.moment, counting.reported)
        quick_play = QuickPlayRoom(process.redis, settings.timings)
        servicer = LobbyServicer(machine, worker.commit_loop, quick_play.after, cordels)
        server.register(lobby_pb2_grpc.add_LobbyServiceServicer_to_server, servicer)
        days = Days(process.redis)
        results = Results(days, cordels, path.now)
        deals, challenges = Deals(days, path.moment), Challenges(process.redis, cordels, path.moment)
        challenge = ChallengeServicer(challenges, cordels, deals, table_stub, path)
        server.register(challenge_pb2_grpc.add_ChallengeServiceServicer_to_server, challenge)
        tries = Tries(deals, cordels, results, challenges, table_stub, open_try, path.moment)
        server.register(desafio_pb2_grpc.add_DesafioServiceServicer_to_server, DesafioServicer(path.now))
        downtime = outages.Outages(process.redis, path.moment, settings.timings.cordel_ms)
        allowance = play_allowance(process.redis, settings)
        archive = Archive(process.redis, settings.timings, path.moment, cordels, allowance)
        server.register(
            results_pb2_grpc.add_ResultsServiceServicer_to_server, ResultsServicer(archive, table_stub)
        )
        cordel = CordelServicer(cordels, results, archive, challenges, downtime.excused_days, path)
        server.register(cordel_pb2_grpc.add_CordelServiceServicer_to_server, cordel)

        async def charge(address_hash: str, found: Found) -> None:
            is_new = found.cordel is not None and found.cordel.results == 1
            await allowance.add(address_hash, RESULT_BYTES + KEY_BYTES * is_new)

        async def carry_out(id: str, order: LobbyOrder) -> Head | EnteredTry | None:
            if isinstance(order, Arrive):
                return await servicer.arrive(id, order)
            if isinstance(order, EnterTry):
                return await tries.enter(order)
            if isinstance(order, TryEnded):
                found = await results.count(order)
                await challenges.follow(found, order.result.day)
                await charge(order.address_hash, found)
            elif isinstance(order, MatchPlayed):
                await charge(order.address_hash, await cordels.submit(order.player, order))
            elif isinstance(order, TryOver):
                await challenges.take_score(await cordels.submit(order.player, order), order)
            else:
                await worker.submit(id, order)
            return None

        async with worker.running(_decode_order, carry_out), server.serving():
            process.need_backends()
            loops = Tasks()
            signing_in = Renewing(process.activity, settings.timings, path.leases.sign_lobby_in, path.refresh)
            loops.every(settings.timings.lease_renew_ms, signing_in.renew)
            loops.every(outages.CHECK_MS, downtime.sign_in)
            loops.every(settings.timings.stats_ms, lambda: update_gauges(counts))
            try:
                yield
            finally:
                await loops.stop()
