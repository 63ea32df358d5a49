import asyncio
import json
import re
from random import Random
from unittest.mock import patch

import msgspec
import pytest
from playwright.async_api import expect

from peleja.engine.match import Choosing, Match, Mode
from peleja.engine.mote import MOTES
from peleja.engine.round import reveals
from peleja.runtime.process.settings import Timings
from peleja.wire import commands, frames
from peleja.wire.ids import player_on
from peleja.wire.message import PROTOCOL, frame_text
from peleja.wire.views import DevicePerson
from tests.harness.browser.desafio import secret_of
from tests.harness.browser.legibility import LONG_NAMES, TABLE_SIZES, assert_legible
from tests.harness.browser.seats import BRISK, heard, witnessed
from tests.harness.browser.sharing import TABLET, UPRIGHT_TABLET, SharedDevice
from tests.harness.browser.visitors import LAN_NAME, PHONE, button, go_in, heading
from tests.harness.device import Device
from tests.harness.player import gather_in_room
from tests.harness.waiting import eventually
from tests.unit.engine.playing import positions, twin_deal
from tests.unit.table.sitting import Sitting

FAMILY = ("Ana", "Bia", "Caio", "Duda")
_SMALL_BUTTONS = """async () => {
  for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
  return [...document.querySelectorAll(".shared-table button")]
    .map((button) => [button.className, button.offsetWidth, button.offsetHeight])
    .filter(([, width, height]) => width > 0 && Math.min(width, height) < 40);
}"""


@pytest.fixture(scope="module")
def home(tmp_path_factory, new_stack):
    """With the default limits and graces."""
    with new_stack(tmp_path_factory.mktemp("home"), **BRISK, rate_limits="on") as stack:
        yield stack


@pytest.mark.parametrize("language", ["pt", "en"])
async def test_four_on_a_phone_play_a_classico_and_a_rematch_with_a_reload(home, visit, connect, language):
    over_plain_http = home.url.replace("127.0.0.1", LAN_NAME)
    phone = await SharedDevice.in_a_room(home, visit, PHONE, FAMILY, language, over_plain_http)
    page = phone.page
    await phone.button("start").tap()
    for round in (1, 2, 3):
        await phone.choose_motes(FAMILY)
        await phone.reveal()
        if round == 1:
            await expect(page.get_by_role("timer")).to_have_text(re.compile(r"^1[0-2]\d$"))
            await phone.button("pause").tap()
            await eventually(lambda: phone.table.is_paused)
            await phone.button("resume").tap()
        if round == 2:
            await page.reload()
            await expect(phone.hands).to_have_count(4)
        await phone.finish_round()
        if round < 3:
            await phone.button("resume").tap()
    await expect(heading(page, phone.words["end"])).to_be_visible()
    first = phone.table
    assert first.bot_moves == ()

    owner = await phone.arrange(connect)
    await owner.until(lambda: owner.view and not owner.room.playing)
    won = [int(seat in owner.view.verdict.winners) for seat in range(4)]
    assert [member.wins for member in owner.room.members] == won
    await eventually(lambda: page.evaluate("JSON.parse(localStorage['peleja.v1.cordel'] ?? '{}').played"))
    with home.redis.client() as redis:
        assert len(redis.keys(f"*:cordel:{first.seats[0].who.player}*")) == 1

    await phone.button("again").tap()
    await phone.choose_motes(FAMILY)
    await phone.reveal()
    assert phone.match != first.id
    assert phone.table.bot_moves == ()
    assert phone.refusals == []


async def test_six_on_one_device_stay_within_the_default_limits(home, visit):
    device = await SharedDevice.in_a_room(home, visit, PHONE, LONG_NAMES)
    await expect(device.button("add")).to_have_count(0)
    await device.button("start").tap()
    await device.choose_motes(LONG_NAMES)
    for reloads in range(4):
        await device.page.reload()
        await expect(device.hands).to_have_count(6)
        if reloads % 2:  # A third card could be the mote's, and end the round.
            await device.reveal()
    await assert_legible(device.page, [*TABLE_SIZES, TABLET["viewport"], UPRIGHT_TABLET["viewport"]])
    small = []
    for size in TABLE_SIZES:
        await device.page.set_viewport_size(size)
        small += [(size, found) for found in await device.page.evaluate(_SMALL_BUTTONS)]
    assert not small, str(small)
    await device.finish_round()
    assert device.refusals == []
    assert home.metric("peleja_limits_hit_total") == 0


