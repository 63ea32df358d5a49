"""Rooms and their matches."""

import asyncio

from peleja.wire import commands
from tests.harness.player import gather_in_room, play_until, start_match
from tests.harness.waiting import eventually
from tests.unit.formats.scenes.cast import do, scene
from tests.unit.formats.shown import OFFENSIVE_NAME


def to_move(people):
    return next((person for person in people if person.view and person.view.legal), None)


async def reveal_any_card(people):
    await eventually(lambda: to_move(people) or people[0].over)
    if mover := to_move(people):
        view = mover.view
        await mover.send(commands.Play(view.id, view.position, view.legal.split()[0]))
        await mover.until(lambda: mover.view.position > view.position)


@scene(host_hidden_ms=100)
async def evening(cast):
    """A private room: options, a removal, a winner who leaves, and a host who looks away."""
    ana, ze, bia, teo = people = await cast.add("Ana", "Zé", "Bia", "Téo")
    await gather_in_room(people)
    await do(ze, commands.Wear(3), commands.React("greet"))
    await do(ana, commands.Configure("rapido", True, True, True), commands.Remove(teo.room.you))
    await do(ana, commands.Resize(3), commands.Start())
    await do(bia, commands.Again(bia.view.id, deal=True))
    await asyncio.gather(ana.play(), ze.play(), bia.play(lambda: bia.room.matches_played))
    await ana.until(lambda: ana.room.matches_played)
    winner = max((ana, ze, bia), key=lambda person: ana.room.members[person.room.you].wins)
    await do(winner, commands.Leave())
    host = ze if winner is ana else ana
    await do(host, commands.Again(), commands.Resize(5), commands.SetSeat(4, "forte"))
    await do(host, commands.Visibility(True))


@scene(grace_ms=1000)
async def latecomers(cast):
    """A Clássico in which one leaves, one is promised a bot's seat, and one is back on a new browser."""
    ana, ze, bia = players = await cast.add("Ana", "Zé", "Bia")
    code = await start_match(players)
    await play_until(players, lambda: ana.view.phase == "summary")
    await do(ana, commands.Proceed(ana.view.id, 1))
    lia, again, passer = await cast.add("Lia", "José", "Rui")
    await lia.enter(code)
    await do(lia, commands.AskSeat(3))
    await do(ana, commands.AnswerAsk(lia.room.you, True))
    await do(bia, commands.Leave())
    await play_until([ana, ze, lia], lambda: ana.view.legal and ana.view.showing)
    await ze.close()
    await ana.until(lambda: ana.view.seats[ze.view.you].occupant.presence == "stand_in")
    await again.enter(code)
    await do(again, commands.Claim(ze.room.you))
    await passer.ask(commands.Enter(code))
    await passer.close()
    await do(ana)


@scene(turn_ms=700, return_ms=1500, grace_ms=100)
async def clocks(cast):
    """Turns run out, and someone keeps coming back."""
    players = await cast.add("Ana", "Zé", "Bia")
    await start_match(players, commands.Resize(3))
    await play_until(players, lambda: to_move(players))
    mover = to_move(players)
    for _ in range(2):
        await mover.close()
        await mover.come_back()
    watcher = next(player for player in players if player is not mover)
    idle = await watcher.until(lambda: [s for s in watcher.view.seats if s.occupant.presence == "idle"])
    (sleeper,) = [player for player in players if player.name == idle[0].occupant.name]
    await play_until([p for p in players if p is not sleeper], lambda: sleeper.view.turn == sleeper.view.you)
    await do(sleeper, commands.Resume(sleeper.view.id))
    await watcher.until(lambda: sum('["timeout"' in text for text in watcher.texts) > 2, "lost turns")


@scene(grace_ms=100)
async def absence(cast):
    """A match starts without someone."""
    ana, ze = players = await cast.add("Ana", "Zé")
    await gather_in_room(players)
    await ze.close()
    await asyncio.sleep(1.5)
    await do(ana, commands.Start())
    await ana.play(lambda: ana.view and ana.view.legal and ana.view.position > 10)


@scene()
async def queue(cast):
    ana, rude = await cast.add("Ana", OFFENSIVE_NAME)
    for person in (ana, rude):
        await person.ask(commands.Quick(person.name))
    await do(ana, commands.Start())


