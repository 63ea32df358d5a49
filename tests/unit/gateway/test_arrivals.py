import asyncio
import contextlib
from types import SimpleNamespace

import pytest

from peleja.gateway.sockets.connection import MAX_UNREAD, Outbox, Socket
from peleja.gateway.sockets.registry import Sockets
from peleja.gateway.upstream import arrivals as arrivals_module
from peleja.gateway.upstream.arrivals import Arrivals, StoppedWaiting
from peleja.runtime.process.settings import Settings, Timings
from tests.harness.waiting import PATIENCE_S

ARRIVALS_AT_ONCE = 32


@pytest.fixture(autouse=True)
def few_at_once(monkeypatch):
    monkeypatch.setattr(arrivals_module, "ARRIVALS_AT_ONCE", ARRIVALS_AT_ONCE)


async def settle():
    for _ in range(10):
        await asyncio.sleep(0)


class Crowd:
    """People who each hold their turn until they are let go."""

    def __init__(self, size):
        self.arrivals, self.served = Arrivals(), []
        self.inboxes = [asyncio.Queue() for _ in range(size)]
        self.sockets = [Socket(inbox.get, None, Outbox()) for inbox in self.inboxes]
        self.done = asyncio.Semaphore(0)
        self.tasks = [asyncio.create_task(self._arrive(number)) for number in range(size)]

    async def _arrive(self, number):
        async with self.arrivals.turn(self.sockets[number]):
            self.served.append(number)
            await self.done.acquire()

    async def say_goodbye(self):
        await self.arrivals.give_way(asyncio.get_running_loop().time())
        self.served.append("goodbye")

    async def finish(self):
        for _ in self.tasks:
            self.done.release()
        return await asyncio.gather(*self.tasks, return_exceptions=True)


async def test_arrivals_are_served_in_order_and_a_few_at_a_time():
    crowd = Crowd(100)
    await settle()
    assert len(crowd.served) == ARRIVALS_AT_ONCE
    crowd.done.release()
    await settle()
    assert len(crowd.served) == ARRIVALS_AT_ONCE + 1
    await crowd.finish()
    assert crowd.served == list(range(100))


async def test_nothing_is_done_for_those_who_left_the_queue_and_no_turn_is_lost():
    crowd = Crowd(200)
    await settle()
    for inbox in crowd.inboxes[50:150]:
        inbox.put_nowait({"type": "websocket.disconnect"})
    crowd.done.release()
    await asyncio.sleep(0)
    crowd.tasks[ARRIVALS_AT_ONCE].cancel()  # Just as its turn comes.
    await settle()
    outcomes = await crowd.finish()

    assert crowd.served == [n for n in (*range(50), *range(150, 200)) if n != ARRIVALS_AT_ONCE]
    assert sum(isinstance(outcome, StoppedWaiting) for outcome in outcomes) == 100
    async with contextlib.AsyncExitStack() as turns, asyncio.timeout(PATIENCE_S):
        for socket in crowd.sockets[:ARRIVALS_AT_ONCE]:
            await turns.enter_async_context(crowd.arrivals.turn(socket))


async def test_a_waiting_socket_is_heard_and_keeps_its_messages_in_order():
    crowd = Crowd(ARRIVALS_AT_ONCE + 1)
    socket, inbox, texts = crowd.sockets[-1], crowd.inboxes[-1], list(map(str, range(MAX_UNREAD + 5)))
    socket.heard_at = 0
    for text in texts:
        inbox.put_nowait({"type": "websocket.receive", "text": text})
    await settle()
    assert socket.heard_at
    assert inbox.qsize() == 5
    await crowd.finish()
    assert [await socket.read() for _ in texts] == texts


async def test_goodbyes_wait_until_the_crowd_is_in():
    crowd = Crowd(100)
    await settle()
    goodbyes = asyncio.gather(*(crowd.say_goodbye() for _ in range(3)))
    for _ in range(100 - ARRIVALS_AT_ONCE):
        crowd.done.release()
        await settle()
    assert crowd.served == list(range(100))
    await crowd.finish()
    await goodbyes


async def test_an_endless_crowd_only_delays_a_goodbye(monkeypatch):
    monkeypatch.setattr(arrivals_module, "GIVES_WAY_S", 0.001)
    crowd = Crowd(100)
    await settle()
    await crowd.say_goodbye()
    assert crowd.served[ARRIVALS_AT_ONCE:] == ["goodbye"]
    await crowd.finish()


async def test_a_quick_handover_takes_a_few_turns_of_the_loop_however_many_sockets_there_are():
    sockets = [Socket(None, None, Outbox()) for _ in range(4000)]
    gateway = SimpleNamespace(
        _sessions=[SimpleNamespace(socket=socket) for socket in sockets],
        _settings=Settings(timings=Timings(handover_ms=1)),
    )
    handing_over, turns = asyncio.create_task(Sockets.hand_over(gateway)), 0
    while not handing_over.done():
        turns += 1
        await asyncio.sleep(0.001)
    assert turns < 10
    assert {socket.dropped for socket in sockets} == {"handover"}
