import json

import pytest
from playwright.async_api import expect

from peleja.wire import commands
from tests.harness.browser.cordel import figures, open_file, saved_file
from tests.harness.browser.desafio import secret_of
from tests.harness.browser.seats import share_seat
from tests.harness.browser.visitors import assert_accessible, button, go_in
from tests.harness.device import Device, largest_collection
from tests.harness.finished import rematch
from tests.harness.player import play_until, start_match
from tests.unit.formats.saves import FIXTURES, load


async def test_finished_matches_are_listed_once_newest_first_with_replay_and_coach(server, visit, connect):
    players = [await connect(server.url, name) for name in ("Zé", "Ana", "Bia")]
    ana, views = players[1], []
    await start_match(players, commands.Resize(3), commands.Configure(mode="rapido"))
    counts_only = {"match": "0123456789ab", "at": 1_700_000_000_000, "chances": 4, "found": 1}
    page = await visit.returning(server.url, secret=ana.secret, memory=[counts_only])
    for again in (False, True):
        if again:
            await page.goto(server.url)
            await rematch(players)
        await play_until(players)
        views.insert(0, ana.view)
        await share_seat(page, ana)
        await button(page, "Ver a análise inteira").tap()
        await expect(page.locator(".memory-history li")).to_have_count(1 + len(views))
    await page.reload()
    await expect(page.locator(".final")).to_be_visible()

    await page.goto(f"{server.url}/meu-cordel")
    wins = sum(view.you in view.verdict.winners for view in views)
    await expect(page.locator(".cordel-figures b")).to_have_text(["3", str(wins), "0"])
    await expect(page).to_have_title("Meu cordel · Peleja")
    replays = [
        await one.get_attribute("href") for one in await page.get_by_role("link", name="Rever partida").all()
    ]
    assert replays == [f"/partida/{view.replay}" for view in views]
    await expect(page.locator(".cordel-matches > li").last).to_contain_text("memória de 25%")
    await assert_accessible(page)

    await page.get_by_role("link", name="Ver a memória").first.tap()
    await expect(page.get_by_role("dialog").get_by_role("radio", name="Ana")).to_be_checked()
    await page.go_back()
    assert ana.secret not in (await saved_file(page, "Salvar arquivo")).decode()


FROZEN = load(FIXTURES / "browser/cordel-1.json")
LARGEST = largest_collection()


@pytest.mark.parametrize(
    ("storage", "file"),
    [(FROZEN["storage"], FROZEN["file"]), (LARGEST, {"format": "peleja-cordel/1", **LARGEST})],
    ids=["of 1.1", "the largest"],
)
async def test_what_a_release_stored_and_saved_opens_whole(server, visit, storage, file):
    page, other = await visit.returning(server.url, **storage), await visit()
    for each in (page, other):
        await each.goto(f"{server.url}/meu-cordel")
    await open_file(other, json.dumps(file).encode())
    await expect(other.get_by_text("o arquivo se juntou")).to_be_visible()
    for each in (page, other):
        await each.reload()
        saved = json.loads(await saved_file(each, "Salvar arquivo"))
        assert {key: saved[key] for key in file} == file
    assert await page.evaluate("localStorage['peleja.v1.matches']") is None


async def test_a_browser_that_keeps_only_its_cookies_keeps_the_cordel_name_and_seat(server, visit):
    newcomer = await visit(server.url)
    await go_in(newcomer, "Zé", "Criar sala")
    assert await newcomer.context.cookies() == []

    page = await visit.returning(server.url, road=3)
    await page.add_init_script("navigator.storage.persist = async () => { window.asked = true }")
    await page.goto(server.url)
    await page.wait_for_function("() => window.asked")
    async with page.expect_response(lambda answer: "Ana; Lúcia" in (answer.request.post_data or "")):
        link = await go_in(page, "Ana; Lúcia", "Criar sala")
    (cookie,) = await page.context.cookies()
    assert (cookie["httpOnly"], cookie["sameSite"]) == (True, "Strict")
    await page.close()

    later = await visit(link, storage_state={"cookies": [cookie]})
    await expect(button(later, "Começar")).to_be_visible()
    await later.goto(f"{server.url}/estrada")
    await expect(later.get_by_text("3 de 8 feiras vencidas")).to_be_visible()

    again = await visit(server.url, storage_state={"cookies": [cookie]})
    await expect(again.get_by_role("textbox", name="Apelido")).to_have_value("Ana; Lúcia")
    await again.goto(f"{server.url}/meu-cordel")
    async with again.expect_response("**/api/cordel/links") as made:
        await button(again, "Levar para outro aparelho").tap()
    offer = await Device(server.url, "0" * 32).ask("/links/offer", (await (await made.value).json())["code"])
    assert offer.json()["owner"]["nickname"] == "Ana; Lúcia"


async def test_the_home_page_plays_while_the_cordel_never_answers(server, visit):
    page = await visit()
    await page.route("**/api/cordel", lambda _route: None)
    await page.goto(server.url)
    await go_in(page, "Ana", "Criar sala")
    await page.unroute_all(behavior="ignoreErrors")


async def test_another_device_becomes_the_same_person_and_erasing_reaches_every_tab_and_device(server, visit):
    visit.tolerate("404")
    phone = await visit.returning(server.url, matches=LARGEST["matches"][:2])
    await phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    await phone.goto(server.url)
    room = await go_in(phone, "Ana Lúcia", "Criar sala")
    await phone.goto(f"{server.url}/meu-cordel")
    await button(phone, "Levar para outro aparelho").tap()
    await button(phone, "Copiar link").tap()
    await expect(phone.get_by_text("Link copiado")).to_be_visible()
    await assert_accessible(phone)
    link, code = await phone.evaluate("navigator.clipboard.readText()"), phone.locator(".device-code")

    tablet = await visit.returning(server.url, matches=LARGEST["matches"][1:3])
    await tablet.goto(f"{server.url}/meu-cordel")
    await button(tablet, "Tenho um código").tap()
    await tablet.get_by_label("Código do outro aparelho").fill((await code.inner_text()).lower())
    await button(tablet, "Continuar").tap()
    await expect(tablet.get_by_text("Este é o cordel de Ana Lúcia.")).to_be_visible()
    await button(tablet, "Não sou eu").tap()
    await tablet.goto(link)
    await button(tablet, "Sou eu").tap()
    await button(tablet, "Ver o cordel").tap()
    await button(phone, "Fechar").tap()
    for each in (phone, tablet):
        await expect(figures(each).first).to_have_text("3 partidas")
    late = await visit(link)
    await expect(late.get_by_role("alert")).to_contain_text("já foi usado")
    await assert_accessible(late)
    await tablet.goto(room)
    await expect(button(tablet, "Começar")).to_be_visible()

    secret = await secret_of(phone)
    tabs = [await phone.context.new_page() for _ in range(2)]
    await tabs[0].goto(room)
    await expect(button(tabs[0], "Sair")).to_be_visible()
    await tabs[1].goto(server.url)
    await phone.goto(f"{server.url}/privacidade")
    await button(phone, "Apagar tudo").tap()
    await button(phone.get_by_role("dialog"), "Apagar").tap()
    await expect(phone.get_by_text("Pronto: os seus dados")).to_be_visible()
    await tablet.goto(server.url)
    for each in (*tabs, tablet):
        await expect(each.get_by_role("textbox", name="Apelido")).not_to_have_value("Ana Lúcia")
        assert await each.evaluate("Object.keys(localStorage)") == []
        assert await each.context.cookies() == []
    assert (await Device(server.url, secret).visit())["erased"]
