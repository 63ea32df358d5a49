"""Festivals, and the results that they leave."""

import asyncio

from peleja.wire import commands
from tests.harness.festival import gather_at_festival, play_to
from tests.harness.player import play_until, start_match
from tests.unit.formats.scenes.cast import do, scene
from tests.unit.formats.shown import OFFENSIVE_NAME


@scene(festival_away_ms=4000, summary_ms=500, festival_pause_ms=1000, progress_ms=200)
async def festival(cast):
    """A teacher runs it. It ends in mid-play of its second etapa."""
    ana, *pupils = people = await cast.add("Ana", "Zé", "Bia", "Téo", "Lia", "Rui", "Nina", "Duda", "Caio")
    options = (commands.Configure(None, True, True, True), commands.ConfigureFestival(2))
    await gather_at_festival(people, *options, commands.TakePart(False), commands.Hold(True))
    await do(ana, commands.Remove(pupils.pop().room.you), commands.Start())
    await do(ana, commands.Watch(2))
    first, second = ([p for p in pupils if p.room.festival.table == table] for table in (1, 2))
    await do(first[0], commands.React("greet"), commands.Again(first[0].view.id))
    await play_until(first, lambda: ana.festival.tables[0].state == "finished")
    await play_until(second, lambda: any(seat.trincas for seat in second[0].view.seats))
    await do(second[0], commands.Leave())
    pupils.remove(second[0])
    for person in second[1:]:
        await person.close()
    await ana.until(lambda: ana.festival.tables[1].state == "asleep")
    await do(ana, commands.EndEtapa(1))
    for person in second[1:]:
        await person.come_back()
    await play_to(pupils, "pause", 1)
    await asyncio.to_thread(cast.stack.admin, "drain")
    await asyncio.sleep(2)
    await do(ana, commands.Hold(False))
    await ana.until(lambda: ana.festival.delayed)
    await asyncio.to_thread(cast.stack.admin, "drain", "--off")
    await ana.until(lambda: ana.has_reached("playing", 2))
    await ana.close()
    await pupils[0].until(lambda: any(standing.gone for standing in pupils[0].festival.standings))
    await asyncio.gather(*(p.play(lambda p=p: p.view and p.view.position > 5) for p in pupils))


@scene(rate_limits="on", summary_ms=1, commands_per_second=1000, address_commands_per_second=1000)
async def finished_festival(cast):
    """A room becomes a festival, which is ended after one etapa. Then names change in its results."""
    ana, ze, bia = people = await cast.add("Ana", "Zé", "Bia")
    code = await start_match([bia, ana, ze], commands.Configure("rapido"), commands.Resize(3))
    await do(bia, commands.MakeOwner(ana.room.you))
    await play_until(people)
    await ana.until(lambda: ana.room.matches_played)
    await do(ana, commands.Again(), commands.MakeFestival())
    people += await cast.add(OFFENSIVE_NAME)
    await people[-1].enter(code)
    await do(ana, commands.Appoint(ze.room.you), commands.Hold(True), commands.Start())
    await play_to(people, "pause", 1)
    await do(ana, commands.Remove(people[-1].room.you))
    await ana.close()
    (again,) = await cast.add("Ana Maria")
    await again.enter(code)
    await do(again, commands.Claim(ana.room.you))
    await do(ze, commands.AnswerClaim(again.room.you, ana.room.you, True), commands.SetDoor(True))
    await do(again, commands.EndFestival())
    await again.until(lambda: again.festival.results)
    await do(again, commands.Rename(ze.room.you, "José"), commands.Remove(bia.room.you))
    for person in (ze, again):
        await do(person, commands.Leave())
    await ana.connect()
    await ana.enter(code)


@scene(summary_ms=1, progress_ms=200)
async def slow_table(cast):
    """One table is waited for, and then nobody waits. In the pause, everyone has gone."""
    ana, *_ = people = await cast.add("Ana", "Zé", "Bia", "Téo", "Lia", "Rui", "Nina")
    await gather_at_festival(people, commands.ConfigureFestival(2))
    await do(ana, commands.Start())
    for person in people:
        await person.until(lambda p=person: p.view)
    quick = [person for person in people if person.view.id == ana.view.id]
    slow = [person for person in people if person not in quick]
    await do(ana, commands.Rename(slow[0].room.you, "Devagar"))
    await play_until(quick, lambda: any(table.state == "finished" for table in ana.festival.tables))
    await do(ana)
    for person in quick:
        await person.close()
    await do(ana)
    await play_to(slow, "pause", 1)
    for person in slow:
        await person.close()
    await do(ana)