@scene(grace_ms=100)
async def strangers(cast):
    """Jogar agora's table stays together, and becomes a festival, which its organiser leaves."""
    ana, rude, bia = people = await cast.add("Ana", OFFENSIVE_NAME, "Bia")
    won = {"replay": "a" * 36, "at": 1, "kind": "rapido", "seat": 0, "place": 1, "mote": 1}
    await cast.device(ana).bring_in(matches=[won])
    for person in people:
        await person.ask(commands.Quick(person.name))
    for person in people:
        await person.send(commands.Start())
    await play_until(people)
    await ana.until(lambda: ana.room.matches_played)
    await do(ana, commands.Again(), commands.MakeFestival(), commands.Leave())
    await bia.close()
    await asyncio.sleep(1.5)
    await do(rude, commands.Visibility(True), commands.Visibility(False), commands.Start())


@scene(rate_limits="on")
async def road(cast):
    """Alone with bots, in a hurry, until the page is hidden."""
    (ana,) = await cast.add("Ana")
    await ana.create(stop=3)
    await ana.play(lambda: ana.view and ana.view.legal and ana.view.position > 3)
    await do(ana, commands.Hurry(ana.view.id, True), commands.Visibility(True))


@scene()
async def guided(cast):
    (ana,) = await cast.add("Ana")
    await ana.create(guided=True)
    await ana.play(lambda: ana.view and ana.view.legal and ana.view.showing)


@scene()
async def television(cast):
    """A room that is made on a screen, and fills to its usual size."""
    (screen,) = await cast.add("TV")
    code = (await screen.ask(commands.CreateOnScreen())).code
    cast.people.remove(screen)
    for person in await cast.add("Ana", "Zé", "Bia", "Téo"):
        await person.enter(code)


@scene()
async def endless_round(cast):
    players = await cast.add("Ana", "Zé", "Bia")
    await start_match(players, commands.Resize(3))
    await play_until(players, lambda: to_move(players))
    while not players[0].over:
        await reveal_any_card(players)
    await players[0].until(lambda: not players[0].room.playing)


@scene(grace_ms=100, score_ms=1000)
async def roles(cast):
    """After a match, people are renamed and removed, and the owner's role is claimed, lent and taken back."""
    ana, ze, bia, teo = people = await cast.add("Ana", "Zé", "Bia", "Téo")
    code = await start_match([teo, ana, ze, bia], commands.Configure("rapido"))
    await do(teo, commands.MakeOwner(ana.room.you))
    await play_until(people)
    await ana.until(lambda: ana.room.matches_played)
    await do(ana, commands.Again(), commands.Rename(ze.room.you, "José"), commands.Remove(teo.room.you))
    await do(ana, commands.Appoint(ze.room.you))
    await ana.close()
    await asyncio.sleep(2)
    (again,) = await cast.add("Ana Maria")
    await again.enter(code)
    await do(again, commands.Claim(ana.room.you))
    await do(ze, commands.AnswerClaim(again.room.you, ana.room.you, True), commands.SetDoor(True))
    await do(bia, commands.Again())
    await do(ze, commands.Again())
    await do(again, commands.Start())
    await bia.until(lambda: bia.view and not bia.over)
    await do(again, commands.Rename(bia.room.you, "Beatriz"))
    for person in (ze, again):
        await do(person, commands.Leave())
    await ana.connect()
    await ana.enter(code)


@scene()
async def shared_device(cast):
    """Two people at one phone play step by step, and pause."""
    (ana,) = await cast.add("Ana")
    players = [ana, ze := await cast.add_beside(ana, "Zé")]
    code = await ana.create()
    await do(ana, commands.Resize(3), commands.SetSeat(1, "facil"), commands.SetSeat(2, "facil"))
    await ze.enter(code)
    await do(ana, commands.Configure("rapido"), commands.Start())
    await ana.until(lambda: ana.view)
    await do(ana, commands.ChoosePace(ana.view.id, "step"))
    await play_until(
        players, lambda: ana.view.phase == "playing" and ana.view.seats[ana.view.turn].occupant.bot
    )
    await do(ana, commands.NextTurn(ana.view.id, ana.view.position))
    await do(ana, commands.Pause(ana.view.id, True))
