"""Everyone's cordels. A command for one that has moved goes on to the one that it became part of."""

from collections.abc import Awaitable, Callable

from msgspec import Struct
from prometheus_client import Counter

from peleja.lobby.cordel.commands import Command, MoveOut, Stay, TakeIn, TakenIn
from peleja.lobby.cordel.machine import CordelMachine
from peleja.lobby.cordel.state import Cordel, KeptChallenge, MovedTo
from peleja.runtime.clients.redis import Redis
from peleja.runtime.machines.expiring import expiring_loop
from peleja.runtime.machines.machine import Moment, Note
from peleja.runtime.process.settings import Timings

CORDELS = Counter("peleja_cordels_total", "Cordels that were begun, merged or erased.", ["what"])


class Found(Struct, frozen=True):
    player: str
    """Whose key holds the cordel now."""
    cordel: Cordel | None
    sealed_secrets: tuple[str, ...] = ()
    """One for each merge that led to this cordel."""

    @property
    def players(self) -> tuple[str, ...]:
        """Every player id that the person has had."""
        return (self.player, *(self.cordel.former_players if self.cordel else ()))

    @property
    def challenges(self) -> tuple[KeptChallenge, ...]:
        return self.cordel.challenges if self.cordel else ()


class Cordels:
    def __init__(
        self,
        redis: Redis,
        timings: Timings,
        moment: Callable[[], Moment],
        on_stored: Callable[[Found, Command], Awaitable[None]],
    ) -> None:
        """`on_stored` follows each command, a repeated one too. If it fails, so does the command."""
        self._on_stored = on_stored
        self._commit_loop = expiring_loop(CordelMachine(timings), redis, moment, _take_note)

    async def read(self, player: str) -> Cordel | None:
        return (await self.find(player)).cordel

    async def find(self, player: str) -> Found:
        return await self._follow(player, None)

    async def submit(self, player: str, command: Command) -> Found:
        found = await self._follow(player, command)
        await self._on_stored(found, command)
        return found

    async def move(self, player: str, move: MovedTo) -> Found:
        """Makes the player's cordel part of another, unless it has already moved."""
        await self._commit_loop.submit(player, MoveOut(move))
        return await self.find(player)

    async def _follow(self, player: str, command: Command | None) -> Found:
        """Follows merges to the cordel. It finishes any that was cut short, so none needs a retry."""
        loop = self._commit_loop
        passed: dict[str, Cordel] = {}
        at = player
        while True:
            cordel = (await (loop.submit(at, command) if command else loop.read(at))).state
            if cordel is None or cordel.moved is None:
                break
            passed[at] = cordel
            at = cordel.moved.into
            if at in passed:
                await loop.submit(min(list(passed)[list(passed).index(at) :]), Stay())
                return await self._follow(player, command)
        for former, left in passed.items():
            if cordel is None or former not in cordel.former_players or left != left.emptied():
                cordel = (await loop.submit(at, TakeIn(former, left))).state
                if cordel is not None and cordel.moved is not None:
                    return await self._follow(player, command)
                await loop.submit(former, TakenIn())
        return Found(at, cordel, tuple(left.moved.sealed_secret for left in passed.values() if left.moved))


def _take_note(_player: str, note: Note) -> None:
    CORDELS.labels(note.what).inc()
