"""What an arrival costs, counted in work, and what a stop leaves for the next start."""

import asyncio
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

import pytest

from peleja.lobby.cordel.cordels import Found
from peleja.lobby.desafio.deals import MAX_FREE_WAITING, Deals, RatedDeal
from peleja.lobby.desafio.tries import Tries
from peleja.lobby.servicer import LobbyServicer
from peleja.runtime.machines.codec import Stored
from peleja.runtime.machines.commit_loop import CommitLoop
from peleja.runtime.machines.machine import Health, Moment
from peleja.runtime.process.settings import DAY
from peleja.wire.bus import Arrive, Detach, EnterTry, Link, MatchReport
from tests.harness.player import start_match
from tests.harness.waiting import eventually
from tests.unit.lobby.gathering import Gathering
from tests.unit.table.sitting import Sitting
from tests.unit.table.test_try import DEAL


async def test_an_arrival_is_one_write_and_builds_the_rooms_frames_once(monkeypatch):
    gathering = Gathering("Ana", "Zé")
    machine, moment = gathering.machine, Moment(gathering.now, gathering.rng, Health())
    store = SimpleNamespace(swap=AsyncMock(return_value=None))
    loop = CommitLoop(machine, store, AsyncMock(expect_lease=Mock()), lambda: moment, AsyncMock(), Mock())
    monkeypatch.setattr(loop, "read", AsyncMock(return_value=Stored("token", 1, 0, gathering.room)))
    rules = machine.rules(gathering.room)
    monkeypatch.setattr(rules, "frames", Mock(wraps=rules.frames))

    head = await LobbyServicer(machine, loop, None, None).arrive(
        "BBBBB", Arrive(Link("Bia", "g", "1"), "Bia")
    )

    assert "Bia" in head.frame
    assert (store.swap.call_count, rules.frames.call_count) == (1, 1)


@pytest.mark.parametrize("over", [False, True])
async def test_a_new_desafio_asks_the_table_once_and_is_listed_unless_it_had_ended(over):
    table, open_try = AsyncMock(), AsyncMock(return_value=MatchReport("", (), over=over))
    deals = AsyncMock(**{"free.return_value": RatedDeal(DEAL, 10)})
    cordels = AsyncMock(**{"find.return_value": Found("ana", None)})
    tries = Tries(deals, cordels, None, None, table, open_try, lambda: Moment(DAY, None, Health()))

    await tries.enter(EnterTry("ana", "livre-abcdefgh", begin=True))

    assert (open_try.call_count, table.method_calls) == (1, [])
    assert cordels.submit.call_count == (not over)


async def test_a_gateway_that_died_before_a_long_stop_has_its_goodbyes_said_after_it(launch, connect):
    stack = launch()
    ana, ze = [await connect(stack.url, name) for name in ("Ana", "Zé")]
    await start_match([ana, ze])
    (serve,) = stack.services
    serve.kill()
    with stack.redis.client() as redis:
        for name, lease in redis.hgetall("peleja:leases").items():
            since, seen = (int(time) - DAY for time in lease.split())
            redis.hset("peleja:leases", name, f"{since if name.startswith(b'*') else 0} {seen}")
        assert redis.keys("peleja:*:served:*")
        await asyncio.to_thread(lambda: serve.start().wait_ready())
        await eventually(lambda: not redis.keys("peleja:*:served:*"), "every goodbye")


def test_the_room_is_told_nothing_of_someone_who_is_back_before_their_goodbye():
    gathering = Gathering("Ana", "Zé").start()
    first, second = gathering.links["Zé"], gathering.link("Zé")
    told = []
    for command in (Arrive(second, "Zé"), Detach(first), Detach(second)):
        step = gathering.machine.step(gathering.room, command, Moment(gathering.now, gathering.rng, Health()))
        gathering.room = step.state
        told.append(step.frames and list(step.frames(1).private))
    assert told == [None, None, ["Ana"]]


def test_the_table_is_told_nothing_of_someone_who_is_back_before_their_goodbye():
    sitting = Sitting().keep_motes()
    first, version = sitting.links["ana"], sitting.version
    sitting.connect("ana")
    sitting.do(Detach(first))
    assert sitting.version == version
    sitting.drop("ana")
    assert sitting.version == version + 1


async def test_a_stop_while_redis_is_frozen_hands_the_sockets_over_and_ends_cleanly(launch, connect):
    stack = launch()
    ana, ze = [await connect(stack.url, name) for name in ("Ana", "Zé")]
    await start_match([ana, ze])
    stack.redis.freeze()
    assert await asyncio.to_thread(stack.services[0].terminate) == 0
    await ana.until(lambda: ana.closed)
    assert ana.socket.close_code == 1012


async def test_free_deals_beyond_those_that_can_be_dealt_in_time_are_refused_at_once(monkeypatch):
    monkeypatch.setattr(Deals, "_new_deal", lambda _: asyncio.sleep(0, "dealt"))
    deals = Deals(None, None)
    *dealt, last = await asyncio.gather(
        *(deals.free() for _ in range(MAX_FREE_WAITING + 1)), return_exceptions=True
    )
    assert (set(dealt), last.code, await deals.free()) == ({"dealt"}, "busy", "dealt")
