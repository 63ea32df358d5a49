"""The commit loop: read, step, compare-and-set, and only then publish.

What a player has seen is stored. Any replica may run any machine: none owns one, and the only
lock is inside a process, to keep it from conflicting with itself.
"""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from typing import Generic, Protocol

from peleja.runtime.machines.codec import Codec, Corrupt, Stored, new_token, token_of
from peleja.runtime.machines.machine import C, E, Machine, Moment, Note, RuntimeCommand, S, Step, Tick
from peleja.runtime.machines.store import LinkChanges, Store
from peleja.runtime.process.metrics import COMMITS, ERRORS, TIMER_LATENESS, WRITE_CONFLICTS
from peleja.runtime.process.settings import MINUTE
from peleja.runtime.process.tasks import Tasks, Unavailable, report
from peleja.wire.bus import Commit, Frames
from peleja.wire.message import Refusal

log = logging.getLogger(__name__)

MAX_CACHED = 20_000
MAX_ATTEMPTS = 20
WAKE_HORIZON_MS = 2 * MINUTE
"""A deadline further off, such as a room's expiry, gets no wake-up: the sweep is prompt enough."""


class Publisher(Protocol):
    """Where a commit's consequences go. Any may be lost."""

    def expect_lease(self, gateway: str) -> None: ...

    async def publish(self, id: str, commit: Commit) -> None: ...

    async def wake_at(self, id: str, at: int) -> None: ...


