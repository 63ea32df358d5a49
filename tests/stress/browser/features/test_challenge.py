"""A challenge by link, as a group of friends uses it."""

import re
from types import SimpleNamespace

import pytest
from playwright.async_api import expect

from tests.harness.browser.desafio import begin, deal_of, end, tap
from tests.harness.browser.legibility import assert_legible
from tests.harness.browser.visitors import assert_accessible, button, heading, storage_of
from tests.harness.desafio.challenger import bad_moves, with_failures
from tests.harness.desafio.friend import Friend

CLIPBOARD = ["clipboard-read", "clipboard-write"]
WORDS = {
    "pt": SimpleNamespace(
        nickname="Apelido",
        daily="Desafio do dia",
        start="Começar",
        copy="Copiar resultado",
        copied="Resultado copiado",
        headline="Rita fechou com 2 falhas",
        warning="verá o seu apelido",
        table="Quem jogou",
        answered="3 responderam ao seu desafio",
        watch="Rever as jogadas de Rita",
    ),
    "en": SimpleNamespace(
        nickname="Nickname",
        daily="Daily challenge",
        start="Start",
        copy="Copy result",
        copied="Result copied",
        headline="Rita finished with 2 misses",
        warning="will see your nickname",
        table="Who played",
        answered="3 people answered your challenge",
        watch="Watch Rita's moves",
    ),
}
PT = WORDS["pt"]


async def copied_link(page, words=PT):
    await button(page, words.copy).click()
    await expect(page.locator(".notice").filter(has_text=words.copied)).to_be_visible()
    return (await page.evaluate("navigator.clipboard.readText()")).splitlines()[-1]


async def expect_listed(page, *names, words=PT):
    rows = page.get_by_role("table", name=words.table).get_by_role("rowheader")
    await expect(rows).to_have_text([re.compile(f"^{name}") for name in names])


async def look_over(page):
    await assert_accessible(page)
    await assert_legible(page)


@pytest.mark.parametrize("language", WORDS)
async def test_three_friends_answer_one_link_on_different_days(dated, march, visit, language):
    words, day = WORDS[language], f"{march}-09"
    options = {"storage_state": storage_of(dated.url, language=language), "permissions": CLIPBOARD}
    rita = await visit(dated.url, **options)
    await rita.get_by_role("textbox", name=words.nickname).fill("Rita")
    await rita.get_by_role("link", name=words.daily).click()
    deal = await begin(dated, rita, day, words.start)
    await tap(rita, with_failures(2)(deal))
    await expect(rita.get_by_text(f"{words.warning}, Rita,")).to_be_visible()
    await look_over(rita)
    link = await copied_link(rita, words)
    await expect_listed(rita, "Rita", words=words)
    await rita.goto("about:blank")

    listed = ["Rita"]
    for name, date, failures, place in (("Bia", 9, 3, 1), ("Zé", 10, 1, 0), ("Caio", 17, 4, 3)):
        dated.set_time(f"{march}-{date:02} 12:00")
        friend = await visit(f"{link}.", **options)
        await expect(heading(friend, words.headline)).to_be_visible()
        await expect(friend.get_by_text(words.warning)).to_be_visible()
        await expect(friend.get_by_role("table")).to_have_count(0)
        await look_over(friend)
        await friend.get_by_role("textbox", name=words.nickname).fill(name)
        assert await begin(dated, friend, day if date == 9 else f"passado-{day}", words.start) == deal
        moves = with_failures(failures)(deal)
        await tap(friend, moves[:2])
        await expect(friend.locator(".seat-failures")).to_have_text("1")
        await friend.reload()
        await tap(friend, moves[2:])
        listed.insert(place, name)
        await expect_listed(friend, *listed, words=words)
        await expect(button(friend, words.start)).to_have_count(0)
        assert await copied_link(friend, words) == link
        if date == 9:  # Only on its own day is a replay sealed from strangers.
            watch, tab = friend.get_by_role("link", name=words.watch), await friend.context.new_page()
            await tab.goto(dated.url + await watch.get_attribute("href"))
            await expect(tab.locator(".bar-round")).to_have_text("Rita")
            await expect(tab).not_to_have_url(re.compile(link.rpartition("/")[2]))
            await tab.close()
            await watch.click()
            await friend.get_by_role("slider").press("End")
            await expect(friend.locator(".outcome")).to_contain_text(re.compile(r"\b2 (falhas|misses)"))
            await look_over(friend)
            await friend.wait_for_url(re.compile("#passo="))
            await friend.reload()
            await expect(friend.locator(".bar-round")).to_have_text("Rita")
            await expect(friend.locator(".near .seat-name")).to_have_text("Rita")
            await friend.get_by_role("link", name=words.table).click()
            await expect_listed(friend, *listed, words=words)
    await look_over(friend)

    await rita.goto(dated.url)
    await expect(rita.get_by_role("link", name=words.answered)).to_be_visible()
    await look_over(rita)
    await rita.get_by_role("link", name=words.answered).click()
    await expect_listed(rita, "Zé", "Rita", "Bia", "Caio", words=words)
    await rita.goto(dated.url)
    await expect(rita.locator(".home-greeting")).not_to_contain_text(words.answered)


