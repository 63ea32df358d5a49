"""Questions that travel together get the answers that they would get alone."""

import asyncio
from random import Random

import grpc
import pytest
from prometheus_client import REGISTRY

from peleja.bots.policies import POLICIES
from peleja.bots.servicer import MAX_BATCH, BotServicer
from peleja.engine.match import Mode, Phase, begin_match
from peleja.engine.observation import observe
from peleja.runtime.clients import rpc
from peleja.runtime.process.fair_queue import BURST_S
from peleja.table.bots import bot_calls
from peleja.table.bots.bot_calls import BotCalls
from peleja.wire.message import Level, Refusal
from peleja.wire.observation import LEVEL_TO_PROTO
from peleja.wire.v1 import bots_pb2, bots_pb2_grpc
from peleja.wire.v1.game_pb2 import LEVEL_FORTE
from tests.unit.bots.tables import moments, move_of, table, to_move
from tests.unit.bots.test_servicer import mote_request, move_request

SEEN = [to_move(match) for match in moments(1) if match.phase is Phase.PLAYING][:12]
OFFERED = [observe(begin_match(Mode.CLASSICO, 4, Random(1)), seat) for seat in range(4)]


def calls_made():
    return REGISTRY.get_sample_value("peleja_bot_call_seconds_count")


async def assert_all_answered(calls, questions):
    requests = [move_request(seen, LEVEL_TO_PROTO[level], seed=7) for level, seen in questions]
    moves = await asyncio.gather(*map(calls.ask, requests))
    assert moves == [move_of(level, seen, 7) for level, seen in questions]


async def assert_all_motes_kept(calls):
    questions = [(level, seen) for seen in OFFERED for level in Level]
    requests = [mote_request(seen, LEVEL_TO_PROTO[level]) for level, seen in questions]
    motes = await asyncio.gather(*map(calls.ask, requests))
    assert motes == [POLICIES[level].choose_mote(seen, seen.offer) for level, seen in questions]


@pytest.fixture(autouse=True)
def _patient(monkeypatch):
    monkeypatch.setattr(bot_calls, "CALL_TIMEOUT_S", 60)


async def test_one_call_carries_forte_and_another_the_other_levels(channel):
    before = calls_made()
    await assert_all_answered(BotCalls(channel, 0), [(level, seen) for seen in SEEN for level in Level])
    assert calls_made() == before + 2


async def test_one_call_carries_the_motes_of_every_level(channel):
    before = calls_made()
    await assert_all_motes_kept(BotCalls(channel, 0))
    assert calls_made() == before + 1


async def test_a_full_batch_is_followed_by_another(channel):
    before = calls_made()
    await assert_all_answered(BotCalls(channel, 0), [(Level.FACIL, seen) for seen in SEEN] * 10)
    assert calls_made() == before + 2


async def test_long_rounds_are_split_into_batches_that_grpc_accepts(channel):
    seen, before = to_move(table("v0 min1 v1, v8 max2, min1 v4, " * 200)), calls_made()
    requests = [move_request(seen)] * 70
    assert sum(request.ByteSize() for request in requests) > rpc.MAX_MESSAGE_BYTES
    moves = await asyncio.gather(*map(BotCalls(channel, 0).ask, requests))
    assert moves == [move_of("medio", seen)] * 70
    assert calls_made() == before + 5


async def test_a_wrong_request_is_refused_and_spoils_no_other(channel):
    calls, wrong = BotCalls(channel, 0), move_request(SEEN[0])
    wrong.observation.seats = 9
    asked = map(calls.ask, [wrong, move_request(SEEN[1], seed=7)])
    refusal, move = await asyncio.gather(*asked, return_exceptions=True)
    assert isinstance(refusal, Refusal)
    assert move == move_of("medio", SEEN[1], 7)


async def test_a_wrong_request_for_a_mote_is_refused_and_spoils_no_other(channel):
    calls, wrong = BotCalls(channel, 0), mote_request(OFFERED[0])
    wrong.observation.seats = 9
    asked = map(calls.ask, [wrong, mote_request(OFFERED[1])])
    refusal, mote = await asyncio.gather(*asked, return_exceptions=True)
    assert isinstance(refusal, Refusal)
    assert mote == POLICIES["medio"].choose_mote(OFFERED[1], OFFERED[1].offer)


async def test_a_service_that_takes_no_batches_is_asked_each_question():
    server = grpc.aio.server()
    bots_pb2_grpc.add_BotServiceServicer_to_server(BotServicer(1), server)
    port = server.add_insecure_port("127.0.0.1:0")
    await server.start()
    async with grpc.aio.insecure_channel(f"127.0.0.1:{port}") as channel:
        await assert_all_answered(BotCalls(channel, 0), [(Level.MEDIO, seen) for seen in SEEN])
        await assert_all_motes_kept(BotCalls(channel, 0))
    await server.stop(None)


async def test_a_batch_charges_each_address_and_leaves_out_one_who_has_spent_their_share():
    bots = BotServicer(cpu_share=1e-6)
    queue = bots.queue
    queue.charge([("heavy", BURST_S)])
    requests = [move_request(SEEN[0], LEVEL_FORTE, payer=address_hash) for address_hash in ("heavy", "light")]
    async with queue:
        answer = await bots.ChooseMoves(bots_pb2.ChooseMovesRequest(requests=requests), None)
    assert list(answer.moves) == ["", move_of("forte", SEEN[0], 0)]
    assert not queue.is_within_share("light")


async def test_an_oversized_batch_is_refused(channel):
    batch = bots_pb2.ChooseMovesRequest(requests=[move_request(SEEN[0])] * (MAX_BATCH + 1))
    call = bots_pb2_grpc.BotBatchServiceStub(channel).ChooseMoves(batch)
    assert await call.code() is grpc.StatusCode.INVALID_ARGUMENT
