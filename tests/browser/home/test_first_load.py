import json

from playwright.async_api import expect

from tests.harness.browser.traffic import FIRST_LOAD_BUDGET, Traffic
from tests.harness.browser.visitors import LAN_NAME, button, go_in

MOST_DEALS = 80


async def first_visit_that_opens_the_round(server, visit):
    """A bot that opens may close a trinca, and the page then fetches the match's last screens in advance."""
    frames = []
    for _ in range(MOST_DEALS):
        page = await visit()
        traffic = await Traffic.of(page)
        page.on("websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(text)))
        # Over plain http a browser accepts only gzip, the larger of the two packings.
        await page.goto(server.url.replace("127.0.0.1", LAN_NAME))
        await go_in(page, "Ana", "Treino fácil")
        await expect(button(page, "Mote").first).to_be_visible()
        view = next(frame[2] for frame in map(json.loads, reversed(frames)) if frame[0] == "snapshot")
        if view["turn"] == view["you"]:
            return page, traffic
        await page.close()
    raise AssertionError("The person never opened a round.")


async def test_everything_up_to_the_first_turn_fits_the_budget_even_without_brotli(server, visit):
    page, traffic = await first_visit_that_opens_the_round(server, visit)
    await button(page, "Mote").first.tap()
    await expect(button(page, "Sua menor")).to_be_enabled()

    assert sum(path.endswith(".woff2") for path in traffic.sizes) == 4
    assert traffic.total <= FIRST_LOAD_BUDGET, traffic.sizes