class CommitLoop(Generic[S, C, E]):
    def __init__(
        self,
        machine: Machine[S, C, E],
        store: Store,
        publisher: Publisher,
        moment: Callable[[], Moment],
        run_errand: Callable[["CommitLoop[S, C, E]", str, E], Awaitable[None]],
        take_note: Callable[[str, Note], None],
    ) -> None:
        self.machine = machine
        self.moment = moment
        self.tasks = Tasks()
        self._store = store
        self._publisher = publisher
        self._run_errand = run_errand
        self._take_note = take_note
        self._codec = Codec(machine)
        self._cache: OrderedDict[str, Stored[S]] = OrderedDict()
        self._busy: dict[str, asyncio.Event | None] = {}
        """The machines in mid-step. One that others wait for has an event, which its step's end sets."""
        self._commits = COMMITS.labels(machine.kind)
        self._conflicts = WRITE_CONFLICTS.labels(machine.kind)

    async def submit(self, id: str, command: C | RuntimeCommand) -> Stored[S]:
        """Gives the machine as stored after the command. Raises `Refusal` or `Unavailable`."""
        while id in self._busy:
            self._busy[id] = ended = self._busy[id] or asyncio.Event()
            await ended.wait()
        self._busy[id] = None
        # Taken out of the cache, so that a step that fails leaves no doubtful copy.
        cached = self._cache.pop(id, None)
        try:
            return await self._step_until_stored(id, command, cached)
        except Refusal:
            raise
        except Unavailable:
            # At worst it is old, which a write finds out. Lost, it would cost a slow check after the outage.
            if cached is not None:
                self._cache.setdefault(id, cached)
            raise
        except Exception as error:
            report(error, **{self.machine.kind: id})
            raise Unavailable("the step failed") from error
        finally:
            if awaited := self._busy.pop(id):
                awaited.set()

    async def read(self, id: str) -> Stored[S]:
        return self._decode(id, await self._store.read(id))

    async def _step_until_stored(
        self, id: str, command: C | RuntimeCommand, cached: Stored[S] | None
    ) -> Stored[S]:
        if isinstance(command, Tick) and command.source == "sweep":
            cached = None  # It is overdue, so something is amiss: check all of it.
        stored = cached or await self.read(id)
        for _ in range(MAX_ATTEMPTS):
            moment = self.moment()
            try:
                step = self.machine.step(stored.state, command, moment)
            except Refusal:
                if stored is not cached:
                    self._remember(id, stored)
                    raise
            else:
                if step.state is not stored.state or self._needs_rewriting(stored, command, moment.now):
                    outcome = await self._commit(id, stored, step, moment)
                    if isinstance(outcome, Stored):
                        if isinstance(command, Tick):
                            self._note_lateness(stored, command, moment.now)
                        return outcome
                    self._conflicts.inc()
                    stored = self._decode(id, outcome, stored)
                    continue
                if stored is not cached:
                    self._remember(id, stored)
                    return stored
            # A refusal, or "nothing to do", is only believed of what Redis holds now.
            stored = self._decode(id, await self._store.read(id), stored)
        raise Unavailable("too many conflicting writes")

    def _needs_rewriting(self, stored: Stored[S], command: C | RuntimeCommand, now: int) -> bool:
        """A tick that changes nothing may still have a spent wake-up to replace, or remains to clear."""
        if not isinstance(command, Tick):
            return False
        return stored.state is None or _needs_wake(stored, self.machine.deadline(stored.state), now)

    def _note_lateness(self, old: Stored[S], tick: Tick, now: int) -> None:
        if old.state is not None and (deadline := self.machine.deadline(old.state)) <= now:
            TIMER_LATENESS.labels(tick.source).observe((self.moment().now - deadline) / 1000)

    async def _commit(self, id: str, old: Stored[S], step: Step[S, E], moment: Moment) -> Stored[S] | bytes:
        """Gives the new stored machine, or after a conflict the value that won."""
        state = step.state
        token, wake, due, value = "", None, 0, b""
        new: Stored[S] = Stored(version=old.version + (step.frames is not None))
        if state is not None:
            token = new_token()
            due = self.machine.deadline(state)
            wake = due if _needs_wake(old, due, moment.now) else None
            due = min(due, self.machine.retry_at(state) or due)
            new = Stored(token, new.version, wake or old.armed, state)
            value = self._codec.encode(new)
        frames = step.frames(new.version) if step.frames else None
        links = self._link_changes(old.state, state)
        for link, opens in links:
            if opens:
                self._publisher.expect_lease(link.gateway)
        try:
            winner = await self._store.swap(id, old.token, value, due, links)
        except Unavailable:
            # Most often a connection that had gone stale. If the write did land, this finds its token.
            winner = await self._store.swap(id, old.token, value, due, links)
        if winner is not None:
            return winner

        self._commits.inc()
        self._remember(id, new)
        await self._publisher.publish(id, Commit(new.version, token, old.token, frames or Frames()))
        if wake is not None:
            await self._publisher.wake_at(id, wake)
        for note in step.notes:
            self._take_note(id, note)
        for errand in step.errands:
            self.tasks.spawn(self._errand(id, errand))
        return Stored(token, new.version, new.armed, state, frames)

    def _link_changes(self, old: S | None, new: S | None) -> LinkChanges:
        before = () if old is None else self.machine.links(old)
        after = () if new is None else self.machine.links(new)
        if before is after:
            return []
        changed = set(before) ^ set(after)
        return [(link, link in after) for link in (*before, *after) if link in changed]

    async def _errand(self, id: str, errand: E) -> None:
        try:
            await self._run_errand(self, id, errand)
        except Exception as error:
            report(error, **{self.machine.kind: id})

    def _decode(self, id: str, value: bytes | None, last: Stored[S] | None = None) -> Stored[S]:
        """What merely follows the `last` copy was written by a worker, and is spared the slow check."""
        try:
            stored = self._codec.decode(value)
            follows = last is not None and (stored.version > last.version or stored == last)
            if not (follows or stored.state is None or self.machine.is_valid(id, stored.state)):
                raise Corrupt("invalid")
            return stored
        except Corrupt as error:
            ERRORS.labels("corrupt_state").inc()
            log.error("stored state is corrupt", extra={self.machine.kind: id, "why": str(error)})
            return Stored(token_of(value))

    def _remember(self, id: str, stored: Stored[S]) -> None:
        if stored.state is not None and not self.machine.is_finished(stored.state):
            self._cache[id] = stored
            if len(self._cache) > MAX_CACHED:
                self._cache.popitem(last=False)


def _needs_wake(stored: Stored[S], deadline: int, now: int) -> bool:
    covered = now < stored.armed <= deadline
    return not covered and deadline - now <= WAKE_HORIZON_MS
