"""A NATS that is running, but is silent, refuses, or has thrown us out."""

import asyncio
import contextlib
import signal
import time

from peleja.runtime.clients.nats import Nats
from peleja.runtime.process.settings import Settings
from peleja.runtime.process.tasks import Tasks, Unavailable
from tests.harness.clusters import NatsCluster, WatchedNats
from tests.harness.faults.address import Address
from tests.harness.faults.nats_pings import ping_as_deployed
from tests.harness.processes import NatsServer
from tests.harness.stack import Stack
from tests.harness.staging import Staged
from tests.harness.waiting import eventually
from tests.stress.peers.watching import BACK_WITHIN_S, SILENCE_ENDS_WITHIN_S, lines, within


@contextlib.asynccontextmanager
async def echoing(url):
    """A client, and whether it can still serve and ask."""
    nats = Nats(Settings(nats_url=url))

    async def echoes():
        with contextlib.suppress(Unavailable):
            return await nats.request("peleja.echo", b"oi", 200) == b"oi" and nats.up

    await nats.connect()
    await nats.subscribe("peleja.echo", lambda message: nats.publish(message.reply, message.data), "workers")
    try:
        yield nats, echoes
    finally:
        await nats.close()


@contextlib.contextmanager
def running(server):
    try:
        yield server.start().wait_ready()
    finally:
        server.kill()


async def test_a_node_that_stops_reading_a_flood_is_left_for_one_that_the_url_doesn_t_name(tmp_path, caplog):
    with running(NatsCluster(tmp_path)) as cluster:
        first, flood = cluster.nodes[0], Tasks()
        async with echoing(first.url) as (nats, echoes):

            async def send():
                for _ in range(10):
                    await nats.publish("peleja.flood", bytes(4000))

            await eventually(echoes)
            stuck = nats.client
            first.freeze()
            flood.every(10, send)
            with within(SILENCE_ENDS_WITHIN_S):
                await eventually(echoes, "another node", SILENCE_ENDS_WITHIN_S)
            await flood.stop()
            assert nats.client.connected_url.port != first.port
            assert not stuck.is_closed, "the flood should have filled its socket"

            first.thaw()
            await eventually(lambda: stuck.is_closed, "the old client to be closed")
            assert await echoes()
    assert [record.getMessage() for record in caplog.records] == ["NATS doesn't work", "NATS works again"]


async def test_a_match_goes_on_when_the_node_of_every_service_freezes(tmp_path, connect):
    cluster = NatsCluster(tmp_path)
    for node in cluster.nodes:
        ping_as_deployed(node)
    with running(cluster), Stack(tmp_path, replicas=1, nats_url=cluster.nodes[0].url) as stack:
        match = await (await Staged.start(stack, connect)).keep_motes()
        cluster.nodes[0].freeze()
        with within(SILENCE_ENDS_WITHIN_S):
            await match.reveal()
            await match.all_agree()
        for kind in ("gateway", "table"):
            [line] = lines(stack.all(kind)[0], "NATS doesn't work")
            assert "PELEJA_NATS_URL" in line["cure"]


async def test_a_silent_connection_is_left_for_the_server_that_the_address_now_leads_to(tmp_path):
    with (
        running(NatsServer(tmp_path / "old")) as old,
        running(WatchedNats(tmp_path / "new")) as new,
        Address(old.port) as address,
    ):
        async with echoing(f"nats://127.0.0.1:{address.port}") as (_, echoes):
            await eventually(echoes)
            address.silence()
            address.leads_to = new.port
            with within(SILENCE_ENDS_WITHIN_S):
                await eventually(echoes, "the new server", SILENCE_ENDS_WITHIN_S)
            await eventually(lambda: len(new.connections()) == 1, "the old client to be gone")


async def test_rights_or_a_password_that_are_taken_away_are_named_and_work_when_given_back(tmp_path, caplog):
    config = tmp_path / "nats.conf"

    def allow(password="x", denied="nothing"):
        user = f'{{user: a, password: {password}, permissions: {{subscribe: {{deny: "{denied}"}}}}}}'
        config.write_text(f"authorization {{users: [{user}]}}")

    def cures():
        return " ".join(getattr(record, "cure", "") for record in caplog.records)

    allow()
    with running(NatsServer(tmp_path, "-c", str(config))) as server:
        async with echoing(server.url.replace("//", "//a:x@")) as (nats, echoes):
            for fault, cure in (({"denied": "peleja.echo"}, "subscribe to"), ({"password": "y"}, "password")):
                await eventually(echoes)
                allow(**fault)
                server.process.send_signal(signal.SIGHUP)
                await eventually(lambda cure=cure: cure in cures() and not nats.up, "the cause", 15)
                allow()
                server.process.send_signal(signal.SIGHUP)
                with within(BACK_WITHIN_S):
                    await eventually(echoes, "it to work again", BACK_WITHIN_S)
                assert cures().count(cure) == 1


async def test_a_refused_dial_ends_in_whichever_turn_of_the_loop_it_is_cancelled(tmp_path):
    loop = asyncio.get_running_loop()
    with running(NatsServer(tmp_path, "--user", "a", "--pass", "s3nha")) as server:
        for turns in range(1, 30):
            nats = Nats(Settings(nats_url=server.url))
            dialling = asyncio.create_task(nats.connect())
            for _ in range(turns):
                loop.call_soon(time.sleep, 0.002)  # So that the server answers within the turn.
                await asyncio.sleep(0)
            dialling.cancel()
            await eventually(dialling.done, f"the dial to end after {turns} turns")
            await nats.close()
