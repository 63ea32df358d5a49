"""A Redis that is running, but refuses, is silent or has been replaced."""

import asyncio
import contextlib

import pytest
import redis

from peleja.runtime.clients.redis import Redis
from peleja.runtime.clients.redis_refusals import reason
from peleja.runtime.process.settings import BadSetting, Settings
from peleja.runtime.process.tasks import Unavailable
from tests.harness.clusters import RedisCluster
from tests.harness.faults.address import Address
from tests.harness.faults.redis_faults import REFUSALS, SentinelServer, forbidding, out_of_memory, replicated
from tests.harness.processes import RedisServer, fetch, free_port
from tests.harness.stack import Stack
from tests.harness.staging import Staged
from tests.harness.waiting import eventually, wait_for
from tests.stress.peers.watching import BACK_WITHIN_S, SILENCE_ENDS_WITHIN_S, is_told_stalled, lines, within

FAILS = "Redis doesn't work"


async def playing(stack, connect, primary):
    stack.redis = primary
    return await (await Staged.start(stack, connect)).keep_motes()


async def writes(client, keys=("peleja:a",)):
    results = await asyncio.gather(*(client.call("SET", key, 1) for key in keys), return_exceptions=True)
    return all(result in (b"OK", True) for result in results)


async def test_each_refusal_is_said_once_to_the_operator_and_the_player_and_costs_no_turn(launch, connect):
    stack = launch(clustered=False)
    [server] = stack.services
    match = await playing(stack, connect, stack.redis)
    ana = match.players[0]
    for number, (code, refusing) in enumerate(REFUSALS.items()):
        with refusing(stack.redis):
            move = asyncio.create_task(match.reveal(hit=not match.round.showing))  # A trinca could win.
            await eventually(lambda: is_told_stalled(ana), "the page to be told")
            assert not move.done()
            assert server.metric("peleja_dependency_up", dependency="redis") == 0
            assert server.metric("peleja_peer_up", peer="moves") == 0
            assert not any(fetch(f"http://127.0.0.1:{p}/readyz") for p in (server.port, server.ops_port))
        with within(BACK_WITHIN_S):
            await move
            await eventually(lambda: not is_told_stalled(ana) and fetch(f"{stack.url}/readyz"), "readiness")
        [line] = lines(server, FAILS)[number:]
        assert code in line["why"] or (code == "NOPERM" and "+@all" in line["cure"])
        assert line["cure"]
    assert (
        server.metric("peleja_turn_timeouts_total") == server.metric("peleja_errors_total", where="bug") == 0
    )


async def test_a_match_is_played_without_info_and_a_full_redis_is_still_noticed(tmp_path, connect):
    rights = ("--user", "peleja", "on", ">x", "~peleja:*", "+@all", "-@dangerous")
    store = RedisServer(tmp_path / "redis", *rights).start().wait_ready()
    url = f"redis://peleja:x@127.0.0.1:{store.port}"
    try:
        with Stack(tmp_path, redis_url=url) as stack:
            [server] = stack.services
            await (await playing(stack, connect, store)).finish_round()
            assert server.metric("peleja_errors_total") == server.metric("peleja_redis_memory_ratio") == 0
            with out_of_memory(store):
                await eventually(lambda: server.metric("peleja_redis_memory_ratio") == 1, "the gauge")
            await eventually(lambda: server.metric("peleja_redis_memory_ratio") == 0, "the gauge")
            [line] = lines(server, "Redis's memory can't be read")
            assert "NOPERM" in line["why"]
    finally:
        store.kill()


async def test_play_follows_an_address_to_the_new_primary_and_outlives_silent_connections(tmp_path, connect):
    with (
        replicated(tmp_path) as (primary, replica),
        Address(primary.port) as address,
        Stack(tmp_path, redis_url=f"redis://127.0.0.1:{address.port}") as stack,
    ):
        match = await playing(stack, connect, primary)
        with primary.client() as client:
            client.execute_command("FAILOVER")
            await eventually(lambda: client.info()["master_failover_state"] == "no-failover", "the failover")
        await eventually(lambda: lines(stack.services[0], FAILS), "the demotion to be noticed")
        address.leads_to, stack.redis = replica.port, replica
        with within(BACK_WITHIN_S):
            await match.reveal()
        assert "READONLY" in lines(stack.services[0], FAILS)[0]["why"]

        address.silence()
        with within(SILENCE_ENDS_WITHIN_S):
            await match.reveal()
        await match.all_agree()


