import asyncio

import pytest

from peleja.runtime.presence.goodbyes import closed_socket
from peleja.runtime.presence.goodbyes.closed_socket import GOODBYES_AT_ONCE, MANY_OWED, OpenLinks
from peleja.runtime.process.tasks import Tasks, Unavailable
from tests.harness.waiting import eventually


class Gateway:
    def __init__(self):
        self.tasks, self.calm = Tasks(), asyncio.Event()
        self.links = OpenLinks(self._send, lambda _since: self.calm.wait(), self.tasks)
        self.heard, self.down = [], set()

    async def _send(self, kind, id, _goodbye):
        if {kind, id} & self.down:
            raise Unavailable(kind)
        self.heard.append(id)

    def close(self, kind, ids, dropped_by_us=False):
        links = [self.links.open("ana", "g") for _ in ids]
        for id, link in zip(ids, links, strict=True):
            self.links.say_goodbye(kind, id, link, dropped_by_us=dropped_by_us)
        return links


@pytest.fixture
async def gateway(monkeypatch):
    monkeypatch.setattr(closed_socket, "COMING_BACK_S", 0)
    gateway = Gateway()
    yield gateway
    await gateway.tasks.stop()


async def test_a_thousand_goodbyes_wait_on_a_few_tasks(gateway):
    before = len(asyncio.all_tasks())
    links = gateway.close("room", range(1000))
    await asyncio.sleep(0)
    assert (gateway.heard, len(asyncio.all_tasks()) - before) == ([], GOODBYES_AT_ONCE)
    assert all(link in gateway.links for link in links)

    gateway.calm.set()
    await eventually(lambda: not any(link in gateway.links for link in links), "every goodbye")
    assert sorted(gateway.heard) == list(range(1000))


async def test_goodbyes_that_fail_hold_no_other_up_and_are_said_later(gateway):
    gateway.calm.set()
    stuck = [f"stuck {number}" for number in range(GOODBYES_AT_ONCE)]
    gateway.down = {"room", *stuck}
    gateway.close("room", range(100))
    gateway.close("match", [*stuck, "sound"])
    await eventually(lambda: gateway.heard == ["sound"], "the one that can be said")

    gateway.down = set()
    await eventually(lambda: len(gateway.heard) == 100 + len(stuck) + 1, "the rest")


async def test_a_goodbye_is_given_up_in_the_end(gateway, monkeypatch):
    monkeypatch.setattr(closed_socket, "GOODBYE_TIMEOUT_S", 0)
    gateway.calm.set()
    gateway.down = {"room"}
    (link,) = gateway.close("room", ["BBBBB"])
    await eventually(lambda: link not in gateway.links, "the link to be left to the check for orphans")


@pytest.mark.parametrize(("count", "said"), [(MANY_OWED, MANY_OWED), (MANY_OWED + GOODBYES_AT_ONCE, 0)])
async def test_goodbyes_wait_for_the_pages_only_when_many_closed_together(gateway, monkeypatch, count, said):
    monkeypatch.setattr(closed_socket, "COMING_BACK_S", 3600)
    gateway.calm.set()
    gateway.close("room", range(count))
    await asyncio.sleep(0)
    assert len(gateway.heard) == said


async def test_a_match_hears_at_once_of_those_whom_we_dropped(gateway, monkeypatch):
    monkeypatch.setattr(closed_socket, "COMING_BACK_S", 3600)
    gateway.calm.set()
    gateway.close("match", range(1000), dropped_by_us=True)
    await asyncio.sleep(0)
    assert len(gateway.heard) == 1000


async def test_a_goodbye_that_was_taken_back_is_said_only_when_the_link_closes_again(gateway):
    kept, closed_again, gone = gateway.close("room", ["kept", "closed again", "gone"])
    await asyncio.sleep(0)
    assert gateway.links.take_back(kept)
    assert gateway.links.take_back(closed_again)
    gateway.links.say_goodbye("room", "closed again", closed_again, dropped_by_us=False)

    gateway.calm.set()
    await gateway.tasks.stop(60_000)
    assert sorted(gateway.heard) == ["closed again", "gone"]
    assert [link in gateway.links for link in (kept, closed_again, gone)] == [True, False, False]


async def test_a_goodbye_that_may_have_been_heard_cannot_be_taken_back(gateway):
    gateway.calm.set()
    gateway.down = {"room"}
    (link,) = gateway.close("room", ["BBBBB"])
    await asyncio.sleep(0)
    assert not gateway.links.take_back(link)
