"""Repairs the files of Redis and NATS after a power cut. What was damaged is kept in `damaged/`."""

import logging
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from peleja.cli.local.programs import Program

log = logging.getLogger(__name__)

_MANIFEST = "appendonlydir/appendonly.aof.manifest"
_SINGLE_AOF = "appendonly.aof"
"""What Redis wrote before version 7."""


def repair_redis(folder: Path, redis: Program) -> None:
    """Cuts the append-only file back to its last whole command.

    This precedes every start, because Redis would load a last value whose end is zeros. What it can't
    mend is left as it is, for Redis to refuse with its own reason.
    """
    aof = next((folder / name for name in (_MANIFEST, _SINGLE_AOF) if (folder / name).exists()), None)
    if aof is None or _check_aof(redis, folder, aof):
        return
    if aof.suffix == ".manifest" and not aof.read_bytes().startswith(b"file "):
        return  # The tool would take it for a damaged log, and empty it.
    files = [aof] if aof.parent == folder else list(aof.parent.iterdir())
    copy, size = _place_for_damaged(folder), _size(files)
    try:
        for file in files:
            shutil.copy2(file, copy)
    except OSError:
        shutil.rmtree(copy)
        raise
    _check_aof(redis, folder, aof, "--fix")
    if dropped := size - _size(files):
        log.warning(
            "Redis's log was damaged, as after a power cut: repaired it by dropping its last writes",
            extra={"dropped_bytes": dropped, "copy": str(copy)},
        )
    else:
        shutil.rmtree(copy)


def repair_nats(folder: Path, _: Program) -> None:
    """Our streams live in memory and are rebuilt from Redis, so a sound store holds only empty folders."""
    store = folder / "jetstream"
    if store.is_file() or any(path.is_file() for path in store.rglob("*")):
        copy = store.rename(_place_for_damaged(folder) / store.name)
        log.warning(
            "NATS's store was damaged: repaired it by starting an empty one, which loses nothing",
            extra={"copy": str(copy)},
        )


def forget_damaged(data: Path, days: int) -> None:
    """The copies hold players' data, so they last no longer than a backup."""
    for copy in data.glob("damaged/*/"):
        if time.time() - copy.stat().st_mtime > days * 24 * 3600:
            shutil.rmtree(copy)


def _check_aof(redis: Program, folder: Path, aof: Path, *options: str) -> bool:
    """Every redis-server and valkey-server is also the repair tool, when it is called by that name."""
    done = subprocess.run(
        ["redis-check-aof", *options, aof.relative_to(folder)],
        executable=redis.path,
        cwd=folder,
        env=os.environ | redis.environ,
        input=b"y\n",
        capture_output=True,
    )
    return done.returncode == 0


def _size(files: list[Path]) -> int:
    return sum(file.stat().st_size for file in files)


def _place_for_damaged(folder: Path) -> Path:
    damaged = folder.parent / "damaged"
    damaged.mkdir(mode=0o700, exist_ok=True)
    return Path(tempfile.mkdtemp(prefix=f"{folder.name}-{time.strftime('%Y%m%d-%H%M%S')}-", dir=damaged))