async def test_a_desafio_livre_is_sent_renamed_left_half_way_and_answered(dated, march, visit):
    rita = await visit(f"{dated.url}/desafio/livre", permissions=CLIPBOARD)
    await expect(rita.locator(".table")).to_be_visible()
    deal = await deal_of(dated, rita, await rita.evaluate("history.state.desafio"))
    await tap(rita, with_failures(1)(deal))
    await expect(end(rita)).to_be_visible()
    await look_over(rita)
    link = await copied_link(rita)
    await button(rita, "Trocar o apelido").click()
    await rita.get_by_role("textbox", name="Apelido").fill("<b>Rita</b>")
    await button(rita, "Guardar o apelido").click()
    await expect_listed(rita, "<b>Rita</b>")

    bia = await visit(link)
    await expect(heading(bia, "<b>Rita</b> fechou com 1 falha")).to_be_visible()
    await bia.get_by_role("textbox", name="Apelido").fill("Maria Wanderleia")
    assert await begin(dated, bia, f"link-{link[-20:]}") == deal
    await button(bia, "Sair").click()
    await bia.get_by_role("link", name="Continuar o Desafio livre").click()
    await tap(bia, bad_moves(deal))
    await expect_listed(bia, "<b>Rita</b>", "Maria Wanderleia você · 0 de 12 trincas")
    await look_over(bia)
    await rita.goto(dated.url)
    await expect(rita.get_by_role("link", name="Alguém respondeu ao seu desafio")).to_be_visible()

    visit.tolerate("404")
    await bia.goto(f"{dated.url}/desafio/{'0' * 20}")
    await expect(heading(bia, "Este desafio saiu do varal")).to_be_visible()
    await look_over(bia)


async def test_a_try_that_began_before_the_link_came_is_the_one_that_counts(dated, march, visit, connect):
    day = f"{march}-09"
    id = await Friend(dated, await connect(dated.url, "Rita")).send(day, with_failures(2))
    done, halfway = [await visit(f"{dated.url}/desafio") for _ in range(2)]
    deal = await begin(dated, done, day)
    await tap(done, with_failures(1)(deal))
    await expect(end(done)).to_be_visible()
    await done.goto(f"{dated.url}/desafio/{id}")
    await expect_listed(done, "Rita")
    await done.get_by_role("textbox", name="Apelido").fill("Bia")
    await look_over(done)
    await button(done, "Entrar na lista").click()
    await expect_listed(done, "Bia", "Rita")
    await done.get_by_role("link", name="Rever as jogadas de Rita").click()
    await expect(done.get_by_role("slider")).to_be_visible()

    moves = with_failures(3)(await begin(dated, halfway, day))
    await tap(halfway, moves[:2])
    await expect(halfway.locator(".seat-failures")).to_have_text("1")
    await halfway.goto(f"{dated.url}/desafio/{id}")
    await halfway.get_by_role("textbox", name="Apelido").fill("Zé")
    await button(halfway, "Continuar de onde parei").click()
    await button(halfway, "Sair").click()
    await halfway.get_by_role("link", name="continue de onde parou").click()
    await tap(halfway, moves[2:])
    await expect_listed(halfway, "Bia", "Rita", "Zé")
    await look_over(halfway)
