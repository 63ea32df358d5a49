import socket
from random import Random

import pytest

from tests.harness.faults.address import Address
from tests.harness.faults.outages import lose_last_writes
from tests.harness.processes import RedisServer
from tests.harness.waiting import PATIENCE_S, eventually
from tests.stress.chaos.faults import ALL_FAULTS, Fault, waves
from tests.stress.chaos.network import NetworkedStack
from tests.stress.chaos.players import Players
from tests.stress.chaos.record_check import RecordCheck
from tests.stress.chaos.run import resumption, run

# Each of Redis's faults takes a wave of its own. tests/stress/peers deals the kinds that are left out here.
SHORT_RUN = (
    *(fault for fault in ALL_FAULTS if fault.how.startswith("SIG") or fault.how in ("wiped", "lost writes")),
    Fault("nats", "silenced"),
    Fault("bots", "NXDOMAIN"),
)


async def test_a_short_run_loses_no_match_no_move_and_no_turn(tmp_path):
    plan = {"tables": 6, "faults": len(SHORT_RUN), "largest_wave": 6, "holds_s": (0.3,), "think_s": 0.3}
    with NetworkedStack(tmp_path, handover_ms=500) as stack:
        outcome = await run(stack, **plan, seed=1, kinds=SHORT_RUN, say=print)

    assert outcome.failures == []
    assert set(outcome.faults) == set(SHORT_RUN)
    assert outcome.counts["matches"] >= 6
    assert outcome.counts["seen moves checked"] > outcome.counts["moves"]


def test_a_long_run_deals_every_kind_of_fault_equally():
    dealt = [fault for wave in waves(5 * len(ALL_FAULTS), 3, Random(0)) for fault in wave]
    assert sorted(dealt) == sorted(ALL_FAULTS * 5)


async def test_a_seen_move_that_differs_from_the_record_is_a_failure(server):
    players = Players([server.url], tables=2, think_s=0, seed=2)
    try:
        await players.sit_down(PATIENCE_S)
        await players.finish(PATIENCE_S)
    finally:
        players.disconnect()
    assert RecordCheck(server.url, players).failures == []

    ana, ze = players.tables[0]
    ana.seen_moves += [ana.seen_moves[0], ana.seen_moves[1]._replace(card=13)]
    ze.sent.clear()
    ze.matches["0" * 12], ze.replays["0" * 12] = (0, 0), None
    failures = "\n".join(RecordCheck(server.url, players).failures)
    for words in ("twice", "but the record has", "never asked for", "was lost"):
        assert words in failures


async def test_a_page_that_is_only_ahead_of_redis_has_not_played_on(tmp_path):
    with NetworkedStack(tmp_path) as stack:
        players = Players([stack.url], tables=1, think_s=0.3, seed=3)

        def positions():
            return [player.page.view.position for player in players.all]

        async def play_on_and_cut_redis_off():
            position = max(positions())
            await eventually(lambda: min(positions()) > position + 1, "two more moves")
            stack.addresses["redis"].kill()

        try:
            await players.sit_down(PATIENCE_S)
            await lose_last_writes(stack.redis, play_on_and_cut_redis_off)
            with pytest.raises(AssertionError, match="2 never played on"):
                await resumption(stack, players, timeout_s=0)
        finally:
            players.disconnect()


def test_an_address_outlives_connections_that_close_at_once(tmp_path):
    server = RedisServer(tmp_path)
    try:
        with Address(server.start().wait_ready().port) as address:
            for _ in range(100):
                socket.create_connection(("127.0.0.1", address.port)).close()
                with socket.create_connection(("127.0.0.1", address.port), PATIENCE_S) as client:
                    client.sendall(b"PING\r\n")
                    assert client.recv(16) == b"+PONG\r\n"
    finally:
        server.kill()
