"""The Redis and NATS that `peleja serve` starts itself: on loopback, with a password, and ending with it."""

import contextlib
import ctypes
import fcntl
import json
import os
import secrets
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

from peleja.cli.programs import find_program
from peleja.runtime.process.settings import BadSetting, Settings

START_TIMEOUT_S = 30
LOCK_TIMEOUT_S = 5
REDIS_MAXMEMORY = "1gb"

_PR_SET_PDEATHSIG = 1
_URLS = "urls.json"


def default_data() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "peleja"


def save_urls(data: Path, settings: Settings) -> None:
    """Lets `peleja admin` find the servers of a local game."""
    with _create(data / _URLS) as file:
        json.dump({"redis_url": settings.redis_url, "nats_url": settings.nats_url}, file)


def load_urls(data: Path) -> dict[str, str]:
    try:
        return dict(json.loads((data / _URLS).read_text()))
    except (OSError, ValueError):
        return {}


@contextlib.contextmanager
def lock_folder(data: Path) -> Iterator[int]:
    """Locks the folder. The servers inherit the lock, so it is held until the last of them has ended."""
    with _create(data / "lock") as lock:
        gives_up_at = time.monotonic() + LOCK_TIMEOUT_S
        while True:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            except BlockingIOError:
                if time.monotonic() > gives_up_at:
                    raise BadSetting(f"another Peleja is using {data}: stop it, or pass --data") from None
                time.sleep(0.05)
        yield lock.fileno()


@contextlib.contextmanager
def local_redis(data: Path, lock: int) -> Iterator[str]:
    port, password = free_port(), secrets.token_hex(16)
    config = (
        f"bind 127.0.0.1\nport {port}\nrequirepass {password}\n"
        'appendonly yes\nappendfsync everysec\nsave ""\n'
        f"maxmemory {REDIS_MAXMEMORY}\nmaxmemory-policy noeviction\n"
    )
    with _running("redis-server", data / "redis", config, ["./server.conf"], port, lock):
        yield f"redis://:{password}@127.0.0.1:{port}"


@contextlib.contextmanager
def local_nats(data: Path, lock: int) -> Iterator[str]:
    port, password = free_port(), secrets.token_hex(16)
    config = (
        f'listen: "127.0.0.1:{port}"\nauthorization {{ user: peleja, password: "{password}" }}\n'
        'jetstream { store_dir: "." }\n'
    )
    with _running("nats-server", data / "nats", config, ["-c", "server.conf"], port, lock):
        yield f"nats://peleja:{password}@127.0.0.1:{port}"


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def end_with_parent() -> None:
    """Run in a child: on Linux it gets SIGTERM when its parent dies, even by SIGKILL."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGTERM)


@contextlib.contextmanager
def _running(
    name: str, folder: Path, config: str, arguments: list[str], port: int, lock: int
) -> Iterator[None]:
    program = find_program(name)
    with _create(folder / "server.conf") as file:
        file.write(config)
    with _create(folder / "server.log") as log:
        server = subprocess.Popen(
            [program.path, *arguments],
            cwd=folder,
            env=os.environ | program.environ,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            pass_fds=[lock],
            preexec_fn=end_with_parent,
            # Ctrl-C is for us, who still need the server while we stop.
            start_new_session=True,
        )
    try:
        gives_up_at = time.monotonic() + START_TIMEOUT_S
        while not _accepts(port):
            if server.poll() is not None or time.monotonic() > gives_up_at:
                raise BadSetting(f"{name} didn't start: see {folder / 'server.log'}")
            time.sleep(0.02)
        yield
    finally:
        server.terminate()
        server.wait()


def _create(path: Path) -> TextIO:
    """Only its owner may read it, for it may hold a password."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(0o600)
        return path.open("w")
    except OSError as error:
        raise BadSetting(f"can't keep data in {path.parent}: {error.strerror}") from None


def _accepts(port: int) -> bool:
    with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=1):
        return True
    return False
