import re

from playwright.async_api import expect

from peleja.wire import commands
from peleja.wire.festival import MAX_PLAYERS
from tests.harness.browser.visitors import DESKTOP, LAN_NAME, assert_accessible, button, go_in


def seats(page):
    return page.get_by_role("list", name="Lugares").get_by_role("listitem")


def seat_of(page, name):
    return seats(page).filter(has_text=name)


def code_in(link):
    return link.rpartition("/")[2]


async def test_the_host_arranges_the_table_and_a_guest_sees_it(server, visit):
    host = await visit(server.url, DESKTOP)
    link = await go_in(host, "Ana", "Criar sala")
    await expect(button(host, "Começar")).to_have_accessible_name("Começar as 3 vagas abertas viram bots")

    guest = await visit(link)
    await expect(button(guest, "Entrar")).to_be_visible()
    await assert_accessible(guest)
    await go_in(guest, "Zé", "Entrar")
    await expect(guest.get_by_role("heading", name="A roda de Ana")).to_be_focused()
    await expect(button(guest, "Começar")).to_have_count(0)
    await expect(host.locator("body > [aria-live]")).to_have_text("Zé chegou.")

    await host.get_by_role("radio", name="Rápido").click()
    await host.get_by_role("radio", name="5", exact=True).click()
    await host.get_by_role("checkbox", name="Motes visíveis").click()
    await host.get_by_role("checkbox", name="Cartas lentas").click()
    await host.get_by_role("combobox", name="Lugar 3").select_option(label="Bot forte")
    await expect(seats(guest)).to_contain_text(["Ana", "Zé", "Bot forte", "Vaga aberta", "Vaga aberta"])
    for term in ("Rápido", "Motes visíveis", "Cartas lentas"):
        await expect(guest.get_by_text(term, exact=True)).to_be_visible()
    await assert_accessible(host)
    await assert_accessible(guest)

    await button(host, "Começar as 2 vagas").click()
    for page in (host, guest):
        await expect(button(page, "Mote")).to_have_count(2)


async def test_a_chosen_portrait_is_shown_to_the_room_and_worn_in_the_next_one(server, visit, connect):
    first, second = await connect(server.url, "Ana"), await connect(server.url, "Bia")
    page = await visit(f"{server.url}/sala/{await first.create()}")
    await go_in(page, "Zé", "Entrar")
    await button(page, "Trocar o meu retrato").tap()
    await assert_accessible(page)

    # Chosen to be the one that the next room's host wears, which the lobby would never give.
    await second.create()
    await second.ask(commands.Wear(wanted := first.room.members[0].portrait))
    await page.locator(".portraits button").nth(wanted - 1).tap()
    await expect(button(page, "Trocar o meu retrato")).to_be_focused()
    await first.until(lambda: [member.portrait for member in first.room.members] == [wanted] * 2)

    await page.goto(f"{server.url}/sala/{second.room.code}")
    await go_in(page, "Zé", "Entrar")
    await second.until(lambda: [member.portrait for member in second.room.members] == [wanted] * 2)


async def test_a_removed_guest_is_told_and_offered_a_room_of_their_own(server, visit):
    host = await visit(server.url)
    link = await go_in(host, "Ana", "Criar sala")
    guest = await visit(link)
    await go_in(guest, "Zé", "Entrar")

    await button(host, "Remover Zé").tap()
    await assert_accessible(host)
    await button(host.get_by_role("dialog"), "Remover").press("Enter")
    await expect(seat_of(host, "Zé")).to_have_count(0)
    await expect(host.get_by_role("heading", level=1)).to_be_focused()

    await expect(guest.get_by_role("alert")).to_contain_text("tirou você")
    await assert_accessible(guest)
    await button(guest, "Criar sala").tap()
    await expect(button(guest, "Começar")).to_be_visible()
    assert guest.url != link


async def test_a_full_room_and_an_ended_one_each_have_a_way_forward(server, visit, connect):
    host = await connect(server.url, "Ana")
    code = await host.create()
    for number in range(1, MAX_PLAYERS):
        await (await connect(server.url, f"Aluno {number}")).enter(code)
    await host.until(lambda: len(host.room.members) == MAX_PLAYERS)

    page = await visit(f"{server.url}/sala/{code.lower()}")
    await expect(page.get_by_role("heading", name="Sala cheia")).to_be_visible()
    await host.ask(commands.Remove(1))
    await button(page, "Tentar de novo").tap()
    assert await go_in(page, "Zé", "Entrar") == f"{server.url}/sala/{code}"

    assert server.admin("close", code).returncode == 0
    await expect(page.get_by_role("heading", name="Essa sala acabou")).to_be_visible()
    await page.reload()
    await expect(page.get_by_role("alert")).to_contain_text("essa sala já acabou")
    await expect(button(page, "Criar sala")).to_be_visible()


