"""The folder of a `peleja serve`: its lock, and the addresses that other commands find it by."""

import contextlib
import fcntl
import json
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

from msgspec.structs import replace

from peleja.runtime.process.settings import BadSetting, Settings

LOCK_TIMEOUT_S = 5

_LOCK = "lock"
_URLS = "urls.json"
_SAVED = (
    *("redis_url", "redis_cluster", "nats_url", "tls_ca_file"),
    *("redis_sentinels", "redis_sentinel_name", "redis_sentinel_password"),
    *("lobby_target", "table_target", "bots_target"),
    *("host", "port", "public_url", "service_key", "backup_days"),
)


@contextlib.contextmanager
def lock_folder(data: Path) -> Iterator[int]:
    """Locks the folder. The servers inherit the lock, so it is held until the last of them has ended.

    The kernel holds the lock, not the file, so none is left over after a crash or a power cut.
    """
    with create_private(data / _LOCK) as lock:
        gives_up_at = time.monotonic() + LOCK_TIMEOUT_S
        while not _try_lock(lock, fcntl.LOCK_EX):
            if time.monotonic() > gives_up_at:
                raise BadSetting(f"another Peleja is using {data}: stop it, or pass --data")
            time.sleep(0.05)
        yield lock.fileno()


def save_urls(data: Path, settings: Settings) -> None:
    with create_private(draft := data / f"{_URLS}.new") as file:
        json.dump({name: getattr(settings, name) for name in _SAVED}, file)
    draft.replace(data / _URLS)


def with_local_game(settings: Settings, data: Path) -> Settings:
    """Adds the addresses of the `peleja serve` that runs in `data`, unless `settings` name another Redis."""
    try:
        with (data / _LOCK).open() as lock:
            if _try_lock(lock, fcntl.LOCK_SH):
                return settings
        saved = json.loads((data / _URLS).read_text())
    except (OSError, ValueError) as error:
        if isinstance(error, PermissionError) and not settings.redis_url:
            raise BadSetting(f"can't read {data}: run this as the user of `peleja serve`") from None
        return settings
    if settings.redis_url not in ("", saved["redis_url"]):
        return settings
    return replace(settings, **{name: saved[name] for name in _SAVED if saved.get(name, "") != ""})


def no_game_found(data: Path) -> str:
    return f"no game is running in {data}: set PELEJA_REDIS_URL, or --data as for `peleja serve`"


def create_private(path: Path) -> TextIO:
    """Only its owner may read it, for it may hold a password."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(0o600)
        return path.open("w")
    except OSError as error:
        raise BadSetting(f"can't keep data in {path.parent}: {error.strerror}") from None


def _try_lock(file: TextIO, kind: int) -> bool:
    try:
        fcntl.flock(file, kind | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
