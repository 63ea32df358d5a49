"""`peleja serve` as an operator runs it, with its own Redis and NATS, so that it can be restarted whole."""

import asyncio
import contextlib
import os
import subprocess
from collections.abc import Sequence
from functools import partial
from typing import Self

import psutil

from bench.harness.servers import LIMITS_ON, fetch, wait_until
from peleja.cli.local.child import end_with_parent
from peleja.cli.local.servers import free_port


class OwnServe:
    def __init__(self, command: Sequence[str], data: str, **settings: object) -> None:
        settings |= LIMITS_ON | {"ops_port": 0}
        self._variables = os.environ | {f"PELEJA_{k.upper()}": str(v) for k, v in settings.items()}
        self._port = free_port()
        self._command = [*command, "serve", "--port", str(self._port), "--data", data]
        self.socket_url = f"ws://127.0.0.1:{self._port}/ws"

    def __enter__(self) -> Self:
        self.start()
        wait_until(partial(fetch, self._port, "readyz"))
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        self.process = subprocess.Popen(
            self._command, env=self._variables, stdout=subprocess.DEVNULL, preexec_fn=end_with_parent
        )

    async def stop(self) -> None:
        self.process.terminate()
        await asyncio.to_thread(self.process.wait)

    def kill(self) -> None:
        if self.process.poll() is None:
            children = psutil.Process(self.process.pid).children(recursive=True)
            self.process.kill()
            self.process.wait()
            for child in children:
                with contextlib.suppress(psutil.NoSuchProcess):
                    child.kill()
            psutil.wait_procs(children, timeout=1)
