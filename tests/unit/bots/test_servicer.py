import asyncio
import logging
from random import Random

import grpc
import pytest
from prometheus_client import REGISTRY

from peleja.bots import servicer
from peleja.bots.policies import POLICIES
from peleja.bots.thinking import MAX_REQUEST_BYTES
from peleja.engine.match import Mode, Phase, begin_match
from peleja.engine.observation import observe
from peleja.runtime.process.subprocess_runner import SubprocessRunner
from peleja.wire.observation import LEVEL_TO_PROTO, observation_to_proto
from peleja.wire.v1 import bots_pb2, bots_pb2_grpc
from peleja.wire.v1.game_pb2 import LEVEL_FORTE, LEVEL_MEDIO
from tests.unit.bots.tables import moments, move_of, table, to_move


@pytest.fixture
def bots(channel):
    return bots_pb2_grpc.BotServiceStub(channel)


def move_request(seen, level=LEVEL_MEDIO, **fields):
    return bots_pb2.ChooseMoveRequest(level=level, observation=observation_to_proto(seen), **fields)


def mote_request(seen, level=LEVEL_MEDIO):
    return bots_pb2.ChooseMoteRequest(level=level, observation=observation_to_proto(seen))


def thoughts(level):
    return REGISTRY.get_sample_value("peleja_bot_think_seconds_count", {"level": level})


@pytest.mark.parametrize("level", LEVEL_TO_PROTO)
async def test_each_level_answers_as_its_policy_does_and_is_timed(bots, level):
    before = thoughts(level)
    seen = to_move(table("v0 min1 v1, v8 max2, timeout, v3"))
    answer = await bots.ChooseMove(move_request(seen, LEVEL_TO_PROTO[level], seed=7))
    assert answer.move == move_of(level, seen, 7)
    seen = observe(begin_match(Mode.CLASSICO, 4, Random(1)), 2)
    answer = await bots.ChooseMote(mote_request(seen, LEVEL_TO_PROTO[level]))
    assert answer.mote == POLICIES[level].choose_mote(seen, seen.offer)
    assert thoughts(level) == before + 2


@pytest.mark.parametrize("level", LEVEL_TO_PROTO.values())
async def test_a_very_long_round_is_still_played(bots, level):
    seen = to_move(table("v0 min1 v1, v8 max2, min1 v4, " * 1000))
    assert (await bots.ChooseMove(move_request(seen, level))).move in seen.legal


async def test_an_empty_or_oversized_request_is_refused(bots):
    oversized = move_request(to_move(table()), match_id="x" * MAX_REQUEST_BYTES)
    for call in (
        bots.ChooseMove(bots_pb2.ChooseMoveRequest()),
        bots.ChooseMote(bots_pb2.ChooseMoteRequest(level=LEVEL_FORTE)),
        bots.ChooseMove(oversized),
    ):
        assert await call.code() is grpc.StatusCode.INVALID_ARGUMENT


async def test_a_refusal_is_logged_with_its_match_and_no_card_or_seed(bots, caplog):
    request = move_request(to_move(table("v8")), match_id="m1", seed=987654321)
    request.observation.reveals[0].card = 3
    request.observation.reveals.add(seat=0, move="v1", card=3, outcome=bots_pb2.OUTCOME_GOES_ON)
    with caplog.at_level(logging.DEBUG, "peleja"):
        assert await bots.ChooseMove(request).code() is grpc.StatusCode.INVALID_ARGUMENT
    [entry] = [entry for entry in caplog.records if entry.name.startswith("peleja")]
    assert entry.match == "m1"
    assert not any(character.isdigit() for character in entry.getMessage())


async def test_a_busy_forte_holds_up_nobody_else_and_its_queue_is_bounded(bots, monkeypatch):
    release = asyncio.Event()

    async def stuck(_runner, work):
        await release.wait()
        return work(), 0

    monkeypatch.setattr(SubprocessRunner, "run", stuck)
    seen = to_move(table())
    calls = [bots.ChooseMove(move_request(seen, LEVEL_FORTE)) for _ in range(servicer.MAX_WAITING + 2)]
    codes = [asyncio.ensure_future(call.code()) for call in calls]
    try:
        [first], _ = await asyncio.wait(codes, return_when=asyncio.FIRST_COMPLETED)
        assert first.result() is grpc.StatusCode.RESOURCE_EXHAUSTED
        assert (await bots.ChooseMove(move_request(seen))).move in seen.legal
    finally:
        release.set()
    assert (await asyncio.gather(*codes)).count(grpc.StatusCode.OK) == servicer.MAX_WAITING + 1


def damage(message, rng):
    """Changes, drops or repeats one value, at any depth."""
    field = rng.choice(message.DESCRIPTOR.fields)
    value = getattr(message, field.name)
    if field.type == field.TYPE_STRING:
        odd = rng.choice(["", "timeout", "min0", "max2", "min9", "v0", "v5", "v99", "v-1", "MIN0", "é" * 500])
    elif field.type == field.TYPE_BOOL:
        odd = not value
    else:
        odd = rng.choice([*range(14), 2**31 - 1])
    if not field.is_repeated:
        setattr(message, field.name, odd)
    elif not value:
        value.add() if field.message_type else value.append(odd)
    elif (roll := rng.random()) < 0.15:
        del value[rng.randrange(len(value))]
    elif roll < 0.3:
        value.append(rng.choice(value))
    elif field.message_type:
        damage(rng.choice(value), rng)
    else:
        value[rng.randrange(len(value))] = odd


@pytest.mark.parametrize("seed", range(4))
async def test_a_damaged_request_gets_a_legal_answer_or_invalid_argument(bots, seed):
    rng, matches, codes = Random(seed), list(moments(seed)), []
    choosing = [match for match in matches if match.phase is Phase.CHOOSING]
    for _ in range(400):
        match, level = rng.choice(rng.choice([matches, matches, choosing])), rng.choice([1, 2, 3])
        if match.phase is Phase.CHOOSING:
            request, rpc = mote_request(observe(match, 0), level), bots.ChooseMote
        else:
            request, rpc = move_request(to_move(match), level), bots.ChooseMove
        seen = request.observation
        for _ in range(rng.choice([1, 1, 3])):
            damage(rng.choice(seen.reveals) if seen.reveals and rng.random() < 0.4 else seen, rng)
        call = rpc(request)
        codes.append(await call.code())
        if codes[-1] is grpc.StatusCode.OK:
            answer = await call
            assert answer.mote in seen.offer if seen.offer else answer.move in seen.legal
    assert set(codes) == {grpc.StatusCode.OK, grpc.StatusCode.INVALID_ARGUMENT}
