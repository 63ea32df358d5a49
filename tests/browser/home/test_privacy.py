from playwright.async_api import expect

from peleja.runtime.process.settings import DAY, HOUR
from tests.harness.browser.visitors import assert_accessible, button, go_in

HELD = """async () => [
  ...Object.keys(localStorage), ...Object.keys(sessionStorage), ...(await caches.keys()),
  ...(await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
]"""


async def test_the_pages_give_this_servers_own_terms_and_the_button_erases_everything(launch, visit):
    server = launch(contact='ana+"<b>"@peleja.example', replay_ms=7 * DAY, room_ms=6 * HOUR, backup_days=9)
    page = await visit(server.url, service_workers="allow")
    await go_in(page, "Ana Lúcia", "Criar sala")
    await page.goto(server.url)
    await page.evaluate("navigator.serviceWorker.ready.then(() => { sessionStorage.note = 1 })")

    await page.get_by_role("link", name="Sobre").tap()
    await expect(page.get_by_role("heading", name="O cordel")).to_be_visible()
    await expect(page.get_by_role("link", name='ana+"<b>"@peleja.example')).to_be_visible()
    await assert_accessible(page)
    await page.go_back()
    await page.get_by_role("link", name="Privacidade").tap()
    await expect(page.get_by_role("main")).to_contain_text("por até 7 dias")
    await expect(page.get_by_role("main")).to_contain_text("nessas cópias por até 9 dias")
    await expect(page.get_by_role("main")).to_contain_text("depois de 6 horas")
    await assert_accessible(page)

    await button(page, "English").tap()
    await button(page, "Erase everything").tap()
    await button(page, "Keep it").tap()
    assert {"peleja.v1.secret", "note", f"{server.url}/"} < set(await page.evaluate(HELD))
    await button(page, "Erase everything").tap()
    await button(page.get_by_role("dialog"), "Erase").tap()
    await expect(page.get_by_text("Done: your data")).to_be_visible()
    assert await page.evaluate(HELD) == []

    await button(page, "Português").tap()
    await page.get_by_role("link", name="Início").tap()
    await expect(page.get_by_role("textbox", name="Apelido")).not_to_have_value("Ana Lúcia")

    visit.tolerate("404")
    await page.goto(f"{server.url}/partida/{'0' * 36}")
    await expect(page.get_by_text("dura até 7 dias")).to_be_visible()
