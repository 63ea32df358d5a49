"""Keeps one server running. If it can't, it stops this whole process, with the server's reason."""

import contextlib
import logging
import math
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from pathlib import Path

import click
from msgspec import Struct

from peleja.cli.local import child
from peleja.cli.local.data_folder import create_private
from peleja.cli.local.programs import Program, find_program

log = logging.getLogger(__name__)

SILENCE_S = 30
"""A server that answers nothing for this long is killed. One that is loading its data does answer."""
STOP_TIMEOUT_S = 20
MAX_RESTARTS = 5
RESTARTS_WINDOW_S = 60
_PROBE_S = 0.5
_TRUSTED_FOR_S = 10
"""After an answer there is no probe for this long. An exit is still seen at once."""
_STARTING_PROBE_S = 0.02
_RESTART_PAUSE_S = 0.2


class Server(Struct, frozen=True):
    name: str
    folder: Path
    config: str
    arguments: list[str]
    port: int
    question: bytes
    ready_answer: bytes
    """The server's answer to `question` contains this once it is ready."""
    repair: Callable[[Path, Program], None]


class ServerFailed(click.ClickException):
    pass


@contextlib.contextmanager
def supervised(server: Server, lock: int) -> Iterator[None]:
    """Waits until the server is ready. It inherits the file `lock`."""
    with create_private(server.folder / "server.conf") as file:
        file.write(server.config)
    create_private(server.folder / "server.log").close()
    supervisor = _Supervisor(server, find_program(server.name), lock)
    supervisor.start()
    try:
        supervisor.first_start.result()
        yield
    finally:
        supervisor.stopping.set()
        supervisor.join()
    if supervisor.failure is not None:
        raise supervisor.failure


class _Supervisor(threading.Thread):
    """A thread, so that it works whatever the event loop is waiting for."""

    def __init__(self, server: Server, program: Program, lock: int) -> None:
        super().__init__(name=server.name, daemon=True)
        self._server, self._program, self._folder_lock = server, program, lock
        self._log = server.folder / "server.log"
        self.first_start: Future[None] = Future()
        self.stopping = threading.Event()
        self.failure: Exception | None = None

    def run(self) -> None:
        try:
            self._keep_running()
        except Exception as error:
            if isinstance(error, OSError):
                error = ServerFailed(f"can't start {self._server.name} in {self._server.folder}: {error}")
            if self.first_start.done():
                log.error("stopping the game", extra={"why": str(error)})
                self.failure = error
                os.kill(os.getpid(), signal.SIGTERM)
            else:
                self.first_start.set_exception(error)

    def _keep_running(self) -> None:
        name, folder = self._server.name, self._server.folder
        ends: deque[float] = deque()
        while not self.stopping.is_set():
            why = self._run_once()
            if why is None:
                return
            if not self.first_start.done():
                raise ServerFailed(
                    f"{name} didn't start: {why}. See {self._log}. If its data is beyond repair, restore"
                    f" a backup, or move {folder} away to start without it"
                )
            ends.append(time.monotonic())
            while ends[0] < ends[-1] - RESTARTS_WINDOW_S:
                ends.popleft()
            if len(ends) > MAX_RESTARTS:
                raise ServerFailed(f"{name} keeps stopping: {why}. See {self._log}")
            log.warning(f"{name} stopped: starting it again", extra={"why": why})
            self.stopping.wait(_RESTART_PAUSE_S * len(ends))

    def _run_once(self) -> str | None:
        """Runs the server until it fails, and says why; or until we are stopping."""
        self._server.repair(self._server.folder, self._program)
        with self._log.open("ab") as output:
            begins_at = output.tell()
            process = subprocess.Popen(
                [sys.executable, "-I", "-S", child.__file__, self._program.path, *self._server.arguments],
                cwd=self._server.folder,
                env=os.environ | self._program.environ,
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
                pass_fds=[self._folder_lock],
                # Ctrl-C is for us, who still need the server while we stop.
                start_new_session=True,
            )
        try:
            return self._watch(process, begins_at)
        finally:
            process.terminate()
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(STOP_TIMEOUT_S)
            process.kill()
            process.communicate()

    def _watch(self, process: subprocess.Popen[bytes], log_begins_at: int) -> str | None:
        silent_s, answer, answered_at = 0.0, b"", -math.inf
        while (code := process.poll()) is None:
            asked_at = time.monotonic()
            if self._server.ready_answer not in answer or asked_at - answered_at >= _TRUSTED_FOR_S:
                answer, answered_at = self._ask(), asked_at
            if self._server.ready_answer in answer and not self.first_start.done():
                self.first_start.set_result(None)
            if self.stopping.wait(_PROBE_S if self.first_start.done() else _STARTING_PROBE_S):
                return None
            # A pause of the whole machine is not held against the server.
            silent_s = 0 if answer else silent_s + min(time.monotonic() - asked_at, 2 * _PROBE_S)
            if silent_s >= SILENCE_S:
                process.kill()
                return f"it answered nothing for {SILENCE_S} s"
        if code < 0:
            return f"it got signal {-code} ({signal.strsignal(-code)})"
        with self._log.open("rb") as output:
            output.seek(log_begins_at)
            last_lines = [line.decode(errors="replace").strip() for line in deque(output, 2)]
        return " / ".join(last_lines) or f"it exited with code {code}"

    def _ask(self) -> bytes:
        with (
            contextlib.suppress(OSError),
            socket.create_connection(("127.0.0.1", self._server.port), timeout=_PROBE_S) as connection,
        ):
            connection.sendall(self._server.question)
            return connection.recv(4096)
        return b""
