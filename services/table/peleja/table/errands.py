"""The table's work after a commit. Each errand may be run twice, and answers with a command."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import assert_never

from peleja.runtime.process.metrics import TIMER_LATENESS
from peleja.runtime.process.tasks import settle_all
from peleja.table.bots.bots import Bots
from peleja.table.machine import Errand, TableLoop
from peleja.table.match.state import AskBot
from peleja.table.rules import rules_of
from peleja.table.state import BaseState, Settle, Settled
from peleja.wire.message import Message


class Errands:
    def __init__(
        self,
        bots: Bots,
        keep_record: Callable[[str, bytes, str], Awaitable[None]],
        tell_lobby: Callable[[str, Message], Awaitable[object]],
    ) -> None:
        self._bots = bots
        self._keep_record = keep_record
        self._tell_lobby = tell_lobby
        self._beats: dict[int, asyncio.Event] = {}

    async def run(self, commit_loop: TableLoop, id: str, errand: Errand) -> None:
        match errand:
            case AskBot():
                await self._ask_bot(commit_loop, id, errand)
            case Settle(state):
                await self._settle(state)
                await commit_loop.submit(id, Settled())
            case _:
                assert_never(errand)

    async def _ask_bot(self, commit_loop: TableLoop, id: str, errand: AskBot) -> None:
        # The bot is asked during its pause, which this worker times by itself, with no wake-up over NATS.
        due = max(errand.state.clock.bot_at, commit_loop.moment().now)
        choice = await self._bots.choose(errand)
        await self._beat(due, commit_loop.moment().now).wait()
        await commit_loop.submit(id, choice)
        TIMER_LATENESS.labels("beat").observe(max(0, commit_loop.moment().now - due) / 1000)

    def _beat(self, due: int, now: int) -> asyncio.Event:
        """One timer for all the bots that move at that time, so that their writes share one flush."""
        if due not in self._beats:
            self._beats[due] = asyncio.Event()
            asyncio.get_running_loop().call_later((due - now) / 1000, lambda: self._beats.pop(due).set())
        return self._beats[due]

    async def _settle(self, state: BaseState) -> None:
        rules = rules_of(state)
        if state.replay:
            await self._keep_record(state.replay, rules.record_json(state), state.address_hash)
        for outcome in await settle_all(self._tell_lobby(*result) for result in rules.results(state)):
            if isinstance(outcome, BaseException):
                raise outcome
