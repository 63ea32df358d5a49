"""Copies the game's data from Redis to a backup, and back. The caller holds the folder's lock."""

import asyncio
import contextlib
import gzip
import logging
import re
import secrets
import time
from datetime import UTC, datetime
from pathlib import Path

from peleja.cli.backups import archive
from peleja.cli.backups.folder import Backup, Folder, Kind, last_good
from peleja.cli.backups.keyspace import Keyspace, batches
from peleja.runtime.process.settings import DAY
from peleja.runtime.process.tasks import Unavailable

log = logging.getLogger(__name__)

_PASSING = re.compile(rb"peleja:\{\w+\}:(room|match|due|served):")
"""The workers delete these long before they expire, so their absence is no sign of a loss."""
_LASTING_MS = 3 * DAY
_MARK = b"peleja:mark:"
_MARK_MS = 400 * DAY
_OUTAGES = b"peleja:outages"
"""Its first item is a time that moves on even while nobody plays."""


async def save(keyspace: Keyspace, folder: Folder, kind: Kind) -> Backup:
    draft = folder.draft("saving")
    try:
        with gzip.open(draft, "wb", compresslevel=3) as file:
            file.write(archive.FORMAT)
            for keys in await asyncio.to_thread(list, batches(await _marked_keys(keyspace))):
                await asyncio.to_thread(file.write, archive.encode_batch(await keyspace.read(keys)))
            file.write(archive.END)
        return await asyncio.to_thread(_check_and_add, folder, draft, kind)
    finally:
        draft.unlink(missing_ok=True)


async def repeat_last(keyspace: Keyspace, folder: Folder) -> Backup | None:
    """Gives today's last scheduled backup a second name, if Redis still holds just what is in it.

    Each day's first is written anew, with that day's expiries, so that no two days share a file.
    """
    last = max(folder.backups(), default=None)
    if last is None or last.kind is not Kind.SCHEDULED or last.made_at.date() != datetime.now(UTC).date():
        return None
    with contextlib.suppress(archive.Unreadable, OSError):  # Some file systems have no hard links.
        if await _holds_the_same(keyspace, folder.path / last.name):
            return await asyncio.to_thread(folder.add_again, last)
    return None


async def _holds_the_same(keyspace: Keyspace, path: Path) -> bool:
    def contents(batch: list[archive.SavedKey]) -> list[object]:
        return [(each.key, each.type, each.items[each.key == _OUTAGES :]) for each in batch]

    unmatched, saved = await keyspace.keys(), archive.read_batches(path)
    while (batch := await asyncio.to_thread(next, saved, None)) is not None:
        keys = [entry.key for entry in batch]
        if keys and contents(await keyspace.read(keys)) != contents(batch):
            return False
        unmatched.difference_update(keys)
    return not unmatched


async def restore(keyspace: Keyspace, folder: Folder, source: Path) -> Backup:
    """Changes nothing until `source` is known to be whole and the present data is saved, which it returns."""
    wanted = archive.expiries(source).keys()
    replaced = await save(keyspace, folder, Kind.BEFORE_RESTORE)
    for keys in batches(await keyspace.keys() - wanted):
        await keyspace.delete(keys)
    for batch in archive.read_batches(source):
        await keyspace.write(batch)
    await save(keyspace, folder, Kind.MANUAL)
    return replaced


async def _marked_keys(keyspace: Keyspace) -> set[bytes]:
    """One key with a random name lasts as long as the data, so a loss shows even where all else is brief."""
    keys = await keyspace.keys()
    mark = next((key for key in keys if key.startswith(_MARK)), _MARK + secrets.token_hex(8).encode())
    # A Redis that is full or read-only is still worth a backup.
    with contextlib.suppress(Unavailable):
        await keyspace.write([archive.SavedKey(mark, "string", int(time.time() * 1000) + _MARK_MS, [b""])])
    return keys | {mark}


def _check_and_add(folder: Folder, draft: Path, kind: Kind) -> Backup:
    saved = archive.expiries(draft)
    if kind is Kind.SCHEDULED and lacks_most(saved, _last_readable(folder), int(time.time() * 1000)):
        kind = Kind.AFTER_LOSS
    return folder.add(draft, kind)


def _last_readable(folder: Folder) -> dict[bytes, int]:
    """The keys of the last good backup that can be read: what cost Redis its data may have damaged one."""
    backups = folder.backups()
    while good := last_good(backups):
        try:
            return archive.expiries(folder.path / good.name)
        except archive.Unreadable as error:
            log.warning("an earlier backup can't be read", extra={"backup": good.name, "why": str(error)})
            backups.remove(good)
    return {}


def lacks_most(saved: dict[bytes, int], earlier: dict[bytes, int], now_ms: int) -> bool:
    """Whether `saved` lacks most of the `earlier` keys that should remain. Both map a key to its expiry."""
    lasting = [
        key
        for key, expiry in earlier.items()
        if not (0 < expiry < now_ms + _LASTING_MS or _PASSING.match(key))
    ]
    return 2 * sum(key in saved for key in lasting) < len(lasting)
