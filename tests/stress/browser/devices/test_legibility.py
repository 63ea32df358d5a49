"""Every screen can be read whole, with the widest names, and every control can be reached when zoomed."""

import json

import pytest
from playwright.async_api import expect

from peleja.wire import commands
from tests.harness.browser.legibility import LONG_NAMES, SIZES, assert_legible, findings, keep_reactions
from tests.harness.browser.seats import final_score, keep_motes, on_show, share_seat
from tests.harness.browser.visitors import assert_accessible, button, go_in
from tests.harness.player import gather_in_room, play_until, start_match
from tests.harness.processes import fetch

HEIGHT = "box => box.offsetHeight"
FAULTS = {
    "clipped": '<p style="width: 40px; overflow: hidden; text-overflow: ellipsis; white-space: pre">{}</p>',
    "clipped by div": '<div style="width: 90px; height: 20px; overflow: hidden"><b>{}</b></div>',
    "broken inside": '<p style="width: 40px; overflow-wrap: anywhere">{}</p>',
    "spills": '<p style="width: 40px; background: pink">{}</p>',
    "off the screen": '<p style="position: fixed; left: 300px; white-space: pre">{}</p>',
    "covered": '<p>{}</p><i style="position: fixed; inset: 0; background: pink; pointer-events: none"></i>',
    "runs into": '<p style="height: 0; margin: 0">{}</p><p style="margin: 0">Maria Aparecida</p>',
    "only 6.0 px": '<p style="font-size: 6px">{}</p>',
    "covered by i": '<button>{}</button><i style="position: fixed; inset: 0"></i>',
}


async def test_the_check_finds_each_kind_of_fault_and_lets_a_page_scroll(visit):
    page = await visit(None, {"viewport": {"width": 360, "height": 640}})
    for fault, html in FAULTS.items():
        await page.set_content(html.format("Wanderley Mamede"))
        assert f'"Wanderley Mamede": {fault}' in "".join(await findings(page))
    await page.set_content('<p style="margin-top: 2000px">Wanderley Mamede</p><button>Sair</button>')
    assert await findings(page) == []


async def assert_legible_with(page, opener):
    await button(page, opener).first.click()
    await expect(page.get_by_role("dialog")).to_be_visible()
    await assert_legible(page)
    await page.keyboard.press("Escape")


async def show_an_end(mover, seat):
    view = await mover.until(lambda: mover.view.legal and mover.view)
    await mover.send(commands.Play(view.id, view.position, f"min{seat}"))


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
async def test_a_match_from_its_room_to_its_replay(brisk, visit, connect, seats):
    players = host, guest, *_ = [await connect(brisk.url, name) for name in LONG_NAMES[:seats]]
    await gather_in_room(players)
    await host.send(commands.Resize(seats))
    await host.send(commands.Configure(visible_motes=True, mode="classico" if seats % 2 == 0 else "rapido"))
    page = await visit.as_player(guest)
    await expect(page.get_by_text(players[-1].name)).to_be_visible()
    await assert_legible(page)

    await host.send(commands.Start())
    await expect(button(page, "Mote")).to_have_count(2)
    await assert_legible(page)
    for player in players:
        await player.until(lambda p=player: p.view)
    await keep_motes(players)
    await show_an_end(players[host.view.turn], seat=0)
    await expect(on_show(page)).to_contain_text(host.name)
    await assert_legible(page)

    if guest.view.mode == "classico":
        await play_until(players, lambda: guest.view.phase == "summary")
        await expect(page.locator(".summary")).to_be_visible()
        await assert_legible(page)
    await play_until(players)
    await expect(final_score(page)).to_be_visible()
    await expect(page.locator(".recall")).to_be_visible()
    await assert_legible(page)

    await page.goto(f"{brisk.url}/partida/{guest.view.replay}")
    await page.get_by_role("combobox").select_option(index=1)
    await button(page, "Próximo passo").click()
    await assert_legible(page)
    await page.get_by_role("slider").press("End")
    await expect(page.locator(".outcome")).to_be_visible()
    await assert_legible(page)
    if seats == 6:
        await assert_legible_with(page, "Memória")


