"""Tables of two people and a bot, on real sockets, who play match after match and note all that they see."""

import asyncio
import contextlib
import time
from functools import partial
from random import Random
from typing import NamedTuple

import websockets

from peleja.engine.match import Mode, Phase
from peleja.engine.move import TIMEOUT
from peleja.load.card_memory import CardMemory
from peleja.wire import commands, events, frames
from peleja.wire.views import Presence
from tests.harness.page import Page

QUICK_S = 0.05


class SeenMove(NamedTuple):
    at: float
    match: str
    position: int
    move: str
    card: int | None


class WebSocket:
    def __init__(self, players, page):
        self._outbox = asyncio.Queue()
        url = players.rng.choice(players.urls).replace("http", "ws", 1) + "/ws"
        self._task = asyncio.create_task(self._run(url, page))
        self._task.add_done_callback(lambda task: task.cancelled() or players.fail(task.exception()))

    def send(self, text):
        self._outbox.put_nowait(text)

    def close(self):
        self._task.cancel()

    async def _run(self, url, page):
        with contextlib.suppress(OSError, TimeoutError, websockets.WebSocketException):
            socket = await websockets.connect(url, ping_interval=None, proxy=None, compression=None)
            writer = asyncio.create_task(self._write(socket))
            try:
                page.opened(self)
                async for text in socket:
                    page.received(self, text)
            finally:
                writer.cancel()
                socket.transport.abort()
        page.dropped(self)

    async def _write(self, socket):
        with contextlib.suppress(websockets.ConnectionClosed):
            while True:
                await socket.send(await self._outbox.get())


class Player:
    def __init__(self, players, name):
        self.name, self._players = name, players
        self.page = Page(partial(WebSocket, players), players.rng.randbytes(16).hex(), players.rng, self._see)
        self.seen_moves, self.sent = [], set()
        self.matches = {}
        """When each was first seen, and from which seat."""
        self.replays = {}
        self.stand_ins = set()
        self.went_back = 0
        self.snapshot_at = self.heard_at = 0.0
        self._memory, self._version = CardMemory(), 0
        self._pending = self._thinking = None

    def _see(self, frame, _text, before):
        view = self.page.view
        if self.page.exit_reason is not None:
            raise AssertionError(f"{self.name} was put out of their room: {self.page.exit_reason}")
        if isinstance(frame, frames.Refused | frames.Snapshot | frames.Welcome | frames.Room):
            self._pending = None
        if isinstance(frame, frames.Snapshot):
            self._take_snapshot(frame, before)
        elif isinstance(frame, frames.News):
            self._take_news(frame, before)
        if isinstance(frame, frames.Snapshot | frames.News):
            self._version, self.heard_at = frame.version, time.monotonic()
            self.replays[view.id] = view.replay
            if any(seat.occupant.presence in (Presence.STAND_IN, Presence.IDLE) for seat in view.seats):
                self.stand_ins.add(view.id)
        self.think()

    def _take_snapshot(self, snapshot, before):
        view, now = snapshot.view, time.monotonic()
        self.snapshot_at = now
        self.matches.setdefault(view.id, (now, view.you))
        same_match = before is not None and before.id == view.id
        self.went_back += same_match and snapshot.version < self._version
        self._memory.catch_up(view)
        for position, reveal in enumerate(snapshot.missed, start=view.position - len(snapshot.missed)):
            self.seen_moves.append(SeenMove(now, view.id, position, reveal.move, reveal.card))

    def _take_news(self, news, before):
        position = before.position
        for event in news.events:
            if isinstance(event, events.Shown | events.Timeout):
                move, card = (event.move, event.card) if isinstance(event, events.Shown) else (TIMEOUT, None)
                self.seen_moves.append(SeenMove(time.monotonic(), before.id, position, move, card))
                position += 1
        self._memory.follow(news.events, position)

    def think(self):
        if self._thinking is None and self.page.online and self._next() not in (None, self._pending):
            moving = self.page.view is not None and self.page.view.legal
            delay_s = self._players.think_s * self._players.rng.uniform(0.5, 1.5) if moving else QUICK_S
            self._thinking = asyncio.get_running_loop().call_later(delay_s, self._act)

    def _act(self):
        self._thinking = None
        if self.page.online and (command := self._next()) not in (None, self._pending):
            self._pending = command
            self.sent.add(command)
            self.page.send(command)

    def _next(self):
        room, view = self.page.room, self.page.view
        if view is None:
            return self._in_waiting_room(room)
        if view.phase is Phase.OVER:
            # The room ignores Revanche until it has heard of the end itself.
            return commands.Again() if self._players.rematches and not room.playing else None
        if view.seats[view.you].occupant.presence is Presence.IDLE:
            return commands.Resume(view.id)
        if view.offer:
            return commands.Keep(view.id, view.round, view.offer[0])
        if view.phase is Phase.SUMMARY and not view.seats[view.you].ready:
            return commands.Proceed(view.id, view.round)
        if not view.legal:
            return None
        move = self._memory.choose(view.legal.split(), Random(view.position))
        return commands.Play(view.id, view.position, move)

    def _in_waiting_room(self, room):
        mode = Mode.CLASSICO if self.name.endswith("0") else Mode.RAPIDO
        if room.host != room.you or room.playing or not self._players.rematches:
            return None
        if "configure" in room.may and len(room.seats) != 3:
            return commands.Resize(3)
        if "configure" in room.may and room.mode is not mode:
            return commands.Configure(mode)
        return (
            commands.Start() if sum(member.present and member.ready for member in room.members) == 2 else None
        )


class Players:
    def __init__(self, urls, tables, think_s, seed):
        self.urls, self.think_s, self.rng = urls, think_s, Random(seed)
        self.rematches = True
        self.failures = []
        self.tables = [
            (Player(self, f"Ana {number}"), Player(self, f"Zé {number}")) for number in range(tables)
        ]
        self.all = [player for table in self.tables for player in table]

    def fail(self, error):
        if error is not None:
            self.failures.append(error)

    async def until(self, condition, what, timeout_s):
        """Waits until the condition has held for each player, and gives how long each took."""
        began, waiting, took = time.monotonic(), self.all, []
        while True:
            if self.failures:
                raise self.failures[0]
            elapsed_s = time.monotonic() - began
            still = [player for player in waiting if not condition(player)]
            took += [elapsed_s] * (len(waiting) - len(still))
            if not (waiting := still):
                return took
            page = waiting[0].page
            assert elapsed_s < timeout_s, (
                f"{len(waiting)} never {what}: {page.online} {page.room} {page.view}"
            )
            await asyncio.sleep(0.05)

    async def sit_down(self, timeout_s):
        def seated(player):
            host = hosts.get(player)
            if player.page.entrance is None and host is None:
                player.page.join(commands.Create(player.name))
            elif player.page.entrance is None and host.page.room is not None:
                player.page.join(commands.Enter(host.page.room.code, player.name))
            return player.matches

        hosts = {player: host for host, player in self.tables}
        await self.until(seated, "sat down", timeout_s)

    async def finish(self, timeout_s):
        """Starts no more matches, and hurries those that are running to their end."""

        def is_done(player):
            page = player.page
            return (
                page.online and not page.room.playing and (page.view is None or page.view.phase is Phase.OVER)
            )

        self.rematches, self.think_s = False, 0
        await self.until(is_done, "saw their match end", timeout_s)

    def disconnect(self):
        for player in self.all:
            player.page.hang_up()
