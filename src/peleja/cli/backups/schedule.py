"""Makes a backup whenever one is due, and reports the last good one to Prometheus and to the doctor."""

import asyncio
import contextlib
import logging
import math
import time
from collections.abc import AsyncIterator
from pathlib import Path

import msgspec
from msgspec import Struct
from prometheus_client import Gauge

from peleja.cli.backups.archive import Unreadable
from peleja.cli.backups.copying import repeat_last, save
from peleja.cli.backups.folder import Folder, Kind, last_good
from peleja.cli.backups.keyspace import Keyspace
from peleja.cli.local.repair import forget_damaged
from peleja.runtime.clients.redis import LuaScript, Redis
from peleja.runtime.process.run import Process
from peleja.runtime.process.settings import DAY, Settings
from peleja.runtime.process.tasks import Tasks, Unavailable

log = logging.getLogger(__name__)

STATUS_KEY = "peleja:backups"
OVERDUE_RATIO = 1.25
"""As in the alert PelejaBackupMissing."""
AFTER_LOSS_CURE = "restore the last good backup; or, if the data is as it should be, run `peleja backup now`."
_CHECK_S = 60
_RETRY_S = 5
_REPORT = LuaScript(f"""
if redis.pcall('GET', KEYS[1]) == ARGV[1] and redis.call('PTTL', KEYS[1]) > {DAY // 2} then return end
redis.call('SET', KEYS[1], ARGV[1], 'PX', {DAY})
""")


class Status(Struct, frozen=True):
    good_at_s: float | None
    every_s: float
    is_after_loss: bool

    def age_ratio(self) -> float:
        if self.good_at_s is None or self.is_after_loss:
            return math.inf
        return (time.time() - self.good_at_s) / self.every_s


def status_of(folder: Folder, settings: Settings) -> Status:
    backups = [each for each in folder.backups() if each.kind is not Kind.BEFORE_RESTORE]
    good = last_good(backups)
    every_s = settings.timings.backup_ms / 1000
    return Status(good.made_at.timestamp() if good else None, every_s, bool(backups) and backups[-1] != good)


async def report(redis: Redis, status: Status) -> None:
    await redis.run(_REPORT, (STATUS_KEY,), msgspec.json.encode(status))


@contextlib.asynccontextmanager
async def scheduled_backups(data: Path, process: Process) -> AsyncIterator[None]:
    schedule, tasks = _Schedule(Folder(data), process), Tasks()
    meaning = "The last good backup's age, over the time between backups. Infinite after a loss."
    ratio = Gauge("peleja_backup_age_ratio", meaning)
    if process.settings.backup_days:
        ratio.set_function(lambda: schedule.status.age_ratio())
        tasks.spawn(schedule.run())
    try:
        yield
    finally:
        await tasks.stop()


class _Schedule:
    def __init__(self, folder: Folder, process: Process) -> None:
        self._folder, self._redis, self._settings = folder, process.redis, process.settings
        self.status = Status(None, self._settings.timings.backup_ms / 1000, False)
        self._expects_report = True
        self._left_alone: set[bytes] | None = None
        """The keys that no backup holds, as they were at the last one."""

    async def run(self) -> None:
        while True:
            pause_s: float = _CHECK_S
            try:
                await self._check()
            except Unavailable:
                pause_s = _RETRY_S  # The client has logged why.
            except (OSError, Unreadable) as error:
                cure = f"Check that {self._folder.path} can be written, and has room."
                log.error(
                    "a backup failed: the earlier ones are kept", extra={"why": str(error), "cure": cure}
                )
            await asyncio.sleep(min(pause_s, self.status.every_s))

    async def _check(self) -> None:
        async with self._folder.locked():
            try:
                # First, so that a full disk gets room for the next one.
                self._folder.prune(self._settings.backup_days)
                forget_damaged(self._folder.path.parent, self._settings.backup_days)
                if await self._lost_its_report() or self._is_due():
                    await self._back_up()
            finally:
                self.status = status_of(self._folder, self._settings)
        await report(self._redis, self.status)
        self._expects_report = True

    async def _lost_its_report(self) -> bool:
        """If the report is gone, Redis may have lost everything. A full Redis is asked only once."""
        is_lost = self._expects_report and not await self._redis.call("EXISTS", STATUS_KEY)
        self._expects_report = False
        return is_lost

    def _is_due(self) -> bool:
        ages = (time.time() - each.made_at.timestamp() for each in self._folder.backups())
        # One from the future was made under a wrong clock.
        return not any(-_CHECK_S < age < self.status.every_s for age in ages)

    async def _back_up(self) -> None:
        keyspace = Keyspace(self._redis, self._settings.redis_cluster)
        before, self._left_alone = self._left_alone, None
        left_alone = await keyspace.keys(left_alone=True)
        # An expired key may have held an address, so then a backup is made and Redis's log is rewritten.
        if before is not None and before <= left_alone and await repeat_last(keyspace, self._folder):
            self._left_alone = left_alone
            return
        backup = await save(keyspace, self._folder, Kind.SCHEDULED)
        if backup.kind is Kind.AFTER_LOSS:
            cure = AFTER_LOSS_CURE.capitalize()
            log.error("Redis has lost most of its data", extra={"backup": backup.name, "cure": cure})
        else:
            log.info("saved a backup", extra={"backup": backup.name})
        await self._redis.rewrite_log()
        self._left_alone = left_alone
