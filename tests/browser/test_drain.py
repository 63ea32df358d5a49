from playwright.async_api import expect

from tests.browser.visitors import go_in


async def test_someone_waiting_in_jogar_agora_is_told_of_a_drain(launch, visit):
    server = launch(quick_wait_ms=3_600_000)
    page = await visit(server.url)
    await go_in(page, "Ana", "Jogar agora")
    await expect(page.get_by_role("timer")).to_be_visible()
    server.admin("drain")
    await expect(page.get_by_role("alert")).to_contain_text("em manutenção")