async def test_the_owner_leaves_the_others_play_on_and_the_last_has_an_ordinary_page(home, visit):
    device = await SharedDevice.in_a_room(home, visit, PHONE, FAMILY[:3])
    page = device.page
    await device.button("start").tap()
    await device.choose_motes(FAMILY[:3])

    await device.leave("Ana")
    await eventually(lambda: device.table.seats[0].presence == "left")
    await page.reload()
    await expect(device.hands).to_have_text(["Bia", "Caio"])
    await device.reveal()

    await device.leave("Bia")
    await expect(page.locator(".near .seat-name")).to_have_text("Caio")
    await expect(device.hands).to_have_count(0)
    await device.button("leave").tap()
    await button(page.get_by_role("dialog"), "Sair").tap()
    await eventually(lambda: device.table.ending)

    await device.button("create").tap()
    await device.button("add").tap()
    await page.get_by_role("button", name="Esquecer Bia").tap()
    await expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_text(["Caio"])
    await button(page, "Caio").tap()
    await expect(page.locator(".place-you")).to_have_count(2)
    code = page.url[-5:]
    await device.button("leave").tap()
    await button(page.get_by_role("dialog"), "Sair").tap()

    async def is_gone():
        return (await page.request.get(f"{home.url}/api/rooms/{code}")).status == 404

    await eventually(is_gone)


async def test_those_at_a_device_go_with_its_first_person_who_is_removed(home, visit, connect):
    teacher = await connect(home.url, "Lúcia")
    code = await gather_in_room([teacher])
    page = await visit(f"{home.url}/sala/{code}")
    await go_in(page, "Ana", "Entrar")
    await SharedDevice(home, page, "pt").add("Bia")
    await teacher.until(lambda: len(teacher.room.members) == 3)
    await teacher.send(commands.Remove(teacher.room.members[1].id))
    await teacher.until(lambda: [member.name for member in teacher.room.members] == ["Lúcia"])


async def test_they_keep_their_seats_through_a_merge_and_are_forgotten_by_an_erasure(home, visit, connect):
    device = await SharedDevice.in_a_room(home, visit, PHONE, FAMILY[:3])
    page, room = device.page, device.page.url
    await device.button("start").tap()
    await device.choose_motes(FAMILY[:3])
    laptop, own_secret = Device(home.url, (await connect(home.url)).secret), await secret_of(page)
    await laptop.bring_in(road=1)

    await page.goto(f"{home.url}/meu-cordel")
    await button(page, "Tenho um código").tap()
    await page.get_by_label("Código do outro aparelho").fill(await laptop.link())
    for step in ("Continuar", "Sou eu", "Ver o cordel"):
        await button(page, step).tap()
    assert await secret_of(page) == laptop.secret != own_secret
    await page.goto(room)
    await expect(device.hands).to_have_text(list(FAMILY[:3]))
    await device.reveal()

    other_tab = await page.context.new_page()
    await other_tab.goto(f"{home.url}/privacidade")
    await button(other_tab, "Apagar tudo").tap()
    await button(other_tab.get_by_role("dialog"), "Apagar").tap()
    await expect(device.button("create")).to_be_visible()
    await eventually(lambda: not device.table.links.open)
    assert await page.evaluate("Object.keys(localStorage)") == []


async def test_a_restart_of_the_server_brings_them_all_back(launch, visit):
    stack = launch(**BRISK)
    visit.tolerate("WebSocket|net::")
    device = await SharedDevice.in_a_room(stack, visit, TABLET, FAMILY)
    await device.button("start").tap()
    await device.choose_motes(FAMILY)
    await device.reveal()
    before = {*device.table.links.open}
    (service,) = stack.services
    service.kill()
    await asyncio.to_thread(lambda: service.start().wait_ready())
    await eventually(lambda: len({*device.table.links.open} - before) == 4)
    await device.finish_round()
    assert device.table.bot_moves == ()


