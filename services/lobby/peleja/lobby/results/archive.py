"""The results of all finished festivals, and their entries in people's cordels. Each call may be repeated."""

import asyncio
from collections.abc import Callable

import msgspec

from peleja.lobby.cordel.commands import FestivalKept
from peleja.lobby.cordel.cordels import Cordels, Found
from peleja.lobby.results.machine import HideNames, Listed, ResultsMachine, Update
from peleja.lobby.results.messages import KeepResults
from peleja.lobby.results.state import ArchivedResults, Person, Sheet
from peleja.lobby.results.view import cordel_entry
from peleja.runtime.allowances import KEY_BYTES, RESULT_BYTES, Allowance
from peleja.runtime.clients.redis import Redis
from peleja.runtime.machines.expiring import expiring_loop
from peleja.runtime.machines.machine import Moment
from peleja.runtime.process.settings import Timings
from peleja.wire.ids import is_companion


class Archive:
    def __init__(
        self,
        redis: Redis,
        timings: Timings,
        moment: Callable[[], Moment],
        cordels: Cordels,
        allowance: Allowance,
    ) -> None:
        self._commit_loop = expiring_loop(ResultsMachine(timings), redis, moment)
        self._cordels = cordels
        self._allowance = allowance

    async def read(self, id: str) -> ArchivedResults | None:
        results = (await self._commit_loop.read(id)).state
        return results if results and self._commit_loop.moment().now < self.kept_until(results) else None

    def kept_until(self, results: ArchivedResults) -> int:
        return self._commit_loop.machine.deadline(results)

    async def keep(self, errand: KeepResults) -> None:
        sheets = dict.fromkeys(errand.kept) | {sheet.id: sheet for sheet in errand.sheets}
        for id, sheet in sheets.items():
            update = Update(errand.revision, errand.identities, errand.removed, sheet)
            results = (await self._commit_loop.submit(id, update)).state
            if results is not None and results.unlisted:
                owed = [person for person in results.sheet.people if person.player in results.unlisted]
                sizes = await asyncio.gather(*(self._list(results.sheet, person) for person in owed))
                own_size = KEY_BYTES + len(msgspec.json.encode(sheet)) if sheet else 0
                await self._allowance.add(errand.address_hash, own_size + sum(sizes))
                await self._commit_loop.submit(id, Listed(results.unlisted))

    async def hide_name(self, found: Found) -> None:
        """Hides the person's name in each festival that their cordel lists."""
        for festival in found.cordel.festivals if found.cordel else ():
            await self._commit_loop.submit(festival.id, HideNames(found.players))

    async def _list(self, sheet: Sheet, person: Person) -> int:
        """Adds the festival to a cordel, and gives the bytes to charge. An erased person's name is hidden."""
        if is_companion(person.player):
            return 0
        cordel = (await self._cordels.submit(person.player, FestivalKept(cordel_entry(sheet, person)))).cordel
        if cordel is None or cordel.erased:
            await self._commit_loop.submit(sheet.id, HideNames((person.player,)))
            return 0
        return RESULT_BYTES + KEY_BYTES * (cordel.results == 0 and len(cordel.festivals) == 1)
