from playwright.async_api import expect

from tests.harness.browser.visitors import assert_accessible, button
from tests.harness.faults.starving import starving
from tests.harness.waiting import eventually


async def test_a_newcomer_waits_at_a_full_server_and_gets_in_with_their_nickname(launch, visit, connect):
    server = launch(always_admitted=1)
    await (await connect(server.url, "Zé")).create()
    page = await visit(server.url)
    waiting = page.get_by_role("dialog", name="A feira está cheia")

    async with starving([server.redis], 0.33):
        await eventually(lambda: server.metric("peleja_load_ratio") > 1)
        await page.get_by_label("apelido").fill("Ana")
        await button(page, "Criar sala").tap()
        await expect(waiting).to_contain_text("tenta de novo sozinha")
        await assert_accessible(page)
        await page.touchscreen.tap(4, 4)  # A tap beside it, as to keep a screen on, doesn't give up.
        await expect(waiting).to_be_visible()
        await button(page, "Deixar para depois").tap()
        await expect(page.get_by_role("alert")).to_contain_text("A feira está cheia")
        await button(page, "Criar sala").tap()
        await expect(waiting).to_be_visible()

    await expect(waiting).to_be_hidden()
    await expect(page.get_by_text("Ana").first).to_be_visible()
    assert server.metric("peleja_rooms_created_total") == 2
