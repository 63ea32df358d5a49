"""What nobody comes back to goes away by itself, and leaves nothing."""

import asyncio
import gc
import math
import weakref

import nats

from peleja.gateway.upstream.feeds import Feed, Feeds
from peleja.runtime.clients.nats import Nats
from peleja.runtime.machines.timers import Timers
from peleja.runtime.process.settings import Settings
from peleja.wire import commands
from tests.harness.clocks import BRISK
from tests.harness.processes import NatsServer, fetch
from tests.harness.waiting import eventually

GAUGES = ("peleja_stored_machines", "peleja_sockets", "peleja_people_online")


async def test_200_rooms_that_nobody_joins_leave_no_key_timer_or_gauge(launch, connect):
    stack = launch(room_ms=1000, sleep_ms=500, score_ms=200, quick_wait_ms=150, queue_grace_ms=100, **BRISK)
    redis, bus = stack.redis.client(), await nats.connect(stack.nats.url.split(","))
    keys = set(redis.scan_iter())
    entrances = [commands.Create("Ana")] * 8 + [
        commands.Create("Ana", practice="facil"),
        commands.Quick("Ana"),
    ]

    async def found(entrance):
        player = await connect(stack.url)
        room = await player.ask(entrance)
        await player.close()
        return room.code

    async def no_timers():
        return not any(stream.state.messages for stream in await bus.jsm().streams_info())

    codes = [code for _ in range(20) for code in await asyncio.gather(*map(found, entrances))]
    assert stack.metric("peleja_rooms_created_total") >= 180
    assert set(redis.scan_iter()) > keys

    def left():
        """A day's counts of players stay, and are as few for 200 rooms as for one."""
        return set(redis.scan_iter()) - set(
            redis.keys("*:stats:*:players") + redis.keys("*:stats:*:newcomers")
        )

    await eventually(lambda: left() == keys, "the keys to go")
    await eventually(lambda: not any(map(stack.metric, GAUGES)), "the gauges to fall")
    await eventually(no_timers, "the wake-ups to go")
    await bus.close()

    ana = await connect(stack.url)
    assert fetch(f"{stack.url}/api/rooms/{codes[0]}") is None
    assert await ana.enter(codes[0]) == "no_such_room"
    assert await ana.create() not in codes


async def test_an_ended_feed_is_freed_without_a_collection(tmp_path):
    server = NatsServer(tmp_path).start().wait_ready()
    bus = Nats(Settings(nats_url=server.url))
    gc.disable()
    try:
        await bus.connect()
        feeds, cursor = Feeds(bus), object()
        subscription = weakref.ref((await feeds.follow("match", "ended", cursor)).subscription.current)
        assert await bus.round_trip()
        feeds.unfollow("match", "ended", cursor)
        await feeds.drop_unfollowed(math.inf)
        await eventually(lambda: subscription() is None, "its task to end")
        assert "ended" not in [it.id for it in gc.get_objects() if type(it) is Feed]
    finally:
        gc.enable()
        await bus.close()
        server.kill()


async def test_a_stopping_worker_hands_a_wake_up_that_is_not_due_to_another(tmp_path):
    server = NatsServer(tmp_path).start().wait_ready()
    bus, woken = Nats(Settings(nats_url=server.url)), asyncio.Queue()
    try:
        await bus.connect()
        read_the_clock = asyncio.Event()
        # Its clock stands still, so it would hold the wake-up for ever.
        stopping = Timers(bus, "match", lambda: read_the_clock.set() or 0)
        subscriptions = await stopping.listen(woken.put)
        await stopping.ensure()
        await stopping.send("due", 1000)
        await read_the_clock.wait()
        await asyncio.gather(*map(bus.drain, subscriptions))
        await Timers(bus, "match", lambda: 1000).listen(woken.put)
        naks = asyncio.Queue()
        await bus.subscribe("$JS.ACK.>", naks.put)

        await stopping.stop()

        assert ((await naks.get()).data, await woken.get()) == (b"-NAK", "due")
    finally:
        await bus.close()
        server.kill()
