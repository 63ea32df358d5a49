"""A machine with no timers, errands or viewers. It costs no work while idle, and Redis expires it."""

from collections.abc import Callable
from typing import Never

from peleja.runtime.clients.redis import Redis
from peleja.runtime.machines.commit_loop import CommitLoop
from peleja.runtime.machines.machine import C, Machine, Moment, Note, S
from peleja.runtime.machines.store import ExpiringStore
from peleja.wire.bus import Commit, Link


class ExpiringMachine(Machine[S, C, Never]):
    def links(self, state: S) -> tuple[Link, ...]:
        return ()

    def is_finished(self, state: S) -> bool:
        """It is seldom written, so no worker keeps one in memory."""
        return True

    def retry_at(self, state: S) -> None:
        return None


def expiring_loop(
    machine: ExpiringMachine[S, C],
    redis: Redis,
    moment: Callable[[], Moment],
    take_note: Callable[[str, Note], None] = lambda _id, _note: None,
) -> CommitLoop[S, C, Never]:
    store = ExpiringStore(redis, machine.kind)
    return CommitLoop(machine, store, _NoPublisher(), moment, _no_errand, take_note)


class _NoPublisher:
    def expect_lease(self, gateway: str) -> None: ...

    async def publish(self, id: str, commit: Commit) -> None: ...

    async def wake_at(self, id: str, at: int) -> None: ...


async def _no_errand(_commit_loop: object, _id: str, _errand: Never) -> None: ...