async def test_a_replays_verdict_stays_between_the_seats_whoever_won(server, visit, connect):
    players = [await connect(server.url, name) for name in LONG_NAMES]
    await start_match(players, commands.Resize(6), commands.Configure(mode="rapido"))
    await play_until(players)
    replay = players[0].view.replay
    timeline = json.loads(fetch(f"{server.url}/api/replays/{replay}"))
    for count, decided_by in ((1, "last_round"), (1, None), (2, None), (4, None), (6, None)):
        verdict = timeline["verdict"] = {"winners": list(range(6 - count, 6)), "decided_by": decided_by}
        timeline["rounds"][-1]["score"]["winner"] = 5 if count == 1 else None
        page = await visit(None)
        await page.route(f"**/api/replays/{replay}", lambda route: route.fulfill(json=timeline))
        await page.goto(f"{server.url}/partida/{replay}")
        await page.get_by_role("slider").press("End")
        await expect(page.locator(".outcome")).to_contain_text(LONG_NAMES[5])
        for size in SIZES:
            await page.set_viewport_size(size)
            assert await findings(page) == [], (verdict, size)
            heights = [await page.locator(it).evaluate(HEIGHT) for it in (".outcome", ".table-centre")]
            assert heights[0] <= heights[1], (verdict, size)


async def test_a_reaction_leaves_every_name_in_sight(brisk, visit, connect):
    players = [await connect(brisk.url, name) for name in LONG_NAMES]
    await start_match(players, commands.Resize(6))
    await keep_motes(players)
    page = await visit()
    await keep_reactions(page)
    await share_seat(page, players[0])
    for player in players:
        await player.send(commands.React("praise"))
    await expect(page.locator(".bubble")).to_have_count(6)
    await assert_legible(page)
    await play_until(players, lambda: players[0].view.phase == "summary")
    await expect(page.locator(".summary .bubble")).to_have_count(6)
    await assert_legible(page)
    await play_until(players)
    await expect(page.locator(".final .bubble")).to_have_count(6)
    await assert_legible(page)


async def test_our_own_bots_and_what_opens_over_the_table(server, visit, connect):
    player = await connect(server.url, LONG_NAMES[0])
    code = await start_match([player], commands.Resize(6), commands.Configure(visible_motes=True))
    await player.play(until=lambda: player.view.legal)
    page = await share_seat(await visit(), player)
    await assert_legible(page)
    for opener in ("Como jogar", "Sair"):
        await assert_legible_with(page, opener)
    await button(page, "Mandar um recado").click()
    await assert_legible(page)

    spectator = await visit(f"{server.url}/sala/{code}")
    await expect(spectator.locator(".table")).to_be_visible()
    await assert_legible(spectator)


async def test_what_people_ask_of_the_host(brisk, visit, connect):
    ana, gone = [await connect(brisk.url, name) for name in LONG_NAMES[:4:3]]
    code = await gather_in_room([ana, gone])
    await ana.send(commands.Resize(6))
    host = await visit.as_player(ana)
    await assert_legible_with(host, "Remover")
    await assert_legible_with(host, "Organizar")
    await assert_legible_with(host, "Trocar o meu retrato")
    await gone.close()

    page = await visit(f"{brisk.url}/sala/{code}")
    await go_in(page, LONG_NAMES[5], "Entrar")
    await assert_legible_with(page, "Dizer quem sou")
    await button(page, "Dizer quem sou").tap()
    await button(page, "Sou ").tap()
    await expect(button(host, "Aceitar")).to_be_visible()
    await assert_legible(host)
    await assert_legible(page)
    await page.close()

    await ana.send(commands.Start())
    await ana.until(lambda: ana.view)
    await ana.play(until=lambda: ana.view.legal)
    late = await visit(f"{brisk.url}/sala/{code}")
    await button(late, "Pedir um lugar").tap()
    await go_in(late, LONG_NAMES[4], "Entrar")
    seat = button(late.get_by_role("dialog"), ana.view.seats[5].occupant.name)
    await expect(seat).to_be_visible()
    await assert_legible(late)
    await seat.tap()
    await expect(host.get_by_role("region", name="pede o lugar")).to_be_visible()
    await assert_legible(host)
    await assert_legible(late)


async def test_the_screens_around_a_match(server, visit, connect):
    visit.tolerate("404")
    code = await gather_in_room([await connect(server.url, name) for name in LONG_NAMES[:5]])
    page = await visit()
    for path, sign in (
        (f"/sala/{code}", "Apelido"),
        ("/como-jogar", "Dúvidas"),
        ("/partida", "Escolher arquivo"),
        ("/privacidade", "Apagar tudo"),
        ("/sobre", "O cordel"),
        ("/nada", "O bode comeu"),
        ("/", "Jogar agora"),
    ):
        await page.goto(server.url + path)
        await expect(page.get_by_text(sign).first).to_be_visible()
        await assert_legible(page)
    await go_in(page, LONG_NAMES[0], "Aprenda jogando")
    await expect(button(page, "Mote")).to_have_count(2)
    await assert_legible(page)
    await assert_accessible(page)