PLAYERS = [player_on("ana", number) for number in range(3)]

# Whatever anyone could see or hear. The clock runs by itself.
_PAGE = r"""async () => {
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  return [document.title, document.querySelector("#app").innerHTML.replace(/(role="timer"[^>]*>)\d+/, "$1")];
}"""


async def shown_by(visit, url, room, deal, motes, round):
    """The page at each step of a round, which the table's own machine plays for it."""
    offers = tuple((mote, mote) for mote in motes)
    game = Match(Mode.CLASSICO, 3, False, Choosing(deal, round.starter, offers, (None,) * 3))
    with patch("peleja.table.match.deals.begin_match", return_value=game):
        sitting = Sitting(
            PLAYERS, timings=Timings(pace=0), member_ids=dict(zip(PLAYERS, range(3), strict=True))
        )
    page, sockets, beats = await witnessed(visit), {}, asyncio.Queue()

    def serve(socket):
        def hear(text):
            tag, *fields = json.loads(text)
            if tag == "hello":
                number = fields[3] if len(fields) > 3 else 0
                sockets[PLAYERS[number]] = socket
                own = msgspec.structs.replace(room, you=number, match=sitting.table.id)
                for frame in (
                    frames.Welcome(PROTOCOL, ""),
                    frames.Room(own),
                    sitting.snapshot(PLAYERS[number]),
                ):
                    socket.send(frame_text(frame))
            elif tag == "pong":
                beats.put_nowait(None)

        socket.on_message(hear)

    async def after(act):
        told = {player: len(sitting.heard[player]) for player in PLAYERS}
        act()
        for player, socket in sockets.items():
            for text in (*sitting.heard[player][told[player] :], frame_text(frames.Beat(None))):
                socket.send(text)
            await beats.get()
        return await page.evaluate(_PAGE)

    await page.route_web_socket("**/ws", serve)
    await page.goto(f"{url}/sala/{room.code}")
    await expect(button(page, "Ver a mão")).to_have_count(3)
    await page.evaluate("document.fonts.ready")
    pages = [await after(lambda: None), await after(sitting.keep_motes)]
    pages += [await after(lambda m=move: sitting.reveal(m)) for move in round.moves.split()]
    said = await heard(page)
    await page.reload()
    await expect(button(page, "Ver a mão")).to_have_count(3)
    await page.evaluate("document.fonts.ready")
    pages.append(await after(lambda: None))
    said += await heard(page)
    await button(page, "Ver a mão de ana").first.tap()
    return pages, said, await page.get_by_role("dialog").text_content()


def round_in_which_a_mote_dies():
    """Early in it, someone else closes seat 0's mote."""
    for seed in range(1000):
        for match in positions(seed, 3):
            round = match.rounds[0] if match.phase == "playing" else None
            if round and len(reveals(round)) < 25 and round.mote_is_dead(0) and len(round.trincas) == 1:
                return round, twin_deal(round.deal, reveals(round), None, Random(seed))
    raise AssertionError("no such round")


async def test_with_twin_deals_the_page_is_the_same_until_someone_asks_for_a_hand(server, visit, connect):
    people = [await connect(server.url, name) for name in FAMILY[:3]]
    await gather_in_room(people)
    await people[0].ask(commands.Resize(3))
    device = tuple(DevicePerson(number, number) for number in range(3))
    room = msgspec.structs.replace(people[0].room, device=device, playing=True)
    round, twin = round_in_which_a_mote_dies()
    alive = next(mote for mote in MOTES[3] if mote != round.motes[0])
    assert twin.hands[0] != round.deal.hands[0]

    pages, said, hand = await shown_by(visit, server.url, room, round.deal, round.motes, round)
    twin_pages, twin_said, twin_hand = await shown_by(visit, server.url, room, twin, (alive,) * 3, round)
    assert pages == twin_pages
    assert said == twin_said != []
    assert ("morreu" in hand, "morreu" in twin_hand) == (True, False)
