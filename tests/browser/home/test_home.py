import re

import pytest
from playwright.async_api import expect

from tests.harness.browser.taps import double_tap
from tests.harness.browser.visitors import DESKTOP, assert_accessible, button, go_in


def nickname(page):
    return page.get_by_role("textbox", name="Apelido")


async def test_a_nickname_is_suggested_replaced_by_typing_and_remembered(server, visit):
    page = await visit(server.url)
    suggested = await nickname(page).input_value()
    assert suggested
    await button(page, "Sortear").tap()
    await expect(nickname(page)).not_to_have_value(suggested)

    await nickname(page).tap()
    await page.keyboard.type("Zefa")
    await double_tap(button(page, "Criar sala"))
    await expect(page).to_have_url(re.compile(r"/sala/\w+$"))
    await button(page, "Sair").tap()
    await button(page.get_by_role("dialog"), "Sair").tap()
    await expect(page).to_have_url(f"{server.url}/")
    await page.reload()
    await expect(nickname(page)).to_have_value("Zefa")


async def test_codes_are_taken_as_typed_or_pasted_and_a_wrong_one_is_explained(server, visit, connect):
    code = await (await connect(server.url, "Ana")).create()
    page = await visit(server.url)
    field = page.get_by_role("textbox", name="Código da sala")

    for wrong, complaint in (("", "Digite o código"), ("nada disso", "Não achamos essa sala")):
        await field.fill(wrong)
        await button(page, "Entrar").tap()
        await expect(page.get_by_role("alert")).to_contain_text(complaint)
        await expect(field).to_be_focused()
        await expect(field).to_have_value(wrong)
    await assert_accessible(page)

    message = f"Vem jogar Peleja comigo! A sala é {code}. {server.url}/sala/{code}?utm_source=zap"
    for typed in (f" {code.lower()} ", f"{code[:2]}-{code[2:]}", message):
        await field.fill(typed)
        await field.press("Enter")
        await expect(page).to_have_url(f"{server.url}/sala/{code}")
        await page.go_back()


async def test_an_invisible_nickname_is_refused_at_its_field(server, visit):
    page = await visit(server.url)
    await nickname(page).fill("\u200b\u3164")
    await button(page, "Jogar agora").tap()
    await expect(page.get_by_role("alert")).to_contain_text("invisível")
    await expect(nickname(page)).to_be_focused()


async def test_a_practice_is_one_tap_and_the_home_page_leads_back_to_it(server, visit):
    page = await visit(server.url)
    await page.get_by_role("radio", name="forte").check()
    await page.reload()
    await button(page, "Treino forte").tap()
    await expect(button(page, "Mote")).to_have_count(2)
    link = page.url

    await page.goto(server.url)
    await page.get_by_role("link", name="Voltar à partida").tap()
    await expect(button(page, "Mote")).to_have_count(2)
    assert page.url == link

    await button(page, "Sair").tap()
    await button(page.get_by_role("dialog"), "Sair").tap()
    await expect(button(page, "Jogar agora")).to_be_visible()
    assert await page.evaluate("localStorage['peleja.v1.room']") == '""'


async def test_portuguese_comes_first_and_english_is_remembered(server, visit):
    page = await visit(server.url, DESKTOP, locale="en-US")
    await expect(button(page, "Jogar agora")).to_be_visible()
    await button(page, "English").click()
    await expect(button(page, "Português")).to_be_focused()
    await page.reload()
    await expect(button(page, "Play now")).to_be_visible()
    await expect(page.locator("html")).to_have_attribute("lang", "en")
    await assert_accessible(page)


@pytest.mark.parametrize(
    "storage",
    [
        "for (const name of ['secret', 'nickname', 'language', 'room'])"
        " localStorage[`peleja.v1.${name}`] = '{\"a\":'",
        "for (const name of ['localStorage', 'sessionStorage'])"
        " Object.defineProperty(window, name, { get() { throw new Error('blocked') } })",
    ],
    ids=["corrupt", "blocked"],
)
async def test_the_game_works_without_good_storage(server, visit, storage):
    page = await visit()
    await page.add_init_script(storage)
    await page.goto(server.url)
    await go_in(page, "Ana", "Criar sala")
    await expect(button(page, "Começar")).to_be_visible()


async def test_the_pages_for_reading_are_accessible_and_fit_the_narrowest_phone(server, visit):
    page = await visit(server.url, viewport={"width": 320, "height": 568})

    async def check(heading):
        await expect(page.get_by_role("heading", level=1)).to_have_accessible_name(heading)
        assert await page.evaluate("document.documentElement.scrollWidth") == 320
        await assert_accessible(page)

    await check("Peleja")
    licences = await page.get_by_role("link", name="Licenças").get_attribute("href")
    notices = await (await page.request.get(server.url + licences)).text()
    assert all(font in notices for font in ("Londrina Solid", "Alfa Slab", "Bitter"))

    await page.get_by_role("link", name="Como jogar").press("Enter")
    await expect(page.get_by_role("heading", level=1)).to_be_focused()
    await expect(page).to_have_title("Como jogar · Peleja")
    await check("Como jogar")

    visit.tolerate("404")
    await page.goto(f"{server.url}/nada")
    await check("O bode comeu esta página")


async def test_a_code_gets_in_although_the_question_about_its_room_is_never_answered(server, visit, connect):
    code = await (await connect(server.url, "Ana")).create()
    page = await visit(server.url)
    await page.route("**/api/rooms/*", lambda _: None)
    await page.get_by_role("textbox", name="Código da sala").fill(code)
    await button(page, "Entrar").tap()
    await expect(page).to_have_url(f"{server.url}/sala/{code}")
