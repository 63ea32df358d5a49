"""Repeating a request through an outage. Only for requests that are safe to repeat."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from peleja.runtime.process.tasks import Unavailable
from peleja.wire import commands
from peleja.wire.message import Code, Message, Refusal

T = TypeVar("T")

FIRST_PAUSE_S = 0.05
LONGEST_PAUSE_S = 1.0

_ALREADY_DONE: dict[type, Code] = {
    commands.Start: Code.NOT_NOW,
    commands.Remove: Code.NO_SUCH_MEMBER,
    commands.AnswerAsk: Code.NO_SUCH_MEMBER,
    commands.React: Code.TOO_FAST,
    commands.Leave: Code.NOT_IN_ROOM,
}


async def persist(request: Callable[[], Awaitable[T]], patience_ms: int) -> T:
    loop = asyncio.get_running_loop()
    gives_up_at, pause_s = loop.time() + patience_ms / 1000, FIRST_PAUSE_S
    while True:
        try:
            return await request()
        except Unavailable:
            if loop.time() >= gives_up_at:
                raise
        await asyncio.sleep(pause_s)
        pause_s = min(2 * pause_s, LONGEST_PAUSE_S)


async def retry_command(command: Message, request: Callable[[], Awaitable[object]], patience_ms: int) -> None:
    """Persists in a player's command. If it went through unanswered, its repeat's refusal is no news."""
    tries = 0

    async def attempt() -> None:
        nonlocal tries
        tries += 1
        await request()

    try:
        await persist(attempt, patience_ms)
    except Refusal as refusal:
        if tries == 1 or refusal.code is not _ALREADY_DONE.get(type(command)):
            raise
