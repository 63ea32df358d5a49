"""However the bot service fails one table, that table moves within the time that a bot's turn is given."""

import asyncio

import grpc

from peleja.bots.servicer import BotServicer
from peleja.wire import commands
from peleja.wire.message import Level
from peleja.wire.v1 import bots_pb2_grpc, game_pb2
from tests.harness.processes import free_port
from tests.harness.waiting import eventually


class StallingBots(BotServicer):
    """The real bots, except that the `stalled` levels never answer."""

    stalled = ()

    async def _answer(self, requests, context):
        if any(request.level in self.stalled for request in requests):
            await asyncio.Event().wait()
        return await super()._answer(requests, context)


async def practise(connect, url, level):
    player = await connect(url)
    await player.ask(commands.Create("Ana", level))
    await player.play(until=lambda: player.view and player.view.legal)
    return player


async def keep_medio_busy(connect, url):
    while True:
        await (await practise(connect, url, Level.MEDIO)).close()
        await asyncio.sleep(0.5)


async def seconds_until_a_bot_moves(player):
    now, you = asyncio.get_running_loop().time, player.view.you
    await player.play(until=lambda: player.view.turn != you)
    began, seen = now(), sum(reveal.seat != you for reveal in player.reveals)
    await player.until(
        lambda: player.view.phase != "playing" or sum(r.seat != you for r in player.reveals) > seen
    )
    return now() - began


async def test_with_slow_silent_or_absent_bots_no_table_waits_over_12_seconds(launch, connect):
    stack, bots, server, port = launch(replicas=1), StallingBots(1), grpc.aio.server(), free_port()
    bots_pb2_grpc.add_BotServiceServicer_to_server(bots, server)
    server.add_insecure_port(f"127.0.0.1:{port}")
    await server.start()
    [table] = stack.all("table")
    table.terminate()
    table.environ["PELEJA_BOTS_TARGET"] = f"127.0.0.1:{port}"
    table.start().wait_ready()
    other_tables = asyncio.create_task(keep_medio_busy(connect, stack.url))
    try:
        bots.stalled = {game_pb2.LEVEL_FORTE}
        bia = await connect(stack.url)
        await bia.ask(commands.Create("Bia", Level.FORTE))
        await eventually(
            lambda: table.metric("peleja_forte_gave_way_total") >= 3, "médio to choose for forte"
        )
        assert table.metric("peleja_bot_fallbacks_total") == 0
        await bia.close()

        for stalled in ({game_pb2.LEVEL_FACIL}, game_pb2.Level.values(), "absent"):
            bots.stalled = ()
            player = await practise(connect, stack.url, Level.FACIL)
            if stalled == "absent":
                await server.stop(None)
            else:
                bots.stalled = stalled
            assert await seconds_until_a_bot_moves(player) < 12
            await player.close()
        assert table.metric("peleja_bot_fallbacks_total") > 0
    finally:
        other_tables.cancel()
        await server.stop(None)
