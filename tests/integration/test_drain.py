import asyncio

from peleja.wire import commands
from tests.harness.waiting import eventually

HOUR = 3_600_000


async def test_a_drain_ends_a_waiting_queue_at_once_and_says_why(launch, connect):
    stack = launch(quick_wait_ms=HOUR)
    ana, ze, host = [await connect(stack.url, name) for name in ("Ana", "Zé", "Bia")]
    for player in (ana, ze):
        await player.ask(commands.Quick(player.name))
    await host.create()

    assert stack.admin("drain").returncode == 0
    for player in (ana, ze):
        assert await player.until(lambda: player.dismissed) == "server_full"  # noqa: B023
        assert player.view is None
    assert (await host.ask(commands.Start()), host.dismissed) == ("server_full", None)
    assert await ana.ask(commands.Quick("Ana")) == "server_full"

    async def queues_again():
        return await ana.ask(commands.Quick("Ana")) != "server_full"

    assert stack.admin("drain", "--off").returncode == 0
    await eventually(queues_again)
    assert [member.name for member in ana.room.members] == ["Ana"]


async def test_a_drain_and_its_end_hold_by_the_time_that_the_command_says_so(launch, connect):
    stack = launch(quick_wait_ms=HOUR, sweep_ms=50, lease_renew_ms=2000, lease_gap_ms=6000)
    ana, ze = await connect(stack.url), await connect(stack.url, "Zé")
    await ana.ask(commands.Quick("Ana"))

    await asyncio.to_thread(stack.admin, "drain")
    assert await ze.ask(commands.Create("Zé")) == "server_full"
    assert await ana.until(lambda: ana.dismissed) == "server_full"

    await asyncio.to_thread(stack.admin, "drain", "--off")
    assert await ze.ask(commands.Create("Zé")) != "server_full"