async def test_any_nickname_is_shown_as_text_and_fits(server, visit, connect):
    page = await visit(server.url, viewport={"width": 320, "height": 568})
    link = await go_in(page, "<b>&amp;</b>", "Criar sala")
    names = ["<img src=x>", "W" * 16, "سلام", "${x} {{y}}", "<img src=x>"]
    for name in names:
        await (await connect(server.url, name)).enter(code_in(link))

    await expect(seats(page).locator("bdi")).to_have_text(["<b>&amp;</b>", *names[:4], "<img src=x> 2"])
    await expect(page.locator("img[src=x]")).to_have_count(0)
    assert await page.evaluate("document.documentElement.scrollWidth") == 320
    await expect(page.get_by_role("radio", name="5", exact=True)).to_be_disabled()


async def test_inviting_works_over_plain_http(server, visit):
    page = await visit(server.url.replace("127.0.0.1", LAN_NAME))
    assert await page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    link = await go_in(page, "Ana", "Criar sala")

    await button(page, "Mostrar QR code").tap()
    await expect(page.get_by_role("img", name="QR code com o link")).to_be_visible()
    await assert_accessible(page)
    await page.keyboard.press("Escape")
    await expect(button(page, "Mostrar QR code")).to_be_focused()

    await button(page, "Copiar link").press("Enter")
    await expect(page.get_by_role("main")).to_contain_text("Link copiado")
    await expect(button(page, "Copiar link")).to_be_focused()
    await page.go_back()
    field = page.get_by_role("textbox", name="Código da sala")
    await field.press("ControlOrMeta+v")
    await expect(field).to_have_value(link)


async def test_the_share_sheet_and_the_rules_are_a_tap_away(server, visit):
    page = await visit()
    await page.add_init_script("navigator.share = async (what) => { window.shared = what }")
    await page.goto(server.url)
    link = await go_in(page, "Ana", "Criar sala")
    await button(page, "Enviar").tap()
    assert await page.evaluate("shared.url") == link

    await button(page, "Como jogar").tap()
    await expect(page.get_by_role("dialog").get_by_role("heading", name="O seu mote")).to_be_attached()
    await assert_accessible(page)


async def test_a_link_preview_takes_no_seat_even_if_it_runs_the_page(server, visit, connect):
    host = await connect(server.url, "Ana")
    code = await host.create()
    robot = await visit(f"{server.url}/sala/{code}", user_agent="WhatsApp/2.24 A")
    await expect(button(robot, "Entrar")).to_be_visible()

    picture = await robot.locator("meta[property='og:image']").get_attribute("content")
    assert (await robot.request.get(picture)).headers["content-type"] == "image/png"
    assert [member.name for member in (await host.ask(commands.Configure(relaxed=True))).members] == ["Ana"]


async def test_the_host_keeps_seat_and_role_and_the_others_can_start_without_them(brisk, visit):
    host = await visit(brisk.url)
    link = await go_in(host, "Ana", "Criar sala")
    await host.reload()
    await expect(button(host, "Começar")).to_be_visible()

    await host.goto("about:blank")
    guest = await visit(link)
    await go_in(guest, "Zé", "Entrar")
    await expect(seat_of(guest, "Ana")).to_contain_text("ausente")
    await expect(button(guest, "Começar")).to_be_visible()
    await expect(guest.get_by_text("Ana organiza a sala, mas não está aqui")).to_be_visible()
    await expect(guest.get_by_role("radio").or_(button(guest, "Organizar"))).to_have_count(0)

    await host.goto(link)
    await expect(button(host, "Começar")).to_be_visible()
    await expect(button(guest, "Começar")).to_have_count(0)

    await host.close()
    await button(guest, "Começar").tap()
    await expect(button(guest, "Mote")).to_have_count(2)


async def test_jogar_agora_counts_down_and_starts_when_everyone_asks(brisk, visit, connect):
    page = await visit(brisk.url)
    await go_in(page, "Ana", "Jogar agora")
    first = await page.get_by_role("timer").inner_text()
    assert 0 < int(first) <= 60
    await expect(page.get_by_role("timer")).not_to_have_text(first)

    other = await connect(brisk.url, "Zé")
    await other.ask(commands.Quick("Zé"))
    await button(page, "Começar já se todos pedirem").tap()
    await expect(button(page, "Começar")).to_have_accessible_name(re.compile("falta 1 pessoa"))
    await assert_accessible(page)
    await other.send(commands.Start())
    await expect(button(page, "Mote")).to_have_count(2)


async def test_a_guests_seats_hold_their_labels_on_a_phone(server, visit, connect):
    code = await (await connect(server.url, "Ana")).create()
    page = await visit(f"{server.url}/sala/{code}")
    await go_in(page, "Bia", "Entrar")
    await expect(page.get_by_text("esperando")).to_have_count(2)
    await page.evaluate("document.fonts.ready")
    too_wide = (
        "(all) => all.filter((it) => it.offsetWidth > it.parentNode.clientWidth).map((it) => it.innerText)"
    )
    assert await page.locator(".place-mark").evaluate_all(too_wide) == []
