"""A shared display's socket, against the real services."""

from peleja.wire import commands, frames
from peleja.wire.views import NOBODY
from tests.harness.player import play_until, start_match
from tests.harness.waiting import eventually


async def test_a_screen_makes_a_room_and_follows_its_match_and_the_rematch(server, connect):
    screen = await connect(server.url)
    room = await screen.ask(commands.CreateOnScreen())
    assert (room.you, room.host, room.members) == (NOBODY, None, ())
    ana = await connect(server.url, "Ana")
    assert (await ana.enter(room.code)).host == ana.room.you
    await ana.send(commands.React("greet"))
    await screen.until(lambda: frames.Reacted(ana.room.you, "greet") in screen.frames)

    await ana.send(commands.Configure(mode="rapido"))
    for _ in range(2):
        await ana.send(commands.Start())
        await ana.play()
        await screen.until(lambda: screen.over and not screen.room.playing)
        assert (screen.view.id, screen.view.verdict) == (ana.view.id, ana.view.verdict)
        await ana.ask(commands.Again(ana.view.id))
        await screen.until(lambda: screen.room.match is None)
        await ana.until(lambda: ana.view is None)
    assert screen.refusals == []


async def test_a_players_own_screen_gets_a_spectators_frames_and_cannot_act(server, connect):
    ana, ze = [await connect(server.url, name) for name in ("Ana", "Zé")]
    code = await start_match([ana, ze], commands.Configure(mode="rapido"))
    screen = await connect(server.url, "Ana", ana.secret)
    await screen.ask(commands.Screen(f"{server.url}/sala/{code.lower()}/tv"))
    spectator = await connect(server.url, None)
    await spectator.enter(code)
    for viewer in (screen, spectator):
        await viewer.until(lambda v=viewer: v.view)
    assert (screen.view.you, screen.view.hand, screen.view.offer) == (None, (), ())
    for command in (ana.next_command(), commands.Leave(), commands.React("greet")):
        assert await screen.refusal(command) == "not_in_room"

    await play_until([ana, ze, screen, spectator])
    heard = [frame for frame in spectator.frames if isinstance(frame, frames.News)]
    shown = [frame for frame in screen.frames if isinstance(frame, frames.News)]
    assert len(heard) > 3
    assert shown[-len(heard) :] == heard
    assert len(screen.room.members) == 3


async def test_a_screen_neither_keeps_a_match_awake_nor_holds_its_summary(launch, connect):
    # Nothing but its readers can end a summary.
    server = launch(pace=0.001, summary_ms=120_000_000)
    ana = await connect(server.url, "Ana")
    code = await start_match([ana], commands.Resize(3))
    screen = await connect(server.url, "Ana", ana.secret)
    await screen.ask(commands.Screen(code))
    await ana.play(lambda: ana.view.round == 2)

    await ana.close()
    await screen.until(lambda: screen.view.asleep and not screen.room.members[0].present)
    await screen.send(commands.Visibility(False))
    screen.view = None
    await screen.send(commands.Sync())
    assert (await screen.until(lambda: screen.view)).asleep
    await eventually(
        lambda: [server.metric(f"peleja_{name}") for name in ("people_online", "screens")] == [0, 1]
    )
    await screen.close()
    await eventually(lambda: server.metric("peleja_screens") == 0)


async def test_a_screen_is_told_of_a_wrong_code_and_of_the_rooms_end(server, connect):
    ana, screen = await connect(server.url), await connect(server.url)
    assert await screen.ask(commands.Screen("?")) == "no_such_room"
    code = await ana.create()
    await screen.ask(commands.Screen(code))
    await ana.send(commands.Leave())
    assert await screen.until(lambda: screen.dismissed) == "ended"
    assert await screen.ask(commands.Screen(code)) == "no_such_room"


async def test_a_screens_rooms_and_wrong_codes_count_against_the_usual_limits(launch, connect):
    server = launch(rate_limits=True, player_rooms_per_hour=1, max_wrong_codes=1)
    screen = await connect(server.url)
    code = (await screen.ask(commands.CreateOnScreen())).code
    assert await screen.ask(commands.CreateOnScreen()) == "too_many"
    assert await screen.ask(commands.Screen("?")) == "no_such_room"
    assert await screen.ask(commands.Screen(code)) == "too_fast"
