"""The servers under measurement, on loopback, and what the kernel says that their processes use."""

import contextlib
import json
import os
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import psutil
from prometheus_client.parser import text_string_to_metric_families

from peleja.cli.local.child import end_with_parent
from peleja.cli.local.data_folder import lock_folder
from peleja.cli.local.servers import free_port, local_nats, local_redis
from peleja.runtime.process.settings import read_settings

PELEJA = [sys.executable, "-m", "peleja.cli"]
PEERS = Path(__file__).parents[1] / "peers"
SEPARATE = {"gateway": 1, "lobby": 1, "table": 1, "bots": 1}
START_TIMEOUT_S = 60
LIMITS_ON = {"rate_limits": "on", "trusted_proxies": "127.0.0.1"}
"""Every limit at its default. `peleja load` names an address for each of its players."""
EVERYBODY = 10**6
"""As `always_admitted`, for a benchmark that means to saturate its server."""

_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@dataclass
class Server:
    ports: list[int] = field(default_factory=list)
    """The public ones."""
    processes: dict[str, list[psutil.Process]] = field(default_factory=dict)
    ops_ports: list[int] = field(default_factory=list)
    grpc_ports: dict[str, list[int]] = field(default_factory=dict)
    redis_url: str = ""
    nats_url: str = ""

    def cpu_s(self) -> dict[str, float]:
        """User and system time, by kind of process, with that of its children, alive or ended."""
        return {name: sum(map(_family_cpu_s, group)) for name, group in self.processes.items()}

    def memory(self) -> dict[str, float]:
        """Resident bytes, by kind of process."""
        return {name: sum(p.memory_info().rss for p in group) for name, group in self.processes.items()}

    def samples(self, name: str) -> list[tuple[dict[str, str], float]]:
        """The labels and the value of each series of that name, on every replica."""
        pages = (fetch(port, "metrics").decode() for port in self.ops_ports)
        families = (family for page in pages for family in text_string_to_metric_families(page))
        return [(s.labels, s.value) for family in families for s in family.samples if s.name == name]


def _family_cpu_s(process: psutil.Process) -> float:
    used = sum(process.cpu_times()[:4])
    for child in process.children():
        with contextlib.suppress(psutil.NoSuchProcess):
            used += _family_cpu_s(child)
    return float(used)


def processes(gateways: int) -> Mapping[str, int] | None:
    """Separate processes with that many gateways, or `serve` for none."""
    return SEPARATE | {"gateway": gateways} if gateways else None


@contextlib.contextmanager
def peleja(
    replicas: Mapping[str, int] | None = None, command: Sequence[str] = PELEJA, /, **settings: object
) -> Iterator[Server]:
    """`peleja serve`, or that many processes of each service. Redis and NATS are as `serve` sets them up."""
    with contextlib.ExitStack() as stack:
        data = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        lock = stack.enter_context(lock_folder(data))
        server = Server()
        redis = partial(local_redis, fsync=read_settings().redis_fsync)
        starters: dict[str, Callable[..., AbstractContextManager[str]]] = {"redis": redis, "nats": local_nats}
        for name, start in starters.items():
            before = set(psutil.Process().children())
            setattr(server, f"{name}_url", stack.enter_context(start(data, lock)))
            server.processes[name] = list(set(psutil.Process().children()) - before)

        unused = _distinct_ports()
        ports = {kind: [next(unused) for _ in range(n)] for kind, n in (replicas or {"serve": 1}).items()}
        shared = {"redis_url": server.redis_url, "nats_url": server.nats_url, "log_level": "warning"}
        for kind in ports.keys() & {"lobby", "table", "bots"}:
            shared[f"{kind}_target"] = "ipv4:" + ",".join(f"127.0.0.1:{port}" for port in ports[kind])
        for kind, port in [(name, port) for name, group in ports.items() for port in group]:
            server.ops_ports.append(next(unused))
            own = {"port": port, "grpc_port": port, "ops_port": server.ops_ports[-1], "rate_limits": "off"}
            own |= {"backup_days": 0, "redis_fsync": ""} | ({"grpc_port": ""} if kind == "serve" else {})
            variables = {f"PELEJA_{k.upper()}": str(v) for k, v in (shared | own | settings).items()}
            server.processes.setdefault(kind, []).append(
                stack.enter_context(_running([*command, kind], variables))
            )
        server.grpc_ports, server.ports = ports, ports.get("gateway") or ports.get("serve", [])
        for port in (*server.ops_ports, *server.ports):
            wait_until(partial(fetch, port, "readyz"))
        yield server


@contextlib.contextmanager
def whole_serve(command: Sequence[str], data: str, /, **settings: object) -> Iterator[Server]:
    """`serve` as an operator runs it: Redis and NATS are its children, and it makes its backups."""
    port = free_port()
    settings = {"port": port, "ops_port": free_port()} | settings
    variables = {f"PELEJA_{name.upper()}": str(value) for name, value in settings.items()}
    with _running([*command, "serve", "--data", data], variables) as process:
        wait_until(partial(fetch, port, "readyz"))
        urls = json.loads(Path(data, "urls.json").read_bytes())
        yield Server([port], {"serve": [process]}, redis_url=urls["redis_url"])
        process.terminate()
        process.wait()


def _distinct_ports() -> Iterator[int]:
    """The kernel may offer a port again until its server has taken it."""
    given = set()
    while True:
        if (port := free_port()) not in given:
            given.add(port)
            yield port


@contextlib.contextmanager
def peer(name: str, *, durable: bool = False) -> Iterator[Server]:
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        command = ["node", str(PEERS / f"{name}-server.js"), str(port), *([folder] if durable else [])]
        with _running(command, {"NODE_ENV": "production"}) as process:
            wait_until(lambda: socket.create_connection(("127.0.0.1", port)).close())
            yield Server([port], {"node": [process]})


@contextlib.contextmanager
def _running(command: Sequence[str], variables: Mapping[str, str]) -> Iterator[psutil.Process]:
    process = subprocess.Popen(
        command, env=os.environ | variables, stdout=subprocess.DEVNULL, preexec_fn=end_with_parent
    )
    try:
        yield psutil.Process(process.pid)
    finally:
        process.kill()
        process.wait()


def fetch(port: int, path: str) -> bytes:
    with _direct.open(f"http://127.0.0.1:{port}/{path}", timeout=10) as response:
        return bytes(response.read())


def wait_until(succeeds: Callable[[], object]) -> None:
    gives_up_at = time.monotonic() + START_TIMEOUT_S
    while True:
        try:
            succeeds()
            return
        except OSError:
            if time.monotonic() > gives_up_at:
                raise
        time.sleep(0.05)