@pytest.mark.parametrize("how", ["frozen", "asked"])
async def test_play_follows_sentinel_through_a_failover(tmp_path, connect, how):
    with replicated(tmp_path) as (primary, replica), contextlib.ExitStack() as cleanup:
        sentinel = SentinelServer(tmp_path / "sentinel", primary)
        cleanup.callback(sentinel.kill)
        sentinel.start().wait_ready()
        settings = {
            "redis_url": "redis://",
            "redis_sentinels": f"127.0.0.1:{free_port()}, 127.0.0.1:{sentinel.port}",
            "redis_sentinel_name": sentinel.NAME,
            "redis_sentinel_password": sentinel.PASSWORD,
        }
        stack = cleanup.enter_context(Stack(tmp_path, **settings))
        [server] = stack.services
        match = await playing(stack, connect, primary)
        with primary.client() as client:
            assert client.wait(1, 10_000) == 1

        if how == "frozen":
            primary.freeze()
        else:
            with redis.Redis("127.0.0.1", sentinel.port, password=sentinel.PASSWORD) as client:
                client.execute_command("SENTINEL", "FAILOVER", sentinel.NAME)
        await eventually(lambda: "+switch-master" in sentinel.log(), "the failover")
        stack.redis = replica
        with within(BACK_WITHIN_S):
            await eventually(lambda: lines(server, "Redis has a new primary"), "it to be noticed")
            await match.reveal()
        await match.all_agree()

        sentinel.kill()
        await eventually(lambda: server.metric("peleja_peer_up", peer="sentinel") == 0, "the gauge")
        await match.reveal()
        await match.all_agree()
        assert sentinel.PASSWORD not in stack.logs()


async def test_a_cluster_s_silent_primary_is_left_for_its_replica(tmp_path):
    cluster, bus_port = RedisCluster(tmp_path), free_port()
    spare = RedisServer(tmp_path / "spare", "--cluster-enabled", "yes", "--cluster-port", str(bus_port))
    client = Redis(Settings(redis_url=cluster.url, redis_cluster=True))
    keys = [f"peleja:{{{shard}}}:a" for shard in range(32)]
    try:
        cluster.start().wait_ready()
        first, second, _ = (node.client() for node in cluster.nodes)
        follower = spare.start().wait_ready().client()
        first.config_set("repl-diskless-sync-delay", 0)
        for node in cluster.nodes:
            node.client().execute_command("CLUSTER", "MEET", "127.0.0.1", spare.port, bus_port)
        first_id = first.execute_command("CLUSTER", "MYID")
        wait_for(lambda: first_id.decode() in str(follower.execute_command("CLUSTER", "NODES")), "a meeting")
        follower.execute_command("CLUSTER", "REPLICATE", first_id)
        wait_for(lambda: follower.info()["master_link_status"] == "up", "the replica")
        # Until it has met them all, it would take over with an epoch that loses.
        wait_for(lambda: follower.execute_command("CLUSTER INFO")["cluster_state"] == "ok", "its map")
        assert await writes(client, keys)
        assert await client.memory_share() == 0
        second.config_set("maxmemory", 2**30)
        assert 0 < await client.memory_share() < 0.1

        cluster.nodes[0].freeze()
        follower.execute_command("CLUSTER", "FAILOVER", "TAKEOVER")
        with within(SILENCE_ENDS_WITHIN_S):
            await eventually(lambda: writes(client, keys), "writes", SILENCE_ENDS_WITHIN_S)
    finally:
        await client.close()
        cluster.kill()
        spare.kill()


async def test_a_refusal_of_one_command_is_logged_once_however_many_others_work(tmp_path, caplog):
    server = RedisServer(tmp_path).start().wait_ready()
    client = Redis(Settings(redis_url=server.url))
    try:
        with forbidding(server, "zadd"):
            for _ in range(20):
                with pytest.raises(Unavailable, match="NOPERM"):
                    await client.call("ZADD", "peleja:z", 1, 1)
                assert await writes(client)
                assert client.up is False
        assert [record.getMessage() for record in caplog.records] == [FAILS]
        assert await client.call("KEYS", "*") == [b"peleja:a"]
    finally:
        await client.close()
        server.kill()


@pytest.mark.parametrize(
    "words",
    [
        "unknown command 'EVAL', with args beginning with: 'secret'",
        "User a has no permissions to access the 'peleja:{3}:record:secret' key",
    ],
)
def test_a_reason_quotes_no_argument_or_key(words):
    assert reason(redis.ResponseError(words)).startswith(words[:20])
    assert "secret" not in reason(redis.ResponseError(words))


@pytest.mark.parametrize(
    "wrong", [{"redis_sentinels": "a:b"}, {"redis_sentinels": "a", "redis_cluster": True}]
)
def test_sentinels_that_can_t_work_are_refused_by_name(wrong):
    with pytest.raises(BadSetting, match="PELEJA_REDIS_SENTINELS"):
        Redis(Settings(redis_url="redis://127.0.0.1", **wrong))
